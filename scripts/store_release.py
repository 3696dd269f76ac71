"""Store what this version writes, for later versions to prove that they open: ``python -m scripts.store_release NAME``.

It makes tests/stored_releases/NAME, with a database that has each game in mid-play and a campaign, and a record of each
game. Run it whenever a stored format changes. A folder that exists is never made again.
"""

import asyncio
import json
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bot.config import Config
from bot.store import backups
from bot.store.database import Database
from bot.tables import campaigns, drafts, lobby, persons, play, review
from bot.tables.service import Actor, Tables
from engine.campaign import CAMPAIGNS, find_campaign
from engine.computer import find_computer
from engine.record import write_record
from engine.registry import GAMES, find_game

PLAYERS = (Actor(101, "ann"), Actor(102, "bob"))
NOW = 1_799_064_000.0
TURNS = {"agropolis": 7, "dorfromantik": 30, "agricola": 50}
"""How far to play a game that is kept unfinished."""


async def played(tables, table, turns):
    """Start a table and let the easy computer make this many turns for its people, or all. Gives how it stands."""
    table_id, rng = await tables.create(table), Random(1)
    async with tables.edit(table_id) as edit:
        lobby.join(edit, PLAYERS[1])
        await lobby.start(edit, PLAYERS[0])
    while turns != 0 and edit.table.due_seats:
        async with tables.edit(table_id) as edit:
            seat = edit.table.due_seats[0]
            view = edit.game.view(edit.state(), seat)
            await play.commit(edit, seat, find_computer(table.game).choose(view, rng, "easy"))
        turns -= 1
    async with tables.edit(table_id) as edit:
        state, game = edit.state(), edit.game
        legal = {seat: game.moves(state, seat) for seat in edit.table.due_seats}
        for seat, moves in legal.items():
            drafts.step(edit, seat, moves[0])
        scores = game.score(game.view(state, None)).totals
        return {"id": table_id, "game": game.name, "scores": scores, "legal": legal}, write_record(
            await review.record_of(tables, edit.table)
        )


async def make(folder, database):
    db = await Database.open(database)
    tables = Tables(db, lambda: NOW, Random(1), Config().read_components())
    facts = {"tables": [], "records": {}, "campaigns": {}}
    channels = iter(range(1000, 2000))
    async with persons.edit(tables, PLAYERS[0].user_id) as person:
        person.zone, person.quiet = "Europe/Berlin", (22 * 60, 7 * 60)
    for game in map(find_game, GAMES):
        for turns in (TURNS.get(game.name, 3), -1):
            table = lobby.new_table(tables, game, 1, next(channels), PLAYERS[0], game.resolve({}))
            standing, record = await played(tables, table, turns)
            facts["tables"].append(standing)
        (folder / f"{game.name}.txt").write_text(record, "utf-8")
        facts["records"][f"{game.name}.txt"] = standing["scores"]
    for name in CAMPAIGNS:
        row, rules = await campaigns.create(tables, 1, name, PLAYERS[0], "Keepsake"), find_campaign(name)
        for turns in (-1, -1, TURNS.get(name, 3)):
            standing, _ = await played(tables, lobby.campaign_table(tables, row, next(channels), PLAYERS[0]), turns)
            facts["tables"].append(standing)
            while choices := rules.choices(campaigns.progress_of(row := await campaigns.load(tables, row.id, 1))):
                await campaigns.spend(tables, row, PLAYERS[0], choices[0].value)
        facts["campaigns"][row.id] = campaigns.next_options(row)
    await db.close()
    backups.copy(database, folder / "acreage.sqlite")
    (folder / "facts.json").write_text(json.dumps(facts) + "\n")


if __name__ == "__main__":
    (target := Path(__file__).parents[1] / "tests" / "stored_releases" / sys.argv[1]).mkdir(parents=True)
    with TemporaryDirectory() as temporary:
        asyncio.run(make(target, Path(temporary) / "acreage.db"))
