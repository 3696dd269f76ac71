"""What each release stored still opens whole. scripts/store_release.py makes the files, and they are never changed."""

import json
import shutil
from pathlib import Path
from random import Random

import pytest

from bot.chat import panel_message
from bot.config import Config
from bot.painting.painters import Painter
from bot.store import people, upkeep
from bot.store import tables as sql
from bot.store.database import Database, migrations
from bot.store.model import Person, ServerSettings
from bot.tables import (
    campaigns,
    counting,
    data_files,
    holders,
    notes,
    own_cards,
    play,
    review,
    seat_snapshot,
    stats,
    undo,
    visits,
)
from bot.tables.addresses import Addresses
from bot.tables.door import Caller
from bot.tables.refusal import NotSeated
from bot.tables.replays import play_again
from bot.tables.service import Actor, Tables
from engine.record import read_record, replay
from engine.registry import GAMES, find_game
from tests.bot.tables.server_games import ANN, BOB, CAT, go_back, listed, play_default, started
from tests.standin.audit import miscounted, misrated

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("stored_releases/*/facts.json"))


def facts(release):
    return json.loads((release / "facts.json").read_text())


def having(fact):
    """Earlier releases lack some."""
    return pytest.mark.parametrize("release", [it for it in RELEASES if fact in facts(it)], ids=lambda it: it.name)


with_second_server, with_third_server = having("second server"), having("third server")


@pytest.fixture(params=RELEASES, ids=lambda release: release.name)
def release(request):
    return request.param


@pytest.fixture
async def tables(release, tmp_path):
    db = await Database.open(Path(shutil.copy(release / "acreage.sqlite", tmp_path)))
    yield Tables(db, lambda: 1_800_000_000.0, Random(1), Config().read_components())
    await db.close()


def assert_stands_as_it_did(edit, known):
    game, state = edit.game, edit.state()
    assert game.score(game.view(state, None)).totals == known["scores"]
    assert {str(seat): game.moves(state, seat) for seat in game.waiting(state)} == known["legal"]


def test_the_present_database_format_has_its_stored_release():
    assert f"format-{len(migrations())}" in [release.name for release in RELEASES if "second server" in facts(release)]


def test_every_game_is_in_a_stored_release():
    assert {table["game"] for release in RELEASES for table in facts(release)["tables"]} == set(GAMES)


def test_a_record_of_each_game_replays_to_its_score(release):
    for name, scores in facts(release)["records"].items():
        record = read_record((release / name).read_text("utf-8"))
        *_, state = replay(record)
        game = find_game(record.game)
        assert (game.waiting(state), game.score(game.view(state, None)).totals) == ((), scores)


async def test_every_table_stands_as_it_did_and_can_be_undone_and_played_on(release, tables):
    for known in facts(release)["tables"]:
        async with tables.edit(known["id"]) as edit:
            game, table = edit.game, edit.table
            assert_stands_as_it_did(edit, known)
            if not known["legal"]:
                assert play_again(game, await review.record_of(tables, table)).positions[-1].moves == table.moves
                continue
            seat = table.due_seats[0]
            snapshot = await seat_snapshot.snapshot(edit, seat)
            assert snapshot.draft.moves == (known["legal"][str(seat)][0],)
            assert (await panel_message.panel(Painter(), snapshot, Person(), news=True)).upload
            asker, other = (Actor(table.user_at(index), "x") for index in (table.free_seat, 1 - table.free_seat))
            moves = table.moves
            assert await undo.undo(edit, asker) or await undo.answer(edit, other, table.undo_request.number, agree=True)
            assert table.moves < moves
            await play_default(edit)


async def test_campaigns_settings_and_statistics_are_kept(release, tables):
    for campaign_id, options in facts(release)["campaigns"].items():
        row = await campaigns.load(tables, int(campaign_id), 1)
        assert (campaigns.next_options(row), row.members) == (options, {101: "ann", 102: "bob"})
    assert (await people.person(tables.db, 101)).zone == "Europe/Berlin"
    finished = sum(not table["legal"] for table in facts(release)["tables"])
    assert sum(row.games for row in await stats.summary(tables, 101, 1, own=True)) == finished


async def test_finished_games_are_counted_into_the_standings_once(release, tables):
    for _ in range(2):
        await counting.count_earlier_games(tables)
    scores = {name.removesuffix(".txt"): scores for name, scores in facts(release)["records"].items()}
    players = (await listed(tables, "agricola")).players
    assert sorted(entry.names for entry in players) == [("ann",), ("bob",)]
    best = max(scores["agricola"])
    totals = [(1, int(score == best), score) for score in sorted(scores["agricola"], reverse=True)]
    assert [entry.figures[1:] for entry in players] == totals
    for name in ("agropolis", "dorfromantik"):
        ((team,),) = [teams.entries for teams in (await listed(tables, name)).teams]
        assert (team.names, team.figures[0]) == (("ann", "bob"), scores[name][0])
    assert [entry.names[0] for entry in (await listed(tables, "dorfromantik")).campaigns] == ["Keepsake"]


