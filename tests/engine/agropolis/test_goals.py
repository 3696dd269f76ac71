"""Each goal, on small maps whose scores are worked out from its rule. A slash ends a row."""

import pytest

from engine.agropolis.game import GAME

RING = "Ces Cew Csw / Cns {} Cns / Cne Cew Cnw"


def scores(goal, rows):
    return GAME.tally(f"goals: {goal}\n" + rows.replace("/", "\n")).result["goals"][str(goal)]


def cases(table):
    return pytest.mark.parametrize(("rows", "points"), table.values(), ids=table)


@cases(
    {
        "two vineyards on a road earn 1": ("Vew Vew", 1),
        "they need not touch": ("Vew Cew Vew", 1),
        "three earn no more": ("Vew Vew Vew", 1),
        "one vineyard costs 1": ("Vew Cew Oew", -1),
        "touching vineyards on two roads cost 1 each": ("Vns Vns", -2),
        "no road scores nothing": ("cow", 0),
    }
)
def test_wine_seller(rows, points):
    assert scores(1, rows) == points


def solid(width, height):
    return " / ".join([" ".join(["cow"] * width)] * height)


@cases(
    {
        "one block": ("cow", -5),
        "four by nine is a square of four": (solid(4, 9), -5),
        "five": (solid(5, 5), 2),
        "five by seven": (solid(7, 5), 2),
        "six": (solid(6, 6), 5),
        "seven earns no more": (solid(7, 7), 5),
        "a missing corner leaves a five": (solid(6, 6).replace("cow", ".", 1), 2),
        "a hole spoils it": (f"{solid(5, 2)} / cow cow . cow cow / {solid(5, 2)}", -5),
    }
)
def test_big_country(rows, points):
    assert scores(2, rows) == points


@cases(
    {
        "a lone cow earns 1": ("cow Oew / Cns Vns", 1),
        "a double block does not spoil itself": ("cow2 Oew", 2),
        "diagonal livestock is harmless": ("cow Oew / Cns pig", 1),
        "any animal in the row costs 2": ("cow Oew hen", -2),
        "so does one in the column, for each pen": ("cow2 / Oew / pig", -4),
        "a gap does not shield": ("cow . cow / Oew Oew Oew", -4),
    }
)
def test_udderly_impossible(rows, points):
    assert scores(3, rows) == points


@cases(
    {
        "both sides of an upright road score": ("hen Cns hen", 2),
        "both sides of a level road score": ("hen / Oew / hen", 2),
        "a double block counts twice": ("hen2 Cns hen", 3),
        "a pen facing two scores once": ("hen Cns hen Cns hen", 3),
        "a road along the line is not crossed": ("hen Cew hen", -4),
        "a bend is not crossed": ("hen Cne hen", -4),
        "a gap is no road": ("hen . hen", -4),
        "three steps is too far": ("hen Cns Cns hen", -4),
        "a pig is no chicken": ("hen Cns pig", -4),
        "no chickens costs 4": ("cow", -4),
        "a pen that fails costs nothing once one scores": ("hen Cns hen hen", 2),
    }
)
def test_count_your_chickens(rows, points):
    assert scores(4, rows) == points


@cases(
    {
        "beside the longest road earns 1 a pen": ("Oew Cew / pig2 .", 2),
        "beside a shorter road costs 1 a pen": ("Oew Cew Vns pig2", -2),
        "a corner is not beside": ("Oew Cew . / . . pig", -1),
        "two blocks of the road earn no more": ("Oes Cew / Vns pig", 1),
        "of tied roads the better counts, when it is last": ("pig Ons Cns pig2", 1),
        "of tied roads the better counts, when it is first": ("pig2 Ons Cns pig", 1),
        "without a road every pen costs": ("pig pig2", -3),
    }
)
def test_all_the_way_home(rows, points):
    assert scores(5, rows) == points


@cases(
    {
        "two rows and two columns with both": ("Oew Vew / Vew Oew", 4),
        "one row with both, two columns without": ("Oew Vew", -1),
        "a gap neither breaks a row nor is a column": ("Oew . Vew", -1),
        "orchards alone cost": ("Oew Oew / Oew Oew", -4),
    }
)
def test_fruitful_endeavor(rows, points):
    assert scores(6, rows) == points


@cases(
    {
        "one cornfield is too few": ("Cew cow Oew", 0),
        "two feed one pen": ("Cew cow Cew", 2),
        "two do not feed a double": ("Cew cow2 Cew", 0),
        "three feed a double, which earns 2 as a block": ("Cew cow2 Cew / . Cns .", 2),
        "corners do not feed": ("Cew . Cew / Oew cow Cew", 0),
        "a cornfield feeds two blocks": ("Cew cow Cew cow Cew", 4),
    }
)
def test_cornfed(rows, points):
    assert scores(7, rows) == points


@cases(
    {
        "inside a loop earns 2": (RING.format("hen"), 2),
        "a double earns 4": (RING.format("hen2"), 4),
        "a pig earns nothing": (RING.format("pig"), 0),
        "outside earns nothing, on any side": ("hen Ces Csw hen / hen Cne Cnw hen / . hen hen .", 0),
        "an open ring is no loop": (RING.format("hen").replace("Cnw", "Cew"), 0),
        "the pen need not touch the loop": (
            "Ces Cew Cew Cew Csw / Cns . . . Cns / Cns . hen . Cns / Cns . . . Cns / Cne Cew Cew Cew Cnw",
            2,
        ),
        "two loops earn 2 each": (
            "Oes Oew Oew Oew Osw / Ons Ces Cew Csw Ons / Ons Cns hen Cns Ons / Ons Cne Cew Cnw Ons /"
            "One Oew Oew Oew Onw",
            4,
        ),
        "a bay in the loop is outside it": (
            "Ces Csw . Ces Csw / Cns Cns hen Cns Cns / Cns Cne Cew Cnw Cns / Cne Cew Cew Cew Cnw",
            0,
        ),
        "a pen level with a step in the loop is inside": (
            ". Ces Cew Csw / Ces Cnw hen Cns / Cne Cew Cew Cnw",
            2,
        ),
    }
)
def test_coops_and_loops(rows, points):
    assert scores(8, rows) == points


