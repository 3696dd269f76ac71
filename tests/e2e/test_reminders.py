"""Pings, reminders, quiet hours, absence and ``/turns``. The clock starts on a Monday at 12:00 UTC."""

from datetime import UTC, datetime

import pytest

from tests.e2e.turns import DAY, HOUR, MINUTE, bid, look_away, shop, times


async def test_the_wait_passing_pings_once_and_nobody_for_their_own_move(server, ann, bob):
    await server.start("market", [ann, bob])
    await shop(ann)
    assert [sent.pinged for sent in server.sent] == [[], [], [bob.id]]
    await look_away(server)
    await shop(bob)  # now both bid
    await bid(bob, ann)  # and ann's own bid makes it her turn
    assert [sent.pinged for sent in server.sent[3:]] == [[ann.id], [], []]


async def test_a_solo_game_being_played_pings_nobody_but_one_left_lying_does(server, ann):
    await server.start("market", [ann], pace="live")
    for _ in range(2):
        await server.advance(9 * MINUTE)
        await shop(ann)
        await server.advance(9 * MINUTE)
        await ann.play()
        await ann.pick("Choose", "Bid 1")
        await server.advance(4 * MINUTE)
        await ann.press("Confirm")
    assert not server.notified(ann)
    await server.advance(10 * MINUTE)
    assert len(server.notified(ann)) == 1


@pytest.mark.parametrize(
    ("pace", "unit", "expected"),
    [
        ("live", MINUTE, [0, 10, 40, 160]),
        ("", HOUR, [0, 12, 36, 84]),
        ("relaxed", DAY, [0, 2, 6, 13]),
        ("off", DAY, [0]),
    ],
)
async def test_reminders_back_off_and_stop_after_three(server, ann, bob, pace, unit, expected):
    await server.start("market", [ann, bob], **({"pace": pace} if pace else {}))
    await shop(ann)
    start = server.clock.now
    await server.advance(
        {MINUTE: 600, HOUR: 400, DAY: 28}[unit] * unit, step={MINUTE: 10, HOUR: 6, DAY: 1}[unit] * unit
    )
    assert times(server, bob, start, unit) == expected
    assert not server.notified(ann)


async def test_any_player_can_change_the_pace_and_the_table_is_told(server, ann, bob, cat):
    await server.start("market", [ann, bob])
    assert "don't have a seat" in (await cat.slash("table settings", pace="off")).text
    await bob.slash("table settings")
    await bob.pick("Pace", "Live")
    assert "bob set the pace to live" in server.board().text
    start = server.clock.now
    await server.advance(15 * MINUTE, step=5 * MINUTE)
    assert times(server, ann, start, MINUTE) == [10]


@pytest.mark.parametrize("how", ["move", "undo", "seat"])
async def test_reminders_end_when_the_person_is_no_longer_due(server, ann, bob, how):
    await server.start("market", [ann, bob, server.person("cat")])
    await shop(ann)
    await server.advance(11 * HOUR)
    if how == "seat":
        await bob.slash("table leave")
        await bob.press("Leave the game")
    else:
        await (shop(bob) if how == "move" else ann.slash("table undo"))
    await server.advance(5 * DAY, step=12 * HOUR)
    assert len(server.notified(bob)) == 1


async def test_of_several_who_are_due_only_those_who_still_owe_are_reminded(server, ann, bob, cat):
    await server.start("market", [ann, bob, cat])
    for person in (ann, bob, cat):
        await look_away(server)
        await shop(person)
    assert server.sent[-1].pinged == [ann.id, bob.id]
    await server.advance(6 * HOUR)
    panel = await cat.play()
    await bid(bob)
    mark = len(server.sent)
    await server.advance(6 * HOUR)
    assert sorted(sent.pinged for sent in server.sent[mark:]) == [[ann.id], [cat.id]]
    await cat.pick("Choose", "Bid 0", panel)
    assert "Done" in (await cat.press("Confirm")).text, "bob's answer left cat's panel current"


