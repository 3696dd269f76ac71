"""Signing a browser in to the map page, by a link that a person is given privately and that works once."""

import secrets

from bot.store import sign_ins as sql
from bot.tables.pace import BROWSER_LIFE, LINK_LIFE
from bot.tables.refusal import Refusal, Why
from bot.tables.service import Tables

MOST_BROWSERS = 20


async def link_for(tables: Tables, user_id: int, table_id: int) -> str | None:
    """The table's address with a secret that signs this person in; None if there is no page.

    One that is recent and unspent is given again, so that redrawing a panel does not cost a write.
    """
    if tables.addresses is None:
        return None
    secret, now = tables.recent_links.get(user_id), tables.clock()
    if secret is None or await sql.person(tables.db, "link", secret, now) is None:
        secret = secrets.token_urlsafe(24)
        await tables.db.write(sql.add_link(secret, user_id, now + LINK_LIFE))
        tables.recent_links[user_id] = secret
    return f"{tables.addresses.link(table_id)}#{secret}"


async def exchange(tables: Tables, secret: str, replacing: str = "") -> str:
    """Spend a link's secret, and give the browser's token. Raises Refusal.

    A token of the same person's is renewed, since their open pages hold it. Anyone else's is signed out.
    """
    async with tables.lock(("link", secret)):
        now = tables.clock()
        if (user_id := await sql.person(tables.db, "link", secret, now)) is None:
            raise Refusal(Why.LINK_SPENT)
        before = await person_of(tables, replacing)
        token = replacing if before == user_id else secrets.token_urlsafe(32)
        await tables.db.write(
            sql.drop(replacing),
            sql.keep_latest_browsers(user_id, MOST_BROWSERS - 1),
            sql.redeem(secret, token, now + BROWSER_LIFE),
        )
    for person in {before or user_id, user_id}:
        tables.access_changed(user_id=person)
    if await person_of(tables, token) is None:
        raise Refusal(Why.LINK_SPENT)
    return token


async def person_of(tables: Tables, token: str) -> int | None:
    return await sql.person(tables.db, "browser", token, tables.clock()) if token else None


async def count_browsers(tables: Tables, user_id: int) -> int:
    return await sql.count_browsers(tables.db, user_id, tables.clock())


async def sign_out(tables: Tables, token: str) -> None:
    if (user_id := await person_of(tables, token)) is not None:
        await tables.db.write(sql.drop(token))
        tables.access_changed(user_id=user_id)


async def sign_out_everywhere(tables: Tables, user_id: int) -> None:
    """Unspent links stop working too."""
    await tables.db.write(sql.drop_all(user_id))
    tables.access_changed(user_id=user_id)


async def drop_lapsed(tables: Tables) -> None:
    if await sql.any_lapsed(tables.db, tables.clock()):
        await tables.db.write(sql.drop_lapsed(tables.clock()))
