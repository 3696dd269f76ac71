"""Refusals in the page's words. It offers only legal choices, so most of the service's can never reach it."""

from bot.tables.refusal import Refusal, Why
from engine.values import who

_MOVED_ON = "The game had already moved on, so nothing was changed."
_OWN_SEAT = "To reach your own seat, press Open the map on your panel in Discord."
_RESUME = "Use /table resume in Discord to carry on."
_DAMAGED = "This game cannot be loaded. Tell whoever runs the bot."
_SLOWER = "That is too many requests in a minute. Try again in a moment."
OTHERWISE = "That can't be done now, so nothing was changed."

WORDS = {
    Why.NO_SUCH_TABLE: "This table no longer exists.",
    Why.LINK_SPENT: "That link has been used or has expired. Open your panel in Discord again for a new one.",
    Why.NO_ONLOOKERS: f"This server shows its games only to their players. {_OWN_SEAT}",
    Why.OTHERS_DAILY: f"A daily deal is seen only by its player. {_OWN_SEAT}",
    Why.LEFT_THE_SERVER: "You and the bot no longer share this game's server, so nothing was played.",
    **dict.fromkeys((Why.NOT_SEATED, Why.NOT_SEATED_BUT_ONE_IS_OPEN), "You don't have a seat at this table."),
    Why.IS_LOBBY: "This game hasn't started yet.",
    Why.IS_PAUSED: f"This game is paused. {_RESUME}",
    Why.IS_PARKED: f"This game is parked, as the bot couldn't post in its channel. {_RESUME}",
    Why.IS_SHELVED: f"This game is shelved. {_RESUME}",
    Why.IS_ENDED: "This game was ended early.",
    Why.IS_FINISHED: "This game is over.",
    Why.IS_CLOSED: "This table is closed.",
    **dict.fromkeys((Why.DAMAGED, Why.OVER_AND_DAMAGED, Why.UNKNOWN_GAME), _DAMAGED),
    **dict.fromkeys((Why.OLD_PANEL, Why.OLD_UNDO, Why.OLD_HINT, Why.BOARD_CHANGED, Why.CANNOT_SUGGEST), _MOVED_ON),
    Why.MOVED_ON_WHILE_THINKING: _MOVED_ON,
    Why.NOT_A_PUBLIC_MOVE: "You can place for {seats} only a tile or card that everyone can see, where it fits.",
    Why.NOT_YOUR_TURN: "It isn't your turn: the game is waiting for {seats}.",
    **dict.fromkeys((Why.MOVE_UNFINISHED, Why.QUEUE_UNFINISHED), "That action isn't finished yet."),
    Why.TOO_MANY_STEPS: "An action can have {count} steps at most. Confirm it, or go back.",
    Why.NOTE_TOO_LONG: "A note can have {count} characters at most, so yours was not changed.",
    Why.QUEUE_FULL: "You can queue a move and {count} fallbacks. Change or remove one under My queue.",
    Why.SUGGESTIONS_UNSENT: "Earlier suggestions are still on their way to the channel. Try again in a moment.",
    Why.SUGGESTING_TO_COMPUTER: "A computer makes up its own mind. Your turn comes in a moment.",
    Why.HINTS_OFF: "Hints are off at this table. Its players can switch them on with /table settings in Discord.",
    Why.NO_ANSWER: "The computer couldn't work that out just now. Try again in a moment.",
    Why.NOTHING_TO_UNDO: "You have no recent move to take back.",
    Why.UNDO_ALREADY_ASKED: "You have already asked. The request stands in the channel until someone answers or moves.",
    Why.OTHER_UNDO_PENDING: "{seats} has already asked for an undo. Answer that first.",
    Why.UNDO_SETTLED: "That undo request has been settled already.",
    Why.NOT_YOURS_TO_CONSENT: "That undo now needs only the consent of {seats}.",
    Why.UNDO_DECLINED: "That undo has been declined, so the move stands.",
    Why.SERVER_SILENT: "Discord didn't answer the bot just then, so nothing was changed. Try again.",
    **dict.fromkeys((Why.TOO_MANY_HINTS, Why.TOO_MANY_SUGGESTIONS, Why.TOO_MANY_REPLAYS), _SLOWER),
    **dict.fromkeys((Why.TOO_MANY_UNDO_REQUESTS, Why.TOO_MANY_REQUESTS), _SLOWER),
}


def words(refusal: Refusal) -> str:
    """With ``who(seat)`` where a name goes."""
    if refusal.why in (Why.ILLEGAL_MOVE, Why.MALFORMED_MOVE):
        return refusal.cause
    return WORDS.get(refusal.why, OTHERWISE).format(seats=" and ".join(map(who, refusal.seats)), count=refusal.count)
