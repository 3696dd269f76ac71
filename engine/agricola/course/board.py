"""The action spaces: what each does, which are in a game, and where they lie."""

from collections.abc import Callable, Sequence
from itertools import combinations

from engine.agricola import groups
from engine.agricola.basics.goods import ANIMALS, CROPS, RESOURCES, Goods, words
from engine.agricola.core.card import CARDS, Space, credit, owned
from engine.agricola.core.flow import Automatic, Steps, stamped
from engine.agricola.core.queries import INFIRMARY_PAYS, REFILL, SPACE_ACTION
from engine.agricola.state import Made, Rules, State, Step
from engine.agricola.steps.card_play import play
from engine.agricola.steps.control import if_able, seq
from engine.agricola.steps.fences import Fence
from engine.agricola.steps.fields import Bake, Plough, Sow
from engine.agricola.steps.house import Grow, GrowWithoutRoom, Renovate, room, stable
from engine.agricola.steps.menus import Part, Repeatedly, any_of, may, one_of, option
from engine.agricola.steps.preludes import PickUp, Prepared, takes_pile
from engine.agricola.steps.supply import gain, pay, take

GROUPS = {
    icon: group
    for group, icons in {
        groups.RESOURCES: (*RESOURCES, "resources"),
        groups.FOOD: (*CROPS, "food", "fuel", "sow", "infirmary"),
        groups.ANIMALS: (*ANIMALS, "animals"),
        groups.FARM: ("build", "plough", "stable", "fences", "renovate", "plough-sow"),
        groups.FAMILY: ("start", "occupation", "improvement", "growth"),
    }.items()
    for icon in icons
}
"""The group that a space comes under, by its icon."""


class TakeToken(Automatic, tag="token", frozen=True):
    def run(self, state: State, seat: int) -> None:
        state.say(seat, f"{'kept' if state.starting == seat else 'took'} the token")
        state.starting = seat


class Infirmary(Automatic, tag="infirmary", frozen=True):
    def run(self, state: State, seat: int) -> Steps:
        return [gain(food=1)] if INFIRMARY_PAYS.ask(state, seat, True, None) else ()


class FromRound(Automatic, tag="from-round", frozen=True):
    """It does nothing, and is possible from this round on."""

    round: int

    reason = "Family growth opens there in round 5."

    def possible(self, state: State, seat: int) -> bool:
        return state.round >= self.round

    def run(self, state: State, seat: int) -> None:
        """Only :meth:`possible` matters."""


def _pile(key: str, name: str, good: str, count: int, *tags: str) -> Space:
    return Space(key, name, f"Take all the {good}.", good, take(key), {good: count}, tags=tags)


def _fixed(key: str, name: str, icon: str, refill: Goods | None = None, **goods: int) -> Space:
    text = f"Take {f'all the {icon}, ' if refill else ''}{words(goods)}."
    return Space(key, name, text, icon, take(key, **goods), refill or {}, goods)


def _resources(key: str, count: int, **also: int) -> list[Part]:
    bundles = [dict.fromkeys(goods, 1) for goods in combinations(RESOURCES, count)]
    return [option("-".join(it), f"Take {words(it | also)}", take(key, **it, **also)) for it in bundles]


def _lessons(*fees: int) -> Callable[[State, int], Part]:
    """Play an occupation, at a fee that goes by how many are in play. The last fee is for all the rest."""
    steps = [play("occupation", food=fee) for fee in fees]
    return lambda state, seat: steps[min(len(steps) - 1, len(owned(state.players[seat], "occupation")))]


def _lessons_or_growth(state: State, seat: int) -> Step:
    return one_of("Choose an action", _lessons(1, 1, 2)(state, seat), _LATE_GROWTH)


def _starting(state: State, seat: int) -> Step:
    return _KEEP_TOKEN if state.starting == seat else _TAKE_TOKEN


def _two_resources(key: str) -> Space:
    choice = one_of("Choose two resources", *_resources(key, 2))
    return Space(key, "Two Resources", "Take 2 different building resources.", "resources", choice)


def _table(*spaces: Space) -> dict[str, Space]:
    return {it.key: it for it in spaces}


