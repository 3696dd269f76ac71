"""Deleted boards and channels, lost permissions, threads and passing failures."""

import aiohttp
import pytest

from tests.e2e.turns import DAY, HOUR, MINUTE, place, shop


@pytest.mark.parametrize("trigger", ["board", "play", "reminder", "move"])
async def test_a_deleted_board_is_posted_again(server, ann, bob, trigger):
    await server.start("agropolis", [ann, bob])
    await place(ann)
    server.env.backend.delete_message(server.channel.id, server.board().id)
    if trigger == "reminder":
        await server.advance(12 * HOUR)
        assert server.public()[-1].controls[-1]["url"].endswith(str(server.board().id))
    else:
        await (place(bob) if trigger == "move" else bob.slash("board" if trigger == "board" else "play market"))
    assert server.board().file
    assert ("bob placed" if trigger == "move" else "ann placed") in server.board().text


@pytest.mark.parametrize(
    ("status", "code", "reason"),
    [(404, 10003, "was deleted"), (403, 50001, "no longer see"), (403, 50013, "lost a permission")],
)
async def test_a_closed_channel_parks_the_table_without_retries_and_it_resumes_elsewhere(
    server, ann, bob, status, code, reason
):
    await server.start("agropolis", [ann, bob], deadline=DAY)
    server.fail("*", f"/channels/{server.channel.id}/*", status, code, times=None)
    assert "Done" in (await place(ann)).text
    mark = len(server.requests)
    await server.advance(60 * DAY, step=5 * DAY)
    await server.restart()
    await server.tick()
    assert [request for request in server.requests[mark:] if request[1].startswith("/channels")] == []
    assert "parked" in (await bob.slash("turns")).text

    other = server.guild.create_text_channel("other")
    await ann.slash("table resume", at=other)
    assert "ann placed" in server.board(other).text
    assert reason in server.board(other).text
    assert server.sent[-1].pinged == [bob.id]
    assert "Done" in (await place(bob, other)).text


async def test_deleting_the_channel_parks_its_table_at_once(server, ann):
    await server.start("market", [ann])
    server.env.backend.delete_channel(server.channel.id)
    await server.env.settle()
    assert (await server.table()).status == "parked"


async def test_a_parked_game_resumes_only_in_its_own_server(server, ann):
    await server.start("market", [ann])
    await ann.slash("table pause")
    far = server.env.create_guild("Elsewhere")
    there = far.create_text_channel("games")
    assert "no paused" in (await server.person("ann", guild=far).slash("table resume", at=there, game="1")).text


async def test_a_locked_thread_parks_the_table_and_an_archived_one_is_reopened(server, ann):
    thread = server.thread()
    metadata = server.env.backend.get_channel(thread.id).thread_metadata
    await server.start("market", [ann], at=thread)
    metadata.archived = True
    await server.advance(12 * HOUR)
    assert (metadata.archived, len(server.notified(ann))) == (False, 1)
    assert sum(bool(message.file) for message in server.public(thread)) == 1
    metadata.locked = True
    await server.advance(DAY)
    assert (await server.table(thread)).status == "parked"
    await ann.slash("table resume")
    assert "its thread was locked" in server.board().text


@pytest.mark.parametrize("fault", [503, 500, aiohttp.ServerDisconnectedError(), ConnectionResetError(), TimeoutError()])
async def test_a_passing_failure_is_retried_with_backoff_and_the_move_stands(server, ann, bob, fault):
    await server.start("market", [ann, bob])
    if isinstance(fault, int):
        server.fail("POST", "/channels/*/messages", fault, times=3)
    else:
        server.faults += [fault] * 3
    start = server.clock.now
    assert "Done" in (await shop(ann)).text
    await server.advance(MINUTE, step=5)
    (ping,) = server.notified(bob)
    assert ping.at - start == 5 + 10 + 20
    assert "ann took 1 apples" in ping.text


async def test_boards_that_went_stale_are_skipped_but_no_log_line_or_ping(server, ann, bob, cat):
    await server.start("market", [ann, bob, cat])
    server.fail("POST", "/channels/*/messages", 502, times=None)
    await shop(ann)
    await shop(bob)
    server.heal()
    mark = len(server.sent)
    await server.crash(down=MINUTE)
    await server.tick()
    shown = [(sent.text.splitlines()[0], len(sent.alts), sent.pinged) for sent in server.sent[mark:]]
    assert shown == [("ann took 1 apples.", 0, []), ("bob took 1 apples.", 1, [cat.id])]


async def test_more_log_than_a_message_holds_goes_ahead_of_the_board(server, ann):
    await server.start("market", [ann])
    lines = [f"Line {number} " + "and so on " * 20 for number in range(30)]
    async with server.editing() as edit:
        for line in lines:
            edit.announce(line.strip())
    await shop(ann)
    shown = "\n".join(message.text for message in server.public())
    assert [line for line in shown.splitlines() if line.startswith("Line")] == [line.strip() for line in lines]


async def test_commands_are_synced_only_when_they_change(server):
    await server.restart()
    assert sum(method == "PUT" for method, _ in server.requests) == 1
