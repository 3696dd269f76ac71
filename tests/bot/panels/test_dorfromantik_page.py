import math
import pickle
import re
from itertools import pairwise

import pytest
from msgspec.structs import replace

from bot.panels.registry import find_watcher
from bot.panels.screen import HAND, confirm
from engine.dorfromantik.forecast import forecast
from engine.dorfromantik.game import GAME
from engine.dorfromantik.grid import neighbours
from engine.dorfromantik.notation import parse_move
from engine.dorfromantik.state import Piles, State
from engine.dorfromantik.tiles import Tile
from engine.dorfromantik.unlocks import UNLOCKS
from render.dorfromantik.colours import DEEP, HEARTS, SKY
from render.palette import CARD, MARK
from tests.bot.panels import touching
from tests.bot.panels.test_agropolis import press
from tests.bot.panels.test_dorfromantik import ONE_SHORT, legal, onward
from tests.bot.panels.touching import NAMES, cut_out, holds, offered, piece_box, pixels, run, under
from tests.render.dorfromantik.lands import history, holding, row

LABELS = {"F": "Forest", "G": "Grain field", "V": "Village", "T": "Track", "S": "Stream", "M": "Meadow"}
each_game = pytest.mark.parametrize("unlocks", ["none", "box-1+warehouse", "all"])


def opener(view, seat=None):
    return touching.opener(GAME, State(view, Piles((), (), {})), view.turn if seat is None else seat)


def watched(view):
    return find_watcher("dorfromantik")(view, NAMES)


def point(cell, side=0, reach=0):
    """So many radii from a cell's middle towards a side, where a hex is 208 units wide and 180 high."""
    angle = math.radians(60 * side)
    x, y = 156 * cell[0], 180 * cell[1] + 90 * cell[0]
    return x + 104 * reach * math.sin(angle), y - 104 * reach * math.cos(angle)


@each_game
def test_the_page_offers_exactly_the_legal_moves_and_suggestions(unlocks):
    for view in history(unlocks)[::9]:
        own, other = opener(view), opener(view, 1 - view.turn)
        assert offered(own, "confirm") == legal(view)
        assert offered(other, "suggest") == set(GAME.suggestions(view))
        assert offered(own, "suggest") == offered(other, "confirm") == set()
        assert all(use.public for look in (own, other) for use in look().touch.uses)


@each_game
def test_each_spot_says_what_the_engine_forecasts(unlocks):
    seen = set()
    for view in history(unlocks)[:-1:2]:
        job = opener(view)().touch.placing
        for spot in run(job).pieces[0].spots if job else ():
            outcome, note = forecast(view, parse_move(spot.move)), spot.note.lower()
            name = {"F": "forest", "G": "grain", "V": "village", "T": "track", "S": "stream"}
            phrases = [f"completes {name[task.terrain]} {task.number}" for task in outcome.completed]
            phrases += [f"{name[task.terrain]} {task.size}/{task.number}" for task in outcome.advanced]
            gains = [line for line in outcome.gains if line.key in ("flags", "track", "stream")]
            phrases += [f"{line.label.lower()} +{line.points}" for line in gains]
            assert note.replace(" twice over", "") == (
                " · ".join(phrases) or ("" if outcome.failed else "no task changes")
            )
            failed = [f"{name[task.terrain]} {task.number}" for task in outcome.failed]
            assert re.findall(r"fails (\w+ \d)", spot.warning.lower()) == failed
            seen |= set(re.findall("completes|flags|longest|fails", note + spot.warning.lower()))
    assert seen == {"completes", "flags", "longest", "fails"}


def test_a_place_starts_on_the_turn_that_the_chat_starts_on():
    for view in history("all")[5::20]:
        look = opener(view)
        (piece,) = look().touch.placing().pieces
        first = {spot.place: spot.move for spot in reversed(piece.spots)}
        in_chat = onward(look(on_page=False))
        assert set(first.values()) == in_chat
        assert not piece.keeps_turn


