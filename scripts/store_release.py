"""Store what this version writes, for later versions to prove that they open: ``python -m scripts.store_release NAME``.

It makes tests/stored_releases/NAME, with a database that has each game in mid-play and a campaign, and a record of each
game. A second server there has cards of its own, ratings, a card draft, and a game with every deck, a queued move and a
note. A third has settings, cards that await an answer, and a rewound game whose seat changed hands, with its address
and a browser that is signed in. Run it whenever a stored format changes. A folder that exists is never made again.
"""

import asyncio
import json
import sys
from itertools import permutations
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bot.config import Config
from bot.store import backups, upkeep
from bot.store.database import Database
from bot.store.model import ServerSettings
from bot.tables import (
    campaigns,
    drafts,
    lobby,
    notes,
    own_cards,
    persons,
    play,
    review,
    rewind,
    seats,
    sign_ins,
    standings,
)
from bot.tables.addresses import Addresses
from bot.tables.door import Caller
from bot.tables.service import Actor, Tables
from engine.campaign import CAMPAIGNS, find_campaign
from engine.computer import find_computer
from engine.record import write_record
from engine.registry import GAMES, find_game

PLAYERS = (Actor(101, "ann"), Actor(102, "bob"))
NOW = 1_799_064_000.0
TURNS = {"agropolis": 7, "dorfromantik": 30, "agricola": 50}
"""How far to play a game that is kept unfinished."""
SECOND_SERVER, THIRD_SERVER = 2, 3
NEWCOMER = Actor(103, "cat")
OWN_CARD = "well: 2 wood 3 stone, 5 points"
NOTE = "Clay next, then the Well 🪣"
EVERY_DECK = dict.fromkeys(("cards", "moor", "expansion", "disasters", "moor-minors", "interactive", "complex"), "true")


async def take_turn(tables, table_id, rng):
    async with tables.edit(table_id) as edit:
        seat = edit.table.due_seats[0]
        view = edit.game.view(edit.state(), seat)
        await play.commit(edit, seat, find_computer(edit.table.game).choose(view, rng, "easy"))
    return edit


def how_it_stands(edit):
    state, game = edit.state(), edit.game
    legal = {seat: game.moves(state, seat) for seat in edit.table.due_seats}
    return {"id": edit.table.id, "game": game.name, "scores": game.score(game.view(state, None)).totals, "legal": legal}


async def played(tables, table, turns):
    """Start a table and let the easy computer make this many turns for its people, or all. Gives how it stands."""
    table_id, rng = await tables.create(table), Random(1)
    async with tables.edit(table_id) as edit:
        lobby.join(edit, PLAYERS[1])
        await lobby.start(edit, PLAYERS[0])
    while turns != 0 and edit.table.due_seats:
        edit = await take_turn(tables, table_id, rng)
        turns -= 1
    async with tables.edit(table_id) as edit:
        standing = how_it_stands(edit)
        for seat, moves in standing["legal"].items():
            drafts.step(edit, seat, moves[0])
        return standing, write_record(await review.record_of(tables, edit.table))


def two_turns(edit):
    """A turn of one step for whoever is due, and one that the other can queue for straight after it; or None."""
    game, state, (seat, *also_due) = edit.game, edit.state(), edit.table.due_seats
    if also_due or edit.ground(other := 1 - seat, ahead=True) is None:
        return None
    plannable = edit.preview(other, ahead=True).moves
    whole = [move for move in game.moves(state, seat) if edit.preview(seat, [move]).complete]
    for first, queued in permutations(whole, 2):
        after = game.apply(state, seat, first).state
        if game.waiting(after) == (other,) and queued in plannable and queued in game.moves(after, other):
            planned, real = edit.preview(other, [queued], ahead=True), game.preview(after, other, [queued])
            if planned.complete and real.complete and (planned.gains, planned.harms) == (real.gains, real.harms):
                return (seat, first), (other, queued)
    return None


