"""The drawing process. It reads jobs from its standard input, and ends with it."""

import gc
import os
import pickle
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, BinaryIO

from PIL import _imaging

from bot import heap
from bot.faults import WorkerFault
from bot.painting.wire import LENGTH, PIPE_SIZE, framed

_DRAWN_AHEAD = 2
"""Pictures that may wait to be encoded, at some 6 MB each."""


def _jobs(source: BinaryIO) -> Iterator[bytes]:
    while len(head := source.read(LENGTH.size)) == LENGTH.size:
        yield source.read(LENGTH.unpack(head)[0])


def _drawn(job: bytes) -> Callable[[], Any]:
    """Do a job's drawing, and give the rest of it."""
    try:
        draw, finish = pickle.loads(job)
        return partial(finish, draw())
    except Exception as error:
        return partial(WorkerFault.of, error)


def _answer(rest: Callable[[], Any], sink: BinaryIO) -> None:
    try:
        answer = framed(rest())
    except Exception as error:
        answer = framed(WorkerFault.of(error))
    try:
        sink.write(answer)
        sink.flush()
    except OSError:  # the bot has gone
        os._exit(0)


def _widen(pipe: BinaryIO) -> None:
    if sys.platform == "linux":
        import fcntl

        with suppress(OSError):  # a system may allow less
            fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, PIPE_SIZE)


def _follow(parent: int) -> None:
    """End with the bot even from inside a job that hangs. Windows does not tell of a parent's end."""
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(0)


def main() -> None:
    threading.Thread(target=_follow, args=(os.getppid(),), daemon=True).start()
    for name in (signal.SIGINT, signal.SIGTERM):  # the bot needs its last boards drawn as it stops
        signal.signal(name, signal.SIG_IGN)
    sink, sys.stdout = sys.stdout.buffer, sys.stderr
    _widen(sink)
    gc.set_threshold(5000, 10, 10)
    _imaging.set_block_size(2**19)  # pictures in small blocks fit the gaps that others left
    heap.share()
    heap.keep_spare()
    # Encoding lets go of the interpreter, so one picture is encoded while the next is drawn. Two that were drawn at
    # once would pass it to and fro at every sprite.
    with ThreadPoolExecutor(1) as encoder:
        waiting: deque[Future[None]] = deque()
        for job in _jobs(sys.stdin.buffer):
            waiting.append(encoder.submit(_answer, _drawn(job), sink))
            if len(waiting) > _DRAWN_AHEAD:
                waiting.popleft().result()


if __name__ == "__main__":
    main()
