"""Moves on the page and in Discord are the same moves. Market has no panel of its own, as a new game would not."""

import asyncio
from io import BytesIO

from PIL import Image

from tests.bot.tables.server_games import play_default
from tests.e2e.turns import DAY, finish, look_away, shop
from tests.quick_computer import use_quick_computer
from tests.web.hosting import map_link
from tests.web.visitor import words


async def sit(person, browser):
    return await browser.open(map_link(await person.play()))


async def shop_on(tab, server):
    for label in ("apples", "1", "Confirm"):
        await tab.press(label)
    await server.tick()


async def test_a_move_on_the_page_reaches_the_channel_and_every_open_page(server, ann, bob, new_browser):
    await server.start("market", [ann, bob])
    mine, theirs = await sit(ann, new_browser()), await sit(bob, new_browser())
    onlooker = await new_browser().open(map_link(server.board()))
    assert [tab.screen["due"] for tab in (mine, theirs, onlooker)] == [True, False, False]
    await shop_on(mine, server)
    assert "ann took 1 apples" in mine.screen["notice"]
    assert "ann took 1 apples" in server.board().text
    await theirs.next(lambda screen: screen["due"])
    await onlooker.next(lambda screen: "ann took 1 apples" in words(screen["news"]))
    assert (onlooker.screen["stamp"], onlooker.screen["rows"], onlooker.screen["signed_in"]) == (None, [], False)


async def test_an_open_page_holds_a_ping_back_but_a_page_left_open_does_not_lose_it(server, ann, bob, browser):
    await server.start("market", [ann, bob])
    tab = await sit(bob, browser)
    await look_away(server)
    await shop(ann)
    await tab.next(lambda screen: screen["due"])
    await server.advance(60)
    await tab.press("apples")
    await server.advance(4 * 60, step=60)
    assert not server.notified(bob)
    await server.advance(60)
    assert len(server.notified(bob)) == 1


async def test_a_table_can_be_muted_and_unmuted_on_its_page(server, ann, bob, browser):
    await server.start("market", [ann, bob])
    tab = await sit(bob, browser)
    for label, muted in (("Mute this table", True), ("Unmute this table", False)):
        await tab.press(label)
        assert (await server.table()).is_muted_by(bob.id) == muted


async def test_a_draft_begun_in_one_place_continues_in_the_other(server, ann, bob, browser):
    await server.start("market", [ann, bob])
    tab = await sit(ann, browser)
    await ann.pick("Choose", "apples")
    await tab.next(lambda screen: "Back" in [control["label"] for control in tab.controls])
    await tab.press("1")
    await ann.play()
    assert "ann took 1 apples" in (await ann.press("Confirm")).text
    assert "settled elsewhere" in (await tab.next(lambda screen: not screen["due"]))["notice"]


async def test_a_confirm_that_is_repeated_even_after_a_restart_is_played_once(server, ann, bob, browser):
    await server.start("market", [ann, bob])
    tab = await sit(ann, browser)
    await tab.press("apples")
    await tab.press("1")
    stamp = tab.screen["stamp"]
    closing = asyncio.create_task(tab.closed())
    await server.restart()
    assert await closing == 1012
    tab = await browser.open(tab.url)
    assert tab.screen["stamp"] == stamp, "the sign-in and the draft outlast the restart"
    await tab.act("confirm:", stamp)
    assert "already moved on" in (await tab.act("confirm:", stamp))["notice"]
    assert (await server.table()).moves == 2


async def test_an_illegal_or_senseless_act_is_refused_in_a_sentence_with_the_screen(server, ann, bob, new_browser):
    await server.start("market", [ann, bob])
    mine, theirs = await sit(ann, new_browser()), await sit(bob, new_browser())
    before = await server.fingerprint()
    for act in ("step:take 99", "confirm:<b>{0}</b>", "confirm:", "explode:"):
        answer = await mine.act(act)
        assert (answer["type"], answer["notice"].endswith(".")) == ("screen", True)
    assert "moved on" in (await theirs.act("confirm:visit apples", mine.screen["stamp"]))["notice"]
    assert "moved on" in (await mine.ask("tool", tool="try:²:x"))["notice"]
    assert await server.fingerprint() == before


