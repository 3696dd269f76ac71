"""The score sheet, and the result of a finished game."""

from PIL.Image import Image

from engine.values import Line, Score, named
from render.agricola import words
from render.agricola.icons import icon
from render.agricola.layout import EDGE, ROOM, SMALL, WIDTH, Band, Cast, coin
from render.canvas import paste, plate
from render.lettering import fit, short_names, shorten, signed, write
from render.palette import BAD, CARD, GOLD, GOOD, INK, MUTED, SEATS, Colour, lighter

_ROW = 48
_WINNERS = 420
"""The width that the winners' names share in the headline."""
_LABELS = 330
_SIGNS = {
    "fields": "plough",
    "pastures": "fences",
    "grain": "grain",
    "vegetable": "vegetable",
    "sheep": "sheep",
    "boar": "boar",
    "cattle": "cattle",
    "horse": "horse",
    "stables": "stable",
    "rooms": "build",
    "people": "growth",
    "begging": "begging",
    "gravel": "clear-gravel",
    "unplayed": "disaster",
    "unused": "grass",
}


def _ink(points: int) -> Colour:
    return GOOD if points > 0 else BAD if points < 0 else MUTED


def result(score: Score, cast: Cast) -> Band:
    def draw(picture: Image, top: int) -> None:
        picture.paste(GOLD, (0, top, WIDTH, top + 150))
        for x, flip in ((EDGE, False), (WIDTH - EDGE - 120, True)):
            paste(picture, icon("grain", 120, flip), x, top + 15)
        write(picture, "The last harvest is in", WIDTH / 2, top + 36, 32, INK, align="centre")
        names = short_names(cast.names, _WINNERS / max(1, len(score.winners)), SMALL, "Black")
        text, size = fit(named(words.result(score), names), ROOM - 250, 62, SMALL, "Black")
        write(picture, text, WIDTH / 2, top + 96, size, INK, "Black", "centre")

    return Band(150, draw)


def table(score: Score, cast: Cast) -> Band:
    """Each category's points, with how many there are of it in small type, then the cards' points summed."""
    sheets = score.sheets
    shared, own = words.split_score(score)
    rows = [*shared, tuple(Line("cards", "Cards", sum(line.points for line in lines)) for lines in own)]
    wide = (ROOM - _LABELS) // len(sheets)
    middles = [EDGE + _LABELS + wide * index + wide // 2 for index in range(len(sheets))]

    def draw(picture: Image, top: int) -> None:
        for sheet, x in zip(sheets, middles, strict=True):
            seat = sheet.seats[0]
            plate(picture, (x - wide // 2 + 3, top + 14, x + wide // 2 - 3, top + 116), lighter(SEATS[seat], 0.62), 16)
            coin(picture, sheet.total, x, top + 84, 56)
            write(picture, cast.short(seat, wide - 14), x, top + 36, SMALL, INK, "Bold", "centre")
        write(picture, "Total", EDGE + 58, top + 84, 38, INK, "Black")
        for number, lines in enumerate(rows):
            y = top + 148 + number * _ROW
            if number % 2 == 0:
                plate(picture, (EDGE, y - _ROW // 2, WIDTH - EDGE, y + _ROW // 2), CARD, 12)
            sign = _SIGNS.get(lines[0].key, "improvement")
            paste(picture, icon(sign, 42), EDGE + 8, y - 21)
            write(picture, shorten(lines[0].label, _LABELS - 60, 32), EDGE + 58, y, 32)
            for line, x in zip(lines, middles, strict=True):
                write(picture, signed(line.points), x + 14, y, 36, _ink(line.points), "Bold", "right")
                if line.note:
                    note, size = fit(f"({line.note})", wide - 76, 32, 24, "Bold")
                    write(picture, note, x + 19, y, size, MUTED, "Bold")

    return Band(124 + len(rows) * _ROW, draw)


def itemised(score: Score, cast: Cast) -> Band:
    """What each card is worth, two to a row, behind its owner's pawn."""
    _, own = words.split_score(score)
    entries = [(sheet.seats[0], line) for sheet, lines in zip(score.sheets, own, strict=True) for line in lines]
    rows, wide = (len(entries) + 1) // 2, (ROOM + 10) // 2

    def draw(picture: Image, top: int) -> None:
        for index, (seat, line) in enumerate(entries):
            left, y = EDGE + index // rows * wide, top + 42 + index % rows * _ROW
            plate(picture, (left, y - 22, left + wide - 10, y + 22), lighter(SEATS[seat], 0.8), 12)
            paste(picture, cast.pawn(seat, 44), left + 6, y - 22)
            write(picture, shorten(line.label, wide - 140, 32), left + 50, y, 32)
            write(picture, signed(line.points), left + wide - 24, y, 36, _ink(line.points), "Bold", "right")

    return Band(rows * _ROW + 16, draw)
