"""Trying a piece on the map, alone and with teammates."""

import json

import pytest
from playwright.async_api import expect

from bot.panels.agropolis.controls import UNAIMED
from engine.dorfromantik.placing import legal_hearts
from tests.browser.phone import SIDEWAYS, Wire
from tests.browser.positions import legal_moves, moves_made, play_on

pytestmark = pytest.mark.asyncio(loop_scope="module")


def far_apart(phone, count):
    """Moves of the first piece, each the first at its place, at places spread through the list."""
    firsts = {}
    for move, (piece, point) in phone.spots().items():
        if piece == 0:
            firsts.setdefault(tuple(point), move)
    moves = list(firsts.values())
    return [moves[number * (len(moves) - 1) // (count - 1)] for number in range(count)]


async def place_of(phone, move):
    return await phone.pixel(phone.spots()[move][1])


@pytest.mark.parametrize(("game", "turns"), [("agropolis", 0), ("dorfromantik", 12)])
async def test_every_legal_placement_can_be_reached_by_tapping(server, ann, phone_of, game, turns):
    await server.start(game, [ann])
    await play_on(server, turns)
    phone = await phone_of(ann)
    legal = [move for move in await legal_moves(server, 0) if not move.startswith("show")]
    assert sorted(phone.spots()) == sorted(legal)
    for move in legal:
        await phone.aim(move)


async def test_the_ghost_and_its_note_come_with_no_answer_and_a_late_answer_leaves_it_be(server, ann, phone_of):
    await server.start("agropolis", [ann])
    await play_on(server, 3)
    phone = await phone_of(None)
    wire = await Wire.on(phone)
    await phone.open_as(ann)
    first, second = far_apart(phone, 2)
    notes = {spot[2]: spot[3] for spot in phone.screen["placing"]["pieces"][0]["spots"]}
    asked = set(phone.asked)

    wire.hold()
    await phone.tap(await place_of(phone, first))
    await expect(phone.page.locator(".mine img")).to_be_visible()
    await expect(phone.page.locator(".mine .tag")).to_have_text(notes[first])
    await phone.until(lambda: phone.screen["aim"] == first)
    await phone.tap(await place_of(phone, second))
    assert (await phone.ghost(), phone.asked) == (second, asked)

    await wire.let_one_through()
    await phone.until(lambda: phone.screen["aim"] == second)
    assert await phone.ghost() == second
    await expect(phone.page.locator("#text")).to_be_hidden()
    wire.release()
    await expect(phone.page.locator("#text")).to_contain_text("→")
    assert (await phone.ghost(), phone.acts()) == (second, [f"go:{first}", f"go:{second}"])


async def test_a_move_whose_answer_is_lost_is_not_sent_again(server, ann, phone_of):
    await server.start("dorfromantik", [ann])
    phone = await phone_of(None)
    wire = await Wire.on(phone)
    await phone.open_as(ann)
    await phone.aim(move := next(iter(phone.spots())))
    await phone.settle()
    wire.hold()
    box = await phone.page.locator("#confirm").bounding_box()
    for _ in range(2):
        await phone.tap((box["x"] + 20, box["y"] + 20))
    await phone.until(lambda: any(message.get("notice") for message in phone.received))
    await wire.cut()
    await expect(phone.page.get_by_role("alert")).to_contain_text("won't be sent again")
    await expect(phone.page.get_by_role("status")).to_contain_text("connection is lost")
    await expect(phone.page.locator("#confirm")).to_be_disabled()
    assert await phone.ghost() == move
    wire.release()
    await phone.catch_up(await server.table())
    assert (phone.acts("confirm:"), await moves_made(server)) == ([f"confirm:{move}"], [move])
    assert await phone.ghost() is None


async def test_dragging_moves_the_ghost_or_the_map_and_the_view_outlasts_a_move(server, ann, phone_of):
    await server.start("agropolis", [ann])
    await play_on(server, 2)
    phone = await phone_of(ann)
    first, second = far_apart(phone, 2)
    fitted, tray = await phone.sheet(), await phone.page.locator("#tray button").first.bounding_box()
    await phone.slide(((tray["x"] + 20, tray["y"] + 20), await place_of(phone, first)))
    assert await phone.ghost() == first
    await phone.slide((await place_of(phone, first), await place_of(phone, second)))
    assert (await phone.ghost(), await phone.sheet()) == (second, fitted)

    await phone.slide(((170, 250), (145, 250)), ((220, 250), (245, 250)))
    zoomed = await phone.sheet()
    assert zoomed["width"] == pytest.approx(2 * fitted["width"], rel=0.02)
    await phone.slide(((20, 200), (50, 220)))
    panned = await phone.sheet()
    assert (panned["x"] - zoomed["x"], panned["y"] - zoomed["y"]) == pytest.approx((30, 20), abs=1)

    origin = await phone.pixel((0, 0))
    await phone.press("Confirm")
    assert (await moves_made(server))[-1] == second
    assert await phone.pixel((0, 0)) == pytest.approx(origin, abs=1)
    await phone.press("Fit")
    sheet = await phone.sheet()
    assert 0 <= sheet["x"] < sheet["x"] + sheet["width"] <= 390


async def test_a_draft_goes_between_discord_and_the_page_and_an_overtaken_one_says_so(server, ann, bob, phone_of):
    await server.start("agropolis", [ann, bob])
    phone = await phone_of(ann)
    await ann.play()
    await ann.press("Turn")
    begun = (await server.table()).seats[0].draft.cursor.removeprefix(UNAIMED)
    await expect(phone.page.locator(".mine")).to_have_attribute("data-move", begun)
    await phone.aim(move := far_apart(phone, 2)[0])
    await phone.settle()
    await ann.play()
    await ann.press("Confirm")
    assert await moves_made(server) == [move]
    await expect(phone.page.get_by_role("alert")).to_contain_text("settled elsewhere")


async def test_a_teammates_ghost_moves_live_and_is_taken_up_with_a_tap(server, ann, bob, phone_of):
    await server.start("dorfromantik", [ann, bob])
    await play_on(server, 4)
    anns, bobs = await phone_of(ann, SIDEWAYS), await phone_of(bob)
    theirs = anns.page.locator(".ghost:not(.mine)")
    for move in (far_apart(bobs, 2)[0], list(bobs.spots())[-1]):
        await bobs.aim(move)
        await expect(theirs).to_have_attribute("data-move", move)
    await expect(theirs).to_have_text("bob")
    await expect(theirs.locator(".tag")).to_have_css("border-top-color", "rgb(47, 116, 196)")  # the second seat's
    await bobs.press("Suggest this")
    assert bobs.acts("suggest:") == [f"suggest:{move}"]

    await anns.tap(await place_of(anns, move))
    assert await anns.ghost() == move
    await anns.press("Confirm")
    assert (await moves_made(server))[-1] == move
    await expect(theirs).to_be_hidden()


async def test_a_cards_ghost_is_sent_to_nobody_until_the_card_is_shown(server, ann, bob, phone_of):
    await server.start("agropolis", [ann, bob])
    anns, bobs = await phone_of(ann), await phone_of(bob)
    hidden, shown = far_apart(anns, 2)
    await anns.aim(hidden)
    await bobs.aim(far_apart(bobs, 2)[0])
    await anns.aim(shown)
    await anns.press("Show card…")
    await bobs.settle()
    assert [sent for sent in anns.sent + bobs.sent if sent["type"] == "point"] == []
    assert shown not in json.dumps(bobs.received)
    await expect(bobs.page.locator("#confirm")).to_be_disabled()

    await anns.press("Show card")
    await expect(bobs.page.locator(".ghost:not(.mine)")).to_have_attribute("data-move", shown)


async def test_a_tap_on_the_land_says_what_is_there(server, ann, phone_of):
    await server.start("agropolis", [ann])
    phone = await phone_of(ann)
    region = phone.screen["panes"][0]["regions"][0]
    left, top = min(region["shapes"][0])
    await phone.tap(await phone.pixel((left + 12, top + 12)))  # in a block's corner, clear of its road
    await expect(phone.page.locator("#card h2")).to_have_text(region["label"])
    assert await phone.ghost()


async def test_a_hint_becomes_the_ghost(server, ann, phone_of):
    await server.start("dorfromantik", [ann])
    await play_on(server, 3)
    phone = await phone_of(ann)
    for label in ("More", "Hint", "Show hints"):
        await phone.press(label)
    assert await phone.ghost() == (await server.table()).seats[0].hints[0].moves[-1]


async def test_a_heart_follows_the_ghost_and_is_confirmed_with_it(server, ann, phone_of):
    await server.start("dorfromantik", [ann], mode="everything unlocked")
    await play_on(server, until=lambda edit: "red" in legal_hearts(edit.game.view(edit.state(), 0)))
    phone = await phone_of(ann)
    first, second = far_apart(phone, 2)
    await phone.aim(first)
    await phone.press("Add red heart")
    await phone.place(second)
    assert (await moves_made(server))[-1] == f"{second} heart"
