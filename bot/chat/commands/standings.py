"""``/standings``: a server's ratings, best teams and campaigns, as a picture or as text."""

from datetime import datetime
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.chat import platform
from bot.chat.autocomplete import asking, completing, picked
from bot.chat.commands.history import mode_words
from bot.chat.formatting import safe
from bot.chat.interaction import Call, Click, answer
from bot.chat.message import Message, Row, button, drawn, long_text
from bot.tables import standings
from bot.tables.hours import zone_of
from bot.tables.ratings import FIRST_RATING
from bot.tables.refusal import Refusal
from bot.tables.standings import Entry, Standings, Teams
from bot.tables.typed.since import day_words
from bot.tables.typed.unclear import Reading, Unclear
from engine.registry import find_game
from render.lettering import number, signed
from render.registry import ARTS
from render.standings import Ranking, Standing, draw_standings, in_words

PAGE = 10
"""Rows of one ranking that go on a page."""
MOST_ROWS = 14
"""On a page of several rankings, where a heading counts as one."""
_PERIODS = ("this month", "last month", "this year", "30 days", "90 days", "all time")


def _player(entry: Entry) -> Standing:
    *counts, mean = entry.figures
    figures = (*(number(int(count)) for count in counts), f"{mean:.1f}".replace("-", "−"))
    return Standing(entry.place, entry.names, figures, entry.own)


def _teams(game: str, teams: Teams) -> Ranking:
    """Targets differ from game to game, so where there is one it is the lead over it that counts."""
    rows = []
    for entry in teams.entries:
        score, *target = map(int, entry.figures)
        figures = (signed(score - target[0]), number(score), number(target[0])) if target else (number(score),)
        rows.append(Standing(entry.place, entry.names, figures, entry.own))
    columns = ("Lead", "Score", "Target") if rows[0].figures[1:] else ("Score",)
    return Ranking(mode_words(game, teams.mode, teams.kind), columns, rows)


def _campaign(entry: Entry) -> Standing:
    figures = tuple(number(int(figure)) for figure in entry.figures)
    return Standing(entry.place, entry.names[1:], figures, entry.own, title=entry.names[0])


def _pages(found: Standings) -> list[list[Ranking]]:
    rankings = [
        Ranking("Rated games", ("Rating", "Games", "Wins", "Mean"), [*map(_player, found.players)]),
        Ranking("Campaigns", found.measures, [*map(_campaign, found.campaigns)]),
        *(_teams(found.game.name, teams) for teams in found.teams),
    ]
    pages: list[list[Ranking]] = []
    for ranking in rankings:
        for at in range(0, len(ranking.rows), PAGE):
            part = ranking._replace(rows=ranking.rows[at : at + PAGE])
            if at or not pages or sum(1 + len(other.rows) for other in (*pages[-1], part)) > MOST_ROWS:
                pages.append([])
            pages[-1].append(part)
    return pages


def _notes(found: Standings) -> list[str]:
    if found.game.cooperative:
        leads = any(entry.figures[1:] for teams in found.teams for entry in teams.entries)
        notes = ["Each team's best game" + (", by its lead over the target." if leads else ".")] if found.teams else []
        notes += ["Campaigns played since then, as they stand now."] if found.campaigns and found.since else []
        return [f"-# {' '.join(notes)}"] if notes else []
    own = next((entry for entry in found.players if entry.own), None)
    mine = [f"You are number {own.place} of {len(found.players)}, rated {own.figures[0]}."] if own else []
    start = "Ratings start afresh from that date" if found.since else "Ratings start"
    rule = f"{start} at {FIRST_RATING}, and follow the finishing order of games between people without hints."
    return [*mine, f"-# {rule} Mean is the average score."]


async def show(call: Call, since: int, page: int, as_text: int, name: str) -> Message:
    found = await standings.of_server(call, name, since)
    game, pages = found.game, _pages(found)
    began = datetime.fromtimestamp(min(since, call.tables.clock()), zone_of(await standings.zone_of(call)))
    title, period = f"{game.title} standings", f"Since {day_words(began)}" if since else "All time"
    others: Row = [button(find_game(it).title, "standings", since, 0, as_text, it) for it in ARTS if it != game.name]
    if not pages:
        wanted = "finished game" if game.cooperative else "rated game"
        text = f"{period}, this server has no {wanted}." if since else f"There is no {wanted} yet."
        if not game.cooperative:
            text += " A game is rated if two or more people play it, with no computer and no hint."
        return Message(f"## {title}\n{text} `/play {game.name}` opens a table.", [others])
    page = min(page, len(pages) - 1)
    period += f", page {page + 1} of {len(pages)}" if pages[1:] else ""
    turns = {"◀ Back": page - 1, "More ▶": page + 1}
    row: Row = [
        *(
            button(label, "standings", since, to, as_text, game.name)
            for label, to in turns.items()
            if 0 <= to < len(pages)
        ),
        button("As a picture" if as_text else "As text", "standings", since, page, int(not as_text), game.name),
    ]
    heading = f"**{title}** · {period}"
    if as_text:
        shown, plain = ([heading, *in_words(pages[page], quote), *_notes(found)] for quote in (safe, str))
        return long_text("\n".join(shown), "\n".join(plain), [row, others])
    upload = await drawn(call.painter, partial(draw_standings, title, period, pages[page]), "standings")
    return Message("\n".join([heading, *_notes(found)]), [row, others], upload)


async def _periods(call: Call, typed: str) -> list[Reading]:
    """What has been typed, as it will be read; or the usual periods."""
    zone, entries = zone_of(await standings.zone_of(call)), []
    for text in [typed.strip()[:60]] if typed.strip() else _PERIODS:
        try:
            since = await standings.read_since(call, text)
        except Unclear as unclear:
            return unclear.readings
        except Refusal:
            return [Reading(period, period) for period in _PERIODS if text.lower() in period]
        entries.append(Reading(text, text, f"since {day_words(datetime.fromtimestamp(since, zone))}" if since else ""))
    return entries


async def show_since(call: Call, as_text: int, name: str, typed: str) -> Message:
    try:
        since = await standings.read_since(call, await picked(call, _periods, typed))
    except Unclear as unclear:
        return Message(call.words_of(unclear), [asking("Since", unclear.readings, "standings-since", as_text, name)])
    return await show(call, int(since), 0, as_text, name)


def commands() -> list[app_commands.Command[Any, ..., None]]:
    @app_commands.command(name="standings", description="This server's ratings, best teams and campaigns")
    @app_commands.describe(
        game="By default the one played here",
        since="Only games since a date, like 15 Jan, this year or 30 days",
        text="Give them in words",
    )
    @app_commands.choices(game=[app_commands.Choice(name=find_game(name).title, value=name) for name in ARTS])
    @app_commands.autocomplete(since=completing(_periods))
    async def standings_command(
        interaction: discord.Interaction[Any], game: str = "", since: str = "", text: bool = False
    ) -> None:
        await answer(interaction, show_since, int(text), game, since)

    standings_command.allowed_contexts = platform.SERVERS_ONLY
    return [standings_command]


CLICKS = {
    "standings": Click(show, numbers=3, words=1),
    "standings-since": Click(show_since, numbers=1, words=2),
}
