"""Queues of several turns in Agricola: playing, changing, undoing, and never doing more harm than was shown."""

import json

import pytest

from bot.panels.screen import MAX_TEXT, Menu
from bot.store import tables as sql
from bot.store.model import Plan
from bot.tables import play, seats, undo
from bot.tables.refusal import Refusal, Stale, Why
from engine.agricola.game import GAME
from tests.bot.tables.seated_players import made, put, sit
from tests.engine.agricola.positions import Table


async def queue(player, place, *moves):
    await player.do(f"ahead:{place}", *(f"step:{move}" for move in moves), "confirm:")


async def queued(tables, seat=1):
    return [(plan.turn, *plan.moves) for plan in (await sql.by_id(tables.db, 1)).seats[seat].plans]


async def undo_with_consent(asker, other):
    async with asker.edit(1) as edit:
        if not await undo.undo(edit, asker.actor):
            assert await undo.answer(edit, other.actor, edit.table.undo_request.number, agree=True)


async def test_each_queued_turn_is_planned_on_the_one_before_and_played_in_its_turn(tables):
    ann, bob = await sit(tables, GAME, Table(on="moor").give(seat=1, clay=1).state, 2)
    await queue(bob, 0, "special s2 hiring-fair")
    await queue(bob, 1, "go clay")
    await queue(bob, 2, "go improvement")  # the Fireplace, which takes both clay
    assert "all that you can queue" in await bob.reads()
    assert "queue" not in (await ann.reads()).lower()
    await ann.type("go wood")
    await ann.type("go reed")
    assert (await made(tables))[:5] == ["go wood", "special s2 hiring-fair", "go reed", "go clay", "go improvement"]
    assert await queued(tables) == []


async def test_after_a_fallback_a_later_turn_that_needed_the_first_choice_gives_way_to_its_own(tables):
    ann, bob = await sit(tables, GAME, Table().give(seat=1, clay=1).state, 2)
    await queue(bob, 0, "go clay")
    await queue(bob, 1, "go improvement")
    await queue(bob, 0, "go reed")
    await queue(bob, 1, "go grain")
    await ann.type("go clay")
    await ann.type("go wood")
    assert await made(tables) == ["go clay", "go reed", "go wood", "go grain"]


async def test_when_a_turn_fails_its_owner_is_asked_and_the_next_one_waits_for_its_own_turn(tables):
    ann, bob = await sit(tables, GAME, Table().state, 2)
    await queue(bob, 0, "go wood")
    await queue(bob, 1, "go clay")
    await ann.type("go wood")
    assert "The rest of your queue still stands" in await bob.reads()
    assert "Not played: Take 3 wood (no longer possible)" in await bob.reads()
    await bob.type("go grain")
    await ann.type("go reed")
    assert await made(tables) == ["go wood", "go grain", "go reed", "go clay"]


async def test_a_turn_planned_for_one_round_is_not_played_in_the_next(tables):
    ann, bob = await sit(tables, GAME, Table(on="moor").family(1, seat=1).family(1).state, 2)
    await queue(bob, 0, "special s2 hiring-fair")
    await queue(bob, 1, "go grain")
    await ann.type("special s2 hiring-fair")
    await bob.type("go reed")
    await ann.type("go wood")
    await ann.type("go clay")
    assert "go grain" not in await made(tables)
    assert "no turn left in that round" in await bob.reads()


async def test_a_queued_move_that_would_let_more_animals_go_waits_for_confirm(tables):
    ann, bob = await sit(tables, GAME, Table(round=2).pile("sheep", sheep=2).state, 2)
    await bob.do("ahead:yes", "step:go sheep")
    assert "You will let 1 sheep go" in await bob.reads()
    await bob.press("Queue")
    await put(tables, Table(round=2).pile("sheep", sheep=7).state)
    await ann.type("go wood")
    assert await made(tables) == ["go wood"]
    assert "You will let 6 sheep go" in await bob.reads()
    await bob.press("Confirm")
    assert await made(tables) == ["go wood", "go sheep"]


async def test_a_queued_move_that_does_just_the_harm_that_was_shown_is_played(tables):
    ann, bob = await sit(tables, GAME, Table(round=2).pile("sheep", sheep=2).state, 2)
    await queue(bob, 0, "go sheep")
    await ann.type("go wood")
    assert await made(tables) == ["go wood", "go sheep"]


async def test_a_queued_disaster_that_would_cost_its_player_more_is_not_played(tables):
    def position(food):
        return Table(on="cards expansion disasters").deal("famine", seat=1).give(seat=1, food=food).state

    ann, bob = await sit(tables, GAME, position(1), 2)
    await queue(bob, 0, "go improvement", "play famine")
    await put(tables, position(4))
    await ann.type("go wood")
    assert await made(tables) == ["go wood"]


async def test_a_queued_move_that_an_undo_takes_back_is_queued_again_with_its_fallback(tables):
    ann, bob = await sit(tables, GAME, Table().state, 2)
    await queue(bob, 0, "go clay")
    await queue(bob, 0, "go reed")
    await queue(bob, 1, "go grain")
    before = await queued(tables)
    await ann.type("go wood")
    await undo_with_consent(ann, bob)
    assert await queued(tables) == before
    assert "queued again" in await bob.reads()
    await ann.type("go clay")
    assert await made(tables) == ["go clay", "go reed"]


