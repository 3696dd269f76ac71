"""Logging an unexpected error without what it may have been holding."""

import logging
import sqlite3
import time
import traceback
from collections import deque
from typing import Self

log = logging.getLogger("acreage")
recent: deque[tuple[float, str]] = deque(maxlen=8)
"""The latest faults and their times, for ``/status``."""


class WorkerFault(Exception):
    """What may be logged of an error, perhaps in another process: its kind, a detail and its stack."""

    @classmethod
    def of(cls, error: BaseException) -> Self:
        """A message could quote a hand, so only SQLite's and the system's are kept."""
        detail = f": {error}" if isinstance(error, sqlite3.Error | OSError) else ""
        return cls(type(error).__name__, detail, "".join(traceback.format_tb(error.__traceback__)))


def log_fault(where: str, error: BaseException) -> None:
    kind, detail, stack = (error if isinstance(error, WorkerFault) else WorkerFault.of(error)).args
    recent.append((time.time(), f"{where}: {kind}"))
    log.error("%s: %s%s\n%s", where, kind, detail, stack)