async def test_a_game_that_an_earlier_release_finished_can_be_reopened(release, tables):
    await counting.count_earlier_games(tables)
    known = next(it for it in facts(release)["tables"] if it["game"] == "agropolis" and not it["legal"])
    table = await sql.by_id(tables.db, known["id"])
    tables.clock = lambda: table.touched_at + 1
    reopened = await go_back(tables, table, 5)
    placed = [
        line.undone for line in await sql.lines(tables.db, table.id, None, 0, table.lines) if "placed" in line.text
    ]
    assert (reopened.moves, placed) == (5, [False] * 5 + [True] * (table.moves - 5))
    assert not (await listed(tables, "agropolis")).teams
    assert "agropolis" not in [row.game for row in await stats.summary(tables, 101, 1, own=True)]


@with_second_server
async def test_a_card_draft_goes_on_to_hands_of_fourteen(release, tables):
    known = facts(release)["second server"]["draft"]
    async with tables.edit(known["id"]) as edit:
        assert_stands_as_it_did(edit, known)
        assert edit.game.view(edit.state(), None).phase == "packs"
        snapshot = await seat_snapshot.snapshot(edit, edit.table.due_seats[0])
        assert (await panel_message.panel(Painter(), snapshot, Person(), news=True)).upload
        while edit.game.view(edit.state(), None).phase == "packs":
            await play_default(edit)
        assert [len(edit.game.view(edit.state(), seat).hand) for seat in (0, 1)] == [14, 14]


@with_second_server
async def test_a_game_with_every_deck_plays_its_queued_move_finishes_replays_and_is_rated(release, tables):
    server = facts(release)["second server"]
    known = server["every deck"]
    (seat, move), queued = known["next"]
    async with tables.edit(known["id"]) as edit:
        assert_stands_as_it_did(edit, known)
        before = edit.table.moves
        await play.commit(edit, seat, [move])
    assert (await sql.moves(tables.db, known["id"]))[before:] == [(seat, move), tuple(queued)]
    async with tables.edit(known["id"]) as edit:
        while edit.table.due_seats:
            await play_default(edit)
    *_, state = replay(await review.record_of(tables, edit.table))
    assert edit.game.view(state, None) == edit.game.view(edit.state(), None)
    players = (await listed(tables, "agricola", guild_id=server["id"])).players
    assert [entry.figures[1] for entry in players] == [len(server["rated"]) + 1] * 2
    assert not await misrated(tables.db, server["id"])


@with_second_server
async def test_a_note_is_still_its_writer_s_alone(release, tables):
    server = facts(release)["second server"]
    read = [await notes.read(Caller(tables, person, server["id"]), server["every deck"]["id"]) for person in (ANN, BOB)]
    assert read == [server["note"], ""]


@with_second_server
async def test_ratings_are_kept_and_follow_when_the_earlier_game_is_reopened(release, tables):
    server = facts(release)["second server"]
    players = (await listed(tables, "agricola", guild_id=server["id"])).players
    assert [[list(entry.names), list(entry.figures)] for entry in players] == server["standings"]
    table = await sql.by_id(tables.db, server["rated"][0])
    tables.clock = lambda: table.touched_at + 1
    await go_back(tables, table)
    assert (await miscounted(tables.db, server["id"]), await misrated(tables.db, server["id"])) == (0, 0)


@with_second_server
async def test_a_server_s_own_cards_are_in_its_old_games_and_its_new_ones_and_no_other_server_s(release, tables):
    server = facts(release)["second server"]
    new = await started(tables, "agricola", (ANN, BOB), guild_id=server["id"])
    for table_id in (server["every deck"]["id"], new.id):
        assert server["own card"] in (await sql.setup(tables.db, table_id)).components.splitlines()
    assert server["own card"] not in (await data_files.in_server(tables, 1, find_game("agricola"))).text


@with_third_server
async def test_a_table_keeps_its_address_and_a_browser_its_seat_where_onlookers_are_kept_out(release, tables):
    server = facts(release)["third server"]
    table_id, tables.clock = server["rewound"]["id"], lambda: server["signed in at"] + 1
    assert (await Addresses.load(tables.db, "https://example.org")).link(table_id) == server["address"]
    visit = await visits.visit(tables, table_id, server["cookie"])
    assert (visit.user_id, visit.seat) == (CAT.user_id, server["seat"])
    with pytest.raises(NotSeated):
        await visits.visit(tables, table_id, "")


@with_third_server
async def test_a_rewound_game_keeps_what_was_struck_out_and_who_held_its_seat(release, tables):
    server = facts(release)["third server"]
    async with tables.edit(server["rewound"]["id"]) as edit:
        assert_stands_as_it_did(edit, server["rewound"])
        table = edit.table
    lines = await sql.lines(tables.db, table.id, None, 0, table.lines)
    assert [line.undone for line in lines if line.kind == "move"] == [False] * 8 + [True] * 2
    assert [holders.as_of(table, move).names[server["seat"]] for move in (6, 7)] == ["bob", "cat"]


@with_third_server
async def test_a_server_keeps_its_settings_and_its_uploaded_cards_can_still_be_confirmed(release, tables):
    server = facts(release)["third server"]
    assert await upkeep.settings(tables.db, server["id"]) == ServerSettings([server["channel"]], 31, 32, False)
    admin = Caller(tables, ANN._replace(admin=True), server["id"])
    assert await own_cards.settle(admin, "agricola", server["proposal"], confirmed=True)
    own_card = facts(release)["second server"]["own card"]
    assert own_card in (await data_files.in_server(tables, server["id"], find_game("agricola"))).text
