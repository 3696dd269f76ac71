import pytest

from engine.agricola.game import GAME
from engine.review import describe_draft
from tests.engine.agricola.positions import moor
from tests.render.agricola.games import FAMILY, MOOR, holding, start

CARDS = {"moor": "false", "expansion": "false"}
LAND = "FFFMM HP.PM H...."


@pytest.mark.parametrize(
    ("options", "goods", "draft", "words"),
    [
        (FAMILY, {}, "go plough, plough b1", "Plough b1"),
        (FAMILY, {}, "go wood", "Take 3 wood"),
        (FAMILY, {}, "go fishing", "Take 1 food at Fishing"),
        (
            FAMILY,
            {"grain": 2},
            "trade 1grain 1food, trade 1grain 1food, go clay",
            "Turn 1 grain into 1 food ×2, take 1 clay",
        ),
        (
            FAMILY,
            {"wood": 9, "reed": 2},
            "go build, room a1, stable e1, done",
            "Build a room on a1, build a stable on e1",
        ),
        (FAMILY, {"wood": 9}, "go fences, cell d1, cell e1, fence, done", "Fence d1+e1"),
        (FAMILY, {"wood": 4}, "go fences, cell d1", "Fence d1"),
        (CARDS, {}, "go occupation, play clay-mixer", "Play Clay Mixer"),
        (CARDS, {}, "go start, play field, plough b1", "Play Field, plough b1"),
        (MOOR | {"expansion": "false"}, {}, "special s2 hiring-fair", "Take 1 food at Hiring Fair"),
    ],
)
def test_a_draft_reads_as_what_it_does_and_not_as_its_button_presses(options, goods, draft, words):
    deal = {"hand1": "clay-mixer field"} if options is CARDS else {}
    states = (start(2, options, seed, starting="1", **deal) for seed in range(30))
    state = next(it for it in states if "fences" in it.spaces or "fences" not in draft)
    assert describe_draft(GAME, holding(state, 0, **goods), 0, tuple(draft.split(", "))) == words


@pytest.mark.parametrize(
    ("card", "draft", "words"),
    [
        ("wild-fields", "cell e3, done", "put a field on e3"),
        ("land-parcel", "cell e3", "put a forest on e3"),
        ("peat-burn-off", "cell d1", "turn the moor on d1 into a field"),
        ("clear-felling", "cell a1, done", "turn the forest on a1 into a moor"),
        ("peat-cutting-expedition", "cell d1, done", "remove the moor on d1"),
    ],
)
def test_a_cards_work_on_the_land_is_not_called_ploughing(card, draft, words):
    state = moor().farm(LAND).deal(card).give(food=4).state
    moves = ("go improvement", f"play {card}", *draft.split(", "))
    assert describe_draft(GAME, state, 0, moves).partition(", ")[2] == words


def test_a_second_special_action_is_not_put_down_to_the_first():
    state = moor().farm(LAND).own("tool-shed").state
    said = describe_draft(GAME, state, 0, ("special s1 slash-and-burn", "pick yes", "cell e1"))
    assert said == "Slash and Burn on b1, remove the moor on e1"
