"""How often one person may ask for something that is costly."""

from collections import OrderedDict

from bot.tables.pace import MINUTE
from bot.tables.refusal import Refusal

A_MINUTE = {
    "hints": 10,
    "replays": 4,
    "reviews": 4,
    "charts": 20,
    "shares": 3,
    "new tables": 12,
    "suggestions": 10,
    "roll calls": 10,
}


class RateLimits:
    """It remembers the last minute only."""

    def __init__(self) -> None:
        self._uses: OrderedDict[tuple[int, str], list[float]] = OrderedDict()

    def spend(self, user_id: int, what: str, now: float) -> None:
        """Count one use. Raises Refusal past the limit."""
        while self._uses and next(iter(self._uses.values()))[-1] <= now - MINUTE:
            self._uses.popitem(last=False)
        recent = [moment for moment in self._uses.get((user_id, what), ()) if moment > now - MINUTE]
        if len(recent) >= A_MINUTE[what]:
            raise Refusal(f"That's {len(recent)} {what} in a minute, which is the limit. Try again in a moment.")
        self._uses[user_id, what] = [*recent, now]
        self._uses.move_to_end((user_id, what))
