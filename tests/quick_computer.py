"""A stand-in for the strong computer, in a module of its own so that a worker process imports little."""

from engine.agropolis.view import placements
from engine.computer import COMPUTERS


class FirstPlace:
    """Always the first legal placement."""

    def choose(self, view, rng, strength):
        return (str(placements(view, view.hand[0].number)[0]),)


QUICK = FirstPlace()


def use_quick_computer(monkeypatch):
    for name in list(COMPUTERS):
        monkeypatch.delitem(COMPUTERS, name)
    monkeypatch.setitem(COMPUTERS, "agropolis", "tests.quick_computer:QUICK")
