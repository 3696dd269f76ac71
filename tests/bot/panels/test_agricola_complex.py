"""What the Complex deck asks and keeps, in the chat, on the map page and in words."""

import pytest
from msgspec.structs import replace

from engine.values import named
from render.agricola.art import AgricolaArt
from tests.bot.panels.test_agricola import controls, explore, inputs, look
from tests.bot.panels.test_agricola_page import moves_of, offered
from tests.engine.agricola.cards.complex.tables import owning
from tests.engine.agricola.positions import NAMES


def lesson():
    table = owning("educator", seats=3).deal("cook").give(food=3).deal("tutor", seat=1).turn(1)
    return table.play("go occupation", "play tutor")


QUESTIONS = {
    "a move to another space": lambda: owning("acrobat", seats=4).play("go players-4p").end_round(),
    "a space for the Foreman's food": lambda: owning("foreman", seats=4).end_round(),
    "an occupation at random": lambda: owning("perpetual-student").deal("tutor").give(food=1).play("go occupation"),
    "a sheep with no room": lambda: (
        owning("fireplace-2").farm(house="stone").give(sheep=1).bring("shepherd-boy").end_round()
    ),
    "a chance out of turn": lesson,
}


@pytest.mark.parametrize("question", QUESTIONS)
def test_every_answer_can_be_given_in_the_chat_and_on_the_page(question):
    table = QUESTIONS[question]()
    at, legal = inputs(table.state, seat=0), set(table.moves(seat=0))
    in_chat = [control.act for screen in explore(at).values() for control in controls(screen) if control.act]
    assert legal
    assert legal <= moves_of(in_chat)
    assert legal <= moves_of(offered(at))


def test_the_text_twin_tells_what_cards_keep():
    table = owning("forest-pasture", "resource-seller").give(boar=5).bring("reed-hut").bring("veterinarian")
    text = named(AgricolaArt().text(table.view()), NAMES)
    for said in ("A lodger lives here", "Left: wood, clay, reed", "4 sheep, 3 boar", "Forest Pasture (Holds 5 boar)"):
        assert said in text


def test_the_reed_huts_lodger_is_never_called_a_guest():
    table, texts = owning().bring("reed-hut"), []
    for space, said in (
        ("wood", "3 people (1 lodger included"),
        ("clay", "2 people (1 lodger"),
        ("reed", "your lodger."),
    ):
        texts += [look(inputs(table.turn(0).state)).text, table.prompt().title]
        assert said in texts[-2]
        table.play(f"go {space}")
    twin = named(AgricolaArt().text(table.view()), NAMES)
    assert texts[-1] == "Choose an action for your lodger"
    assert "2 people and 1 lodger" in twin
    assert f"{NAMES[0]}'s lodger" in twin
    assert "guest" not in "".join([*texts, twin])


def test_the_farms_picture_shows_each_of_the_tamers_pets():
    views = [owning("animal-tamer").give(sheep=sheep).view() for sheep in (1, 2)]
    # The same supply, so that only the house can differ.
    views[0] = replace(views[0], farms=(replace(views[0].farms[0], goods=views[1].farms[0].goods), views[0].farms[1]))
    one, two = (AgricolaArt().page(it, "farm-1", NAMES[:2])[0].image for it in views)
    assert one.tobytes() != two.tobytes()
