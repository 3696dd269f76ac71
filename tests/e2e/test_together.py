"""Undo, suggestions and queued turns."""

from msgspec.structs import replace

from engine.agropolis.notation import read_move
from tests.e2e.turns import bid, look_away, place, shop


def request(server):
    return next(message for message in reversed(server.public()) if "Agree" in message.labels)


async def test_my_own_last_move_is_free_to_take_back_while_nothing_has_come_of_it(server, ann, bob):
    await server.start("market", [ann, bob])
    before = await server.state()
    await shop(ann)
    theirs = await bob.play()
    mine = await ann.slash("hand")
    await ann.press("Undo")
    assert await server.state() == before
    assert "nothing was undone" in (await ann.press_old("Undo", mine)).text
    assert "nothing was changed" in (await bob.pick("Choose", "Peek", theirs)).text
    assert "~~ann took 1 apples.~~\nann took back a move." in (await bob.slash("log")).text
    assert (await server.table()).consented_undos == 0
    assert not server.notified(ann)
    assert "no recent move" in (await ann.slash("table undo")).text


async def test_several_of_my_own_steps_can_be_taken_back_in_turn(server, ann, bob):
    await server.start("market", [ann, bob])
    await shop(ann)
    before = await server.state()
    await shop(bob)
    await bid(bob)
    for _ in range(2):
        assert "was taken back" in (await bob.slash("table undo")).text
    assert await server.state() == before
    assert "asked the others" in (await ann.slash("table undo")).text, "bob has acted since, even if he took it back"


async def test_after_a_reveal_every_opponent_has_to_consent_and_the_log_is_marked(server, ann, bob, cat):
    await server.start("market", [ann, bob, cat])
    before = await server.state()
    await ann.slash("move", move="peek")
    await ann.slash("table undo")
    assert server.sent[-1].pinged == [bob.id, cat.id]
    assert "needs the consent of bob and cat" in (await ann.press("Agree", request(server))).text
    assert "don't have a seat" in (await server.person("dan").press("Agree", request(server))).text
    assert "also needs cat" in (await bob.press("Agree", request(server))).text
    await server.restart()
    assert await server.state() != before
    await cat.press("Agree", request(server))
    assert await server.state() == before
    assert "Undo: play went back to before ann's last move, with the consent of bob and cat" in server.board().text
    assert server.sent[-1].pinged == [ann.id]


async def test_one_no_settles_a_request(server, ann, bob, cat):
    await server.start("market", [ann, bob, cat])
    await shop(ann)
    await shop(bob)
    await ann.slash("table undo")
    asked = request(server)
    await cat.press("No", asked)
    assert asked.id not in [message.id for message in server.public()]
    assert "settled" in (await bob.press_old("Agree", asked)).text
    assert "declined" in (await ann.slash("table undo")).text
    assert (await server.table()).moves == 4


async def test_no_on_my_own_request_withdraws_it_and_i_may_ask_again_though_not_without_end(server, ann, bob):
    await server.start("market", [ann, bob])
    await ann.slash("move", move="peek")
    for _ in range(3):
        assert "asked the others" in (await ann.slash("table undo")).text
        assert "withdrawn" in (await ann.press("No", request(server))).text
    assert "3 undo requests in a minute" in (await ann.slash("table undo")).text


async def test_once_the_only_other_player_has_left_an_undo_needs_nobody_and_is_marked(server, ann, bob):
    await server.start("market", [ann, bob])
    await ann.slash("move", move="peek")
    await ann.slash("table undo")
    await bob.press("No", request(server))
    await bob.slash("table replace", player=bob)
    assert "Undo" in (await ann.play()).labels
    assert "taken back" in (await ann.press("Undo")).text
    assert ((await server.table()).moves, (await server.table()).consented_undos) == (0, 1)


async def test_a_request_never_blocks_play_as_the_next_player_can_refuse_it_and_move(server, ann, bob):
    await server.start("agropolis", [ann, bob])
    await place(ann)
    await ann.slash("table undo")
    asked = request(server)
    await place(bob)
    assert "Done" in (await bob.press("Refuse, and play my move")).text
    assert "moved on" in (await bob.press_old("Agree", asked)).text
    assert (await server.table()).moves == 2


async def test_any_one_teammate_can_consent_by_dm_too_and_the_same_card_is_drawn_again(server, ann, bob, cat):
    await cat.slash("notify", where="dm")
    await server.start("agropolis", [ann, bob, cat])
    await place(ann)
    first = await server.state()
    await ann.slash("table undo")
    await cat.press("Agree", cat.dms()[-1])
    await ann.play()
    await ann.pick("Card", "turned")
    await ann.press("Confirm")
    second = await server.state()
    assert second.laid != first.laid
    assert (second.deck, second.hands[0]) == (first.deck, first.hands[0])


