"""Deadlines, pausing and shelving. A day's deadline warns after 18 hours of running time."""

import asyncio

from bot.tables import clocks
from tests.e2e.turns import DAY, HOUR, MINUTE, bid, place, shop, times


async def started(server, *players):
    await server.start("market", players, pace="off", deadline=DAY)
    return server.clock.now


def ran_out(server, start):
    return [(sent.at - start) / HOUR for sent in server.sent if "time is up" in sent.text or "ran out" in sent.text]


async def test_a_whole_turns_deadline_warns_and_then_lets_the_others_open_the_seat(server, ann, bob, cat):
    start = await started(server, ann, bob)
    await server.advance(23 * HOUR, step=HOUR)
    (warning,) = server.notified(ann)
    assert warning.at == start + 18 * HOUR
    assert f"<t:{int(start + DAY)}:R>; then the others may open your seat" in warning.text
    assert "once their deadline has passed" in (await bob.slash("table replace", player=ann)).text
    await server.advance(HOUR)
    assert (await server.table()).moves == 0
    assert "don't have a seat" in (await cat.press("Open ann's seat", server.board())).text
    await bob.press("Open ann's seat", server.board())
    await cat.press("Take a seat", server.board())
    assert await server.due() == [cat]


async def test_an_overdue_player_can_still_move_and_then_keeps_their_seat(server, ann, bob):
    await started(server, ann, bob)
    await server.advance(DAY, step=6 * HOUR)
    overdue = server.board()
    await shop(ann)
    assert "no longer overdue" in (await bob.press_old("Open ann's seat", overdue)).text


async def test_a_side_decisions_deadline_warns_and_then_gives_the_default(server, ann, bob):
    start = await started(server, ann, bob)
    await shop(ann)
    await shop(bob)
    await bid(ann)
    await server.advance(DAY, step=HOUR)
    assert "then I will give the default answer" in server.notified(bob)[-1].text
    assert ran_out(server, start) == [24]
    assert (await server.state()).points == (2, 1)
    assert server.sent[-1].pinged == [ann.id]


async def test_the_clock_stops_in_quiet_hours(server, ann, bob):
    await ann.slash("notify", quiet="22-8")
    start = await started(server, ann, bob)
    await server.advance(2 * DAY, step=HOUR)
    # 10 hours to 22:00, 8 more from 08:00; the last 6 run from 16:00 to 22:00, when nothing may happen until 08:00.
    assert times(server, ann, start) == [28]
    assert ran_out(server, start) == [44]


async def test_the_clock_stops_while_away(server, ann, bob):
    start = await started(server, ann, bob)
    await server.advance(10 * HOUR)
    await ann.slash("away", time="2d")
    await server.advance(3 * DAY, step=2 * HOUR)
    assert (times(server, ann, start), ran_out(server, start)) == ([66], [72])


async def test_a_pause_stops_moves_reminders_and_the_clock(server, ann, bob):
    await server.start("market", [ann, bob], deadline=DAY)
    start = server.clock.now
    await server.advance(10 * HOUR)
    await bob.slash("table pause")
    assert "paused" in (await ann.slash("move", move="peek")).text
    assert "already has a table" in (await bob.slash("play market")).text
    await server.advance(100 * HOUR, step=10 * HOUR)
    await bob.press("Resume", server.board())
    await server.advance(14 * HOUR, step=HOUR)
    assert times(server, ann, start) == [110, 118, 122]
    assert ran_out(server, start) == [124]


async def test_the_clock_stops_while_the_bot_is_down(server, ann, bob):
    start = await started(server, ann, bob)
    await server.advance(10 * HOUR)
    await server.restart(down=2 * DAY)
    await server.advance(DAY, step=HOUR)
    assert (times(server, ann, start), ran_out(server, start)) == ([66], [72])


async def test_a_warning_is_posted_without_a_ping_to_someone_who_has_turned_them_off(server, ann, bob):
    await ann.slash("notify", where="off")
    await server.start("market", [ann, bob], deadline=DAY)
    await server.advance(20 * HOUR, step=HOUR)
    assert ["time runs out" in sent.text for sent in server.sent[2:]] == [True]
    assert not server.notified(ann)


async def test_a_long_dead_game_is_shelved_frees_its_channel_and_can_be_resumed(server, ann, bob):
    await server.start("agropolis", [ann, bob], pace="off")
    await place(ann)
    await server.advance(30 * DAY - MINUTE)
    assert (await server.table()).status == "playing"
    await server.advance(MINUTE)
    shelved = server.board()
    await bob.slash("play market")
    assert "already has a table" in (await ann.press("Resume", shelved)).text
    await server.advance(400 * DAY, step=200 * DAY)
    thread = server.thread()
    await ann.slash("table resume", at=thread)
    assert server.sent[-1].pinged == [bob.id]
    await place(bob, thread)
    assert len((await server.state(thread)).laid) == 3


async def test_an_announced_absence_does_not_count_towards_shelving(server, ann):
    await server.start("market", [ann], pace="off")
    await ann.slash("away", time="40 days")
    await server.advance(69 * DAY, step=DAY)
    assert (await server.table()).status == "playing"
    await server.advance(DAY)
    assert (await server.table()).status == "shelved"


async def test_a_game_ended_early_can_be_resumed_for_a_week(server, ann, cat):
    await server.start("agropolis", [ann])
    for wait, expected in ((7 * DAY - MINUTE, "back on"), (7 * DAY, "closed")):
        await ann.slash("table end")
        await ann.press("End the game")
        await server.advance(wait)
        assert "back on" not in (await cat.press("Resume", server.board())).text
        assert expected in (await ann.press("Resume", server.board())).text


async def test_with_several_games_to_resume_the_player_chooses(server, ann):
    for game, at in (("market", server.thread("one")), ("agropolis", server.thread("two"))):
        await server.start(game, [ann], at=at)
        await ann.slash("table pause", at=at)
    assert len(await ann.complete("table resume", "game")) == 2
    await ann.slash("table resume")
    await ann.pick("Choose a game", "Agropolis")
    assert (await server.table()).game == "agropolis"


async def test_a_tick_that_the_bots_closing_overtakes_leaves_the_closed_database_alone(server, monkeypatch):
    begun, closed = asyncio.Event(), asyncio.Event()

    async def slowly(tables):
        begun.set()
        await closed.wait()

    monkeypatch.setattr(clocks, "note_outage", slowly)
    ticking = asyncio.create_task(server.bot.keep_time())
    await begun.wait()
    await server.bot.close()
    closed.set()
    await asyncio.sleep(0)  # the tick goes on
    ticking.cancel()
    assert server.errors == []
