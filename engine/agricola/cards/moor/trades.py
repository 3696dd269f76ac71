"""Cards that swap some goods for others."""

from engine.agricola.cards.moor.deck import minor
from engine.agricola.steps.menus import offer
from engine.agricola.steps.supply import gain, pay

minor(
    "Large Livestock Market",
    "You may swap 2 sheep for 1 cattle and a horse.",
    on_play=offer("Swap 2 sheep for 1 cattle and a horse", pay(sheep=2), gain(cattle=1, horse=1)),
    travels=True,
)
