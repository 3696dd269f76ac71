"""Looking back at a game: its positions, and where the computer would have differed."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from bot.fair_queue import Rank
from bot.store import tables as sql
from bot.store.model import Member, Regret, Seat, Status, Table
from bot.tables import holders, rate_limits
from bot.tables.computers import chance
from bot.tables.off_loop import off_loop
from bot.tables.rate_limits import Limit
from bot.tables.refusal import Refusal, Why
from bot.tables.replays import Replay, play_again
from bot.tables.service import Tables
from engine.computer import find_computer
from engine.record import Record
from engine.registry import find_game

REGRETS = 3
LEAST_REGRET = 0.25
"""Points below which two moves are as good as each other."""


async def record_of(tables: Tables, table: Table) -> Record:
    return Record(table.game, await sql.setup(tables.db, table.id), tuple(await sql.moves(tables.db, table.id)))


def _finished_key(table: Table) -> Hashable:
    """A finished game's moves change only if it is reopened."""
    return table.id, table.rewinds


def kept_replay(tables: Tables, table: Table) -> Replay | None:
    """A finished game's, if it is at hand."""
    return tables.replays.get(_finished_key(table))


async def replay_of(tables: Tables, table: Table, person: int | None) -> Replay:
    """A finished game's positions. If they are not at hand, the ``person`` who asks pays for them. Raises Refusal."""
    if table.status is not Status.FINISHED:
        raise Refusal(Why.NOT_FINISHED)
    rank = Rank.HINT if person is None else Rank.LOOK  # a game's own chart holds up its channel's messages
    return await _replay(tables, table, _finished_key(table), None, person, rank)


async def replay_so_far(tables: Tables, table: Table, record: Record, person: int) -> Replay:
    """The same for a rewind, whose game may have moved on since this record was read. Hints cannot crowd it out."""
    return await _replay(tables, table, (table.id, record.moves), record, person, Rank.HINT)


async def _replay(
    tables: Tables, table: Table, key: Hashable, record: Record | None, person: int | None, rank: Rank
) -> Replay:
    async with tables.lock(("replay", key)):
        if (replay := tables.replays.get(key)) is None:
            if person is not None:
                tables.rate_limits.spend(person, rate_limits.HISTORIES)
            game, record = find_game(table.game), record or await record_of(tables, table)
            replay = await tables.workers.run(play_again, game, record, rank=rank, person=person or -table.id)
            with suppress(ValueError):  # larger than the whole cache
                tables.replays[key] = replay
    if not replay.positions:
        raise Refusal(Why.CANNOT_REPLAY)
    return replay


@contextmanager
def one_at_a_time(tables: Tables, user_id: int, limit: Limit) -> Iterator[None]:
    """Count a review or an animation. Either may outlast its minute, so the allowance alone would let them pile up."""
    if (user_id, limit) in tables.under_way:
        raise Refusal(Why.STILL_WORKING)
    tables.rate_limits.spend(user_id, limit)
    tables.under_way.add((user_id, limit))
    try:
        yield
    finally:
        tables.under_way.discard((user_id, limit))


def turns_by(table: Table, member: int, replay: Replay) -> list[int]:
    """A member's turns. Turn n leads from position n to the next."""
    turns = enumerate(replay.positions[1:])
    return [number for number, turn in turns if member in holders.candidates(table, turn.seat, turn.moves)]


def review_keeper(table: Table, member: int) -> Member | Seat:
    """Where a member's review is kept once it is known."""
    seat = table.members[member].held
    return table.members[member] if seat is None or holders.has_changed_hands(table, seat) else table.seats[seat]


def _view_before(replay: Replay, number: int) -> Any:
    """What the player of this turn knew; None if they were not being waited for."""
    game, state, seat = find_game(replay.game), replay.state(number), replay.positions[number + 1].seat
    return game.view(state, seat) if seat in game.waiting(state) else None


async def find_regrets(tables: Tables, table: Table, member: int, replay: Replay, user_id: int) -> list[Regret]:
    """The member's decisions where the computer, knowing only what they knew, most prefers another. They are kept."""
    advise, found = find_computer(table.game).advise, []
    for number in turns_by(table, member, replay):
        if (view := await off_loop(_view_before, replay, number)) is None:
            continue
        turn = replay.positions[number + 1]
        luck = chance(turn.seat, replay.positions[number].moves)
        advice = await tables.workers.run(advise, view, luck, 1, turn.draft, rank=Rank.BULK, person=user_id)
        loss = max((advice[0].value - item.value for item in advice if item.moves == turn.draft), default=0)
        if loss >= LEAST_REGRET:
            found.append(Regret(number, advice[0].moves, loss, advice[0].reason))
    worst = sorted(found, key=lambda regret: -regret.loss)[:REGRETS]
    async with tables.edit(table.id) as edit:
        if edit.table.rewinds == table.rewinds:
            review_keeper(edit.table, member).regrets = worst
    return worst
