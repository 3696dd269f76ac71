"""``/campaign``: starting, showing, listing, renaming, continuing and deleting campaigns, and spending on them."""

from contextlib import suppress
from typing import Any

import discord
from discord import app_commands

from bot.chat import platform
from bot.chat.autocomplete import completing, picked
from bot.chat.commands import lobby
from bot.chat.commands.looking import PAGE_ROOM, turning
from bot.chat.formatting import clip, counted, listing, paginate, safe
from bot.chat.interaction import Call, Click, answer
from bot.chat.message import Message, Row, button, long_text, option, select
from bot.chat.notices import sheet_picture
from bot.store.model import CampaignRow
from bot.store.names import tidy_name
from bot.tables import campaign_deletion, campaigns, opening
from bot.tables.refusal import Damaged, Refusal
from bot.tables.typed.unclear import Reading
from engine.campaign import CAMPAIGNS, find_campaign
from engine.registry import find_game
from render.registry import find_sheet


def _typed(name: str) -> str:
    return tidy_name(name, campaigns.LONGEST_NAME + 1)


async def _named(call: Call, name: str) -> CampaignRow:
    """The campaign named; with no name, this channel's if it has had one."""
    table = None if name else await call.local_table()
    if table and table.campaign is not None:
        with suppress(Refusal):  # it has been deleted
            return await campaigns.load(call.tables, table.campaign, call.guild_id)
    return await campaigns.find(call.tables, call.guild_id, call.actor, _typed(await picked(call, _names, name)))


def _heading(row: CampaignRow) -> str:
    summary = find_campaign(row.game).summary(campaigns.progress_of(row))
    members = clip(listing(map(safe, row.member_names)), 300) or "no members left"
    return f"**{safe(row.name)}** · {find_game(row.game).title} · {summary}\n-# With {members}"


def _heading_even_if_damaged(row: CampaignRow) -> str:
    try:
        return _heading(row)
    except Damaged:
        return f"**{safe(row.name)}** · damaged"


async def _sheet(call: Call, row: CampaignRow, note: str = "") -> Message:
    choices = find_campaign(row.game).choices(campaigns.progress_of(row))
    # A value is never offered again once spent, so any that do not fit come into view in their turn.
    offered = [option(choice.label, choice.value, choice.note) for choice in choices[: platform.OPTIONS]]
    rows: list[Row] = [
        select("Spend on…", offered, "spend", row.id),
        [button("Next game", "continue", row.id, 0, style="success"), button("As text", "sheet-text", row.id)],
    ]
    return Message("\n".join(filter(None, [note, _heading(row)])), rows, await sheet_picture(call.host, row))


async def show(call: Call, name: str) -> Message:
    return await _sheet(call, await _named(call, name))


async def sheet(call: Call, campaign_id: int) -> Message:
    return await _sheet(call, await campaigns.load(call.tables, campaign_id, call.guild_id))


async def sheet_text(call: Call, campaign_id: int) -> Message:
    row = await campaigns.load(call.tables, campaign_id, call.guild_id)
    text = find_sheet(row.game).text(find_campaign(row.game).sheet(campaigns.progress_of(row)))
    return long_text(text, text, [[button("As a picture", "sheet", row.id)]])


async def spend(call: Call, campaign_id: int) -> Message:
    row = await campaigns.load(call.tables, campaign_id, call.guild_id)
    news = await campaigns.spend(call.tables, row, call.actor, call.value)
    return await _sheet(
        call, await campaigns.load(call.tables, campaign_id, call.guild_id), clip("\n".join(news), 1400)
    )


async def next_game(call: Call, campaign_id: int, in_thread: int = 0) -> Message:
    call.require_postable()
    row, table = await opening.for_campaign(call, campaign_id)
    message = await lobby.open_table(call, table, ("continue", row.id, 1), in_thread=bool(in_thread))
    if campaigns.can_spend(row):
        message.text += (
            "\nThe campaign has something left to spend. Do that before you start, and it counts in this game."
        )
        message.rows.append([button("Campaign sheet", "sheet", row.id, style="primary")])
    return message


async def start(call: Call, name: str, game: str) -> Message:
    row = await campaigns.create(call.tables, call.require_postable(), game, call.actor, _typed(name))
    message = await next_game(call, row.id)
    message.text = f"The campaign **{safe(row.name)}** has begun; `/campaign continue` opens each game.\n{message.text}"
    return message


async def carry_on(call: Call, name: str) -> Message:
    return await next_game(call, (await _named(call, name)).id)


