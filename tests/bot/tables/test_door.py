"""The service decides who may do what by itself, with no front end to help it."""

from contextlib import suppress
from random import Random

import pytest

from bot.config import Config
from bot.store.database import Database
from bot.store.model import ServerSettings
from bot.tables import acting, daily, lobby, looking, opening, undo
from bot.tables.acts import Act
from bot.tables.door import Caller
from bot.tables.refusal import Refusal, Why
from bot.tables.rulebooks import rulebooks
from bot.tables.service import Actor, Tables
from engine.registry import find_game

ANN, BOB = Actor(1, "ann"), Actor(2, "bob")
HOME, ELSEWHERE = 10, 20


class Clock:
    now = 1_800_000_000.0

    def __call__(self):
        return self.now


@pytest.fixture
async def tables(tmp_path):
    db = await Database.open(tmp_path / "acreage.db")
    yield Tables(db, Clock(), Random(1), Config().read_components())
    await db.close()


async def opened(tables, channel_id=1, game="dorfromantik", options=None):
    table = lobby.new_table(tables, find_game(game), HOME, channel_id, ANN, options)
    await opening.open_table(Caller(tables, ANN, HOME, channel_id), table)
    return table.id


async def started(tables, **how):
    table_id = await opened(tables, **how)
    async with tables.edit(table_id) as edit:
        await lobby.start(edit, ANN)
    return table_id


async def why(attempt):
    with pytest.raises(Refusal) as refused:
        await attempt
    return refused.value.why


async def test_a_table_cannot_be_reached_from_another_server(tables):
    table_id = await started(tables)
    assert await why(Caller(tables, ANN, ELSEWHERE).own_side(table_id)) is Why.OTHER_SERVER
    assert (await Caller(tables, ANN, HOME).own_side(table_id)).due


async def test_from_outside_any_server_a_person_has_to_be_in_the_tables_still(tables):
    table_id, members = await started(tables), {(HOME, ANN.user_id)}

    async def is_member(guild_id, user_id):
        return (guild_id, user_id) in members

    tables.is_member, caller = is_member, Caller(tables, ANN)
    snapshot = await caller.own_side(table_id)
    members.clear()
    confirm = Act("confirm", snapshot.preview.moves[0])
    assert await why(acting.perform(caller, table_id, snapshot.stamp, confirm)) is Why.LEFT_THE_SERVER
    assert (await Caller(tables, BOB, HOME).look(table_id)).moves == 0


async def test_a_daily_deal_is_its_players_alone_wherever_they_are(tables):
    table_id = await daily.table_for(tables, ANN, find_game("agropolis"), daily.today(tables))
    assert (
        await why(looking.room_view(Caller(tables, BOB._replace(moderator=True), HOME), table_id)) is Why.OTHERS_DAILY
    )
    assert (await Caller(tables, ANN, ELSEWHERE).own_side(table_id)).due


async def test_the_thirteenth_new_table_in_a_minute_has_to_wait(tables):
    for channel_id in range(1, 13):
        await opened(tables, channel_id)
    assert await why(opened(tables, 13)) is Why.TOO_MANY_NEW_TABLES
    tables.clock.now += 60
    assert await opened(tables, 13) == 13


async def test_a_double_tap_on_undo_takes_back_one_move(tables):
    table_id, caller = await started(tables), Caller(tables, ANN, HOME)
    for _ in range(2):
        snapshot = await caller.own_side(table_id)
        await acting.perform(caller, table_id, snapshot.stamp, Act("confirm", snapshot.preview.moves[0]))

    async def tap():
        async with caller.edit(table_id) as edit:
            return await undo.undo(edit, ANN, seen_moves=2)

    assert await tap()
    assert await why(tap()) is Why.OLD_UNDO
    assert (await caller.look(table_id)).moves == 1


async def test_spoilers_open_only_in_the_channel_of_a_game_that_has_them(tables):
    await started(tables, options={"unlocks": "all"})
    everything = find_game("dorfromantik").entries(None, None)
    (there,) = await rulebooks(Caller(tables, BOB, HOME, 1), "dorfromantik")
    (next_door,) = await rulebooks(Caller(tables, BOB, HOME, 2), "dorfromantik")
    assert "Warehouse" in {entry.name for entry in there.entries} & {entry.name for entry in everything}
    assert "Warehouse" not in {entry.name for entry in next_door.entries}


async def test_only_an_admin_changes_a_servers_settings_and_they_then_bind_everyone(tables):
    chosen = ServerSettings(channels=[5], moderator_role=7)
    assert await why(Caller(tables, ANN._replace(moderator=True), HOME).change_settings(chosen)) is Why.NOT_AN_ADMIN
    await Caller(tables, ANN._replace(admin=True), HOME).change_settings(chosen)
    caller = Caller(tables, BOB, HOME, 6)
    await caller.read_settings(lambda role: role == 7)
    assert caller.actor.moderator
    lobby_there = lobby.new_table(tables, find_game("agropolis"), HOME, 6, BOB)
    assert await why(opening.open_table(caller, lobby_there)) is Why.WRONG_CHANNEL
    assert await why(opening.resume(caller, 1)) is Why.WRONG_CHANNEL
    in_thread = Caller(tables, BOB, HOME, 6, within=[5])
    await in_thread.read_settings(lambda role: False)
    await opening.open_table(in_thread, lobby_there)
    assert lobby_there.id == 1


async def test_no_thread_is_made_for_a_table_that_is_over_the_limit(tables):
    threads = []

    async def new_thread():
        threads.append(100 + len(threads))
        return threads[-1]

    for _ in range(14):
        with suppress(Refusal):
            table = lobby.new_table(tables, find_game("agropolis"), HOME, 1, ANN)
            await opening.open_table(Caller(tables, ANN, HOME, 1), table, new_thread)
    assert len(threads) == 12


async def test_every_listener_hears_of_a_change_after_its_commit_though_another_fails(tables, caplog):
    table_id, first, last = await opened(tables), [], []
    tables.listeners += [first.append, lambda table: 1 / 0, lambda table: last.append(tables.lock(table.id).locked())]
    await Caller(tables, BOB, HOME).look(table_id)
    assert not first, "a look changes nothing"
    async with tables.edit(table_id) as edit:
        lobby.join(edit, BOB)
    assert ([table.names for table in first], last) == ([["ann", "bob"]], [False])
    assert "ZeroDivisionError" in caplog.text
