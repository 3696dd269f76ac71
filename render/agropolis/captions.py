"""The position in words: the status line, alt text, the text twin, and the phrases that pictures and panel share."""

from collections.abc import Sequence
from itertools import groupby

from engine.agropolis import scoring
from engine.agropolis.cards import Block, Card
from engine.agropolis.grid import Placement, cell_label, column_label, extent, row_label
from engine.agropolis.view import View
from engine.values import who
from render.lettering import number, signed

MAX_ALT = 1024

_ROADS = {
    "ns": "north-south",
    "ew": "east-west",
    "ne": "north-east",
    "nw": "north-west",
    "es": "south-east",
    "sw": "south-west",
}
_CROPS = {"cornfield": "corn", "orchard": "orchard", "vineyard": "vines"}
_CORNERS = ("top left", "top right", "bottom left", "bottom right")
_MODES = {"standard": "", "easy": "Easy mode: roads are free.", "fees": "The target includes feed fees."}


def count(many: int, thing: str) -> str:
    return f"{many} {thing}{'' if many == 1 else 's'}"


def block_name(block: Block) -> str:
    """``corn``, ``cow``, ``2 pigs``: an animal stands for each pen."""
    return _CROPS.get(block.kind) or (f"2 {block.animal}s" if block.pens == 2 else str(block.animal))


def block_words(block: Block) -> str:
    """The block with its road: ``corn, road east-west``."""
    return block_name(block) + (f", road {_ROADS[block.road]}" if block.road else "")


def corner_words(blocks: Sequence[Block]) -> list[str]:
    return [f"{corner} {block_words(block)}" for corner, block in zip(_CORNERS, blocks, strict=True)]


def card_words(blocks: Sequence[Block]) -> str:
    return "; ".join(corner_words(blocks))


def within_reach(view: View) -> list[Card]:
    """The cards that the view's seat can try on the map: its own, after one that a teammate has shown."""
    return [view.shown, *view.hand] if view.shown and view.shown not in view.hand else list(view.hand)


def place_words(placement: Placement) -> str:
    return f"card {placement.card}{' turned' if placement.turned else ''} at {cell_label(placement.cells[0])}"


def cards_left(view: View) -> str:
    return f"{count(view.cards_left, 'card')} left"


def effect(change: int) -> str:
    return f"{signed(change)} if placed" if change else "No change"


def verdict(points: int, target: int, cheer: str = "!") -> str:
    if points < target:
        return f"{count(target - points, 'point')} short of the target"
    margin = f"with {count(points - target, 'point')} to spare" if points > target else "right on the target"
    return f"Won, {margin}{cheer}"


def status(view: View, bold: str = "**", cheer: str = "!") -> str:
    points = scoring.total(view.blocks, view.goals, view.mode)
    progress = verdict(points, view.target, cheer) if view.finished else cards_left(view)
    return f"Score {bold}{number(points)}{bold} of {view.target} · {progress}"


def _score(view: View, *, notes: bool) -> list[str]:
    return [f"{line.label}{f' ({line.note})' if notes else ''}: {signed(line.points)}" for line in scoring.lines(view)]


def farm_alt(view: View) -> str:
    rows, columns = extent(view.blocks)
    return f"An Agropolis farm, {count(len(columns), 'block')} wide and {len(rows)} high."


def alt(view: View, opening: str = "") -> str:
    """What the picture says, most important first. Of the cards it names only public ones."""
    parts = [
        opening or farm_alt(view),
        status(view, bold="", cheer="") + ".",
        f"Last placed: {place_words(view.last)}." if view.last and not opening else "",
        ", ".join(_score(view, notes=False)) + ".",
        *_public_cards(view),
    ]
    text = " ".join(filter(None, parts))
    return text if len(text) <= MAX_ALT else text[: MAX_ALT - 1] + "…"


def _public_cards(view: View) -> list[str]:
    cards = (("Shown, and must be placed", view.shown), ("Top of the deck", view.top))
    return [f"{role}: card {card.number} ({card_words(card.blocks)})." for role, card in cards if card]


def twin(view: View) -> str:
    """All that the board shows, block by block, in words that a screen reader can say."""
    return f"{score_twin(view)}\n**Map**\n{map_twin(view)}"


def score_twin(view: View) -> str:
    lines = [status(view), _MODES[view.mode]]
    if view.active is not None:
        lines.append(f"{who(view.active)} is to play.")
    if view.last:
        lines.append(f"Last placed: {place_words(view.last)}.")
    lines += [*_public_cards(view), "**Score**", *(f"- {line}" for line in _score(view, notes=True))]
    return "\n".join(filter(None, lines))


def hand_twin(view: View) -> list[str]:
    """The seat's own cards, upright. It is for that seat's eyes alone."""
    return [f"-# Card {card.number}: {card_words(card.blocks)}." for card in view.hand]


def map_twin(view: View) -> str:
    lines = []
    for row, plots in groupby(view.plots, lambda plot: plot.row):
        blocks = "; ".join(f"{column_label(plot.column)} {block_words(plot.block)}" for plot in plots)
        lines.append(f"Row {row_label(row)}: {blocks}.")
    return "\n".join(lines)
