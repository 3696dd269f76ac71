"""The text that the chat and the map page share."""

from engine.agropolis.cards import Card
from engine.agropolis.goals import GOALS
from engine.agropolis.grid import Placement
from engine.agropolis.scoring import CHARGES, fees, lines
from engine.agropolis.view import View, with_placement
from engine.values import who
from engine.wording import counted, listed
from render.agropolis import captions
from render.lettering import number, signed

_ICONS = {"cornfield": "🌽", "orchard": "🍎", "vineyard": "🍇", "cow": "🐄", "pig": "🐖", "chicken": "🐔"}
_BENDS = {"ns": "│", "ew": "─", "ne": "└", "nw": "┘", "es": "┌", "sw": "┐", "": ""}
_HOW = "-# Lay it beside the farm or on top. Grow big groups, join up roads, and meet the goals."


def idle(view: View) -> str:
    """For a seat with no card to try."""
    reason = "The farm is finished." if view.finished else f"You hold no card. {who(view.active or 0)} is to play."
    return f"{reason}\n{captions.status(view)}"


def how(view: View) -> list[str]:
    """A reminder, for each player's first two turns."""
    return [_HOW] if len(view.laid) <= 2 * len(view.hand_sizes) else []


def sketch(card: Card, turned: bool = False) -> str:
    """``🌽 corn ─, 🍎 orchard ┐ / 🐖 2 pigs, 🍇 vines │``: the top row, then the bottom."""
    names = [
        f"{_ICONS[block.animal or block.kind]} {captions.block_name(block)} {_BENDS[block.road]}".rstrip()
        for block in card.facing(turned)
    ]
    return f"{names[0]}, {names[1]} / {names[2]}, {names[3]}"


def forecast(view: View, ghost: Placement, name: str, *, brief: bool = False) -> list[str]:
    """The total, and each line that would change. The heading calls the placement by this name.

    ``brief`` puts the changes on one line, so that a message's buttons hardly shift as the card is moved.
    """
    pairs = list(zip(lines(view), lines(with_placement(view, ghost)), strict=True))
    before, after = (sum(line.points for line in side) for side in zip(*pairs, strict=True))
    changed = [(old, new, signed(new.points - old.points)) for old, new in pairs if old.points != new.points]
    changes = [f"- {new.label} {number(old.points)} → {number(new.points)} (**{by}**)" for old, new, by in changed]
    if brief and changed:
        changes = ["-# " + " · ".join(f"{new.label} {by}" for _, new, by in changed)]
    heading = f"**With {name}: {number(before)} → {number(after)}** of {view.target}"
    return [heading, *(changes or ["No line of the score changes."])]


def warning(ghost: Placement) -> str:
    return (
        f"**Show card {ghost.card} to the team?**\n"
        "Everyone will see it and can suggest where it goes. "
        "**You must then place this card, and no other, this turn.** Where it goes is still up to you."
    )


def scoring(view: View) -> str:
    """The exact rules, of which the picture has room only for the gist."""
    roads = "Each separate road costs 1, however long it is."
    if view.mode == "easy":
        roads = "**Easy mode:** roads are free, though goals about roads still count."
    return "\n".join(
        [
            f"**Reach {counted(view.target, 'point')} by the last card to win.** {_target(view)}",
            "- Your largest group of cornfields earns 1 a block, and so do those of orchards, vineyards and livestock. "
            "A group is blocks of one kind joined side to side.",
            f"- {roads}",
            "- Covered blocks count for nothing, and **beside** means sharing a side.",
            *(f"- **{GOALS[goal].name}.** {GOALS[goal].text}" for goal in view.goals),
        ]
    )


def _target(view: View) -> str:
    numbers = f"That is the goals' numbers, {' + '.join(map(str, view.goals))}"
    if view.mode != "fees":
        return f"{numbers}."
    charged = [f"{fee} for {CHARGES[goal]}s ({GOALS[goal].name})" for goal, fee in fees(view.goals).items()]
    if not charged:
        return f"{numbers}. None of these goals charges **feed fees**."
    return (
        f"{numbers}, plus **feed fees** of {listed(charged)}. "
        "A fee is how many of that animal the three goals' feed strips show; your farm makes no difference to it."
    )
