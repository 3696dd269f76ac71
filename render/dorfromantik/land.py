"""The landscape: ground, then streams and tracks, then everything that stands, from the back to the front."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache, partial
from operator import itemgetter
from struct import iter_unpack
from typing import NamedTuple

from PIL import Image as Images
from PIL import ImageDraw
from PIL.Image import Image

from engine.dorfromantik.grid import Cell, neighbours
from engine.dorfromantik.map import Laid, Map
from engine.dorfromantik.tiles import CLOUD, FOREST, GRAIN, MEADOW, STREAM, TRACK, VILLAGE, Terrain
from render.cache import sprite
from render.canvas import Point, paste
from render.dorfromantik import ground, lines
from render.dorfromantik.colours import GROUND
from render.dorfromantik.hexes import Layout, hexagon, luck, tile_canvas, towards
from render.dorfromantik.landmarks import TUNNELS, figure
from render.dorfromantik.props import KINDS, SCATTERS, prop, scatter

_ABOARD = {"locomotive": TRACK, "ship": STREAM}
_ELBOW_ROOM = {FOREST: 0.0, VILLAGE: 0.07, GRAIN: 0.15}
"""How far inside its territory a prop must be."""
_BOLD_FLAG = 50
"""The least height of a flag, in pixels, whose cloth can be made out at a third of the size."""
_VERGE = 0.5
"""The width of the strip along a track or stream on which nothing stands."""


class Piece(NamedTuple):
    """One of the ``FIGURES`` on a tile, with its middle and its size in radii."""

    name: str
    x: float
    y: float
    size: float


@lru_cache(maxsize=2048)
def heartland(edges: str, terrain: Terrain) -> Point:
    """The middle of a tile's largest stretch of one terrain."""
    if edges == terrain * 6:
        return 0, 0
    runs = [((edges[side:] + edges[:side]).lstrip(terrain), side) for side in range(6)]
    length, start = max((6 - len(rest), side) for rest, side in runs)
    return towards(start + (length - 1) / 2, (0.56, 0.52, 0.42, 0.3, 0.2)[length - 1])


