"""The data file for a server's new games: the host's, with the server's own corrections over it."""

from typing import NamedTuple

from bot.store import server_cards
from bot.tables.off_loop import off_loop
from bot.tables.refusal import Refusal, Why
from bot.tables.service import Tables
from engine import corrections
from engine.errors import BadInput
from engine.game import AnyGame


class DataFile(NamedTuple):
    text: str
    own: bool
    """The server has corrected it."""


async def in_server(tables: Tables, guild_id: int | None, game: AnyGame) -> DataFile:
    """Outside a server, as for the daily deal, it is the host's. Raises Refusal if the two no longer go together."""
    hosts = tables.components[game.name]
    own = (await server_cards.load(tables.db, guild_id, game.name)).corrections if guild_id else ""
    if not own:
        return DataFile(hosts, own=False)
    try:
        return DataFile(await off_loop(corrections.applied, game, hosts, own), own=True)
    except BadInput as error:
        raise Refusal(Why.OWN_CARDS_UNUSABLE, cause=error.cause, game=game.name) from None
