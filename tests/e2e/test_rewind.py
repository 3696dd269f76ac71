"""``/table rewind``."""

import asyncio
import re

import pytest

from bot.fair_queue import Rank
from bot.tables import play
from bot.tables.workers import Workers
from tests.bot.tables.server_games import play_default
from tests.e2e.turns import DAY, MINUTE, bid, finish, look_away, ratings_on, shop

IN_A_WORKER = Workers.run
"""The harness otherwise plays games again in the tests' own process."""


async def back_to(moderator, move, **options):
    await moderator.slash("table rewind", **options)
    return await moderator.pick("Moves", move)


async def test_an_unseated_moderator_rewinds_after_a_preview_and_sees_nothing_private(
    server, ann, bob, cat, mod, monkeypatch
):
    monkeypatch.setattr(play, "KEPT_SNAPSHOTS", 1)
    assert "no game in this channel" in (await mod.slash("table rewind")).text
    await server.start("market", [ann, bob])
    assert "Nobody has moved yet" in (await mod.slash("table rewind")).text
    await shop(ann, "beans")
    await bob.slash("move", move="peek")
    await bid(ann, bob)
    await shop(ann, "corn")
    old_panel = await bob.play()

    before = await server.fingerprint()
    for person in (ann, cat):
        assert "Only a moderator" in (await person.slash("table rewind")).text
        assert await person.complete("table rewind", "game") == []
    listed = await mod.slash("table rewind")
    (entries,) = listed.menus.values()
    assert [entry["label"] for entry in entries] == [
        "4. ann took 1 corn.",
        "3. The bids are in.",
        "2. bob peeked.",
        "1. ann took 1 beans.",
    ]
    preview = await mod.pick("Moves", "bob peeked")
    assert "takes back 3 logged moves" in preview.text
    assert preview.alt == "Round 1"
    assert not any(hidden in repr(entries) + preview.text for hidden in ("secret", "You bid"))
    assert "Only a moderator" in (await cat.press_old("Rewind to here", preview)).text
    assert await server.fingerprint() == before

    sent = len(server.sent)
    await mod.press_old("Rewind to here", preview)
    state = await server.state()
    assert (state.round, state.points, await server.due()) == (1, (1, 0), [bob])
    assert "A moderator took the game back to just before “bob peeked”." in server.board().text
    assert [ping.pinged for ping in server.sent[sent:] if "has taken your game" in ping.text] == [[ann.id, bob.id]]
    log = (await bob.slash("log")).text
    assert "~~bob peeked.~~" in log
    assert "\nann took 1 beans." in log

    assert "earlier moment" in (await bob.use(old_panel, old_panel.then[0], *_first_value(old_panel))).text
    assert "no recent move" in (await ann.slash("table undo")).text
    assert "nothing more was taken back" in (await mod.press_old("Rewind to here", preview)).text
    await finish(server, winner=bob)
    assert list(ratings_on(server.board())) == ["bob", "ann"]
    assert "(rewound)" in (await bob.slash("stats")).text


def _first_value(panel):
    return [option["value"] for option in panel.then[0].get("options", [])[:1]]


async def test_a_seated_moderator_is_named_and_a_move_after_the_preview_stops_it(server, ann, mod):
    await server.start("market", [mod, ann])
    await shop(mod)
    preview = await back_to(mod, "mod took")
    await shop(ann)
    assert "has changed since" in (await mod.press_old("Rewind to here", preview)).text
    await ann.slash("table mute")
    await ann.slash("table pause")
    await back_to(mod, "mod took")
    await mod.press("Rewind to here")
    assert "mod, as a moderator, took the game back" in server.board().text
    assert ((await server.table()).status, (await server.state()).points) == ("paused", (0, 0))
    assert not any("has taken your game" in sent.text for sent in server.sent)