_MINOR = may("Play a minor improvement?", play("minor"))
_KEEP_TOKEN = seq(TakeToken(), _MINOR)
_TAKE_TOKEN = one_of(
    "Take the starting player token?",
    option("token", "Take the token", TakeToken(), _MINOR),
    option("minor", "Only play a minor improvement", play("minor")),
)
_LATE_GROWTH = option("growth", "Have a child", FromRound(5), Grow())
_RENOVATE = seq(Renovate(), may("Add an improvement?", play("major-or-minor")))

# fmt: off
SPACES = _table(
    Space("build", "Rooms and Stables", "Build rooms (5 of your house's material and 2 reed) and stables (2 wood).",
          "build", any_of("Build rooms and stables", Repeatedly(room()), Repeatedly(stable())), tags=("rooms",)),
    Space("start", "Starting Player", "Start the next round, and/or play a minor improvement.", "start", _starting),
    _fixed("grain", "Grain", "grain", grain=1),
    Space("plough", "Plough", "Plough a field.", "plough", Plough(), tags=("ploughing",)),
    Space("occupation", "Occupation", "Play an occupation: your first is free, later ones cost 1 food.", "occupation",
          _lessons(0, 1)),
    _fixed("day-labourer", "Day Labourer", "food", food=2),
    _pile("wood", "Wood", "wood", 3),
    _pile("clay", "Clay", "clay", 1),
    _pile("reed", "Reed", "reed", 1),
    _pile("fishing", "Fishing", "food", 1),
    Space("infirmary", "Infirmary", "Take 1 food and cure this person. There is room for everyone.", "infirmary",
          Infirmary(), gives={"food": 1}),

    _pile("wood-3p", "Thicket", "wood", 2),
    _pile("clay-3p", "Clay Bank", "clay", 1),
    Space("resource-3p", "One Resource", "Take 1 building resource.", "resources",
          one_of("Choose a resource", *_resources("resource-3p", 1))),
    Space("occupation-3p", "Night School", "Play an occupation for 2 food.", "occupation", _lessons(2)),

    _pile("wood-4p", "Hedgerow", "wood", 1),
    _pile("woods-4p", "Spinney", "wood", 2),
    _pile("clay-4p", "Clay Hollow", "clay", 2),
    _fixed("market-4p", "Market", "resources", reed=1, stone=1, food=1),
    _pile("players-4p", "Travelling Players", "food", 1, "players"),
    Space("occupation-4p", "Village School", "Play an occupation: 1 food for your first two, then 2.", "occupation",
          _lessons(1, 1, 2)),

    _pile("wood-5p", "Great Wood", "wood", 4),
    _pile("clay-5p", "Clay Field", "clay", 3),
    _fixed("reed-5p", "Riverbank", "reed", {"reed": 1}, wood=1, stone=1),
    Space("animals-5p", "Livestock Fair", "Take 1 sheep and 1 food, or 1 boar, or pay 1 food for 1 cattle.", "animals",
          one_of("Choose an animal", option("sheep", "Take 1 sheep and 1 food", take("animals-5p", sheep=1, food=1)),
                 option("boar", "Take 1 boar", take("animals-5p", boar=1)),
                 option("cattle", "Pay 1 food for 1 cattle", pay(food=1), take("animals-5p", cattle=1)))),
    Space("players-5p", "Room or Players", "Build 1 room, or take all the Travelling Players' food.", "build",
          one_of("Choose an action", room(), option("food", "Take the food", take("players-5p"))), {"food": 1},
          tags=("players", "rooms")),
    Space("occupation-5p", "School or Growth", "Play an occupation (1 food for your first two, then 2), or from "
          "round 5 have a child.", "occupation", _lessons_or_growth, tags=("growing",)),

    Space("fences", "Fences", "Fence pastures, at 1 wood a fence.", "fences", Fence()),
    _pile("sheep", "Sheep", "sheep", 1),
    Space("sow", "Sow and Bake", "Sow fields and/or bake bread.", "sow",
          any_of("Sow and bake", Repeatedly(Sow()), Bake())),
    Space("improvement", "Improvement", "Build a major or play a minor improvement.", "improvement",
          play("major-or-minor")),
    _pile("stone-a", "West Stone", "stone", 1, "stone"),
    Space("renovate", "Renovate", "Renovate, then you may add an improvement.", "renovate", _RENOVATE),
    Space("growth", "Family Growth", "Have a child if you have a spare room, then you may play a minor improvement.",
          "growth", seq(Grow(), _MINOR), tags=("growing",)),
    _fixed("vegetable", "Vegetable", "vegetable", vegetable=1),
    _pile("boar", "Boar", "boar", 1),
    _pile("stone-b", "East Stone", "stone", 1, "stone"),
    _pile("cattle", "Cattle", "cattle", 1),
    Space("plough-sow", "Plough and Sow", "Plough a field and/or sow fields.", "plough-sow",
          any_of("Plough and sow", Plough(), Repeatedly(Sow())), tags=("ploughing",)),
    Space("growth-without-room", "Growth Without Room", "Have a child, even with no spare room.", "growth",
          GrowWithoutRoom(), tags=("growing",)),
    Space("renovate-fences", "Renovate and Fence", "Renovate, then you may fence pastures.", "renovate",
          seq(Renovate(), may("Fence pastures?", Fence()))),
)

