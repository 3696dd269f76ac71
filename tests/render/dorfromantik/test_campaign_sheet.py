import math
from itertools import combinations

import pytest

from engine.dorfromantik.campaign import CAMPAIGN, Played, Progress
from engine.dorfromantik.campaign_path import LEGS
from engine.dorfromantik.unlocks import UNLOCKS
from render.dorfromantik.campaign_sheet import stones
from render.registry import find_sheet

SHEET = find_sheet("dorfromantik")
BEGUN = Progress((Played(120, ()),), ("box-1",), {LEGS[0].key: (2, 0)}, unspent=1)
FINISHED = Progress(
    tuple(Played(10 * game, ()) for game in range(41)), tuple(UNLOCKS), {leg.key: (leg.circles, 0) for leg in LEGS}
)


def test_all_123_circles_are_drawn_clear_of_each_other():
    sheet = CAMPAIGN.sheet(CAMPAIGN.new())
    circles = [stone for road in sheet.roads for stone in stones(sheet, road)]
    assert len(circles) == 123
    assert min(math.dist(*pair) for pair in combinations(circles, 2)) >= 26


def test_only_what_has_been_earned_is_named():
    sheet = CAMPAIGN.sheet(BEGUN)
    text = SHEET.text(sheet)
    said = text + SHEET.draw(sheet, "Ours").alt
    assert {unlock.name for unlock in UNLOCKS.values() if unlock.name in said} == {"Box 1"}
    assert "2 of 123 circles marked, 1 to spend" in text
    assert "- Box 1 to hex B: 0 of 5" in text
    assert "- Open: Score 6 with one red heart" in text
    assert "- Game 1: 120" in text


@pytest.mark.parametrize(("progress", "name"), [(Progress(), "🙂\n\0"), (FINISHED, "W" * 500)], ids=["new", "finished"])
def test_any_sheet_with_any_name_stays_within_limits(progress, name):
    sheet = CAMPAIGN.sheet(progress)
    picture = SHEET.draw(sheet, name)
    assert picture.image.height <= 2700
    assert len(picture.alt) <= 1024
    assert len(SHEET.text(sheet)) <= 1800
