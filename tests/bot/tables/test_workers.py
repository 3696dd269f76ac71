"""Real worker processes. Their jobs come from the standard library, so that they start quickly."""

import asyncio
import multiprocessing
import os
import subprocess
import sys
import time

import pytest

from bot.fair_queue import Rank
from bot.tables.workers import NoAnswer, Workers
from tests.standin.rig import until


@pytest.fixture
async def workers():
    made = Workers(2)
    yield made
    made.close()


def alive(pid):
    return pid in [child.pid for child in multiprocessing.active_children()]


async def test_one_worker_serves_jobs_that_come_one_at_a_time_and_ends_on_closing(workers):
    (pid,) = {await workers.run(os.getpid) for _ in range(5)}
    assert alive(pid)
    workers.close()
    await until(lambda: not alive(pid))


async def test_a_job_that_crashes_its_worker_takes_no_other_with_it(workers, caplog):
    jobs = [workers.run(time.sleep, 0.3), workers.run(os._exit, 7), workers.run(abs, -2)]
    slow, bad, later = await asyncio.gather(*jobs, return_exceptions=True)
    assert (slow, type(bad), later) == (None, NoAnswer, 2)
    assert "status 7, and is being replaced" in caplog.text


async def test_a_crash_is_logged_with_its_status_even_if_the_job_was_not_yet_known_to_have_begun(
    workers, caplog, monkeypatch
):
    monkeypatch.setattr("pebble.pool.process.TaskManager.task_start", lambda *_: None)
    with pytest.raises(NoAnswer):
        await workers.run(os._exit, 7)
    assert "status 7, and is being replaced" in caplog.text


async def test_a_jobs_error_is_logged_without_its_message(workers, caplog, capfd):
    with pytest.raises(NoAnswer):
        await workers.run(int, "Clay Mixer")
    assert "a worker, in int: ValueError" in caplog.text
    assert "Clay Mixer" not in caplog.text + capfd.readouterr().err


async def test_a_cancelled_job_does_not_go_on_thinking(workers):
    pid = await workers.run(os.getpid)
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(workers.run(time.sleep, 100), 0.05)
    await until(lambda: not alive(pid))


def test_a_worker_in_the_middle_of_a_job_ends_with_a_killed_bot():
    bot = """
import asyncio, os, time
from bot.tables.workers import Workers

async def main(workers):
    await workers.run(os.getpid)
    await asyncio.wait([asyncio.create_task(workers.run(time.sleep, 90))], timeout=0.1)
    os._exit(9)

asyncio.run(main(Workers()))
"""
    # Both hold the standard error open, so this waits for both.
    assert subprocess.run([sys.executable, "-c", bot], capture_output=True, timeout=60).returncode == 9


@pytest.mark.skipif(os.name != "posix", reason="needs a named pipe")
async def test_a_move_passes_a_job_that_is_already_running_and_a_hint_passes_those_that_wait(tmp_path):
    workers, gate, order = Workers(1), tmp_path / "gate", []
    os.mkfifo(gate)

    async def run(rank, job, *arguments):
        await workers.run(job, *arguments, rank=rank)
        order.append(rank)

    jobs = [run(Rank.LOOK, gate.read_text), run(Rank.BULK, int), run(Rank.HINT, int)]
    others = [asyncio.create_task(job) for job in jobs]
    with await asyncio.to_thread(gate.open, "w"):  # it opens once the first job is reading, and ends that by closing
        await run(Rank.MOVE, int)
    await asyncio.gather(*others)
    workers.close()
    assert order == [Rank.MOVE, Rank.LOOK, Rank.HINT, Rank.BULK]


async def test_a_worker_ends_once_it_has_been_idle_for_long_and_the_next_job_gets_another(workers):
    pid = await workers.run(os.getpid)
    workers.end_idle()
    assert await workers.run(os.getpid) == pid
    workers.end_idle(0)
    await until(lambda: not alive(pid))
    assert await workers.run(os.getpid) != pid
