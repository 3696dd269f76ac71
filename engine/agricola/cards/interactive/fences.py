"""Cards for fences and pastures."""

from collections.abc import Iterator

from engine.agricola.basics.goods import counted
from engine.agricola.cards.interactive.deck import minor, occupation
from engine.agricola.cards.patterns import at
from engine.agricola.core.card import LAST, Me, credit
from engine.agricola.core.flow import Automatic, Question, Steps, stamped
from engine.agricola.core.queries import FENCE_STOCK
from engine.agricola.core.triggers import FENCED, USED, WRECKED, Deed, Fire
from engine.agricola.course.board import GROUPS, in_play, space
from engine.agricola.course.turn import WithFirstTurn
from engine.agricola.state import ROUNDS, State, Step
from engine.agricola.steps.control import if_able, mark
from engine.agricola.steps.fences import Fence, fences_left
from engine.agricola.steps.menus import may, offer, option, recurring
from engine.agricola.steps.supply import gain, pay, schedule_offer
from engine.agricola.view import Offer


class SurveyPastures(Automatic, tag="shepherds-crook", frozen=True):
    """The card's notes are the large pastures that it knows of, as masks."""

    rewards: bool = False

    def run(self, state: State, seat: int) -> Steps:
        player = state.players[seat]
        large = [pasture for pasture in player.farm.pastures if pasture.bit_count() >= 4]
        known = [int(it) for it in player.notes.get(self.card, ())]
        player.notes[self.card] = tuple(map(str, large))
        # A pasture that was split lives on in one of its parts.
        new = len(large) - sum(any(old & pasture for pasture in large) for old in known)
        return [stamped(gain(sheep=2 * new), self.card)] if self.rewards else ()


minor(
    "Shepherd's Crook",
    "Get 2 sheep for each new pasture of at least 4 spaces that you fence.",
    FENCED.own(lambda me, deed: SurveyPastures(rewards=True), LAST),
    at(WRECKED, SurveyPastures()),
    on_play=SurveyPastures(),
)


class MarkSpace(Question, tag="mark-space", frozen=True):
    heading = "Choose the action space to mark with a fence"

    def choices(self, state: State, seat: int) -> Iterator[str]:
        return (f"pick {key}" for key in in_play(state))

    def do(self, state: State, seat: int, move: str) -> Steps:
        key, player = move.split()[1], state.players[seat]
        state.markers = state.markers | {self.card: key}
        if any(isinstance(step, Fire) and step.trigger == USED.name for step in player.todo):
            mark(player, f"turn/{self.card}")  # the action that is under way comes too soon
        state.say(seat, f"put a fence on {space(state, key).name}{credit(self.card)}")
        return ()

    def explain(self, state: State, seat: int, move: str) -> Offer:
        found = space(state, move.split()[1])
        return Offer(move, found.name, GROUPS[found.icon], found.text, space=found.key)

    def proposal(self, state: State, seat: int) -> str:
        return "pick wood"


def _marked(me: Me) -> str:
    return me.state.markers.get(me.card, "")


def _build_fences(me: Me, deed: Deed) -> Step | None:
    due = deed.key == _marked(me) == me.state.place and f"turn/{me.card}" not in me.player.marks
    return may("Fence pastures?", Fence()) if due else None


occupation(
    "Fence Builder",
    "Mark an action space with one of your unbuilt fences. In later turns, after using that space, you may also build "
    "fences at the usual price.",
    USED.own(_build_fences, LAST),
    FENCE_STOCK.own(lambda me, stock, _: stock - bool(_marked(me))),
    on_play=lambda me: MarkSpace() if fences_left(me.state, me.seat) else None,
    note=lambda me: f"On {space(me.state, _marked(me)).name}" if _marked(me) else "No space is marked",
)


class DeliverFences(Automatic, tag="fence-deliveryman", frozen=True):
    """The fences are out of the stock for as long as this is promised."""

    fences: int

    def run(self, state: State, seat: int) -> Steps:
        fences = f"up to {counted(self.fences, 'fence')}"
        build = recurring(offer(f"Pay 2 food to build {fences}", pay(food=2), Fence(free=self.fences)))
        return [stamped(WithFirstTurn((build,), f"{fences} to build"), self.card)]


class SetFencesAside(Automatic, tag="set-fences-aside", frozen=True):
    round: int

    def possible(self, state: State, seat: int) -> bool:
        return self.round <= ROUNDS

    def run(self, state: State, seat: int) -> Steps:
        ways = [
            option(
                str(count),
                f"Set {counted(count, 'fence')} aside",
                schedule_offer([self.round], f"up to {counted(count, 'fence')} to build", DeliverFences(count)),
            )
            for count in range(min(4, fences_left(state, seat)), 0, -1)
        ]
        return [stamped(may(f"Set fences aside for round {self.round}?", *ways), self.card)]


def _less_those_aside(me: Me, stock: int, _: None) -> int:
    steps = (step for promise in me.player.promises for step in promise.steps)
    return stock - sum(step.fences for step in steps if isinstance(step, DeliverFences))


occupation(
    "Fence Deliveryman",
    "Set up to 4 unbuilt fences aside for the sixth round from now, and up to 4 for the tenth. With your first turn of "
    "that round, you may pay 2 food to build any of them without wood. The rest go back to your stock.",
    FENCE_STOCK.own(_less_those_aside),
    on_play=lambda me: if_able(SetFencesAside(me.round + 6), SetFencesAside(me.round + 10)),
)
