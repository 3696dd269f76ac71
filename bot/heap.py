"""Settings for glibc's allocator. Elsewhere they do nothing."""

import ctypes
import platform

_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8


def _choose(option: int, value: int) -> None:
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(option, value)


def share() -> None:
    """One heap for all threads, or each keeps the room of the largest thing that it has held."""
    _choose(_ARENA_MAX, 1)


def map_large() -> None:
    """Keep pictures and socket buffers out of the heap, for about 3 ms a move in page faults.

    discord.py's rate limits are small and last five minutes. They would split the gaps that large things leave, and the
    heap would grow by some 3 KB a move.
    """
    _choose(_MMAP_THRESHOLD, 2**15)


def keep_spare() -> None:
    """Keep one picture's room for the next, instead of giving it back and faulting it in again."""
    _choose(_MMAP_THRESHOLD, 2**23)
    _choose(_TRIM_THRESHOLD, 2**25)
