import math
from itertools import combinations, product

import pytest
from PIL import Image, ImageChops, ImageStat

from engine.dorfromantik.deck import in_play, read_deck
from engine.dorfromantik.grid import neighbours
from engine.dorfromantik.map import Laid, Map
from engine.dorfromantik.tile_log import read_log
from engine.dorfromantik.tiles import AREAS, Tile
from engine.dorfromantik.unlocks import UNLOCKS
from render.dorfromantik import ground, lines
from render.dorfromantik.colours import GROUND, SKY
from render.dorfromantik.hexes import APOTHEM, RADII, centred_on, towards
from render.dorfromantik.land import draw_land
from tests.render.dorfromantik.lands import history, row

RADIUS = 48


def drawn(land, cell=(0, 0), side=120):
    picture = Image.new("RGB", (side, side), SKY)
    draw_land(picture, centred_on(cell, RADIUS, side // 2, side // 2), land)
    return picture


def alone(tile, heart=""):
    return drawn(Map((Laid((0, 0), tile, heart),)))


def floors(land):
    """A function from a cell and a point in its tile to the terrains painted there, each with its opacity."""
    layout = centred_on((0, 0), RADIUS, 0, 0)
    patches = list(ground.patches(layout, land, {cell: laid.tile.edges for cell, laid in land.at.items()}, land.at))

    def at(cell, point):
        x, y = (round(middle + RADIUS * offset) for middle, offset in zip(layout.centre(cell), point, strict=True))
        return {
            patch.terrain: opacity
            for patch in patches
            if 0 <= x - patch.left < patch.mask.width and 0 <= y - patch.top < patch.mask.height
            if (opacity := patch.mask.getpixel((x - patch.left, y - patch.top)))
        }

    return at


@pytest.mark.parametrize("unlocks", ["none", "all"])
def test_every_edge_shows_its_own_terrain_and_a_matching_one_has_no_seam(unlocks):
    land = history(unlocks)[-1].map
    at = floors(land)
    for cell, laid in land.at.items():
        for side, (own, other) in enumerate(zip(laid.tile.edges, land.facing(cell), strict=True)):
            expected = {own: 255} if own in AREAS else {}
            assert at(cell, towards(side, 0.68)) == expected, (cell, side)
            if own == other:
                assert all(at(cell, towards(side, APOTHEM, aside)) == expected for aside in (-0.15, 0, 0.15))


@pytest.mark.parametrize("edges", ["FMFMMM", "FMMFMM", "FMFMFM", "FFMFFM"])
def test_edges_of_one_terrain_that_are_apart_are_painted_as_one_piece(edges):
    assert floors(Map((Laid((0, 0), Tile(edges)),)))((0, 0), towards(1, 0.05 * (edges == "FMFMMM"))) == {"F": 255}


def test_a_forest_round_a_meadow_leaves_a_clearing():
    log = "\n".join(["0 0 MMMMMM", *(f"{q} {r} FFFFFF" for q, r in neighbours((0, 0)))])
    at = floors(read_log(log).map)
    assert (at((0, 0), (0, 0)), at((1, 0), (0, 0))) == ({}, {"F": 255})


def test_every_track_and_stream_ends_square_to_the_middle_of_its_edge():
    ends = [*combinations(range(6), 2), *combinations(range(6), 1)]
    for terrain, sides, meander in product("TS", ends, range(lines.MEANDERS)):
        poses = lines.poses(lines.Course(terrain, sides, meander))
        for side, (end, inner) in zip(sides, (poses[:2], poses[:-3:-1]), strict=False):
            assert math.dist(end[:2], towards(side, APOTHEM)) < 1e-9
            assert math.dist(inner[:2], towards(side, APOTHEM - math.dist(end[:2], inner[:2]))) < 0.01


@pytest.mark.parametrize("radius", RADII)
def test_no_sky_shows_between_tiles_at_any_size(radius):
    picture = Image.new("RGB", (2 * radius + 4, 2 * radius + 4), SKY)
    edges = dict.fromkeys([(0, 0), *neighbours((0, 0))], "MMMMMM")
    ground.draw_turf(picture, centred_on((0, 0), radius, radius + 2, radius + 2), edges)
    assert picture.getcolors() == [(picture.width**2, GROUND["M"])]


def test_a_cliff_never_covers_the_tile_in_front_of_it():
    picture, layout = Image.new("RGB", (300, 300), SKY), centred_on((0, 0), RADIUS, 150, 150)
    ground.draw_turf(picture, layout, dict.fromkeys([(0, 0), (0, -1)], "MMMMMM"))
    rim = [(-0.55, -0.64), (0.55, -0.64)]
    assert {picture.getpixel((round(150 + RADIUS * x), round(150 + RADIUS * y))) for x, y in rim} == {GROUND["M"]}


def test_water_is_unbroken_where_two_tiles_meet():
    picture = drawn(read_log("0 0 SMMSMM\n0 1 SMMMSM").map)
    joint = [picture.getpixel((60, 60 + round(RADIUS * APOTHEM) + step)) for step in (-2, -1, 0, 1)]
    assert all(math.dist(pixel, GROUND["S"]) < 3 for pixel in joint)


@pytest.mark.parametrize(("edges", "bridged"), [("TSMTSM", True), ("TSTSMM", True), ("TTMSSM", False)])
def test_a_bridge_is_built_only_where_track_crosses_stream(edges, bridged):
    assert (lines.bridge_step(lines.course(edges, "T", 0), lines.course(edges, "S", 0)) is not None) == bridged


@pytest.mark.parametrize("edges", ["FFFFFF", "GGGGGG", "VVVVVV", "MMMMMM"])
def test_like_tiles_in_a_row_do_not_look_stamped(edges):
    land = read_log(row(8, edges)).map
    assert len({drawn(land, cell, 50).tobytes() for cell in land.at}) == 8


def test_a_tile_keeps_its_looks_as_the_map_grows_elsewhere():
    assert drawn(read_log(row(4, "FFGGVV")).map) == drawn(read_log(row(9, "FFGGVV")).map)


def test_each_special_tile_and_each_piece_changes_the_picture():
    tiles = [tile for tile in in_play(read_deck(None), tuple(UNLOCKS)).tiles if tile.special not in ("", "clouds")]
    assert len(tiles) == sum(unlock.tile for unlock in UNLOCKS.values()) - 1
    for tile in tiles:
        assert alone(tile) != alone(Tile(tile.edges, tile.task, tile.flags, tile.sheep, tile.crossings)), tile.special
    extras = [{}, {"sheep": 1}, {"sheep": 2}, {"crossings": 1}, {"flags": ("F",)}]
    pictures = [alone(Tile("TFFTMM", **extra)) for extra in extras]
    pictures += [alone(Tile("TFFTMM"), heart) for heart in ("red", "golden")]
    assert len({picture.tobytes() for picture in pictures}) == 7


def test_in_greyscale_terrains_differ_in_tone_or_in_grain():
    looks = []
    for edge in "FGVM":
        grey = alone(Tile(edge * 6)).convert("L").crop((30, 30, 90, 90))
        busy = ImageStat.Stat(ImageChops.difference(grey, ImageChops.offset(grey, 2, 2))).mean[0]
        looks.append((ImageStat.Stat(grey).mean[0], busy))
    assert all(abs(a[0] - b[0]) > 20 or abs(a[1] - b[1]) > 20 for a, b in combinations(looks, 2))


def test_a_window_on_the_land_shows_what_a_larger_picture_has_there():
    land = history("all")[-1].map
    for laid in land.tiles[::12]:
        window, larger = drawn(land, laid.cell, 4 * RADIUS), drawn(land, laid.cell, 12 * RADIUS)
        # Things that stand just outside a picture are left out, though they would lean into it.
        inside = window.crop((RADIUS // 2, RADIUS // 2, 7 * RADIUS // 2, 7 * RADIUS // 2))
        assert inside == larger.crop((9 * RADIUS // 2, 9 * RADIUS // 2, 15 * RADIUS // 2, 15 * RADIUS // 2)), laid.cell