def pieces(laid: Laid) -> Iterator[Piece]:
    """What a tile carries besides its terrain."""
    tile, special = laid.tile, laid.tile.special
    pastures = [side for side, edge in enumerate(tile.edges) if edge == MEADOW]
    if special:
        # Beside the landmark, not behind it.
        pastures.sort(key=lambda side: side % 3 == 0)
    for number in range(tile.sheep):
        bits = luck(laid.cell, 20 + number)
        lap, side = divmod(number, len(pastures))
        crowded = tile.sheep > len(pastures)
        x, y = towards(pastures[side], 0.62 - 0.1 * (lap // 2 + bits % 2), crowded * (0.18 if lap % 2 else -0.18))
        yield Piece("sheep" if bits & 2 else "sheep left", x, y - 0.03, 0.38)
    if special == "clouds":
        yield Piece(special, 0, 0, 1.6)
    elif special in _ABOARD:
        pose = lines.poses(lines.course(tile.edges, _ABOARD[special], luck(laid.cell)))[lines.STEPS // 2]
        yield Piece(special, pose.x, pose.y - 0.2, 1)
    elif special == "signalman" and pastures:
        x, y = heartland(tile.edges, MEADOW)
        yield Piece(special, x, y - 0.12, 0.85)
    elif special and special not in TUNNELS:
        yield Piece(special, 0, -0.12, 0.8 if tile.flags else 1.08)
    for terrain in tile.flags:
        x, y = heartland(tile.edges, terrain)
        yield Piece(f"flag {terrain}", x + 0.06, y - 0.16, 0.66)
    if laid.heart:
        yield Piece(f"{laid.heart} heart", 0, 0, 0.6)


@sprite
def _mist(radius: int) -> Image:
    canvas = tile_canvas(radius)
    canvas.polygon(hexagon(1 + 1.2 / radius), GROUND[CLOUD])
    return canvas.finish()


def _draw_lines(picture: Image, draw: ImageDraw.ImageDraw, layout: Layout, laid: Laid) -> None:
    """A tile's stream, then its bridge, track and level crossing. Their verges are marked on ``draw``."""
    tile, radius = laid.tile, layout.size
    x, y = layout.centre(laid.cell)
    ways = {kind: lines.course(tile.edges, kind, luck(laid.cell)) for kind in (STREAM, TRACK) if kind in tile.edges}
    over = lines.bridge_step(ways[TRACK], ways[STREAM]) if len(ways) == 2 else None
    for kind, way in ways.items():
        poses, tunnel = lines.poses(way), kind == TRACK and tile.special in TUNNELS
        if kind == TRACK and over is not None:
            at = poses[over]
            paste(picture, lines.bridge(radius, lines.facing(at)), x + at.x * radius, y + at.y * radius, centred=True)
        left, top, _, _ = lines.corner(way, radius)
        paste(picture, lines.line(way, radius, tunnel), x + left, y + top)
        path = [(x + pose.x * radius, y + pose.y * radius) for pose in poses[::4]]
        for stretch in (path[:3], path[-3:]) if tunnel else (path,):
            draw.line(stretch, 255, round((0.7 if tunnel else _VERGE) * radius))
        for point in (path[2], path[-3]) if tunnel else path[1:-1]:
            draw.circle(point, (0.3 if tunnel else _VERGE / 2) * radius, 255)
        if len(way.sides) == 1:
            draw.circle(path[-1], (0.52 if kind == STREAM else 0.32) * radius, 255)
        if kind == TRACK and tile.crossings:
            at = poses[lines.STEPS // 2 if over is None else 4 if over >= lines.STEPS // 2 else lines.STEPS - 4]
            middle = (x + at.x * radius, y + at.y * radius)
            paste(picture, lines.crossing(radius, lines.facing(at)), *middle, centred=True)
            draw.circle(middle, 0.42 * radius, 255)


_Standing = tuple[int, int, Image]
"""The y and x of a sprite's middle, and the sprite."""


def _stand(picture: Image, things: list[_Standing]) -> None:
    """Paste from the back to the front."""
    for y, x, image in sorted(things, key=itemgetter(0, 1)):
        picture.paste(image, (x - image.width // 2, y - image.height // 2), image)


def _spots(cell: Cell, terrain: Terrain, radius: int) -> Iterator[tuple[int, int, int]]:
    return iter_unpack("bbb", scatter(terrain, luck(cell, ord(terrain)) % SCATTERS, radius))


def _grow(
    picture: Image, taken: Image, layout: Layout, found: list[ground.Patch], edges: Mapping[Cell, str]
) -> list[_Standing]:
    """The trees, houses and haystacks that fall inside their territories and on nothing else."""
    radius, standing, (width, height) = layout.size, [], picture.size
    prop_of, busy = cache(partial(prop, radius=radius)), taken.load()
    assert busy is not None
    for terrain, cells, mask, left, top in found:
        inside, (span, depth), room = mask.tobytes(), mask.size, round(_ELBOW_ROOM[terrain] * radius)
        west, east = max(0, left + room), min(width, left + span - room)
        north, south = max(0, top + room), min(height, top + depth - room)
        for cell in sorted(cell for cell in cells if cell in edges):
            (middle_x, middle_y), shift = layout.centre(cell), luck(cell, 30) % KINDS
            for across, down, kind in _spots(cell, terrain, radius):
                x, y = middle_x + across, middle_y + down
                if west <= x < east and north <= y < south and inside[at := (y - top) * span + x - left]:
                    fits = inside[at - room] and inside[at + room] and inside[at + room * span]
                    if fits and not busy[x, y]:
                        standing.append((y, x, prop_of(terrain, (kind - shift) % KINDS)))
    return standing


def _sprinkle(picture: Image, taken: Image, layout: Layout, edges: Mapping[Cell, str]) -> list[_Standing]:
    """Grass and flowers, wherever there is still bare meadow."""
    radius, standing, (width, height) = layout.size, [], picture.size
    room, bare, colours, busy = radius // 8, GROUND[MEADOW], picture.load(), taken.load()
    prop_of = cache(partial(prop, radius=radius))
    assert colours is not None
    assert busy is not None
    for cell in (cell for cell, own in edges.items() if MEADOW in own):
        (middle_x, middle_y), shift = layout.centre(cell), luck(cell, 30) % KINDS
        for across, down, kind in _spots(cell, MEADOW, radius):
            x, y = middle_x + across, middle_y + down
            free = room <= x < width - room and room <= y < height - room and not busy[x, y]
            free = free and bare == colours[x - room, y] == colours[x + room, y]
            if free and bare == colours[x, y - room] == colours[x, y + room]:
                standing.append((y, x, prop_of(MEADOW, (kind - shift) % KINDS)))
    return standing


def draw_specks(picture: Image, layout: Layout, land: Map) -> None:
    """Each tile in the colour of its commonest terrain: for a map in miniature."""
    draw, corners = ImageDraw.Draw(picture), hexagon(max(1, layout.radius))
    for laid in land.tiles:
        edges, (x, y) = laid.tile.edges, layout.centre(laid.cell)
        draw.polygon([(x + across, y + down) for across, down in corners], GROUND[max(edges, key=edges.count)])


def draw_land(
    picture: Image,
    layout: Layout,
    land: Map,
    balloon: Cell | None = None,
    *,
    grid: bool = False,
    bold_flags: bool = False,
) -> None:
    """As much of a map as falls in the picture.

    With ``grid``, tiles can be told apart where there is meadow. ``bold_flags`` can be read on a phone at any scale.
    """
    radius = layout.size
    if not radius:
        draw_specks(picture, layout, land)
        return
    # Tiles just out of sight still shape the outlines of those in sight.
    near = [laid for laid in land.tiles if layout.within(laid.cell, picture.size, 2 * radius)]
    edges = {laid.cell: laid.tile.edges for laid in near}
    shown = [laid for laid in near if layout.within(laid.cell, picture.size, 1.1 * radius)]

    ground.draw_turf(picture, layout, edges)
    if grid:
        ground.draw_grid(picture, layout, (laid.cell for laid in shown))
    found = list(ground.patches(layout, land, edges, {laid.cell for laid in shown}))
    for patch in found:
        ground.draw_patch(picture, layout, patch)

    taken = Images.new("L", picture.size)
    draw = ImageDraw.Draw(taken)
    figures: list[_Standing] = []
    flags: list[_Standing] = []
    for laid in shown:
        x, y = layout.centre(laid.cell)
        if CLOUD in laid.tile.edges:
            paste(picture, _mist(radius), x, y, centred=True)
        if STREAM in laid.tile.edges or TRACK in laid.tile.edges:
            _draw_lines(picture, draw, layout, laid)
        for side, edge in enumerate(laid.tile.edges if FOREST in laid.tile.edges else ""):
            # Trees lean over their border, and must not hide an edge that can still be built on.
            if edge in (MEADOW, GRAIN) and neighbours(laid.cell)[side] not in edges:
                across, down = towards(side, 0.74 * radius)
                draw.circle((x + across, y + down + 0.08 * radius), 0.5 * radius, 255)
        for name, across, down, size in pieces(laid):
            middle = round(x + across * radius), round(y + down * radius)
            if name.startswith("flag "):
                # A larger one is drawn in towards the middle, so that it keeps to its own tile.
                tall = round(max(size * radius, min(_BOLD_FLAG, 1.7 * radius) if bold_flags else 0))
                share = 1 if laid.tile.flags[1:] else (round(size * radius) / tall) ** 2
                at = round(y + share * down * radius), round(x + share * across * radius)
                flags.append((*at, figure(name, tall)))
            else:
                figures.append((middle[1], middle[0], figure(name, round(size * radius))))
                draw.circle((middle[0], middle[1] + 0.1 * size * radius), 0.45 * size * radius, 255)
    _stand(picture, _sprinkle(picture, taken, layout, edges))
    _stand(picture, _grow(picture, taken, layout, found, edges))
    _stand(picture, figures)
    _stand(picture, flags)
    if balloon:
        x, y = layout.centre(balloon)
        paste(picture, figure("balloon", round(1.15 * radius)), x + 0.12 * radius, y - 0.45 * radius, centred=True)
