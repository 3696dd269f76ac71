"""The computer and the cards that change the land."""

from random import Random

from engine.agricola.basics import grid
from engine.agricola.computer.layout import fencings
from engine.agricola.computer.player import COMPUTER
from engine.agricola.state import MAX_FENCES
from tests.engine.agricola.positions import moor


def answered(table):
    """Play the computer's draft up to its next turn."""
    for move in COMPUTER.choose(table.view(), Random(0), "easy"):
        if table.prompt().kind == "turn":
            break
        table.play(move)
    return table.player().farm


def test_late_in_the_game_an_offered_tile_fills_an_unused_space():
    table = moor(round=12).give(food=10, fuel=6).give(1, food=10).bring("tree-nursery").end_round()
    assert answered(table).forest_count == 1


def test_food_is_put_on_every_fallow_field():
    assert len(answered(moor().farm("PPPP. H.... H....").bring("fallow-fields")).deposits) == 3


def test_pastures_are_planned_on_added_spaces():
    clear = grid.mask("e1 e2 f1 f2")
    assert sum(fencings(clear, (), 0, 0, 0, MAX_FENCES)[0].pastures) == clear
