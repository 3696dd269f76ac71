"""What a panel's control carries. The drawing process imports this with the panels, so it leaves out the service."""

from typing import Literal, NamedTuple, cast, get_args

from bot.tables.refusal import Stale, Why

Verb = Literal[
    "go", "step", "without", "back", "clear", "confirm", "suggest", "ahead", "unqueue", "consent", "decline", "move-on"
]


class Act(NamedTuple):
    """``bot/panels/screen.py`` explains each verb."""

    verb: Verb
    argument: str = ""

    def __str__(self) -> str:
        """The form that a control carries. Posted buttons hold it, so it never changes."""
        return f"{self.verb}:{self.argument}"

    @property
    def is_seen_by_others(self) -> bool:
        return self.verb in ("confirm", "suggest", "consent", "decline", "move-on")

    @property
    def number(self) -> int:
        """The argument. Raises Stale if it is not one."""
        if not self.argument.isdecimal():
            raise Stale(Why.OLD_PANEL)
        return int(self.argument)

    @classmethod
    def parse(cls, text: str) -> "Act":
        """Raises Stale for what no panel offers."""
        verb, _, argument = text.partition(":")
        if verb not in get_args(Verb):
            raise Stale(Why.OLD_PANEL)
        return cls(cast("Verb", verb), argument)
