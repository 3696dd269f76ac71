"""Finding a game with /tables, finding players with a ping, and running a table without playing."""

import re
from textwrap import wrap

import discord
import pytest

from bot.tables.pace import DAY, HOUR
from tests.e2e.test_admin import admin
from tests.quick_computer import use_quick_computer


def private_channel(server, role):
    hidden, shown = (discord.PermissionOverwrite(view_channel=allowed) for allowed in (False, True))
    return server.guild.create_text_channel(
        "staff", overwrites={server.guild.default_role: hidden, role: shown, server.bot.user: shown}
    )


async def name_role(server, *, mentionable=True):
    role, root = server.guild.create_role("farmhands", mentionable=mentionable), admin(server)
    server.players_role = role.id
    await root.slash("server")
    return role, await root.pick("Role to ping", [role])


# /tables


async def test_a_newcomer_is_led_to_the_lobbies_and_then_the_games_and_joins_one(server, ann, bob, cat):
    guide = (await cat.slash("help")).text
    assert "`/tables`" in guide.split("\n2.")[0]
    assert sum(len(wrap(re.sub("[*`#]", "", line), 45)) for line in guide.splitlines()) <= 28  # one screen of a phone
    assert "No lobby or game is open" in (await cat.slash("tables")).text
    side, opened = server.thread(), int(server.clock.now)
    await ann.slash("play agropolis", at=side)
    await server.advance(HOUR)
    await server.start("market", [bob, ann])
    listed = await cat.slash("tables")
    _, lobby, lobby_state, _, game, game_state, _ = listed.text.splitlines()
    assert lobby.startswith("**1. Agropolis** · Standard · ")
    assert lobby.endswith(f"/{side.id}/{server.board(side).id}")
    assert lobby_state == f"3 seats free · waiting for **ann** to start it since <t:{opened}:R>"
    assert game.startswith("**2. Market**")
    assert game_state == f"No seat free · waiting for **bob** since <t:{opened + HOUR}:R>"
    assert listed.labels == ["Join 1: Agropolis"]
    assert "You have a seat" in (await cat.press("Join 1")).text
    assert (await server.table(side)).names == ["ann", "cat"]
    assert (await cat.slash("tables")).labels == []


async def test_an_open_seat_is_offered_to_anyone_who_has_seen_no_other_hand(server, ann, bob, cat):
    await server.start("market", [ann, bob])
    await ann.slash("table leave")
    await ann.press("Leave the game")
    assert "1 seat free · waiting for a new player" in (await cat.slash("tables", at=server.thread())).text
    assert "The seat is yours" in (await cat.press("Join 1")).text
    await bob.slash("table leave")
    await bob.press("Leave the game")
    assert (await ann.slash("tables")).labels == []


async def test_the_list_pages_and_outlives_its_tables(server, ann, bob):
    threads = [server.thread(str(number)) for number in range(6)]
    for thread in threads:
        await ann.slash("play market", at=thread)
    first = await bob.slash("tables")
    assert (first.text.count("Market"), first.text.count("Page 1 of 2")) == (5, 1)
    second = await bob.press("Later")
    assert second.labels == ["Join 6: Market", "◀ Earlier"]
    assert f"/{threads[0].id}/" in second.text
    await ann.slash("table leave", at=threads[0])
    assert "closed" in (await bob.press("Join 6", second)).text
    assert (await bob.press_old("Later", first)).text.count("Market") == 5


async def test_a_private_channel_and_its_threads_are_listed_and_joined_only_by_those_who_can_see_them(server, ann):
    role = server.guild.create_role("staff")
    staff, boss, clerk = private_channel(server, role), *(server.person(name, roles=[role]) for name in ("bo", "cy"))
    thread = server.env.backend.create_thread(staff.id, "side", boss.id, type=discord.ChannelType.public_thread.value)
    for place in (staff, next(each for each in staff.threads if each.id == thread.id)):
        await boss.slash("play market", at=place)
    assert "No lobby or game" in (await ann.slash("tables")).text
    listed = await clerk.slash("tables")
    assert listed.labels == ["Join 1: Market", "Join 2: Market"]
    server.env.backend.remove_member_role(server.guild.id, clerk.id, role.id)
    before = await server.fingerprint()
    for label in listed.labels:
        assert "can't find that table" in (await clerk.press(label, listed)).text
    assert (await server.fingerprint(), (await server.table(staff)).names) == (before, ["bo"])


