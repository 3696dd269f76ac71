"""What every part of the basic deck is written with."""

from functools import partial

from engine.agricola.core.card import define

minor = partial(define, "minor", "basic")
occupation = partial(define, "occupation", "basic")