async def test_a_computers_move_leaves_an_undo_request_standing_and_my_queued_move_waits_for_my_answer(tables):
    ann, _, cat = await sit(tables, GAME, Table(3).state, 3)
    await queue(cat, 0, "go clay")
    async with tables.edit(1) as edit:
        await seats.replace(edit, ann.actor._replace(moderator=True), 2, "easy")
    await ann.type("go wood")
    async with ann.edit(1) as edit:
        edit.table.free_undos = 0  # as after a move that showed something
        assert not await undo.undo(edit, ann.actor)
        await play.commit(edit, 1, ["go reed"])
    assert await made(tables) == ["go wood", "go reed"]
    assert "your queued move waits in your panel" in await cat.reads()
    await cat.press("Confirm")
    await cat.press("Refuse, and play my move")
    assert await made(tables) == ["go wood", "go reed", "go clay"]


async def test_undoing_my_own_queued_move_leaves_the_turn_to_me(tables):
    ann, bob = await sit(tables, GAME, Table().state, 2)
    await queue(bob, 0, "go clay")
    await ann.type("go wood")
    await undo_with_consent(bob, ann)
    assert (await made(tables), await queued(tables)) == (["go wood"], [])


async def test_a_queued_move_that_its_owner_took_back_is_not_queued_again_by_a_further_undo(tables):
    ann, bob = await sit(tables, GAME, Table().state, 2)
    await queue(bob, 0, "go clay")
    await ann.type("go wood")
    await undo_with_consent(bob, ann)
    await undo_with_consent(ann, bob)
    await ann.type("go reed")
    assert await made(tables) == ["go reed"]


async def test_a_queue_that_was_planned_on_a_move_now_taken_back_is_dropped(tables):
    ann, bob = await sit(tables, GAME, Table().state, 2)
    await ann.type("go wood")
    await bob.type("go clay")
    await queue(bob, 0, "go grain")
    await undo_with_consent(ann, bob)
    assert await queued(tables) == []
    assert "planned on a move that was taken back" in await bob.reads()


async def test_a_choice_can_be_changed_or_removed_and_the_page_tells_what_that_spoils(tables):
    _, bob = await sit(tables, GAME, Table().give(seat=1, clay=1).state, 2)
    await queue(bob, 0, "go clay")
    await queue(bob, 1, "go improvement")
    await queue(bob, "0.0", "go reed")
    assert await queued(tables) == [(0, "go reed"), (1, "go improvement")]
    assert "move 2 would not be played" in await bob.reads()
    await bob.do("unqueue:0.0")
    assert await queued(tables) == [(0, "go improvement")]
    await bob.press("Clear queue")
    assert await queued(tables) == []


@pytest.mark.parametrize(
    "act", ["ahead:2", "ahead:0.1", "ahead:-1", "ahead:", "unqueue:0", "unqueue:1.0", "ahead:0.0.0"]
)
async def test_a_place_that_the_queue_lacks_is_stale(tables, act):
    _, bob = await sit(tables, GAME, Table().state, 2)
    await queue(bob, 0, "go clay")
    with pytest.raises(Stale):
        await bob.do(act)


async def test_a_fifth_choice_is_refused_before_it_is_drafted_and_the_longest_queue_fits_its_page(tables):
    _, bob = await sit(tables, GAME, Table().state, 2)
    async with tables.edit(1) as edit:
        edit.table.seats[1].plans = [Plan(("go wood",), {}, "words " * 60, {}, number // 4) for number in range(40)]
    with pytest.raises(Refusal) as refused:
        await bob.do("ahead:0")
    assert refused.value.why is Why.QUEUE_FULL
    await bob.do("go:queue")
    screen = await bob.screen()
    assert len(screen.text) <= MAX_TEXT
    assert all(len(row.items) <= 25 for row in screen.rows if isinstance(row, Menu))


async def test_a_move_typed_while_queueing_is_drafted_for_the_queue_and_not_yet_queued(tables):
    _, bob = await sit(tables, GAME, Table().state, 2)
    await bob.do("ahead:yes")
    assert not await bob.type("go plough", "plough b1")
    assert await queued(tables) == []
    await bob.press("Queue")
    assert await queued(tables) == [(0, "go plough", "plough b1")]


async def test_a_queue_stored_by_an_earlier_version_still_fires(tables):
    ann, _ = await sit(tables, GAME, Table().state, 2)
    body = json.loads(sql.body(await sql.by_id(tables.db, 1)))
    body["seats"][1]["plans"] = [
        {"moves": ["go wood"], "gains": {"wood": 3}, "words": "Wood"},
        {"moves": ["go clay"], "gains": {"clay": 1}, "words": "Clay"},
    ]
    await tables.db.write(("UPDATE tables SET body = ?", (json.dumps(body),)))
    await ann.type("go wood")
    assert await made(tables) == ["go wood", "go clay"]


async def test_an_undo_brings_back_nothing_that_a_seats_last_holder_queued(tables):
    ann, bob, cat = await sit(tables, GAME, Table(3).state, 3)
    await queue(bob, 0, "go clay")
    await ann.type("go wood")
    async with bob.edit(1) as edit:
        seats.leave(edit, bob.actor)
    await undo_with_consent(ann, cat)
    assert (await made(tables), await queued(tables)) == ([], [])
