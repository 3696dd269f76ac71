"""How the service says no: a code and its values. Each front end words it, and offers its own way forward."""

from collections.abc import Sequence
from enum import StrEnum, auto


class Why(StrEnum):
    # Finding a table
    TOO_MANY_TABLES = auto()
    NO_SUCH_TABLE = auto()
    CHANNEL_BUSY = auto()
    UNKNOWN_GAME = auto()
    OVER_AND_DAMAGED = auto()
    DAMAGED = auto()
    NO_COMPUTER = auto()
    TOO_MANY_MEMBERS = auto()
    NO_GAME_HERE = auto()
    WHICH_GAME = auto()
    SEVERAL_GAMES = auto()
    LEFT_THE_SERVER = auto()
    OTHER_SERVER = auto()
    OTHERS_DAILY = auto()
    NEEDS_A_SERVER = auto()
    WRONG_CHANNEL = auto()
    NOT_AN_ADMIN = auto()
    NOT_HOSTED = auto()
    NO_DAILY_DEAL = auto()
    SERVER_SILENT = auto()
    NO_ONLOOKERS = auto()
    LINK_SPENT = auto()
    OUT_OF_SIGHT = auto()

    # Finding players
    NO_SEAT_TO_ADVERTISE = auto()
    ALREADY_ADVERTISED = auto()
    NO_ROLE_TO_PING = auto()
    EVERYONE_IS_NO_ROLE = auto()

    # A table's life
    DAILY_IS_ONLY_PLAYED = auto()
    NO_SUCH_SETTING = auto()
    NOT_COOPERATIVE = auto()
    ENDED_TOO_LONG_AGO = auto()
    ALREADY_VOTED = auto()
    IS_LOBBY = auto()
    IS_PLAYING = auto()
    IS_PAUSED = auto()
    IS_PARKED = auto()
    IS_SHELVED = auto()
    IS_ENDED = auto()
    IS_FINISHED = auto()
    IS_CLOSED = auto()
    STARTED_MEANWHILE = auto()
    NOTHING_TO_RESUME = auto()

    # Lobbies
    BAD_OPTIONS = auto()
    NOT_THE_OPENER = auto()
    LOBBY_FULL = auto()
    REMOVED_FROM_LOBBY = auto()
    ALREADY_JOINED = auto()
    NOT_IN_LOBBY = auto()
    NO_LONGER_IN_LOBBY = auto()
    OPENER_STAYS = auto()
    CAMPAIGN_SETS_OPTIONS = auto()
    SEAT_STILL_KEPT = auto()
    TOO_FEW_PLAYERS = auto()
    NOBODY_SEATED = auto()
    CANNOT_DEAL = auto()
    LIST_TOO_LONG = auto()

    # Seats
    NO_LEAVING_DAILY = auto()
    NO_BOTS = auto()
    NO_SUCH_SEAT = auto()
    SEAT_NOT_ABANDONED = auto()
    NEEDS_A_PERSON = auto()
    NEWCOMER_SAW_A_HAND = auto()
    ALREADY_SEATED = auto()
    NO_SEAT_OPEN = auto()
    SAW_ANOTHER_HAND = auto()
    NOT_SEATED = auto()
    NOT_JOINED = auto()
    NOT_SEATED_BUT_ONE_IS_OPEN = auto()
    NO_LONGER_OVERDUE = auto()

    # Moves
    OLD_PANEL = auto()
    TOO_MANY_STEPS = auto()
    BOARD_CHANGED = auto()
    QUEUE_UNFINISHED = auto()
    QUEUE_FULL = auto()
    CANNOT_SUGGEST = auto()
    SUGGESTIONS_UNSENT = auto()
    SUGGESTING_TO_COMPUTER = auto()
    OLD_SUGGESTION = auto()
    NOT_YOURS_TO_ADOPT = auto()
    NOT_A_PUBLIC_MOVE = auto()
    MALFORMED_MOVE = auto()
    NOT_YOUR_TURN = auto()
    ILLEGAL_MOVE = auto()
    MOVE_UNFINISHED = auto()
    NOTE_TOO_LONG = auto()

    # Undo
    NOTHING_TO_UNDO = auto()
    UNDO_ALREADY_ASKED = auto()
    OTHER_UNDO_PENDING = auto()
    NO_UNDO_IN_DAILY = auto()
    UNDO_DECLINED = auto()
    UNDO_SETTLED = auto()
    NOT_YOURS_TO_CONSENT = auto()
    OLD_UNDO = auto()

    # Rewinding
    NOT_A_MODERATOR = auto()
    REWIND_ELSEWHERE = auto()
    FINISHED_TOO_LONG_AGO = auto()
    NOTHING_TO_REWIND = auto()
    OLD_REWIND = auto()
    CAMPAIGN_HAS_GONE_ON = auto()
    CAMPAIGN_GAME_USES_IT = auto()
    CREDIT_NOT_KEPT = auto()

    # Standings
    STANDINGS_NEED_A_SERVER = auto()
    SINCE_UNREADABLE = auto()
    SINCE_IN_THE_FUTURE = auto()
    SINCE_UNCLEAR = auto()

    # Hints
    NO_HINTS_IN_DAILY = auto()
    HINTS_OFF = auto()
    HINT_OUT_OF_TURN = auto()
    MOVED_ON_WHILE_THINKING = auto()
    OLD_HINT = auto()
    NO_ANSWER = auto()

    # Looking back
    NOT_FINISHED = auto()
    CANNOT_REPLAY = auto()
    NO_SEAT_TO_REVIEW = auto()
    OTHERS_STATS = auto()
    NO_DAILY_RESULT = auto()
    ALREADY_SHARED = auto()
    NO_MOVES_TO_REVIEW = auto()

    # Campaigns
    CAMPAIGN_DAMAGED = auto()
    NO_SUCH_CAMPAIGN = auto()
    CAMPAIGN_NOT_FOUND = auto()
    NOT_A_CAMPAIGN_MEMBER = auto()
    NOT_THE_FOUNDER = auto()
    CAMPAIGN_NAME_LENGTH = auto()
    CAMPAIGN_NAME_TAKEN = auto()
    TOO_MANY_CAMPAIGNS = auto()
    ALREADY_SPENT = auto()
    CAMPAIGN_NEEDS_A_SERVER = auto()

    # A server's own cards
    FILE_TOO_LARGE = auto()
    BAD_CARDS_FILE = auto()
    CARDS_UNCHANGED = auto()
    NO_OWN_CARDS = auto()
    OLD_CARDS_PREVIEW = auto()
    OWN_CARDS_UNUSABLE = auto()

    # A person's settings
    AWAY_UNREADABLE = auto()
    AWAY_IN_THE_PAST = auto()
    AWAY_TOO_LONG = auto()
    AWAY_UNCLEAR = auto()
    QUIET_UNREADABLE = auto()
    QUIET_ALL_DAY = auto()
    QUIET_UNCLEAR = auto()
    ZONE_UNCLEAR = auto()
    ZONE_UNKNOWN = auto()
    OTHERS_REMINDER = auto()

    # Rate limits
    TOO_MANY_NEW_TABLES = auto()
    TOO_MANY_HINTS = auto()
    TOO_MANY_SUGGESTIONS = auto()
    TOO_MANY_REPLAYS = auto()
    TOO_MANY_REPLAY_STEPS = auto()
    TOO_MANY_REVIEWS = auto()
    STILL_WORKING = auto()
    TOO_MANY_CHARTS = auto()
    TOO_MANY_UNDO_REQUESTS = auto()
    TOO_MANY_SHARES = auto()
    TOO_MANY_UPLOADS = auto()
    TOO_MANY_CARD_LOOKS = auto()
    TOO_MANY_ADVERTS = auto()
    TOO_MANY_ROLL_CALLS = auto()
    TOO_MANY_REQUESTS = auto()


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "!")) else ".")


class Refusal(Exception):
    """Nothing was changed. ``seats`` and ``members`` are places at the table in question.

    ``cause`` is the engine's own complaint, as a sentence. It may quote what was typed, so it is never markup.
    """

    def __init__(
        self,
        why: Why,
        *,
        cause: object = "",
        seats: Sequence[int] = (),
        members: Sequence[int] = (),
        channels: Sequence[int] = (),
        game: str = "",
        count: int = 0,
        seconds: float = 0,
    ) -> None:
        super().__init__(why)
        self.why = why
        self.cause = _sentence(str(cause)) if cause else ""
        self.seats = seats
        self.members = members
        self.channels = channels
        self.game = game
        self.count = count
        self.seconds = seconds


class NotSeated(Refusal):
    """The person has no seat at this table, or no longer has."""


class Stale(Refusal):
    """The control belongs to a question or draft that has passed."""


class Busy(Refusal):
    """The channel already has a table."""


class Damaged(Refusal):
    """The table's game cannot be loaded."""
