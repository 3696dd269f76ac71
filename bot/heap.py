"""A setting for glibc's allocator. Elsewhere it does nothing."""

import ctypes
import platform

_M_MMAP_THRESHOLD = -3


def map_large() -> None:
    """Keep pictures and socket buffers out of the heap, for about 3 ms a move in page faults.

    discord.py's rate limits are small and last five minutes. They would split the gaps that large things leave, and the
    heap would grow. ``benchmarks.heap`` shows by how much.
    """
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, 2**15)
