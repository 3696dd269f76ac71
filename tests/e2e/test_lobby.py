"""Opening a table and filling it."""

import discord

from tests.e2e.turns import DAY, HOUR


async def test_a_kept_seat_is_safe_from_others_and_its_guest_is_invited_once(server, ann, bob, cat):
    dan = server.person("dan")
    await ann.slash("play market", friend=bob)
    await ann.press("Seats", server.board())
    await ann.pick("Keep a seat", [cat])
    assert "all are taken or kept" in (await dan.press("Join", server.board())).text
    await bob.press("Join", server.board())
    assert "still kept for cat" in (await ann.press("Start", server.board())).text
    await cat.press("Leave", server.board())
    await dan.press("Join", server.board())
    assert [len(server.notified(person)) for person in (ann, bob, cat, dan)] == [0, 1, 1, 0]
    await ann.press("Start", server.board())
    assert sorted((await server.table()).names) == ["ann", "bob", "dan"]


async def test_only_whoever_opened_the_lobby_runs_it(server, ann, bob):
    await ann.slash("play agropolis")
    await bob.press("Join", server.board())
    before = await server.table()
    for label in ("Start", "Seats", "Options"):
        assert "Only ann" in (await bob.press(label, server.board())).text
    assert "Only ann" in (await bob.pick("Way to play", "Easy", server.board())).text
    assert "Only ann" in (await bob.pick("Pace", "Live", server.board())).text
    assert "Only ann" in (await bob.slash("table end")).text
    assert "already have a seat" in (await bob.press("Join", server.board())).text
    assert await server.table() == before


async def test_the_lobby_shows_the_way_pace_and_deadline_chosen(server, ann):
    await ann.slash("play agropolis")
    await ann.pick("Way to play", "Easy", server.board())
    await ann.pick("Pace", "Relaxed", server.board())
    assert "Easy" in server.board().text
    await ann.press("Options", server.board())
    await ann.pick("Change an option", "ees")
    await ann.pick("Deadline", "2 days")
    table = await server.table()
    assert (table.options, table.pace, table.deadline) == ({"mode": "fees"}, "relaxed", 2 * DAY)
    assert "Deadline: 2 days" in server.board().text
    assert len(server.sent) == 1


async def test_someone_removed_stays_out_until_a_seat_is_kept_for_them(server, ann, bob):
    await ann.slash("play agropolis")
    await bob.press("Join", server.board())
    await ann.press("Seats", server.board())
    await ann.pick("Remove", "bob")
    assert "removed" in (await bob.press("Join", server.board())).text
    await ann.pick("Keep a seat", [bob])
    await bob.press("Join", server.board())
    assert (await server.table()).names == ["ann", "bob"]


async def test_seats_are_shuffled_unless_the_order_is_fixed(server, ann, bob, cat):
    orders = set()
    for number in range(6):
        channel = server.guild.create_text_channel(f"table-{number}")
        await server.start("market", [ann, bob, cat], at=channel, fixed=False)
        orders.add(tuple((await server.table(channel)).names))
    assert len(orders) > 1

    await ann.slash("play market")
    for person in (bob, cat):
        await person.press("Join", server.board())
    await ann.press("Seats", server.board())
    await ann.pick("first seat", "cat")
    await ann.press("Start", server.board())
    assert (await server.table()).names == ["cat", "ann", "bob"]
    assert server.sent[-1].pinged == [cat.id]


async def test_the_lobby_passes_on_when_its_opener_leaves_and_closes_with_the_last(server, ann, bob):
    await ann.slash("play agropolis")
    await bob.press("Join", server.board())
    await ann.press("Leave", server.board())
    assert "**bob** (runs the lobby)" in server.board().text
    await bob.slash("table leave")
    assert "Your table is open" in (await ann.slash("play agropolis")).text


async def test_an_idle_lobby_expires_two_days_after_its_last_change(server, ann, bob):
    await ann.slash("play agropolis")
    await server.advance(DAY)
    lobby = server.board()
    await bob.press("Join", lobby)
    await server.advance(2 * DAY - HOUR)
    assert "Join" in server.board().labels
    await server.advance(HOUR)
    assert "lobby closed" in server.board().text
    assert "closed" in (await ann.press_old("Start", lobby)).text
    assert "Your table is open" in (await bob.slash("play agropolis")).text


async def test_a_second_table_in_a_channel_is_refused_and_offered_a_thread(server, ann, bob):
    server.env.backend.guilds[server.guild.id].roles[server.guild.id].permissions |= discord.Permissions(
        send_messages_in_threads=True
    ).value
    await server.start("agropolis", [ann])
    before = await server.fingerprint()
    assert "already has a table" in (await bob.slash("play agropolis", mode="easy", friend=ann)).text
    assert await server.fingerprint() == before
    await bob.press("Open it in a thread")
    (thread,) = server.channel.threads
    assert "Easy" in server.board(thread).text
    assert "still kept for ann" in (await bob.press("Start", server.board(thread))).text


async def test_no_table_opens_in_a_dm_or_without_the_permissions_which_are_named(server, ann):
    assert not server.offered_in_dms("play")
    denied = discord.PermissionOverwrite(attach_files=False, embed_links=False)
    bare = server.guild.create_text_channel("bare", overwrites={server.guild.default_role: denied})
    assert "I need **Attach Files** in" in (await ann.slash("play agropolis", at=bare)).text
    robot = server.guild.add_member(server.env.create_user("robot", bot=True))
    assert "Bots can't" in (await ann.slash("play agropolis", friend=robot)).text
    assert await server.fingerprint() == ([[], [], []], [], 0)


async def test_a_name_stays_text(server, ann):
    odd = server.person("odd", display=f"@everyone **<@{ann.id}>")
    other = server.person("other", display="[x](https://a.b/c)")
    await server.start("market", [odd, other])
    await odd.slash("move", move="peek")
    text = server.board().text.replace("\u200b", "|")
    assert r"@|everyone \*\*<|@|" in text
    assert r"\[x\](https:|//a.|b/c)" in server.public()[0].text.replace("\u200b", "|")
    assert [sent.pinged for sent in server.sent if sent.pinged] == [[other.id]]
