"""Deleting a campaign, and what becomes of its tables."""

from bot.store import campaigns as sql
from bot.store.model import HOLDS_CHANNEL, OVER, CampaignRow, Status, member_ref
from bot.tables import campaigns, lobby
from bot.tables.door import Caller
from bot.tables.refusal import Refusal, Why
from bot.tables.service import Actor
from bot.tables.table_edit import TableEdit


def require_founder(row: CampaignRow, actor: Actor) -> None:
    """Anyone can become a member by joining one game, so that is enough only where the founder is not known."""
    if row.founder is None:
        campaigns.require_member(row, actor)
    elif actor.user_id != row.founder and not actor.moderator:
        raise Refusal(Why.NOT_THE_FOUNDER)


async def delete(caller: Caller, campaign_id: int) -> CampaignRow:
    """Its lobbies close, its unfinished games go on by themselves, and its finished games are left as they are."""
    tables = caller.tables
    async with tables.lock(("campaign", campaign_id)):
        row = await campaigns.load(tables, campaign_id, caller.guild_id)
        require_founder(row, caller.actor)
        await tables.db.write(sql.delete(row.id))
    for table in await campaigns.unfinished_tables(tables, row):
        async with tables.edit(table.id) as edit:
            _release(edit, caller.actor)
    return row


def _release(edit: TableEdit, actor: Actor) -> None:
    table, member = edit.table, edit.table.member_of(actor.user_id)
    if table.status in OVER:
        return
    deleted = "The campaign was deleted" if member is None else f"{member_ref(member)} deleted the campaign"
    table.campaign, table.campaign_name = None, ""
    if table.status is Status.LOBBY:
        lobby.close(edit, f"{deleted}, so its lobby has closed.")
    else:
        edit.announce(f"{deleted}. This game goes on by itself.", at_once=table.status in HOLDS_CHANNEL)
