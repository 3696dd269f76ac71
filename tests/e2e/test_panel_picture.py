"""When the panel's picture is sent, kept or left out."""

import pytest

from bot.chat import panel_message
from bot.painting import drawing
from tests.e2e.test_agricola import lobby_way
from tests.e2e.turns import acts


def attachment(message):
    (only,) = message.stored.attachments
    return only["id"]


async def place_a_person(person, move):
    for wanted in (("step", move), ("confirm", "")):
        await person.use(person.last, *next(act[2:] for act in acts(person.last) if act[:2] == wanted))
    return person.last


@pytest.fixture
async def panel(server, ann):
    await server.start("agropolis", [ann])
    return await ann.play()


async def test_a_picture_stays_while_only_the_words_change_and_is_replaced_when_the_card_turns(ann, panel):
    first, text, file = attachment(panel), panel.text, panel.file
    reading = await ann.press("How to score")
    assert (attachment(reading), reading.text == text) == (first, False)
    assert attachment(await ann.press("Back to my card")) == first
    assert (await ann.press("Turn")).file != file


async def test_the_first_click_after_a_restart_draws_afresh(server, ann, panel, monkeypatch):
    first, alt = attachment(panel), panel.alt
    await server.restart()
    monkeypatch.setattr(drawing, "_KEY", b"another process")
    reading = await ann.press("How to score")
    assert (attachment(reading) == first, reading.alt) == (False, alt)


async def test_a_picture_that_another_click_has_replaced_meanwhile_is_sent_again(ann, panel, monkeypatch):
    upright, file, real = list(panel.stored.attachments), panel.file, panel_message.panel
    turned = list((await ann.press("Turn")).stored.attachments)

    async def overtaken(*arguments, **named):
        panel.stored.attachments = turned
        return await real(*arguments, **named)

    panel.stored.attachments = upright
    monkeypatch.setattr(panel_message, "panel", overtaken)
    assert (await ann.press_old("How to score", panel)).file == file


async def test_a_panel_that_moves_down_takes_its_picture_along(server, ann, panel):
    file = panel.file
    await ann.slash("table pause")
    await ann.slash("table resume")
    below = await ann.press("How to score", panel)
    assert (below.id > server.board().id, below.file) == (True, file)


async def test_alone_agricolas_panel_does_not_repeat_the_board_just_above_it(server, ann):
    await server.start("agricola", [ann], mode=lobby_way(cards=False, moor=False))
    assert (await ann.play()).file
    panel = await place_a_person(ann, "go wood")
    assert [message.id for message in server.seen_by(ann)[-2:]] == [server.board().id, panel.id]
    assert "Your turn" in panel.text
    assert (bool(server.board().file), panel.file) == (True, None)
    assert (await ann.play()).file


async def test_with_no_board_above_it_the_next_turn_has_its_picture(server, ann):
    await server.start("agricola", [ann], mode=lobby_way(cards=False, moor=False))
    await ann.slash("hand", at="dm")
    assert (await ann.press("Back to my move")).file
    assert (await place_a_person(ann, "go wood")).file


async def test_a_hand_of_agricola_keeps_all_its_detail_and_is_not_sent_again_for_each_card_read(server, ann, bob):
    await server.start("agricola", [ann, bob], mode=lobby_way(moor=False, expansion=False))
    theirs, hand = await bob.slash("hand"), await ann.slash("hand")
    first, (card, *_) = attachment(hand), hand.menus["Read a card…"]
    assert (hand.image.format, hand.image.width) == ("PNG", 1050)
    assert hand.stored.attachments[0]["filename"] != theirs.stored.attachments[0]["filename"]
    assert attachment(await ann.pick("Read a card", card["label"])) == first
