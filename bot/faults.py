"""Logging an unexpected error without what it may have been holding."""

import logging
import sqlite3
import traceback

log = logging.getLogger("acreage")


def log_fault(where: str, error: BaseException) -> None:
    """Log the error's kind and stack. Its message could quote a hand, so only SQLite's and the system's are kept."""
    detail = f": {error}" if isinstance(error, sqlite3.Error | OSError) else ""
    stack = "".join(traceback.format_tb(error.__traceback__))
    log.error("%s: %s%s\n%s", where, type(error).__name__, detail, stack)
