"""``/daily``: today's deals, a result, the leaderboard and sharing."""

from typing import Any

import discord
from discord import app_commands

from bot.chat import platform, results
from bot.chat.commands import playing
from bot.chat.formatting import day_words, safe, when
from bot.chat.interaction import Call, Click, answer
from bot.chat.message import Message, Row, button
from bot.chat.throttle import Urgency
from bot.store import results as results_sql
from bot.store import tables as sql
from bot.store.model import Status
from bot.tables import daily
from bot.tables.pace import DAY
from bot.tables.refusal import Refusal
from engine.game import AnyGame
from render.lettering import number


def _game(name: str) -> AnyGame:
    for game in daily.games():
        if game.name == name:
            return game
    raise Refusal("That game has no daily deal. `/daily` lists those that do.")


async def overview(call: Call) -> Message:
    tables, user_id, day = call.tables, call.actor.user_id, daily.today(call.tables)
    lines = [
        f"## Daily deals, {day_words(day)}",
        f"The same for everyone: one try, no hints. New deals {when((day + 1) * DAY, 'R')}.",
    ]
    row: Row = []
    call.host.daily_rival.start(day)
    for game in daily.games():
        attempt = await results_sql.attempt(call.db, user_id, game.name, day)
        if attempt:
            await daily.enter(tables, call.actor, call.guild_id, day)
        rival, run = await daily.known_score(tables, game, day), await daily.streak(tables, user_id, game, day)
        notes = [f"the computer scored {number(rival)}"] if rival is not None else ["the computer is playing it now"]
        notes += [f"you scored {number(attempt.score)}"] if attempt and attempt.score is not None else []
        lines.append(" · ".join([f"**{game.title}**", *notes, *[f"🔥 {run}-day streak"] * bool(run)]))
        lines += await results.leaderboard(tables, call.guild_id, user_id, game, day)
        verb = "Play" if attempt is None else "Continue" if attempt.score is None else "My result:"
        row.append(button(f"{verb} {game.title}", "daily", day, game.name, style="primary"))
        if await _unfinished(call, game, day - 1):
            row.append(button(f"Finish yesterday's {game.title}", "daily", day - 1, game.name))
    return Message("\n".join(lines), [row])


async def _unfinished(call: Call, game: AnyGame, day: int) -> bool:
    attempt = await results_sql.attempt(call.db, call.actor.user_id, game.name, day)
    table = await sql.by_id(call.db, attempt.table_id) if attempt else None
    return table is not None and table.status is Status.PLAYING


async def play(call: Call, day: int, name: str) -> Message:
    """That day's deal if it was begun and can still be finished, and otherwise today's."""
    if not await _unfinished(call, _game(name), day):
        day = daily.today(call.tables)
    call.host.daily_rival.start(day)
    table_id = await daily.table_for(call.tables, call.actor, _game(name), day)
    await daily.enter(call.tables, call.actor, call.guild_id, day)
    async with call.edit(table_id) as edit:
        finished = edit.table.status is Status.FINISHED
    if finished:
        return await playing.daily_result(call, edit)
    return await playing.open_panel(
        call, table_id, f"📅 **Daily deal, {day_words(day)}.** One try, no hints. Only you see it."
    )


async def share(call: Call, day: int, name: str) -> Message:
    game = _game(name)
    attempt = await results_sql.attempt(call.db, call.actor.user_id, game.name, day)
    if attempt is None or attempt.score is None:
        raise Refusal("You have no result for that deal. `/daily` has today's.")
    line = await results.result_line(call.tables, call.actor.user_id, game, day, attempt.score)
    if call.guild_id is None:
        return Message(line)
    call.require_postable()
    call.tables.rate_limits.spend(call.actor.user_id, "shares", call.tables.clock())
    await daily.enter(call.tables, call.actor, call.guild_id, day)
    entrants = await results_sql.entrants(call.db, call.guild_id, day)
    post = Message(
        f"**{safe(entrants.get(call.actor.user_id, call.actor.name))}** · {line}",
        [[button(f"Play today's {game.title}", "daily", 0, game.name)]],
    )
    try:
        async with call.host.outlet.sender(Urgency.ASKED) as sender:
            await sender.post(call.channel_id, post, f"d{attempt.table_id}c{call.channel_id % 10**9}")
    except platform.SEND_ERRORS:
        return Message(f"I couldn't post here. You can copy it instead:\n{line}")
    return Message("Shared. It says nothing about the deal.")


def commands() -> list[app_commands.Command[Any, ..., None]]:
    @app_commands.command(
        name="daily", description="Play today's solo deal, the same for everyone, and see the leaderboard"
    )
    @app_commands.describe(game="Go straight to this game's deal")
    @app_commands.choices(game=[app_commands.Choice(name=game.title, value=game.name) for game in daily.games()])
    async def daily_command(interaction: discord.Interaction[Any], game: str = "") -> None:
        await (answer(interaction, play, 0, game) if game else answer(interaction, overview))

    return [daily_command]


CLICKS = {"daily": Click(play, words=1), "share": Click(share, words=1, in_place=False)}
