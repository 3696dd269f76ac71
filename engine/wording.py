"""Small pieces of English that the games' texts share."""

from collections.abc import Sequence


def counted(count: int, thing: str) -> str:
    """Such as ``1 circle`` or ``3 circles``."""
    return f"{count} {thing}" if count == 1 else f"{count} {thing}s"


def listed(names: Sequence[str]) -> str:
    """Such as ``a, b and c``."""
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))
