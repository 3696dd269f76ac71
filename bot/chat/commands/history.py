"""Finished games: ``/replay``, reviews and ``/stats``."""

from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.chat import platform, results
from bot.chat.autocomplete import completing, picked
from bot.chat.formatting import clip, counted, fitting, safe, say, with_key
from bot.chat.interaction import Call, Click, actor_of, answer
from bot.chat.message import Message, Row, Upload, button, drawn
from bot.chat.refusals import Declined
from bot.fair_queue import Rank
from bot.painting import animations
from bot.store.names import Named, told_apart
from bot.store.results import Tally
from bot.tables import holders, looking, stats
from bot.tables.off_loop import off_loop
from bot.tables.presets import presets_of
from bot.tables.typed.unclear import Reading
from engine.registry import find_game
from engine.review import describe_draft
from engine.values import who
from render.art import Picture
from render.charts import MOST_LINES, Series, chart
from render.jobs import compared
from render.lettering import number as figure
from render.names import readable
from render.registry import ARTS, find_art

_WAYS = {"daily": "Daily", "campaign": "Campaign", "custom": "Custom"}
_COMPANIES = {"": "", "solo": ", solo", "computers": ", with computers"}
_APART = {"plain": "", "assisted": " (with hints)", "undone": " (with an agreed undo)", "rewound": " (rewound)"}


async def _finished(call: Call, typed: str) -> list[Reading]:
    """The caller's latest finished games here."""
    choices = []
    for table in await looking.finished_games(call):
        day = datetime.fromtimestamp(table.touched_at, UTC)
        company = "daily" if table.daily is not None else ", ".join(table.names)
        label = f"{find_game(table.game).title} #{table.id}, {day.day} {day:%b %Y}: {company}"
        choices.append(Reading(label, str(table.id)))
    return [choice for choice in choices if typed.lower() in choice.label.lower() or typed == choice.value]


async def replay(call: Call, chosen: str, move: int | None) -> Message:
    """The game named, or else this channel's last finished one, or else the caller's."""
    chosen = await picked(call, _finished, chosen)
    local = None if chosen else await looking.last_finished_here(call)
    mine = [] if local else [choice.value for choice in await _finished(call, chosen)]
    if local is None and not mine:
        raise Declined("I can't find a finished game to replay. Pick one of yours from the list, or finish one first.")
    table_id = local.id if local else int(chosen if chosen in mine else mine[0])
    return await (animate(call, table_id) if move is None else position(call, table_id, move))


async def animate(call: Call, table_id: int) -> Message:
    async with looking.animating(call, table_id) as (table, played):

        async def board(index: int) -> Callable[[], Picture]:
            names = holders.as_of(table, played.positions[index].moves).names
            return partial(find_art(table.game).board, await off_loop(played.room_view, index), names)

        painter = call.host.painter.in_turn(Rank.BULK, call.actor.user_id)
        data = await animations.animate(painter, board, len(played.positions), platform.FILE_SIZE)
    title = find_game(table.game).title
    upload = Upload(f"{table.game}-{table.id}.gif", data, f"A game of {title} from its first board to its last.")
    former = (tenure.member for tenure in table.tenures if tenure.member is not None)
    text = with_key(table, f"**{title}** in {counted(table.moves, 'move')}.", former)
    return Message(text, [[button("Step through it", "at", table.id, 0, 0)]], upload)


async def position(call: Call, table_id: int, move: int, _place: int = 0) -> Message:
    """The board once the turn with this move in it is over; 0 is the deal."""
    table, played = await looking.for_step(call, table_id)
    if move > table.moves:
        raise Declined(f"That game has {counted(table.moves, 'move')}. Choose one from 0, the deal, to {table.moves}.")
    stops, index = [position.moves for position in played.positions], played.index_of(move)
    words = f"Move {stops[index]} of {table.moves}, by {who(played.positions[index].seat)}" if index else "The deal"
    art, view, last = find_art(table.game), await off_loop(played.room_view, index), len(stops) - 1
    steps = {"◀◀": index - 5, "◀": index - 1, "▶": index + 1, "▶▶": index + 5, "⏮ Start": 0, "End ⏭": last}
    targets = [min(max(step, 0), last) for step in steps.values()]
    row: Row = [
        button(label, "at", table.id, stops[target], place, disabled=target == index)
        for place, (label, target) in enumerate(zip(steps, targets, strict=True))
    ]
    then = holders.as_of(table, stops[index])
    upload = await drawn(call.painter, partial(art.board, view, then.names), "position")
    return Message(with_key(then, say(then, f"**{words}**\n{art.status(view)}")), [row[:4], row[4:]], upload)