def test_a_heart_goes_with_the_tile_from_place_to_place_and_through_the_rules():
    view = holding(ONE_SHORT, "FMMMMM", hearts=("red", "golden"), unlocks=("box-1", "golden-heart"))
    look, label = opener(view), view.map.places[0, -2].label
    cursor = press(look(f"{label} 3", on_page=False), "Add golden heart").argument
    screen = look(cursor)
    assert (screen.touch.aim, screen.touch.extra) == (f"{label} 3", " golden")
    assert "Completes the forest 3 task" in screen.text
    (piece,) = screen.touch.placing().pieces
    assert next(spot.note for spot in piece.spots if spot.move == f"{label} 3") == "Completes forest 3 · heart +2"
    image = run(piece.turns[0].picture).image
    assert image.getpixel((image.width // 2, image.height // 2))[:3] == pytest.approx(HEARTS["golden"], abs=20)

    reading = press(screen, "How to score").argument
    assert "How the team scores" in look(reading).text
    assert look(reading).touch.aim + look(reading).touch.extra == press(look(reading), "Back").argument == cursor
    assert press(look(look(reading, on_page=False).resume, on_page=False), "Confirm") == confirm(cursor)
    assert look(press(screen, "Take heart off").argument).touch.extra == ""


@pytest.mark.parametrize("cursor", [HAND, "from K", "junk", "ZZ 0", "B 0 heart", "store"])
def test_a_cursor_that_is_no_placement_gives_the_opening_screen(cursor):
    look = opener(holding(ONE_SHORT, "FMMMMM"))
    screen = look(cursor)
    assert (screen.text, screen.touch.aim, screen.touch.extra) == (look().text, "", "")
    assert screen.touch.placing().pieces[0].spots


def test_a_stored_tile_that_fits_nowhere_leaves_only_the_draw():
    view = holding("0 0 MMMMMM", "MMMMMM", phase="choose", drawn=None, stored=Tile("TTTTTT"), unlocks=("warehouse",))
    screen = opener(view)()
    assert screen.touch.placing is None
    assert "fits nowhere" in screen.text
    assert confirm("draw") in screen.acts


def test_every_seat_and_the_room_share_their_jobs_and_storing_a_tile_does_not_redraw_the_map():
    views = history("all")
    for view in views[::12]:
        first, second = (opener(view, seat)().touch for seat in (0, 1))
        assert pickle.dumps(first.panes) == pickle.dumps(second.panes) == pickle.dumps(watched(view).panes)
        assert pickle.dumps(first.placing) == pickle.dumps(second.placing)
    before, after = next(pair for pair in pairwise(views) if pair[0].drawn and pair[0].map == pair[1].map)
    assert pickle.dumps(watched(before).panes[0].picture) == pickle.dumps(watched(after).panes[0].picture)


def joined(land, start, terrain):
    found = [start]
    for cell in found:
        for side, near in enumerate(neighbours(cell)):
            meets = near in land.at and land.at[cell].tile.edges[side] == land.at[near].tile.edges[side - 3] == terrain
            if meets and near not in found:
                found.append(near)
    return len(found)


@each_game
def test_each_edge_is_under_the_territory_that_it_belongs_to_and_no_open_place_is(unlocks):
    for view in history(unlocks)[-1::-30]:
        pane, land = watched(view).panes[0], view.map
        for laid in land.tiles:
            for side, edge in enumerate(laid.tile.edges):
                found = [it.label.rstrip("s") for it in under(pane, *point(laid.cell, side, 0.74)) if ", " in it.label]
                if edge == "C" or (edge == "M" and "shepherdess" not in view.unlocks):
                    assert not found
                else:
                    assert found[0] == f"{LABELS[edge]}, {joined(land, laid.cell, edge)} tile"
        assert not any(under(pane, *point(cell)) for cell in land.places)


def test_a_forest_that_rings_a_clearing_leaves_it_out():
    ring = "\n".join(f"{q} {r} FFFFFF" for q, r in neighbours((0, 0)))
    pane = watched(holding(ring, "MMMMMM")).panes[0]
    assert [region.label for region in under(pane, *point((0, 1)))] == ["Forest, 6 tiles"]
    assert not under(pane, *point((0, 0)))


def test_tasks_flags_and_special_tiles_say_what_they_are_where_they_are_drawn():
    view = history("all")[-2]
    pane = watched(view).panes[0]
    image = run(pane.picture).image

    def colours(region):
        xs, ys = zip(*region.shapes[0], strict=True)
        part = image.crop((*pixels(pane, image, min(xs), min(ys)), *pixels(pane, image, max(xs), max(ys))))
        return {colour for _, colour in part.getcolors(2**16)}

    for task, region in zip(view.active, pane.regions[-len(view.active) :], strict=True):
        assert region.label == f"{LABELS[task.terrain].split()[0]} {task.number} task"
        assert f"has {task.size} and needs exactly {task.number - task.size} more" in region.note
        assert DEEP[task.terrain] in colours(region)
    for laid in view.map.landmarks:
        if special := UNLOCKS.get(laid.tile.special):
            assert any(it.label == special.name and special.text in it.note for it in under(pane, *point(laid.cell)))
    flags = [region for region in pane.regions if region.label.endswith(" flag")]
    flown = [(laid.cell, terrain) for laid in view.map.tiles for terrain in laid.tile.flags]
    for (cell, terrain), region in zip(flown, flags, strict=True):
        assert region.label.startswith(LABELS[terrain].split()[0])
        assert re.search(rf"\b{joined(view.map, cell, terrain)}\b", region.note.replace("scores 1 for", ""))
        assert all(math.dist(corner, point(cell)) < 120 for corner in region.shapes[0])


def test_the_tasks_pane_has_regions_on_its_cards_tiles_and_hearts():
    view = next(it for it in history("all")[20:] if it.stored and it.drawn and len(it.active) == 3)
    pane = watched(view).panes[1]
    image = run(pane.picture).image
    parts = {it.label: image.crop((*it.shapes[0][0], *it.shapes[0][2])) for it in pane.regions}

    def count(picture, colour):
        return sum(many for many, each in picture.getcolors(2**20) if each == colour)

    for task, region in zip(view.active, pane.regions, strict=False):
        assert parts[region.label].getpixel((20, 2)) == CARD
        assert count(parts[region.label], DEEP[task.terrain]) > 100
    trays = [part for label, part in parts.items() if label.startswith(("Drawn", "In the warehouse"))]
    assert [part.getpixel((8, part.height - 8)) for part in trays] == [SKY, SKY]
    assert count(parts["5 hearts still to place"], HEARTS["red"]) == count(image, HEARTS["red"]) > 0


def test_nothing_that_is_not_in_play_is_named():
    for view in history("none")[-1::-10]:
        screen = opener(view)()
        words = [screen.text, *(pane.text for pane in screen.touch.panes)]
        words += [f"{it.label} {it.note}" for pane in screen.touch.panes for it in pane.regions]
        secrets = [unlock.name for unlock in UNLOCKS.values()] + ["heart", "balloon"]
        assert not [name for name in secrets if name.lower() in " ".join(words).lower()]


def test_the_ending_gives_each_line_that_scored():
    view = history("all")[-1]
    land, score = watched(view).panes
    scored = {f"{line.label}: {line.points}" for line in GAME.score(view).sheets[0].lines if line.points}
    assert scored <= {region.label for region in score.regions}
    image = run(score.picture).image
    assert all(image.getpixel((it.shapes[0][0][0] + 20, it.shapes[0][0][1] + 1)) == CARD for it in score.regions)
    assert sum(region.note.startswith("Completed") for region in land.regions) == len(view.completed) > 0
    assert MARK not in {colour for _, colour in run(land.picture).image.getcolors(2**24)}


@pytest.mark.parametrize("tiles", [0, 1, 12, 30])
def test_a_tile_at_its_place_lies_where_the_map_has_it_once_played(tiles):
    """A longer row of tiles is drawn at a smaller size."""
    view = holding(row(tiles), "SMMMMM") if tiles else replace(history()[0], drawn=Tile("SMMMMM"), marker=0)
    touch = opener(view)().touch
    placing = run(touch.placing)
    (piece,) = placing.pieces
    assert all(holds(touch.panes[0], piece_box(placing, piece, spot)) for spot in piece.spots)
    for spot in (piece.spots[0], piece.spots[-1]):
        after = replace(forecast(view, parse_move(spot.move)).view, last=None)
        assert placing.places[spot.place].at == point(after.map.tiles[-1].cell)
        own = run(piece.turns[spot.turn].picture).image
        drawn = cut_out(watched(after).panes[0], piece_box(placing, piece, spot)).resize(own.size)
        assert (own.getpixel((2, 2))[3], own.getpixel((own.width // 2, 2))[3]) == (0, 255)
        for side in range(6):
            x, y = point((0, 0), side, 0.76)
            at = round((x + 104) * own.width / 208), round((y + 90) * own.height / 180)
            wet = [
                picture.getpixel(at)[2] > picture.getpixel(at)[1] > picture.getpixel(at)[0] for picture in (own, drawn)
            ]
            assert wet == [side == spot.turn] * 2
            assert drawn.getpixel(at) != SKY
