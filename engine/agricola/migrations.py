"""Lifting a stored state from one format to the next.

These work on plain JSON and import nothing of the game, so that each goes on doing what it did when it was written.
"""

from collections.abc import Callable
from typing import Any

import msgspec


class _OldStep(msgspec.Struct):
    """In format 1 every kind of step had these same fields, and gave them its own meanings."""

    kind: str
    card: str = ""
    key: str = ""
    n: int = 0
    done: int = 0
    cells: int = 0
    shapes: list[int] = []
    goods: dict[str, int] = {}
    costs: list[dict[str, int]] = []
    label: str = ""
    steps: "list[_OldStep]" = []
    again: bool = False

    @property
    def first_cost(self) -> dict[str, int] | None:
        return self.costs[0] if self.costs else None


class _OldPlayer(msgspec.Struct):
    todo: list[_OldStep] = []


class _OldState(msgspec.Struct):
    """The parts of a state in format 1 that change."""

    players: list[_OldPlayer]
    agenda: list[_OldStep] = []
    fog: str = ""


# By kind, the fields of format 2 apart from ``card`` and ``steps``. A kind that is not here has no others.
_FIELDS: dict[str, Callable[[_OldStep], dict[str, object]]] = {
    "add-special": lambda old: {"special": old.key},
    "all": lambda old: {"key": old.key, "label": old.label},
    "any-order": lambda old: {"begun": bool(old.done), "reordered": bool(old.n)},
    "bake": lambda old: {"exactly": old.n},
    "baked": lambda old: {"grain": old.n},
    "bonus": lambda old: {"points": old.n},
    "breed": lambda old: {"only": old.key},
    "build": lambda old: {"what": old.key, "price": old.first_cost},
    "built": lambda old: {"what": old.key, "cell": old.cells},
    "bury": lambda old: {"goods": old.goods, "kept": old.key != "forfeit", "cells": old.cells},
    "cells": lambda old: {"prompt": old.label, "shapes": old.shapes, "refusal": old.key, "chosen": old.cells},
    "clear": lambda old: {"action": old.key, "cells": old.cells},
    "count": lambda old: {"by": old.n},
    "cure": lambda old: {"people": old.n},
    "dancer": lambda old: {"space": old.key, "food": old.n},
    "discard": lambda old: {"card_kind": old.key, "count": old.n},
    "eat": lambda old: {"burn": old.first_cost},
    "empty-pile": lambda old: {"space": old.key},
    "enclosed": lambda old: {"cells": old.cells},
    "enter": lambda old: {"allowed_by": old.key},
    "feed": lambda old: {"burn": old.first_cost},
    "fence": lambda old: {"free": old.n, "single": old.key == "single", "chosen": old.cells, "built": old.done},
    "fire": lambda old: {
        "trigger": old.label,
        "key": old.key,
        "n": old.n,
        "cells": old.cells,
        "goods": old.goods,
        "source": old.first_cost or {},
    },
    "fish-hatcher": lambda old: {"cell": old.cells},
    "fog": lambda old: {"space": old.key},
    "for": lambda old: {"seat": old.n},
    "foresee": lambda old: {"until": old.n},
    "from-round": lambda old: {"round": old.n},
    "gain": lambda old: {"goods": old.goods},
    "gypsys-crock": lambda old: {"cooked": old.n},
    "hard-worker": lambda old: {"first": old.key},
    "has-rooms": lambda old: {"rooms": old.n, "material": old.key},
    "hot-springs": lambda old: {"cells": old.cells},
    "house": lambda old: {"after_breeding": old.key == "breed", "young": old.goods, "batch_begun": bool(old.done)},
    "lay": lambda old: {"ground": old.key or "tile", "cells": old.cells},
    "leave-behind": lambda old: {"space": old.key, "goods": old.goods, "taken": old.first_cost},
    "lose": lambda old: {"goods": old.goods},
    "menu": lambda old: {
        "prompt": old.label,
        "only_one": bool(old.n),
        "may_stop": bool(old.done),
        "repeats": [] if old.n else [part.again for part in old.steps],
        "recurring": old.key == "recurring",
    },
    "next-turn": lambda old: {"first": old.n},
    "once": lambda old: {"mark": old.key},
    "open-space": lambda old: {"space": old.key},
    "pay": lambda old: {
        "costs": old.costs,
        "clause": "" if old.label == "-" else old.label,
        "silent": old.label == "-",
        "may_convert": not old.n,
        "kept": old.goods,
    },
    "pay-exactly": lambda old: {"good": old.key, "count": old.n},
    "pile": lambda old: {"space": old.key, "goods": old.goods},
    "plague": lambda old: {"source": old.key},
    "play": lambda old: {"action": old.key, "fee": old.goods},
    "plough": lambda old: {"within": old.cells},
    "provide": lambda old: {"burn": old.first_cost},
    "remove-person": lambda old: {"index": old.n},
    "renovate": lambda old: {"to": old.key},
    "renovated": lambda old: {"material": old.key},
    "report": lambda old: {"clause": old.label},
    "restack": lambda old: {"majors": old.label.split()},
    "return": lambda old: {"tags": old.label.split(), "owed": old.n},
    "rocky-fields": lambda old: {"fields": old.n},
    "schedule": lambda old: {"rounds": old.shapes, "goods": old.goods},
    "shield": lambda old: {"disaster": old.key},
    "sow": lambda old: {"only": old.key},
    "sown": lambda old: {"place": old.key, "good": old.label},
    "store": lambda old: {"goods": old.goods},
    "take": lambda old: {"space": old.key, "extra": old.goods},
    "traveler": lambda old: {"fills": bool(old.n)},
    "unearth": lambda old: {"good": old.key},
    "wishing-well": lambda old: {"good": old.key},
    "wreck": lambda old: {"into": old.key, "cells": old.cells},
}
_HAVE_PARTS = {"all", "any-order", "cells", "each", "everyone", "for", "later", "menu", "once", "together"}


def _lifted(old: _OldStep) -> dict[str, object]:
    step: dict[str, object] = {"kind": old.kind, "card": old.card}
    if old.kind in _FIELDS:
        step |= _FIELDS[old.kind](old)
    if old.kind in _HAVE_PARTS:
        step["steps"] = [_lifted(part) for part in old.steps]
    return step


def typed_steps(state: Any) -> Any:
    """Format 1 to 2: each kind of step has its own fields, and the Fog's place is one of the cards' markers."""
    old = msgspec.convert(state, _OldState)
    state["agenda"] = [_lifted(step) for step in old.agenda]
    for player, before in zip(state["players"], old.players, strict=True):
        player["todo"] = [_lifted(step) for step in before.todo]
    state.pop("fog", None)
    state["markers"] = {"fog": old.fog} if old.fog else {}
    return state
