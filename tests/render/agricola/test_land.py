"""What the Moor's minor improvements put on a farm, in its picture and its text twin."""

from itertools import combinations

import pytest
from msgspec.structs import replace
from PIL import Image

from engine.agricola.basics import grid
from engine.agricola.basics.farmyard import Deposit
from render.agricola import words
from render.agricola.layout import FINGER, cast_of
from render.agricola.yard import MOST, WHOLE, Marks, cell_boxes, draw_yard, yard_size
from tests.engine.agricola.positions import moor

B2 = grid.CELL["b2"]


def farm(*cards, crops=None, **layers):
    table = moor().own(*cards).farm(crops=crops)
    table.player().farm = replace(table.player().farm, **layers)
    return table.view().farms[0]


def drawn(shown):
    picture = Image.new("RGB", yard_size(shown, MOST))
    draw_yard(picture, shown, cast_of(["Ann", "Bob"], 2), 0, 0, MOST, Marks())
    return picture.tobytes()


def features():
    food = (Deposit(B2, {"food": 2}, "fallow-fields"),)
    return {
        "Unused.": farm(),
        "Unused. It holds no animals, with room for 2.": farm("horse-trough", forests=grid.mask("a1")),
        "Forest.": farm(forests=B2),
        "Field.": farm(fields=B2),
        "Forest over a forest.": farm(forests=B2, covered_forests=B2),
        "Forest over a moor.": farm(forests=B2, covered_moors=B2),
        "Fenced-in forest.": farm(forests=B2, reserves=B2),
        "Field with 2 food waiting until it is sown.": farm(fields=B2, deposits=food),
        "Unused with 2 food waiting until it is used.": farm(deposits=food),
        "Unused with 3 grain.": farm(crops={"b2": ("grain", 3)}),
        "Tombstone.": farm(tiles=(("family-burial-plot", B2),)),
        "Dig marked with a fence.": farm(tiles=(("moor-archaeology", B2),)),
    }


def test_each_thing_on_the_land_has_its_own_look_and_words_and_the_unusual_ones_a_caption():
    farms = features()
    assert [words.cell(shown, shown.cells[6]) for shown in farms.values()] == list(farms)
    assert len(set(map(drawn, farms.values()))) == len(farms)
    assert [said for said, shown in farms.items() if "b2" not in words.legend(shown)] == [
        "Unused.",
        "Forest.",
        "Field.",
    ]


def test_the_text_twin_names_the_animals_that_cards_keep_on_the_land_and_the_tiles_to_come():
    table = moor().farm("F.... H.... H....").own("home-wood", "horse-trough").give(boar=1, horse=2).bring("swamp")
    twin = words.twin(table.view(None))
    assert "Home Wood: 1 boar at a1. Horse Trough: 2 horses at b2." in twin
    assert "Still to come: a moor to place in round 12." in twin


@pytest.mark.parametrize("added", ["a0 b0 d4 e4", "z1 z2 f2 f3", "z2 z3 d0 e0"])
def test_added_spaces_lie_beside_their_neighbours_inside_the_yard_and_are_large_enough_to_tap(added):
    shown = farm(added=grid.mask(added))
    boxes = {part.key: box for part, box in cell_boxes(shown, 0, 0, WHOLE).items()}
    across, down = yard_size(shown, WHOLE)
    assert (len(boxes), across) == (19, yard_size(farm(), WHOLE)[0])
    for left, top, right, bottom in boxes.values():
        assert 0 < left <= right - FINGER < across - FINGER
        assert 0 < top <= bottom - FINGER < down - FINGER
    for (one, box), (other, next_box) in combinations(boxes.items(), 2):
        to_its_right = (box[2], box[1]) == next_box[:2]
        below_it = (box[0], box[3]) == next_box[:2]
        assert (to_its_right or below_it) == bool(grid.beside(grid.CELL[one]) & grid.CELL[other])
