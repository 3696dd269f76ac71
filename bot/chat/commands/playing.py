"""Making moves: the panel, ``/hand``, ``/move`` and adopting a suggestion."""

from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.chat import panel_message, platform, results
from bot.chat.autocomplete import asking, completing, picked
from bot.chat.formatting import latest, listing, log_line, say, with_key
from bot.chat.interaction import Call, Click, answer
from bot.chat.message import Message, Row, button, drawn
from bot.chat.zone_check import with_zone_check
from bot.panels.screen import HAND
from bot.store.model import Status
from bot.tables import acting, daily, drafts, persons, suggestions, teamwork, typed_moves
from bot.tables.acts import Act
from bot.tables.drafts import Stamp
from bot.tables.off_loop import off_loop
from bot.tables.refusal import Refusal, Stale
from bot.tables.seat_snapshot import SeatSnapshot
from bot.tables.table_edit import TableEdit
from bot.tables.typed import spelling
from bot.tables.typed.unclear import Reading
from engine.errors import MoveError
from engine.values import who
from render.registry import find_art

LONGEST_TYPED = 100
_DONE = {
    "suggest": "💡 Your suggestion is on its way to the table.",
    "consent": "You have agreed to the undo.",
    "decline": "You have refused the undo, so the move stands.",
}


async def _show(
    call: Call, snapshot: SeatSnapshot, note: str = "", *, cursor: str | None = None, news: bool = False
) -> Message:
    person = await persons.settings(call.tables, call.actor.user_id)
    map_link = await call.host.own_map_link(snapshot.table, call.actor.user_id)
    message = await panel_message.panel(
        call.host.painter,
        snapshot,
        person,
        note=note,
        cursor=cursor,
        news=news,
        map_link=map_link,
        attached=call.attached,
        after_board=call.awaits_board,
    )
    return await with_zone_check(call, message, person) if news else message


async def open_panel(call: Call, table_id: int, note: str = "") -> Message:
    return await _show(call, await call.own_side(table_id), note, news=True)


async def instead(call: Call, table_id: int, stale: Stale) -> Message:
    """The answer to a control that has gone stale."""
    return await open_panel(call, table_id, f"⚠️ {call.words_of(stale)} Here is your panel as it is now.")


async def daily_result(call: Call, edit: TableEdit) -> Message:
    """A finished daily deal, for its player alone: the last board, the result and this server's leaderboard."""
    table, game, user_id, day = edit.table, edit.game, call.actor.user_id, edit.table.daily or 0
    view = await edit.view(None)
    await daily.enter(call.tables, call.actor, call.guild_id, day)
    lines = [await results.result_line(call.tables, user_id, game, day, game.score(view).totals[0])]
    if leaders := await results.leaderboard(call.tables, call.guild_id, user_id, game, day):
        lines += ["**This server**", *leaders]
    share = button("Share", "share", day, game.name, style="success")
    rows: list[Row] = [[share, button("Chart", "chart", table.id), *results.looking_back(table)]]
    upload = await drawn(call.painter, partial(find_art(game.name).board, view, table.names), "daily")
    return Message(with_key(table, "\n".join(lines)), rows, upload, panel_of=table.id)


async def hand(call: Call, table_id: int = 0) -> Message:
    return await _show(call, await call.own_side(table_id or await call.here()), cursor=HAND, news=True)


async def more(call: Call, table_id: int) -> Message:
    """The host's buttons, when the panel has no room for them."""
    snapshot, user_id = await call.own_side(table_id), call.actor.user_id
    map_link = await call.host.own_map_link(snapshot.table, user_id)
    tools = panel_message.tools(snapshot, await persons.settings(call.tables, user_id), map_link)
    return Message(
        "What would you like to do?",
        [tools[:3], tools[3:6], tools[6:], [button("Back to my panel", "panel", table_id, style="primary")]],
    )


async def after_commit(call: Call, edit: TableEdit) -> Message:
    """What the move did, then the next panel if the same player is due again."""
    table = edit.table
    if table.daily is not None and table.status is Status.FINISHED:
        return await daily_result(call, edit)
    seat = edit.seat(call.actor)
    readable = edit.lines_for(seat)
    for_teammate = await off_loop(teamwork.moves_for_teammate, edit, seat)
    if table.status is Status.PLAYING and (seat in table.due_seats or for_teammate):
        own = [log_line(table, line) for line in readable if line.number <= table.seats[seat].read]
        return await open_panel(
            call, table.id, "\n".join(["✅ Done.", *(f"-# {line.removeprefix('### ')}" for line in latest(own, 300))])
        )
    lines = ["✅ Done.", *latest([log_line(table, line).removeprefix("### ") for line in readable], 1500)]
    if table.status is not Status.PLAYING:
        return Message("\n".join(lines), panel_of=table.id)
    lines.append(say(table, f"Now waiting for {listing(map(who, table.due_seats))}."))
    shortcut = await panel_message.queue_shortcut(edit, seat)
    rows: list[Row] = [[button("Open my panel", "panel", table.id), *shortcut]]
    return await with_zone_check(call, Message("\n".join(lines), rows, panel_of=table.id))


async def after_submit(call: Call, edit: TableEdit, *, committed: bool) -> Message:
    """The answer to a move that was typed, or taken from a hint or a suggestion."""
    if committed:
        return await after_commit(call, edit)
    return await open_panel(call, edit.table.id, "Nothing has been played yet.")


