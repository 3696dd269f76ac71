"""The SQL for campaigns and their members."""

from msgspec.structs import replace

from bot.store import upkeep
from bot.store.database import Database, Statement
from bot.store.model import CampaignRow
from bot.store.names import Named


async def _campaigns(db: Database, where: str, value: int) -> list[CampaignRow]:
    found = [CampaignRow(*row) for row in await db.rows(f"SELECT * FROM campaigns WHERE {where}", value)]
    for campaign in found:
        members = await db.rows(
            "SELECT user_id, name, founder FROM campaign_members WHERE campaign_id = ?", campaign.id
        )
        for user_id, stored, founder in members:
            campaign.founder = user_id if founder else campaign.founder
            campaign.members[user_id], campaign.usernames[user_id], _ = Named.from_stored(stored)
    return found


async def by_id(db: Database, campaign_id: int) -> CampaignRow | None:
    return next(iter(await _campaigns(db, "id = ?", campaign_id)), None)


async def in_guild(db: Database, guild_id: int) -> list[CampaignRow]:
    """The most lately played first."""
    return sorted(await _campaigns(db, "guild_id = ?", guild_id), key=lambda row: (-row.touched_at, -row.id))


def insert(row: CampaignRow) -> list[Statement]:
    """The first statement's row id is the campaign's."""
    members = [
        (user, Named(name, row.usernames.get(user, "")).stored(), user == row.founder)
        for user, name in row.members.items()
    ]
    return [
        (
            "INSERT INTO campaigns (guild_id, game, name, format, progress, touched_at) VALUES (?, ?, ?, ?, ?, ?)",
            (row.guild_id, row.game, row.name, row.format, row.progress, row.touched_at),
        ),
        *(("INSERT INTO campaign_members VALUES (last_insert_rowid(), ?, ?, ?)", member) for member in members),
        upkeep.know_server(row.guild_id),
    ]


def put_progress(row: CampaignRow) -> Statement:
    return (
        "UPDATE campaigns SET format = ?, progress = ?, last_table = ?, touched_at = ? WHERE id = ?",
        (row.format, row.progress, row.last_table, row.touched_at, row.id),
    )


def keep_before_credit(table_id: int, row: CampaignRow) -> Statement:
    values = (table_id, row.format, row.progress, row.last_table)
    return "INSERT OR REPLACE INTO campaign_credits VALUES (?, ?, ?, ?)", values


async def before_credit(db: Database, table_id: int, row: CampaignRow) -> CampaignRow | None:
    """The campaign as it was before this game was credited, if that was kept."""
    kept = await db.row("SELECT format, progress, last_table FROM campaign_credits WHERE table_id = ?", table_id)
    return replace(row, format=kept[0], progress=kept[1], last_table=kept[2]) if kept else None


def rename(campaign_id: int, name: str) -> Statement:
    return "UPDATE campaigns SET name = ? WHERE id = ?", (name, campaign_id)


def add_member(campaign_id: int, user_id: int, person: Named) -> Statement:
    return (
        "INSERT INTO campaign_members (campaign_id, user_id, name) VALUES (?1, ?2, ?3)"
        " ON CONFLICT (campaign_id, user_id) DO UPDATE SET name = ?3",
        (campaign_id, user_id, person.stored()),
    )


def delete(campaign_id: int) -> Statement:
    return "DELETE FROM campaigns WHERE id = ?", (campaign_id,)
