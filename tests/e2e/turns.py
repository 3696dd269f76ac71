"""Taking ordinary turns, for tests that are about something else."""

import re

from bot.tables import play
from bot.tables.pace import DAY, HOUR, MINUTE, THINKING

__all__ = [
    "DAY",
    "HOUR",
    "MINUTE",
    "acts",
    "bid",
    "finish",
    "look_away",
    "place",
    "play_out",
    "ratings_on",
    "shop",
    "times",
]


async def place(person, at=None):
    """Agropolis: the first legal placement, by ``/move``."""
    choices = await person.complete("move", "move", "place", at=at)
    return await person.slash("move", move=choices[0]["value"], at=at)


async def shop(person, stall="apples", amount="1", at=None):
    """Market: a whole turn, which reveals nothing."""
    await person.slash("move", move=f"visit {stall}", at=at)
    return await person.slash("move", move=f"take {amount}", at=at)


async def bid(*people, at=None):
    for person in people:
        await person.slash("move", move="bid 1", at=at)


async def look_away(server):
    """Let so long pass that nobody counts as being at the table."""
    await server.advance(THINKING)


def times(server, person, start, unit=HOUR):
    """When the person was notified, counted from ``start``."""
    return [(sent.at - start) / unit for sent in server.notified(person) if sent.at >= start]


def acts(panel):
    """The game's own controls on a panel, as (verb, argument, control, value to pick)."""
    found = []
    for control in panel.controls:
        if control.get("custom_id", "").startswith("p:") and not control.get("disabled"):
            values = [option["value"] for option in control.get("options", [])] or [None]
            found += [
                (*(value or control["custom_id"].split(":", 6)[6]).split(":", 1), control, value) for value in values
            ]
    return found


async def finish(server, winner, at=None):
    """Market, to its end, through the service: the winner takes all the apples, and nobody else scores."""
    async with server.editing(at) as edit:
        await play_out(edit, {winner.id: "apples"})


async def play_out(edit, stalls):
    """Whoever has a stall, by user id, empties it each round. The others peek."""
    while edit.table.due_seats:
        seat = edit.table.due_seats[0]
        stall = stalls.get(edit.table.user_at(seat))
        shopping = [f"visit {stall}", "take all"] if stall else ["peek"]
        await play.commit(edit, seat, ["bid 0"] if edit.state().turn is None else shopping)


def ratings_on(board):
    """Each name's new rating and its change, as a final board gives them."""
    found = re.findall(r"(\w+) (\d+) \(([+−]\d+)", board.text)
    return {name: (int(rating), int(change.replace("−", "-"))) for name, rating, change in found}
