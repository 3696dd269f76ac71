"""The real drawing process. Its jobs come from the standard library, so that it starts quickly."""

import asyncio
import os
import signal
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


async def test_a_job_that_crashes_the_process_is_tried_twice_and_the_next_gets_a_new_one(painter, caplog):
    with pytest.raises(PainterLost):
        await painter.run(partial(os._exit, 1), str)
    assert caplog.text.count("being replaced") == 1
    assert await painter.run(partial(pow, 2, 5), str) == "32"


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
