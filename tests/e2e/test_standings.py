"""``/standings``, what the lobby says of rating, and the final board's rating changes."""

import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.config import Config
from bot.tables.pace import SERVER_DATA
from tests.bot.tables.server_games import play_default
from tests.e2e.turns import DAY, finish, ratings_on

FORMAT_3 = Path(__file__).parents[1] / "stored_releases" / "format-3" / "acreage.sqlite"


async def test_a_rated_game_is_announced_counted_once_and_listed_by_name(server, ann, bob, cat):
    assert "no rated game" in (await cat.slash("standings", game="market")).text
    await ann.slash("play market")
    assert "Not rated unless two or more people play" in server.board().text
    await bob.press("Join", server.board())
    assert "📊 Rated. Whoever leaves the game comes last." in server.board().text
    await ann.press("Start", server.board())
    await finish(server, winner=bob)
    changes = ratings_on(server.board())
    assert list(changes) == ["bob", "ann"]
    assert changes["bob"][1] > 0 > changes["ann"][1]
    assert all(rating - change == 1500 for rating, change in changes.values())

    await server.restart()
    picture = await ann.slash("standings")
    assert "You are number 2 of 2" in picture.text
    assert re.search("Market standings.*1 bob.*2 ann", picture.alt)
    twin = (await ann.press("As text")).text
    assert f"`1` bob: rating {changes['bob'][0]}, games 1, wins 1, mean 9.0" in twin
    assert f"`2` ann: rating {changes['ann'][0]}, games 1, wins 0, mean 0.0" in twin

    await server.advance(2 * DAY)
    assert "no rated game" in (await cat.slash("standings", since="yesterday")).text
    assert "`1` bob" in (await cat.slash("standings", since="Monday", text=True)).text
    assert "still to come" in (await cat.slash("standings", since="2031")).text
    assert "couldn't read" in (await cat.slash("standings", since="harvest")).text
    await cat.slash("standings", since="03/04/2026", text=True)
    assert "Since 3 April 2026" in (await cat.press("3 April 2026")).text
    (entry,) = await cat.complete("standings", "since", "this month")
    assert "Since 1 January 2027" in (await cat.slash("standings", since=entry["name"])).text

    assert not server.offered_in_dms("standings")
    elsewhere = server.env.create_guild("Others")
    stranger = server.person("dan", guild=elsewhere)
    await server.bot.tree.sync()
    assert (
        "no rated game"
        in (await stranger.slash("standings", game="market", at=elsewhere.create_text_channel("x"))).text
    )


async def test_a_game_with_a_computer_or_a_hint_is_not_rated(server, ann, bob):
    await ann.slash("play market")
    await ann.press("Add computer", server.board())
    await ann.press("Easy")
    assert "Not rated, as a computer is playing" in server.board().text
    thread = server.thread()
    await ann.slash("play market", at=thread)
    await bob.press("Join", server.board(thread))
    await ann.slash("table settings", hints=True, at=thread)
    assert "Rated, unless someone takes a hint" in server.board(thread).text
    await ann.press("Start", server.board(thread))
    await (await server.due(thread))[0].slash("hint", at=thread)
    await finish(server, winner=ann, at=thread)
    assert any("It is no longer rated." in message.text for message in server.public(thread))
    assert not ratings_on(server.board(thread))
    assert "no rated game" in (await ann.slash("standings", game="market")).text


async def test_a_leaver_comes_last_and_a_substitute_is_not_rated(server, ann, bob, cat):
    await server.start("market", [ann, bob])
    assert "you come last" in (await ann.slash("table leave")).text
    await ann.press("Leave the game")
    assert "only if it is played to the end" in (await bob.slash("table end")).text
    assert "you are not rated" in (await cat.press("Take a seat", server.board())).text
    assert "come last" not in (await cat.slash("table leave")).text
    await finish(server, winner=cat)
    assert "last for leaving" in server.board().text
    twin = (await cat.slash("standings", text=True)).text
    assert re.search(r"`1` bob: .*wins 1.*\n`2` ann: .*wins 0", twin)
    assert "cat" not in twin
    await ann.slash("forget-me")
    await ann.press("Forget me")
    assert str(ann.id) not in repr(await server.bot.host.tables.db.rows("SELECT * FROM results, ratings"))


