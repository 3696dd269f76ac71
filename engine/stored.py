"""Stored JSON of any earlier format, lifted to today's."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import msgspec

from engine.errors import BadInput

T = TypeVar("T")

Migration = Callable[[Any], Any]
"""Lifts plain JSON by one format. The first in a list lifts format 1 to format 2."""


def restore(
    data: bytes,
    version: int,
    kind: type[T],
    migrations: Sequence[Migration],
    what: str,
    dec_hook: Callable[[type, Any], Any] | None = None,
) -> T:
    """Raises BadInput, which names ``what`` and quotes nothing from the data. ``dec_hook`` is msgspec's."""
    if not 1 <= version <= len(migrations) + 1:
        raise BadInput(f"{what} is in format {version}, which needs a newer Acreage")
    try:
        for migrate in migrations[version - 1 :]:
            data = msgspec.json.encode(migrate(msgspec.json.decode(data)))
        return msgspec.json.decode(data, type=kind, dec_hook=dec_hook)
    except (msgspec.DecodeError, UnicodeDecodeError):
        raise BadInput(f"what is stored of {what} is damaged") from None
