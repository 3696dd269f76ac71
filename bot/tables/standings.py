"""A server's standings in one game. They hold names and results, and nothing that leads to a table or a channel."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from bot.store import people
from bot.store import standings as sql
from bot.store.names import Named, told_apart
from bot.store.standings import Rating
from bot.tables import campaigns, rate_limits, ratings, stats
from bot.tables.door import Caller
from bot.tables.off_loop import off_loop
from bot.tables.refusal import Damaged, Refusal, Why
from bot.tables.seats import FORGOTTEN
from bot.tables.typed.since import parse_since
from engine.campaign import CAMPAIGNS, find_campaign
from engine.game import AnyGame
from engine.registry import GAMES, find_game

BEST_TEAMS = 5
"""How many are listed in each mode, besides the caller's own best."""


class Entry(NamedTuple):
    place: int
    """From 1. Equals share one."""
    names: tuple[str, ...]
    figures: tuple[float, ...]
    own: bool
    """The caller is in it."""


class Teams(NamedTuple):
    mode: str
    kind: str
    entries: list[Entry]
    """The figures are the score and then, if there was one, the target."""


class Standings(NamedTuple):
    game: AnyGame
    since: float
    players: list[Entry]
    """The figures are the rating, games, wins and mean score."""
    teams: list[Teams]
    campaigns: list[Entry]
    measures: tuple[str, ...]
    """What the campaigns' figures are."""


async def read_since(caller: Caller, typed: str) -> float:
    """The moment that the caller means, in their own time zone; 0 for all time. Raises Refusal."""
    zone = await zone_of(caller)
    return await off_loop(parse_since, typed, caller.tables.clock(), zone)


async def zone_of(caller: Caller) -> str:
    return (await people.person(caller.tables.db, caller.actor.user_id)).zone


async def of_server(caller: Caller, name: str, since: float) -> Standings:
    """With no game named, that of the caller's channel, or else the one that the server last finished."""
    db, guild_id, user_id = caller.tables.db, caller.guild_id, caller.actor.user_id
    if guild_id is None:
        raise Refusal(Why.STANDINGS_NEED_A_SERVER)
    caller.tables.rate_limits.spend(user_id, rate_limits.CHARTS)
    if not name:
        local, latest = await caller.local_table(), {it: await sql.last_finished(db, guild_id, it) for it in GAMES}
        name = local.game if local and latest.get(local.game) else max(latest, key=latest.__getitem__)
    if name not in GAMES:
        raise Refusal(Why.NOT_HOSTED)
    game, names = find_game(name), await sql.names(db, guild_id)
    if game.cooperative:
        teams = await off_loop(_teams, await sql.team_bests(db, guild_id, name, since), names, user_id)
        return Standings(game, since, [], teams, *await _campaigns(caller, name, since))
    if since:
        rated = await off_loop(ratings.afresh, await sql.rated_since(db, guild_id, name, since))
    else:
        rated = await sql.ratings(db, guild_id, name)
    return Standings(game, since, await off_loop(_players, rated, names, user_id), [], [], ())


def _called(user_ids: Iterable[int], names: dict[int, Named]) -> dict[int, str]:
    known = sorted(names.keys() & set(user_ids))
    return dict(zip(known, told_apart([names[user_id] for user_id in known], pictured=True), strict=True))


def _ranked(entries: Sequence[tuple[tuple[float, ...], Entry]]) -> list[Entry]:
    """Entries in the order of their merits, the greatest first, and given their places."""
    first: dict[tuple[float, ...], int] = {}
    ordered = sorted(entries, key=lambda pair: pair[0], reverse=True)
    return [entry._replace(place=first.setdefault(merit, place)) for place, (merit, entry) in enumerate(ordered, 1)]


def _players(rated: dict[int, Rating], names: dict[int, Named], caller: int) -> list[Entry]:
    entries = []
    for user_id, name in _called(rated, names).items():
        skill, games, wins, points = rated[user_id]
        figures = (ratings.shown(skill), games, wins, points / games)
        entries.append((figures[:1], Entry(0, (name,), figures, user_id == caller)))
    return _ranked(entries)


def _teams(bests: list[sql.Result], names: dict[int, Named], caller: int) -> list[Teams]:
    called = _called((user_id for result in bests for user_id in result.players), names)
    modes: dict[tuple[str, str], list[tuple[tuple[float, ...], Entry]]] = {}
    for result in sorted(bests, key=lambda result: result.finished_at):
        if called.keys() & result.players:  # unless all of them have been forgotten
            team = sorted((called[it] for it in result.players if it in called), key=str.casefold)
            team += [FORGOTTEN] * (len(result.players) - len(team))
            figures = (result.scores[0],) if result.target is None else (result.scores[0], result.target)
            entry = Entry(0, tuple(team), figures, caller in result.players)
            modes.setdefault((result.mode, result.kind), []).append(((result.margin or 0,), entry))
    return [Teams(*key, _leaders(_ranked(modes[key]))) for key in sorted(modes, key=lambda key: stats.order(*key))]


def _leaders(entries: list[Entry]) -> list[Entry]:
    own = next((entry for entry in entries if entry.own), None)
    return [entry for order, entry in enumerate(entries) if order < BEST_TEAMS or entry is own]


async def _campaigns(caller: Caller, game: str, since: float) -> tuple[list[Entry], tuple[str, ...]]:
    """Those that have been played or advanced since then, as they stand now."""
    if game not in CAMPAIGNS:
        return [], ()
    rules, entries = find_campaign(game), []
    for row in await campaigns.in_server(caller.tables, caller.guild_id):
        if row.game == game and row.last_table is not None and row.touched_at >= since:
            with suppress(Damaged):
                figures: tuple[float, ...] = rules.measure(campaigns.progress_of(row))
                members = {user: Named(name, row.usernames.get(user, "")) for user, name in row.members.items()}
                names = (row.name, *_called(members, members).values())
                entries.append((figures, Entry(0, names, figures, caller.actor.user_id in row.members)))
    return _ranked(entries), rules.measures
