"""Leaving, replacing and taking over a seat."""

from tests.e2e.test_agropolis import cards_in, everything_in
from tests.e2e.turns import DAY, place, shop


async def leave(person):
    await person.slash("table leave")
    return await person.press("Leave the game")


async def test_a_newcomer_takes_over_an_open_seat_and_the_former_holders_panel_stops_working(server, ann, bob, cat):
    await server.start("agropolis", [ann, bob])
    await place(ann)
    old = await bob.play()
    assert "No seat is open" in (await cat.use(server.board(), {"custom_id": "sit:1", "type": 2})).text
    await leave(bob)
    assert "Take a seat" in (await cat.play()).text
    panel = await cat.press("Take a seat", server.board())
    assert cards_in(*everything_in(panel)) >= set((await server.state()).hands[1])
    refused = await bob.press("Confirm", old)
    assert "don't have a seat" in refused.text
    assert (refused.file, refused.labels) == (None, [])
    await place(cat)
    log = (await ann.slash("log")).text
    assert "begins: ann, bob." in log
    assert "cat placed" in log


async def test_someone_who_has_seen_one_hand_can_return_to_it_but_take_no_other(server, ann, bob, cat):
    dan = server.person("dan")
    await server.start("agropolis", [ann, bob, cat])
    old = await ann.play()
    await leave(ann)
    await ann.press("Take a seat", server.board())
    assert "nothing was changed" in (await ann.press("Confirm", old)).text
    await leave(ann)
    await dan.press("Take a seat", server.board())
    await leave(bob)
    assert "seen another hand" in (await ann.press("Take a seat", server.board())).text
    assert "seen another hand" in (await cat.slash("table replace", newcomer=ann)).text
    assert "already have a seat" in (await cat.press("Take a seat", server.board())).text
    await ann.slash("forget-me")
    await ann.press("Forget me")
    assert "seen another hand" in (await ann.press("Take a seat", server.board())).text


async def test_a_player_can_hand_their_seat_to_someone_named(server, ann, bob, cat):
    await server.start("agropolis", [ann])
    await ann.slash("table replace", player=ann, newcomer=bob)
    assert server.sent[-1].pinged == [bob.id]
    assert "No seat is open to you" in (await cat.press("Take a seat", server.board())).text
    await bob.press("Take a seat", server.board())
    assert await server.due() == [bob]


async def test_others_can_open_a_seat_only_after_a_weeks_wait_and_a_moderator_at_once(server, ann, bob, cat, mod):
    await server.start("agropolis", [ann, bob, cat], pace="off")
    await server.advance(6 * DAY)
    assert "7 days" in (await bob.slash("table replace", player=ann)).text
    await server.advance(DAY)
    assert "7 days" in (await bob.slash("table replace", player=cat)).text
    await bob.slash("table replace", player=ann)
    await mod.slash("table replace", player=cat)
    assert (await server.table()).names == ["Seat 1", "bob", "Seat 3"]


async def test_a_game_that_everyone_has_left_is_shelved_and_a_former_player_can_resume_it(server, ann, bob):
    await server.start("agropolis", [ann])
    await leave(ann)
    assert "shelved" in server.board().text
    assert "no paused" in (await bob.slash("table resume")).text
    await ann.slash("table resume")
    assert "Done" in (await place(ann)).text


async def test_a_seat_kept_for_someone_who_never_comes_strands_nobody(server, ann, bob):
    await server.start("agropolis", [ann])
    for _ in range(2):
        await ann.slash("table replace", player=ann, newcomer=bob)
        assert "yours" in (await ann.press("Take a seat", server.board())).text
    assert len(server.notified(bob)) == 1
    await ann.slash("table replace", player=ann, newcomer=bob)
    await server.advance(30 * DAY)
    await bob.press("Resume", server.board())
    assert await server.due() == [bob]


async def test_a_board_waiting_on_an_open_seat_offers_a_computer_and_a_newcomer_cannot_undo_for_another(
    server, ann, bob, cat
):
    await server.start("market", [ann, bob])
    await shop(ann)
    await leave(ann)
    assert "Let a computer play" not in server.board().labels
    await cat.press("Take a seat", server.board())
    assert "no recent move" in (await cat.slash("table undo")).text
    await leave(bob)
    await cat.press("Let a computer play", server.board())
    assert "Computer (strong) took" in server.board().text
