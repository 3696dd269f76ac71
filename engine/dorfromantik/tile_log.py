"""The tile log: a game typed from a real table, a line for each tile in the order laid."""

from msgspec.structs import replace

from engine.dorfromantik.map import Heart, Place
from engine.dorfromantik.placing import check_fit, check_heart, lay
from engine.dorfromantik.scoring import sheet
from engine.dorfromantik.tile_text import Words, read_tile
from engine.dorfromantik.tiles import EMPTY
from engine.dorfromantik.unlocks import UNLOCKS
from engine.dorfromantik.view import View
from engine.errors import BadInput, IllegalMove
from engine.text_files import rows
from engine.values import Tally

MAX_TILES = 1000
MAX_COORDINATE = 1_000_000

_HEADINGS = ["q", "r"]
_HEART_UNLOCKS: dict[Heart, str] = {"red": "box-1", "golden": "golden-heart"}


def read_log(text: str) -> View:
    """The position after a log's last tile. Its unlocks are those that the log shows. Raises BadInput."""
    view = View()
    for row in rows(text):
        if not view.map.tiles and [word.lower() for word in row.words[:2]] == _HEADINGS:
            continue
        try:
            view = _with_line(view, Words(row.words))
        except BadInput as error:
            raise BadInput(error.cause, row.number) from None
        except IllegalMove as error:
            rule = str(error).rstrip(".")
            raise BadInput(rule[0].lower() + rule[1:], row.number) from None
    if not view.map.tiles:
        raise BadInput("the log has no tiles; each line is 'Q R EDGES', such as '0 0 FFFFSS task forest 4'")
    return view


def _with_line(view: View, words: Words) -> View:
    if len(view.map.tiles) == MAX_TILES:
        raise BadInput(f"a log has at most {MAX_TILES} tiles")
    q, r = (words.number(f"the coordinate {name}", -MAX_COORDINATE, MAX_COORDINATE) for name in "QR")
    tile, number = read_tile(words, numbered=True)
    heart: Heart = "red" if words.skip("heart") else "golden" if words.skip("golden") else ""
    words.end("after its edges a tile may have 'task TYPE NUMBER' or 'flag TYPE'")

    place = view.map.places.get((q, r)) if view.map.tiles else Place("", (q, r), EMPTY * 6)
    if (q, r) in view.map.at:
        raise BadInput(f"a cell holds one tile, but {q} {r} is already occupied")
    if place is None:
        raise BadInput(f"a tile must share an edge with the map, but {q} {r} touches no earlier tile")
    if tile.special and tile.special in view.unlocks:
        raise BadInput(f"there is only one {UNLOCKS[tile.special].name} tile, and it has been laid")
    check_heart(tile, heart)
    shown = {*view.unlocks, tile.special, _HEART_UNLOCKS.get(heart)}
    unlocks = tuple(key for key in UNLOCKS if key in shown)
    view = replace(view, marker=number, hearts=(heart,) if heart else (), unlocks=unlocks)
    check_fit(view, place, tile)
    return lay(view, place, tile, heart)


def tally(text: str) -> Tally[View]:
    """A log's result has ``unlocks``, the points from them, only if it shows any. Raises BadInput."""
    view = replace(read_log(text), phase="over")
    scored = sheet(view)
    points = {line.key: line.points for line in scored.lines}
    result = {"tasks": sum(task.number for task in view.completed)}
    result |= {key: points[key] for key in ("flags", "track", "stream")}
    if view.unlocks:
        result["unlocks"] = scored.total - sum(result.values())
    return Tally(result | {"total": scored.total}, view)
