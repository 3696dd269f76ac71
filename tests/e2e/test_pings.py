"""Pings that are held back from someone at the table, and muting."""

import pytest

from tests.e2e.turns import DAY, HOUR, MINUTE, bid, look_away, shop, times


@pytest.fixture
async def bobs_turn(server, ann, bob):
    """It has come while he was looking at his panel. Gives that moment."""
    await server.start("market", [ann, bob], pace="live")
    await bob.play()
    await shop(ann)
    return server.clock.now


async def test_a_game_in_one_sitting_pings_only_to_call_someone_to_it(server, ann, bob):
    await server.start("market", [ann, bob])
    for _ in range(3):
        for move, person in ((shop, ann), (shop, bob), (bid, ann), (bid, bob)):
            await server.advance(MINUTE)
            await move(person)
    assert (await server.table()).status == "finished"
    assert [sent.pinged for sent in server.sent if sent.pinged] == [[bob.id]]


async def test_a_teammate_is_not_pinged_for_turns_that_are_played_for_them_until_the_driver_stops(
    server, ann, bob, few_pictures
):
    async def lay():
        await ann.slash("move", move="1")
        await ann.press("Confirm" if (await server.due()) == [ann] else "Place for bob")

    await server.start("dorfromantik", [ann, bob])
    await ann.slash("table settings")
    await ann.press("Let anyone place")
    began = server.clock.now
    for _ in range(3):
        await lay()
    await server.advance(MINUTE)
    await ann.play()  # she thinks about bob's second turn, and then walks away
    await server.advance(6 * MINUTE, step=MINUTE)
    assert times(server, bob, began, MINUTE) == [0, 6]


async def test_whoever_pressed_start_is_at_the_table(server, ann, bob):
    await server.start("market", [ann, bob], fixed=False)
    (first,) = await server.due()
    assert first is bob, "this seed shuffles bob to the first seat"
    await shop(bob)
    assert not server.notified(ann)


async def test_someone_who_walked_away_is_pinged_once_even_across_a_restart(server, bob, bobs_turn):
    await server.restart()
    await server.advance(11 * MINUTE, step=30)
    assert times(server, bob, bobs_turn, MINUTE) == [1.5, 10]  # the ping, and the live pace's first reminder
    assert "your turn" in server.notified(bob)[0].text


async def test_someone_who_opens_their_turn_and_leaves_it_is_pinged_five_minutes_later(server, bob, bobs_turn):
    await server.advance(MINUTE)
    await bob.play()
    await server.advance(10 * MINUTE, step=MINUTE)
    assert times(server, bob, bobs_turn, MINUTE) == [6, 11]


async def test_acting_from_elsewhere_is_not_being_at_the_table_and_a_hand_by_dm_never_waits(server, ann, bob, cat):
    await cat.slash("notify", hands=True)
    await server.start("market", [ann, bob, cat])
    await bob.slash("hand", at="dm")
    await cat.play()
    await shop(ann)
    assert server.sent[-1].pinged == [bob.id]
    await shop(bob)
    assert len(cat.dms()) == 1


async def test_a_muted_table_is_silent_for_that_person_there_alone_until_unmuted(server, ann, bob):
    side = server.thread()
    for at in (None, side):
        await server.start("market", [ann, bob], at=at)
    await bob.slash("table mute")
    await look_away(server)
    await shop(ann)
    await shop(ann, at=side)
    await server.advance(2 * DAY, step=12 * HOUR)
    assert {sent.channel_id for sent in server.notified(bob)} == {side.id}
    assert not any("games are waiting" in sent.text for sent in server.sent)
    assert (await bob.slash("turns")).text.count("muted") == 1
    await shop(bob)
    assert server.sent[-1].pinged == [ann.id]
    await bob.slash("table settings")
    await bob.press("Unmute this table")
    await server.advance(12 * HOUR)
    assert server.channel.id in {sent.channel_id for sent in server.notified(bob)}


async def test_muting_stops_a_hand_by_dm_but_not_a_deadlines_warning_and_needs_a_seat(server, ann, bob, cat):
    await bob.slash("notify", hands=True)
    await server.start("market", [ann, bob], pace="live", deadline=2 * HOUR)
    assert "don't have a seat" in (await cat.slash("table mute")).text
    await bob.slash("table mute")
    await shop(ann)
    await server.advance(2 * HOUR, step=10 * MINUTE)
    assert ["time runs out" in sent.text for sent in server.notified(bob)] == [True]