async def test_a_private_thread_is_listed_only_for_its_members_and_not_if_discord_will_not_say(server, ann, bob, cat):
    thread = server.thread(private_to=ann.user)
    for user_id in (server.bot.user.id, bob.id):
        server.env.backend.add_thread_member(thread.id, user_id)
    await ann.slash("play market", at=thread)
    assert "No lobby or game" in (await cat.slash("tables")).text
    server.fail("GET", "/channels/*/thread-members/*", 503)
    assert "No lobby or game" in (await bob.slash("tables")).text
    assert (await bob.slash("tables")).labels == ["Join 1: Market"]
    server.env.backend.remove_thread_member(thread.id, bob.id)
    assert "can't find that table" in (await bob.press("Join 1")).text


async def test_a_thread_that_is_no_longer_in_memory_is_asked_about(server, ann, bob):
    threads = server.thread(), server.thread("secret", private_to=ann.user)
    server.env.backend.add_thread_member(threads[1].id, server.bot.user.id)
    guild = server.bot.get_guild(server.guild.id)
    for thread in threads:
        await ann.slash("play market", at=thread)
        guild._remove_thread(thread)  # as discord.py does when it is archived
    for _ in range(2):
        listed = (await bob.slash("tables")).text
        assert [str(thread.id) in listed for thread in threads] == [True, False]
    assert server.requests.count(("GET", f"/channels/{threads[0].id}")) == 1


async def test_a_moderator_is_offered_no_game_to_resume_from_a_channel_that_they_cannot_see(server, mod):
    role = server.guild.create_role("staff")
    staff, boss = private_channel(server, role), server.person("bo", roles=[role])
    await server.start("market", [boss], at=staff)
    await boss.slash("table pause", at=staff)
    assert await mod.complete("table resume", "game") == []
    await mod.slash("table resume", game="1")
    assert (await server.table(staff)).status == "paused"
    server.env.backend.add_member_role(server.guild.id, mod.id, role.id)
    assert "back on" in (await mod.slash("table resume")).text


async def test_neither_a_daily_deal_nor_another_servers_table_is_listed_or_joined(server, ann, bob, monkeypatch):
    use_quick_computer(monkeypatch)
    await ann.slash("daily", game="agropolis")
    other = server.env.create_guild("Others")
    await server.person("bob", guild=other).slash("play market", at=other.create_text_channel("there"))
    assert await server.bot.host.tables.db.rows("SELECT id FROM tables") == [(1,), (2,)]
    listed = await ann.slash("tables")
    assert "No lobby or game" in listed.text
    for table_id in (1, 2):
        assert "can't find" in (await ann.use(listed, {"custom_id": f"join-listed:{table_id}", "type": 2})).text


# Finding players


async def test_whoever_runs_a_lobby_pings_the_servers_role_once(server, ann, bob, cat):
    await ann.slash("play market")
    lobby = server.board()
    assert "an admin can name one in `/server`" in (await ann.press("Find players", lobby)).text
    role, settings = await name_role(server)
    assert "Manage Server" in (await ann.use(settings, {"custom_id": "server:players", "type": 2})).text
    await bob.press("Join", lobby)
    assert "Only ann" in (await bob.press("Find players", lobby)).text
    await ann.press("Find players", lobby)
    advert = server.public()[-1]
    assert advert.text.startswith(f"<@&{role.id}> Players wanted! **Market** has 1 seat free.")
    assert "Find players" not in server.board().labels
    await server.restart()
    assert "its one ping" in (await ann.press_old("Find players", lobby)).text
    assert (server.role_pings, server.sent[-1].pinged) == ([role.id], [])
    await cat.press("Join", advert)
    assert (await server.table()).names == ["ann", "bob", "cat"]
    assert "Every seat is taken" in (await ann.press_old("Find players", lobby)).text
    await ann.press("Start", server.board())
    await server.tick()
    assert advert.id not in [message.id for message in server.public()]


async def test_a_role_that_cannot_be_mentioned_is_explained_and_the_ping_is_kept(server, ann):
    denied = discord.PermissionOverwrite(mention_everyone=False)
    server.channel = server.guild.create_text_channel("plain", overwrites={server.bot.user: denied})
    role, settings = await name_role(server, mentionable=False)
    assert "Allow anyone to @mention this role" in settings.text
    await ann.slash("play market")
    assert "Allow anyone to @mention this role" in (await ann.press("Find players", server.board())).text
    server.env.backend.edit_role(server.guild.id, role.id, {"mentionable": True})
    await server.env.settle()
    await ann.press("Find players", server.board())
    assert server.role_pings == [role.id]