async def test_reopening_takes_the_result_back_and_the_second_ending_counts_once(server, ann, bob, mod):
    await server.start("market", [ann, bob])
    await finish(server, winner=ann)
    final, chart = server.board(), server.public()[-1]
    await server.advance(6 * DAY)
    assert "rating changes are undone" in (await back_to(mod, "1. ann took")).text
    await mod.press("Rewind to here")
    assert "counts when it finishes again" in server.board().text
    assert "no finished games" in (await ann.slash("stats")).text
    assert "no finished games" in (await ann.slash("stats", server=True)).text
    assert "no rated game" in (await ann.slash("standings")).text
    assert "~~ann wins!" in (await ann.slash("log")).text
    assert "would reveal what is hidden" in (await ann.press_old("Record", final)).text
    assert "under way" in (await ann.press_old("Rematch", final)).text
    assert "for finished games" in (await ann.press_old("Replay", chart)).text

    await finish(server, winner=bob)
    assert list(ratings_on(server.board())) == ["bob", "ann"]
    await server.restart()
    twin = (await ann.slash("standings", text=True)).text
    assert re.search(r"`1` bob: .*games 1, wins 1.*\n`2` ann: .*games 1, wins 0", twin)
    assert "1 game, 1 won" in (await bob.slash("stats")).text
    assert "1 game, 0 won" in (await ann.slash("stats")).text
    await server.advance(7 * DAY)
    assert "finished over" in (await mod.slash("table rewind")).text


async def test_a_game_reopened_in_a_busy_channel_waits_to_be_resumed_elsewhere(server, ann, bob, cat, mod):
    await server.start("market", [ann, bob])
    await finish(server, winner=ann)
    await server.start("market", [cat])
    _, finished = await mod.complete("table rewind", "game")
    thread = server.thread()
    assert "can't find" in (await mod.slash("table rewind", game=finished["value"], at=thread)).text
    assert "will be shelved" in (await back_to(mod, "bob peeked", game=finished["name"])).text
    await mod.press("Rewind to here")
    assert await server.due() == [cat]
    await bob.slash("table resume", at=thread)
    assert ((await server.state(thread)).round, await server.due(thread)) == (3, [bob])


async def test_reopening_a_campaigns_game_takes_back_its_credit(server, ann, mod):
    await ann.slash("campaign start", name="Vale")
    await ann.press("Start", server.board())
    async with server.editing() as edit:
        while edit.table.due_seats:
            await play_default(edit)
        edit.table.post.notices = []  # the chart would take a replay of its own
    assert "1 game" in (await ann.slash("campaign list")).text
    assert "**Vale** loses what this game earned" in (await back_to(mod, "ann laid")).text
    await mod.press("Rewind to here")
    assert "No games yet" in (await ann.slash("campaign list")).text


async def test_an_endless_queue_of_hints_does_not_keep_a_moderator_from_rewinding(server, ann, bob, mod, monkeypatch):
    monkeypatch.setattr(Workers, "run", IN_A_WORKER)
    await server.start("market", [ann, bob])
    await shop(ann, "beans")
    answered = asyncio.Event()

    async def ask_for_hints():
        while not answered.is_set():
            await server.bot.host.tables.workers.run(int, rank=Rank.HINT, person=ann.id)

    async with asyncio.TaskGroup() as group:
        for _ in range(3):
            group.create_task(ask_for_hints())
        listed = await mod.slash("table rewind")
        answered.set()
    assert "ann took 1 beans" in repr(listed.menus)


@pytest.mark.parametrize("settings", [{}, {"where": "dm"}, {"hands": True}], ids=["channel", "dm", "hand by DM"])
async def test_a_rewind_notifies_each_player_once_and_says_why(server, ann, bob, mod, settings):
    await ann.slash("notify", **settings)
    await server.start("market", [ann, bob])
    await shop(ann)
    await look_away(server)
    before = [len(server.notified(person)) for person in (ann, bob)]
    await back_to(mod, "ann took")
    await mod.press("Rewind to here")
    await server.advance(2 * MINUTE)
    assert await server.due() == [ann]
    for person, had in zip((ann, bob), before, strict=True):
        assert ["A moderator" in sent.text for sent in server.notified(person)[had:]] == [True]
