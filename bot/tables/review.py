"""Looking back at a finished game: its score over time, its positions, and where the computer would have differed."""

import asyncio
import zlib
from collections.abc import Sequence
from functools import partial
from typing import Any

from bot.store import tables as sql
from bot.store.model import Member, Regret, Seat, Status, Table
from bot.tables import holders
from bot.tables.computers import chance
from bot.tables.off_loop import off_loop
from bot.tables.refusal import Refusal, Why
from bot.tables.service import PackedPosition, Tables
from engine.computer import find_computer
from engine.errors import BadInput
from engine.game import AnyGame
from engine.record import Record
from engine.registry import find_game
from engine.review import Turn, turns
from render.animation import animation
from render.registry import find_art

REGRETS = 3
LEAST_REGRET = 0.25
"""Points below which two moves are as good as each other."""
ANIMATION_PATIENCE = 180


async def record_of(tables: Tables, table: Table) -> Record:
    return Record(table.game, await sql.setup(tables.db, table.id), tuple(await sql.moves(tables.db, table.id)))


async def turns_of(tables: Tables, table: Table) -> list[Turn]:
    """A finished game's turns, played again from its record."""
    if table.status is not Status.FINISHED:
        raise Refusal(Why.NOT_FINISHED)
    record = await record_of(tables, table)
    try:
        return await asyncio.to_thread(lambda: list(turns(find_game(table.game), record)))
    except BadInput:
        raise Refusal(Why.CANNOT_REPLAY) from None


def room_views(name: str, played: Sequence[Turn]) -> list[Any]:
    """What the room saw at the start and after each turn."""
    game = find_game(name)
    return [game.view(state, None) for state in (played[0].before, *(turn.after for turn in played))]


def _told(game: AnyGame, turn: Turn) -> list[str]:
    """What the room heard of a turn."""
    state, told = turn.before, []
    for move in turn.moves:
        outcome = game.apply(state, turn.seat, move)
        state = outcome.state
        told += [event.text for event in outcome.events if event.audience is None]
    return told


def _pack_positions(game: AnyGame, record: Record) -> list[PackedPosition]:
    try:
        played = list(turns(game, record))
    except BadInput:
        return []
    positions = [(played[0].before, [], 0), *((turn.after, _told(game, turn), turn.through) for turn in played)]
    return [PackedPosition(zlib.compress(game.dump(state), 1), told, moves) for state, told, moves in positions]


async def packed_positions(tables: Tables, table: Table) -> list[PackedPosition]:
    """A finished game's state at the deal and after each turn, small enough to keep. Empty if it will not replay."""
    return await packed_positions_of(tables, await record_of(tables, table))


async def packed_positions_of(tables: Tables, record: Record) -> list[PackedPosition]:
    return await tables.workers.run(_pack_positions, find_game(record.game), record)


def view_of_packed(name: str, packed: bytes) -> Any:
    game = find_game(name)
    return game.view(game.load(zlib.decompress(packed), game.format), None)


def _animate(record: Record, names: Sequence[Sequence[str]], limit: int) -> bytes:
    """``names`` has the seats' for each frame."""
    views = room_views(record.game, list(turns(find_game(record.game), record)))
    return animation([partial(find_art(record.game).board, *frame) for frame in zip(views, names, strict=True)], limit)


async def animate(tables: Tables, table: Table, limit: int) -> bytes:
    """The game as a GIF of at most this many bytes."""
    played, record = await turns_of(tables, table), await record_of(tables, table)
    names = [holders.as_of(table, move).names for move in (0, *(turn.through for turn in played))]
    return await tables.workers.run(_animate, record, names, limit, patience=ANIMATION_PATIENCE)


def turns_by(table: Table, member: int, played: Sequence[Turn]) -> dict[int, Turn]:
    """A member's turns, by their places among all."""
    return {at: turn for at, turn in enumerate(played) if member in holders.candidates(table, turn.seat, turn.through)}


def review_keeper(table: Table, member: int) -> Member | Seat:
    """Where a member's review is kept once it is known."""
    seat = table.members[member].held
    return table.members[member] if seat is None or holders.has_changed_hands(table, seat) else table.seats[seat]


async def regrets(tables: Tables, table: Table, member: int, played: Sequence[Turn]) -> list[Regret]:
    """The member's decisions where the computer, knowing only what they knew, most prefers another. Found once."""
    if (known := review_keeper(table, member).regrets) is not None:
        return known
    game, advise = find_game(table.game), find_computer(table.game).advise
    found = []
    for number, turn in turns_by(table, member, played).items():
        if (seat := turn.seat) not in game.waiting(turn.before):
            continue
        luck = chance(seat, turn.through - len(turn.moves))
        advice = await tables.workers.run(advise, await off_loop(game.view, turn.before, seat), luck, 1, turn.moves)
        loss = max((advice[0].value - item.value for item in advice if item.moves == turn.moves), default=0)
        if loss >= LEAST_REGRET:
            found.append(Regret(number, advice[0].moves, loss, advice[0].reason))
    worst = sorted(found, key=lambda regret: -regret.loss)[:REGRETS]
    async with tables.edit(table.id) as edit:
        if edit.table.rewinds == table.rewinds:
            review_keeper(edit.table, member).regrets = worst
    return worst
