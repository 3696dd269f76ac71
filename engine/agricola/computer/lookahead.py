"""Looking past a draft: the seat's next turns are played out, while the others take the spaces that they like best."""

from engine.agricola.basics.goods import ANIMALS
from engine.agricola.computer.begging import fed_first, forbidden, shortfall
from engine.agricola.computer.drafting import Drafter, Line, best, harmless
from engine.agricola.computer.weights import weights_for
from engine.agricola.core.flow import asked
from engine.agricola.course.loop import run
from engine.agricola.course.play import make, waiting
from engine.agricola.course.turn import Turn, placements
from engine.agricola.state import ROUNDS, State

_SURE = 0.4
"""The weight of a draft's own value beside that of what may follow it."""
_ENDGAME = 11
"""From this round a solo game is played out to its end."""
_LAST_LAP = 13
"""The same for a game of several, where what the others do can only be guessed."""
_KEPT = 7
"""Later turns try only this many of the spaces that simply give goods."""


def opening(line: Line) -> str:
    """The move that takes a space or special card, or "" if the draft is not a turn."""
    return next((move for move in line.moves if move.startswith(("go ", "special ", "pass"))), "")


def at_a_glance(drafter: Drafter, state: State, lines: list[Line]) -> list[Line]:
    """The drafts in order without looking ahead. A special action uses nobody, so a placement's gain is added to it."""
    specials = [line for line in lines if opening(line).startswith("special ")]
    placed = [line for line in lines if not opening(line).startswith("special ")]
    last = placements(state, drafter.seat) == 1
    if last and placed and opening(placed[0]) and forbidden(state):
        placed = fed_first(placed, [shortfall(drafter, line.state) for line in placed])
    if specials and placed:
        gain = best(placed).value - drafter.value(state)
        gain -= weights_for(state.rules.seats, state.round).tempo * (0.2 if last or state.rules.seats == 1 else 1)
        specials = [line._replace(value=line.value + gain) for line in specials]
    return sorted(placed + specials, key=lambda it: -it.value)


class Lookahead:
    """Plays drafts out to the end of round ``last``."""

    def __init__(self, drafter: Drafter, state: State, lines: list[Line]) -> None:
        """``lines`` are the seat's drafts for this turn, the best first."""
        self.drafter = drafter
        self.round = state.round
        self.to_the_end = state.round >= (_ENDGAME if state.rules.seats == 1 else _LAST_LAP)
        self.last = ROUNDS if self.to_the_end else state.round
        self.sure = 0.02 if self.last == ROUNDS else _SURE
        plain = [opening(line) for line in lines if self._only_goods(state, line)]
        self.dull = plain[_KEPT:]
        self.likes: dict[int, list[str]] = {}

    def _only_goods(self, state: State, line: Line) -> bool:
        before, after = state.players[self.drafter.seat], line.state.players[self.drafter.seat]
        same = before.farm == after.farm and before.cards == after.cards and before.crops == after.crops
        return (
            same
            and all(after.goods[good] >= count for good, count in before.goods.items())
            and not (state.piles.get(line.state.place, {}).keys() & set(ANIMALS))
        )

    def _rival_moves(self, state: State, seat: int) -> None:
        """Take a space or card out of the seat's way. What its taker does there is left out."""
        if seat not in self.likes:
            their_turn = (self.drafter.root if state.round == self.round else state).fork()
            for other, player in enumerate(their_turn.players):
                player.todo = [Turn()] if other == seat else []
            their_turn.turn = seat
            rival = Drafter(self.drafter.evaluator, their_turn, seat, self.drafter.limit // 8)
            self.likes[seat] = [opening(line) for line in at_a_glance(rival, their_turn, rival.drafts(their_turn))]
            self.drafter.work += rival.work
        question = asked(state, seat)
        assert question is not None
        liked = (move for move in self.likes[seat] if question.allows(state, seat, move))
        move = next(liked, None) or harmless(state, seat, question)
        make(state, seat, move)
        state.players[seat].todo.clear()

    def _next_turn(self, state: State) -> tuple[State, bool]:
        """Play on to the seat's next turn, if it has one before the horizon."""
        drafter, seat = self.drafter, self.drafter.seat
        state = drafter.aftermath(state)
        while self.to_the_end or placements(state, seat):
            state = state.fork()
            state.peeking = False
            run(state)
            state.peeking = True
            seats = waiting(state)
            if not seats:
                break
            question = asked(state, seats[0])
            assert question is not None
            if isinstance(question, Turn) and seats[0] == seat:
                return state, True
            if isinstance(question, Turn):
                self._rival_moves(state, seats[0])
            elif seats[0] == seat:
                state = drafter.finish(Line((), state, 0.0)).state
            else:
                make(state, seats[0], harmless(state, seats[0], question))
        return state, False

    def played_out(self, line: Line) -> tuple[Line, int]:
        """The draft, valued by where the best next turns would lead, and the forbidden begging that would follow."""
        drafter = self.drafter
        state, more = self._next_turn(line.state)
        while more:
            lines = drafter.placements(Line((), state, 0.0), self.dull if state.round == self.round else ())
            state, more = self._next_turn(best(at_a_glance(drafter, state, lines)).state)
        value = (1 - self.sure) * drafter.value(state) + self.sure * line.value
        return line._replace(value=value), shortfall(drafter, state) if forbidden(drafter.root) else 0