_FAMILY_SPACES = SPACES | _table(
    Space("start", "Starting Player", "Start the next round, and take all the food.", "start",
          seq(TakeToken(), if_able(take("start"))), {"food": 1}),
    Space("stable", "Stable and Bake", "Build 1 stable for 1 wood and/or bake bread.", "stable",
          any_of("Build a stable and bake", stable({"wood": 1}), Bake())),
    Space("day-labourer", "Day Labourer", "Take 1 food and 1 building resource.", "food",
          one_of("Choose a resource", *_resources("day-labourer", 1, food=1)), gives={"food": 1}),
    _two_resources("resources-3p"),
    _two_resources("resources-4p"),
    Space("resources-5p", "Resources or Growth", "Take 2 different building resources, or from round 5 have a child.",
          "resources", one_of("Choose an action", *_resources("resources-5p", 2), _LATE_GROWTH)),
    SPACES["improvement"]._replace(text="Build a major improvement."),
    SPACES["growth"]._replace(text="Have a child if you have a spare room."),
)
# fmt: on
_BARE_START = _FAMILY_SPACES["start"]._replace(text="Start the next round.", refill={})
"""The solo family game's, with the Moor."""

_MOOR_MINOR_SPACES = _FAMILY_SPACES | _table(
    _FAMILY_SPACES["start"]._replace(
        text="Start the next round and take all the food, then you may play a minor improvement.",
        action=seq(TakeToken(), if_able(take("start")), _MINOR),
    ),
    SPACES["improvement"],
    SPACES["growth"],
)
"""The family game's board, when hands hold the Moor's minor improvements."""
_BARE_MINOR_START = _MOOR_MINOR_SPACES["start"]._replace(
    text="Start the next round, then you may play a minor improvement.", refill={}
)

EXTRA_SPACES = {
    3: ("wood-3p", "clay-3p", "resource-3p", "occupation-3p"),
    4: ("wood-4p", "woods-4p", "clay-4p", "market-4p", "players-4p", "occupation-4p"),
    5: ("wood-5p", "clay-5p", "reed-5p", "animals-5p", "players-5p", "occupation-5p"),
}
"""By player count, on their card-game side."""

STAGES = (
    *[("fences", "sheep", "sow", "improvement")] * 4,
    *[("stone-a", "renovate", "growth")] * 3,
    *[("vegetable", "boar")] * 2,
    *[("stone-b", "cattle")] * 2,
    *[("plough-sow", "growth-without-room")] * 2,
    ("renovate-fences",),
)
"""For each round, the cards that it may bring."""

_PRINTED = {key: (row, 2, 1) for row, key in enumerate(("build", "start", "grain", "plough", "occupation"))}
_PRINTED |= {"stable": (4, 2, 1), "day-labourer": (5, 2, 1)}
_PRINTED |= {key: (row, 3, 1) for row, key in enumerate(("wood", "clay", "reed", "fishing"), 2)}
_EXTRA_SLOTS = ((0, 1), (2, 1), (4, 1), (0, 0), (2, 0), (4, 0))
ROUND_SLOTS = [(2 * down, column) for column, cards in enumerate((1, 3, 3, 2, 2, 2, 1), 3) for down in range(cards)]
_AROUND = ((-1, 0), (1, 0), (0, -1), (0, 1))


