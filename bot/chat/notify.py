"""Reaching one person in the one place that they chose."""

from typing import Literal

import discord

from bot.chat import platform
from bot.chat.host import Host
from bot.chat.message import Message
from bot.store.model import Person
from bot.tables import persons
from bot.tables.hours import is_quiet

DMS_CLOSED = "-# I can't DM you, so I'll remind you here instead. Allow DMs from this server, then use `/notify` again."


def place(person: Person) -> Literal["channel", "dm", "off"]:
    return "channel" if person.where == "dm" and person.dm_closed else person.where


def untold(person: Person) -> bool:
    """Their DMs turned out to be closed, and they have yet to hear of it."""
    return person.dm_closed and not person.dm_closed_told


async def by_dm(host: Host, user_id: int, person: Person, message: Message, nonce: str) -> bool:
    """Send a DM. If they are closed, remember that and say False; a passing failure is raised."""
    message.silent = person.where == "off" or is_quiet(person, host.tables.clock())
    channel_id, closed = person.dm_channel, False
    try:
        if channel_id is None:
            await host.throttle()
            channel_id = (await host.client.create_dm(discord.Object(user_id))).id
        await host.send(channel_id, message, nonce)
    except discord.HTTPException as error:
        if platform.classify(error) not in (platform.Failure.DMS_CLOSED, platform.Failure.SHUT_OUT):
            raise
        channel_id, closed = None, True
    if (channel_id, closed) != (person.dm_channel, person.dm_closed):
        async with persons.edit(host.tables, user_id) as stored:
            if stored != Person():  # not forgotten meanwhile
                stored.dm_channel, stored.dm_closed = channel_id, closed
        person.dm_channel, person.dm_closed = channel_id, closed
    return not closed


async def in_channel(host: Host, channel_id: int, user_id: int, person: Person, message: Message, nonce: str) -> None:
    """Post a message that opens with the person's mention. It pings unless they have turned that off."""
    tell = untold(person)
    text = "\n".join([f"<@{user_id}> {message.text}", *[DMS_CLOSED] * tell])
    ping = [user_id] if place(person) == "channel" else []
    await host.send(channel_id, Message(text, message.rows, None, ping, is_quiet(person, host.tables.clock())), nonce)
    if tell:
        async with persons.edit(host.tables, user_id) as stored:
            stored.dm_closed_told = stored.dm_closed