async def test_nobody_gets_out_of_a_rated_game_by_allowing_themselves_a_hint(server, ann, bob, mod):
    await server.start("market", [mod, ann, bob])
    for _ in range(2):
        assert "ann and bob must switch them on too" in (await mod.slash("table settings", hints=True)).text
    assert "mod would like hints on" in server.board().text
    await ann.slash("table settings", hints=True)
    assert "Hints are off" in (await mod.slash("hint")).text
    assert "Hints are on" in (await bob.slash("table settings", hints=True)).text
    await bob.slash("table settings", hints=False)
    assert "Hints are off" in (await mod.slash("table settings", hints=True)).text


async def test_a_private_game_gives_only_names_and_results_until_they_are_erased(server, ann, bob, cat):
    thread = server.thread("secret", private_to=ann)
    server.env.backend.add_thread_member(thread.id, bob.id)
    await server.start("market", [ann, bob], at=thread)
    await finish(server, winner=ann, at=thread)
    seen = await cat.slash("standings", text=True)
    assert "`1` ann" in seen.text
    assert not re.search(rf"secret|{thread.id}|#\d|discord", seen.text + repr(seen.controls))

    await ann.slash("forget-me")
    await ann.press("Forget me")
    twin = (await cat.slash("standings", text=True)).text
    assert "ann" not in twin
    assert "`1` bob" in twin
    db = server.bot.host.tables.db
    stored = [await db.rows(f"SELECT * FROM {name}") for name in ("results", "ratings", "player_names")]
    assert str(bob.id) in repr(stored)
    assert not re.search(f"{ann.id}|ann", repr(stored))

    await server.bot.on_guild_remove(server.bot.get_guild(server.guild.id))
    await server.advance(SERVER_DATA + 1)
    assert [await db.rows(f"SELECT * FROM {name}") for name in ("results", "ratings", "player_names")] == [[]] * 3


async def test_a_team_keeps_its_place_until_the_last_of_it_is_forgotten(server, ann, bob, cat, few_pictures):
    await server.start("agropolis", [ann, bob])
    async with server.editing() as edit:
        while edit.table.due_seats:
            await play_default(edit)
        edit.table.post.notices = []  # the chart would take a replay of its own
    assert "**Standard**\n`1` ann, bob: lead" in (await cat.slash("standings", text=True)).text
    for person, left in ((ann, "`1` bob, A former player: lead"), (bob, "no finished game")):
        await person.slash("forget-me")
        await person.press("Forget me")
        assert left in (await cat.slash("standings", text=True)).text


async def test_an_upgrade_counts_in_finished_games_with_their_teams_and_campaigns(server, cat, tmp_path):
    older = Path(shutil.copyfile(FORMAT_3, tmp_path / "older.db"))
    with closing(sqlite3.connect(older)) as connection, connection:
        connection.execute("UPDATE campaigns SET guild_id = ?", [server.guild.id])
        moved = "guild_id = ?1, body = json_set(body, '$.guild_id', ?1), wake_at = NULL, deliver_at = NULL"
        connection.execute(f"UPDATE tables SET {moved}", [server.guild.id])
        connection.execute("UPDATE states SET state = x'00' WHERE table_id = 7")
    server.config = Config(database=older)
    for _ in range(2):
        await server.crash()
    twin = (await cat.slash("standings", game="agricola", text=True)).text
    assert re.search(r"`1` ann: .*games 1, wins 1, mean 39.0\n`2` bob: .*games 1, wins 0, mean 29.0", twin)
    assert re.search(r"Standard\*\*\n`1` ann, bob: lead \+?\d+, score 44", (await cat.press("Agropolis")).text)
    twin = (await cat.press("Dorfromantik")).text
    assert re.search(r"`1` Keepsake \(ann, bob\): unlocks 1, .*best 94\n\*\*Starting game\*\*\n.*score 149", twin)
    assert "Keepsake" in (await cat.press("As a picture")).alt
