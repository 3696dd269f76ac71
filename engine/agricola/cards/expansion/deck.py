"""How the expansion's cards are defined, and which games use them."""

from functools import partial

from engine.agricola.core.card import Need, define
from engine.agricola.state import HARVESTS, Rules

occupation = partial(define, "occupation", "expansion")
minor = partial(define, "minor", "expansion")
disaster = partial(define, "disaster", "expansion")

NO_HARVEST = Need("a round with no harvest", lambda me: me.round not in HARVESTS)


def on_the_moor(rules: Rules) -> bool:
    return rules.moor


def in_company(rules: Rules) -> bool:
    return rules.seats > 1


def in_company_on_the_moor(rules: Rules) -> bool:
    return rules.moor and rules.seats > 1


def against_disasters(rules: Rules) -> bool:
    return rules.disasters and rules.seats > 1
