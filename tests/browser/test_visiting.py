"""Arriving, watching, reading and leaving, and playing with no finger."""

import pytest
from playwright.async_api import expect

from bot.store.model import Status
from bot.tables.pace import LINK_LIFE
from tests.browser.phone import SIDEWAYS, UPRIGHT, WIDE, own_link
from tests.browser.positions import legal_moves, moves_made, play_on
from tests.quick_computer import use_quick_computer
from tests.web.hosting import map_link

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_link_signs_in_leaves_the_address_bar_and_signing_out_ends_it(server, ann, phone_of):
    await server.start("agropolis", [ann])
    phone = await phone_of(ann)
    assert phone.page.url == map_link(server.board())
    await expect(phone.page.locator("#viewer")).to_have_text("ann")
    for label in ("More", "How to play"):
        await phone.press(label)
    await expect(phone.page.get_by_role("dialog").get_by_role("heading").nth(1)).to_be_visible()
    await phone.tap("dialog form button")
    for label in ("More", "Private note"):
        await phone.press(label)
    await phone.page.get_by_role("textbox", name="Private note").fill("Roads first")
    await phone.press("Save")
    await expect(phone.page.locator("#text")).to_contain_text("Roads first")
    for label in ("More", "Sign out"):
        await phone.press(label)
    await expect(phone.page.locator("#viewer")).to_have_text("Watching")
    await expect(phone.page.locator("#tray")).to_be_hidden()


async def test_an_expired_link_says_so_and_shows_the_room_and_a_new_one_works_in_that_tab(server, ann, phone_of):
    await server.start("agropolis", [ann])
    link, phone = await own_link(ann), await phone_of(None)
    await server.advance(LINK_LIFE + 1)
    await phone.open(link)
    await expect(phone.page.get_by_role("alert")).to_contain_text("expired")
    await expect(phone.page.get_by_text("Open the map on your panel")).to_be_visible()
    assert "403" in phone.errors.pop()
    await phone.page.goto(await own_link(ann))
    await expect(phone.page.locator("#viewer")).to_have_text("ann")


async def test_markup_in_a_name_stays_text(server, bob, phone_of):
    name = "<img src=x onerror=alert(1)>"
    eve = server.person("eve", display=name)
    await server.start("dorfromantik", [eve, bob])
    eves, bobs = await phone_of(eve), await phone_of(bob)
    await eves.aim(next(iter(eves.spots())))
    await expect(eves.page.locator("#viewer")).to_have_text(name)
    await expect(bobs.page.locator("button.tag")).to_have_text(name)
    await expect(bobs.page.locator("#text")).to_contain_text(name)
    assert [await phone.page.locator("img[onerror]").count() for phone in (eves, bobs)] == [0, 0]


async def test_a_placement_by_keyboard_alone(server, ann, phone_of):
    await server.start("dorfromantik", [ann])
    await play_on(server, 5)
    phone = await phone_of(ann, WIDE)
    keys, focused = phone.page.keyboard, phone.page.locator(":focus")
    await tab_to(phone, "[role=application]")
    places = {tuple(point) for _, point in phone.spots().values()}
    seen = set()
    for _ in places:
        await keys.press("n")
        seen.add(tuple(phone.spots()[await phone.ghost()][1]))
    assert seen == places
    for _ in places:
        await keys.press("ArrowLeft")
    assert phone.spots()[before := await phone.ghost()][1][0] == min(x for x, _ in places)
    await keys.press("r")
    move = await phone.ghost()
    assert move != before
    assert phone.spots()[move] == phone.spots()[before]
    await keys.press("Enter")
    await phone.settle()
    assert (await moves_made(server))[-1] == move
    await expect(focused).to_have_role("application")

    for key in ("Tab", "ArrowRight", "Enter"):
        await keys.press(key)
    label = phone.screen["panes"][0]["regions"][1]["label"]
    assert (await focused.text_content()).startswith(label)
    await expect(phone.page.locator("[aria-live]")).to_contain_text(label)
    await tab_to(phone, "summary")
    await keys.press("Enter")
    twin = "".join(span["text"] for span in phone.screen["panes"][0]["text"][0]["spans"])
    await expect(phone.page.locator("#twins p", has_text=twin).first).to_be_visible()


async def tab_to(phone, selector):
    for _ in range(30):
        await phone.page.keyboard.press("Tab")
        if await phone.page.locator(f"{selector}:focus").count():
            return
    pytest.fail(f"the Tab key never reaches {selector}")


