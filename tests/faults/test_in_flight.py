"""Answers and boards whose fate is unknown."""

import asyncio

from tests.standin.party import Party
from tests.standin.rig import until


async def test_a_board_whose_answer_was_lost_is_shrunk_though_a_move_came_before_the_retry(rig):
    await rig.start()
    party, faults = await Party.at(rig, rig.stock.open[1]), rig.discord.faults
    faults["post"] = ["lose", *[503] * 500]
    await party.move()
    await party.move(wait=False)
    faults["post"].clear()
    await rig.delivered()
    assert await party.shows_its_board()
    assert not party.stray_boards, [(board.nonce, board.body["content"]) for board in party.boards]


async def test_an_answer_whose_connection_drops_is_sent_again(rig):
    await rig.start()
    party = await Party.at(rig, rig.stock.open[1])
    rig.discord.faults["answer"] = ["drop"]
    await party.move()
    assert "an answer did not arrive" not in rig.log


async def test_sigterm_in_busy_play_leaves_no_acknowledged_click_unanswered(rig):
    await rig.start()

    async def play(party):
        while party.playing:
            await party.move(wait=False)

    tasks = [asyncio.create_task(play(await Party.at(rig, table_id))) for table_id in rig.stock.open]
    await until(lambda: rig.discord.counted["post"] > 2)
    rig.bot.terminate()
    try:
        assert await rig.bot.ended(40) == 0
        left = [it for it in rig.discord._interactions.values() if it.acknowledged and not it.answer.done()]
        assert not left
        assert not rig.errors, rig.log[-2500:]
    finally:
        for task in tasks:
            task.cancel()