def _extras(rules: Rules) -> tuple[str, ...]:
    keys = EXTRA_SPACES.get(rules.seats, ())
    return keys if rules.cards else tuple(key.replace("occupation", "resources") for key in keys)


def starting_spaces(rules: Rules) -> tuple[str, ...]:
    absent = "stable" if rules.cards else "occupation"
    return (*(key for key in _PRINTED if key != absent), *_extras(rules), *(["infirmary"] if rules.moor else []))


def in_play(state: State) -> tuple[str, ...]:
    return (*state.spaces, *(made.space for made in state.made)) if state.made else state.spaces


def round_cards(number: int, revealed: Sequence[str], *, moor: bool) -> list[str]:
    """The cards that a round can still bring. With the Moor, round 1 always brings the improvement space."""
    if moor and number == 1:
        return ["improvement"]
    return [key for key in STAGES[number - 1] if key not in revealed and not (moor and key == "improvement")]


def space(state: State, key: str) -> Space:
    rules = state.rules
    if key == "start" and rules.seats == 1 and rules.moor and not rules.cards:
        return _BARE_MINOR_START if rules.moor_minors else _BARE_START
    board = SPACES if rules.cards else _MOOR_MINOR_SPACES if rules.moor_minors else _FAMILY_SPACES
    found = board.get(key) or CARDS[key].space
    assert found is not None
    return found


def is_space(key: str, *keys_or_tags: str) -> bool:
    """Whether a space goes by any of these. The tags are rooms, growing, ploughing, stone and players."""
    return key in keys_or_tags or (key in SPACES and any(tag in keys_or_tags for tag in SPACES[key].tags))


def owner_of(state: State, key: str) -> int | None:
    return next((made.owner for made in state.made if made.space == key), None)


def action_of(state: State, seat: int, key: str) -> Step:
    action = space(state, key).action
    step = action if isinstance(action, Step) else action(state, seat)
    if key not in _FAMILY_SPACES:
        step = stamped(step, key)
    if state.rules.more_decks or state.rules.moor_minors:
        step = SPACE_ACTION.ask(state, seat, step, key)
    if not state.rules.more_decks:
        return step
    left_there = state.piles.get(key) and not space(state, key).refill and not takes_pile(step)
    return Prepared((PickUp(key), step)) if left_there else step


def refill(state: State, key: str) -> Goods:
    """What a space gains in this round."""
    goods = {"wood": 2} if key == "wood" and state.rules.seats == 1 else space(state, key).refill
    return REFILL.ask(state, state.starting, goods, key) if goods else goods


def area(state: State, key: str) -> tuple[int, int, int] | None:
    """(row, column, height) on the action board."""
    if key in state.rounds:
        return (*ROUND_SLOTS[state.rounds.index(key)], 2)
    extras = _extras(state.rules)
    return (*_EXTRA_SLOTS[extras.index(key)], 2) if key in extras else _PRINTED.get(key)


def neighbours(state: State, key: str) -> list[str]:
    """The spaces that share an edge with this one on the action board."""

    def squares(of: str) -> list[tuple[int, int]]:
        row, column, height = area(state, of) or (0, 0, 0)
        return [(row + down, column) for down in range(height)]

    near = {(row + down, column + right) for row, column in squares(key) for down, right in _AROUND}
    return [other for other in state.spaces if other != key and not near.isdisjoint(squares(other))]


class OpenSpace(Automatic, tag="open-space", frozen=True):
    """Make this the card's action space, in place of any other, whose pile is lost."""

    space: str

    def run(self, state: State, seat: int) -> None:
        for made in state.made:
            if made.card == self.card:
                state.piles.pop(made.space, None)
        state.made = (*(it for it in state.made if it.card != self.card), Made(self.space, seat, self.card))
        state.say(seat, f"opened {space(state, self.space).name}{credit(self.card)}")
