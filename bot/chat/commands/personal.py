"""One person's own commands: ``/turns``, ``/notify``, ``/away`` and ``/forget-me``. All work in a DM too."""

from datetime import datetime
from typing import Any, Literal
from zoneinfo import ZoneInfo

import discord
from discord import app_commands

from bot.chat import platform
from bot.chat.autocomplete import complete
from bot.chat.commands import playing
from bot.chat.formatting import fitting, listing, place_of, say, when
from bot.chat.interaction import Call, Click, answer
from bot.chat.message import Message, Row, button
from bot.store import people
from bot.store.model import Person, Status, Table
from bot.tables import erasure, hours, persons
from bot.tables.refusal import Refusal
from engine.registry import find_game
from engine.values import who

Where = Literal["channel", "dm", "off"]

_WHERE = {"channel": "a mention in the game's channel", "dm": "a DM", "off": "none"}
_AWAY = ("1 day", "3 days", "1 week", "2 weeks", "1 month")
_QUIET = ("22:00-08:00", "23:00-07:00", "00:00-09:00", "21:00-06:00", "off")
_ZONES = (
    "UTC",
    "Europe/London",
    "Europe/Berlin",
    "America/New_York",
    "America/Chicago",
    "America/Los_Angeles",
    "America/Sao_Paulo",
    "Asia/Kolkata",
    "Asia/Tokyo",
    "Australia/Sydney",
)


async def _standing(call: Call, table: Table) -> str:
    seat = table.seat_of(call.actor.user_id)
    if table.status is not Status.PLAYING:
        return "in the lobby" if table.status is Status.LOBBY else f"{table.status}; `/table resume` carries on"
    if seat is not None and (wait := table.seats[seat].wait):
        return f"**your turn** since {when(wait.since, 'R')}"
    names = []
    for other in table.due_seats:
        away = (await people.person(call.db, table.user_at(other))).away_until > call.tables.clock()
        names.append(who(other) + " (away)" * away)
    return say(table, f"waiting for {listing(names)}")


async def turns(call: Call) -> Message:
    tables = await persons.turns(call.tables, call.actor.user_id, call.guild_id)
    if not tables:
        return Message(f"You have no games{' in this server' if call.guild_id else ''}. `/play` opens a table.")
    titles = [find_game(table.game).title for table in tables]
    lines = [
        f"{number}. **{titles[number - 1]}**{place_of(table)}: {await _standing(call, table)}"
        for number, table in enumerate(tables[:25], 1)
    ]
    count = fitting(lines, platform.CONTENT - 50)
    plays: Row = [
        button(
            f"Play {number}: {titles[number - 1]}",
            "play",
            table.id,
            style="primary" if table.seat_of(call.actor.user_id) in table.due_seats else "plain",
        )
        for number, table in enumerate(tables[:count], 1)
        if table.status is Status.PLAYING
    ]
    rest = [f"…and {len(tables) - count} more."] if count < len(tables) else []
    return Message("\n".join([*lines[:count], *rest]), [plays[start : start + 3] for start in range(0, 15, 3)])


def _settings(person: Person, now: float) -> str:
    local = datetime.fromtimestamp(now, ZoneInfo(person.zone))
    quiet = (
        f"{hours.quiet_words(person.quiet)}: no reminders, and your turn's ping is silent" if person.quiet else "none"
    )
    lines = [
        f"🔔 Notifications: {_WHERE[person.where]}",
        f"✉️ Hand and map by DM on your turn: {'yes' if person.hands_by_dm else 'no'}",
        f"🌍 Time zone: `{person.zone}`, where it is now {local:%H:%M}",
        f"🌙 Quiet hours: {quiet}",
    ]
    if person.away_until > now:
        lines.append(f"🌴 Away until {when(person.away_until)}")
    if person.dm_closed:
        lines.append("⚠️ Your DMs were closed when I last tried. Allow them, then choose DMs here again.")
    return "\n".join([*lines, "-# These hold in every server. Change them with this command's options."])


async def notify(call: Call, where: Where | None, hands: bool | None, zone: str | None, quiet: str | None) -> Message:
    async with persons.edit(call.tables, call.actor.user_id) as person:
        persons.choose(person, where, hands)
        if zone is not None:
            person.zone = hours.parse_zone(zone)
        if quiet is not None:
            person.quiet = hours.parse_quiet(quiet)
    return Message(_settings(person, call.tables.clock()))


async def hands_by_dm(call: Call, table_id: int, wanted: int) -> Message:
    """The panel's button. Turning it on sends this turn's hand at once, which also shows whether DMs are open."""
    async with persons.edit(call.tables, call.actor.user_id) as person:
        was_on = person.hands_by_dm and not person.dm_closed
        persons.choose(person, None, bool(wanted))
    if wanted and not was_on:
        async with call.edit(table_id) as edit:
            persons.send_hand(edit, call.actor.user_id)
    note = (
        "Your hand and the map will come by DM on each of your turns"
        if wanted
        else "Your hand will no longer come by DM"
    )
    return await playing.open_panel(call, table_id, f"✉️ {note}, in all your games. `/notify` has more.")


