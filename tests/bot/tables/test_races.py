"""Two people at once, which the simulated server cannot do: the service raced directly, on a real file."""

import asyncio

import pytest

from bot.store import tables as sql
from bot.tables import computers, drafts, lobby, seat_snapshot, typed_moves
from bot.tables.refusal import Busy, Refusal, Stale
from bot.tables.service import Actor
from engine.computer import COMPUTERS
from tests.e2e.market import GAME

PEOPLE = [Actor(number, f"p{number}") for number in range(1, 7)]


async def do(tables, action, *arguments):
    async with tables.edit(1) as edit:
        result = action(edit, *arguments)
        return await result if asyncio.iscoroutine(result) else result


async def race(*attempts):
    return [
        type(result) if isinstance(result, Exception) else None
        for result in await asyncio.gather(*attempts, return_exceptions=True)
    ]


async def started(tables, count):
    table = lobby.new_table(tables, GAME, 1, 1, PEOPLE[0])
    table.fixed_order = True
    await tables.create(table)
    for person in PEOPLE[1:count]:
        await do(tables, lobby.join, person)
    await do(tables, lobby.start, PEOPLE[0])


async def tap(edit, person, stamp, move):
    await drafts.confirm(edit, drafts.check(edit, person, stamp), move)


async def stamp(tables, seat):
    return (await do(tables, seat_snapshot.snapshot, seat)).stamp


async def test_of_two_tables_opened_at_once_in_a_channel_one_is_refused(tables):
    opened = await race(*(tables.create(lobby.new_table(tables, GAME, 1, 1, person)) for person in PEOPLE[:2]))
    assert sorted(opened, key=bool) == [None, Busy]


async def test_the_last_seats_go_to_as_many_as_there_are_seats(tables):
    await tables.create(lobby.new_table(tables, GAME, 1, 1, PEOPLE[0]))
    assert await race(*(do(tables, lobby.join, person) for person in PEOPLE[1:])) == [
        None,
        None,
        Refusal,
        Refusal,
        Refusal,
    ]


async def test_simultaneous_taps_on_one_button_make_one_move(tables):
    await started(tables, 1)
    mine = await stamp(tables, 0)
    assert await race(*(do(tables, tap, PEOPLE[0], mine, "peek") for _ in range(3))) == [None, Stale, Stale]
    assert await sql.moves(tables.db, 1) == [(0, "peek")]


async def test_simultaneous_answers_from_different_seats_all_count(tables):
    await started(tables, 3)
    for person in PEOPLE[:3]:
        await do(tables, typed_moves.typed, person, "peek")
    stamps = [await stamp(tables, seat) for seat in range(3)]
    assert await race(*(do(tables, tap, PEOPLE[seat], stamps[seat], "bid 1") for seat in range(3))) == [None] * 3
    assert (await do(tables, lambda edit: edit.state())).points == (1, 1, 1)
    assert not tables._locks, "a lock lives only while it is wanted"


async def test_a_change_that_fails_half_way_stores_nothing(tables):
    await started(tables, 1)
    before = await sql.by_id(tables.db, 1)

    async def broken(edit):
        await typed_moves.typed(edit, PEOPLE[0], "peek")
        edit.statements.append(("INSERT INTO nowhere VALUES (1)", ()))

    with pytest.raises(Exception, match="no such table"):
        await do(tables, broken)
    assert (await sql.by_id(tables.db, 1), await sql.moves(tables.db, 1)) == (before, [])
    assert await do(tables, typed_moves.typed, PEOPLE[0], "peek")


async def test_snapshots_are_dropped_when_the_game_is_over(tables):
    await started(tables, 1)
    counts = []
    for move in ("peek", "bid 0") * 3:
        await do(tables, typed_moves.typed, PEOPLE[0], move)
        counts.append((await tables.db.row("SELECT count(*) FROM snapshots"))[0])
    assert counts == [1, 2, 3, 4, 5, 0]


async def test_an_overdue_worker_is_killed_and_the_computer_plays_the_default(tables, monkeypatch):
    monkeypatch.setitem(COMPUTERS, "market", "tests.e2e.market:HANGS")
    tables.workers.patience = 0.2
    table = lobby.new_table(tables, GAME, 1, 1, PEOPLE[0])
    table.fixed_order = True
    await tables.create(table)
    await do(tables, lobby.add_computer, PEOPLE[0], "strong")
    await do(tables, lobby.start, PEOPLE[0])
    await do(tables, typed_moves.typed, PEOPLE[0], "peek")
    await computers.move_all(tables, 1)
    assert await sql.moves(tables.db, 1) == [(0, "peek"), (1, "peek"), (1, "bid 0")]
    assert not tables.workers._movers.idle
