"""Chance in mid-game. Whatever is hidden is decided when it is turned over, so a view has no order to forget."""

from collections.abc import Sequence

from engine.agricola.core.flow import Unseen
from engine.agricola.state import State
from engine.chance import number


def uncover(state: State) -> None:
    """Call this before a step changes anything, if it is about to show something hidden. It ends a preview."""
    if state.peeking:
        raise Unseen
    state.revealed = True
    state.full_stop()


def draw(state: State, stream: str, options: Sequence[str]) -> str:
    """One of the options, in everyone's sight. It is added to ``state.drawn[stream]``. Call it as :func:`uncover`."""
    if len(set(options)) > 1:
        uncover(state)
    before = state.drawn.get(stream, ())
    fixed = state.secrets.fixed.get(stream, ())[len(before) :]
    item = fixed[0] if fixed else options[number(state.secrets.seed, stream, len(before)) % len(options)]
    state.drawn = {**state.drawn, stream: (*before, item)}
    return item
