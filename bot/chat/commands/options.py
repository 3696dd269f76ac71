"""A lobby's options: one private form for any game, in which those that depend on a change follow it."""

from collections.abc import Mapping, Sequence
from typing import Any

from discord import app_commands

from bot.chat import board, platform
from bot.chat.formatting import clip, listing, safe
from bot.chat.interaction import Call, Click
from bot.chat.message import Message, Row, button, custom_id, option, select, select_several
from bot.chat.text_box import TextBox, typed_text
from bot.store.model import Table
from bot.tables import lifecycle, lobby
from bot.tables.off_loop import off_loop
from bot.tables.pace import DEADLINES
from bot.tables.refusal import Refusal, Why
from bot.tables.typed.names import MOST_DOUBTS, Named, read_names
from engine.game import AnyGame
from engine.options import as_list, items_of
from engine.registry import find_game
from engine.values import Option

_OPTION_ROWS = platform.ROWS - 2
LONGEST_LIST = 2000
_LONGEST_QUOTE = 40
_ABOUT_THE_OPTIONS = (Why.BAD_OPTIONS, Why.CANNOT_DEAL, Why.LIST_TOO_LONG)


def deadline_select(table: Table, route: str) -> Row:
    choices = [
        option(f"Deadline: {lifecycle.deadline_words(time)}", time, chosen=time == table.deadline) for time in DEADLINES
    ]
    return select("Deadline", choices, route, table.id)


def _switches_select(table: Table, switches: Sequence[Option], chosen: Mapping[str, str]) -> Row:
    notes = {item.key: choice.note for item in switches for choice in item.choices if choice.value == "true"}
    ticks = [option(item.label, item.key, notes[item.key], chosen=chosen[item.key] == "true") for item in switches]
    return select_several("Tick the parts to play with…", ticks, "switches", table.id)


def _choices_select(table: Table, items: Sequence[Option], chosen: Mapping[str, str]) -> Row:
    """A menu of one option shows its choice. One of several lists only what could be changed."""
    choices = [
        option(f"{item.label}: {it.label}", f"{item.key}={it.value}", it.note, chosen=it.value == chosen[item.key])
        for item in items
        for it in item.choices
        if len(items) == 1 or it.value != chosen[item.key]
    ]
    prompt = f"Change an option: {', '.join(item.label for item in items)}"
    return select(prompt, choices[: platform.OPTIONS], "option", table.id, items[0].key)


def _option_rows(table: Table, game: AnyGame) -> list[Row]:
    """All switches share a menu. Each other option has its own, while there is room."""
    chosen = game.resolve(table.options)
    switches = [item for item in game.options if item.is_switch]
    others = [item for item in game.options if not item.is_switch and not item.items]
    own = _OPTION_ROWS - bool(switches) - 1
    menus = [*([item] for item in others[:own]), others[own:]]
    return [_switches_select(table, switches, chosen), *(_choices_select(table, it, chosen) for it in menus if it)]


def _list_buttons(table: Table, game: AnyGame) -> Row:
    return [button(f"{item.label}…", "edit-list", table.id, item.key) for item in game.options if item.items]


async def _form(call: Call, table: Table, *news: str) -> Message:
    game, free = find_game(table.game), table.campaign is None
    if free and len(counts := await lobby.seat_counts(call.tables, table)) < len(game.players):
        news += (f"⚠️ These options can be dealt only for a table of {', '.join(map(str, counts))}.",)
    lines = [
        "**Options**",
        *filter(None, news),
        *board.options_lines(table),
        *board.placing_lines(table),
        "-# A deadline warns first. When it passes, a side decision gets its default answer, and a whole turn lets the"
        " others open the seat.",
    ]
    buttons = [*(_list_buttons(table, game) if free else ()), *board.hints_button(table, "lobby-hints")]
    buttons += board.placing_button(table, "lobby-placing")
    return Message(
        "\n".join(lines), [*(_option_rows(table, game) if free else ()), deadline_select(table, "deadline"), buttons]
    )


def followed_words(followed: Sequence[Option], chosen: Mapping[str, str]) -> str:
    """What else a change has changed."""
    on = [f"**{item.label}**" for item in followed if chosen[item.key] != item.off]
    off = [f"**{item.label}**" for item in followed if chosen[item.key] == item.off]
    said = [f"That needs {listing(on)}, now switched on."] if on else []
    said += [f"That rules out {listing(off)}, now switched off."] if off else []
    return f"↪️ {' '.join(said)}" if said else ""


