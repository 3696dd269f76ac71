"""The panel's sentences, and keeping them within a message."""

from collections.abc import Iterable, Sequence

from bot.panels.screen import MAX_TEXT, PanelInput
from engine.agricola.basics.goods import Goods, listed, ordered
from engine.agricola.basics.goods import words as goods
from engine.agricola.view import View
from engine.values import Preview, named, who
from render.agricola.words import harvest

EMOJI = {
    "wood": "🪵",
    "clay": "🧱",
    "reed": "🎋",
    "stone": "🪨",
    "grain": "🌾",
    "vegetable": "🥕",
    "food": "🍞",
    "fuel": "🔥",
    "sheep": "🐑",
    "boar": "🐗",
    "cattle": "🐄",
    "horse": "🐎",
    "build": "🏠",
    "start": "🚩",
    "plough": "🚜",
    "plough-sow": "🚜",
    "occupation": "🎓",
    "stable": "🛖",
    "fences": "🚧",
    "sow": "🌱",
    "improvement": "🔨",
    "renovate": "🏡",
    "growth": "👶",
    "resources": "🧺",
    "animals": "🐾",
    "infirmary": "🏥",
    "fell-trees": "🪓",
    "cut-peat": "🟫",
    "slash-and-burn": "🔥",
    "clear-gravel": "🪨",
    "horse-coper": "🐎",
    "hiring-fair": "🍞",
    "black-market": "🔧",
    "clandestine-work": "🔨",
}
_ASIDE = 70
"""Room for a last line that says what was left out."""


def clip(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"


def length(lines: Iterable[str], names: Sequence[str]) -> int:
    return sum(max(len(line), len(named(line, names))) + 1 for line in lines)


def paginate(lines: Iterable[str], names: Sequence[str], room: int) -> list[list[str]]:
    """The lines in pages that fit the room, at least one. A line too long for any page is broken between words."""
    pages: list[list[str]] = [[]]
    for line in lines:
        pieces = [line] if length([line], names) <= room else _broken(line, names, room)
        for piece in pieces:
            if pages[-1] and length([*pages[-1], piece], names) > room:
                pages.append([])
            pages[-1].append(piece)
    return pages


def _broken(line: str, names: Sequence[str], room: int) -> list[str]:
    return [" ".join(part) for part in paginate((clip(word, room // 2) for word in line.split()), names, room)]


def message(inputs: PanelInput[View], head: Sequence[str], body: Sequence[str], foot: Sequence[str]) -> str:
    """The head and foot whole, and as much of the body as fits between them. The map page has room for all."""
    room = MAX_TEXT - length([*head, *foot], inputs.names)
    if not inputs.on_page and length(body, inputs.names) > room:
        body = [*paginate(body, inputs.names, max(_ASIDE, room - _ASIDE))[0], "-# There is more than fits here."]
    return "\n".join(line for line in (*head, *body, *foot) if line)


def change(gives: Goods) -> str:
    """``+3 wood, -1 food``."""
    parts = sorted(ordered(gives), key=lambda part: part[1] < 0)
    return ", ".join(f"{'+' if count > 0 else '−'}{goods({good: abs(count)})}" for good, count in parts)


def needs(view: View, seat: int) -> str:
    """The food and fuel that the next harvest will ask for, against what the seat has."""
    if first := view.harvest_ahead:
        owed = _owed(view, first.needs, first.goods, to_come=True)
        then = f"\n-# You are planning on what that leaves: {first.outcome}" if first.outcome else ""
        return f"🍞 **The harvest after round {first.round} comes first:** you need {owed}.{then}"
    farm = view.farms[seat]
    # In the feeding phase the view does not say whether this seat has eaten, so nothing is called short.
    to_come = view.phase != "feeding"
    owed = _owed(view, {"food": farm.food_needed, "fuel": farm.fuel_needed}, farm.goods, to_come=to_come)
    return f"🍞 {harvest(view) if to_come else 'At each harvest'}: you need {owed}."


def _owed(view: View, needed: Goods, supply: Goods, *, to_come: bool) -> str:
    food, fuel, wood = (supply.get(good, 0) for good in ("food", "fuel", "wood"))

    def part(good: str, have: str, count: int) -> str:
        shortfall = f", **{needed[good] - count} short**" if to_come and count < needed[good] else ""
        return f"{needed[good]} {good} (you have {have}{shortfall})"

    parts = [part("food", str(food), food)]
    if view.moor:
        have = f"{fuel} and {wood} wood to burn" if wood and fuel < needed["fuel"] else str(fuel)
        parts.append(part("fuel", have, fuel + wood))
    return " and ".join(parts)


def last_chance(view: View, seat: int) -> list[str]:
    """For a draft that places the seat's last person before a harvest: what its food and crops will not cover."""
    farm = view.farms[seat]
    if view.phase != "work" or view.round != view.next_harvest or farm.placements:
        return []
    crops = ("grain", "vegetable")
    reaped = sum(cell.ground == "field" and any(map(cell.goods.get, crops)) for cell in farm.cells)
    lacking = {"food": farm.food_needed - reaped - sum(farm.goods.get(good, 0) for good in ("food", *crops))}
    lacking["fuel"] = farm.fuel_needed - sum(farm.goods.get(good, 0) for good in ("fuel", "wood"))
    risks = {
        "food": "Each food that cooking or cards can't make up costs 3 points.",
        "fuel": "Each missing fuel makes a person sick.",
    }
    short = [risks[good] for good, count in lacking.items() if count > 0]
    return [" ".join(["⚠️ **This is your last person before the harvest.**", *short])] if short else []


def story(preview: Preview[View]) -> list[str]:
    """What a draft would put in the log."""
    return [f"> **{event.text}**" if event.headline else f"> {event.text}" for event in preview.events]


def warnings(preview: Preview[View]) -> list[str]:
    return [f"⚠️ **{warning}**" for warning in preview.warnings]


def others_asked(before: View, after: View, seat: int) -> list[str]:
    """Whom a draft leaves with a choice to make, other than the next player's turn."""
    asked = [other for other in after.waiting if other not in (seat, after.turn, *before.waiting)]
    return [f"{listed(map(who, asked))} will then have a choice to make."] if asked else []
