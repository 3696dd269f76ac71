"""The real process is killed, or asked to stop, in the middle of play."""

import asyncio
import os
import signal

import pytest

from tests.standin.crashing import Crashes
from tests.standin.party import Party
from tests.standin.rig import until


async def test_kills_in_play_lose_no_move_double_none_and_leave_every_board_current(rig):
    crashes = Crashes(rig, seed=1)
    await crashes.run(kills=2, at_once=3)
    assert not +crashes.faults
    assert rig.repeats, "no tap was interrupted"
    assert not rig.errors


async def test_a_board_posted_just_before_a_kill_is_not_posted_twice_and_sigterm_finishes_what_is_in_flight(rig):
    await rig.start()
    party, faults = await Party.at(rig, rig.stock.open[1]), rig.discord.faults
    released = rig.discord.traffic.hang(party.table.channel_id)
    await party.move(wait=False)
    await until(lambda: any(request.route == "post" for request in rig.discord.traffic.taken))
    await rig.kill()
    released.set()
    await party.board_arrives()
    assert (await rig.table(party.table.id)).post.behind
    await rig.start()
    await rig.delivered()
    assert len(party.boards) == 1

    rig.may_tap.set()
    ready = await party.compose(party.table.due_seats[0])
    faults["callback"], faults["post"] = ["slow"], ["slow"]
    confirming = asyncio.create_task(party.confirm(*ready))
    await until(lambda: not faults["callback"])
    rig.bot.terminate()
    assert await rig.bot.ended() == 0
    await asyncio.wait_for(confirming, 30)
    assert await party.has_its_moves()
    assert await party.shows_its_board()
    assert not party.stray_boards
    assert not rig.errors


async def test_a_killed_drawing_process_costs_no_picture_and_none_outlives_a_killed_bot(rig):
    await rig.start()
    party = await Party.at(rig, rig.stock.open[1])
    ready = await party.compose(party.table.due_seats[0])
    first = rig.bot.painter
    os.kill(first, signal.SIGSTOP)
    await party.confirm(*ready)
    await asyncio.sleep(0.3)
    assert not party.new_boards
    os.kill(first, signal.SIGKILL)
    await party.board_arrives()
    assert await party.shows_its_board()
    assert not rig.errors

    assert rig.bot.painter not in (None, first)
    os.kill(rig.bot.pid, signal.SIGKILL)
    await rig.bot.ended()  # which waits for all that share its output


@pytest.mark.parametrize(("sound", "which"), [(0, "process that reads the config"), (1, "drawing process")])
async def test_a_process_that_cannot_start_stops_the_bot_before_a_login_is_spent(
    rig, tmp_path, monkeypatch, sound, which
):
    (tmp_path / "sitecustomize.py").write_text(f"""
import os, sys
if "--multiprocessing-fork" in sys.orig_argv:
    with open(__file__ + ".started", "a") as started:
        if started.tell() >= {sound}:
            os._exit(1)
        started.write("x")
""")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    bot = await rig.launch()
    assert await bot.ended() == 2
    assert f"{which} stops as it starts" in bot.lines[-1]
    assert not rig.discord.counted
