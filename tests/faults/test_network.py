"""The real process and discord.py's real retries, against a Discord that misbehaves."""

import asyncio

from tests.standin.party import Party
from tests.standin.rig import until


async def test_play_goes_on_through_429s_5xxs_dropped_connections_and_gateway_reconnects(rig):
    await rig.start()
    discord, party = rig.discord, await Party.at(rig, rig.stock.open[1])

    discord.faults["post"] = [429, 500, 503, "drop", "lose"]
    discord.faults["edit"] = [503, "lose"]
    discord.faults["delete"] = [503, "lose"]
    discord.faults["answer"] = [429, "drop"]
    await party.move()
    await rig.delivered()
    assert not discord.faults["post"]
    assert len(party.boards) == 1, "the board whose answer was lost was posted again"

    ready = await party.compose(party.table.due_seats[0])
    discord.faults["callback"], discord.faults["answer"] = ["drop", "lose"], ["lose"]
    await party.confirm(*ready)
    assert not discord.faults["answer"]
    assert await party.has_its_moves()
    await party.board_arrives()

    discord.gateway.drop()
    moving = asyncio.create_task(party.move())  # its first click waits for the session to resume
    await until(lambda: discord.gateway.resumes == 1)
    await discord.gateway.ask_to_reconnect()
    await moving
    await until(discord.gateway.up.is_set)
    await rig.delivered()
    assert (discord.gateway.sessions, discord.gateway.resumes) == (1, 2)
    assert await party.has_its_moves()
    assert await party.shows_its_board()
    assert not party.stray_boards
    assert not rig.errors


async def test_a_refused_token_is_one_sentence_with_the_remedy(rig):
    rig.discord.token = "another"
    bot = await rig.launch()
    assert await bot.ended() == 2
    (line,) = bot.lines
    assert "Discord refused the token; press Reset Token" in line
