import re
from concurrent.futures import ThreadPoolExecutor
from functools import reduce

import pytest
from msgspec.structs import replace
from PIL import ImageChops

from engine.dorfromantik.forecast import forecast
from engine.dorfromantik.game import GAME
from engine.dorfromantik.placing import placements
from engine.dorfromantik.scoring import sheet
from engine.dorfromantik.tile_log import MAX_TILES
from engine.dorfromantik.tiles import Tile
from engine.dorfromantik.unlocks import UNLOCKS
from render import lettering
from render.dorfromantik import guide, panes
from render.dorfromantik.art import ART, close_up, hand, places
from render.dorfromantik.board import WIDTH, places_scene, plain_scene, whole_map
from render.dorfromantik.colours import DEEP
from render.dorfromantik.ending import bonuses
from render.dorfromantik.scene import marked_task_tiles
from render.encode import encode
from render.palette import APPLE, GHOST, MARK
from render.registry import find_art
from tests.render.dorfromantik.lands import NAMES, history, holding, row

FOREST_TASK = "0 0 FFFFSS task forest 4\n0 -1 MFFFFF"


def has(picture, colour):
    return colour in {found for _, found in picture.image.getcolors(1 << 20)}


@pytest.mark.parametrize("unlocks", ["none", "all"])
def test_a_late_map_is_shown_whole_with_labels_of_ten_pixels_on_a_phone(unlocks):
    view = history(unlocks)[-2]
    layout, height = whole_map(view)
    assert len(view.map.places) > 25
    assert layout.radius >= 28
    for x, y in map(layout.centre, view.map.places):
        assert layout.radius <= x <= WIDTH - layout.radius
        assert layout.radius * 0.86 <= y <= height - layout.radius * 0.86


def test_the_last_tile_is_outlined_until_the_end_and_a_suggestion_is_blue():
    late, ended = history()[-2:]
    board = find_art("dorfromantik").board(late, NAMES)
    assert (has(board, MARK), has(board, GHOST)) == (True, False)
    assert has(ART.ghost(late, GAME.suggestions(late)[0], NAMES), GHOST)
    assert not has(ART.board(ended, NAMES), MARK)


def test_a_finished_map_fits_the_size_limit_and_has_a_postcard():
    view = history("all")[-1]
    board = ART.board(view, NAMES)
    assert len(encode(board.image)) <= 400_000
    page = ART.pages(view)[0]
    assert ART.page(view, page.key, NAMES)[0].image.height < board.image.height
    with pytest.raises(KeyError):
        ART.page(history("all")[-2], page.key, NAMES)


def test_the_badges_on_a_finished_map_add_up_to_its_score():
    view = history("all")[-1]
    tasks = sum(task.number * (1 + task.doubled) for task in view.completed)
    assert tasks + sum(points for _, _, points in bonuses(view)) == sheet(view).total


