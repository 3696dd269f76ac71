"""Fifty people and computers may pass through a table, by whichever way they come."""

import pytest

from bot.chat.refusals import words
from bot.store import tables as sql
from bot.store.model import Member
from bot.tables import lobby, seats
from bot.tables.refusal import Refusal
from bot.tables.service import Actor
from engine.computer import COMPUTERS
from tests.bot.tables.test_races import PEOPLE, do, started
from tests.e2e.market import GAME

ANN, BOB = PEOPLE[:2]
FIRST, SECOND = Actor(901, "first"), Actor(902, "second")


@pytest.fixture(autouse=True)
def computers(monkeypatch):
    monkeypatch.setitem(COMPUTERS, "market", "never asked to move")


def crowd(edit, total):
    edit.table.members += [Member(100 + number, "passer-by") for number in range(total - len(edit.table.members))]


async def refused(tables, *action):
    before = await sql.by_id(tables.db, 1)
    with pytest.raises(Refusal) as refusal:
        await do(tables, *action)
    assert "50 people and computers" in words(refusal.value)
    assert await sql.by_id(tables.db, 1) == before


@pytest.mark.parametrize(
    "way_in",
    [
        lambda who: (lobby.join, who),
        lambda who: (lobby.reserve, ANN, [who]),
        lambda _: (lobby.add_computer, ANN, "easy"),
    ],
)
async def test_a_lobby_admits_the_fiftieth_and_then_only_those_it_knows(tables, way_in):
    await tables.create(lobby.new_table(tables, GAME, 1, 1, ANN))
    await do(tables, crowd, 49)
    await do(tables, *way_in(FIRST))
    await refused(tables, *way_in(SECOND))
    await do(tables, lobby.join, Actor(100, "back again"))
    assert (await sql.by_id(tables.db, 1)).seat_of(100) == 2


@pytest.mark.parametrize(
    "way_in",
    [
        lambda who: (seats.take, who),
        lambda who: (seats.replace, ANN, None, who),
        lambda _: (seats.replace, ANN, None, "easy"),
    ],
)
async def test_a_game_admits_the_fiftieth_and_then_only_those_it_knows(tables, way_in):
    await started(tables, 3)
    await do(tables, seats.leave, BOB)
    await do(tables, crowd, 49)
    await do(tables, *way_in(FIRST))
    await do(tables, seats.leave, PEOPLE[2])
    await refused(tables, *way_in(SECOND))
    assert await do(tables, seats.take, PEOPLE[2]) == 2


async def test_a_refused_newcomer_costs_nobody_their_seat(tables):
    await started(tables, 2)
    await do(tables, crowd, 50)
    await refused(tables, seats.replace, BOB, BOB.user_id, FIRST)


async def test_a_table_stored_with_too_many_still_seats_those_it_knows(tables):
    await started(tables, 2)
    await do(tables, seats.leave, BOB)
    await do(tables, crowd, 53)
    assert await do(tables, seats.take, Actor(150, "the last invited")) == 1
