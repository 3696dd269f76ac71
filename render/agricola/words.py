"""Agricola in words: the status line, and a text twin for each picture. Names are ``who(seat)``."""

from collections.abc import Iterable, Sequence

from engine.agricola.basics.goods import Goods, counted, listed, plus
from engine.agricola.basics.goods import words as goods
from engine.agricola.state import ROUNDS
from engine.agricola.view import CardView, Cell, FarmView, PersonView, SpaceView, SpecialView, View
from engine.values import Line, Score, who
from render.lettering import number, signed

_UNDER_MARKER = {"fog": "in Fog", "fence-builder": "marked by the Fence Builder"}
_MARKERS = {"family-burial-plot": "tombstone", "moor-archaeology": "dig marked with a fence"}
"""The cards whose tiles do not go by the card's name."""
_KINDS = {
    "occupation": "Occupation",
    "minor": "Minor improvement",
    "major": "Major improvement",
    "disaster": "Disaster",
}


def points(count: int) -> str:
    return f"{number(count)} {'point' if abs(count) == 1 else 'points'}"


def sentence(text: str) -> str:
    """The text with a capital and a full stop, if there is any."""
    stop = "." if text and text[-1] not in ".?!…" else ""
    return text[:1].upper() + text[1:] + stop


def cells(names: Iterable[str]) -> str:
    return ", ".join(names)


# The game


def harvest(view: View) -> str:
    if view.harvest_ahead:
        return f"After round {view.harvest_ahead.round}'s harvest"
    if view.phase in ("field", "feeding"):
        return "Harvest time"
    return "Harvest after this round" if view.next_harvest == view.round else f"Harvest after round {view.next_harvest}"


def result(score: Score) -> str:
    best = max(score.totals)
    if score.target is not None:
        return f"{points(best)}: the target of {score.target} is {'reached' if score.winners else 'missed'}"
    verb = "wins" if len(score.winners) == 1 else "share the win"
    return f"{listed(map(who, score.winners))} {verb} with {number(best)}"


def _card_draft(view: View) -> str:
    if view.card_draft == "keep7":
        return "Card draft · Deal 10, keep 7"
    packs = " → ".join(f"{who(farm.seat)} {farm.packs}" for farm in view.farms)
    return f"Card draft · {view.card_draft.replace('of', ' of ')}\nPacks held: {packs}"


def status(view: View) -> str:
    if view.phase == "packs":
        return _card_draft(view)
    totals = " · ".join(f"{who(farm.seat)} {number(farm.points)}" for farm in view.farms)
    if view.phase == "over":
        return f"{result(view.score)}.\n{totals}" if len(view.farms) > 1 else f"{result(view.score)}."
    target = f" (target {view.score.target})" if view.score.target is not None else ""
    return f"Round {view.round} of {ROUNDS} · {harvest(view)}\nPoints: {totals}{target}"


# The action board


def _person(person: PersonView) -> str:
    name = f"{who(person.seat)}'s newborn" if person.newborn else who(person.seat)
    if person.guest:
        return f"{name}'s {'lodger' if person.lodger else 'guest'}"
    return f"{name} (sick)" if person.sick else name


def _people(people: Sequence[PersonView]) -> str:
    return listed(map(_person, people))


def space_facts(view: View, place: SpaceView) -> str:
    """What lies on a space, and what keeps people off it."""
    facts = [goods(held)] if (held := plus(place.pile, {} if place.occupants else place.gives)) else []
    facts += [f"taken by {_people(place.occupants)}"] if place.occupants else []
    facts += [_UNDER_MARKER[card] for card in place.markers]
    facts += [f"belongs to {who(place.owner)}"] if place.owner is not None else []
    facts += [f"round {place.round}'s card"] if place.round and place.round > view.round else []
    return ", ".join(facts)


def space(view: View, place: SpaceView) -> str:
    """``Wood: 6 wood``."""
    return f"{place.name}: {space_facts(view, place) or ('empty' if place.refill else 'open')}"


def special_state(card: SpecialView) -> str:
    if card.spent:
        return "used up"
    return "free" if card.holder is None else f"held by {who(card.holder)}, 2 food for anyone else"


def special(card: SpecialView) -> str:
    actions = ", ".join(action.name for action in card.actions)
    return f"Special card ({special_state(card)}): {actions}"


def in_force(view: View) -> list[str]:
    return [
        f"{effect.card.name}, played by {who(effect.owner)}"
        + (f", until round {effect.until}" if effect.until < ROUNDS else "")
        + (f", sparing {listed(map(who, effect.spared))}" if effect.spared else "")
        for effect in view.lasting
    ]


def actions(view: View) -> list[str]:
    return [*(space(view, place) for place in view.spaces), *map(special, view.specials)]


