"""Reaching one person in the one place that they chose."""

from typing import Literal

import discord

from bot.chat import platform
from bot.chat.host import Host
from bot.chat.message import Message
from bot.chat.platform import Failure
from bot.chat.sender import Sender
from bot.faults import log_fault
from bot.store.model import Person
from bot.tables import persons
from bot.tables.hours import is_quiet

DMS_CLOSED = (
    "-# I can't DM you, so I'll remind you here instead. Check your privacy and content settings for DMs from this"
    " server, then use `/notify` again."
)


def place(person: Person) -> Literal["channel", "dm", "off"]:
    return "channel" if person.where == "dm" and person.dm_closed else person.where


def untold(person: Person) -> bool:
    """Their DMs turned out to be closed, and they have yet to hear of it."""
    return person.dm_closed and not person.dm_closed_told


async def by_dm(host: Host, sender: Sender, user_id: int, person: Person, message: Message, nonce: str) -> bool:
    """Send a DM. If it is refused for good, say False, and remember that if they had asked for DMs."""
    message.silent = person.where == "off" or is_quiet(person, host.tables.clock())
    channel_id, closed = person.dm_channel, False
    try:
        channel_id = channel_id or await sender.open_dm(user_id)
        await sender.post(channel_id, message, nonce, dm=True)
    except discord.HTTPException as error:
        if platform.classify(error) is Failure.PASSING:
            raise
        if platform.classify(error) is Failure.OUR_FAULT:
            log_fault("sending a DM", error)
        channel_id, closed = None, True
    asked_for = person.where == "dm" or person.hands_by_dm
    if asked_for and (channel_id, closed) != (person.dm_channel, person.dm_closed):
        async with persons.edit(host.tables, user_id) as stored:
            if stored != Person():  # not forgotten meanwhile
                stored.dm_channel, stored.dm_closed = channel_id, closed
    return not closed


async def in_channel(
    host: Host, sender: Sender, channel_id: int, user_id: int, person: Person, message: Message, nonce: str
) -> None:
    """Post a message that opens with the person's mention. It pings unless they have turned that off."""
    text = f"<@{user_id}> {message.text}"
    if untold(person):
        text += f"\n{DMS_CLOSED}"
    ping = [user_id] if place(person) == "channel" else []
    await sender.post(channel_id, Message(text, message.rows, None, ping, is_quiet(person, host.tables.clock())), nonce)
    if untold(person):
        async with persons.edit(host.tables, user_id) as stored:
            stored.dm_closed_told = stored.dm_closed
