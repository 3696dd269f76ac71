"""Changing a seat's queue: its owner's edits, taking a turn from it, and putting back what an undo takes back."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from bot.store.model import Plan, Snapshot, SpentTurn
from bot.tables.plans import Verdict, by_turn, from_turns, judge
from bot.tables.refusal import Refusal, Stale, Why
from bot.tables.table_edit import TableEdit
from engine.review import describe_draft
from engine.values import Event, Preview

MOST_CHOICES = 4
"""For one turn: a move and its fallbacks."""
MOST_TURNS = 10
CURSOR = "queue"
"""The panel's cursor for the page that shows the queue."""


class Place(NamedTuple):
    """A turn of the queue and perhaps one of its choices, from 0. Written ``TURN`` or ``TURN.CHOICE``."""

    turn: int
    choice: int | None = None

    def __str__(self) -> str:
        return str(self.turn) if self.choice is None else f"{self.turn}.{self.choice}"

    @classmethod
    def parse(cls, text: str) -> "Place":
        """Raises Stale for what no panel offers."""
        parts = text.split(".")
        if len(parts) > 2 or not all(part.isdecimal() for part in parts):
            raise Stale(Why.OLD_PANEL)
        return cls(*map(int, parts))


class Taken(NamedTuple):
    """What a queue had for a turn that has come."""

    seat: int
    plan: Plan | None
    """The choice to play, if any is still good."""
    to_confirm: Plan | None
    """Failing that, one that its owner might yet confirm."""


def _tell(edit: TableEdit, seat: int, text: str) -> None:
    """The seat's next holder can read its log, so a line never names a move that was not played."""
    edit.tell(Event(text, (seat,)))


# The owner's edits


def check_room(edit: TableEdit, seat: int, place: Place) -> None:
    """Raises Refusal unless a move can be added to this turn, or take the place of this choice."""
    turns = by_turn(edit.table.seats[seat].plans)
    if place.choice is not None:
        _require(turns, place)
    elif place.turn > len(turns) or place.turn >= MOST_TURNS:
        raise Stale(Why.OLD_PANEL)
    elif place.turn < len(turns) and len(turns[place.turn]) >= MOST_CHOICES:
        raise Refusal(Why.QUEUE_FULL, count=MOST_CHOICES - 1)


def _require(turns: Sequence[Sequence[Plan]], place: Place) -> int:
    if place.choice is None or place.turn >= len(turns) or place.choice >= len(turns[place.turn]):
        raise Stale(Why.OLD_PANEL)
    return place.choice


def add(edit: TableEdit, index: int, moves: tuple[str, ...], preview: Preview[Any]) -> None:
    """Queue the seat's draft where it was begun. A move that is queued there already takes its new preview."""
    seat, game = edit.table.seats[index], edit.game
    if not moves or not preview.complete:
        raise Refusal(Why.QUEUE_UNFINISHED)
    place = Place(seat.draft.turn, seat.draft.replaces)
    check_room(edit, index, place)
    asked = game.question(edit.preview(index, ahead=True).view)
    words = describe_draft(game, edit.ground(index, ahead=True), index, moves)
    plan = Plan(moves, preview.gains, words, preview.harms, round=asked.round if asked else None, after=seat.chose_at)
    turns = [*by_turn(seat.plans), []]
    choices = turns[place.turn]
    if place.choice is None:
        choices.append(plan)
    else:
        choices[place.choice] = plan
    turns[place.turn] = list(({it.moves: it for it in choices} | {moves: plan}).values())
    seat.plans = from_turns(turns)


def remove(edit: TableEdit, seat: int, place: Place) -> None:
    turns = by_turn(edit.table.seats[seat].plans)
    choice = _require(turns, place)
    del turns[place.turn][choice]
    edit.table.seats[seat].plans = from_turns(turns)


# As the game goes on


def drop_passed(edit: TableEdit, index: int, present_round: int) -> bool:
    """Forget the turns that were planned for an earlier round. Says whether there were any."""
    seat = edit.table.seats[index]
    kept = [plan for plan in seat.plans if plan.round is None or plan.round >= present_round]
    if len(kept) == len(seat.plans):
        return False
    seat.plans = from_turns(by_turn(kept))
    _tell(edit, index, "You had no turn left in that round for the rest of your queue, so it was dropped.")
    return True


def take_next(edit: TableEdit, acted: Collection[int], skipping: Collection[int]) -> Taken | None:
    """Take a turn off the queue of a seat whose turn has just come, if there is one.

    ``acted`` are the seats that have moved in this edit, and ``skipping`` those whose queues have failed in it.
    """
    game, state = edit.game, edit.state()
    for index in game.waiting(state):
        seat = edit.table.seats[index]
        on_turn_before = seat.wait is not None and not seat.wait.side and index not in acted
        if not seat.plans or on_turn_before or index in skipping:
            continue
        asked = game.question(game.view(state, index))
        if asked is None or asked.side or asked.follow_up:
            continue
        drop_passed(edit, index, asked.round)
        if seat.plans and seat.plans[0].round in (None, asked.round):
            return _take(edit, index)
    return None


def _take(edit: TableEdit, index: int) -> Taken:
    seat = edit.table.seats[index]
    choices, *later = by_turn(seat.plans)
    seat.plans = from_turns(later)
    spent = SpentTurn(edit.table.moves, choices)
    seat.spent = [*seat.spent, spent][-MOST_TURNS:]
    verdicts = [judge(edit.game, edit.state(), index, plan) for plan in choices]
    if Verdict.GOOD in verdicts:
        number = verdicts.index(Verdict.GOOD)
        if edit.table.owes_undo_answer(index):
            _tell(edit, index, "An undo request needs your answer, so your queued move waits in your panel.")
            return Taken(index, None, choices[number])
        _tell(edit, index, f"Your {'fallback' if number else 'queued move'} was played: {choices[number].words}.")
        return Taken(index, choices[number], None)
    spent.verdicts = [*verdicts]
    harmful = choices[verdicts.index(Verdict.HARMFUL)] if Verdict.HARMFUL in verdicts else None
    rest = " The rest of your queue still stands." if later else ""
    if harmful:
        _tell(edit, index, f"Your queued move would now do more harm than you were shown, so it was not played.{rest}")
    else:
        _tell(edit, index, f"Nothing that you queued was still possible and as good, so it is your move.{rest}")
    return Taken(index, None, harmful)


def rewind(edit: TableEdit, snapshot: Snapshot) -> None:
    """Queue again what an undo takes back, and drop what was planned on a move that no longer stands."""
    for index, seat in enumerate(edit.table.seats):
        undone = [turn.plans for turn in seat.spent if turn.moves > snapshot.moves]
        seat.spent = [turn for turn in seat.spent if turn.moves <= snapshot.moves]
        if index == snapshot.seat:  # a move that its own player took back is not wanted, whatever is undone next
            seat.spent = [turn for turn in seat.spent if turn.moves < snapshot.moves or turn.verdicts]
        seat.chose_at = min(seat.chose_at, snapshot.moves)
        turns = [*undone, *by_turn(seat.plans)]
        kept = [] if index == snapshot.seat else [it for it in turns if it[0].after <= snapshot.moves]
        seat.plans = from_turns(kept)
        if len(kept) < len(turns):
            _tell(edit, index, "What you had queued was planned on a move that was taken back, so it was dropped.")
        if any(turn in kept for turn in undone):
            _tell(edit, index, "The undo took back your queued move, so it is queued again.")
