"""What the guide's pictures say is what the rules make of the farms in them."""

from engine.agricola.game import GAME
from engine.agricola.state import Promise
from render.agricola import coming
from render.agricola.guide import SCENES
from tests.render.agricola.games import FAMILY, MOOR, late, start


def test_the_pastures_hold_what_their_captions_say():
    pasture, stable = (scene.view for scene in SCENES["farm"][2:])
    assert len(pasture.fences) == 6
    assert [pen.capacity for farm in (pasture, stable) for pen in farm.pens if pen.kind == "pasture"] == [4, 8]


def test_the_coming_rounds_leave_out_the_cards_that_have_come():
    state = start(2, FAMILY, rounds="sheep")
    first, second, *_, last = GAME.view(state, None).coming
    assert [card.name for card in first.cards] == ["Fences", "Sow and Bake", "Improvement"]
    assert (first.number, second.cards, last.number) == (2, first.cards, 14)
    assert [it.number for it in GAME.view(state, None).coming if it.harvest] == [4, 7, 9, 11, 13, 14]
    assert "Improvement" not in coming.lines(GAME.view(start(2, MOOR), None))[0]


def test_a_seat_reads_its_own_promises_among_the_coming_rounds_and_the_room_everyones():
    state = late(2, FAMILY, number=4).fork()
    state.players[1].promises = (Promise(8, {"food": 1}, "well"),)
    promised = [[line for line in coming.lines(GAME.view(state, seat)) if "Well" in line] for seat in (0, 1, None)]
    assert promised == [[], ["- Round 8, for you: 1 food (Well)."], ["- Round 8, for {1}: 1 food (Well)."]]
    assert coming.lines(GAME.view(state, 0))[0] == "Harvest after this round."
