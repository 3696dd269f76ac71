"""How much of each game's rules a person may read. Only a table or a campaign of their own opens up spoilers."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from bot.store import campaigns as campaign_sql
from bot.store import tables as sql
from bot.store.model import HOLDS_CHANNEL, Table
from bot.tables import campaigns, data_files
from bot.tables.door import Caller
from bot.tables.refusal import Refusal, Why
from bot.tables.service import Tables
from engine.campaign import CAMPAIGNS
from engine.game import AnyGame
from engine.registry import find_game
from engine.values import Entry
from render.registry import ARTS


class Rulebook(NamedTuple):
    """A game's rules as one person may see them."""

    game: AnyGame
    components: str
    options: Mapping[str, str]

    @property
    def entries(self) -> tuple[Entry, ...]:
        return _entries(self.game, self.components, tuple(self.options.items()))

    @property
    def house_rules(self) -> list[str]:
        return self.game.house_rules(self.options)


@lru_cache(maxsize=16)
def _entries(game: AnyGame, components: str, options: tuple[tuple[str, str], ...]) -> tuple[Entry, ...]:
    return tuple(game.entries(components, dict(options)))


async def rulebooks(caller: Caller, name: str = "") -> list[Rulebook]:
    """Every game's or the one named, with that of the caller's channel first."""
    if name and name not in ARTS:
        raise Refusal(Why.NOT_HOSTED)
    table = await caller.local_table()
    names = [name] if name else sorted(ARTS, key=lambda game: table is None or game != table.game)
    return [await _rulebook(caller, find_game(game), table if table and table.game == game else None) for game in names]


async def of_table(tables: Tables, table: Table) -> Rulebook:
    """The rules in play at a table, for someone who may see its game."""
    game = find_game(table.game)
    own = (await sql.setup(tables.db, table.id)).components if table.started else None
    return Rulebook(game, own or (await data_files.in_server(tables, table.guild_id, game)).text, table.options)


async def _rulebook(caller: Caller, game: AnyGame, table: Table | None) -> Rulebook:
    tables, user_id = caller.tables, caller.actor.user_id
    rows = await campaign_sql.in_guild(tables.db, caller.guild_id or 0) if game.name in CAMPAIGNS else []
    mine, options = [row for row in rows if row.game == game.name and user_id in row.members], game.resolve({})
    if table and (table.status in HOLDS_CHANNEL or table.seat_of(user_id) is not None):
        mine, options = [row for row in mine if row.id == table.campaign], table.options
    if table and table.status in HOLDS_CHANNEL:
        components = (await of_table(tables, table)).components
    else:  # the next game is dealt from the present file, whatever the last one had
        components = (await data_files.in_server(tables, caller.guild_id, game)).text
    return Rulebook(game, components, game.resolve(campaigns.next_options(mine[0])) if mine else options)
