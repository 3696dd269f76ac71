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
from bot.store.model import Status
from bot.tables import daily
from bot.tables.pace import DAY
from render.lettering import number


async def overview(call: Call) -> Message:
    tables, user_id, day = call.tables, call.actor.user_id, daily.today(call.tables)
    lines = [
        f"## Daily deals, {day_words(day)}",
        f"The same for everyone: one try, no hints. New deals {when((day + 1) * DAY, 'R')}.",
    ]
    row: Row = []
    call.host.daily_rival.start(day)
    for game in daily.games():
        attempt = await daily.attempt(tables, call.actor, game, day)
        if attempt:
            await daily.enter(tables, call.actor, call.guild_id, day)
        rival, run = await daily.known_score(tables, game, day), await daily.streak(tables, user_id, game, day)
        notes = [f"the computer scored {number(rival)}"] if rival is not None else ["the computer is playing it now"]
        notes += [f"you scored {number(attempt.score)}"] if attempt and attempt.score is not None else []
        notes += [f"🔥 {run}-day streak"] if run else []
        lines.append(" · ".join([f"**{game.title}**", *notes]))
        lines += await results.leaderboard(tables, call.guild_id, user_id, game, day)
        verb = "Play" if attempt is None else "Continue" if attempt.score is None else "My result:"
        row.append(button(f"{verb} {game.title}", "daily", day, game.name, style="primary"))
        if await daily.is_unfinished(tables, call.actor, game, day - 1):
            row.append(button(f"Finish yesterday's {game.title}", "daily", day - 1, game.name))
    return Message("\n".join(lines), [row])


async def play(call: Call, day: int, name: str) -> Message:
    """That day's deal if it was begun and can still be finished, and otherwise today's."""
    game = daily.game_named(name)
    day = await daily.day_to_play(call.tables, call.actor, game, day)
    call.host.daily_rival.start(day)
    table_id = await daily.table_for(call.tables, call.actor, game, day)
    await daily.enter(call.tables, call.actor, call.guild_id, day)
    async with call.edit(table_id) as edit:
        finished = edit.table.status is Status.FINISHED
    if finished:
        return await playing.daily_result(call, edit)
    return await playing.open_panel(
        call, table_id, f"📅 **Daily deal, {day_words(day)}.** One try, no hints. Only you see it."
    )


async def share(call: Call, day: int, name: str) -> Message:
    game = daily.game_named(name)
    table_id, score = await daily.result(call.tables, call.actor, game, day)
    line = await results.result_line(call.tables, call.actor.user_id, game, day, score)
    if call.guild_id is None:
        return Message(line)
    call.require_postable()
    row: Row = [button(f"Play today's {game.title}", "daily", 0, game.name)]
    try:
        async with daily.sharing(call, table_id) as entrant, call.host.outlet.sender(Urgency.ASKED) as sender:
            post = Message(f"**{safe(entrant)}** · {line}", [row])
            await sender.post(call.channel_id, post, f"d{table_id}c{call.channel_id % 10**9}")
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