async def test_undo_takes_back_one_move_however_often_it_is_tapped(server, ann, bob, browser):
    await server.start("market", [ann, bob])
    tab = await sit(ann, browser)
    await shop_on(tab, server)
    undo = next(control["tool"] for control in tab.controls if control["label"] == "Undo")
    assert "taken back" in (await tab.ask("tool", tool=undo))["notice"]
    assert "moved on" in (await tab.ask("tool", tool=undo))["notice"]
    assert ((await server.table()).moves, tab.screen["due"]) == (0, True)


async def test_an_undo_request_reaches_the_page_and_a_move_there_waits_for_the_answer(server, ann, bob, browser):
    await server.start("market", [ann, bob])
    await ann.slash("move", move="peek")
    tab = await sit(bob, browser)
    await ann.slash("table undo")
    await tab.next(lambda screen: "ann asks to take back" in words(screen["text"]))
    assert {"Agree to the undo", "Refuse the undo"} <= {control["label"] for control in tab.controls}
    await shop_on(tab, server)
    assert (tab.screen["notice"], (await server.table()).moves) == ("Nothing has been played yet.", 1)
    assert "bob declined the undo. bob took 1 apples" in (await tab.press("Refuse, and play my move"))["notice"]


async def test_a_hint_asks_first_and_is_then_tried_but_not_played(server, ann, browser):
    await server.start("market", [ann])
    tab = await sit(ann, browser)
    assert "counts as assisted" in (await tab.press("Hint"))["notice"]
    assert not (await server.table()).assisted
    assert "Nothing is played until you confirm" in (await tab.press("Show hints"))["notice"]
    table = await server.table()
    assert (table.assisted, table.moves, table.seats[0].draft.moves) == (True, 0, table.seats[0].hints[0].moves)
    await tab.press("Confirm")
    assert (await server.table()).moves


async def test_a_paused_game_can_be_looked_at_but_not_moved_in(server, ann, bob, browser):
    await server.start("market", [ann, bob])
    tab = await sit(ann, browser)
    await bob.slash("table pause")
    await tab.next(lambda screen: "paused" in words(screen["text"]))
    await shop_on(tab, server)
    assert ("paused" in tab.screen["notice"], (await server.table()).moves) == (True, 0)


async def test_the_slider_credits_a_move_to_whoever_held_the_seat_then(server, ann, bob, browser):
    await server.start("market", [ann])
    await shop(ann)
    await ann.slash("table replace", player=ann, newcomer=bob)
    await bob.press("Take a seat", server.board())
    for move in ("bid 0", "peek", "bid 0", "peek", "bid 0"):
        await bob.slash("move", move=move)
    tab = await browser.open(map_link(server.board()))
    assert [words((await tab.ask("at", turn=turn))["news"]) for turn in (1, 3)] == ["ann took 1 apples.", "bob peeked."]


async def test_an_open_page_follows_a_game_that_is_reopened_and_finished_again(server, ann, browser):
    mod = server.person("mod", moderator=True)
    await server.start("market", [ann])
    await finish(server, winner=ann)
    tab = await browser.open(map_link(server.board()))
    assert words((await tab.ask("at", turn=1))["news"]) == "ann took 3 apples."
    await mod.slash("table rewind")
    await mod.pick("Moves", "1. ann")
    await mod.press("Rewind to here")
    await tab.next(lambda screen: screen["slider"] is None)
    await finish(server, winner=mod)
    await tab.next(lambda screen: screen["slider"] == {"turn": 6, "turns": 6})
    assert words((await tab.ask("at", turn=1))["news"]) == "ann peeked."


async def test_a_finished_game_has_a_slider_through_its_turns(server, ann, browser):
    await server.start("market", [ann])
    tab = await browser.open(map_link(server.board()))
    dealt, turns = tab.pictures, 0
    while (await server.table()).status == "playing":
        await shop(ann)
        await ann.slash("move", move="bid 0")
        turns += 2
    await tab.next(lambda screen: screen["slider"])
    assert tab.screen["slider"] == {"turn": turns, "turns": turns}
    assert (await tab.ask("at", turn=0))["slider"]["turn"] == 0
    assert tab.pictures == dealt
    assert words((await tab.ask("at", turn=1))["news"]) == "ann took 1 apples."
    assert (await tab.ask("at", turn=10**6))["slider"]["turn"] == turns
    assert tab.pictures != dealt
    gallery = server.bot.site._views.gallery
    for kept in (gallery._files, gallery._pieces):
        kept.clear()  # as other tables' pictures would crowd them out
    await tab.ask("at", turn=0)
    assert (await tab.fetch(dealt[0])).status == 200