async def with_queued_move(tables, table_id):
    """Play on until a turn can be queued, and queue it. Gives how it stands, with the next two moves."""
    rng = Random(1)
    while True:
        async with tables.edit(table_id) as edit:
            if turns := two_turns(edit):
                drafts.plan_ahead(edit, turns[1][0], "yes")
                await drafts.confirm(edit, *turns[1])
                return how_it_stands(edit) | {"next": turns}
        await take_turn(tables, table_id, rng)


async def fetch():
    return OWN_CARD.encode()


async def second_server(tables, channels):
    game, ann = find_game("agricola"), Caller(tables, PLAYERS[0]._replace(admin=True), SECOND_SERVER)

    async def table(options, turns):
        new = lobby.new_table(tables, game, SECOND_SERVER, next(channels), PLAYERS[0], options)
        return (await played(tables, new, turns))[0]

    proposal = await own_cards.upload(ann, game.name, len(OWN_CARD), fetch)
    await own_cards.settle(ann, game.name, proposal.stamp, confirmed=True)
    rated = [(await table(preset.options, -1))["id"] for preset in game.presets[:2]]
    every_deck = await with_queued_move(tables, (await table(EVERY_DECK, TURNS[game.name]))["id"])
    await notes.write(ann, every_deck["id"], NOTE)
    return {
        "id": SECOND_SERVER,
        "own card": OWN_CARD,
        "rated": rated,
        "standings": [(it.names, it.figures) for it in (await standings.of_server(ann, game.name, 0)).players],
        "draft": await table(EVERY_DECK | {"draft": "7of10"}, 5),
        "every deck": every_deck,
        "note": NOTE,
    }


async def third_server(tables, channels):
    """Cat takes Bob's seat after six moves of Agropolis. Four more are made, and a moderator takes two back."""
    game, channel, rng = find_game("agropolis"), next(channels), Random(1)
    admin = Caller(tables, Actor(200, "mod", admin=True, moderator=True), THIRD_SERVER, channel)
    settings = ServerSettings(channels=[channel], moderator_role=31, players_role=32, onlookers=False)
    await tables.db.write(upkeep.put_settings(THIRD_SERVER, settings))
    new = lobby.new_table(tables, game, THIRD_SERVER, channel, PLAYERS[0], game.resolve({}))
    table_id = (await played(tables, new, 6))[0]["id"]
    async with tables.edit(table_id) as edit:
        seats.leave(edit, PLAYERS[1])
        seat = seats.take(edit, NEWCOMER)
    for _ in range(4):
        edit = await take_turn(tables, table_id, rng)
    await rewind.rewind(admin, table_id, 8, rewind.stamp(edit.table))
    tables.addresses = await Addresses.load(tables.db, "https://example.org")
    address, _, secret = (await sign_ins.link_for(tables, NEWCOMER.user_id, table_id)).partition("#")
    async with tables.edit(table_id) as edit:
        standing = how_it_stands(edit)
    return {
        "id": THIRD_SERVER,
        "channel": channel,
        "rewound": standing,
        "seat": seat,
        "address": address,
        "cookie": await sign_ins.exchange(tables, secret),
        "signed in at": NOW,
        "proposal": (await own_cards.upload(admin, "agricola", len(OWN_CARD), fetch)).stamp,
    }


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
    facts["second server"] = await second_server(tables, channels)
    facts["third server"] = await third_server(tables, channels)
    tables.workers.close()
    await db.close()
    backups.copy(database, folder / "acreage.sqlite")
    (folder / "facts.json").write_text(json.dumps(facts) + "\n")


if __name__ == "__main__":
    (target := Path(__file__).parents[1] / "tests" / "stored_releases" / sys.argv[1]).mkdir(parents=True)
    with TemporaryDirectory() as temporary:
        asyncio.run(make(target, Path(temporary) / "acreage.db"))
