"""What every part of the Interactive deck is written with."""

from functools import partial

from engine.agricola.core.card import define

minor = partial(define, "minor", "interactive")
occupation = partial(define, "occupation", "interactive")