async def finished_agricola(server, ann, browser):
    await server.start("agricola", [ann])
    async with server.editing() as edit:
        while edit.table.due_seats:
            await play_default(edit)
    return await browser.open(map_link(server.board()))


async def test_a_picture_under_the_slider_is_drawn_again_once_crowded_out(server, ann, browser):
    tab = await finished_agricola(server, ann, browser)
    await tab.ask("at", turn=9)
    seen, unseen = (tab.panes[key]["image"]["url"] for key in ("board", "farm-1"))
    before = (await tab.fetch(seen)).data
    gallery = server.bot.site._views.gallery
    for url in (seen, unseen):
        for kept in (gallery._files, gallery._pieces, gallery._promised):
            kept.clear()
        assert (await tab.fetch(url)).status == 200
    assert (await tab.fetch(seen)).data == before


async def test_a_step_of_agricolas_slider_draws_only_the_panes_that_are_fetched(server, ann, browser, monkeypatch):
    tab = await finished_agricola(server, ann, browser)
    await tab.ask("at", turn=0)
    painter = server.bot.site._views.gallery._painter
    drawn, run = [], painter.run
    monkeypatch.setattr(painter, "run", lambda draw, finish: drawn.extend(draw.args[0]) or run(draw, finish))
    await tab.ask("at", turn=9)
    assert not drawn
    for key in ("board", "farm-1", "board"):
        image = tab.panes[key]["image"]
        assert [*Image.open(BytesIO((await tab.fetch(image["url"])).data)).size] == image["size"]
    assert len(drawn) == 2


async def test_the_rules_in_play_are_a_tap_away_without_spoilers(server, ann, browser):
    await server.start("dorfromantik", [ann])
    rules = await (await browser.open(map_link(server.board()))).press("How to play")
    assert "House rules" in [topic["title"] for topic in rules["topics"]]
    assert "warehouse" not in str(rules).lower()


async def test_the_guide_opens_with_a_picture_that_an_onlooker_can_fetch(server, ann, browser):
    await server.start("agropolis", [ann])
    tab = await browser.open(map_link(server.board()))
    [image] = (await tab.press("How to play"))["topics"][0]["images"]
    assert "four blocks" in image["alt"]
    assert (await tab.fetch(image["url"])).status == 200


async def test_the_daily_deal_is_played_there_by_its_player_alone(server, ann, bob, new_browser, monkeypatch):
    use_quick_computer(monkeypatch)
    link = map_link(await ann.slash("daily", game="agropolis"))
    tab = await new_browser().open(link)
    (first, *_) = await ann.complete("move", "move", "place")
    await tab.act(f"confirm:{first['value']}")
    assert "ann placed" in tab.screen["notice"]
    his = new_browser()
    await his.sign_in(map_link(await bob.slash("daily", game="agropolis")))
    for other in (his, new_browser()):
        refused = (await other.open(tab.url)).last
        assert (refused["type"], refused["final"], "only by its player" in refused["notice"]) == ("refused", True, True)


async def test_a_name_is_sent_as_it_was_typed_and_never_read_as_markup(server, bob, browser):
    odd = server.person("odd", display="**<b>x</b>` - y")
    await server.start("market", [odd, bob])
    await shop(odd)
    tab = await browser.open(map_link(server.board()))
    assert tab.screen["news"][-1]["spans"] == [{"text": "**<b>x</b>` - y took 1 apples."}]
    await shop(bob)
    await tab.next(lambda screen: "**<b>x</b>` - y" in words(screen["text"]))
    assert not any(span.get("bold") for line in tab.screen["text"] for span in line["spans"])


