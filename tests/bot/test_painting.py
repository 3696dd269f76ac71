"""The real drawing process. Its jobs come from the standard library, so that it starts quickly."""

import asyncio
import os
import signal
import subprocess
import sys
import time
from functools import partial

import pytest

from bot.faults import WorkerFault, log_fault
from bot.painting.painters import PainterLost, ProcessPainter


@pytest.fixture
async def painter():
    made = ProcessPainter()
    yield made
    await made.close()


async def test_many_jobs_at_once_each_get_their_own_answer_though_some_are_larger_than_the_pipe(painter):
    sizes = [3_000_000 if number % 7 == 0 else number for number in range(30)]
    answers = await asyncio.gather(*(painter.run(partial(bytes, b"x" * size), bytes.upper) for size in sizes))
    assert answers == [b"X" * size for size in sizes]


async def test_a_job_that_prints_or_is_cancelled_does_not_muddle_the_next(painter):
    assert await painter.run(partial(print, "chatter", flush=True), repr) == "None"
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(painter.run(partial(time.sleep, 0.1), repr), 0.01)
    assert await painter.run(partial(pow, 2, 5), str) == "32"


async def test_an_error_in_either_half_arrives_without_its_message_and_the_process_goes_on(painter, caplog, capfd):
    pid = await painter.run(os.getpid, int)
    for job in ((partial(int, "Clay Mixer"), str), (partial(str, "Clay Mixer"), int)):
        with pytest.raises(WorkerFault) as caught:
            await painter.run(*job)
        log_fault("drawing", caught.value)
    assert caplog.text.count("drawing: ValueError") == 2
    assert "Clay Mixer" not in caplog.text + capfd.readouterr().err
    assert await painter.run(os.getpid, int) == pid != os.getpid()


async def test_the_systems_own_message_is_kept(painter, caplog):
    with pytest.raises(WorkerFault) as caught:
        await painter.run(partial(open, "no-such-font.otf"), str)
    log_fault("drawing", caught.value)
    assert "no-such-font.otf" in caplog.text


async def test_a_job_that_crashes_the_process_is_tried_twice_and_takes_no_other_with_it(painter, caplog):
    jobs = [partial(os._exit, 7), *(partial(abs, -number) for number in range(9))]
    bad, *good = await asyncio.gather(*(painter.run(job, int) for job in jobs), return_exceptions=True)
    assert (type(bad), good) == (PainterLost, list(range(9)))
    assert caplog.text.count("status 7, and is being replaced") == 2


async def test_closing_fails_the_jobs_in_hand_and_starts_no_other_process(painter, caplog):
    await painter.run(os.getpid, int)
    job = asyncio.create_task(painter.run(partial(time.sleep, 90), str))
    await asyncio.sleep(0)  # it is sent
    await painter.close()
    with pytest.raises(PainterLost):
        await job
    assert not caplog.text


@pytest.mark.skipif(os.name != "posix", reason="Windows does not tell of a parent's end")
def test_a_process_that_is_stuck_in_a_job_still_ends_with_the_bot():
    bot = """
import asyncio, functools, os, time
from bot.painting.painters import ProcessPainter

async def main(painter):
    await painter.run(os.getpid, int)
    await asyncio.wait([asyncio.create_task(painter.run(functools.partial(time.sleep, 90), str))], timeout=0.1)
    os._exit(9)

asyncio.run(main(ProcessPainter()))
"""
    # Both hold the standard error open, so this waits for both.
    assert subprocess.run([sys.executable, "-c", bot], capture_output=True, timeout=60).returncode == 9


@pytest.mark.skipif(os.name != "posix", reason="needs SIGSTOP")
async def test_a_process_that_hangs_is_killed_and_another_does_its_jobs(painter, monkeypatch):
    hung = await painter.run(os.getpid, int)
    os.kill(hung, signal.SIGSTOP)
    monkeypatch.setattr(painter, "_patience", 0.1)
    jobs = [asyncio.create_task(painter.run(os.getpid, int)) for _ in range(3)]
    await asyncio.sleep(0)  # they are sent
    monkeypatch.undo()
    (replacement,) = set(await asyncio.gather(*jobs))
    assert replacement != hung
    with pytest.raises(ProcessLookupError):
        os.kill(hung, 0)
