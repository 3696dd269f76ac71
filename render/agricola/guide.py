"""The guide's pictures: small farms from built positions, each beside a few words."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from msgspec.structs import replace
from PIL.Image import Image

from engine.agricola.basics.farmyard import Farm
from engine.agricola.basics.goods import GOODS
from engine.agricola.basics.grid import mask
from engine.agricola.game import GAME
from engine.agricola.state import State
from engine.agricola.view import FarmView
from engine.values import Setup
from render.agricola import actions, farms
from render.agricola.icons import icon
from render.agricola.layout import EDGE, ROOM, Band, cast_of, heading, prose, stack
from render.agricola.yard import HALF, Marks, draw_yard, yard_size
from render.art import Picture
from render.canvas import paste
from render.lettering import wrap, write
from render.palette import INK

_CAST = cast_of(["You", "Neighbour"], 2)
_HUT = mask("a2 a3")


class Scene(NamedTuple):
    title: str
    text: str
    farm: Farm
    marked: str = ""
    goods: Mapping[str, int] = {}
    crops: Mapping[str, tuple[str, int]] = {}

    @property
    def view(self) -> FarmView:
        state = _first_state()
        player = state.players[0]
        player.farm, player.crops = self.farm, dict(self.crops)
        player.goods.update(self.goods)
        return GAME.view(state, None).farms[0]


def _first_state() -> State:
    return GAME.start(Setup(2, {"cards": "false", "moor": "false"}, 0, {"starting": "1"}))


_FIELDS = mask("c1 d1")
_PASTURE = (mask("d3 e3"),)
SCENES = {
    "farm": (
        Scene("Rooms", "A third room makes space for a third person.", Farm(rooms=mask("a1 a2 a3")), "a1"),
        Scene(
            "Fields",
            "Plough, and then sow. 1 grain grows into 3, and 1 vegetable into 2.",
            Farm(rooms=_HUT, fields=_FIELDS),
            crops={"c1": ("grain", 3), "d1": ("vegetable", 2)},
        ),
        Scene(
            "A pasture",
            "6 fences go round two cells, which hold 4 animals of one kind.",
            Farm(rooms=_HUT, pastures=_PASTURE),
            goods={"sheep": 4},
        ),
        Scene(
            "A stable",
            "It doubles its pasture, so this one holds 8.",
            Farm(rooms=_HUT, pastures=_PASTURE, stables=mask("e3")),
            goods={"boar": 8},
        ),
    ),
    "harvest": (
        Scene(
            "Before a harvest",
            "Two sown fields, two sheep and two people to feed.",
            Farm(rooms=_HUT, fields=_FIELDS, pastures=_PASTURE),
            goods={"sheep": 2},
            crops={"c1": ("grain", 3), "d1": ("vegetable", 2)},
        ),
        Scene(
            "After it",
            "Each field has given one crop, the family has eaten 4 food, and a lamb is born.",
            Farm(rooms=_HUT, fields=_FIELDS, pastures=_PASTURE),
            goods={"sheep": 3},
            crops={"c1": ("grain", 2), "d1": ("vegetable", 1)},
        ),
    ),
    "moor": (
        Scene(
            "Forests", "Fell one for 2 wood, or burn it to make a field.", Farm(rooms=_HUT, forests=mask("c1 d1 d2"))
        ),
        Scene("Moors", "Cut one for 3 fuel, which heats your home.", Farm(rooms=_HUT, moors=mask("c3 d2 d3"))),
    ),
    "expansion": (
        Scene(
            "Gravel", "It blocks its cell and costs 1 point until you clear it.", Farm(rooms=_HUT, gravel=mask("c1 d2"))
        ),
        Scene("Water", "Each tile gives 1 more food at Fishing.", Farm(rooms=_HUT, water=mask("d2 d3"))),
    ),
}


def _scene(scene: Scene) -> Band:
    farm = scene.view
    across, down = yard_size(farm, HALF)
    left = EDGE + across + 24

    def draw(picture: Image, top: int) -> None:
        draw_yard(picture, farm, _CAST, EDGE, top + EDGE, HALF, Marks(scene.marked.split()))
        write(picture, scene.title, left, top + 60, 46, INK, "Black")
        for number, line in enumerate(wrap(scene.text, ROOM - across - 30, 38)):
            prose(picture, line, left, top + 120 + 46 * number, 38, INK)

    return Band(down + EDGE + 4, draw)


def _turn() -> list[Band]:
    before = _first_state()
    view = GAME.view(GAME.apply(before, 0, "go wood").state, None)
    piles = {space.key: space.pile for space in GAME.view(before, None).spaces}
    shown = [replace(space, pile=piles[space.key]) for space in view.spaces if not space.round]
    return [
        heading("1. Send a person to a free space"),
        actions.spaces(shown, view.round, "wood", _CAST),
        heading("2. Take what it gives: here, 3 wood"),
        farms.beside_goods(farms.estate_of(view, view.farms[0]), _CAST, Marks(), {"wood": 3}),
    ]


_SIGNS: Sequence[tuple[str, Callable[[int], Image]]] = (
    *((good.capitalize(), partial(icon, good)) for good in GOODS),
    ("Points", partial(icon, "points")),
    ("Begging card", partial(icon, "begging")),
    ("Starting player", partial(icon, "start")),
    ("A person", partial(_CAST.pawn, 0)),
    ("A sick person", partial(_CAST.pawn, 0, sick=True)),
    ("A newborn", lambda size: _CAST.pawn(0, size * 3 // 4)),
)


def _signs() -> list[Band]:
    wide, tall = ROOM // 3, 92

    def draw(picture: Image, top: int) -> None:
        for at, (name, sign) in enumerate(_SIGNS):
            x, y = EDGE + at % 3 * wide, top + tall // 2 + at // 3 * tall
            paste(picture, sign(72), x + 42, y, centred=True)
            write(picture, name, x + 90, y, 36, INK, "Bold")

    return [heading("What the signs mean"), Band(ceil(len(_SIGNS) / 3) * tall, draw)]


def picture(key: str) -> Picture:
    """Raises KeyError."""
    if key == "turn":
        return Picture(stack(_turn()), "A person stands on the Wood space, and their farm has gained its 3 wood.")
    if key == "signs":
        return Picture(stack(_signs()), f"The signs for: {', '.join(name.lower() for name, _ in _SIGNS)}.")
    scenes = SCENES[key]
    return Picture(stack(map(_scene, scenes)), " ".join(f"{scene.title}: {scene.text}" for scene in scenes))
