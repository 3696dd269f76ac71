"""The SQL for a server's corrections to each game's data file."""

from typing import NamedTuple

from bot.store import upkeep
from bot.store.database import Database, Statement


class ServerCards(NamedTuple):
    corrections: str = ""
    proposed: str | None = None
    """The corrections that await an admin's confirmation; "" would go back to having none."""


async def load(db: Database, guild_id: int, game: str) -> ServerCards:
    row = await db.row("SELECT corrections, proposed FROM server_cards WHERE guild_id = ? AND game = ?", guild_id, game)
    return ServerCards(*row or ())


def put(guild_id: int, game: str, cards: ServerCards) -> list[Statement]:
    return [
        ("INSERT OR REPLACE INTO server_cards VALUES (?, ?, ?, ?)", (guild_id, game, *cards)),
        upkeep.know_server(guild_id),
    ]