@pytest.mark.parametrize(
    "log",
    [
        "-999999 999999 TSFGVM flag forest sheep 9 crossing",
        row(MAX_TILES // 2),
        "\n".join(f"0 {r} FFGGVV" for r in range(70)),
        "0 0 MMMMMM special flag-festival\n0 1 MTMMTM special signalman\n0 2 MMMMMF special forest-tunnel",
    ],
    ids=["far off", "a long row", "a tall column", "odd specials"],
)
def test_any_tile_log_gives_a_picture_of_bounded_size(log):
    picture = ART.board(GAME.tally(log).view, ())
    assert picture.image.width == 1050
    assert picture.image.height <= 2100
    assert 0 < len(picture.alt) <= 1024


def test_one_point_and_one_tile_are_not_plural(monkeypatch):
    written, real = [], lettering.lettering
    monkeypatch.setattr(lettering, "lettering", lambda text, *more: written.append(text) or real(text, *more))
    view = holding("0 0 TMMTMM", "MMMMMM")
    for each in (view, replace(view, phase="over")):
        ART.board(each, NAMES)
    assert written.count("point") == 2
    assert not {"points", "tiles "} & set(written)


def test_a_tall_map_stays_within_2500_pixels_on_the_page_too():
    assert max(panes.scene(GAME.tally("\n".join(f"0 {r} FFGGVV" for r in range(60))).view).size) < 2500


def overlap(first, second):
    return first[0] < second[2] and second[0] < first[2] and first[1] < second[3] and second[1] < first[3]


@pytest.mark.parametrize("scene_of", [plain_scene, places_scene])
def test_task_badges_hide_neither_their_tiles_nor_each_other(scene_of):
    huddle = holding(
        row(30) + "\n5 1 MMMFMM task forest 4\n6 1 MMGMMM task grain 4\n4 2 MMMVMM task village 4", "MMMMMM"
    )
    for view in (huddle, *history("all")[3:-1:12]):
        scene = scene_of(view)
        radius, middles = scene.layout.radius, [scene.layout.centre(task.cell) for task in view.active]
        tiles = [(x - radius, y - 0.86 * radius, x + radius, y + 0.86 * radius) for x, y in middles]
        assert len(scene.boxes) == len(view.active)
        for index, box in enumerate(scene.boxes):
            assert not any(overlap(box, other) for other in (*tiles, *scene.boxes[:index]))
            assert 0 <= box[0] < box[2] <= scene.size[0]
            assert 0 <= box[1] < box[3] <= scene.size[1]


def extent(picture, colour):
    """The width and height of all that is of this colour."""
    masks = [
        band.point(lambda value, wanted=wanted: 255 * (value == wanted))
        for band, wanted in zip(picture.split(), colour, strict=True)
    ]
    left, top, right, bottom = reduce(ImageChops.darker, masks).getbbox()
    return right - left, bottom - top


def test_an_arrow_and_a_flag_are_eight_pixels_or_more_on_a_phone_on_a_large_map():
    view = holding(row(20) + "\n20 0 MMMSMM task stream 4\n10 1 MMMVMM flag village", "MMMMMM")
    scene = places_scene(view)
    assert scene.layout.radius <= 28
    picture, (x, y) = scene.draw(), scene.layout.centre((20, 0))
    assert min(extent(picture.crop((x - 24, y, x + 24, y + 50)), DEEP["S"])) >= 8 * 3
    x, y = scene.layout.centre((10, 1))
    assert max(extent(picture.crop((x - 30, y - 30, x + 30, y + 30)), APPLE)) >= 8 * 3


def test_the_board_is_the_same_whichever_places_the_tile_fits_but_the_panel_is_not():
    views = [holding("0 0 TMMTMM", edges) for edges in ("MMMMMM", "TMMMMM")]

    def land(picture):
        return picture.image.crop((0, 400, WIDTH, picture.image.height)).tobytes()

    assert len({land(ART.board(view, NAMES)) for view in views}) == 1
    assert len({land(places(view, NAMES)) for view in views}) == 2


def test_task_tiles_are_marked_only_where_the_hill_could_count_them():
    log = "0 0 FMMMMM task forest 1\n0 1 MMMMMM\n0 2 MMMMMM\n0 3 MMMGMM task grain 1\n0 4 GMMMMM"
    view = holding(log, "MMMMMM", unlocks=("hill",))
    assert marked_task_tiles(view) == []
    assert marked_task_tiles(replace(view, drawn=Tile("MMMMMM", special="hill"))) == [(0, 0), (0, 3)]
    assert marked_task_tiles(holding(f"{log}\n0 5 MMMMMM special hill", "MMMMMM")) == [(0, 3)]


def test_the_guides_examples_come_out_as_their_captions_say():
    def views(key, row):
        strip = guide.PICTURES[key][row]
        return [guide.scene(example, strip, 340).view for example in strip.examples]

    settled = [([t.size for t in view.completed], [t.size for t in view.failed]) for view in views("tasks", 1)]
    assert settled == [([3], []), ([], [4]), ([], [2])]
    assert [sheet(view).total for row in (0, 1) for view in views("scoring", row)] == [0, 4, 3, 2]
    assert sheet(views("turn", 1)[-1]).total == 3


def test_the_close_up_is_the_same_size_on_any_map():
    sizes = set()
    for view in (history()[0], history()[-2]):
        placement = placements(view)[0]
        sizes.add(close_up(view, forecast(view, placement), 1).image.size)
    assert len(sizes) == 1


def test_the_words_give_the_tile_tasks_places_and_piles():
    view = holding(FOREST_TASK, "SSMMMM")
    assert ART.status(view) == "**1 point** · Tasks: forest 2/4 · Left: 9 landscapes, 0 task tiles"
    text = ART.text(view)
    assert "Clockwise from the top: stream, stream, meadow, meadow, meadow, meadow." in text
    assert "(0, -1) MFFFFF" in text
    label = view.map.places[-1, 1].label
    assert re.search(
        rf"{label} .-1, 1.: upper right stream; number \d for this tile, which fits as drawn or turned 60°", text
    )
    assert all(f"\n{place.label} (" in text for place in view.map.places.values())
    assert "forest 2/4" in ART.board(view, NAMES).alt


def test_nothing_names_an_unlock_that_is_not_in_play():
    for view in (history()[0], *history()[-2:]):
        said = f"{ART.text(view)} {ART.board(view, NAMES).alt}".lower()
        assert not [word for word in ("heart", "cloud", *(u.name.lower() for u in UNLOCKS.values())) if word in said]


def test_the_warehouse_and_hearts_are_drawn_only_when_in_play():
    plain = holding(FOREST_TASK, "SSMMMM")
    empty = replace(plain, unlocks=("warehouse",))
    views = [plain, empty, replace(empty, stored=Tile("GGGGMM")), replace(plain, hearts=("red",))]
    assert len({hand(view).image.tobytes() for view in views}) == 4


def test_threads_draw_the_same_picture():
    view = history()[20]
    with ThreadPoolExecutor(3) as pool:
        pictures = list(pool.map(lambda _: ART.board(view, ("🙂" * 40, "W" * 80)).image.tobytes(), range(3)))
    assert len(set(pictures)) == 1
