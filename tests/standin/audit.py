"""Checking a server's results, statistics and ratings against its finished games."""

from collections import Counter
from math import isclose

from bot.store import results, standings
from bot.store import tables as sql
from bot.store.model import Status
from bot.tables import ratings

RATED = "agricola"


async def miscounted(db, guild_id):
    """How many tables have a result and are not finished, or the reverse; and people whose counts of games are out."""
    finished = await sql.in_guild(db, guild_id, [Status.FINISHED])
    recorded = Counter(
        table_id for (table_id,) in await db.rows("SELECT table_id FROM results WHERE guild_id = ?", guild_id)
    )
    recorded.subtract(table.id for table in finished)
    played = [(table.user_at(seat), table.game) for table in finished for seat in table.held_seats]
    tallied = Counter(played + [(results.WHOLE_SERVER, table.game) for table in finished])
    for user_id, game, games in await db.rows("SELECT user_id, game, games FROM tallies WHERE guild_id = ?", guild_id):
        tallied[user_id, game] -= games
    rated = Counter(user_id for user_id, game in played if game == RATED)
    rated.subtract({user_id: it.games for user_id, it in (await standings.ratings(db, guild_id, RATED)).items()})
    return sum(count != 0 for counts in (recorded, tallied, rated) for count in counts.values())


def _same(one, other):
    return one is not None and other is not None and one[1:] == other[1:] and all(map(isclose, one.skill, other.skill))


async def misrated(db, guild_id):
    """How many people's running totals differ from what the stored results give, rated again from the first."""
    stored = await standings.ratings(db, guild_id, RATED)
    afresh = ratings.afresh(await standings.rated_since(db, guild_id, RATED, 0))
    return sum(not _same(stored.get(user_id), afresh.get(user_id)) for user_id in stored | afresh)
