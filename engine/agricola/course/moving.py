"""Moving a person who has been placed to a second action space, once everyone has placed."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.agricola import groups
from engine.agricola.core.card import CARDS, credit
from engine.agricola.core.flow import Question, Steps
from engine.agricola.core.triggers import USED, Deed
from engine.agricola.course.board import GROUPS, action_of, space
from engine.agricola.course.turn import unbarred
from engine.agricola.state import Person, State
from engine.agricola.view import Offer

_NEVER = "always done"


class MovePerson(Question, tag="move-person", frozen=True):
    """Move someone from one of these spaces to one of those and use it, or stay. Nobody moves twice."""

    sources: tuple[str, ...]
    targets: tuple[str, ...]

    @property
    def optional(self) -> bool:
        return True

    def _mover(self, people: tuple[Person, ...]) -> int | None:
        able = (at for at, it in enumerate(people) if it.place in self.sources and not it.left and not it.sick)
        return next(able, None)

    def choices(self, state: State, seat: int) -> Iterator[str]:
        player = state.players[seat]
        free = () if self._mover(player.people + player.guests) is None else unbarred(state, seat)
        moves = [
            f"pick {key}" for key in self.targets if key in free and action_of(state, seat, key).possible(state, seat)
        ]
        yield from (*moves, "done", _NEVER) if moves else ("done",)

    def standing(self, state: State, seat: int) -> str | None:
        return "done" if self.card in state.players[seat].standing else None

    def do(self, state: State, seat: int, move: str) -> Steps:
        player = state.players[seat]
        if move == _NEVER:
            player.standing += (self.card,)
        if move.endswith("done"):
            return ()
        key, workers = move.split()[1], list(player.people + player.guests)
        at = self._mover(tuple(workers))
        assert at is not None
        action = action_of(state, seat, key)
        state.say(
            seat, f"moved on from {space(state, workers[at].place).name} to {space(state, key).name}{credit(self.card)}"
        )
        workers[at] = replace(workers[at], place=key, left=workers[at].place)
        player.people, player.guests = tuple(workers[: len(player.people)]), tuple(workers[len(player.people) :])
        state.place, state.changes, state.losses = key, ((seat, 0),), {}
        return [action, USED.step(Deed(key))]

    def explain(self, state: State, seat: int, move: str) -> Offer:
        if move == _NEVER:
            return Offer(move, "Always: stay", groups.STANDING)
        if move == "done":
            return Offer(move, "Stay", groups.FINISH, declines=True)
        found = space(state, move.split()[1])
        return Offer(move, f"Move to {found.name}", GROUPS[found.icon], found.text, space=found.key)

    def proposal(self, state: State, seat: int) -> str:
        return "done"

    def title(self, state: State, seat: int) -> str:
        return f"{CARDS[self.card].name}: Move on to another space?"
