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
    """An error in another process, as its kind and stack. Its message stays behind."""

    @classmethod
    def of(cls, error: BaseException) -> Self:
        return cls(type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))


def log_fault(where: str, error: BaseException) -> None:
    """Log the error's kind and stack. Its message could quote a hand, so only SQLite's and the system's are kept."""
    detail = f": {error}" if isinstance(error, sqlite3.Error | OSError) else ""
    kind, stack = (error if isinstance(error, WorkerFault) else WorkerFault.of(error)).args
    recent.append((time.time(), f"{where}: {kind}"))
    log.error("%s: %s%s\n%s", where, kind, detail, stack)
