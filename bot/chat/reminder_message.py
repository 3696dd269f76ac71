"""A reminder as a message: the games that wait for one person, and any deadline's warning."""

from typing import NamedTuple

from bot.chat import platform
from bot.chat.formatting import board_link, latest, when
from bot.chat.message import Message, Row, button, link
from bot.store.model import Person, Reminder, Table, Wait
from bot.tables.hours import runs_out
from engine.registry import find_game

MOST_BUTTONS = 4


class Owed(NamedTuple):
    reminder: Reminder
    table: Table
    wait: Wait

    @property
    def warns(self) -> bool:
        return self.wait.warned and not self.wait.overdue


def _warning(item: Owed, person: Person) -> str:
    if not item.warns:
        return ""
    moment = when(runs_out(person, item.wait.counted_to, item.table.deadline - item.wait.used), "R")
    then = (
        "I will give the default answer for you" if item.wait.side else "the others may open your seat to someone else"
    )
    return f" ⏳ Your time runs out {moment}; then {then}."


def reminder_message(user_id: int, person: Person, owed: list[Owed], elsewhere: int = 0) -> Message:
    titles = [find_game(item.table.game).title for item in owed]
    snooze = button("Snooze", "snooze", user_id)
    if len(owed) == 1:
        item = owed[0]
        lines = [
            f"**{titles[0]}** has been waiting for you since {when(item.wait.since, 'R')}.{_warning(item, person)}"
        ]
        rows: list[Row] = [
            [button("Play", "play", item.table.id, style="primary"), snooze, link("Board", board_link(item.table))]
        ]
    else:
        entries = [
            f"{number}. **{title}** in {board_link(item.table)}{_warning(item, person)}"
            for number, (title, item) in enumerate(zip(titles, owed, strict=True), 1)
        ]
        shown = latest(entries[::-1], platform.CONTENT - 400)[::-1]
        lines = [f"{len(owed)} games are waiting for you:", *shown]
        if shown != entries:
            lines.append("`/turns` has the rest.")
        plays: Row = [
            button(f"Play {number}: {title}", "play", item.table.id, style="primary")
            for number, (title, item) in enumerate(zip(titles, owed[:MOST_BUTTONS], strict=False), 1)
        ]
        rows = [[*plays, snooze]]
    if elsewhere:
        lines.append(
            f"So {'is 1 game' if elsewhere == 1 else f'are {elsewhere} games'} elsewhere: DM me `/turns` for the list."
        )
    return Message("\n".join(lines), rows)