async def act(call: Call, table_id: int, seat: int, decision: int, revision: int, _place: int, action: str) -> Message:
    """A control on the panel. One that has gone stale answers with the panel as it is now."""
    try:
        chosen = Act.parse(call.value if action == "pick" else action)
        outcome = await acting.perform(call, table_id, Stamp(seat, decision, revision), chosen)
    except Stale as stale:
        return await instead(call, table_id, stale)
    if isinstance(outcome, TableEdit):
        return await after_commit(call, outcome)
    return await _show(call, outcome, _DONE.get(chosen.verb, ""))


async def adopt(call: Call, table_id: int, seat: int, decision: int, move: str) -> Message:
    try:
        async with call.edit(table_id) as edit:
            committed = await suggestions.adopt(edit, call.actor, seat, decision, move)
    except Stale as stale:
        return await instead(call, table_id, stale)
    return await after_submit(call, edit, committed=committed)


async def move(call: Call, text: str) -> Message:
    """A move in notation or in the list's words. One that is only nearly so is asked about, and never played."""
    table_id, text = await call.here(), await picked(call, _legal_moves, text)
    try:
        async with call.edit(table_id) as edit:
            committed = await typed_moves.typed(edit, call.actor, text)
    except Refusal as refusal:
        if question := await _did_you_mean(call, table_id, text, refusal):
            return question
        raise
    return await after_submit(call, edit, committed=committed)


async def _did_you_mean(call: Call, table_id: int, text: str, refusal: Refusal) -> Message | None:
    try:
        snapshot = await call.own_side(table_id)
    except Refusal:
        return None
    if _pointed_at(snapshot, text) is not None:
        return None
    near = await off_loop(spelling.resembling, text, await off_loop(_offered, snapshot), _searched)
    if not 0 < len(near) <= platform.OPTIONS or any(legal.value == text for legal in near):
        return None
    # A list of the notation's verbs is no help beside the answer, but why a real move is illegal is.
    reason = f"{call.words_of(refusal)}\n" if typed_moves.is_notation(snapshot.game, text) else ""
    which = "this" if len(near) == 1 else "one of these"
    return Message(
        f"{reason}Nothing was played. Did you mean {which}? Choosing it makes the move.",
        [asking("The move that you meant", near, "meant", table_id, *snapshot.stamp), call.way_forward()],
    )


async def meant(call: Call, table_id: int, seat: int, decision: int, revision: int, text: str) -> Message:
    """The answer to "did you mean", which holds only for the moment when it was asked."""
    try:
        async with call.edit(table_id) as edit:
            drafts.check(edit, call.actor, Stamp(seat, decision, revision))
            committed = await typed_moves.typed(edit, call.actor, call.value or text)
    except Stale as stale:
        return await instead(call, table_id, stale)
    return await after_submit(call, edit, committed=committed)


def _offered(snapshot: SeatSnapshot) -> list[Reading]:
    if snapshot.table.status is not Status.PLAYING:
        return []
    view, moves = snapshot.preview.view, snapshot.preview.moves
    if not moves:  # the draft only waits to be confirmed, so whatever is typed starts afresh
        view, moves = snapshot.view, snapshot.first_moves or snapshot.moves_for_teammate
    game = snapshot.game
    return [Reading(snapshot.table.say(game.describe(view, it)), it) for it in game.in_panel_order(view, moves)]


def _searched(legal: Reading) -> str:
    return f"{legal.value} {legal.label}"


def _pointed_at(snapshot: SeatSnapshot, text: str) -> list[str] | None:
    """None unless the text names something on the panel, in which case nothing that only resembles it will do."""
    try:
        return snapshot.game.pointed_at(snapshot.view, text) or None
    except MoveError:
        return []


async def _legal_moves(call: Call, typed: str) -> list[Reading]:
    """The caller's own legal moves that have every typed word in their words or their notation, or nearly so."""
    return await off_loop(_matching, await call.own_side(await call.here()), typed)


def _matching(snapshot: SeatSnapshot, typed: str) -> list[Reading]:
    moves = _offered(snapshot)
    if (pointed := _pointed_at(snapshot, typed)) is not None:
        return [legal for move in pointed for legal in moves if legal.value == move]
    found = spelling.containing(typed, moves, _searched) or spelling.resembling(typed, moves, _searched)
    start = spelling.plain(typed)
    return sorted(
        found,
        key=lambda legal: (
            not spelling.same_words(typed, legal.label),
            not spelling.plain(legal.value).startswith(start),
        ),
    )


def commands() -> list[app_commands.Command[Any, ..., None]]:
    @app_commands.command(name="hand", description="See your hand and your panel, privately")
    async def hand_command(interaction: discord.Interaction[Any]) -> None:
        await answer(interaction, hand)

    @app_commands.command(name="move", description="Make a move by picking or typing it")
    @app_commands.rename(text="move")
    @app_commands.describe(text="Start typing and pick from your legal moves, or type one in words or notation")
    @app_commands.autocomplete(text=completing(_legal_moves))
    async def move_command(
        interaction: discord.Interaction[Any], text: app_commands.Range[str, 1, LONGEST_TYPED]
    ) -> None:
        await answer(interaction, move, text)

    return [hand_command, move_command]


CLICKS = {
    "play": Click(open_panel, in_place=False),
    "panel": Click(open_panel),
    "hand": Click(hand, in_place=False),
    "more": Click(more),
    "p": Click(act, numbers=5, words=1),
    "meant": Click(meant, numbers=4, words=1),
    "adopt": Click(adopt, numbers=3, words=1),
}
