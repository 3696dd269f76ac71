"""A table whose stored body or state cannot be read."""

import pytest

from bot.tables import daily
from bot.tables.service import Actor
from engine.agropolis.game import GAME
from tests.e2e.test_privacy import on_disk
from tests.e2e.turns import DAY

CUT_SHORT = "UPDATE tables SET body = substr(body, 1, length(body) - 9), wake_at = 0, deliver_at = 0"
NOT_TEXT = "UPDATE tables SET body = x'ff00fe', wake_at = 0"
BAD_STATE = "UPDATE states SET state = substr(state, 1, 10)"


async def damage(server, statement):
    await server.bot.host.tables.db.write((statement, ()))


async def body(server):
    return (await server.bot.host.tables.db.row("SELECT body FROM tables WHERE id = 1"))[0]


async def end(person, label):
    await person.slash("table end")
    return (await person.press(label)).text


@pytest.mark.parametrize("statement", [CUT_SHORT, NOT_TEXT, BAD_STATE])
async def test_a_damaged_game_says_so_however_long_it_lies_and_its_players_can_end_it(server, ann, cat, statement):
    await server.start("market", [ann, cat])
    await damage(server, statement)
    for days in (1, 31, 100):
        await server.advance(days * DAY)
        for command in ("hand", "board", "score"):
            assert "is damaged. Tell whoever runs the bot, or `/table end`" in (await ann.slash(command)).text
    assert "vote is counted" in await end(ann, "Vote to end")
    assert "The channel is free" in await end(cat, "Vote to end")
    assert "is damaged. Tell whoever runs the bot. `/play`" in (await ann.slash("hand")).text
    await server.start("market", [ann])
    assert (await server.table()).id == 2


async def test_a_damaged_body_outlasts_the_clock_and_the_end_of_its_game(server, ann):
    await server.start("market", [ann])
    await damage(server, CUT_SHORT)
    stored = await body(server)
    await server.advance(DAY)
    await ann.slash("board")
    await server.advance(200 * DAY)
    assert await body(server) == stored
    await end(ann, "End the game")
    await server.advance(8 * DAY)
    table = await server.table()
    assert (table.status, table.damaged_body) == ("closed", stored)


async def test_a_damaged_lobby_takes_nobody_and_anyone_in_it_can_close_it(server, ann, cat):
    await cat.slash("play market")
    await ann.press("Join", server.board())
    await damage(server, CUT_SHORT)
    await server.advance(3 * DAY)
    assert "is damaged" in (await server.person("dan").press("Join", server.board())).text
    assert "The channel is free" in await end(cat, "Close the lobby")


@pytest.mark.parametrize("statement", [CUT_SHORT, BAD_STATE])
async def test_a_damaged_daily_deal_can_be_ended(server, ann, statement):
    await daily.table_for(tables := server.bot.host.tables, Actor(ann.id, "ann"), GAME, daily.today(tables))
    await damage(server, statement)
    assert "is damaged" in (await ann.slash("hand")).text
    assert "Done" in await end(ann, "End the game")


@pytest.mark.parametrize("stage", ["lobby", "seated", "left"])
async def test_someone_is_forgotten_by_a_damaged_table_too(server, ann, stage):
    gone = server.person("zebedee")
    await (gone.slash("play market") if stage == "lobby" else server.start("market", [ann, gone]))
    if stage == "left":
        await gone.slash("table leave")
        await gone.press("Leave the game")
    await damage(server, CUT_SHORT)
    assert b"zebedee" in on_disk(server)
    await gone.slash("forget-me")
    await gone.press("Forget me")
    assert b"zebedee" not in on_disk(server)
    assert gone.id.to_bytes(8) not in on_disk(server)
