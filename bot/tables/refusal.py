"""How the service says no."""


class Refusal(Exception):
    """Nothing was changed. The message is for the person who asked: the reason and the way forward.

    It holds no name as typed; ``who(seat)`` and ``member_ref(member)`` stand for people at the table in question.
    ``cause`` is the engine's own sentence, which goes first. It may quote what was typed, so it is never markup.
    """

    def __init__(self, text: str, cause: object = "") -> None:
        self.text = text
        self.cause = sentence(cause) if cause else ""
        super().__init__(f"{self.cause} {text}".strip())


class NotSeated(Refusal):
    """The person has no seat at this table, or no longer has."""


class Stale(Refusal):
    """The control belongs to a question or draft that has passed."""


class Busy(Refusal):
    """The channel already has a table."""


class Damaged(Refusal):
    """The table's game cannot be loaded."""


def sentence(cause: object) -> str:
    """An engine's complaint, with a capital and a full stop."""
    text = str(cause)
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "!")) else ".")
