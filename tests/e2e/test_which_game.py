"""Commands that could mean the channel's game or a daily deal."""

import pytest

from tests.e2e.turns import HOUR, place, shop

pytestmark = pytest.mark.usefixtures("few_pictures")


@pytest.fixture(autouse=True)
async def due_here_with_a_daily_deal_open(server, ann, bob, monkeypatch):
    await server.start("market", [ann, bob])
    monkeypatch.setattr(server.bot.host.daily_rival, "start", lambda day: None)  # it would need a worker process
    await ann.slash("daily", game="agropolis")


async def moves(server):
    return await server.bot.host.tables.db.rows("SELECT DISTINCT game FROM moves JOIN tables ON id = table_id")


async def test_commands_of_play_go_to_the_game_last_open_and_name_it(server, ann):
    assert "the daily deal" in (await place(ann)).text.splitlines()[0]
    assert await moves(server) == [("agropolis",)]
    for command in ("hand", "hint", "score", "log", "table undo"):
        assert "the daily deal" in (await ann.slash(command)).text.splitlines()[0], command
    assert "**Market**" in (await ann.slash("table settings")).text
    await ann.play()
    assert "**Market**" in (await shop(ann)).text.splitlines()[0]
    assert (await server.table()).moves == 2


async def test_with_none_lately_open_i_am_asked_and_nothing_is_played(server, ann):
    await server.advance(HOUR)
    for at in ("dm", None):
        assert "Which game" in (await ann.slash("move", move="peek", at=at)).text
    assert await moves(server) == []
    await ann.press("Market")
    await ann.slash("move", move="peek")
    assert await moves(server) == [("market",)]


async def test_a_game_where_i_have_no_seat_does_not_take_my_daily_deals_moves(server, cat):
    await cat.slash("daily", game="agropolis")
    await server.advance(HOUR)
    assert "Round 1" in (await cat.slash("board")).text
    assert "the daily deal" in (await place(cat)).text
    assert await moves(server) == [("agropolis",)]
