"""Counting a finished game in its server's standings, and taking it out again.

Each happens in the transaction that finishes or reopens the game, and a table has one result at most.
"""

import sqlite3
from collections import defaultdict

from bot.faults import log
from bot.store import standings as sql
from bot.store.database import Statement
from bot.store.model import Table, member_ref
from bot.store.names import Named
from bot.store.standings import FORGOTTEN, Result, Skill
from bot.tables import ratings, stats
from bot.tables.off_loop import off_loop
from bot.tables.service import Tables
from bot.tables.table_edit import TableEdit
from engine.game import AnyGame
from engine.values import Score
from render.lettering import signed

GAMES_A_STEP = 200


async def _hold(edit: TableEdit) -> None:
    """Keep the server's other tables of this game from finishing until the commit. It comes before any campaign."""
    await edit.locks.enter_async_context(edit.tables.lock(("results", edit.table.guild_id, edit.table.game)))


def _result(table: Table, game: AnyGame, score: Score) -> Result:
    people = table.people_seats
    holders = [(table.user_at(seat) or FORGOTTEN) if seat in people else None for seat in range(len(table.seats))]
    mode, kind = stats.mode_of_table(table, game).code, stats.kind_of(table)
    result = Result(table.id, table.guild_id, table.game, table.touched_at, mode, kind, holders, [], score.totals)
    result.target = score.target
    if ratings.why_unrated(table, game) is None:
        result.players = [table.members[member].user_id or FORGOTTEN for member in ratings.starters(table)]
        result.places = ratings.places(table, score.totals)
    elif game.cooperative and people and table.campaign is None:  # a campaign's scores depend on what it has unlocked
        result.players = sorted(user_id for user_id in holders if user_id is not None)
        result.margin = score.totals[0] - (score.target or 0)
    return result


def _entries(table: Table, result: Result, skills: dict[int, Skill]) -> tuple[list[Statement], list[Skill]]:
    """What there is to store, and if the game is rated each seat's new skill, which ``skills`` takes too."""
    after = ratings.rate(result, skills) if result.places else []
    counted = [sql.count(result, seat, skill) for seat, skill in enumerate(after) if result.players[seat] != FORGOTTEN]
    names = [
        sql.put_name(table.guild_id, member.user_id, Named(member.name, member.username))
        for member in table.members
        if member.user_id and member.user_id in result.players
    ]
    return [*sql.add(result), *counted, *names], after


async def count(edit: TableEdit, score: Score) -> None:
    """Count a game that has just finished, and tell the room of any change in ratings."""
    table, result = edit.table, _result(edit.table, edit.game, score)
    if result.places:  # as in the standings, leaving dodges no loss and a substitute is charged with none
        result.holders = [*result.players]
    stats.count(edit, result, score)
    if table.daily is not None:
        return
    await _hold(edit)
    known = await sql.ratings(edit.db, table.guild_id, table.game, result.players) if result.places else {}
    statements, after = await off_loop(_entries, table, result, {user: it.skill for user, it in known.items()})
    edit.statements += statements
    if after:
        edit.announce(_changes(table, result, after))


def _changes(table: Table, result: Result, after: list[Skill]) -> str:
    parts = []
    for seat, member in sorted(enumerate(ratings.starters(table)), key=lambda pair: result.places[pair[0]]):
        if result.players[seat] != FORGOTTEN:
            old, new = ratings.shown(result.skills[seat]), ratings.shown(after[seat])
            left = ", last for leaving" if ratings.has_left(table, seat) else ""
            parts.append(f"{member_ref(member)} {new} ({signed(new - old)}{left})")
    line = f"📊 Ratings: {', '.join(parts) or 'no change'}."
    if any(ratings.has_left(table, seat) for seat in table.people_seats):
        return f"{line} A substitute is not rated."
    return line


async def take_back(edit: TableEdit, score: Score) -> None:
    """Leave the statistics and standings as if this finished game had never counted."""
    await _hold(edit)
    if (result := await sql.of_table(edit.db, edit.table.id)) is None:
        return
    edit.statements += stats.uncount(result, score, await sql.alike(edit.db, result))
    if result.places:
        edit.statements += await off_loop(_rate_again, result, await sql.rated_after(edit.db, result))
    edit.statements += sql.remove(result)


def _rate_again(gone: Result, later: list[Result]) -> list[Statement]:
    """The games rated since were rated on this one's outcome, and so were their players' next opponents."""
    skills = {user_id: skill for user_id, skill in zip(gone.players, gone.skills, strict=True) if user_id != FORGOTTEN}
    statements = [statement for seat in range(len(gone.players)) for statement in sql.uncount(gone, seat)]
    for result in later:
        if not skills.keys().isdisjoint(result.players):
            ratings.rate(result, skills)
            statements.append(sql.put_skills(result))
    return [*statements, *(sql.put_skill(gone.guild_id, gone.game, *person) for person in skills.items())]


async def count_earlier_games(tables: Tables) -> None:
    """Count in the games that finished before results were stored, the earliest first. No game may finish meanwhile."""
    while step := await sql.uncounted(tables.db, GAMES_A_STEP):
        statements = [sql.counted_through(*step[-1])]
        skills: dict[tuple[int, str], dict[int, Skill]] = defaultdict(dict)
        for _, table_id in step:
            if (found := await _earlier_result(tables, table_id)) is None:
                continue
            table, result = found
            known = skills[table.guild_id, table.game]
            if unknown := [user_id for user_id in result.players if result.places and user_id not in known]:
                stored = await sql.ratings(tables.db, table.guild_id, table.game, unknown)
                known.update({user_id: rating.skill for user_id, rating in stored.items()})
            statements += _entries(table, result, known)[0]
        await tables.db.write(*statements)


async def _earlier_result(tables: Tables, table_id: int) -> tuple[Table, Result] | None:
    try:
        async with tables.edit(table_id) as edit:
            return edit.table, _result(edit.table, edit.game, edit.game.score(await edit.view(None)))
    except sqlite3.Error:
        raise
    except Exception as error:  # one damaged game must not keep the bot from starting
        log.warning("table %d cannot be scored, so the standings leave it out: %s", table_id, type(error).__name__)
        return None
