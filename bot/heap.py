"""Two ways to have glibc's allocator hold less, which elsewhere do nothing, and one to shorten garbage collection."""

import ctypes
import gc
import platform
import threading
import time

_M_MMAP_THRESHOLD = -3


def map_large() -> None:
    """Keep pictures and socket buffers out of the heap, at the price of some page faults.

    discord.py's rate limits are small and last five minutes. They would split the gaps that large things leave, and the
    heap would grow. ``benchmarks.heap`` shows by how much.
    """
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, 2**15)


def freeze() -> None:
    """Leave all that is loaded by now out of later collections. A full one would stop the event loop for 60 ms."""
    gc.collect()
    gc.freeze()


def keep_trimming(seconds: float) -> None:
    """Every so often, give the gaps in the heap back to the system. By itself glibc gives back only the heap's top."""

    def trim() -> None:
        libc = ctypes.CDLL(None)
        while True:
            time.sleep(seconds)
            libc.malloc_trim(0)

    if platform.libc_ver()[0] == "glibc":
        threading.Thread(target=trim, name="trimming", daemon=True).start()
