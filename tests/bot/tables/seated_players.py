"""People at a table whose game stands in a built position, using their panels through the service alone."""

from bot.panels.screen import Menu
from bot.panels.seat import screen_for, standing
from bot.store import tables as sql
from bot.tables import acting, lobby, typed_moves, waits
from bot.tables.acts import Act
from bot.tables.door import Caller
from bot.tables.service import Actor
from engine.values import named

NAMES = ("ann", "bob", "cat", "dan")


async def put(tables, state, table_id=1):
    async with tables.edit(table_id) as edit:
        edit.set_state(state)
        waits.follow(edit, set(range(len(edit.table.seats))), None)


async def sit(tables, game, state, count):
    """That many players, in their seats' order."""
    actors = [Actor(number, name) for number, name in enumerate(NAMES[:count], 1)]
    tables.components = {game.name: game.components()}
    table = lobby.new_table(tables, game, 1, 1, actors[0])
    table.fixed_order = True
    await tables.create(table)
    async with tables.edit(1) as edit:
        for actor in actors[1:]:
            lobby.join(edit, actor)
        await lobby.start(edit, actors[0])
    await put(tables, state)
    return [Player(tables, actor, 1, 1) for actor in actors]


async def made(tables):
    """The moves made so far."""
    return [move for _, move in await sql.moves(tables.db, 1)]


class Player(Caller):
    async def do(self, *wanted):
        """Acts as controls carry them, each on the panel as it then is."""
        for act in wanted:
            await acting.perform(self, 1, (await self.own_side(1)).stamp, Act.parse(act))

    async def type(self, *moves):
        async with self.edit(1) as edit:
            return [await typed_moves.typed(edit, self.actor, move) for move in moves][-1]

    async def screen(self, *, on_page=False):
        return screen_for(await self.own_side(1), on_page=on_page)

    async def reads(self):
        snapshot = await self.own_side(1)
        lines = [*(line.text for line in snapshot.news), *standing(snapshot), screen_for(snapshot).text]
        return named("\n".join(lines), NAMES)

    async def press(self, label):
        rows = (await self.screen()).rows
        controls = [it for row in rows for it in (row.items if isinstance(row, Menu) else row)]
        found = [it for it in controls if label in it.label]
        assert found, [it.label for it in controls]
        await self.do(str(found[0].act))
        return found[0]
