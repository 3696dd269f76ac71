"""An undo request is put to a player before their move can cancel it, whichever way they make that move."""

import pytest

from bot.tables.pace import HOUR
from tests.e2e.test_together import request
from tests.e2e.turns import bid

QUESTION = ["Agree to the undo", "Refuse, and play my move", "Back"]


async def peek_and_ask(person):
    await person.slash("move", move="peek")
    await person.slash("table undo")


async def moves(server):
    return (await server.table()).moves


async def test_the_panel_puts_the_request_and_takes_either_answer(server, ann, bob):
    await server.start("market", [ann, bob])
    await peek_and_ask(ann)
    assert "Agree to the undo" not in (await ann.play()).labels
    assert "ann asks to take back their last move" in (await bob.play()).text
    await bob.press("Agree to the undo")
    assert await moves(server) == 0
    await peek_and_ask(ann)
    await bob.play()
    assert "the move stands" in (await bob.press("Refuse the undo")).text
    assert "declined" in (await ann.slash("table undo")).text
    assert "Done" in (await bob.slash("move", move="peek")).text


@pytest.mark.parametrize("route", ["an older panel", "typed", "hint"])
async def test_a_move_waits_for_the_answer_and_refusing_plays_it(server, ann, bob, route):
    await server.start("market", [ann, bob])
    for person in (ann, bob):
        await person.slash("table settings", hints=True)
    await ann.slash("move", move="peek")
    await bob.play()
    await bob.pick("Choose", "Peek")
    await ann.slash("table undo")
    if route == "typed":
        await bob.slash("move", move="peek")
    else:
        await bob.press("Confirm", await bob.slash("hint") if route == "hint" else None)
    assert (bob.last.labels[:3], await moves(server)) == (QUESTION, 1)
    assert "Done" in (await bob.press("Refuse, and play")).text
    assert f"bob declined the undo.\nbob {'took 3 apples' if route == 'hint' else 'peeked'}." in server.board().text


async def test_agreeing_plays_nothing_and_whoever_has_agreed_is_not_asked_again(server, ann, bob, cat):
    await server.start("market", [ann, bob, cat])
    await peek_and_ask(ann)
    assert "not possible" in (await bob.slash("move", move="take all")).text
    await bob.slash("move", move="peek")
    await server.restart()
    assert "A move of yours cancels it" in (await bob.press("Agree to the undo")).text
    assert await moves(server) == 1
    assert "Done" in (await bob.press("Confirm")).text


async def test_asking_again_and_again_cannot_keep_a_move_from_being_played(server, ann, bob):
    await server.start("market", [ann, bob])
    await peek_and_ask(ann)
    question = await bob.slash("move", move="peek")
    await ann.press("No", request(server))
    await ann.slash("table undo")
    assert "Done" in (await bob.press("Refuse, and play", question)).text
    assert "nothing was changed" in (await bob.press_old("Refuse, and play", question)).text
    assert await moves(server) == 2


async def test_a_request_stops_no_deadline_and_a_default_is_no_answer_to_it(server, ann, bob, cat):
    await server.start("market", [ann, bob, cat], deadline=2 * HOUR)
    for person in (ann, bob, cat):
        await person.slash("move", move="peek")
    for person in (ann, bob):
        await bid(person)
    await ann.slash("table undo")
    await server.advance(2 * HOUR, step=HOUR / 2)
    assert "cat ran out of time" in server.board().text
    for person in (bob, cat):
        await person.press("Agree", request(server))
    assert await moves(server) == 3


async def test_whoever_places_for_a_teammate_or_adopts_a_suggestion_is_asked_too(server, ann, bob, cat):
    await server.start("dorfromantik", [ann, bob, cat])
    await ann.slash("table settings", anyone_places=True)
    await ann.slash("move", move="A 0")
    await ann.slash("table undo")
    await cat.play()
    await cat.pick("Choose a place", "1 · ")
    await cat.press("Suggest this")
    assert (await cat.press("Place for bob")).labels[:3] == QUESTION
    assert (await bob.press("Adopt", server.public()[-1])).labels[:3] == QUESTION
    assert "Confirm" in (await bob.press("Back")).labels
    assert await moves(server) == 1
    await cat.press("Refuse, and play")
    assert "cat declined the undo.\ncat made this move for bob" in server.board().text
