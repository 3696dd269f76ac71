"""One person's own commands: ``/turns``, ``/notify``, ``/away`` and ``/forget-me``. All work in a DM too."""

import asyncio
from contextlib import suppress
from datetime import datetime
from typing import Any, Literal

import discord
from discord import app_commands

from bot.chat import platform
from bot.chat.autocomplete import asking, completing, picked
from bot.chat.commands import playing
from bot.chat.formatting import counted, fitting, listing, place_of, say, when
from bot.chat.interaction import Call, Click, answer
from bot.chat.message import Message, Row, button
from bot.chat.zone_check import with_zone_check
from bot.store.model import Person, Status, Table
from bot.tables import erasure, hours, persons, sign_ins
from bot.tables.refusal import Refusal
from bot.tables.typed import absence, zones
from bot.tables.typed import quiet as quiet_hours
from bot.tables.typed.unclear import Reading, Unclear
from engine.registry import find_game
from engine.values import who

Where = Literal["channel", "dm", "off"]

_WHERE = {"channel": "a mention in the game's channel", "dm": "a DM", "off": "none"}
_AWAY = ("1 day", "3 days", "1 week", "2 weeks", "1 month")
_QUIET = ((22 * 60, 8 * 60), (23 * 60, 7 * 60), (0, 9 * 60), (21 * 60, 6 * 60))
_LONGEST_AWAY_TEXT = 60
"""It leaves room in an autocomplete entry for the day that it means."""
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
        away = (await persons.settings(call.tables, table.user_at(other))).away_until > call.tables.clock()
        names.append(f"{who(other)} (away)" if away else who(other))
    return say(table, f"waiting for {listing(names)}")


async def turns(call: Call) -> Message:
    return await with_zone_check(call, await _turns(call))