@pytest.mark.parametrize(("where", "pings", "dms"), [("channel", 2, 0), ("dm", 0, 2), ("off", 0, 0)])
async def test_a_person_is_notified_only_where_they_chose(server, ann, bob, where, pings, dms):
    await bob.slash("notify", where=where)
    await server.start("market", [ann, bob])
    await shop(ann)
    await server.advance(12 * HOUR)
    assert (sum(f"<@{bob.id}>" in sent.text for sent in server.sent), len(bob.dms())) == (pings, dms)
    assert len(server.notified(bob)) == pings + dms


async def test_a_reminder_has_play_snooze_and_a_link_to_the_board(server, ann, bob):
    await server.start("market", [ann, bob])
    start = server.clock.now
    await server.advance(12 * HOUR)
    reminder = server.public()[-1]
    assert reminder.labels == ["Play", "Snooze", "Board"]
    assert reminder.controls[2]["url"].endswith(f"/{server.guild.id}/{server.channel.id}/{server.board().id}")
    assert "Choose…" in (await ann.press("Play", reminder)).menus
    assert "someone else's" in (await bob.press("Snooze", reminder)).text
    await ann.press("Snooze", reminder)
    await server.advance(6 * DAY, step=3 * HOUR)
    assert times(server, ann, start) == [12, 15, 39, 87]
    await shop(ann)
    assert "nothing to snooze" in (await ann.press("Snooze", reminder)).text


async def test_quiet_hours_across_midnight_silence_the_ping_and_hold_the_reminder(server, ann, bob):
    assert "Asia/Tokyo" in [choice["value"] for choice in await bob.complete("notify", "timezone", "tok")]
    await bob.slash("notify", timezone="tokyo", quiet="8pm - 10am")  # 11:00 to 01:00 UTC
    await server.start("market", [ann, bob])
    start = server.clock.now
    await shop(ann)
    await server.advance(14 * HOUR, step=HOUR)
    assert times(server, bob, start) == [0, 13]
    assert [sent.silent for sent in server.notified(bob)] == [True, False]


async def test_quiet_hours_follow_daylight_saving(server, ann):
    """New York's clocks go forward in the night of 14 March 2027, so 08:00 comes at 12:00 UTC and not at 13:00."""
    server.clock.now = start = datetime(2027, 3, 13, 16, tzinfo=UTC).timestamp()
    await ann.slash("notify", timezone="America/New_York", quiet="22:00-08:00")
    await server.start("market", [ann])
    await server.advance(DAY, step=HOUR)
    assert times(server, ann, start) == [20]


async def test_one_players_quiet_hours_do_not_silence_anothers_ping(server, ann, bob, cat):
    await bob.slash("notify", quiet="11-13")
    await server.start("market", [ann, bob, cat])
    for person in (ann, bob, cat):
        await look_away(server)
        await shop(person)
    assert [(sent.pinged, sent.silent) for sent in server.sent[-2:]] == [([ann.id], False), ([bob.id], True)]


async def test_a_bad_setting_is_refused_and_the_others_are_saved(server, ann):
    assert "time zone" in (await ann.slash("notify", where="off", timezone="../../etc/passwd")).text
    assert "22:00-08:00" in (await ann.slash("notify", where="off", quiet="late")).text
    assert "Notifications: none" in (await ann.slash("notify", at="dm")).text


async def test_after_two_days_down_each_person_gets_one_reminder_for_all_their_games(server, ann, bob):
    thread, far = server.thread(), server.env.create_guild("Elsewhere")
    away = far.create_text_channel("secret")
    await server.start("market", [ann, bob], pace="live")
    await server.start("agropolis", [ann, bob], at=thread)
    await server.start("market", [bob, ann], at=server.guild.create_text_channel("more"))
    await server.start("market", [server.person("ann", guild=far)], at=away)
    mark = len(server.sent)
    await server.restart(down=2 * DAY)
    await server.advance(20 * MINUTE, step=MINUTE)
    assert sorted(sent.pinged for sent in server.sent[mark:]) == [[ann.id], [bob.id]]
    (merged,) = server.notified(ann, mark)
    assert "2 games are waiting" in merged.text
    assert "1 game elsewhere" in merged.text
    assert str(away.id) not in merged.text


