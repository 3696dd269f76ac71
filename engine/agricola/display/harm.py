"""The harm that a draft does to its own seat: in words to warn of it, and in figures that a queue can compare."""

from msgspec import Struct

from engine.agricola.basics.goods import Goods, counted, plus, words
from engine.agricola.course.loop import run
from engine.agricola.display.prompts import change, sick, trampled
from engine.agricola.farm.scoring import sheet
from engine.agricola.state import State
from engine.agricola.steps.disaster_forecast import forecast


class Harm(Struct, frozen=True):
    """As ``Preview.warnings`` and ``Preview.harms``."""

    warnings: tuple[str, ...]
    amounts: dict[str, int]


def released_in(state: State) -> Goods:
    """The animals that the state's log tells of being let go."""
    animals: Goods = {}
    for note in state.log:
        animals = plus(animals, note.released)
    return animals


def harm(before: State, after: State, seat: int, released: Goods) -> Harm:
    old, new = before.players[seat], after.players[seat]
    begged, sickened = new.begging - old.begging, sick(after, seat) - sick(before, seat)
    warnings = []
    if begged > 0:
        warnings.append(f"You will take {counted(begged, 'begging card')}, at −3 points each.")
    if sickened > 0:
        warnings.append(f"{counted(sickened, 'person', 'people')} of yours will fall sick.")
    if released:
        warnings.append(f"You will let {words(released)} go.")
    crops = trampled(before, after, seat)
    warnings += crops.values()
    amounts = {"begging": begged, "sickness": sickened} | {f"released {kind}": n for kind, n in released.items()}
    amounts |= {f"crop {name}": 1 for name in crops}
    # A space plays the only card open there without asking, and by a later turn that may be another card.
    amounts |= {f"card {key}": 1 for key in after.played[len(before.played) :]}
    if disasters := new.disasters[len(old.disasters) :]:
        warnings += [f"You will unleash a Disaster. {forecast(before, seat, key)}" for key in disasters]
        amounts |= _own_toll(before, after, seat)
    return Harm(tuple(warnings), {key: count for key, count in amounts.items() if count > 0})


def _own_toll(before: State, after: State, seat: int) -> dict[str, int]:
    """What a Disaster costs its own player. The draft may have stopped short of it, to wait for the others."""
    struck = after.fork()
    for other, player in enumerate(struck.players):
        if other != seat:
            player.todo = []
    run(struck)
    lost = {f"lost {good}": -count for good, count in change(before, struck, seat).items()}
    return lost | {"lost points": sheet(before, seat).total - sheet(struck, seat).total}
