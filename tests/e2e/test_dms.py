"""Hands by DM."""

import pytest

from tests.e2e.test_agropolis import cards_in, everything_in
from tests.e2e.turns import HOUR, acts, look_away, place


async def test_a_whole_move_is_made_by_dm_while_the_channel_gets_the_board(server, ann, bob):
    await bob.slash("notify", hands=True)
    await server.start("agropolis", [ann, bob])
    await place(ann)
    (dm,) = bob.dms()
    assert cards_in(*everything_in(dm)) >= set((await server.state()).hands[1])
    assert "ann placed" in dm.text
    assert dm.file
    await server.restart(down=HOUR)
    await bob.pick("Card", "turned", dm)
    await bob.press("Confirm")
    assert "bob placed" in server.board().text
    assert server.notified(bob) == [sent for sent in server.sent if sent.dm_to == bob.id]
    assert len(bob.dms()) == 1


async def test_the_panels_button_sends_this_turns_hand_and_turns_it_off_again(server, ann, bob):
    await server.start("agropolis", [ann, bob])
    await ann.play()
    await ann.press("Hand by DM")
    await ann.press("Stop hands by DM", ann.dms()[0])
    await place(ann, "dm")
    await place(bob)
    assert server.sent[-1].pinged == [ann.id]
    assert sum(sent.dm_to == ann.id for sent in server.sent) == 1


async def test_with_dms_closed_i_am_told_once_and_reminded_in_the_channel_without_my_hand(server, ann, bob):
    await bob.slash("notify", hands=True)
    await server.start("agropolis", [ann, bob])
    dm_path = f"/channels/{bob.user.dm_channel.id}/messages"
    server.fail("POST", dm_path, 403, 50007, times=None)
    await place(ann)
    fallback = server.public()[-1]
    assert not cards_in(*everything_in(fallback))
    assert not fallback.file
    await server.advance(12 * HOUR)
    await place(bob)
    await look_away(server)
    await place(ann)
    assert ["can't DM you" in sent.text for sent in server.notified(bob)] == [True, False, False]
    assert server.requests.count(("POST", dm_path)) == 1

    server.heal()
    assert "were closed" in (await bob.slash("notify")).text
    await bob.slash("notify", hands=True)
    await place(bob)
    await place(ann)
    assert len(bob.dms()) == 1


async def test_dms_that_close_before_a_reminder_move_it_to_the_channel(server, ann):
    await ann.slash("notify", where="dm")
    await server.start("market", [ann])
    server.fail("POST", f"/channels/{ann.user.dm_channel.id}/messages", 403, 50278, times=None)
    await server.advance(12 * HOUR)
    (reminder,) = server.notified(ann)
    assert (reminder.channel_id, "can't DM you" in reminder.text) == (server.channel.id, True)


async def test_a_hand_is_sent_silently_in_quiet_hours_or_with_notifications_off(server, ann, bob):
    await bob.slash("notify", hands=True, quiet="11-13")
    await ann.slash("notify", hands=True, where="off")
    await server.start("agropolis", [ann, bob])
    await place(ann)
    await place(bob)
    assert [(sent.dm_to, sent.silent) for sent in server.sent if sent.dm_to] == [(bob.id, True), (ann.id, True)]


async def test_someone_who_left_the_server_gets_no_hand_and_their_seat_opens(server, ann, bob):
    await bob.slash("notify", hands=True)
    await server.start("agropolis", [ann, bob])
    server.guild.remove_member(bob.actor)
    await place(ann)
    assert not server.notified(bob)
    assert "bob is no longer in this server" in server.board().text
    assert "Take a seat" in server.board().labels


async def test_someone_who_left_the_server_cannot_act_from_an_old_dm(server, ann, bob):
    await bob.slash("notify", hands=True)
    await server.start("agropolis", [ann, bob])
    await place(ann)
    server.guild.remove_member(bob.actor)
    answer = await bob.press("Confirm", bob.dms()[0])
    assert "no longer share" in answer.text
    assert not answer.file
    assert (await server.table()).moves == 1
    assert await bob.complete("move", "move", at="dm") == []


async def test_someone_who_left_the_server_sees_no_later_move_through_an_old_dm(server, ann, bob, cat):
    await bob.slash("notify", hands=True)
    await server.start("agropolis", [ann, bob, cat])
    await place(ann)
    await place(bob)
    while_waiting = await bob.slash("hand", at="dm")
    server.guild.remove_member(bob.actor)
    await place(cat)
    for old in (while_waiting, bob.dms()[0]):
        _, _, control, value = next(act for act in acts(old) if act[0] == "go")
        answer = await bob.use(old, control, value)
        assert "no longer share" in answer.text
        assert not answer.file


@pytest.mark.parametrize("pause", ["none", "an hour", "a restart"])
async def test_a_move_costs_two_requests_or_five_by_dm(server, ann, bob, pause):
    def counted(mark):
        return sum(not path.startswith(("/interactions", "/webhooks")) for _, path in server.requests[mark:])

    await server.start("agropolis", [ann, bob])
    mark = len(server.requests)
    await ann.play()
    await ann.press("Confirm")
    assert counted(mark) == 2
    for person in (ann, bob):
        await person.slash("notify", hands=True)
    for person in (bob, ann):
        await place(person)
    hand = bob.dms()[-1]
    if pause != "none":
        await (server.advance(HOUR) if pause == "an hour" else server.restart())
    mark = len(server.requests)
    await bob.pick("Card", "turned", hand)
    await bob.press("Confirm")
    assert counted(mark) == 5


async def test_stopping_hands_keeps_a_choice_of_dms_that_was_made_for_its_own_sake(ann):
    await ann.slash("notify", where="dm")
    await ann.slash("notify", hands=True)
    assert "Notifications: a DM" in (await ann.slash("notify", hands=False)).text
