"""What the panel can be asked, in the chat and on the map page: the rules in play, sizes, and markers to come.

The cursor is a subject, and then the placement that was being tried, if any, to come back to.
"""

from collections.abc import Callable
from functools import partial

from bot.panels.screen import Button, Item, Menu, Row, Screen, go
from engine.dorfromantik.challenges import still_open
from engine.dorfromantik.guide import MAP_KEY
from engine.dorfromantik.notation import Placement
from engine.dorfromantik.scoring import sheet
from engine.dorfromantik.unlocks import UNLOCKS, rules_in_play
from engine.dorfromantik.view import View
from render.art import Picture
from render.dorfromantik import captions, guide, reference

SCORING, SIZES, UNLOCKED = "scoring", "sizes", "unlocks"
_CHALLENGES, _TILE = "challenges", "tile:"
_PILES = ("box-1", "box-2")
_LABELS = {SCORING: "How to score", UNLOCKED: "Unlocks", SIZES: "Sizes & markers"}
_RULES = (
    "**How the team scores**",
    "- **Tasks.** A marker such as 3/5 has 3 tiles joined to it by its own terrain, and scores 5 at exactly 5. "
    "It fails if it jumps past its number, or is shut in short of it.",
    "- **Flags.** A flag scores 1 for each tile of its territory, once no edge of that territory is left open.",
    "- **Track and stream.** Each must meet its own kind, and the longest of each scores 1 a tile.",
    "A task tile is drawn whenever fewer than three tasks are active. The game ends when the landscape tiles run out.",
)


def split(cursor: str) -> tuple[str, str]:
    """The subject, which may be empty, and the rest."""
    subject, _, rest = cursor.partition(" ")
    return (subject, rest) if subject in (*_LABELS, _CHALLENGES) or subject.startswith(_TILE) else ("", cursor)


def _cursor(subject: str, ghost: Placement | None) -> str:
    return f"{subject} {ghost or ''}".strip()


def buttons(view: View, ghost: Placement | None, but: str = "") -> list[Button]:
    """At most three."""
    subjects = [subject for subject in _LABELS if subject != but and (view.unlocks or subject != UNLOCKED)]
    return [Button(_LABELS[subject], go(_cursor(subject, ghost))) for subject in subjects]


def screen(view: View, cursor: str, ghost: Placement | None, *, on_page: bool = False) -> Screen | None:
    """None unless the cursor is a subject that this game has."""
    subject = split(cursor)[0]
    tiles = [key for key in view.unlocks if UNLOCKS[key].tile]
    key = subject.removeprefix(_TILE)
    challenges = [condition.text.capitalize() for condition in still_open(view.unlocks)]
    picture: Callable[[], Picture] | None
    rows: list[Row] = []
    if subject == SCORING:
        scored = ", ".join(f"{line.label} {line.points}" for line in sheet(view).lines if line.points)
        lines = [*_RULES, *([] if on_page else ["**The map**", MAP_KEY]), *filter(None, [scored and f"-# {scored}"])]
        picture = partial(guide.picture, "tasks")
    elif subject == SIZES:
        lines, picture = [*captions.markers(view), *captions.sizes(view)], partial(reference.sizes, view)
    elif subject == UNLOCKED and view.unlocks:
        lines, picture = _unlocks(view, on_page), partial(reference.legend, tuple(tiles)) if tiles else None
    elif subject == _CHALLENGES and challenges:
        lines, picture = ["**Challenges**, each to be met within one game", *(f"- {it}." for it in challenges)], None
    elif key in tiles:
        lines = [f"**{UNLOCKS[key].name}**, {_state(view, key)}", UNLOCKS[key].text]
        laid = any(it.tile.special == key for it in view.map.landmarks)
        picture = partial(reference.specials, view, key) if laid else partial(reference.legend, (key,))
    else:
        return None
    if tiles and subject not in (SCORING, SIZES, _CHALLENGES):
        items = [
            Item(UNLOCKS[each].name, go(_cursor(_TILE + each, ghost)), _state(view, each), each == key)
            for each in tiles
        ]
        rows.append(Menu("Find a special tile, or read its rule", items))
    back = str(ghost or "")
    further = [Button("Challenges", go(_cursor(_CHALLENGES, ghost)))] if challenges and subject == UNLOCKED else []
    rows.append([Button("Back", go(back), "primary"), *buttons(view, ghost, subject), *further])
    return Screen("\n".join(lines), rows, None if on_page else picture, resume=back, small_print=True)


def _unlocks(view: View, on_page: bool) -> list[str]:
    """Whatever is not a tile. Boxes come last, since they only add to the piles."""
    rules = rules_in_play(view.unlocks)
    lines = [f"- **{it.name}.** {it.rule}" for key, it in rules.items() if not it.tile and not key.startswith("box-")]
    lines += [f"- **{rules[key].name}.** {rules[key].text}" for key in _PILES if key in rules]
    if any(unlock.tile for unlock in rules.values()):
        how = "Tap one on the map for its rule, or use" if on_page else "Each is in the picture, and in"
        lines.append(f"- **Special tiles** are shuffled into the piles. {how} the menu.")
    return ["**Unlocked for this game**", *lines]


def _state(view: View, key: str) -> str:
    if laid := next((it for it in view.map.landmarks if it.tile.special == key), None):
        return captions.whereabouts(view, laid)
    if view.drawn and view.drawn.special == key:
        return "just drawn"
    if view.stored and view.stored.special == key:
        return "in the warehouse"
    waiting = any(tile.special == key for tile in (*view.unseen.landscapes, *view.unseen.tasks))
    return "still to come" if waiting else "out of the game"
