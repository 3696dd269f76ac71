"""What the guide's pictures say is what the rules make of the farms in them."""

from engine.agropolis.cards import KINDS
from engine.agropolis.farm import survey
from engine.agropolis.grid import is_spot
from render.agropolis.guide import PICTURES


def test_only_the_card_at_a_corner_is_illegal():
    first_card = {(0, 0), (0, 1), (1, 0), (1, 1)}
    said = {scene.caption: is_spot(first_card, scene.card) for scene in PICTURES["turn"][1].scenes}
    assert said == {"Beside: yes": True, "On top: yes": True, "At a corner: no": False}


def test_the_roads_are_as_many_as_their_captions_say():
    said = {scene.caption: len(survey(scene.blocks).roads) for scene in PICTURES["scoring"][1].scenes}
    assert said == {"Three roads cost 3": 3, "One joined road costs 1": 1}


def test_an_outlined_group_is_the_largest_of_its_kind():
    for strip, kind, pens in ((PICTURES["scoring"][0], "cornfield", 0), (PICTURES["pens"][1], "livestock", 5)):
        [scene] = strip.scenes
        farm = survey(scene.blocks)
        largest = max(farm.groups[KINDS.index(kind)], key=int.bit_count)
        assert sorted(farm.frame.cells(largest)) == sorted(scene.group)
        assert (len(scene.group), sum(scene.blocks[cell].pens for cell in scene.group)) == (3, pens)
