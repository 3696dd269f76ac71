"""The host's side of queueing, for any game that allows it: a line above the panel, buttons, and the queue's page."""

from collections.abc import Sequence
from dataclasses import replace
from textwrap import shorten

from bot.panels.screen import CLEAR_QUEUE, MAX_TEXT, START_QUEUEING, STOP_QUEUEING, Button, Item, Menu, Row, Screen, go
from bot.store.model import Plan
from bot.tables.acts import Act
from bot.tables.plans import Verdict, by_turn
from bot.tables.queues import CURSOR, MOST_CHOICES, MOST_TURNS, Place
from bot.tables.seat_snapshot import SeatSnapshot

_MENU = 25
_SUMMARY = 130
_LONGEST_MOVE = 150
_TROUBLES = {
    Verdict.IMPOSSIBLE: "no longer possible",
    Verdict.WORSE: "now gives less or costs more",
    Verdict.HARMFUL: "would now do more harm",
}
_HOW = (
    "-# Only you see this. On each of your turns, the first choice that is still possible and no worse than you saw is "
    "played for you. If none is, you are asked."
)


def _turns(snapshot: SeatSnapshot) -> list[list[Plan]]:
    return by_turn(snapshot.table.seats[snapshot.seat].plans)


def _short(text: str, most: int) -> str:
    return shorten(text, max(most, 1), placeholder="…")


def is_shown(snapshot: SeatSnapshot, cursor: str) -> bool:
    """Whether this cursor shows the queue's page."""
    return cursor == CURSOR and bool(_turns(snapshot)) and not snapshot.draft.ahead


def heading(snapshot: SeatSnapshot) -> list[str]:
    """What is being queued, or else what has been."""
    draft, turns = snapshot.draft, _turns(snapshot)
    if not draft.ahead:
        summary = "; then ".join(choices[0].words + _fallbacks(len(choices) - 1) for choices in turns)
        return _unplayed(snapshot) + ([f"🕒 {_queued(snapshot)}: {_short(summary, _SUMMARY)}"] if turns else [])
    if draft.replaces is not None:
        return [f"🕒 **Choosing a move in place of:** {_short(turns[draft.turn][draft.replaces].words, _SUMMARY)}"]
    if draft.turn < len(turns):
        return [f"🕒 **Choosing a fallback for:** {_short(turns[draft.turn][0].words, _SUMMARY)}"]
    if draft.turn:
        return [f"🕒 **Queueing move {draft.turn + 1}.** You see the game as your earlier queued moves would leave it."]
    return ["🕒 **Queueing your next move.** It is played for you if it is still possible and no worse than now."]


def _unplayed(snapshot: SeatSnapshot) -> list[str]:
    """What had been queued for the turn that the seat now has to take by hand, and why it was not played."""
    spent = snapshot.table.seats[snapshot.seat].spent
    if not spent or not spent[-1].verdicts or spent[-1].moves != snapshot.table.moves:
        return []
    pairs = zip(spent[-1].plans, spent[-1].verdicts, strict=True)
    reasons = "; ".join(f"{_short(plan.words, 50)} ({_TROUBLES[Verdict(verdict)]})" for plan, verdict in pairs)
    return [f"🕒 Not played: {_short(reasons, _SUMMARY)}"]


def _queued(snapshot: SeatSnapshot) -> str:
    return "Queued for later" if snapshot.due else "Queued"


def _fallbacks(count: int) -> str:
    return f" (+{count} fallback{'s' if count > 1 else ''})" if count else ""


def buttons(snapshot: SeatSnapshot, cursor: str) -> list[Button]:
    """For among the host's own."""
    if snapshot.draft.ahead:
        return [Button("Stop queueing", STOP_QUEUEING)]
    if _turns(snapshot):
        return [] if is_shown(snapshot, cursor) else [way_in(queued=True)]
    return [way_in(queued=False)] if snapshot.can_plan else []


def way_in(*, queued: bool) -> Button:
    label, act = ("My queue", go(CURSOR)) if queued else ("Queue my next move", START_QUEUEING)
    return Button(label, act, "primary")


def page(snapshot: SeatSnapshot, board: Screen) -> Screen:
    """The queue, and the controls that change it, over the pictures of the game's own screen."""
    turns, open_turns = _turns(snapshot), len(snapshot.outlook.grounds)
    further = len(turns) < min(open_turns, MOST_TURNS)
    places = [(Place(turn, choice), plan) for turn, plans in enumerate(turns) for choice, plan in enumerate(plans)]
    fallbacks = [
        Item(_label(Place(turn, 0), plans[0]), Act("ahead", str(turn)))
        for turn, plans in enumerate(turns[:open_turns])
        if len(plans) < MOST_CHOICES
    ]
    changes = [Item(_label(at, plan), Act("ahead", str(at))) for at, plan in places if at.turn < open_turns]
    removals = [Item(_label(at, plan), Act("unqueue", str(at))) for at, plan in places]

    first = [Button(f"Queue move {len(turns) + 1}", Act("ahead", str(len(turns))), "primary")] if further else []
    menus = [("Change a move…", changes), ("Remove a move…", removals)]
    if len(turns) > 1:
        menus.insert(0, ("Add a fallback for…", fallbacks))
    elif fallbacks:
        first.append(Button("Add a fallback", fallbacks[0].act))
    rows: list[Row] = [[*first, Button("Clear queue", CLEAR_QUEUE), Button("Back", go(""))]]
    rows += [Menu(prompt, items[:_MENU]) for prompt, items in menus if items]

    head = [f"🕒 {_queued(snapshot)}:"] if len(turns) > 1 else []
    foot = [*_ending(snapshot, further=further), _HOW]
    room = (MAX_TEXT - len("\n".join([*head, *foot]))) // len(places) - 1
    lines = [_line(snapshot, at, plan, room) for at, plan in places]
    return replace(board, text="\n".join([*head, *lines, *foot]), rows=rows)


def _label(place: Place, plan: Plan) -> str:
    lead = f"{place.turn + 1}, or else:" if place.choice else f"{place.turn + 1}."
    return f"{lead} {_short(plan.words, 80)}"


def _line(snapshot: SeatSnapshot, place: Place, plan: Plan, room: int) -> str:
    judged = snapshot.outlook.verdicts
    verdicts: Sequence[Verdict] = judged[place.turn] if place.turn < len(judged) else ()
    trouble = _TROUBLES.get(verdicts[place.choice or 0], "") if verdicts else ""
    number = f"**{place.turn + 1}.**" if len(_turns(snapshot)) > 1 else f"🕒 {_queued(snapshot)}:"
    lead = "↳ or else" if place.choice else number
    tail = "" if not trouble else f" ⚠️ {trouble}" if room > _SUMMARY // 2 else " ⚠️"
    return f"{lead} {_short(plan.words, min(_LONGEST_MOVE, room - len(lead) - len(tail) - 1))}{tail}"


def _ending(snapshot: SeatSnapshot, *, further: bool) -> list[str]:
    """Why no further turn can be queued."""
    verdicts = snapshot.outlook.verdicts
    if further or not verdicts:
        return []
    if Verdict.GOOD not in verdicts[-1]:
        return [f"⚠️ **As things stand, move {len(verdicts)} would not be played.** Change it, or add a fallback."]
    return ["That is all that you can queue for the round."]
