"""Which spaces a Disaster may take, and what survives: in revision 2 of the rules, and as it was in revision 1."""

import pytest

from engine.agricola.basics import grid
from engine.errors import IllegalMove
from tests.engine.agricola.positions import covers, everything

BLOCK = "c1 d1 e1 c2 d2 e2"


@covers("G16")
@pytest.mark.parametrize("disaster", ["earthquake", "flood"])
def test_closing_up_a_pasture_takes_fences_from_the_stock(disaster):
    table = everything(1).farm(pastures=[BLOCK]).bring(disaster).play("cell d1")
    farm = table.view().farms[0]
    assert (farm.pastures, farm.fences_left, table.goods()) == ((("c1", "e1", "c2", "d2", "e2"),), 15 - 12, {})
    assert "cell d1" not in everything(1).under(1).farm(pastures=[BLOCK]).bring(disaster).moves()


@covers("G16")
def test_a_space_that_would_take_a_sixteenth_fence_is_refused_with_that_reason():
    table = everything(1).farm(pastures=[BLOCK + " c3 d3 e3"]).bring("earthquake")
    reason = "Not d2: closing up the pasture would take more than all 15 fences."
    assert (table.prompt().detail, "cell d1" in table.moves()) == (reason, True)
    with pytest.raises(IllegalMove, match=reason):
        table.play("cell d2")


@covers("G17")
def test_the_last_room_is_refused_with_that_reason():
    table = everything(1).farm("...FF H.... .....").bring("flood")
    with pytest.raises(IllegalMove, match="Not a2: you must keep a room"):
        table.play("cell a2")


def buried_field(revision=2):
    return everything(1).under(revision).farm(".P... H.... H....").bring("rocky-soil")


@covers("G10")
def test_a_field_under_gravel_survives_more_gravel_but_not_water():
    table = buried_field().bring("earthquake").play("cell b1")
    assert (table.player().farm.fields, table.player().farm.gravel) == (grid.mask("b1"), grid.mask("b1"))
    assert "kept the field under b1" in table.log
    table = buried_field().bring("flood").play("cell b1")
    assert (table.player().farm.fields, "turned b1 (gravel on a field) into water" in table.log) == (0, True)
    assert buried_field(1).bring("earthquake").play("cell b1").player().farm.fields == 0


@covers("mudslide")
def test_a_mudslide_avoids_gravel_while_it_can():
    table = everything(1).farm("...GG H.... H....").bring("mudslide")
    assert {"cell d1", "cell e1"}.isdisjoint(table.moves())
    assert "Not d1 or e1: other spaces hold less gravel." in table.prompt().detail
    table = everything(1).farm("GGG.G WH..W WWWWW").bring("mudslide")
    assert table.moves() == ["cell c1", "cell d1", "cell e1"]
    assert everything(1).farm("GGGWW WH..W WWWWW").bring("mudslide").moves() == ["cell a1", "cell b1", "cell c1"]
    table = everything(1).under(1).farm("...GG H.... H....").bring("mudslide")
    assert "cell e1" in table.play("cell d1").moves()


@covers("G15")
@pytest.mark.parametrize(("revision", "kept"), [(1, {}), (2, {"vegetable": 1})])
def test_a_field_on_a_card_that_burns_gives_up_one_crop(revision, kept):
    table = everything().under(revision).own("bean-field").farm(crops={"bean-field": ("vegetable", 2)})
    assert (table.bring("fire").goods(), table.player().crops) == (kept, {})