async def show_review(call: Call, table_id: int, number: int) -> Message:
    table, played, regrets = await looking.own_review(call, table_id)
    if not regrets:
        return Message("Knowing what you knew, the computer would not have done better at any of your turns.")
    number = min(number, len(regrets) - 1)
    regret, art = regrets[number], find_art(table.game)
    game, turn = find_game(table.game), played.positions[regret.turn + 1]
    seat, table = turn.seat, holders.as_of(table, turn.moves)
    player = "You" if table.user_at(seat) == call.actor.user_id else table.names[seat]  # in doubt, it is "Seat 2"
    before, drafts = await off_loop(played.state, regret.turn), (turn.draft, regret.moves)
    mine, other = [(await off_loop(game.preview, before, seat, moves)).view for moves in drafts]
    made, better = [await off_loop(describe_draft, game, before, seat, moves) for moves in drafts]
    draw = partial(compared, art, mine, other, table.names, (f"{player} played", "Computer's choice"))
    loss = f"{round(regret.loss, 1):g}"
    lines = [
        f"**Review {number + 1} of {len(regrets)}: move {turn.moves}**",
        f"{player} played: {clip(made, 500)}",
        f"The computer prefers: {clip(better, 500)}",
        f"It rates that about {loss} {'point' if loss == '1' else 'points'} better: {regret.reason}",
        "-# It knew only what you knew then. Tap the picture to compare.",
    ]
    row: Row = [
        button(f"Decision {at + 1}", "reviewed", table.id, at, disabled=at == number) for at in range(len(regrets))
    ]
    return Message(with_key(table, say(table, "\n".join(lines))), [row], await drawn(call.painter, draw, "review"))


def mode_words(game: str, mode: str, kind: str) -> str:
    way, company = stats.Mode.from_code(mode)
    names = _WAYS | {preset.key: preset.name for preset in presets_of(find_game(game))}
    return f"{names.get(way, way)}{_COMPANIES[company]}{_APART[kind]}"


def _way(row: Tally) -> str:
    return mode_words(row.game, row.mode, row.kind)


def _label(row: Tally) -> str:
    return f"{find_game(row.game).title}: {_way(row)}"


def _tally(row: Tally) -> str:
    wins = "" if row.wins is None else f", {row.wins} won"
    recent = " ".join(figure(score) for _, score in row.recent[-5:])
    return f"**{_label(row)}**\n{counted(row.games, 'game')}{wins} · best {figure(row.best)} · latest {recent}"


async def show_stats(call: Call, user: discord.User | discord.Member | None, server: bool, game: str) -> Message:
    subject = actor_of(user) if user else call.actor
    rows = await looking.statistics(call, None if server else subject.user_id, game)
    name = "This server" if server else told_apart([Named(subject.name, subject.username)], pictured=True)[0]
    if not rows:
        return Message(f"{safe(name)} has no finished games here yet. `/play` or `/daily` starts one.")
    lines = [_tally(row) for row in rows]
    shown = fitting(lines, platform.CONTENT - 300)
    more = ["-# Choose a game to see the rest."] if shown < len(lines) else []
    # Games score on different scales, so the chart keeps to the one last played.
    latest = sorted(rows, key=lambda row: -row.recent[-1][0])
    series = [Series(_way(row), [score for _, score in row.recent]) for row in latest if row.game == latest[0].game]
    title = f"Recent {find_game(latest[0].game).title} scores: {readable(name, 'A player')}"
    upload = await drawn(call.painter, partial(chart, title, series[:MOST_LINES], ("Earlier", "Latest")), "stats")
    more += [f"-# The chart has the {MOST_LINES} ways last played."] if series[MOST_LINES:] else []
    more += ["-# `/standings` names the best players and teams."] if server else []
    where = "" if server else " in this server" if call.guild_id else " everywhere"
    return Message("\n".join([f"## {safe(name)}{where}", *lines[:shown], *more]), [], upload)


async def show_chart(call: Call, table_id: int) -> Message:
    return await results.score_chart(call.painter, *await looking.for_chart(call, table_id))


def commands() -> list[app_commands.Command[Any, ..., None]]:
    @app_commands.command(name="replay", description="Watch a finished game grow, or see its position at any move")
    @app_commands.describe(
        move="Show the position at this move; 0 is the deal", game="Which one; by default the last here"
    )
    @app_commands.autocomplete(game=completing(_finished))
    async def replay_command(
        interaction: discord.Interaction[Any], move: app_commands.Range[int, 0] | None = None, game: str = ""
    ) -> None:
        await answer(interaction, replay, game, move)

    @app_commands.command(name="stats", description="Games, wins, and best and recent scores")
    @app_commands.describe(player="Whose; by default yours", server="The whole server's instead", game="Only this game")
    @app_commands.choices(game=[app_commands.Choice(name=find_game(name).title, value=name) for name in ARTS])
    async def stats_command(
        interaction: discord.Interaction[Any], player: discord.User | None = None, server: bool = False, game: str = ""
    ) -> None:
        await answer(interaction, show_stats, player, server, game)

    return [replay_command, stats_command]


CLICKS = {
    "replay": Click(animate, in_place=False),
    "at": Click(position, numbers=3),
    "review": Click(show_review, numbers=2, in_place=False),
    "reviewed": Click(show_review, numbers=2),
    "chart": Click(show_chart, in_place=False),
}
