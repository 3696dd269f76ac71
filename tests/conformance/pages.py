"""The reshuffle check for the map page: two tables that differ only in what is hidden send a page the same bytes."""

from contextlib import asynccontextmanager
from itertools import count
from random import Random

from bot.config import Config
from bot.painting.painters import Painter
from bot.store.database import Database
from bot.tables import lobby, sign_ins, waits
from bot.tables.addresses import Addresses
from bot.tables.service import Actor, Tables
from bot.web.site import Site
from tests.conformance.checks import Position
from tests.web.hosting import free_port
from tests.web.visitor import Browser

PEOPLE = [Actor(number, name) for number, name in enumerate(("ann", "bob", "cy", "di", "ed", "flo"), 1)]
TAPS = 3
_CHANNELS = count(1)


@asynccontextmanager
async def hosting(path):
    """The service and its site, with no chat."""
    listen, db = f"127.0.0.1:{free_port()}", await Database.open(path)
    config = Config(web_url=f"http://{listen}", web_listen=listen)
    tables = Tables(db, lambda: 0.0, Random(1), config.read_components())
    tables.addresses = await Addresses.load(db, config.web_url)
    site = Site(config, tables, tables.addresses, Painter())
    try:
        await site.start()
        yield tables
    finally:
        await site.close()
        await db.close()


async def check_page(tables: Tables, at: Position, observer: int | None) -> None:
    """What the observer's page is sent, as it opens and tries things, is the same after a reshuffle."""
    seed = at.rng.random()
    real, twin = [await _sent(tables, at, state, observer, Random(seed)) for state in (at.state, at.twin(observer))]
    assert real == twin, f"the page leaks to {observer}"


async def _table_with(tables, at, state):
    opener, *others = PEOPLE[: at.seats]
    tables.rng = Random(1)
    table_id = await tables.create(lobby.new_table(tables, at.game, 1, next(_CHANNELS), opener))
    async with tables.edit(table_id) as edit:
        for other in others:
            lobby.join(edit, other)
        await lobby.start(edit, opener)
        edit.set_state(state)
        waits.follow(edit, set(range(at.seats)), None)
    return edit.table


async def _sent(tables, at, state, observer, rng):
    """Every message, and every picture with its headers but the date."""
    table, pictures = await _table_with(tables, at, state), {}
    async with (browser := Browser()).http:
        link = tables.addresses.link(table.id)
        tab = await browser.open(
            link if observer is None else await sign_ins.link_for(tables, table.user_at(observer), table.id)
        )
        for taps in range(TAPS + 1):
            assert tab.pictures, "the page has no picture"
            for url in set(tab.pictures) - pictures.keys():
                response = await tab.fetch(url)
                assert response.status == 200, "a picture cannot be fetched"
                pictures[url] = response.data, {**response.headers, "Date": ""}
            if taps < TAPS and (tries := _tries(tab)):
                await tab.act(rng.choice(tries))
        for move in rng.sample(at.elsewhere, TAPS) if observer is not None else ():
            await tab.act(f"go:{move}")  # as an altered page might, to see what is refused
        await tab.press("How to play")
    return tab.heard, pictures


def _tries(tab):
    """The acts on offer that reveal nothing, as they make no move."""
    regions = [region for pane in tab.panes.values() for region in pane["regions"]]
    spots = [spot for piece in tab.placing["pieces"] for spot in piece["spots"][::7]] if tab.placing else []
    acts = [each.get("act", "") for each in (*tab.controls, *regions)] + [f"go:{spot[2]}" for spot in spots]
    return [act for act in acts if act.startswith(("go:", "step:", "ahead:"))]
