"""Campaigns: progress that a group in a server carries from game to game, in any channel."""

from contextlib import suppress
from typing import Any

from bot.store import campaigns as sql
from bot.store import tables as table_sql
from bot.store.model import OVER, CampaignRow, Notice, Status, Table
from bot.store.names import Named
from bot.tables.refusal import Damaged, Refusal, Why
from bot.tables.service import Actor, Tables
from bot.tables.table_edit import TableEdit
from engine.campaign import find_campaign
from engine.errors import BadInput, MoveError

LONGEST_NAME = 40
MOST_A_SERVER = 100


def progress_of(row: CampaignRow) -> Any:
    try:
        return find_campaign(row.game).load(row.progress, row.format)
    except BadInput as error:
        raise Damaged(Why.CAMPAIGN_DAMAGED, cause=error) from None


def next_options(row: CampaignRow) -> dict[str, str]:
    return find_campaign(row.game).options(progress_of(row))


def can_spend(row: CampaignRow) -> bool:
    return bool(find_campaign(row.game).choices(progress_of(row)))


async def load(tables: Tables, campaign_id: int, guild_id: int | None) -> CampaignRow:
    row = await sql.by_id(tables.db, campaign_id)
    if row is None or row.guild_id != guild_id:
        raise Refusal(Why.NO_SUCH_CAMPAIGN)
    return row


async def in_server(tables: Tables, guild_id: int | None) -> list[CampaignRow]:
    """The most lately played first."""
    if guild_id is None:
        raise Refusal(Why.CAMPAIGN_NEEDS_A_SERVER)
    return await sql.in_guild(tables.db, guild_id)


async def find(tables: Tables, guild_id: int | None, actor: Actor, name: str) -> CampaignRow:
    """The campaign with this name; with none, the one that the actor last played, or the server's only one."""
    rows = await in_server(tables, guild_id)
    if name:
        found = [row for row in rows if row.name.casefold() == name.casefold()]
    else:
        found = [row for row in rows if actor.user_id in row.members] or (rows if len(rows) == 1 else [])
    if not found:
        raise Refusal(Why.CAMPAIGN_NOT_FOUND)
    return found[0]


def require_member(row: CampaignRow, actor: Actor) -> None:
    """A campaign whose members have all been forgotten is anyone's."""
    if row.members and actor.user_id not in row.members and not actor.moderator:
        raise Refusal(Why.NOT_A_CAMPAIGN_MEMBER)


def _check_name(name: str, others: list[CampaignRow]) -> None:
    if not 0 < len(name) <= LONGEST_NAME:
        raise Refusal(Why.CAMPAIGN_NAME_LENGTH, count=LONGEST_NAME)
    if any(row.name.casefold() == name.casefold() for row in others):
        raise Refusal(Why.CAMPAIGN_NAME_TAKEN)


async def create(tables: Tables, guild_id: int, game: str, actor: Actor, name: str) -> CampaignRow:
    rules = find_campaign(game)
    async with tables.lock(("campaign names", guild_id)):
        others = await sql.in_guild(tables.db, guild_id)
        _check_name(name, others)
        if len(others) >= MOST_A_SERVER:
            raise Refusal(Why.TOO_MANY_CAMPAIGNS, count=MOST_A_SERVER)
        row = CampaignRow(0, guild_id, game, name, rules.format, rules.dump(rules.new()), None, tables.clock())
        row.members, row.usernames = {actor.user_id: actor.name}, {actor.user_id: actor.username}
        row.founder = actor.user_id
        row.id = await tables.db.write(*sql.insert(row))
    return row


async def rename(tables: Tables, row: CampaignRow, actor: Actor, name: str) -> None:
    require_member(row, actor)
    async with tables.lock(("campaign names", row.guild_id)):
        _check_name(name, [other for other in await sql.in_guild(tables.db, row.guild_id) if other.id != row.id])
        await tables.db.write(sql.rename(row.id, name))
    await _update_tables(tables, row)


async def _update_tables(tables: Tables, row: CampaignRow) -> None:
    """Give the campaign's unfinished tables its present name, and its lobbies what it has unlocked."""
    for found in await unfinished_tables(tables, row):
        with suppress(Refusal):  # it has been deleted since
            async with tables.edit(found.id) as edit:
                _update(edit, await _locked(edit, row.id))


async def unfinished_tables(tables: Tables, row: CampaignRow) -> list[Table]:
    found = await table_sql.in_guild(tables.db, row.guild_id, [status for status in Status if status not in OVER])
    return [table for table in found if table.campaign == row.id and not table.damaged]


