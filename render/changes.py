"""What a corrected data file changes: each card or tile before and after, by its game's own art."""

from collections.abc import Sequence

from PIL import Image as Images
from PIL.Image import Image

from engine.values import Change
from render.art import PIECE_WIDTH, AnyArt, Picture
from render.canvas import frame, plate
from render.lettering import fit, write
from render.palette import GHOST, INK, MUTED, PAPER, RULE, WHITE

_EDGE, _GAP, _TITLE, _COLUMNS, _NAME = 16, 14, 84, 64, 72
_WIDTH = 2 * (_EDGE + PIECE_WIDTH) + _GAP
_LEFTS = (_EDGE, _EDGE + PIECE_WIDTH + _GAP)


def _name(art: AnyArt, change: Change) -> str:
    return art.piece_caption(change.before or change.after).name


def twin(art: AnyArt, changes: Sequence[Change]) -> list[str]:
    """A line for each change. It leaves out what stays the same, unless that would leave nothing to say."""
    lines = []
    for change in changes:
        old, new = (art.piece_caption(line).facts if line else () for line in (change.before, change.after))
        gone, come = [fact for fact in old if fact not in new], [fact for fact in new if fact not in old]
        before, after = map("; ".join, (gone, come) if gone and come else (old, new))
        said = f"Before: {before}. After: {after}."
        if not (before and after):
            said = f"Taken out: {before}." if before else f"New: {after}."
        lines.append(f"- **{_name(art, change)}.** {said}")
    return lines


def _row(art: AnyArt, change: Change) -> Image:
    pieces = [
        art.piece(line, was) if line else None for line, was in ((change.before, ""), (change.after, change.before))
    ]
    row = Images.new("RGB", (_WIDTH, _NAME + max(piece.height for piece in pieces if piece)), PAPER)
    name, size = fit(_name(art, change), _WIDTH - 2 * _EDGE, 40, 30, "Bold")
    write(row, name, _WIDTH / 2, _NAME / 2 + 6, size, INK, "Bold", "centre")
    for piece, left, absent in zip(pieces, _LEFTS, ("Not there", "Taken out"), strict=True):
        if piece:
            row.paste(piece, (left, _NAME))
        else:
            frame(row, (left, _NAME, left + PIECE_WIDTH, row.height), RULE, 4, 22)
            write(row, absent, left + PIECE_WIDTH / 2, (_NAME + row.height) / 2, 44, MUTED, "Bold", "centre")
    return row


def picture(art: AnyArt, title: str, changes: Sequence[Change]) -> Picture:
    """A few changes, one below another."""
    rows, top = [_row(art, change) for change in changes], _TITLE + _COLUMNS
    image = Images.new("RGB", (_WIDTH, top + sum(row.height for row in rows) + _EDGE), PAPER)
    heading, size = fit(title, _WIDTH - 2 * _EDGE, 48, 30, "Black")
    write(image, heading, _WIDTH / 2, _TITLE / 2 + 2, size, INK, "Black", "centre")
    for left, label, colour in zip(_LEFTS, ("Before", "After"), (MUTED, GHOST), strict=True):
        plate(image, (left, _TITLE, left + PIECE_WIDTH, top), colour, 18)
        write(image, label, left + PIECE_WIDTH / 2, _TITLE + _COLUMNS / 2, 42, WHITE, "Black", "centre")
    for row in rows:
        image.paste(row, (0, top))
        top += row.height
    alt = " ".join([f"{title}.", *(line.removeprefix("- ").replace("**", "") for line in twin(art, changes))])
    return Picture(image, alt[:1024])
