"""Asking, once, those whose time zone is stored as ``Etc/GMT+2`` or the like to check it.

Typing ``GMT+2`` gave that name in the first release, and it means two hours behind. No new choice is stored so.
"""

import asyncio

from bot.chat import platform
from bot.chat.autocomplete import asking
from bot.chat.interaction import Call
from bot.chat.message import Message
from bot.store.model import Person
from bot.tables import persons
from bot.tables.typed import zones


async def with_zone_check(call: Call, message: Message, person: Person | None = None) -> Message:
    """The private message, with the question under it if it is owed and there is room; else it waits for the next."""
    person = person or await persons.settings(call.tables, call.actor.user_id)
    if person.zone_asked or not person.zone.startswith("Etc/GMT"):
        return message
    text = (
        f"{message.text}\n🌍 **Please check your time zone.** I have `{zones.zone_words(person.zone)}`, which may not"
        " be what you meant. Tap the one that shows your time, or give your city to `/notify timezone`."
    )
    rows = [row for row in message.rows if row]
    if len(text) > platform.CONTENT or len(rows) >= platform.ROWS:
        return message
    readings = await asyncio.to_thread(zones.matching_zones, person.zone, call.tables.clock())
    async with persons.edit(call.tables, call.actor.user_id) as stored:
        stored.zone_asked = True
    message.text, message.rows = text, [*rows, asking("Your time zone", readings, "zone")]
    return message
