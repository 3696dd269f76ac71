"""``/cards``: a server's admins correct a game's cards or tiles."""

import asyncio
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.chat import platform
from bot.chat.formatting import counted
from bot.chat.interaction import Call, Click, answer
from bot.chat.message import Message, Row, Upload, button, drawn
from bot.chat.refusals import Declined
from bot.tables import own_cards
from bot.tables.own_cards import Proposal
from engine.registry import find_game
from render import changes
from render.registry import ARTS, find_art

CHANGES_A_PAGE = 4
FETCHING = 20
"""Seconds that Discord gets to hand an attachment over."""


async def download(call: Call, name: str, spoilers: bool) -> Message:
    game, text, own, withholds = await own_cards.download(call, name, spoilers=spoilers)
    whose = f"this server's own {game.pieces}" if own else f"the built-in {game.pieces}"
    notes = [f"{game.title}: {whose}. Correct what is wrong, and send the file back with /cards upload."]
    notes += game.file_help.splitlines()
    lines = [
        f"**{game.title}**: {whose}. Correct the file in a text editor, and send it back with `/cards upload`.",
        "Its first lines explain the rest. You will see what changes before anything does.",
    ]
    if withholds:
        lines.append("-# It leaves out what the campaign unlocks. To have that too, add `spoilers:True`.")
    file = "".join(f"# {note}\n" for note in notes) + f"\n{text}"
    return Message("\n".join(lines), upload=Upload(f"{name}.txt", file.encode()))


async def _fetch(file: discord.Attachment) -> bytes:
    try:
        return await asyncio.wait_for(file.read(), FETCHING)
    except discord.HTTPException:
        raise Declined("Discord wouldn't give me that file, so nothing was changed. Attach it again.") from None


async def upload(call: Call, name: str, file: discord.Attachment) -> Message:
    return await _preview(call, await own_cards.upload(call, name, file.size, partial(_fetch, file)), 0)


async def reset(call: Call, name: str) -> Message:
    return await _preview(call, await own_cards.reset(call, name), 0)


async def turn_to(call: Call, page: int, name: str, stamp: str) -> Message:
    return await _preview(call, await own_cards.proposal(call, name, stamp), page)


def _summary(proposal: Proposal) -> list[str]:
    game, total = proposal.game, len(proposal.changes) + proposal.withheld
    what = f"back to the built-in {game.pieces}, " if proposal.resets else ""
    lines = [f"**{game.title}: {what}{counted(total, 'change')}.** Nothing is changed until you confirm."]
    if removed := sum(not change.after for change in proposal.changes):
        lines.append(f"⚠️ This takes {counted(removed, 'piece')} out of the game.")
        if not proposal.resets:
            lines[-1] += " If you didn't mean that, see how to send only what differs, at the top of `/cards download`."
    if proposal.withheld:
        lines.append(f"-# Not shown, so as not to spoil the campaign: {counted(proposal.withheld, 'change')}.")
    return lines


async def _preview(call: Call, proposal: Proposal, page: int) -> Message:
    game, art, total = proposal.game, find_art(proposal.game.name), len(proposal.changes)
    last = max(total - 1, 0) // CHANGES_A_PAGE
    page, which = min(page, last), (game.name, proposal.stamp)
    first = page * CHANGES_A_PAGE
    shown = proposal.changes[first : first + CHANGES_A_PAGE]
    lines = [*_summary(proposal), *changes.twin(art, shown)]
    yes = "Go back to the built-in" if proposal.resets else f"Use these {game.pieces}"
    rows: list[Row] = [[button(yes, "cards-yes", *which, style="success"), button("Cancel", "cards-no", *which)]]
    title = f"{game.title}: {counted(total, 'change')}"
    if last:
        title = f"{title}, page {page + 1} of {last + 1}"
        lines.append(f"-# Page {page + 1} of {last + 1}. Confirming makes the changes on every page.")
        turning: Row = [
            button("Previous", "cards-page", max(page - 1, 0), *which, disabled=not page),
            button("Next", "cards-page", page + 1, *which, disabled=page == last),
            button("List them all", "cards-list", *which),
        ]
        rows.insert(0, turning)
    picture = await drawn(call.painter, partial(changes.picture, art, title, shown), "changes") if shown else None
    return Message("\n".join(lines), rows, picture)


async def list_all(call: Call, name: str, stamp: str) -> Message:
    proposal = await own_cards.proposal(call, name, stamp)
    lines = await asyncio.to_thread(changes.twin, find_art(name), proposal.changes)
    file = Upload(f"{name}-changes.txt", "\n".join(lines).replace("**", "").encode())
    return Message(f"**{proposal.game.title}**: {counted(len(proposal.changes), 'change')}, in words.", upload=file)


async def confirm(call: Call, name: str, stamp: str) -> Message:
    own, game = await own_cards.settle(call, name, stamp, confirmed=True), find_game(name)
    whose, back = ("this server's own", " `/cards reset` goes back.") if own else ("the built-in", "")
    return Message(
        f"✅ **{game.title}** games that start from now on use {whose} {game.pieces}. Games under way keep theirs,"
        f" and daily deals stay the same for everyone.{back}"
    )


async def cancel(call: Call, name: str, stamp: str) -> Message:
    await own_cards.settle(call, name, stamp, confirmed=False)
    return Message("Cancelled. Nothing was changed.")


def commands() -> list[app_commands.Group]:
    group = app_commands.Group(
        name="cards",
        description="Correct a game's cards or tiles for this server",
        allowed_contexts=platform.SERVERS_ONLY,
        default_permissions=discord.Permissions(manage_guild=True),
    )
    games = app_commands.choices(game=[app_commands.Choice(name=find_game(name).title, value=name) for name in ARTS])

    @group.command(name="download", description="Get the file of the cards or tiles that this server plays with")
    @app_commands.describe(game="Which game", spoilers="Include what the game's campaign unlocks")
    @games
    async def download_command(interaction: discord.Interaction[Any], game: str, spoilers: bool = False) -> None:
        await answer(interaction, download, game, spoilers)

    @group.command(name="upload", description="Send a corrected file, see what changes, and confirm it")
    @app_commands.describe(game="Which game", file="A text file: all of it, or only the lines that differ")
    @games
    async def upload_command(interaction: discord.Interaction[Any], game: str, file: discord.Attachment) -> None:
        await answer(interaction, upload, game, file)

    @group.command(name="reset", description="Go back to the built-in cards or tiles, after a preview")
    @app_commands.describe(game="Which game")
    @games
    async def reset_command(interaction: discord.Interaction[Any], game: str) -> None:
        await answer(interaction, reset, game)

    return [group]


CLICKS = {
    "cards-page": Click(turn_to, words=2),
    "cards-list": Click(list_all, numbers=0, words=2, in_place=False),
    "cards-yes": Click(confirm, numbers=0, words=2),
    "cards-no": Click(cancel, numbers=0, words=2),
}
