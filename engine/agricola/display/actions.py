"""A whole draft in words: what it does, and not which choices led there.

Much is read from the farm before and after, since a step that has only one answer is taken without a move.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby

from engine.agricola.basics.goods import listed, words
from engine.agricola.core.card import CARDS
from engine.agricola.steps.special import NAMES
from engine.agricola.view import Cell, FarmView, Offer, View

_SHOWN_BY_THE_FARM = ("cell", "fence", "plough", "room", "stable", "sow", "play", "free", "renovate", "done", "first")
_CLEARS = {"fell-trees": "forest", "slash-and-burn": "forest", "cut-peat": "moor", "clear-gravel": "gravel"}


def describe_draft(views: Sequence[View], moves: Sequence[str]) -> str:
    """``views`` has the seat's view before each move, and then its view after the last."""
    offers = [_offer(view, move) for view, move in zip(views, moves, strict=False)]
    before, after = views[0], views[-1]
    assert before.seat is not None
    old, new = before.farms[before.seat], after.farms[before.seat]
    at = next((at for at, offer in enumerate(offers) if _verb(offer) in ("go", "special")), None)
    place = None if at is None else offers[at]
    clears = _CLEARS.get(place.move.split()[-1]) if place else None
    cleared = [was.name for was, now in _cells(old, new) if was.ground == clears and now != was]

    built = _building(old, new, cleared, [it.cells[0] for it in offers if _verb(it) == "cell"])
    named = {*cleared, *(cell for _, cells in built for cell in cells)}
    others = [it.cells[0] for it in offers if _verb(it) == "cell" and it.cells[0] not in named]
    deeds = [
        *(["take the starting player token"] if after.starting != before.starting else []),
        *([f"renovate to {new.house}"] if new.house != old.house else []),
        *(["have a child"] if len(new.people) > len(old.people) else []),
        *_cards(old, new, offers),
        *(phrase for phrase, _ in built),
        *([f"choose {listed(others)}"] if others else []),
    ]
    if at is None or place is None:
        return _sentence([*deeds, *_choices(offers)]) or offers[-1].label
    if not cleared and (taken := {good: count for good, count in place.gives.items() if count > 0}):
        deeds.insert(0, f"take {words(taken)}")
    deeds += _choices(offers[at + 1 :])
    return _sentence([*_choices(offers[:at]), *_with_place(before, place, cleared, deeds)])


def _offer(view: View, move: str) -> Offer:
    return next(offer for offer in (view.prompt.offers if view.prompt else ()) if offer.move == move)


def _verb(offer: Offer) -> str:
    return offer.move.partition(" ")[0]


def _cells(old: FarmView, new: FarmView) -> list[tuple[Cell, Cell]]:
    """Each cell as it was and as it is. A farm can gain cells."""
    known = {cell.name: cell for cell in old.cells}
    return [(known[cell.name], cell) for cell in new.cells if cell.name in known]


def _tiling(was: Cell, now: Cell, chosen: Sequence[str]) -> str:
    """How a field, forest or moor came or went, with ``{}`` for its cell. No ``cell`` move chooses where to plough."""
    if was.ground in ("forest", "moor") and now.ground == "empty":
        return f"remove the {was.ground} on {{}}"
    if now.ground == was.ground or now.ground not in ("field", "forest", "moor"):
        return ""
    if was.ground in ("forest", "moor"):
        return f"turn the {was.ground} on {{}} into a {now.ground}"
    if was.name in chosen:
        return f"put a {now.ground} on {{}}" if was.ground == "empty" else ""
    return "plough {}" if now.ground == "field" else ""


def _building(
    old: FarmView, new: FarmView, cleared: Sequence[str], chosen: Sequence[str]
) -> list[tuple[str, Sequence[str]]]:
    """What was done to the land, each phrase with the cells that it names."""
    pairs = _cells(old, new)
    rooms = [now.name for was, now in pairs if now.ground == "room" != was.ground]
    stables = [now.name for was, now in pairs if now.stable and not was.stable]
    tiled: dict[str, list[str]] = {}
    sown: dict[str, list[str]] = {}
    for was, now in pairs:
        if now.name not in cleared and (how := _tiling(was, now, chosen)):
            tiled.setdefault(how, []).append(now.name)
        if now.ground in ("field", "water", "empty") and now.goods and not was.goods:
            sown.setdefault(next(iter(now.goods)), []).append(now.name)
    pastures = [it for it in new.pastures if it not in old.pastures and new.fences_left < old.fences_left]
    phrases: list[tuple[str, Sequence[str]]] = [
        (f"build {'rooms' if rooms[1:] else 'a room'} on {listed(rooms)}" if rooms else "", rooms),
        (f"build {'stables' if stables[1:] else 'a stable'} on {listed(stables)}" if stables else "", stables),
        *((how.format(listed(cells)), cells) for how, cells in tiled.items()),
        *((f"sow {good} on {listed(cells)}", cells) for good, cells in sown.items()),
        (f"fence {listed(map('+'.join, pastures))}" if pastures else "", [cell for it in pastures for cell in it]),
    ]
    return [(phrase, cells) for phrase, cells in phrases if phrase]


def _cards(old: FarmView, new: FarmView, offers: Sequence[Offer]) -> Iterator[str]:
    """A travelling card does not stay on the farm, so only the move tells of it."""
    had = {card.key for card in old.cards}
    keys = [offer.card for offer in offers if _verb(offer) in ("play", "free")]
    for key in dict.fromkeys([*keys, *(card.key for card in new.cards if card.key not in had)]):
        yield f"{'build' if CARDS[key].kind == 'major' else 'play'} {CARDS[key].name}"


def _choices(offers: Sequence[Offer]) -> list[str]:
    """The moves that leave no mark on the farm, and do more than open a further question."""
    said = []
    for at, offer in enumerate(offers):
        verb, later = _verb(offer), [_verb(it) for it in offers[at + 1 :]]
        if verb == "pick" and offer.space:
            said.append(f"choose {offer.label}")
        elif verb == "special" or (verb == "pick" and offer.move.split()[1] in NAMES):
            said.append(f"use {offer.label}")
        elif (verb == "pick" and later and not offer.gives) or (verb == "heat" and "heat" in later):
            continue
        elif verb not in _SHOWN_BY_THE_FARM or (verb == "sow" and offer.card):
            label = offer.label.removesuffix(offer.suffix)
            said.append(label[0].lower() + label[1:])
    counted = [(phrase, len(list(same))) for phrase, same in groupby(said)]
    return [f"{phrase} ×{times}" if times > 1 else phrase for phrase, times in counted]


def _with_place(view: View, place: Offer, cleared: Sequence[str], deeds: Sequence[str]) -> list[str]:
    """The place is named, unless it is the one space that is named for what is done there."""
    if cleared:
        return [f"{place.label} on {listed(cleared)}", *deeds]
    if not deeds:
        return [f"{'use' if _verb(place) == 'special' else 'go to'} {place.label}"]
    if any(space.key == place.space == space.icon != "infirmary" for space in view.spaces):
        return list(deeds)
    return [f"{deeds[0]} at {place.label}", *deeds[1:]]


def _sentence(phrases: Sequence[str]) -> str:
    text = ", ".join(phrases)
    return text[:1].upper() + text[1:]
