"""Games that are part-played through the service, with no message and no picture."""

from random import Random

from bot.store import tables as sql
from bot.tables import play
from engine.computer import find_computer


async def play_on(server, turns=10**6, *, until=lambda edit: False, strength="easy"):
    """The computer makes so many turns for whoever is due, or stops sooner where ``until`` holds."""
    rng = Random(1)
    async with server.editing() as edit:
        for _ in range(turns):
            if not edit.table.due_seats or until(edit):
                break
            seat = edit.table.due_seats[0]
            moves = find_computer(edit.table.game).choose(edit.game.view(edit.state(), seat), rng, strength)
            await play.commit(edit, seat, moves)


async def moves_made(server):
    return [move for _, move in await sql.moves(server.bot.host.tables.db, (await server.table()).id)]


async def legal_moves(server, seat):
    async with server.bot.host.tables.edit((await server.table()).id) as edit:
        return edit.game.moves(edit.state(), seat)