async def _turns(call: Call) -> Message:
    tables = await persons.turns(call.tables, call.actor.user_id, call.guild_id)
    if not tables:
        where = " in this server" if call.guild_id else ""
        return Message(f"You have no games{where}. `/play` opens a table, and `/tables` finds one.")
    titles = [find_game(table.game).title for table in tables]
    lines = [
        f"{number}. **{titles[number - 1]}**{place_of(table)}: {await _standing(call, table)}"
        + (" · 🔕 muted" if table.is_muted_by(call.actor.user_id) else "")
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
    local = datetime.fromtimestamp(now, hours.zone_of(person.zone))
    quiet = (
        f"{quiet_hours.quiet_words(person.quiet)}: no reminders, and your turn's ping is silent"
        if person.quiet
        else "none"
    )
    lines = [
        f"🔔 Notifications: {_WHERE[person.where]}",
        f"✉️ Hand and map by DM on your turn: {'yes' if person.hands_by_dm else 'no'}",
        f"🌍 Time zone: `{zones.zone_words(person.zone)}`, where it is now {local:%H:%M}",
        f"🌙 Quiet hours: {quiet}",
    ]
    if person.zone.startswith(("UTC+", "UTC-")):
        lines.append("-# An offset stays the same all year. If your clocks change for summer, give a city instead.")
    if person.away_until > now:
        lines.append(f"🌴 Away until {when(person.away_until)}")
    if person.dm_closed:
        lines.append("⚠️ Your DMs were closed when I last tried. Allow them, then choose DMs here again.")
    return "\n".join([*lines, "-# These hold in every server. Change them with this command's options."])


async def notify(call: Call, where: Where | None, hands: bool | None, zone: str | None, quiet: str | None) -> Message:
    """Save each option that can be read, and say which could not."""
    now = call.tables.clock()
    refused: dict[str, Refusal] = {}
    new_zone, new_quiet = "", None
    if zone is not None:
        try:
            new_zone = await asyncio.to_thread(zones.parse_zone, await picked(call, _zone_choices, zone), now)
        except Refusal as refusal:
            refused["timezone"] = refusal
    if quiet is not None:
        try:
            new_quiet = quiet_hours.parse_quiet(await picked(call, _quiet_choices, quiet))
        except Refusal as refusal:
            refused["quiet"] = refusal
    given = {"where": where, "hands": hands, "timezone": zone, "quiet": quiet}
    saved = [name for name, value in given.items() if value is not None and name not in refused]
    async with persons.edit(call.tables, call.actor.user_id) as person:
        persons.choose(person, where, hands)
        if "timezone" in saved:
            person.zone = new_zone
        if "quiet" in saved:
            person.quiet = new_quiet
    lines = [f"✅ Saved {listing(f'`{name}`' for name in saved)}."] if saved else []
    lines += [f"⚠️ `{name}` was not saved. {call.words_of(refusal)}" for name, refusal in refused.items()]
    rows = [
        asking(prompt, unclear.readings, route)
        for name, prompt, route in (("timezone", "Your time zone", "zone"), ("quiet", "Your quiet hours", "quiet"))
        if isinstance(unclear := refused.get(name), Unclear)
    ]
    lines.append(_settings(person, now))
    if browsers := await sign_ins.count_browsers(call.tables, call.actor.user_id):
        lines.append(f"🗺️ You are signed in to the map page in {counted(browsers, 'browser')}.")
        rows.append([button("Sign out of the map page", "sign-out")])
    message = Message("\n".join(lines), rows)
    return message if zone is not None else await with_zone_check(call, message, person)


async def sign_out(call: Call) -> Message:
    await sign_ins.sign_out_everywhere(call.tables, call.actor.user_id)
    return Message(
        "You are signed out of the map page in every browser. **Open the map** on a panel signs you in again."
    )


async def choose_zone(call: Call, zone: str) -> Message:
    return await notify(call, None, None, call.value or zone, None)


async def choose_quiet(call: Call, quiet: str) -> Message:
    return await notify(call, None, None, None, call.value or quiet)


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
    typed = await picked(call, _away_choices, call.value or typed)
    try:
        async with persons.edit(call.tables, call.actor.user_id) as person:
            now = call.tables.clock()
            until = absence.parse_away(typed, now, person.zone)
            person.away_until = until or (min(person.away_until, now))
    except Unclear as unclear:
        return Message(call.words_of(unclear), [asking("When you are back", unclear.readings, "away")])
    if not until:
        return Message("Welcome back. Reminders and deadlines are running again.")
    text = (
        f"🌴 You are away until {when(until)}. Reminders and deadlines wait, and your tables can see it."
        " `/away back` ends it."
    )
    return await with_zone_check(call, Message(text), person)


async def _away_choices(call: Call, typed: str) -> list[Reading]:
    """What the text means comes first, since Enter takes the first entry."""
    person, now = await persons.settings(call.tables, call.actor.user_id), call.tables.clock()
    back, typed = Reading("I'm back", "back"), " ".join(typed.split())
    choices = []
    usual = ["back", *_AWAY] if person.away_until > now else _AWAY
    for text in [typed, *(text for text in usual if text.startswith(typed.lower()))]:
        try:
            until = absence.parse_away(text, now, person.zone)
        except Unclear as unclear:
            choices += unclear.readings
        except Refusal:
            continue
        else:
            choices.append(absence.reading_of(text, until, person.zone) if until else back)
    return [choice for choice in dict.fromkeys(choices) if len(choice.label) <= _LONGEST_AWAY_TEXT]


async def _zone_choices(call: Call, typed: str) -> list[Reading]:
    now = call.tables.clock()
    if not typed.strip():
        return [zones.reading_of(name, now) for name in _ZONES]
    return await asyncio.to_thread(zones.matching_zones, typed, now)


async def _quiet_choices(call: Call, typed: str) -> list[Reading]:
    off = Reading("off", "off")
    usual = [*map(quiet_hours.reading_of, _QUIET), off]
    try:
        quiet = quiet_hours.parse_quiet(typed)
    except Unclear as unclear:
        meant = unclear.readings
    except Refusal:
        return [choice for choice in usual if choice.label.startswith(typed.strip().lower())]
    else:
        meant = [quiet_hours.reading_of(quiet) if quiet else off]
    with suppress(Refusal):  # 10:30-06:30 is taken for a night, but can be had as written
        if as_written := quiet_hours.parse_quiet(typed.replace(":", "h")):
            meant.append(quiet_hours.reading_of(as_written))
    return list(dict.fromkeys(meant))


async def snooze(call: Call, user_id: int) -> Message:
    moment = await persons.snooze(call.tables, call.actor, user_id)
    if moment is None:
        return Message("There is nothing to snooze: that turn is no longer waiting for you.")
    return Message(f"💤 I'll remind you again {when(moment, 'R')}. A deadline keeps running; `/away` holds that too.")


async def ask_forget(call: Call) -> Message:
    text = (
        "This deletes your settings and ratings, and takes your id and name out of every game that I have stored, in"
        " every server. Your seats in unfinished games open for others. Messages already in Discord stay, and so do"
        " backups until they are deleted. It can't be undone."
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
        timezone="A city near you, your country, a name like EST, or an offset like UTC+2",
        quiet="Hours without reminders, like 22:00-08:00 or 11pm to 7am, or off",
    )
    @app_commands.autocomplete(timezone=completing(_zone_choices), quiet=completing(_quiet_choices))
    async def notify_command(
        interaction: discord.Interaction[Any],
        where: Where | None = None,
        hands: bool | None = None,
        timezone: app_commands.Range[str, 1, 100] | None = None,
        quiet: app_commands.Range[str, 1, 100] | None = None,
    ) -> None:
        await answer(interaction, notify, where, hands, timezone, quiet)

    @app_commands.command(name="away", description="Hold your reminders and deadlines for a while")
    @app_commands.describe(time="A length like two weeks, the day you are back like Friday or 15 Jan, or back")
    @app_commands.autocomplete(time=completing(_away_choices))
    async def away_command(interaction: discord.Interaction[Any], time: app_commands.Range[str, 1, 100]) -> None:
        await answer(interaction, away, time)

    @app_commands.command(name="forget-me", description="Delete your settings, id and name from everything stored")
    async def forget_command(interaction: discord.Interaction[Any]) -> None:
        await answer(interaction, ask_forget)

    return [turns_command, notify_command, away_command, forget_command]


CLICKS = {
    "by-dm": Click(hands_by_dm, numbers=2),
    "zone": Click(choose_zone, numbers=0, words=1, in_place=False),
    "quiet": Click(choose_quiet, numbers=0, words=1, in_place=False),
    "away": Click(away, numbers=0, words=1),
    "sign-out": Click(sign_out, numbers=0),
    "snooze": Click(snooze, in_place=False),
    "forget": Click(forget, numbers=0),
}
