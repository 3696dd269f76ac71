"""Places and territories kept tile by tile agree with a plain flood fill."""

from random import Random

import pytest

from engine.dorfromantik.computer import greedy
from engine.dorfromantik.game import GAME
from engine.dorfromantik.map import Map
from engine.dorfromantik.scoring import sheet
from engine.values import Setup
from tests.engine.dorfromantik.positions import AROUND, laid, played, ring, row


def beyond(cell, side):
    return cell[0] + AROUND[side][0], cell[1] + AROUND[side][1]


def flood(edges, cell, terrain):
    cells, exits, queue = {cell}, set(), [cell]
    for here in queue:
        for side in (side for side in range(6) if edges[here][side] == terrain):
            there = beyond(here, side)
            if there not in edges:
                exits.add(there)
            elif edges[there][(side + 3) % 6] == terrain and there not in cells:
                cells.add(there)
                queue.append(there)
    return cells, exits


def game_views(seed):
    rng = Random(seed)

    def choose(view):
        offered = GAME.suggestions(view)
        return rng.choice(offered) if offered and rng.random() < seed % 3 / 2 else greedy.choose(view)

    setup = Setup(1, {"unlocks": "all" if seed % 2 else "none"}, seed)
    return [outcome.state.public for outcome in played(setup, choose)]


@pytest.mark.parametrize("seed", range(6))
def test_territories_tasks_and_scores_agree_with_a_flood_fill_after_every_move(seed):
    settled = {}
    for view in game_views(seed):
        edges = {tile.cell: tile.tile.edges for tile in view.map.tiles}
        found = {(cell, t): flood(edges, cell, t) for cell in edges for t in set(edges[cell]) - {"C"}}
        for piece, (cells, exits) in found.items():
            assert (view.map.territory(*piece).cells, view.map.territory(*piece).exits) == (cells, exits)
        assert set(view.map.places) == {beyond(cell, side) for cell in edges for side in range(6)} - set(edges)
        assert all(place.facing == view.map.facing(cell) for cell, place in view.map.places.items())

        for task in (*view.active, *view.completed, *view.failed):
            cells, exits = found[task.cell, task.terrain]
            if task.cell not in settled and (len(cells) >= task.number or not exits):
                settled[task.cell] = task.number if len(cells) == task.number else 0
            assert (task in view.active) == (task.cell not in settled)
            assert task not in view.active or task.size == len(cells)

        lines = {line.key: line.points for line in sheet(view).lines}
        flown = [found[tile.cell, flag] for tile in view.map.tiles for flag in tile.tile.flags]
        assert sum(points for key, points in lines.items() if key.endswith("-tasks")) == sum(settled.values())
        assert lines["flags"] == sum(len(cells) for cells, exits in flown if not exits)
        for key, terrain in (("track", "T"), ("stream", "S")):
            assert lines[key] == max((len(cells) for (_, t), (cells, _) in found.items() if t == terrain), default=0)


def test_a_place_keeps_its_label_while_it_stays_open_and_when_the_game_is_stored():
    before = {}
    for view in game_views(5):
        labels = {cell: place.label for cell, place in view.map.places.items()}
        assert len(set(labels.values())) == len(labels)
        assert all(len(label) <= 2 for label in labels.values())
        assert all(labels[cell] == label for cell, label in before.items() if cell in labels)
        before = labels
    assert list(Map(view.map.tiles).places.items()) == list(view.map.places.items())


def test_new_places_are_lettered_clockwise_and_a_filled_places_label_rests_for_a_turn():
    def labels(view, cells):
        return "".join(view.map.places[cell].label for cell in cells)

    assert labels(laid("0 0 MMMMMM"), AROUND) == "BCDEFG"
    assert labels(laid("0 0 MMMMMM", "0 -1 MMMMMM"), [(0, -2), (1, -2), (-1, -1)]) == "AHJ"


def test_all_edges_of_one_terrain_on_a_tile_are_one_piece():
    assert laid("0 0 FMMFMM", "0 -1 MMMFMM", "0 1 FMMMMM").map.territory((0, -1), "F").size == 3


def test_a_mismatching_neighbour_closes_an_edge():
    assert not laid("0 0 FMMMMM").map.territory((0, 0), "F").closed
    assert laid("0 0 FMMMMM", "0 -1 GGGGGG").map.territory((0, 0), "F").closed


def test_a_loop_is_closed():
    loop = laid("0 0 MMTTMM", "1 0 MMMMTT", "0 1 TTMMMM").map.territory((0, 0), "T")
    assert (loop.size, loop.closed) == (3, True)


def test_a_hole_that_no_tile_can_fill_does_not_close_a_territory():
    around = ["0 -1 MMMTMM", "1 -1 MMMMTM", "1 0 MMMMMT", "0 1 FMMMMM", *ring()[4:]]
    assert not laid(around).map.territory((0, 1), "F").closed


def test_the_largest_territory_is_reported_as_it_now_stands():
    view = laid("0 0 MMFMMM", row("F", 1, start=1), "2 0 MMMMMM")
    assert (view.map.largest("F").size, view.map.largest("F").closed) == (2, True)
    assert view.map.largest("T") is None
