"""What the engine refuses. Every message is one plain sentence that is safe to show to whoever asked."""


class BadInput(ValueError):
    """A file, option or deal that cannot be used. ``line`` counts from 1; ``source`` names the file."""

    def __init__(self, cause: str, line: int | None = None, source: str | None = None) -> None:
        super().__init__(cause, line, source)
        self.cause = cause
        self.line = line
        self.source = source

    def __str__(self) -> str:
        place = ", ".join(part for part in (self.source, self.line and f"line {self.line}") if part)
        return f"{place}: {self.cause}" if place else self.cause

    def within(self, source: str) -> "BadInput":
        """The same complaint, naming the file that it is about."""
        return BadInput(self.cause, self.line, self.source or source)


class MoveError(ValueError):
    """A refused move. The reason never depends on anything that the seat cannot see."""


class MalformedMove(MoveError):
    """The text is not a move in this game's notation."""


class IllegalMove(MoveError):
    """The move is well formed, but the rules do not allow it to this seat now."""


class NotPossibleOutOfTurn(IllegalMove):
    """A kind of move that needs no turn, so its reason says more than whose turn it is."""
