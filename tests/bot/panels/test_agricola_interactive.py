"""What the Interactive deck asks and keeps, in the chat, on the map page and in words."""

import pytest

from engine.values import named
from render.agricola.art import AgricolaArt
from tests.bot.panels.test_agricola import controls, explore, inputs
from tests.bot.panels.test_agricola_page import moves_of, offered
from tests.engine.agricola.cards.interactive.tables import FIELDS, owning
from tests.engine.agricola.positions import NAMES

SOWN = {"b1": ("grain", 2), "c1": ("grain", 3)}
QUESTIONS = {
    "a purchase out of turn": lambda: owning("wood-buyer").give(food=1).turn(1).play("go wood"),
    "an opponent's field": lambda: owning("harvest-helper", round=4).farm(FIELDS, seat=1, crops=SOWN).end_round(),
    "a space to mark": lambda: owning().bring("fence-builder"),
    "a second person": lambda: owning("lasso", round=8).play("go wood", "pick yes"),
    "a stable before the turn": lambda: owning("groom").farm(house="stone").give(wood=1).end_round(),
    "fields and a card to sow": lambda: owning("copse", round=3).farm(FIELDS).give(wood=2, grain=1).play("go sow"),
    "sowing after the harvest": lambda: owning("corn-storehouse", round=4).farm(FIELDS, crops=SOWN).end_round(),
}


@pytest.mark.parametrize("question", QUESTIONS)
def test_every_answer_can_be_given_in_the_chat_and_on_the_page(question):
    table = QUESTIONS[question]()
    at, legal = inputs(table.state, seat=0), set(table.moves(seat=0))
    in_chat = [control.act for screen in explore(at).values() for control in controls(screen) if control.act]
    assert len(legal) > 1
    assert legal <= moves_of(in_chat)
    assert legal <= moves_of(offered(at))


def test_the_text_twin_tells_what_cards_keep():
    table = owning("harrow", "copse").farm(crops={"copse": ("wood", 3), "copse+2": ("wood", 1)}).bring("layabout")
    table.bring("fence-builder").play("pick reed", "go plough", "plough b1", "pick yes", "plough c1")
    text = named(AgricolaArt().text(table.own("wildlife-reserve", "house-goat").give(sheep=1, boar=1).view()), NAMES)
    assert "Holds 1 sheep and 1 boar" in text
    for said in ("Used by ann", "Sown: 3 and 1", "Skips the harvest of round 4", "marked by the Fence Builder"):
        assert said in text
