"""Forgetting a person, and a server."""

import sqlite3
from contextlib import closing

from tests.e2e.turns import DAY, HOUR, bid, place, shop


def on_disk(server):
    return b"".join(file.read_bytes() for file in server.config.database.parent.glob("acreage.db*"))


async def test_forget_me_leaves_no_trace_in_the_file_and_the_others_play_on(server, ann, cat):
    gone = server.person("zebedee")
    done, waiting = server.thread("done"), server.thread("waiting")
    await gone.slash("notify", where="dm", timezone="Pacific/Chatham")
    await server.start("market", [gone], at=done)
    for _ in range(3):
        await shop(gone, at=done)
        await bid(gone, at=done)
    await ann.slash("play market", at=waiting, friend=gone)
    await server.start("agropolis", [gone, ann])
    await place(gone)
    await server.advance(12 * HOUR)
    traces = (b"zebedee", b"Chatham", str(gone.id).encode(), gone.id.to_bytes(8), str(gone.user.dm_channel.id).encode())
    assert all(trace in on_disk(server) for trace in traces)

    await gone.slash("forget-me", at="dm")
    assert b"zebedee" in on_disk(server), "nothing happens before the confirmation"
    await gone.press("Forget me")
    assert [trace for trace in traces if trace in on_disk(server)] == []
    assert "A former player placed" in (await ann.slash("log")).text
    await place(ann)
    await cat.press("Take a seat", server.board())
    assert "Done" in (await place(cat)).text
    assert "has started" in (await ann.press("Start", server.board(waiting))).text


async def test_a_servers_data_goes_thirty_days_after_the_bot_is_removed(server, ann):
    far = server.env.create_guild("Elsewhere")
    there = far.create_text_channel("games")
    await server.start("market", [server.person("zebedee", guild=far)], at=there)
    await server.start("market", [ann])
    server.env.backend.remove_guild(far.id)
    await server.env.settle()
    mark = len(server.requests)
    await server.advance(29 * DAY, step=DAY)
    assert (await server.table(there)).status == "parked"
    assert not any(str(there.id) in path for _, path in server.requests[mark:])
    await server.advance(DAY)
    assert await server.table(there) is None
    assert b"zebedee" not in on_disk(server)
    assert await server.table()


async def test_a_removal_while_the_bot_was_down_is_noticed_and_a_return_keeps_the_data(server, ann):
    await server.start("market", [ann])
    guilds = server.env.backend.guilds
    kept = guilds.pop(server.guild.id)
    await server.crash()
    assert (await server.table()).status == "parked"
    guilds[server.guild.id] = kept
    await server.crash(down=DAY)
    await server.advance(40 * DAY)
    await ann.slash("table resume")
    assert "Done" in (await shop(ann)).text


async def test_forget_me_says_when_a_backup_keeps_it_from_finishing_and_finishes_after_a_restart(server):
    gone = server.person("zebedee")
    await server.start("market", [gone])
    await gone.slash("forget-me")
    with closing(sqlite3.connect(server.config.database)) as backup:
        backup.executescript("BEGIN; SELECT count(*) FROM tables")
        assert "not yet wholly out" in (await gone.press("Forget me")).text
        await server.crash()
        assert b"zebedee" in on_disk(server)
    await server.tick()
    assert b"zebedee" not in on_disk(server)
