"""``/server`` for a server's admins, and ``/status`` for the bot's owner."""

import math
from typing import Any

import discord
from discord import app_commands, ui

from bot import faults
from bot.chat import platform
from bot.chat.commands.finding import why_unmentionable
from bot.chat.formatting import counted, safe, when
from bot.chat.interaction import Call, Click, answer
from bot.chat.message import Message, Row, button, custom_id
from bot.chat.refusals import Declined
from bot.tables import servers

_PLACES: list[discord.ChannelType] = [
    kind for kind in discord.ChannelType if kind not in (discord.ChannelType.private, discord.ChannelType.group)
]
"""Every kind of channel in a server can hold a game, or holds channels or threads that can."""


def _role_select(prompt: str, change: str, chosen: int | None) -> Row:
    present = [discord.Object(chosen)] if chosen else []
    return [
        ui.RoleSelect(custom_id=custom_id("server", change), placeholder=prompt, min_values=0, default_values=present)
    ]


def _players_role_line(call: Call) -> str:
    if (role := call.settings.players_role) is None:
        return "**Find players** pings nobody. Name a role, and a lobby or a game with an open seat can ping it once."
    line = f"**Find players** pings <@&{role}>, once for a lobby or a game's open seat."
    return f"{line}\n⚠️ {hindrance}" if (hindrance := why_unmentionable(call, role)) else line


async def server(call: Call, change: str = "") -> Message:
    call.require_admin()
    settings, picked = call.settings, [int(value) for value in call.data.get("values", ())]
    if change == "channels":
        settings.channels = picked
    elif change == "role":
        settings.moderator_role = next(iter(picked), None)
    elif change == "players":
        settings.players_role = next(iter(picked), None)
    elif change in ("watch", "unwatch"):
        settings.onlookers = change == "watch"
    elif change == "reset":
        settings.channels, settings.moderator_role, settings.players_role = [], None, None
    if change:
        await call.change_settings(settings)
    channels = ", ".join(f"<#{channel}>" for channel in settings.channels)
    role = f"<@&{settings.moderator_role}>, and " if settings.moderator_role else ""
    lines = [
        f"**Games may open in** {channels or 'any channel'}, threads included. Those under way stay put.",
        f"**Moderators are** {role}anyone who can manage messages, channels or the server. They can end or rewind any"
        " game, open any seat, and change or delete any campaign.",
        _players_role_line(call),
        "**Cards and tiles** that differ from your printed game can be corrected with `/cards`.",
    ]
    rows: list[Row] = [
        [
            ui.ChannelSelect(
                custom_id=custom_id("server", "channels"),
                placeholder="Channels for games",
                channel_types=_PLACES,
                min_values=0,
                max_values=platform.OPTIONS,
                default_values=[discord.Object(channel) for channel in settings.channels],
            )
        ],
        _role_select("Moderator role", "role", settings.moderator_role),
        _role_select("Role to ping for players", "players", settings.players_role),
        [button("Any channel, no roles", "server", "reset")],
    ]
    if call.tables.addresses and settings.onlookers:
        lines.append("**The map page** shows a game's public side to anyone who has its board's link.")
        rows[-1].append(button("Show maps to players only", "server", "unwatch"))
    elif call.tables.addresses:
        lines.append("**The map page** shows a game only to its players.")
        rows[-1].append(button("Let anyone with the link watch", "server", "watch"))
    return Message("\n".join(lines), rows)


def _is_owner(call: Call) -> bool:
    application = call.host.client.application
    if application is None:
        return False
    owners = application.team.members if application.team else [application.owner]
    return any(owner.id == call.actor.user_id for owner in owners)


async def status(call: Call) -> Message:
    if not _is_owner(call):
        raise Declined("This is for whoever runs the bot. `/turns` shows how your own games stand.")
    host, client = call.host, call.host.client
    load = await servers.workload(call.tables)
    waits = sorted(host.acknowledgements)
    gateway = f"{client.latency * 1000:.0f} ms" if math.isfinite(client.latency) else "not measured yet"
    errors = [f"- {when(moment, 'R')} {safe(text)[:150]}" for moment, text in faults.recent]
    lines = [
        f"**Up since** {when(host.started_at, 'R')}, in {counted(len(client.guilds), 'server')}",
        f"**Tables** {load.open} open, {load.ever} ever",
        f"**Queue** {counted(load.deliveries, 'table')} owed a message, {counted(load.reminders, 'reminder')} unsent",
        f"**Latency** gateway {gateway}; of the last {counted(len(waits), 'interaction')}, half were acknowledged"
        f" within {waits[len(waits) // 2] * 1000:.0f} ms and 99% within {waits[len(waits) * 99 // 100] * 1000:.0f} ms",
        "**Recent errors**" + ("" if errors else " none"),
        *errors,
    ]
    return Message("\n".join(lines))


def commands() -> list[app_commands.Command[Any, ..., None]]:
    @app_commands.command(
        name="server", description="Choose this server's channels for games, its moderators and a role to ping"
    )
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
    async def server_command(interaction: discord.Interaction[Any]) -> None:
        await answer(interaction, server)

    @app_commands.command(name="status", description="For the bot's owner: tables, queue, latency and recent errors")
    async def status_command(interaction: discord.Interaction[Any]) -> None:
        await answer(interaction, status)

    return [server_command, status_command]


CLICKS = {"server": Click(server, numbers=0, words=1)}
