"""Two people play a whole game of each kind through the service and its panels, as any front end would.

It runs as a program of its own, so that what it has imported can be told. It prints one JSON object.
"""

import asyncio
import json
import sys
from pathlib import Path
from random import Random

from bot.config import Config
from bot.panels.seat import screen_for
from bot.store.database import Database
from bot.tables import acting, lobby, looking, opening
from bot.tables.door import Caller
from bot.tables.service import Actor, Tables
from bot.tables.table_edit import TableEdit
from engine.record import read_record, replay
from engine.registry import GAMES, find_game

SERVER = 1
MOST_TAPS = 200


async def take_turn(caller, table_id, rng):
    """Tap at random, though always towards a move, until one is made."""
    snapshot = await caller.own_side(table_id)
    for _ in range(MOST_TAPS):
        offered = screen_for(snapshot).acts
        onward = next(
            found for verb in ("confirm", "step", "go", "back") if (found := [it for it in offered if it.verb == verb])
        )
        snapshot = await acting.perform(caller, table_id, snapshot.stamp, rng.choice(onward))
        if isinstance(snapshot, TableEdit):
            return snapshot.table
    raise AssertionError(f"no move within {MOST_TAPS} taps")


async def play(tables, game, channel_id):
    ann, bob = (Caller(tables, Actor(*person), SERVER, channel_id) for person in ((1, "ann"), (2, "bob")))
    table, rng = lobby.new_table(tables, game, ann.require_games_allowed(), channel_id, ann.actor), Random(1)
    await opening.open_table(ann, table)
    async with bob.edit(table.id) as edit:
        lobby.join(edit, bob.actor)
    async with ann.edit(table.id) as edit:
        await lobby.start(edit, ann.actor)
    table = edit.table
    while table.due_seats:
        table = await take_turn(ann if table.user_at(table.due_seats[0]) == 1 else bob, table.id, rng)
    _, score = await looking.score(ann, table.id)
    _, record = await looking.export(bob, table.id)
    *_, last = replay(read_record(record))
    return {"status": table.status, "scores": score.totals, "replayed": game.score(game.view(last, None)).totals}


async def main(path):
    db = await Database.open(path)
    try:
        tables = Tables(db, lambda: 0.0, Random(1), Config().read_components())
        games = {name: await play(tables, find_game(name), number) for number, name in enumerate(GAMES, 1)}
    finally:
        await db.close()
    print(json.dumps({"games": games, "imported": sorted(sys.modules)}))


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
