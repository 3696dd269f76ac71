"""Cards about playing other cards."""

from engine.agricola.basics.goods import Goods, counted, plus, words
from engine.agricola.cards.complex.deck import minor, occupation
from engine.agricola.cards.majors import MAY_BAKE
from engine.agricola.cards.patterns import as_minors, at
from engine.agricola.core.card import CARDS, FIRST, Me, credit, owned
from engine.agricola.core.flow import Automatic, Question, Steps, stamped
from engine.agricola.core.luck import draw
from engine.agricola.core.queries import ADVANCE, INSTEAD_OF
from engine.agricola.core.triggers import ACTED, NOTHING, PLAYED, ROUND_OPENS, ROUND_START, Deed
from engine.agricola.state import HAND, State, Step
from engine.agricola.steps.card_play import Enter, Play, card_costs, play, take_up
from engine.agricola.steps.chances import leave_open
from engine.agricola.steps.control import Tally, if_able, seq
from engine.agricola.steps.hand import Discard, DrawMinor, hand
from engine.agricola.steps.menus import may, one_of, option
from engine.agricola.steps.supply import gain, pay, spend


def _is_occupation(card: str) -> bool:
    return CARDS[card].kind == "occupation"


minor(
    "Bread Paddle",
    "After each occupation that you play, you may bake.",
    PLAYED.own(lambda me, deed: MAY_BAKE if _is_occupation(deed.key) else None),
)
minor(
    "Bookshelf",
    "Get 3 food for each later occupation that you play, before paying for it.",
    ADVANCE.own(lambda me, given, card: {**given, me.card: {"food": 3}} if _is_occupation(card) else given),
)
minor(
    "Broom",
    "Discard all the minor improvements in your hand, and draw 7 new ones. You may then play one.",
    on_play=lambda me: if_able(
        Discard("minor", me.player.held.get("minor", 0)),
        DrawMinor(HAND),
        may("Play a minor improvement?", play("only-minor")),
    ),
)


class Lesson(Automatic, tag="educator", frozen=True):
    """Its fee is worked out only when the chance is taken."""

    def _play(self, state: State, seat: int) -> Step:
        fee = 2 if len(owned(state.players[seat], "occupation")) >= 3 else 3
        return stamped(play("occupation", food=fee), self.card)

    def possible(self, state: State, seat: int) -> bool:
        return self._play(state, seat).possible(state, seat)

    def run(self, state: State, seat: int) -> Steps:
        return [self._play(state, seat)]


occupation(
    "Educator",
    "For each occupation that an opponent plays, you may play one for 3 food, or for 2 if it is your fourth or later. "
    "Nobody waits for you: the chance lasts until your next other move.",
    PLAYED.anyone(
        lambda me, deed: leave_open(Lesson()) if me.subject != me.seat and _is_occupation(deed.key) else None
    ),
)


def _catch_up(me: Me, deed: Deed) -> Step | None:
    """A card that is played as the round starts has not missed that start."""
    if me.state.phase != "start" or deed.card not in (me.card, "merchant") or deed.key not in me.player.cards:
        return None
    hooks = [hook for hook in CARDS[deed.key].hooks if hook.name in (ROUND_OPENS.name, ROUND_START.name)]
    steps = [hook.function(me._replace(card=deed.key), NOTHING) for hook in hooks]
    return stamped(if_able(*filter(None, steps)), deed.key) if any(steps) else None


_STUDY = may("Play a card?", play("occupation", food=1), play("major-or-minor"))
occupation(
    "Scholar",
    "At the start of each round, if your house is stone, you may play an occupation for 1 food, or an improvement at "
    "its cost.",
    at(ROUND_START, lambda me: _STUDY if me.farm.house == "stone" else None),
    PLAYED.own(_catch_up),
)

_BUILT_A_MAJOR = "turn/major by "
"""With the card that allowed the action, if any, the mark that says that it went on a major improvement."""


def _second_minor(me: Me, deed: Deed) -> Step | None:
    on_a_space = deed.card == "" or (deed.card == "merchant" and me.state.phase == "work")
    if deed.key != "major-or-minor" or not on_a_space or _BUILT_A_MAJOR + deed.card in me.player.marks:
        return None
    return may("Play a second minor improvement?", play("only-minor"))


occupation(
    "Travelling Salesman",
    "A space that lets you play a minor improvement lets you build a major one instead. A space that offers either "
    "lets you play 2 minor ones.",
    as_minors(lambda me, major: True),
    PLAYED.own(lambda me, deed: Tally(_BUILT_A_MAJOR + deed.card) if CARDS[deed.key].kind == "major" else None),
    ACTED.own(_second_minor, FIRST),
)


class PayShort(Automatic, tag="pay-short", frozen=True):
    """Pay as much of this as there is, and beg for the food that is missing."""

    price: Goods

    def possible(self, state: State, seat: int) -> bool:
        return bool(plus(self.price, state.players[seat].goods, -1))

    def run(self, state: State, seat: int) -> None:
        player = state.players[seat]
        missing = plus(self.price, player.goods, -1)
        paid = plus(self.price, missing, -1)
        spend(state, seat, paid)
        player.begging += missing.get("food", 0)
        state.say(seat, f"paid {words(paid)} and took {counted(missing.get('food', 0), 'begging card')}")


class DrawLesson(Automatic, tag="perpetual-student", frozen=True):
    fee: Goods
    allowed_by: str = ""
    """The card that gave the chance to play, if any."""

    def run(self, state: State, seat: int) -> Steps:
        card = CARDS[draw(state, self.card, list(filter(_is_occupation, hand(state, seat))))]
        price = plus(plus(card_costs(state, seat, card)[0], card.surcharge or {}), self.fee)
        state.say(seat, f"drew and played {card.name}{credit(self.card)}")
        ways = [option("pay", f"Pay {words(price)}", pay(price)), option("beg", "Beg for the rest", PayShort(price))]
        return [
            *take_up(state, seat, card.key),
            one_of("Convert goods to pay, or beg?", *ways),
            Enter(card=card.key, allowed_by=self.allowed_by),
            ACTED.step(Deed("occupation", self.allowed_by)),
        ]


def _at_random(me: Me, known: dict[str, tuple[str, Step]], chance: Question) -> dict[str, tuple[str, Step]]:
    if not isinstance(chance, Play) or "occupation" not in me.player.held:
        return known
    lesson = ("Take 3 food and play one at random", seq(gain(food=3), DrawLesson(chance.fee, chance.card)))
    return {**known, me.card: lesson}


occupation(
    "Perpetual Student",
    "When you play an occupation, you may take 3 food first and draw it at random from your hand. You must play it, "
    "and beg for any food that you then lack.",
    INSTEAD_OF.own(_at_random),
)