async def _change(call: Call, table_id: int, wanted: Mapping[str, str]) -> tuple[Table, str]:
    """The table afterwards, and what there is to say: which options followed, or why nothing was changed."""
    try:
        async with call.edit(table_id) as edit:
            followed = await lobby.change_options(edit, call.actor, wanted)
    except Refusal as refusal:
        if refusal.why not in _ABOUT_THE_OPTIONS:
            raise
        why = safe(refusal.cause) or call.words_of(refusal)
        return await call.look(table_id), f"⚠️ {why} Nothing was changed."
    return edit.table, followed_words(followed, edit.table.options)


async def options(call: Call, table_id: int, hints: int | None = None) -> Message:
    """A pick is ``key=value``, or a deadline's seconds."""
    key, _, value = call.value.partition("=")
    if value:
        return await _form(call, *await _change(call, table_id, {key: value}))
    async with call.edit(table_id) as edit:
        lobby.require_opener(edit, call.actor)
        if key.isdecimal():
            await lifecycle.configure(edit, call.actor, deadline=int(key))
        elif hints is not None:
            await lifecycle.configure(edit, call.actor, hints=bool(hints))
    return await _form(call, edit.table)


async def set_placing(call: Call, table_id: int, wanted: int) -> Message:
    async with call.edit(table_id) as edit:
        lobby.require_opener(edit, call.actor)
        await lifecycle.configure(edit, call.actor, anyone_places=bool(wanted))
    return await _form(call, edit.table)


async def choose(call: Call, table_id: int, _first_key: str) -> Message:
    return await options(call, table_id)


async def tick(call: Call, table_id: int) -> Message:
    game, ticked = find_game((await call.look(table_id)).game), call.data.get("values", ())
    wanted = {item.key: str(item.key in ticked).lower() for item in game.options if item.is_switch}
    return await _form(call, *await _change(call, table_id, wanted))


async def _list_of(call: Call, table_id: int, key: str) -> tuple[Option, list[str]]:
    """A list option, and what it names now."""
    async with call.edit(table_id, acting=False) as edit:
        lobby.require_opener(edit, call.actor)
        item = next((item for item in edit.game.options if item.items and item.key == key), None)
        if item is None:
            raise Refusal(Why.NO_SUCH_SETTING)
        return item, items_of(edit.game.resolve(edit.table.options)[key])


async def edit_list(call: Call, table_id: int, key: str) -> TextBox:
    item, named = await _list_of(call, table_id, key)
    note = f"Name {item.items_are}, with commas or new lines between. Delete a name to take it off."
    text = "\n".join(choice.label for choice in item.items if choice.value in named)
    return TextBox("Options", item.label, note, text, LONGEST_LIST, custom_id("set-list", table_id, key))


def doubts_message(table: Table, item: Option, named: Named, lead: Sequence[str]) -> Message:
    """What could not be read, with a menu of what it may have meant."""
    unread = [f"“{safe(clip(text, _LONGEST_QUOTE))}”" for text in named.doubts]
    if len(unread) > MOST_DOUBTS:
        unread[MOST_DOUBTS:] = [f"{len(unread) - MOST_DOUBTS} more"]
    each = platform.OPTIONS // min(MOST_DOUBTS, len(unread))
    near = dict.fromkeys(it for found in named.doubts.values() for it in found[:each] if it not in named.found)
    question = " If you meant something in this menu, choose it." if near else " `/rules` looks names up."
    choices = [option(it.label, it.value, it.note) for it in near]
    return Message(
        "\n".join(
            [*filter(None, lead), f"❓ I left out {listing(unread)}, as no {item.items_are} are called that.{question}"]
        ),
        [
            select_several("Did you mean…", choices, "add-to-list", table.id, item.key),
            [*_list_buttons(table, find_game(table.game)), button("Options", "options", table.id)],
        ],
    )


async def set_list(call: Call, table_id: int, key: str) -> Message:
    item, _ = await _list_of(call, table_id, key)
    named = await off_loop(read_names, typed_text(call), item.items)
    table, news = await _change(call, table_id, {key: as_list([it.value for it in named.found])})
    if named.doubts:
        return doubts_message(table, item, named, [news, *board.options_lines(table)[1:]])
    return await _form(call, table, news)


async def add_to_list(call: Call, table_id: int, key: str) -> Message:
    _, named = await _list_of(call, table_id, key)
    return await _form(call, *await _change(call, table_id, {key: as_list([*named, *call.data.get("values", ())])}))


def commands() -> list[app_commands.Command[Any, ..., None]]:
    return []


CLICKS = {
    "options": Click(options),
    "option": Click(choose, words=1),
    "switches": Click(tick),
    "deadline": Click(options),
    "lobby-hints": Click(options, numbers=2),
    "lobby-placing": Click(set_placing, numbers=2),
    "edit-list": Click(edit_list, words=1, asks_text=True),
    "set-list": Click(set_list, words=1),
    "add-to-list": Click(add_to_list, words=1),
}
