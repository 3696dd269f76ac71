"""A position that takes the rules a long time holds up its own table and no other."""

import asyncio
import threading
from types import SimpleNamespace

import pytest

from bot.store import tables as sql
from bot.tables import lobby, looking, undo
from bot.tables.door import Caller
from bot.tables.off_loop import off_loop
from bot.tables.service import Actor
from engine.agricola.game import GAME
from tests.bot.tables.seated_players import sit
from tests.engine.agricola.positions import Table

SLOW = 77
"""The food by which the slow position is known."""


async def take_back(player):
    async with player.edit(1) as edit:
        await undo.undo(edit, player.actor)


async def other_table(tables):
    cat = Caller(tables, Actor(3, "cat"), 1, 2)
    await tables.create(lobby.new_table(tables, GAME, 1, 2, cat.actor))
    async with cat.edit(2) as edit:
        await lobby.start(edit, cat.actor)
    return cat


@pytest.mark.parametrize(
    ("slow_call", "click"),
    [
        ("preview", lambda ann, bob: bob.do("step:go plough")),
        ("preview", lambda ann, bob: bob.type("go plough")),
        ("apply", lambda ann, bob: bob.type("go clay")),
        ("apply", lambda ann, bob: bob.do("confirm:go clay")),
        ("suppose", lambda ann, bob: ann.own_side(1)),
        ("view", lambda ann, bob: looking.score(ann, 1)),
        ("preview", lambda ann, bob: take_back(ann)),
    ],
)
async def test_another_table_answers_while_the_rules_are_stuck(tables, monkeypatch, slow_call, click):
    ann, bob = await sit(tables, GAME, Table().give(food=SLOW).state, 2)
    await ann.type("go wood")
    cat = await other_table(tables)
    tables.previews.clear()
    loop, stuck, released = asyncio.get_running_loop(), asyncio.Event(), threading.Event()
    usual = getattr(type(GAME), slow_call)

    def slowly(game, state, *more):
        if state.players[0].goods["food"] == SLOW:
            assert threading.current_thread() is not threading.main_thread(), "this would stop the event loop"
            loop.call_soon_threadsafe(stuck.set)
            released.wait()
        return usual(game, state, *more)

    monkeypatch.setattr(type(GAME), slow_call, slowly)
    slow_click, sticking = asyncio.create_task(click(ann, bob)), asyncio.create_task(stuck.wait())
    try:
        await asyncio.wait([slow_click, sticking], return_when=asyncio.FIRST_COMPLETED)
        assert (await cat.own_side(2)).preview.moves
        assert not slow_click.done()
    finally:
        released.set()
        sticking.cancel()
        await slow_click
    assert (await sql.by_id(tables.db, 1)).due_seats


async def test_quick_work_gives_its_result_or_its_error_without_a_turn_of_the_loop(monkeypatch):
    monkeypatch.setattr("bot.tables.off_loop.PATIENCE", 3600)
    turned = []
    asyncio.get_running_loop().call_soon(turned.append, True)
    assert await off_loop(int, "12", base=8) == 10
    with pytest.raises(ValueError, match="invalid literal"):
        await off_loop(int, "twelve")
    assert turned == []


async def test_the_loops_patience_is_shared_by_all_the_calls_of_one_of_its_turns(monkeypatch):
    now, turned = [0.0], []

    def work():
        now[0] += 1000

    monkeypatch.setattr("bot.tables.off_loop.PATIENCE", 2500)
    monkeypatch.setattr("bot.tables.off_loop.time", SimpleNamespace(monotonic=lambda: now[0]))
    asyncio.get_running_loop().call_soon(turned.append, True)
    for _ in range(3):
        await off_loop(work)
    assert turned == []
    await off_loop(work)
    assert turned == [True]
