"""``/hint``: the computer's best few moves, each as a private preview; and trying one, or a suggestion."""

from typing import Any

import discord
from discord import app_commands

from bot.chat.commands import playing
from bot.chat.formatting import clip, say, with_key
from bot.chat.interaction import Call, Click, answer
from bot.chat.message import Message, Row, button, drawn
from bot.fair_queue import Rank
from bot.panels.advice import hint_picture, hint_words
from bot.tables import computers, drafts, suggestions
from bot.tables.off_loop import off_loop
from bot.tables.refusal import Stale


async def ask_first(call: Call, table_id: int) -> Message:
    """The panel's button sits beside Confirm, and a first hint marks the whole table's game."""
    row: Row = [button("Show hints", "hint", table_id, style="primary"), button("Back to my panel", "panel", table_id)]
    return Message("With a hint, the table is told and `/stats` counts this game as assisted.", [row])


async def hint(call: Call, table_id: int = 0) -> Message:
    async with call.edit(table_id or await call.here()) as edit:
        seat = computers.check_hint(edit, call.actor)
    await computers.think_of_hints(call.tables, edit.table.id, call.actor)
    return await show(call, edit.table.id, edit.table.seats[seat].decision, 0)


async def show(call: Call, table_id: int, decision: int, number: int) -> Message:
    try:
        async with call.edit(table_id, acting=False) as edit:
            seat, chosen = computers.hint_of(edit, call.actor, decision, number)
            before, after = [(await off_loop(edit.preview, seat, it)).view for it in ((), chosen.moves)]
    except Stale as stale:
        return await playing.instead(call, table_id, stale)
    table, hints = edit.table, edit.table.seats[seat].hints
    lines = [
        f"{'👉' if place == number else '▫️'} **{place + 1}. {clip(hint_words(item), 300)}**\n-# {item.reason}"
        for place, item in enumerate(hints)
    ]
    others: Row = [
        button(f"Idea {place + 1}", "hinted", table_id, decision, place, disabled=place == number)
        for place in range(len(hints))
    ]
    onward: Row = [
        button(f"Confirm {number + 1}", "take-hint", table_id, decision, number, style="success"),
        button("Try this", "try-hint", table_id, decision, number, style="primary"),
        button("Back to my panel", "panel", table_id),
    ]
    painter = call.host.painter.in_turn(Rank.HINT, call.actor.user_id)
    upload = await drawn(painter, hint_picture(edit.game, before, after, chosen, number + 1, table.names), "hint")
    text = say(table, "\n".join(["💡 **The computer's ideas**, best first", *lines]))
    return Message(with_key(table, text), [others, onward], upload)


async def take(call: Call, table_id: int, decision: int, number: int) -> Message:
    try:
        async with call.edit(table_id) as edit:
            seat, chosen = computers.hint_of(edit, call.actor, decision, number)
            committed = await drafts.submit(edit, seat, chosen.moves)
    except Stale as stale:
        return await playing.instead(call, table_id, stale)
    return await playing.after_submit(call, edit, committed=committed)


async def try_hint(call: Call, table_id: int, decision: int, number: int) -> Message:
    try:
        async with call.edit(table_id, acting=False) as edit:
            seat, chosen = computers.hint_of(edit, call.actor, decision, number)
            drafts.open_in_panel(edit, seat, chosen.moves)
    except Stale as stale:
        return await playing.instead(call, table_id, stale)
    return await playing.open_panel(call, table_id, f"💡 Idea {number + 1}, yours to change. Nothing is played yet.")


async def try_suggestion(call: Call, table_id: int, seat: int, decision: int, move: str) -> Message:
    try:
        async with call.edit(table_id, acting=False) as edit:
            suggestions.try_suggestion(edit, call.actor, seat, decision, move)
    except Stale as stale:
        return await playing.instead(call, table_id, stale)
    return await playing.open_panel(call, table_id, "💡 The suggestion, yours to change. Nothing is played yet.")


def commands() -> list[app_commands.Command[Any, ..., None]]:
    @app_commands.command(
        name="hint", description="See the computer's best few moves, privately; the game counts as assisted"
    )
    async def hint_command(interaction: discord.Interaction[Any]) -> None:
        await answer(interaction, hint)

    return [hint_command]


CLICKS = {
    "ask-hint": Click(ask_first),
    "hint": Click(hint),
    "hinted": Click(show, numbers=3),
    "take-hint": Click(take, numbers=3),
    "try-hint": Click(try_hint, numbers=3),
    "try": Click(try_suggestion, numbers=3, words=1, in_place=False),
}