async def rename(call: Call, name: str, new_name: str) -> Message:
    row = await _named(call, name)
    await campaigns.rename(call.tables, row, call.actor, _typed(new_name))
    return Message(f"**{safe(row.name)}** is now **{safe(_typed(new_name))}**.")


async def ask_delete(call: Call, name: str) -> Message:
    row = await _named(call, name)
    campaign_deletion.require_founder(row, call.actor)
    started = [table.started for table in await campaigns.unfinished_tables(call.tables, row)]
    lines = [
        _heading_even_if_damaged(row),
        "Delete this campaign? Its sheet and all that it has unlocked go, for everyone and for good.",
    ]
    if lobbies := started.count(False):
        lines.append("- Its open lobby closes." if lobbies == 1 else f"- Its {lobbies} open lobbies close.")
    if games := started.count(True):
        lines.append(f"- {counted(games, 'unfinished game')} can be played to the end, outside any campaign.")
    lines.append("- Its finished games stay in `/stats` and `/replay`.")
    buttons: Row = [
        button("Delete the campaign", "delete-campaign", row.id, style="danger"),
        button("Keep it", "never-mind"),
    ]
    return Message("\n".join(lines), [buttons])


async def delete(call: Call, campaign_id: int) -> Message:
    row = await campaign_deletion.delete(call, campaign_id)
    return Message(f"The campaign **{safe(row.name)}** is deleted. `/campaign start` begins another.")


async def list_all(call: Call, number: int = 0) -> Message:
    rows = await campaigns.in_server(call.tables, call.guild_id)
    pages = paginate([_heading_even_if_damaged(row) for row in rows], PAGE_ROOM)
    if not pages:
        return Message("This server has no campaigns. `/campaign start` begins one.")
    number = min(number, len(pages) - 1)
    return Message(pages[number], [turning(number, len(pages), "campaigns")])


async def _names(call: Call, typed: str) -> list[Reading]:
    rows = sorted(
        await campaigns.in_server(call.tables, call.guild_id), key=lambda row: call.actor.user_id not in row.members
    )
    return [Reading(row.name, row.name) for row in rows if typed.casefold().strip() in row.name.casefold()]


def commands() -> list[app_commands.Group]:
    group = app_commands.Group(
        name="campaign", description="Carry progress from game to game", allowed_contexts=platform.SERVERS_ONLY
    )
    which = "Which campaign; by default this channel's, or the one that you last played"
    names = completing(_names)

    @group.command(name="start", description="Begin a named campaign, and open its first table here")
    @app_commands.describe(name="What to call it", game="Which game")
    @app_commands.choices(game=[app_commands.Choice(name=find_game(name).title, value=name) for name in CAMPAIGNS])
    async def start_command(interaction: discord.Interaction[Any], name: str, game: str = "") -> None:
        await answer(interaction, start, name, game or next(iter(CAMPAIGNS)))

    @group.command(name="continue", description="Open a table here for a campaign's next game")
    @app_commands.describe(name=which)
    @app_commands.autocomplete(name=names)
    async def continue_command(interaction: discord.Interaction[Any], name: str = "") -> None:
        await answer(interaction, carry_on, name)

    @group.command(name="show", description="See a campaign's sheet, and spend what it has earned")
    @app_commands.describe(name=which)
    @app_commands.autocomplete(name=names)
    async def show_command(interaction: discord.Interaction[Any], name: str = "") -> None:
        await answer(interaction, show, name)

    @group.command(name="rename", description="Give a campaign a new name")
    @app_commands.describe(new_name="What to call it", name=which)
    @app_commands.autocomplete(name=names)
    async def rename_command(interaction: discord.Interaction[Any], new_name: str, name: str = "") -> None:
        await answer(interaction, rename, name, new_name)

    @group.command(name="delete", description="Delete a campaign for good, after a confirmation")
    @app_commands.describe(name=which)
    @app_commands.autocomplete(name=names)
    async def delete_command(interaction: discord.Interaction[Any], name: str = "") -> None:
        await answer(interaction, ask_delete, name)

    @group.command(name="list", description="List this server's campaigns")
    async def list_command(interaction: discord.Interaction[Any]) -> None:
        await answer(interaction, list_all)

    return [group]


CLICKS = {
    "sheet": Click(sheet),
    "sheet-text": Click(sheet_text),
    "spend": Click(spend),
    "continue": Click(next_game, numbers=2),
    "campaigns": Click(list_all),
    "delete-campaign": Click(delete),
}