async def test_teammates_see_the_ghost_of_a_public_piece_until_it_is_laid(server, ann, bob, new_browser):
    await server.start("dorfromantik", [ann, bob])
    mine, theirs = await sit(ann, new_browser()), await sit(bob, new_browser())
    onlooker = await new_browser().open(map_link(server.board()))
    move = (await ann.complete("move", "move"))[0]["value"]
    await onlooker.point(move)
    await theirs.point(move)
    await mine.next(lambda message: message["type"] == "ghosts")
    assert mine.ghosts == [{"name": "bob", "colour": theirs.screen["colour"], "move": move}]
    await mine.act(f"confirm:{move}")
    await mine.next(lambda message: message == {"type": "ghosts", "ghosts": []})
    for tab in (theirs, onlooker):
        await tab.settled()
        assert not any('"ghosts"' in message for message in tab.heard)


async def test_a_hidden_cards_ghost_is_sent_to_nobody_until_the_card_is_shown(server, ann, bob, new_browser):
    await server.start("agropolis", [ann, bob])
    mine, theirs = await sit(ann, new_browser()), await sit(bob, new_browser())
    move = (await ann.complete("move", "move", "place"))[0]["value"]
    await mine.point(move)
    await mine.act(f"go:{move}")
    await theirs.settled()
    assert len(theirs.heard) == 2, "he heard something besides his first screen and that answer"
    await mine.act(f"confirm:show {move.split()[1]}")
    await mine.point(move)
    await theirs.next(lambda message: message["type"] == "ghosts")
    assert [ghost["move"] for ghost in theirs.ghosts] == [move]
    await mine.socket.close()
    await theirs.next(lambda message: message == {"type": "ghosts", "ghosts": []})


async def test_a_picture_that_has_been_let_go_is_drawn_again(server, ann, browser):
    await server.start("market", [ann])
    tab = await sit(ann, browser)
    first = await tab.fetch(tab.pictures[0])
    await server.restart(down=DAY)
    assert (await tab.fetch(tab.pictures[0])).data == first.data
    assert Image.open(BytesIO(first.data)).get_format_mimetype() == first.content_type


async def test_a_note_heads_its_writers_open_page_as_plain_text(server, ann, browser):
    await server.start("market", [ann])
    tab = await sit(ann, browser)
    await ann.slash("note", text="**corn** `first`")
    await tab.next(lambda screen: "corn" in words(screen["text"]))
    assert tab.screen["text"][0] == {"kind": "plain", "spans": [{"text": "📝 **corn** `first`"}]}


async def test_a_note_is_written_and_erased_on_the_page_by_its_seat_alone(server, ann, new_browser):
    await server.start("market", [ann])
    tab, onlooker = await sit(ann, new_browser()), await new_browser().open(map_link(server.board()))
    await tab.ask("tool", tool="note", text=" corn:\u202e first\n\nthen beans")
    assert "corn: first\nthen beans" in (await ann.slash("note")).text
    assert "300 characters at most" in (await tab.ask("tool", tool="note", text="x" * 301))["notice"]
    assert "don't have a seat" in (await onlooker.ask("tool", tool="note", text="mine"))["notice"]
    assert [it["box"]["value"] for it in tab.controls if "box" in it] == ["corn: first\nthen beans"]
    assert "then beans" not in "".join(onlooker.heard)
    await tab.press("Private note")
    assert "You have no note" in (await ann.slash("note")).text


async def test_a_queue_is_made_and_changed_on_the_page(server, ann, bob, browser):
    await server.start("market", [ann, bob])
    tab = await sit(bob, browser)
    for label in ("Queue my next move", "apples", "all", "Queue", "Add a fallback", "corn", "all", "Queue"):
        await tab.press(label)
    assert "or else Visit corn" in words(tab.screen["text"])
    await tab.act("unqueue:0.0")
    await shop(ann, "beans")
    assert (await server.state()).points == (1, 1)


async def test_a_suggestion_reaches_the_page_where_it_can_be_tried(server, ann, bob, new_browser):
    await server.start("agropolis", [ann, bob])
    card = (await server.state()).hands[0][0]
    await ann.slash("move", move=f"show {card}")
    mine, theirs = await sit(ann, new_browser()), await sit(bob, new_browser())
    await theirs.act(f"go:place {card} M32")
    assert (await theirs.act(f"suggest:place {card} M32"))["aim"] == f"place {card} M32"
    await mine.next(lambda screen: "Try a suggestion" in str(screen.get("rows")))
    assert (await mine.press(" · score "))["aim"] == f"place {card} M32"
