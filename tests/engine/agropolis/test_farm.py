"""A farm brought up to date card by card is the farm that a fresh survey finds."""

from random import Random

import pytest
from msgspec.structs import astuple

from engine.agropolis.bitboard import Frame
from engine.agropolis.cards import KINDS, ROADS, Block, Card
from engine.agropolis.deck import read_deck
from engine.agropolis.farm import piece, survey
from engine.agropolis.goals import GOALS
from engine.agropolis.grid import Placement, spots
from engine.agropolis.scoring import explain, farm_total
from engine.agropolis.view import View, plots_of

CORNER = Placement(0, 0, 0)


def random_card(number, rng):
    livestock = Block("livestock", animal=rng.choice(["cow", "pig", "chicken"]), pens=rng.randint(1, 2))
    return Card(number, tuple(rng.sample([livestock, *(Block(kind, rng.choice(ROADS)) for kind in KINDS[:3])], 4)))


def shapes(farm):
    return [sorted(field) if isinstance(field, list) else field for field in astuple(farm)]


@pytest.mark.parametrize("seed", range(30))
def test_adding_a_card_scores_as_the_whole_map_does(seed):
    rng, size = Random(seed), 4 + seed % 7
    cards = read_deck(None) if seed % 2 else [random_card(number, rng) for number in GOALS]
    mode = ("standard", "easy", "fees")[seed % 3]
    frame = Frame([(0, 0), (size, size)])
    laid = [Placement(1, size // 2, size // 2)]
    blocks = dict(zip(laid[0].cells, cards[0].blocks, strict=True))
    farm = survey(blocks, frame)
    for card in cards[1:]:
        row, column = rng.choice([spot for spot in spots(blocks) if 0 <= min(spot) <= max(spot) < size])
        laid.append(Placement(card.number, row, column, rng.random() < 0.5))
        in_corner = piece(dict(zip(CORNER.cells, card.facing(laid[-1].turned), strict=True)), frame)
        farm = farm.cleared(frame.area(laid[-1].cells)).plus(in_corner.moved(row * frame.stride + column))

        view = View(plots=plots_of(cards, laid), goals=tuple(GOALS), mode=mode, target=0)
        blocks = view.blocks
        assert shapes(farm) == shapes(survey(blocks, frame))
        account = explain(view)
        assert all(line.points == sum(mark.points for mark in marks) for line, marks in account)
        base = sum(line.points for line, _ in account[:5])
        assert [farm_total(farm, [goal], mode) - base for goal in GOALS] == [line.points for line, _ in account[5:]]