async def test_ploughing_by_keyboard_alone_with_the_focus_following_the_move(server, ann, phone_of):
    await server.start("agricola", [ann])
    await play_on(server, until=lambda edit: "go plough" in edit.game.moves(edit.state(), 0))
    phone = await phone_of(ann)
    keys, label = phone.page.keyboard, phone.offers()["step:go plough"][1]["label"]
    await tab_to(phone, "path")
    for _ in phone.screen["panes"][0]["regions"]:
        if await phone.page.locator(":focus").get_attribute("data-key") == label:
            break
        await keys.press("ArrowRight")
    for _ in ("the space", "a cell", "Confirm"):
        await keys.press("Enter")
        await phone.settle()
    assert [move.split()[0] for move in (await moves_made(server))[-2:]] == ["go", "plough"]


@pytest.mark.parametrize("turns", [0, 30])
async def test_every_legal_step_of_agricola_has_something_to_tap(server, ann, bob, phone_of, turns):
    await server.start("agricola", [ann, bob])
    await play_on(server, turns)
    await play_on(server, until=lambda edit: "go fishing" in edit.game.moves(edit.state(), edit.table.due_seats[0]))
    (seat,) = (await server.table()).due_seats
    phone = await phone_of([ann, bob][seat])
    offers = phone.offers()
    for move in await legal_moves(server, seat):
        holder, offer = offers[f"step:{move}"]
        if "regions" in holder:
            await (await phone.region(holder, offer)).tap(trial=True)
    assert phone.acts() == []


async def test_a_game_with_no_panes_of_its_own_is_played_by_its_menus(server, ann, phone_of):
    await server.start("market", [ann])
    phone = await phone_of(ann)
    await expect(phone.page.locator(".picture img")).to_be_visible()
    for act in ("step:visit apples", "step:take 1", "confirm:"):
        await phone.do(act)
    assert await moves_made(server) == ["visit apples", "take 1"]


@pytest.mark.parametrize("game", ["agropolis", "agricola"])
async def test_confirm_is_in_reach_and_every_button_is_a_fingers_size(server, ann, bob, phone_of, game):
    await server.start(game, [ann, bob])
    await play_on(server, 6)
    await play_on(server, until=lambda edit: game == "agropolis" or "go fishing" in edit.game.moves(edit.state(), 0))
    phone = await phone_of((await server.due())[0])
    await (phone.aim(next(iter(phone.spots()))) if phone.spots() else phone.do("step:go fishing"))
    for width, height in (UPRIGHT, SIDEWAYS, (320, 520), WIDE):
        await phone.page.set_viewport_size({"width": width, "height": height})
        await expect(phone.page.get_by_role("button", name="Confirm")).to_be_in_viewport(ratio=0.99)
        boxes = [await button.bounding_box() for button in await phone.page.locator("button:visible").all()]
        assert min(min(box["width"], box["height"]) for box in boxes) >= 43.99
    await expect(phone.page.locator(".pane:visible")).to_have_count(len(phone.screen["panes"]))


async def test_an_onlooker_follows_the_game_and_then_slides_through_it(server, ann, phone_of):
    await server.start("agropolis", [ann])
    phone = await (await phone_of(None)).open(map_link(server.board()))
    picture = phone.page.locator(".map .picture img")
    start = await picture.get_attribute("src")
    await play_on(server)
    await expect(phone.page.get_by_text("Turn 14 of 14")).to_be_visible()  # 18 cards, less three goals and the first
    await expect(picture).not_to_have_attribute("src", start)
    await phone.press("A turn earlier")
    await phone.until(lambda: phone.screen["slider"]["turn"] == 13)
    await phone.page.get_by_role("slider").fill("0")
    await expect(picture).to_have_attribute("src", start)


async def test_the_daily_deal_is_played_on_the_page_and_shown_to_nobody_else(server, ann, phone_of, monkeypatch):
    use_quick_computer(monkeypatch)
    await ann.slash("daily", game="agropolis")
    phone = await (await phone_of(None)).open(map_link(ann.last))
    stranger = await phone_of(None)
    await stranger.page.goto(phone.page.url)
    await expect(stranger.page.get_by_role("status")).to_contain_text("seen only by its player")
    while phone.spots():
        await phone.place(next(iter(phone.spots())))
    assert await server.bot.host.tables.db.rows("SELECT status FROM tables") == [(Status.FINISHED,)]
    assert [message["type"] for message in stranger.received] == ["refused"]
