"""``/help`` and ``/rules``: how the bot works, how a game is played, and any card by name."""

from typing import Any

import discord
from discord import app_commands

from bot.chat import platform
from bot.chat.autocomplete import completing, picked
from bot.chat.formatting import paginate
from bot.chat.interaction import Call, Click, answer
from bot.chat.message import Message, Row, button, drawn, option, select
from bot.chat.refusals import Declined
from bot.panels.guide import lists, picture
from bot.tables.off_loop import off_loop
from bot.tables.rulebooks import Rulebook, rulebooks
from bot.tables.typed import spelling
from bot.tables.typed.unclear import Reading
from engine.game import AnyGame
from engine.registry import find_game
from engine.values import Entry, Topic
from render.registry import ARTS

PAGE_ROOM = 1800
MOST_TOPICS = 3

HELP = """\
## Acreage
Farming board games, in one sitting or a move a day.
1. `/tables` finds a game to join, or `/play` opens one here. Friends press **Join**; you **Start**. Alone is fine.
2. After each move I post the board and ping who is due.
3. **Play** opens your private panel. Choose and **Confirm** there, or **Open the map** if it is offered.

**Playing** `/hand` `/board` `/move` `/score` `/log` `/rules` `/hint` `/note`
**The table** `/table undo` `leave` `replace` `pause` `resume` `end` `settings` `mute` `export`
**You** `/turns` lists your games, `/notify` sets reminders and hands by DM, `/away` holds them, and \
`/forget-me` deletes your data.
**From game to game** `/campaign` `/standings` `/stats` `/replay`
**On your own** `/daily` is one deal a day for everyone. Any lobby can **Add computer**.
**Running a server** `/server` `/cards` `/table rewind`

A button below teaches each game."""


def _topics(book: Rulebook) -> list[Topic]:
    topics = list(book.game.guide)
    if not any(topic.teaches_notation for topic in topics):
        topics.append(Topic("Typing a move", f"{book.game.notation}\nNobody has to: the panel does it all."))
    for title, lines in lists(book).items():
        pages = paginate(lines, PAGE_ROOM)
        topics += [Topic(f"{title} ({number})" if pages[1:] else title, page) for number, page in enumerate(pages, 1)]
    return topics


async def guide(call: Call, number: int, name: str) -> Message:
    (book,) = await rulebooks(call, name)
    topics = _topics(book)
    number = min(int(call.value) if call.value.isdecimal() else number, len(topics) - 1)
    choices = [option(topic.title, place, chosen=place == number) for place, topic in enumerate(topics)]
    rows = [select("Go to…", choices[: platform.OPTIONS], "topics", 0, name)]
    if topics[number + 1 :]:
        rows.append([button(f"Next: {topics[number + 1].title}", "topic", number + 1, name, style="primary")])
    text = f"## {book.game.title}: {topics[number].title}\n{topics[number].text}"
    upload = await drawn(call.painter, draw, "guide") if (draw := picture(book, topics[number])) else None
    return Message(f"{text}\n-# `/rules name:` looks anything up by part of its name.", rows, upload)


async def show_help(call: Call) -> Message:
    books = await rulebooks(call)
    return Message(HELP, [[button(f"Learn {book.game.title}", "guide", 0, book.game.name) for book in books]])


async def _find(call: Call, game: str, typed: str) -> list[tuple[AnyGame, Entry]]:
    """The entries with the typed words in their name; failing that in their text; failing that, nearly so."""
    return await off_loop(_search, await rulebooks(call, game), typed)


def _search(books: list[Rulebook], typed: str) -> list[tuple[AnyGame, Entry]]:
    entries = [(book.game, entry) for book in books for entry in (*book.entries, *book.game.terms())]
    # In a whole text, a short word is near something or other.
    long_words = " ".join(word for word in spelling.plain(typed).split() if len(word) > 4)
    found = (
        spelling.containing(typed, entries, lambda pair: pair[1].name)
        or spelling.containing(typed, entries, lambda pair: pair[1].text, phrase=True)
        or spelling.resembling(typed, entries, lambda pair: pair[1].name)
        or spelling.resembling(long_words, entries, lambda pair: pair[1].text)
    )
    start = spelling.american(spelling.plain(typed))
    return sorted(
        found,
        key=lambda pair: (
            not spelling.same_words(typed, pair[1].name),
            not spelling.american(spelling.plain(pair[1].name)).startswith(start),
        ),
    )


async def _topic_buttons(call: Call, game: str, typed: str) -> Row:
    """The pages of the guide with the typed words in their title, or nearly; failing that, in their text."""
    pages = [(book.game, *page) for book in await rulebooks(call, game) for page in enumerate(book.game.guide)]
    found = spelling.resembling(typed, pages, lambda page: page[2].title) or await off_loop(
        spelling.containing, typed, pages, lambda page: page[2].text, phrase=True
    )
    return [
        button(f"{source.title}: {topic.title}", "guide", number, source.name)
        for source, number, topic in found[:MOST_TOPICS]
    ]


async def rules(call: Call, game: str, typed: str) -> Message:
    if not typed:
        if game or await call.local_table():
            return await guide(call, 0, (await rulebooks(call, game))[0].game.name)
        return Message("Which game?", (await show_help(call)).rows)
    typed = await picked(call, _name_choices, typed)
    found, pages_of_guide = await _find(call, game, typed), await _topic_buttons(call, game, typed)
    rows: list[Row] = [pages_of_guide] if pages_of_guide else []
    if rows and not found:
        return Message("That is no card or goal, but the rules speak of it here.", rows)
    if not found:
        raise Declined(
            "I know no card or goal by that name. Type part of it and pick from the list, or use `/rules` alone for"
            " how to play."
        )
    # A term such as Plough is also a word in many cards' names, so it goes first but does not hide them.
    exact = [(source, it) for source, it in found if spelling.same_words(typed, it.name)]
    if all(it in source.terms() for source, it in exact):
        exact = []
    cards = [f"**{entry.name}** · {source.title} {entry.kind}\n{entry.text}" for source, entry in exact or found]
    pages = paginate(cards, PAGE_ROOM)
    return Message(f"{pages[0]}\n-# There are more. Type more of the name." if pages[1:] else pages[0], rows)


async def _name_choices(call: Call, typed: str) -> list[Reading]:
    found = await _find(call, call.interaction.namespace.game or "", typed)
    return list(
        dict.fromkeys(Reading(f"{entry.name} ({game.title} {entry.kind})", entry.name) for game, entry in found)
    )


def commands() -> list[app_commands.Command[Any, ..., None]]:
    @app_commands.command(name="help", description="How to use Acreage, and how to play its games")
    async def help_command(interaction: discord.Interaction[Any]) -> None:
        await answer(interaction, show_help)

    @app_commands.command(name="rules", description="How to play, any card by name, and our house rules")
    @app_commands.describe(
        name="Part of the name or text of a card, goal, unlock or action space",
        game="Which game; this channel's by default",
    )
    @app_commands.choices(game=[app_commands.Choice(name=find_game(name).title, value=name) for name in ARTS])
    @app_commands.autocomplete(name=completing(_name_choices))
    async def rules_command(
        interaction: discord.Interaction[Any], name: app_commands.Range[str, 1, 100] = "", game: str = ""
    ) -> None:
        await answer(interaction, rules, game, name)

    return [help_command, rules_command]


CLICKS = {
    "guide": Click(guide, words=1, in_place=False),
    "topic": Click(guide, words=1),
    "topics": Click(guide, words=1),
}
