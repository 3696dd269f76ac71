"""People who leave a server, and servers that go down."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.store import upkeep
from tests.e2e.turns import DAY, HOUR, MINUTE, shop, times


@pytest.mark.parametrize("where", ["channel", "dm", "off"])
async def test_someone_who_has_left_gets_no_reminder_and_all_their_seats_there_open(server, ann, bob, where):
    thread, far = server.thread(), server.env.create_guild("Elsewhere")
    elsewhere = far.create_text_channel("games")
    await ann.slash("notify", where=where)
    await server.start("market", [ann, bob])
    await server.start("market", [bob, ann], at=thread)
    await server.start("market", [server.person("ann", guild=far)], at=elsewhere, pace="off")
    server.guild.remove_member(ann.actor)
    mark = len(server.sent)
    await server.advance(12 * HOUR)
    assert not server.notified(ann, mark)
    for channel in (server.channel, thread):
        assert "ann is no longer in this server" in server.board(channel).text
        assert "Take a seat" in server.board(channel).labels
    assert (await server.table(elsewhere)).seat_of(ann.id) == 0


@pytest.mark.parametrize("where", ["channel", "dm", "off"])
async def test_leaving_is_noticed_in_a_server_whose_game_only_comes_second_in_the_reminder(server, ann, bob, where):
    far = server.env.create_guild("Elsewhere")
    await ann.slash("notify", where=where)
    await server.start("market", [server.person("ann", guild=far)], at=far.create_text_channel("games"))
    await server.start("market", [ann, bob])
    server.guild.remove_member(ann.actor)
    await server.advance(12 * HOUR)
    assert "Take a seat" in server.board().labels
    assert not any("elsewhere" in sent.text or "2 games" in sent.text for sent in server.notified(ann))


@pytest.mark.parametrize("where", ["channel", "dm"])
async def test_a_reminder_goes_even_if_discord_cannot_say_who_is_a_member(server, ann, where):
    await ann.slash("notify", where=where)
    await server.start("market", [ann])
    server.fail("GET", "/guilds/*/members/*", 503, times=None)
    await server.advance(12 * HOUR)
    assert len(server.notified(ann)) == 1


@pytest.mark.parametrize("named", [True, False])
async def test_the_seat_of_someone_who_has_left_can_be_filled_at_once(server, ann, bob, named):
    await server.start("market", [ann, bob], pace="off")
    assert "once their deadline" in (await bob.slash("table replace", player=ann, computer="easy")).text
    server.guild.remove_member(ann.actor)
    answer = await bob.slash("table replace", computer="easy", **({"player": ann.user} if named else {}))
    assert "A computer has the seat" in answer.text
    assert (await server.table()).computer_seats == [0]


async def test_looking_at_a_game_that_has_stalled_finds_out_that_its_player_has_left(server, ann, bob):
    await server.start("market", [ann, bob], pace="off")
    server.guild.remove_member(ann.actor)
    await server.advance(10 * MINUTE)
    await bob.slash("board")
    assert "Take a seat" in server.board().labels


async def test_someone_who_has_left_has_no_vote_on_ending(server, ann, bob):
    await server.start("market", [ann, bob])
    server.guild.remove_member(ann.actor)
    assert "End this game now" in (await bob.slash("table end")).text


@pytest.mark.parametrize("control", ["Start", "Options", "Seats", "Add computer"])
async def test_a_lobby_passes_on_when_its_opener_has_left(server, ann, bob, control):
    await ann.slash("play market")
    await bob.press("Join", server.board())
    server.guild.remove_member(ann.actor)
    assert "Only" not in (await bob.press(control, server.board())).text
    table = await server.table()
    assert (table.names, table.members[table.opener].user_id) == (["bob"], bob.id)


async def test_a_lobby_that_everyone_has_left_gives_way_to_a_new_one(server, ann, bob, cat):
    await ann.slash("play market")
    await cat.press("Join", server.board())
    server.guild.remove_member(cat.actor)
    server.guild.remove_member(ann.actor)
    assert "is open below" in (await bob.slash("play market")).text
    assert (await server.table()).names == ["bob"]


async def test_nobody_who_has_left_is_dealt_in(server, ann, bob, cat):
    await ann.slash("play market")
    for person in (bob, cat):
        await person.press("Join", server.board())
    server.guild.remove_member(bob.actor)
    await ann.press("Start", server.board())
    assert sorted((await server.table()).names) == ["ann", "cat"]
    assert "bob is no longer in this server" in server.board().text


async def test_a_servers_outage_stops_its_deadlines_and_holds_its_reminders_and_no_other_servers(server, ann, bob):
    far = server.env.create_guild("Elsewhere")
    elsewhere, cat = far.create_text_channel("games"), server.person("cat", guild=far)
    await server.start("market", [ann, bob], deadline=DAY, pace="off")
    await server.start("market", [cat, server.person("dan", guild=far)], at=elsewhere, deadline=DAY, pace="off")
    start = server.clock.now
    await server.advance(10 * HOUR, step=HOUR)
    await server.outage(began=True)
    await server.advance(20 * HOUR, step=HOUR)
    await server.outage(began=False)
    await server.advance(13 * HOUR, step=HOUR)
    assert (times(server, cat, start), times(server, ann, start)) == ([18], [18 + 20])
    assert "time is up" not in server.board().text
    await server.advance(HOUR)
    assert "time is up" in server.board().text


async def test_an_outage_that_ends_while_the_bot_is_down_is_not_counted_either(server, ann, bob):
    await server.start("market", [ann, bob], deadline=DAY, pace="off")
    start = server.clock.now
    await server.outage(began=True)
    await server.advance(5 * HOUR, step=HOUR)
    await server.restart(down=2 * HOUR)
    await server.advance(20 * HOUR, step=HOUR)
    assert times(server, ann, start) == [5 + 2 + 18]


async def test_a_server_that_comes_back_while_the_bot_is_catching_up_is_not_left_down(server, monkeypatch):
    await server.outage(began=True)
    present_servers = upkeep.present_servers

    async def overtaken(db):
        await server.outage(began=False)
        return await present_servers(db)

    monkeypatch.setattr(upkeep, "present_servers", overtaken)
    await server.bot.on_shard_ready(0)
    assert not await upkeep.server_outages(server.bot.host.tables.db)


async def test_closing_waits_for_the_news_of_a_server_that_it_has_begun_on_and_takes_no_more(server, ann):
    await server.start("market", [ann])
    bot, guild = server.bot, server.bot.get_guild(server.guild.id)
    removal = asyncio.create_task(bot.on_guild_remove(guild))
    await asyncio.sleep(0)  # it begins
    await bot.close()
    await removal
    await bot.on_guild_available(guild)
    with closing(sqlite3.connect(server.config.database)) as stored:
        assert stored.execute("SELECT status FROM tables").fetchall() == [("parked",)]


async def test_no_refusal_during_an_outage_parks_a_table(server, ann, bob):
    await server.start("market", [ann, bob])
    server.fail("POST", "/channels/*/messages", 503)
    await shop(ann)
    await server.outage(began=True)
    server.fail("POST", "/channels/*/messages", 403, 50001)
    await server.advance(5)
    await server.outage(began=False)
    await server.advance(10)
    assert server.sent[-1].pinged == [bob.id]
