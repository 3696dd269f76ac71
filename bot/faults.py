"""Logging an unexpected error without what it may have been holding."""

import logging
import sqlite3
import time
import traceback
from collections import deque

log = logging.getLogger("acreage")
recent: deque[tuple[float, str]] = deque(maxlen=8)
"""The latest faults and their times, for ``/status``."""


def log_fault(where: str, error: BaseException) -> None:
    """Log the error's kind and stack. Its message could quote a hand, so only SQLite's and the system's are kept."""
    detail = f": {error}" if isinstance(error, sqlite3.Error | OSError) else ""
    stack = "".join(traceback.format_tb(error.__traceback__))
    recent.append((time.time(), f"{where}: {type(error).__name__}"))
    log.error("%s: %s%s\n%s", where, type(error).__name__, detail, stack)