async def test_alone_nobody_is_asked_but_the_log_is_marked(server, ann):
    await server.start("agropolis", [ann])
    await place(ann)
    await ann.slash("table undo")
    assert "Undo: play went back" in server.board().text
    table = await server.table()
    assert (table.moves, table.consented_undos) == (0, 1)


async def test_a_teammates_suggestion_is_a_ghost_that_only_the_active_player_adopts(server, ann, bob):
    await server.start("agropolis", [ann, bob])
    assert "Suggest this" not in (await bob.play()).labels, "no card is public yet"
    card = (await server.state()).hands[0][0]
    await ann.slash("move", move=f"show {card}")
    await bob.play()
    await bob.pick("Card", f"Card {card}, turned")
    await bob.press("Suggest this")
    ghost = server.public()[-1]
    assert ghost.text.startswith("💡 bob suggests to ann")
    assert ghost.file not in (None, server.board().file)
    assert "Only ann" in (await bob.press("Adopt", ghost)).text
    assert " · score " in ghost.text
    assert ghost.alt.startswith("A suggestion: not played yet")
    assert f"With card {card} turned at O30" in (await ann.press("Try this", ghost)).text
    assert ann.last.private
    assert len((await server.state()).laid) == 1
    await server.restart()
    await ann.press("Adopt", ghost)
    assert "earlier moment" in (await ann.press_old("Adopt", ghost)).text
    assert [(placed.card, placed.turned) for placed in (await server.state()).laid[1:]] == [(card, True)]


async def test_a_hint_is_a_preview_that_can_be_tried_and_changed(server, ann):
    await server.start("agropolis", [ann])
    await ann.slash("hint")
    assert ann.last.alt.startswith("Idea 1: not played yet")
    assert " · score " in ann.last.text
    hinted = read_move((await server.table()).seats[0].hints[0].moves[0])
    for label in ("Try this", "Turn", "Confirm"):
        await ann.press(label)
    assert (await server.state()).laid[1:] == (replace(hinted, turned=not hinted.turned),)


async def test_one_person_can_drive_once_the_lobby_has_let_anyone_place(server, ann, bob):
    await ann.slash("play agropolis")
    await bob.press("Join", server.board())
    await ann.press("Options", server.board())
    await ann.press("Let anyone place")
    assert "Anyone may place" in server.board().text
    await ann.press("Start", server.board())
    [holder] = await server.due()
    driver, card = bob if holder is ann else ann, (await server.state()).hands[0][0]
    await holder.slash("move", move=f"show {card}")
    await driver.play()
    assert "Your turn" in (await driver.press(f"Place for {holder.name}")).text
    assert f"{driver.name} made this move for {holder.name}:\n{holder.name} placed card {card}" in server.board().text
    await holder.slash("table settings")
    assert "Anyone may place" not in (await holder.press("Each places for themselves")).text


async def queue(person, label, stall):
    await person.press(label)
    await person.pick("Choose", f"Visit {stall}")
    await person.pick("Choose", "Take all")
    return await person.press("Queue")


async def test_a_queued_turn_is_played_with_no_ping_and_unseen_until_then(server, ann, bob, cat):
    await server.start("market", [ann, bob, cat])
    await bob.play()
    sent = len(server.sent)
    assert "Queued: Visit beans, Take all" in (await queue(bob, "Queue my next move", "beans")).text
    assert len(server.sent) == sent
    await server.restart()
    await shop(ann)
    assert "ann took 1 apples.\nbob took 2 beans." in server.board().text
    assert (server.notified(bob), server.sent[-1].pinged) == ([], [cat.id])


async def test_a_queued_turn_that_has_become_worse_gives_way_to_its_fallback(server, ann, bob):
    await server.start("market", [ann, bob])
    await bob.play()
    await queue(bob, "Queue my next move", "apples")
    await queue(bob, "Add a fallback", "corn")
    await shop(ann, "apples")
    assert (await server.state()).points == (1, 1)


async def test_when_nothing_queued_is_still_good_i_am_pinged(server, ann, bob):
    await server.start("market", [ann, bob])
    await bob.play()
    await queue(bob, "Queue my next move", "corn")
    await look_away(server)
    await shop(ann, "corn")
    assert server.sent[-1].pinged == [bob.id]
    assert "Nothing that you queued" in (await bob.play()).text
    assert "queued" not in server.board().text


async def test_a_queue_can_be_cleared(server, ann, bob):
    await server.start("market", [ann, bob])
    await bob.play()
    await queue(bob, "Queue my next move", "corn")
    await bob.press("Clear queue")
    await shop(ann)
    assert await server.due() == [bob]
