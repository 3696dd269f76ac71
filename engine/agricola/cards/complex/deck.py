"""What every part of the Complex deck is written with."""

from functools import partial

from engine.agricola.core.card import define

minor = partial(define, "minor", "complex")
occupation = partial(define, "occupation", "complex")
