"""A whole game from a written record, against figures worked out apart from this engine."""

from pathlib import Path

from engine.agricola.game import GAME
from engine.agricola.notation import bundle
from engine.record import read_record, replay

AFTER_EACH_ROUND = [
    ("1grain", -11),
    ("2grain", -8),
    ("1food 1wood", -6),
    ("1wood 1stone 2grain", -6),
    ("11wood 5reed 1stone 2grain", -6),
    ("1wood 1reed 1stone 2grain", -1),
    ("1wood 1reed 1stone 4grain", 2),
    ("6food 2wood 5clay 1reed 3grain", 5),
    ("1wood 5clay 2reed 4grain", 10),
    ("6food 1wood 3clay 2reed 3grain 1vegetable", 13),
    ("4food 1clay 2reed 5stone 3grain 1vegetable", 17),
    ("17food 8reed 2stone 1vegetable", 26),
    ("18food 1wood 8reed 2stone 3grain 2vegetable 7sheep 6boar 5cattle", 49),
    ("3food 5reed 4grain 2vegetable 8sheep 7boar 6cattle", 71),
]


def test_the_71_point_game_has_the_right_supply_and_score_after_every_round():
    states = list(replay(read_record(Path(__file__).with_name("solo-71.txt").read_text(encoding="utf-8"))))
    ends = [next(state for state in states if state.round == done + 1) for done in range(1, 14)] + [states[-1]]
    views = [GAME.view(state, 0) for state in ends]
    found = [({good: n for good, n in view.farms[0].goods.items() if n}, view.score.totals[0]) for view in views]
    assert found == [(bundle(supply), points) for supply, points in AFTER_EACH_ROUND]
    assert GAME.waiting(states[-1]) == ()
    assert views[-1].farms[0].fences_left == 0
    assert views[-1].score.winners == (0,)
