"""Whether a member can see a table's channel, with nothing but the guilds intent.

That keeps every channel, role and active thread in memory, and a command brings its member's roles. Discord has to be
asked about an archived thread, and about who is in a private one. Whatever cannot be found out counts as hidden.
"""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

import discord

from bot.chat import platform
from bot.chat.host import Host
from bot.chat.throttle import Urgency
from bot.tables import directory
from bot.tables.refusal import Refusal

T = TypeVar("T")


async def can_see(host: Host, member: discord.Member, channel_id: int) -> bool:
    guild = member.guild
    channel = guild.get_channel_or_thread(channel_id) or host.archived.get(channel_id)
    if channel is None:
        channel = await _ask(host, member, partial(guild.fetch_channel, channel_id))
        if isinstance(channel, discord.Thread):
            host.archived[channel_id] = channel
    if not isinstance(channel, discord.Thread):
        return channel is not None and channel.permissions_for(member).view_channel
    # A thread's own permissions_for takes no account of its being private.
    parent = guild.get_channel(channel.parent_id)
    granted = parent.permissions_for(member) if parent else discord.Permissions.none()
    if not granted.view_channel:
        return False
    if not channel.is_private() or granted.manage_threads:
        return True
    return await _ask(host, member, partial(channel.fetch_member, member.id)) is not None


async def _ask(host: Host, member: discord.Member, request: Callable[[], Awaitable[T]]) -> T | None:
    try:
        directory.count_lookup(host.tables, member.id)
        async with host.outlet.sender(Urgency.ASKED) as sender:
            return await sender.request(request)
    except (Refusal, discord.InvalidData, *platform.SEND_ERRORS):
        return None
