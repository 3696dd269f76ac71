from functools import partial
from random import Random

import pytest

from render.canvas import Canvas
from render.motifs import animals, buildings, plants

MOTIFS = [
    *(animals.cow, animals.pig, animals.boar, animals.hen, animals.sheep, animals.horse),
    *(partial(plants.tree, rng=Random(0)), plants.pine, plants.corn, plants.grain, plants.carrot, plants.grapes),
    *(buildings.house, buildings.barn),
]


@pytest.mark.parametrize("motif", MOTIFS)
def test_a_motif_stands_on_the_origin_and_is_about_100_units(motif):
    canvas = Canvas(160, 160)
    motif(canvas.at(80, 130))
    left, top, right, bottom = canvas.finish().getbbox()
    assert 80 <= max(right - left, bottom - top) <= 115
    assert bottom == pytest.approx(130, abs=10)
    assert (left + right) / 2 == pytest.approx(80, abs=8)