@cases(
    {
        "no road earns 2": ("cow pig", 2),
        "one road earns 2 a pen": ("cow2 Cns", 4),
        "one road on four sides is still one": (RING.format("cow"), 2),
        "two roads cost 1 a pen": ("Cns cow2 Ons", -2),
        "a road at a corner is not beside": ("cow Cew / pig Oew", 2),
    }
)
def test_happy_cows(rows, points):
    assert scores(9, rows) == points


@cases(
    {
        "beside the largest earns 2 a pen": ("Vns Vns pig2", 4),
        "beside a smaller one costs 2 a pen": ("Vns Vns Cns Vns pig2", -4),
        "of tied groups the better counts, when it is last": ("pig Vns Cns Vns pig2", 2),
        "of tied groups the better counts, when it is first": ("pig2 Vns Cns Vns pig", 2),
        "without a vineyard every pen costs": ("pig Ons", -2),
    }
)
def test_swine_country(rows, points):
    assert scores(10, rows) == points


@cases(
    {
        "a loop of eight has four bends": (RING.format("."), 4),
        "a bend at the end of a road counts": ("Cne Oew Vsw", 2),
        "bends on a shorter road do not": ("Cew Cew Cew / Oes Osw .", 0),
        "of tied roads the bendier counts, when it is last": ("Cew Cew / Oes Osw", 2),
        "of tied roads the bendier counts, when it is first": ("One Onw / Cew Cew", 2),
        "no road": ("cow", 0),
    }
)
def test_tractor_tours(rows, points):
    assert scores(11, rows) == points


@cases(
    {
        "a road of one cornfield earns 2": ("Cew", 2),
        "each road earns": ("Cns Cns", 4),
        "corn need only beat each other crop": ("Cew Cew Oew Vew", 2),
        "a tie with orchards fails": ("Cew Oew", 0),
        "a tie with vineyards fails": ("Cew Cew Oew Vew Vew", 0),
    }
)
def test_corntry_roads(rows, points):
    assert scores(12, rows) == points


@cases(
    {
        "one": ("Ons", 0),
        "two": ("Ons Ons", 1),
        "three": ("Ons Ons / Oew .", 3),
        "four": ("Ons Ons / Oew Oew", 5),
        "five": ("Ons Ons Ons / Oew Oew .", 0),
        "each group scores, and corners do not join": ("Ons Ons . . / . . Ons Ons", 2),
    }
)
def test_polyominorchards(rows, points):
    assert scores(13, rows) == points


@cases(
    {
        "a pig and a chicken earn 1 each": ("pig hen", 2),
        "a double is not beside itself": ("pig2 hen2", 4),
        "a pig beside a pig fails, its chicken does not": ("pig pig hen", 1),
        "a chicken beside a chicken fails": ("pig2 hen hen", 2),
        "two chickens earn a pig no more": ("hen pig hen", 3),
        "a cow is neither": ("pig cow hen", 0),
    }
)
def test_bacon_and_eggs(rows, points):
    assert scores(14, rows) == points


@cases(
    {
        "a corner earns 2": ("Cns Ons / Ons Ons", 2),
        "three open sides include a corner": ("Cns Ons", 2),
        "opposite open sides are no corner": ("Ons Cns Ons", -2),
        "one open side is no corner": ("Ons Cns Ons / Ons Ons Ons", -2),
        "holes count": ("cow cow cow cow / cow Cns . cow / cow . cow cow / cow cow cow cow", 2),
        "four corners and four edges cancel": (RING.format("cow"), 0),
    }
)
def test_cornercopia(rows, points):
    assert scores(15, rows) == points


@cases(
    {
        "no orchard earns no bonus": ("cow", 0),
        "one group earns 3 and 5": ("Ons", 8),
        "sizes 1 and 2": ("Ons cow Ons Ons", 11),
        "twins earn nothing": ("Ons cow Ons", 0),
        "twins cost the bonus but not the third group": ("Ons cow Ons cow Ons Ons", 3),
    }
)
def test_them_apples(rows, points):
    assert scores(16, rows) == points


@cases(
    {
        "two kinds in two pens earn 3": ("cow pig", 3),
        "one kind does not": ("cow2 cow2", 0),
        "three pens in two blocks are odd": ("cow2 pig", 0),
        "four pens in three blocks are even": ("cow2 pig hen", 3),
        "each group earns": ("cow pig Ons hen2 pig2", 6),
    }
)
def test_noahs_farm(rows, points):
    assert scores(17, rows) == points


@cases(
    {
        "a pen in both lines counts twice": ("pig2 Ons / Ons .", 4),
        "pens off the fullest lines count for nothing": ("Ons Ons Ons / Ons cow . / Ons . .", 0),
        "of tied lines the better counts, when it is last": ("cow Ons / Ons pig2", 4),
        "of tied lines the better counts, when it is first": ("pig2 Ons / Ons cow", 4),
        "blocks are counted, not the span": ("cow . . . cow / Ons hen Ons . . / Ons . . . .", 2),
    }
)
def test_agropolis(rows, points):
    assert scores(18, rows) == points
