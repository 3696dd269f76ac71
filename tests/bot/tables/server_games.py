"""A server's games, played and put right through the service alone."""

from itertools import count

from bot.tables import lobby, play, rewind, standings
from bot.tables.door import Caller
from bot.tables.service import Actor
from engine.registry import find_game
from engine.review import default_draft

ANN, BOB, CAT = (Actor(101 + number, name) for number, name in enumerate(("ann", "bob", "cat")))
MOD = Actor(200, "mod", moderator=True)
_CHANNELS = count(5000)


class Here:
    """In place of worker processes, which take longer to start than these tests do to run."""

    async def run(self, job, *arguments, **place):
        return job(*arguments)


async def started(tables, name, players, options=None, *, guild_id=1, table=None):
    game = find_game(name)
    tables.components = {**tables.components, name: game.components()}
    table = table or lobby.new_table(tables, game, guild_id, 0, players[0], options)
    table.fixed_order, table.channel_id = True, next(_CHANNELS)
    await tables.create(table)
    async with tables.edit(table.id) as edit:
        for player in players[1:]:
            lobby.join(edit, player)
        await lobby.start(edit, players[0], seed=1)
    return edit.table


async def play_default(edit):
    seat = edit.table.due_seats[0]
    await play.commit(edit, seat, default_draft(edit.game, edit.state(), seat))


def moderator(tables, table):
    tables.workers = Here()
    return Caller(tables, MOD, table.guild_id, table.channel_id)


async def go_back(tables, table, number=-1):
    """By default to before the last move that the room heard of."""
    caller = moderator(tables, table)
    found = await rewind.history(caller, table.id)
    return await rewind.rewind(caller, table.id, number % len(found.points), rewind.stamp(found.table))


async def listed(tables, name, since=0, guild_id=1):
    return await standings.of_server(Caller(tables, ANN, guild_id), name, since)
