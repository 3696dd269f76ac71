"""The daily deal: one solo game, the same for everyone that UTC day, at a private table that takes no channel."""

import hmac
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from hashlib import blake2b

from bot.fair_queue import Rank
from bot.store import results, upkeep
from bot.store import tables as sql
from bot.store.model import Seat, Status, Table
from bot.store.names import Named
from bot.tables import lobby, rate_limits
from bot.tables.computers import chance
from bot.tables.door import Caller
from bot.tables.off_loop import off_loop
from bot.tables.pace import DAY
from bot.tables.refusal import Refusal, Why
from bot.tables.service import Actor, Tables
from bot.tables.workers import NoAnswer
from engine.computer import COMPUTERS, find_computer
from engine.game import AnyGame
from engine.registry import find_game
from engine.values import Setup


def games() -> list[AnyGame]:
    """Those with a daily deal: the cooperative games that one person can play and a computer can set a score for."""
    return [game for game in map(find_game, COMPUTERS) if game.cooperative and 1 in game.players]


def game_named(name: str) -> AnyGame:
    for game in games():
        if game.name == name:
            return game
    raise Refusal(Why.NO_DAILY_DEAL)


def today(tables: Tables) -> int:
    return int(tables.clock() // DAY)


async def _seed(tables: Tables, game: AnyGame, day: int) -> int:
    """Keyed by a secret that this database made for itself, so neither the source nor an earlier deal gives it away."""
    async with tables.lock("daily secret"):
        secret = await upkeep.fact(tables.db, "daily secret")
        if secret is None:
            secret = f"{tables.rng.getrandbits(256):064x}"
            await tables.db.write(upkeep.put_fact("daily secret", secret))
    return int.from_bytes(hmac.digest(bytes.fromhex(secret), f"{game.name}/{day}".encode(), "sha256")[:8]) >> 1


async def table_for(tables: Tables, actor: Actor, game: AnyGame, day: int) -> int:
    """The actor's one table for this day's deal, dealt now if they have not begun."""
    async with tables.lock(("daily", actor.user_id)):
        begun = await attempt(tables, actor, game, day)
        if begun is None:
            members = [actor.as_member()]
            table = Table(0, 0, 0, game.name, Status.LOBBY, game.resolve({}), members, seats=[Seat(0)], pace="off")
            table.daily, table.touched_at = day, tables.clock()
            table_id = await tables.write(
                *sql.insert(table, None), results.begin_attempt(actor.user_id, game.name, day)
            )
        else:
            table_id = begun.table_id
        seed = await _seed(tables, game, day)
        async with tables.edit(table_id) as edit:
            if edit.table.status is Status.LOBBY:
                await lobby.start(edit, actor, seed)
    return table_id


async def attempt(tables: Tables, actor: Actor, game: AnyGame, day: int) -> results.Attempt | None:
    return await results.attempt(tables.db, actor.user_id, game.name, day)


async def is_unfinished(tables: Tables, actor: Actor, game: AnyGame, day: int) -> bool:
    """Whether the actor began this day's deal, and can still finish it."""
    begun = await attempt(tables, actor, game, day)
    table = await sql.by_id(tables.db, begun.table_id) if begun else None
    return table is not None and table.status is Status.PLAYING


async def day_to_play(tables: Tables, actor: Actor, game: AnyGame, wanted: int) -> int:
    """Only today's deal can be begun."""
    return wanted if await is_unfinished(tables, actor, game, wanted) else today(tables)


async def result(tables: Tables, actor: Actor, game: AnyGame, day: int) -> tuple[int, int]:
    """The table and the score of a deal that the actor has finished."""
    begun = await attempt(tables, actor, game, day)
    if begun is None or begun.score is None:
        raise Refusal(Why.NO_DAILY_RESULT)
    return begun.table_id, begun.score


@asynccontextmanager
async def sharing(caller: Caller, table_id: int) -> AsyncIterator[str]:
    """For a block that posts a deal's result in the caller's channel, which may be done once. Raises Refusal.

    It gives their name on that server's leaderboard.
    """
    tables, actor, guild_id = caller.tables, caller.actor, caller.require_games_allowed()
    # A deal outlasts a server's data, so it holds no channel's id.
    channel = blake2b(f"{table_id}/{caller.channel_id}".encode(), digest_size=4).hexdigest()
    async with tables.lock(("share", table_id)):
        table = await caller.look(table_id)
        if channel in table.shared_in:
            raise Refusal(Why.ALREADY_SHARED)
        tables.rate_limits.spend(actor.user_id, rate_limits.SHARES)
        await enter(tables, actor, guild_id, table.daily or 0)
        yield (await results.entrants(tables.db, guild_id, table.daily or 0)).get(actor.user_id, actor.name)
        async with tables.edit(table_id) as edit:
            edit.table.shared_in.append(channel)


async def enter(tables: Tables, actor: Actor, guild_id: int | None, day: int) -> None:
    """Put the actor's attempts of this day on this server's leaderboard."""
    if guild_id is not None:
        await tables.db.write(*results.enter(guild_id, day, actor.user_id, Named(actor.name, actor.username)))


async def streak(tables: Tables, user_id: int, game: AnyGame, day: int) -> int:
    """Days in a row finished up to this one. A day not yet finished does not break it."""
    days = await results.days_finished(tables.db, user_id, game.name)
    last = day if day in days else day - 1
    return next(length for length in range(len(days) + 1) if last - length not in days)


async def known_score(tables: Tables, game: AnyGame, day: int) -> int | None:
    known = await upkeep.fact(tables.db, _score_key(game, day))
    return None if known is None else int(known)


def _score_key(game: AnyGame, day: int) -> str:
    return f"daily score {game.name} {day}"


async def set_scores(tables: Tables, day: int) -> bool:
    """Have the computer play whichever of the day's deals it has not."""
    return all([await score_to_beat(tables, game, day) is not None for game in games()])


async def score_to_beat(tables: Tables, game: AnyGame, day: int) -> int | None:
    """What the strong computer makes of the deal, seeing what a person would. It plays once; None if it cannot now."""
    key = _score_key(game, day)
    async with tables.lock(key):
        if (known := await known_score(tables, game, day)) is not None:
            return known
        seed = await _seed(tables, game, day)
        setup = Setup(1, game.resolve({}), seed, components=tables.components[game.name], revision=game.revision)
        state, moves, choose = game.start(setup), 0, find_computer(game.name).choose
        with suppress(NoAnswer):
            while game.waiting(state):
                view = await off_loop(game.view, state, 0)
                for move in await tables.workers.run(choose, view, chance(0, moves), "strong", rank=Rank.BULK):
                    state, moves = (await off_loop(game.apply, state, 0, move)).state, moves + 1
            total = game.score(game.view(state, None)).totals[0]
            await tables.db.write(upkeep.put_fact(key, str(total)))
            return total
    return None