async def away(call: Call, typed: str) -> Message:
    async with persons.edit(call.tables, call.actor.user_id) as person:
        now = call.tables.clock()
        until = hours.parse_away(typed, now, person.zone)
        person.away_until = until or (min(person.away_until, now))
    if not until:
        return Message("Welcome back. Reminders and deadlines are running again.")
    return Message(
        f"🌴 You are away until {when(until)}. Reminders and deadlines wait, and your tables can see it."
        " `/away back` ends it."
    )


async def _away_choices(call: Call, typed: str) -> list[tuple[str, str]]:
    person, now = await people.person(call.db, call.actor.user_id), call.tables.clock()
    choices = [("I'm back", "back")] if person.away_until > now else []
    for text in dict.fromkeys([typed.strip()[:40], *_AWAY]):
        try:
            until = hours.parse_away(text, now, person.zone)
        except Refusal:
            continue
        if until:
            choices.append(
                (f"{text}: until {datetime.fromtimestamp(until, ZoneInfo(person.zone)):%a %d %b, %H:%M}", text)
            )
    return choices


async def _zone_choices(call: Call, typed: str) -> list[tuple[str, str]]:
    names = hours.matching_zones(typed)[: platform.OPTIONS] if typed.strip() else _ZONES
    return [
        (f"{name} ({datetime.fromtimestamp(call.tables.clock(), ZoneInfo(name)):%H:%M} now)", name) for name in names
    ]


async def _quiet_choices(call: Call, typed: str) -> list[tuple[str, str]]:
    try:
        quiet = hours.parse_quiet(typed)
    except Refusal:
        quiet = None
    return [(text, text) for text in dict.fromkeys([*([hours.quiet_words(quiet)] if quiet else []), *_QUIET])]


async def snooze(call: Call, user_id: int) -> Message:
    if user_id != call.actor.user_id:
        raise Refusal("That reminder is someone else's. `/notify` and `/away` look after your own.")
    moment = await persons.snooze(call.tables, user_id)
    if moment is None:
        return Message("There is nothing to snooze: that turn is no longer waiting for you.")
    return Message(f"💤 I'll remind you again {when(moment, 'R')}. A deadline keeps running; `/away` holds that too.")


async def ask_forget(call: Call) -> Message:
    text = (
        "This deletes your settings and takes your id and name out of every game that I have stored, in every server."
        " Your seats in unfinished games open for others. Messages already in Discord stay, and so do backups until"
        " they are deleted. It can't be undone."
    )
    return Message(text, [[button("Forget me", "forget", style="danger"), button("Cancel", "never-mind")]])


async def forget(call: Call) -> Message:
    if await erasure.forget(call.tables, call.actor.user_id):
        return Message("Done. I no longer have your settings, id or name, except in backups made before now.")
    return Message(
        "I have begun, but your id and name are not yet wholly out of my database, which is busy. I will finish by"
        " myself, usually within minutes, even if I am restarted. Backups made before then keep them."
    )


def commands() -> list[app_commands.Command[Any, ..., None]]:
    @app_commands.command(name="turns", description="List your games, those waiting for you first")
    async def turns_command(interaction: discord.Interaction[Any]) -> None:
        await answer(interaction, turns)

    @app_commands.command(name="notify", description="See or choose where and when you are told that it's your turn")
    @app_commands.describe(
        where="A mention in the channel, a DM, or nothing",
        hands="Get your hand and the map by DM on your turn, and move from there",
        timezone="Your time zone; type a big city near you",
        quiet="Hours without reminders, like 22:00-08:00, or off",
    )
    async def notify_command(
        interaction: discord.Interaction[Any],
        where: Where | None = None,
        hands: bool | None = None,
        timezone: str | None = None,
        quiet: str | None = None,
    ) -> None:
        await answer(interaction, notify, where, hands, timezone, quiet)

    @notify_command.autocomplete("timezone")
    async def zone_choices(interaction: discord.Interaction[Any], typed: str) -> list[app_commands.Choice[str]]:
        return await complete(interaction, lambda call: _zone_choices(call, typed))

    @notify_command.autocomplete("quiet")
    async def quiet_choices(interaction: discord.Interaction[Any], typed: str) -> list[app_commands.Choice[str]]:
        return await complete(interaction, lambda call: _quiet_choices(call, typed))

    @app_commands.command(name="away", description="Hold your reminders and deadlines for a while")
    @app_commands.describe(time="A length like 3d or 2 weeks, the date when you are back like 2027-01-05, or back")
    async def away_command(interaction: discord.Interaction[Any], time: app_commands.Range[str, 1, 100]) -> None:
        await answer(interaction, away, time)

    @away_command.autocomplete("time")
    async def away_choices(interaction: discord.Interaction[Any], typed: str) -> list[app_commands.Choice[str]]:
        return await complete(interaction, lambda call: _away_choices(call, typed))

    @app_commands.command(name="forget-me", description="Delete your settings, id and name from everything stored")
    async def forget_command(interaction: discord.Interaction[Any]) -> None:
        await answer(interaction, ask_forget)

    return [turns_command, notify_command, away_command, forget_command]


CLICKS = {
    "by-dm": Click(hands_by_dm, numbers=2),
    "snooze": Click(snooze, in_place=False),
    "forget": Click(forget, numbers=0),
}