def neighbours(view: View) -> list[str]:
    """What each occupied space touches on the action board."""
    areas = [(place, place.area) for place in view.spaces if place.area]

    def touch(first: tuple[int, int, int], second: tuple[int, int, int]) -> bool:
        overlap = min(first[0] + first[2], second[0] + second[2]) - max(first[0], second[0])
        return overlap == 0 if first[1] == second[1] else abs(first[1] - second[1]) == 1 and overlap > 0

    return [
        f"{place.name} ({_people(place.occupants)}) touches "
        + listed(other.name for other, its in areas if touch(area, its))
        for place, area in areas
        if place.occupants
    ]


# Farms


def _surface(cell: Cell, house: str) -> str:
    if cell.ground == "room":
        return f"{house} room"
    if cell.ground == "empty":
        return "" if cell.pasture is not None else "stable" if cell.stable else "unused"
    if cell.tile:
        return _MARKERS.get(cell.tile) or cell.tile.replace("-", " ")
    under = "field" if cell.buried_field else cell.beneath
    name = f"{cell.ground} over a {under}" if under else cell.ground
    return f"fenced-in {name}" if cell.reserve else name


def _waiting(cell: Cell) -> str:
    return (
        f"{goods(cell.deposit)} waiting until it is {'sown' if cell.buried_field or cell.ground == 'field' else 'used'}"
    )


def _ground(cell: Cell, house: str) -> str:
    held = [*([goods(cell.goods)] if cell.goods else []), *([_waiting(cell)] if cell.deposit else [])]
    held += [f"the {cell.marked_by}'s marker"] if cell.marked_by else []
    return f"{_surface(cell, house)} with {', and '.join(held)}" if held else _surface(cell, house)


def _housed(farm: FarmView) -> list[str]:
    """The animals that cards keep on cells which have no tile of the card's."""
    tiles = {cell.tile for cell in farm.cells}
    lines = []
    for card in farm.cards:
        if card.key not in tiles and (pens := [pen for pen in farm.pens if pen.card == card.key and pen.cells]):
            herds = [f"{goods(pen.animals)} at {cells(pen.cells)}" for pen in pens if pen.animals]
            places = cells(name for pen in pens for name in pen.cells)
            lines.append(f"{card.name}: {listed(herds) if herds else f'no animals at {places}'}")
    lines += [
        f"{goods(pen.animals)} is lodged on another farm" for pen in farm.pens if pen.host is not None and pen.animals
    ]
    return lines


def _captions(cell: Cell) -> list[str]:
    gained_by = "using the space" if cell.ground == "empty" else "sowing there"
    captions = {
        "two forests in a stack": cell.beneath == "forest",
        "a forest that covers a moor": cell.beneath == "moor",
        "a pasture once it is cleared": cell.reserve,
        f"marked by the {cell.marked_by}": bool(cell.marked_by),
        "sown, but still unused": cell.goods and cell.ground == "empty",
        f"goods in gold rings are gained by {gained_by}": cell.deposit,
        f"a {_MARKERS.get(cell.tile)}": cell.tile in _MARKERS,
    }
    return [caption for caption, applies in captions.items() if applies]


def legend(farm: FarmView) -> str:
    """A caption for whatever the picture of a farm shows that a player may not have met."""
    alike: dict[str, list[str]] = {}
    for cell in farm.cells:
        for caption in _captions(cell):
            alike.setdefault(caption, []).append(cell.name)
    parts = [f"{cells(names)}: {caption}." for caption, names in alike.items()]
    return " ".join([*parts, *map(sentence, _housed(farm))])


def cell(farm: FarmView, place: Cell) -> str:
    """What is on one cell, with its animals: ``Pasture b1, b2. It holds 2 sheep, with room for 4.``"""
    ground = _ground(place, farm.house)
    if place.pasture is not None:
        ground = f"pasture {cells(farm.pastures[place.pasture])}{', with a stable here' if place.stable else ''}"
    herds = [
        f"{'The house' if pen.kind == 'house' else 'It'} holds {goods(pen.animals) if pen.animals else 'no animals'}, "
        f"with room for {pen.capacity}"
        for pen in farm.pens
        if place.name in pen.cells
    ]
    return " ".join(map(sentence, [ground, *herds]))


def yard(farm: FarmView) -> str:
    """Like cells together: ``Wood room: A2, A3. Field: B1.``"""
    alike: dict[str, list[str]] = {}
    for cell in farm.cells:
        alike.setdefault(_ground(cell, farm.house), []).append(cell.name)
    parts = [f"{ground}: {cells(names)}" for ground, names in alike.items() if ground]
    stables = {cell.name for cell in farm.cells if cell.stable}
    herds = {frozenset(pen.cells): pen for pen in farm.pens if pen.kind == "pasture"}
    for pasture in farm.pastures:
        inside = [counted(count, "stable")] if (count := len(stables & set(pasture))) else []
        if pen := herds.get(frozenset(pasture)):
            inside.append(f"{goods(pen.animals) if pen.animals else 'empty'}, room for {pen.capacity}")
        parts.append(f"pasture {cells(pasture)}: {', '.join(inside)}")
    return " ".join(map(sentence, [*parts, *_housed(farm)]))


