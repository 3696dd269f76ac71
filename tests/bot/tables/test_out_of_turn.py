"""A move that needs no turn, such as cooking in Agricola, disturbs nobody."""

import pytest

from bot.store import tables as sql
from bot.tables import undo
from bot.tables.refusal import Refusal, Why
from engine.agricola.game import GAME
from tests.bot.tables.seated_players import made, sit
from tests.engine.agricola.positions import Table

COOK = "trade 1sheep 2food fireplace-2"


async def waiting_shepherd(tables):
    return await sit(tables, GAME, Table().own("fireplace-2", seat=1).give(1, sheep=1).state, 2)


async def test_it_is_logged_and_leaves_the_waited_seats_clock_pings_and_draft_alone_as_does_its_undo(tables):
    ann, bob = await waiting_shepherd(tables)
    await ann.do("step:go plough")
    before = await sql.by_id(tables.db, 1)
    assert await bob.type(COOK)
    assert await made(tables) == [COOK]
    assert "turned 1 sheep into 2 food" in await ann.reads()
    after = await sql.by_id(tables.db, 1)
    assert (after.seats[0], after.post.notices, after.due_seats) == (before.seats[0], before.post.notices, [0])
    async with bob.edit(1) as edit:
        assert await undo.undo(edit, bob.actor)
    assert (await sql.by_id(tables.db, 1)).seats[0] == before.seats[0]


@pytest.mark.parametrize("on_page", [False, True])
async def test_the_waiting_seats_panel_offers_it(tables, on_page):
    _, bob = await waiting_shepherd(tables)
    assert f"step:{COOK}" in map(str, (await bob.screen(on_page=on_page)).acts)
    await bob.do(f"step:{COOK}")
    assert "confirm:" in map(str, (await bob.screen(on_page=on_page)).acts)
    await bob.do("confirm:")
    assert await made(tables) == [COOK]


async def test_one_that_is_not_possible_is_refused_for_its_own_reason(tables):
    _, bob = await waiting_shepherd(tables)
    for move, why in [("trade 1grain 1food", Why.ILLEGAL_MOVE), ("go wood", Why.NOT_YOUR_TURN)]:
        with pytest.raises(Refusal) as refused:
            await bob.type(move)
        assert refused.value.why is why
