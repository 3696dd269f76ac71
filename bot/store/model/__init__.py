"""What is stored. Bodies are read by field name, so a new field needs a default and no field is ever renamed.

Times are seconds since 1970, UTC.
"""

from bot.store.model.person import Parked, Person, Reminder
from bot.store.model.post import Attempt, Board, Delay, Notice, Post
from bot.store.model.seat import Draft, Hint, Plan, Regret, Seat, SpentTurn, Wait
from bot.store.model.server import CampaignRow, ServerSettings
from bot.store.model.table import (
    HOLDS_CHANNEL,
    OVER,
    RESUMABLE,
    LogLine,
    Member,
    Snapshot,
    Status,
    Table,
    Tenure,
    UndoRequest,
    member_ref,
)

__all__ = [
    "HOLDS_CHANNEL",
    "OVER",
    "RESUMABLE",
    "Attempt",
    "Board",
    "CampaignRow",
    "Delay",
    "Draft",
    "Hint",
    "LogLine",
    "Member",
    "Notice",
    "Parked",
    "Person",
    "Plan",
    "Post",
    "Regret",
    "Reminder",
    "Seat",
    "ServerSettings",
    "Snapshot",
    "SpentTurn",
    "Status",
    "Table",
    "Tenure",
    "UndoRequest",
    "Wait",
    "member_ref",
]