def _update(edit: TableEdit, row: CampaignRow) -> None:
    table, shown = edit.table, (edit.table.campaign_name, edit.table.options)
    table.campaign_name = row.name
    if table.status is Status.LOBBY:
        table.options = edit.game.resolve(next_options(row))
        if (table.campaign_name, table.options) != shown:
            edit.owe_edit()


async def _locked(edit: TableEdit, campaign_id: int) -> CampaignRow:
    """The campaign, held until the table's commit. A table is always locked before its campaign."""
    await edit.locks.enter_async_context(edit.tables.lock(("campaign", campaign_id)))
    return await load(edit.tables, campaign_id, edit.table.guild_id)


def _enlist(edit: TableEdit, row: CampaignRow) -> None:
    for user_id, member in edit.table.players.items():
        edit.statements.append(sql.add_member(row.id, user_id, Named(member.name, member.username)))


def _advance(edit: TableEdit, row: CampaignRow, progress: Any) -> None:
    rules = find_campaign(row.game)
    row.format, row.progress, row.touched_at = rules.format, rules.dump(progress), edit.now
    edit.statements.append(sql.put_progress(row))


async def begin(edit: TableEdit, actor: Actor, campaign_id: int) -> None:
    """Set a starting game up as its campaign now stands, and make its players members."""
    table, row = edit.table, await _locked(edit, campaign_id)
    if not any(table.user_at(seat) in row.members for seat in table.held_seats):
        require_member(row, actor)
    table.options, table.campaign_name = edit.game.resolve(next_options(row)), row.name
    _enlist(edit, row)


async def credit(edit: TableEdit, campaign_id: int) -> None:
    """Count a game in the transaction that finishes it. It plays again only once that has been taken back."""
    try:
        row = await _locked(edit, campaign_id)
    except Refusal:  # it has been deleted, which must not keep a game from finishing
        edit.table.campaign, edit.table.campaign_name = None, ""
        return
    edit.statements.append(sql.keep_before_credit(edit.table.id, row))
    advance = find_campaign(row.game).credit(progress_of(row), edit.state())
    row.last_table = edit.table.id
    _advance(edit, row, advance.progress)
    _enlist(edit, row)
    for sentence in advance.news:
        edit.announce(sentence)


async def before_credit(edit: TableEdit) -> CampaignRow | None:
    """A finished game's campaign, if it has one, as it would be without that game and all that was spent since.

    Raises Refusal if another game has built on it.
    """
    table = edit.table
    if table.campaign is None or await sql.by_id(edit.db, table.campaign) is None:
        return None
    row = await _locked(edit, table.campaign)
    if row.last_table != table.id:
        raise Refusal(Why.CAMPAIGN_HAS_GONE_ON)
    if (earlier := await sql.before_credit(edit.db, table.id, row)) is None:
        raise Refusal(Why.CREDIT_NOT_KEPT)
    without = [edit.game.resolve(options) for options in (table.options, next_options(earlier))]
    under_way = (Status.PLAYING, Status.PAUSED, Status.PARKED, Status.SHELVED)
    for other in await table_sql.in_guild(edit.db, table.guild_id, under_way):
        if other.campaign == row.id and edit.game.resolve(other.options) not in without:
            raise Refusal(Why.CAMPAIGN_GAME_USES_IT)
    return earlier


async def take_back_credit(edit: TableEdit) -> None:
    """Raises Refusal as :func:`before_credit` does."""
    if earlier := await before_credit(edit):
        edit.statements.append(sql.put_progress(earlier))


async def update_tables_of(tables: Tables, table: Table) -> None:
    """After a table's credit has been taken back, its campaign's lobbies lose what that had unlocked."""
    if table.campaign is not None and (row := await sql.by_id(tables.db, table.campaign)):
        await _update_tables(tables, row)


async def spend(tables: Tables, row: CampaignRow, actor: Actor, choice: str) -> tuple[str, ...]:
    """Spend what the campaign has earned, and tell the channel of its last game. Gives the news."""
    require_member(row, actor)
    if row.last_table is None:
        raise Refusal(Why.ALREADY_SPENT)
    async with tables.edit(row.last_table) as edit:
        row = await _locked(edit, row.id)
        try:
            advance = find_campaign(row.game).spend(progress_of(row), choice)
        except MoveError:
            raise Refusal(Why.ALREADY_SPENT) from None
        _advance(edit, row, advance.progress)
        edit.owe_notice(Notice(0, "campaign", 0, row.id, text="\n".join(advance.news)))
    await _update_tables(tables, row)
    return advance.news
