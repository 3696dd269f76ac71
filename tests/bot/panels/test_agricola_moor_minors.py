"""What the Moor's minor improvements ask and keep, in the chat, on the map page and in the pictures."""

import pytest
from msgspec.structs import replace

from engine.agricola.steps.guests import Invite
from engine.values import named
from render.agricola.art import AgricolaArt
from tests.bot.panels.test_agricola import controls, explore, inputs, look
from tests.bot.panels.test_agricola_page import moves_of, offered
from tests.engine.agricola.cards.moor.tables import owning
from tests.engine.agricola.positions import NAMES

ART = AgricolaArt()


def lodging():
    table = owning("night-pasture", round=4).farm(seat=1, stables="e1").give(1, sheep=2, boar=1)
    return table.end_round()


QUESTIONS = {
    "a guest's turn": lambda: owning().family(1).do(Invite()).play("go wood").turn(0),
    "an extra turn": lambda: owning("taps").end_round(),
    "a special card after ploughing": lambda: owning("agricultural-implement").play("go plough", "plough b2"),
    "a substitute for renovating": lambda: owning("peat-hut", round=7).give(clay=2, reed=1).play("go renovate"),
    "the animal to lodge": lodging,
}


@pytest.mark.parametrize("question", QUESTIONS)
def test_every_answer_can_be_given_in_the_chat_and_on_the_page(question):
    table = QUESTIONS[question]()
    at, legal = inputs(table.state), set(table.moves())
    in_chat = [control.act for screen in explore(at).values() for control in controls(screen) if control.act]
    assert len(legal) > 1
    assert legal <= moves_of(in_chat)
    assert legal <= moves_of(offered(at))


def test_a_turn_says_when_a_guest_is_placed():
    table = owning().family(1).do(Invite())
    assert "one of your 2 people (1 guest included, to be placed last)" in look(inputs(table.state)).text
    assert "to send your guest" in look(inputs(table.play("go wood").turn(0).state)).text


def kept():
    table = owning("bog-pony", "night-pasture", "hardware-store").farm(pastures=["d3 e3"], layout="F.... H.... H....")
    return table.give(horse=2).give(1, sheep=2).bring("forest-hut").play("use bog-pony").do(Invite())


def test_the_text_twin_tells_what_cards_keep():
    text = named(ART.text(kept().view()), NAMES)
    for said in (
        "2 people and 1 guest",
        "Bog Pony (1 horse lying down)",
        "Night Pasture (bob's sheep)",
        "Hardware Store (3 uses left)",
        "Forest with the Forest Hut's marker: a1",
        "1 sheep is lodged on another farm",
    ):
        assert said in text


@pytest.mark.parametrize("part", ["guests", "lying", "marker", "notes"])
def test_the_farms_picture_shows_what_cards_keep(part):
    view = kept().view()
    farm = view.farms[0]
    without = {
        "guests": {"guests": tuple(replace(guest, guest=False) for guest in farm.guests)},
        "lying": {"lying": 0},
        "marker": {"cells": tuple(replace(cell, marked_by="") for cell in farm.cells)},
        "notes": {"cards": tuple(replace(card, note=card.note.replace("3", "2")) for card in farm.cards)},
    }[part]
    plain = replace(view, farms=(replace(farm, **without), view.farms[1]))
    shown, bare = (ART.page(it, "farm-1", NAMES[:2])[0].image for it in (view, plain))
    assert shown.crop((0, 0, *bare.size)).tobytes() != bare.tobytes()
