"""Where the private panel lies in the channel, as its player sees that."""

from bot.chat.throttle import Throttle
from tests.e2e.turns import MINUTE, bid, shop


def heights(server, person):
    """For each panel, or stub that a move left of one, how many messages lie below it."""
    seen = server.seen_by(person)[::-1]
    return [below for below, message in enumerate(seen) if {"Hand by DM", "Open my panel"} & set(message.labels)]


def counted_requests(server, since):
    return [method for method, path in server.requests[since:] if not path.startswith(("/interactions", "/webhooks"))]


async def choose(person, *choices):
    """Market: a whole decision on the panel."""
    for choice in choices:
        await person.pick("Choose", choice)
    return await person.press("Confirm")


async def test_alone_the_one_panel_stays_below_each_new_board_and_costs_no_counted_request(server, ann):
    await server.start("market", [ann])
    await ann.play()
    for choices in (["Visit corn", "Take all"], ["Bid 1"]) * 2:
        mark = len(server.requests)
        panel = await choose(ann, *choices)
        assert heights(server, ann) == [0]
        assert [message.id for message in server.seen_by(ann)[-2:]] == [server.board().id, panel.id]
        assert counted_requests(server, mark) == ["POST", "PATCH"]  # the new board, and shrinking the old


async def test_in_company_a_tap_brings_the_panel_down_and_play_leaves_no_earlier_one(server, ann, bob):
    await server.start("market", [ann, bob])
    await bob.play()
    await ann.play()
    await choose(ann, "Visit corn", "Take all")
    assert (heights(server, ann), heights(server, bob)) == ([1], [1])
    await bob.press("Queue my next move")
    assert heights(server, bob) == [0]
    await shop(bob)
    await ann.play()
    assert heights(server, ann) == [0]
    assert not [message for message in server.public() if "Confirm" in str(message.controls)]


async def test_a_panel_that_nothing_has_pushed_up_is_edited_where_it_is(server, ann):
    await server.start("market", [ann])
    panel = await ann.play()
    assert (await ann.pick("Choose", "Visit corn")).id == panel.id


async def test_no_token_is_used_once_it_may_have_expired_and_the_panel_moves_after_a_restart_too(server, ann, bob):
    await server.start("market", [ann, bob])
    await bob.play()
    await server.advance(15 * MINUTE)
    mark = len(server.requests)
    await bob.play()
    assert not [path for method, path in server.requests[mark:] if method == "DELETE"]
    await shop(ann)
    await server.restart()
    await bob.press("Queue my next move")
    assert heights(server, bob) == [0, 2]


async def test_the_panel_waits_for_no_board_that_is_refused_or_queueing(server, ann, monkeypatch):
    await server.start("market", [ann])
    panel = await ann.play()
    with monkeypatch.context() as patch:
        patch.setattr(Throttle, "backed_up", True)
        assert (await choose(ann, "Visit corn", "Take all")).id == panel.id
    panel = await ann.pick("Choose", "Bid 1")
    server.fail("POST", "/channels/*/messages", 503)
    assert (await ann.press("Confirm")).id == panel.id


async def test_a_panel_that_cannot_be_sent_below_is_edited_where_it_is(server, ann):
    await server.start("market", [ann])
    panel = await ann.play()
    server.fail("POST", "/webhooks/*", 403)
    assert (await choose(ann, "Visit corn", "Take all")).id == panel.id
    assert ("Done" in panel.text, heights(server, ann)) == (True, [1])


async def test_a_panel_that_cannot_be_deleted_costs_no_move(server, ann):
    await server.start("market", [ann])
    await shop(ann)
    server.fail("DELETE", "/webhooks/*", 404, 10008)
    await bid(ann)
    assert "Done" in ann.last.text
    assert len(heights(server, ann)) == 2
