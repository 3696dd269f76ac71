"""A private note belongs to its writer, and goes with them."""

import pytest

from bot.tables import erasure, notes, seats
from bot.tables.pace import SERVER_DATA
from bot.tables.refusal import NotSeated, Refusal, Why
from bot.tables.service import Actor
from tests.bot.tables.seated_players import Player, sit
from tests.bot.tables.test_erasure import on_disk, sweep
from tests.e2e.market import GAME, STALLS, State

SECRET = "block the quinces"


@pytest.fixture
async def players(tables):
    ann, bob = await sit(tables, GAME, State(1, (0, 0), STALLS), 2)
    await notes.write(ann, 1, SECRET)
    return ann, bob


async def test_a_note_is_not_for_another_player_or_the_seats_next_holder(tables, players):
    ann, bob = players
    assert [(await it.own_side(1)).note for it in players] == [SECRET, ""]
    cat = Player(tables, Actor(3, "cat"), 1, 1)
    with pytest.raises(NotSeated):
        await notes.write(cat, 1, "mine")
    async with tables.edit(1) as edit:
        seats.leave(edit, ann.actor)
        seats.take(edit, cat.actor)
    assert [(await cat.own_side(1)).note, await notes.read(cat, 1), await notes.read(bob, 1)] == ["", "", ""]


async def test_a_note_that_is_too_long_is_refused_and_the_old_one_stays(players):
    with pytest.raises(Refusal) as refused:
        await notes.write(players[0], 1, "x" * 301)
    assert (refused.value.why, await notes.read(players[0], 1)) == (Why.NOTE_TOO_LONG, SECRET)


async def test_being_forgotten_takes_a_note_out_of_the_file(tables, players, monkeypatch):
    monkeypatch.setattr(erasure, "PATIENCE", 50)
    assert SECRET.encode() in on_disk(tables)
    assert await erasure.forget(tables, players[0].actor.user_id)
    assert SECRET.encode() not in on_disk(tables)


async def test_a_servers_removal_takes_its_notes_out_of_the_file(tables, players):
    await tables.db.write(("UPDATE servers SET removed_at = ?", (tables.clock() - SERVER_DATA - 1,)))
    await sweep(tables)
    assert SECRET.encode() not in on_disk(tables)


async def test_a_note_goes_when_the_game_is_over(players):
    for _ in range(3):
        for move in ("peek", "bid 0"):
            for player in players:
                await player.type(move)
    assert await notes.read(players[0], 1) == ""
