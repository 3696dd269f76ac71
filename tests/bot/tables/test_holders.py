"""Who held a seat at each move."""

from bot.store import tables as sql
from bot.store.model import Member, Seat, Status, Table
from bot.tables import holders, seats, typed_moves, undo
from tests.bot.tables.test_races import PEOPLE, do, started


async def test_moves_that_are_made_again_after_an_undo_are_the_new_holders(tables):
    first, leaver, newcomer = PEOPLE[:3]
    await started(tables, 2)
    for person in (first, leaver):
        await do(tables, typed_moves.typed, person, "peek")
    await do(tables, seats.leave, leaver)
    await do(tables, seats.take, newcomer)
    assert holders.as_of(await sql.by_id(tables.db, 1), 2).names == ["p1", "p2"]
    await do(tables, undo.undo, first)
    request = (await sql.by_id(tables.db, 1)).undo_request
    async with tables.edit(1) as edit:
        await undo.answer(edit, newcomer, request.number, agree=True)
    assert holders.as_of(await sql.by_id(tables.db, 1), 2).names == ["p1", "p3"]


def test_a_change_from_before_tenures_were_stored_credits_nobody_wrongly():
    members = [Member(1, "ann", held=0), Member(2, "bob", held=1), Member(3, "cat", held=1), Member(4, "dan", held=1)]
    table = Table(1, 1, 1, "market", Status.PLAYING, members=members, seats=[Seat(0), Seat(2)], moves=6)
    holders.end_tenure(table, 1)
    table.seats[1].member, table.moves = 3, 9
    assert holders.candidates(table, 1, 6) == [1, 2]
    assert [holders.as_of(table, move).names for move in (6, 7)] == [["ann", "Seat 2"], ["ann", "dan"]]