def family(farm: FarmView) -> str:
    sick, newborn = sum(person.sick for person in farm.people), sum(person.newborn for person in farm.people)
    some = ", ".join(f"{count} {word}" for count, word in ((sick, "sick"), (newborn, "newborn")) if count)
    people = counted(len(farm.people), "person", "people")
    people = f"{people} ({some})" if some else people
    return listed([people, *outsiders(farm.guests)])


def outsiders(guests: Sequence[PersonView]) -> list[str]:
    """Such as ``1 lodger`` and ``2 guests``."""
    lodgers = sum(guest.lodger for guest in guests)
    return [counted(count, word) for count, word in ((lodgers, "lodger"), (len(guests) - lodgers, "guest")) if count]


def pieces(view: View, farm: FarmView) -> str:
    parts = [family(farm), f"{counted(farm.fences_left, 'fence')} and {counted(farm.stables_left, 'stable')} left"]
    parts += [f"{counted(sum(farm.hand.values()), 'card')} in hand"] if view.hands else []
    parts += [f"no room for {goods(farm.homeless)}"] if farm.homeless else []
    return " · ".join(parts)


def deliveries(farm: FarmView) -> str:
    due: dict[int, Goods] = {}
    for delivery in farm.deliveries:
        due[delivery.round] = plus(due.get(delivery.round, {}), delivery.goods)
    coming = [(when, goods(bundle)) for when, bundle in due.items() if bundle]
    coming += [(delivery.round, delivery.offer) for delivery in farm.deliveries if delivery.offer]
    rounds: dict[str, list[str]] = {}
    for when, what in sorted(coming):
        rounds.setdefault(what, []).append(str(when))
    parts = [f"{what} in {'rounds' if len(when) > 1 else 'round'} {listed(when)}" for what, when in rounds.items()]
    return f"Still to come: {'; '.join(parts)}." if parts else ""


def holdings(farm: FarmView) -> str:
    begging = f", {counted(farm.begging, 'begging card')}" if farm.begging else ""
    return f"{who(farm.seat)}: {points(farm.points)}, {family(farm)}{begging}. Has {goods(farm.goods)}."


def _in_play(card: CardView) -> str:
    kept = [*([f"holding {goods(card.goods)}"] if card.goods else []), *([card.note] if card.note else [])]
    return f"{card.name} ({'; '.join(kept)})" if kept else card.name


def estate(view: View, farm: FarmView) -> list[str]:
    """All that is public of one player."""
    played = list(map(_in_play, farm.cards))
    lines = [holdings(farm), yard(farm), sentence(pieces(view, farm)), deliveries(farm)]
    return [*filter(None, lines), *([f"In play: {', '.join(played)}."] if played else [])]


def twin(view: View) -> str:
    lines = [status(view), *(f"In force: {effect}." for effect in in_force(view))]
    if view.phase != "over":
        lines += [f"Starting player: {who(view.starting)}.", "", "**Action spaces**", *actions(view)]
    for farm in view.farms:
        lines += ["", *estate(view, farm)]
    return "\n".join(lines)


# Cards and scores


def kind(card: CardView) -> str:
    return "Minor, passed on" if card.travels else _KINDS[card.kind]


def condition(card: CardView) -> str:
    """What lies on a card in play, and what it would score."""
    parts = [f"Holds {goods(card.goods)}."] if card.goods else []
    parts += [sentence(card.note)] if card.note else []
    parts += [f"Bonus now: {points(card.bonus)}."] if card.bonus else []
    return " ".join(parts)


def _facts(card: CardView, with_kind: bool) -> str:
    facts = [kind(card).lower()] if with_kind else []
    facts += [f"costs {card.price}"] if card.price else []
    facts += [f"needs {card.needs}"] if card.needs else []
    facts += [points(card.points)] if card.points else []
    return "; ".join(facts)


def reading(card: CardView) -> str:
    """All that a card says, but for its name."""
    return f"{sentence(_facts(card, True))} {card.text} {condition(card)}".rstrip()


def face(card: CardView, *, with_kind: bool = True) -> str:
    aside = f" ({facts})" if (facts := _facts(card, with_kind)) else ""
    return f"**{card.name}**{aside}: {card.text} {condition(card)}".rstrip()


def split_score(score: Score) -> tuple[list[tuple[Line, ...]], list[list[Line]]]:
    """Each category with a line from every sheet; and each sheet's lines for cards."""
    categories = [[line for line in sheet.lines if not line.key.startswith("card:")] for sheet in score.sheets]
    cards = [[line for line in sheet.lines if line.key.startswith("card:")] for sheet in score.sheets]
    return list(zip(*categories, strict=True)), cards


def sheets(score: Score) -> list[str]:
    return [
        f"**{who(sheet.seats[0])}: {number(sheet.total)}.** "
        + ", ".join(f"{line.label} {signed(line.points)}" for line in sheet.lines)
        for sheet in score.sheets
    ]