async def test_neither_everyone_nor_a_private_thread_nor_a_deleted_role_is_pinged(server, ann):
    role, settings = await name_role(server)
    root = next(person for person in server.people.values() if person.name == "root")
    assert "never ping everyone" in (await root.pick("Role to ping", [server.guild.default_role], settings)).text
    thread = server.thread(private_to=ann.user)
    server.env.backend.add_thread_member(thread.id, server.bot.user.id)
    await ann.slash("play market", at=thread)
    assert "thread is private" in (await ann.press("Find players", server.board(thread))).text
    server.env.backend.delete_role(server.guild.id, role.id)
    await ann.slash("play market")
    assert "has been deleted" in (await ann.press("Find players", server.board())).text
    assert server.role_pings == []


async def test_any_player_advertises_an_open_seat_once_each_time_that_it_opens(server, ann, bob, cat):
    role, _ = await name_role(server)
    await server.start("market", [ann, bob])
    assert "Find players" not in server.board().labels
    for leaver, pings in ((ann, 1), (cat, 2)):
        await leaver.slash("table leave")
        await leaver.press("Leave the game")
        board = server.board()
        assert "don't have a seat" in (await leaver.press("Find players", board)).text
        await bob.press("Find players", board)
        assert "its one ping" in (await bob.press_old("Find players", board)).text
        assert server.role_pings == [role.id] * pings
        assert "The seat is yours" in (await cat.press("Take a seat", server.public()[-1])).text


async def test_an_open_seat_reminds_the_others_together_at_the_tables_pace_until_it_is_filled(server, ann, bob, cat):
    await server.start("market", [ann, bob, cat])
    await ann.slash("table leave")
    await ann.press("Leave the game")
    mark = len(server.sent)
    await server.advance(12 * HOUR - 1)
    assert server.sent[mark:] == []
    await server.advance(1)
    [reminder] = server.sent[mark:]
    assert (reminder.pinged, "for someone to take seat 1" in reminder.text) == ([bob.id, cat.id], True)
    assert server.public()[-1].labels == ["Find players", "Let a computer play", "Board"]
    await bob.slash("notify", where="dm")
    await cat.slash("table mute")
    await server.advance(DAY)
    assert [sent.dm_to for sent in server.sent[mark + 1 :]] == [bob.id]
    await ann.press("Take a seat", server.board())
    await server.advance(2 * DAY)
    assert not any("to take seat" in message.text for message in server.public())
    assert len(server.notified(bob, mark)) == 2


# Organising


async def test_an_organiser_opens_sets_and_starts_a_table_and_sees_no_hand(server, ann, bob, cat):
    await ann.slash("play agropolis", playing=False)
    assert "**ann** runs the lobby, and is not playing" in server.board().text
    assert "needs a person in a seat" in (await ann.press("Start", server.board())).text
    assert "4 seats free · waiting for players" in (await bob.slash("tables")).text
    await bob.press("Join 1")
    await bob.press("Leave", server.board())
    await ann.pick("Pace", "Relaxed", server.board())
    for person in (bob, cat):
        await person.press("Join", server.board())
    assert "Only ann" in (await bob.press("Start", server.board())).text
    await ann.press("Start", server.board())
    table = await server.table()
    assert (sorted(table.names), table.status, table.pace) == (["bob", "cat"], "playing", "relaxed")
    for answer in (await ann.play(), await ann.slash("hand"), await ann.slash("table pause")):
        assert ("don't have a seat" in answer.text, answer.file) == (True, None)


async def test_leaving_a_lobby_with_a_seat_kept_leaves_it_open_and_its_opener_in_charge(server, ann, bob):
    await ann.slash("play market", friend=bob)
    assert "still run the lobby" in (await ann.press("Leave", server.board())).text
    assert "waiting for **bob** to join" in (await ann.slash("tables")).text
    await bob.press("Join", server.board())
    await ann.press("Start", server.board())
    assert (await server.table()).names == ["bob"]


async def test_an_opener_can_stand_aside_later_and_close_the_lobby_and_a_thread_keeps_the_choice(server, ann, bob):
    await ann.slash("play market")
    await ann.press("Seats", server.board())
    assert "nobody yet" in (await ann.press("Run it without playing")).text
    await bob.slash("play market", playing=False)
    await bob.press("Open it in a thread")
    assert (await server.table(server.channel.threads[0])).seats == []
    await ann.slash("table end")
    await ann.press("Close the lobby")
    assert "ann closed the lobby" in server.board().text


@pytest.mark.parametrize("going", ["leaves", "is forgotten", "quits the server"])
async def test_a_lobby_whose_organiser_has_gone_passes_to_whoever_is_invited(server, ann, bob, going):
    await ann.slash("play market", friend=bob, playing=False)
    if going == "leaves":
        await ann.slash("table leave")
    elif going == "is forgotten":
        await ann.slash("forget-me")
        await ann.press("Forget me")
    else:
        server.guild.remove_member(ann.actor)
    await bob.press("Join", server.board())
    assert "has started" in (await bob.press("Start", server.board())).text