async def test_a_reminder_that_was_due_but_unsent_at_a_crash_is_sent_once_after_it(server, ann):
    await server.start("market", [ann])
    server.fail("POST", "/channels/*/messages", 503, times=None)
    await server.advance(12 * HOUR)
    assert not server.notified(ann)
    server.heal()
    await server.crash(down=MINUTE)
    await server.advance(HOUR, step=10 * MINUTE)
    assert len(server.notified(ann)) == 1


async def test_a_ping_still_owed_after_downtime_stands_in_for_the_reminder(server, ann, bob):
    await server.start("market", [ann, bob])
    server.fail("POST", "/channels/*/messages", 503)
    await shop(ann)
    await server.crash(down=2 * DAY)
    await server.advance(HOUR, step=10 * MINUTE)
    assert len(server.notified(bob)) == 1


@pytest.mark.parametrize(("typed", "hours"), [("3d", 72), ("2 weeks", 336), ("2027-01-06", 36)])
async def test_being_away_holds_reminders_and_the_table_sees_it(server, ann, bob, typed, hours):
    await server.start("market", [ann, bob])
    start, boards = server.clock.now, len(server.sent)
    await ann.slash("away", time=typed)
    assert f"ann is away until <t:{int(start + hours * HOUR)}:" in server.board().text
    assert len(server.sent) == boards
    assert "ann (away)" in (await bob.slash("turns")).text
    await server.advance(hours * HOUR, step=12 * HOUR)
    assert times(server, ann, start) == [hours]


async def test_coming_back_early_starts_reminders_again(server, ann):
    await server.start("market", [ann])
    suggested = await ann.complete("away", "time")
    await ann.slash("away", time=suggested[2]["value"])
    await server.advance(DAY)
    assert (await ann.complete("away", "time"))[0]["value"] == "back"
    assert "couldn't read" in (await ann.slash("away", time="a while")).text
    await ann.slash("away", time="back")
    assert "away" not in server.board().text
    await server.advance(MINUTE)
    assert len(server.notified(ann)) == 1


async def test_turns_lists_those_waiting_for_me_first_and_other_servers_only_in_a_dm(server, ann, bob):
    thread, far = server.thread(), server.env.create_guild("Elsewhere")
    away = far.create_text_channel("secret")
    await server.start("market", [bob, ann])
    await server.start("agropolis", [ann, bob], at=thread)
    await server.start("market", [server.person("ann", guild=far)], at=away)
    first, second = (await ann.slash("turns")).text.splitlines()
    assert f"/{thread.id}/{server.board(thread).id}: **your turn**" in first
    assert second.endswith(f"/{server.board().id}: waiting for bob")
    assert "Confirm" in (await ann.press("Play 1")).labels
    everywhere = (await ann.slash("turns", at="dm")).text.splitlines()
    assert ["your turn" in line for line in everywhere] == [True, True, False]
    assert str(away.id) in everywhere[1]


async def test_a_channel_that_fails_does_not_keep_the_same_persons_other_game_from_reminding_them(server, ann):
    far = server.env.create_guild("Elsewhere")
    elsewhere = far.create_text_channel("games")
    await server.start("market", [ann])
    await server.start("market", [server.person("ann", guild=far)], at=elsewhere)
    server.fail("POST", f"/channels/{server.channel.id}/messages", 503, times=None)
    await server.advance(12 * HOUR)
    assert [sent.channel_id for sent in server.notified(ann)] == [elsewhere.id]


async def test_a_reminder_that_was_put_off_waits_out_an_absence_that_began_meanwhile(server, ann):
    await server.start("market", [ann])
    server.fail("POST", "/channels/*/messages", 503)
    await server.advance(12 * HOUR)
    await ann.slash("away", time="3d")
    await server.advance(DAY, step=HOUR)
    assert not server.notified(ann)
    await ann.slash("away", time="back")
    await server.advance(MINUTE)
    assert len(server.notified(ann)) == 1
