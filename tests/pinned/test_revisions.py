"""A game is played under the revision of the rules that it began with, shown on a made-up revision 2."""

from random import Random

import msgspec
import pytest

from bot.cli.offline import simulate
from bot.config import Config
from bot.store import tables as sql
from bot.store.database import Database
from bot.tables import lobby
from bot.tables.service import Actor, Tables
from engine.agropolis.game import GAME, Agropolis
from engine.errors import BadInput, IllegalMove
from engine.record import Record, read_record, write_record
from engine.registry import GAMES, find_game
from engine.values import Setup
from tests.pinned import pins

SHOWS = "game: agropolis\nseats: 2\ndeal hand 1: 2 3 4\n\nshow 2\n"


class Corrected(Agropolis):
    """From revision 2 on, no card may be shown."""

    revision = 2
    forbidden_from = 2

    def moves(self, state, seat):
        moves = super().moves(state, seat)
        return moves if state.revision < self.forbidden_from else [it for it in moves if not it.startswith("show")]

    def apply(self, state, seat, move):
        if state.revision >= self.forbidden_from and move.startswith("show"):
            raise IllegalMove("No card may be shown.")
        return super().apply(state, seat, move)


class CorrectedForOldGamesToo(Corrected):
    forbidden_from = 1


@pytest.fixture(params=GAMES)
def raised(request, monkeypatch):
    """Each real game, with its revision one higher than it is."""
    game = find_game(request.param)
    monkeypatch.setattr(type(game), "revision", game.revision + 1)
    return game


def test_a_record_is_judged_by_its_own_revision_which_is_1_if_it_names_none():
    for text in (SHOWS, "rules: 1\n" + SHOWS):
        record = read_record(text, Corrected())
        assert (record.setup.revision, record.moves) == (1, ((0, "show 2"),))
    with pytest.raises(BadInput, match="No card may be shown"):
        read_record("rules: 2\n" + SHOWS, Corrected())


def test_a_correction_passes_the_old_pin_only_if_it_leaves_old_games_alone():
    games = pins.read(GAME, 1)["games"]
    assert [pins.replayed(Corrected(), then["record"]) for then in games[:3]] == games[:3]
    with pytest.raises((AssertionError, BadInput)):
        assert pins.replayed(CorrectedForOldGamesToo(), games[0]["record"]) == games[0]


def test_a_new_revision_is_pinned_beside_the_old_and_only_once(tmp_path, monkeypatch):
    monkeypatch.setattr(pins, "covering", lambda ways: ways[:1])
    game = Corrected()
    pins.pin(game, tmp_path)
    (then,) = pins.read(game, 2, tmp_path)["games"]
    assert "\nrules: 2\n" in then["record"]
    assert pins.replayed(game, then["record"]) == then
    with pytest.raises(FileExistsError):
        pins.pin(game, tmp_path)


@pytest.mark.parametrize(
    ("header", "cause"),
    [
        ("rules: 99", "revision 99 of the Agropolis rules, which needs a newer Acreage"),
        ("Revision : 99\noptions: unheard-of=true", "needs a newer Acreage"),
        ("rules: 0", "count from 1"),
        ("rules: new", "rules takes a whole number"),
    ],
)
def test_a_record_of_an_unknown_revision_is_refused_at_that_line(header, cause):
    with pytest.raises(BadInput, match=f"line 1: .*{cause}"):
        read_record(f"{header}\n{SHOWS}")


def test_a_revision_lasts_through_moves_views_storage_and_records(raised):
    for revision in (1, raised.revision):
        setup = Setup(2, revision=revision)
        state = raised.start(setup)
        seat = raised.waiting(state)[0]
        state = raised.apply(state, seat, raised.moves(state, seat)[0]).state
        assert raised.revision_of(raised.load(raised.dump(state), raised.format)) == revision
        assert raised.revision_of(raised.imagine(raised.view(state, seat), Random(1))) == revision
        assert read_record(write_record(Record(raised.name, setup))).setup.revision == revision


def test_a_game_stored_under_a_newer_revision_is_refused(raised, monkeypatch):
    stored = raised.dump(raised.start(Setup(2, revision=raised.revision)))
    monkeypatch.undo()
    with pytest.raises(BadInput, match="needs a newer Acreage"):
        raised.load(stored, raised.format)


def test_a_setup_or_a_state_that_names_no_revision_is_of_the_first(raised):
    assert Setup(2).revision == msgspec.json.decode('{"seats": 2, "seed": 7}', type=Setup).revision == 1
    stored = raised.dump(raised.start(Setup(2, revision=raised.revision)))
    without = stored.replace(b',"revision":%d' % raised.revision, b"")
    assert raised.revision_of(raised.load(without, raised.format)) == 1


def test_simulate_plays_the_present_revision(monkeypatch, tmp_path):
    monkeypatch.setattr(Agropolis, "revision", 7)
    simulate("agropolis", folder=tmp_path)
    assert "\nrules: 7\n" in (tmp_path / "agropolis-0.txt").read_text("utf-8")


async def test_a_new_table_begins_under_the_present_revision(raised, tmp_path):
    db, ann = await Database.open(tmp_path / "acreage.db"), Actor(101, "ann")
    try:
        tables = Tables(db, lambda: 1_800_000_000.0, Random(1), Config().read_components())
        table_id = await tables.create(lobby.new_table(tables, raised, 1, 1000, ann))
        async with tables.edit(table_id) as edit:
            await lobby.start(edit, ann)
        async with tables.edit(table_id) as edit:
            assert raised.revision_of(edit.state()) == (await sql.setup(db, table_id)).revision == raised.revision
    finally:
        await db.close()
