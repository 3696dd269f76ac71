from concurrent.futures import ThreadPoolExecutor

import pytest
from msgspec.structs import replace

from engine.dorfromantik.forecast import forecast
from engine.dorfromantik.game import GAME
from engine.dorfromantik.placing import placements
from engine.dorfromantik.scoring import sheet
from engine.dorfromantik.tile_log import MAX_TILES
from engine.dorfromantik.tiles import Tile
from engine.dorfromantik.unlocks import UNLOCKS
from render.dorfromantik.art import ART, close_up, hand
from render.dorfromantik.board import WIDTH, whole_map
from render.dorfromantik.ending import bonuses
from render.encode import encode
from render.palette import GHOST, MARK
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
    (page,) = ART.pages(view)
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


def test_the_close_up_is_the_same_size_on_any_map():
    sizes = set()
    for view in (history()[0], history()[-2]):
        placement = placements(view)[0]
        sizes.add(close_up(view, forecast(view, placement), placement.label).image.size)
    assert len(sizes) == 1


def test_the_words_give_the_tile_tasks_places_and_piles():
    view = holding(FOREST_TASK, "SSMMMM")
    assert ART.status(view) == "**1 point** · Tasks: forest 2/4 · Left: 9 landscapes, 0 task tiles"
    text = ART.text(view)
    assert "Clockwise from the top: stream, stream, meadow, meadow, meadow, meadow." in text
    assert "(0, -1) MFFFFF" in text
    assert f"{view.map.places[-1, 1].label} (-1, 1): upper right stream; fits turned 0 1" in text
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
