"""Who is rated and how, the best teams, and that taking a result back leaves no trace of it."""

import asyncio
import re
from itertools import product

import pytest
from openskill.models import BradleyTerryFull

from bot.store import people, standings, upkeep
from bot.store.standings import Result
from bot.tables import computers, counting, erasure, play, ratings, rewind, seats, stats
from engine.agropolis.game import GAME as AGROPOLIS
from engine.computer import COMPUTERS
from tests.bot.tables.server_games import ANN, BOB, CAT, go_back, listed, moderator, started
from tests.e2e.turns import play_out


async def finish(tables, table, *order):
    async with tables.edit(table.id) as edit:
        await play_out(edit, {player.user_id: stall for player, stall in zip(order, ("apples", "beans"), strict=False)})


async def game(tables, *order, guild_id=1):
    """Market, finishing in this order."""
    table = await started(tables, "market", sorted(order), guild_id=guild_id)
    await finish(tables, table, *order)
    return table


def by_openskill(*games):
    """Each game is its players' places by name."""
    model, known = BradleyTerryFull(), {}
    for places in games:
        teams = model.rate([[known.get(name) or model.rating()] for name in places], ranks=[*places.values()])
        known |= {name: team[0] for name, team in zip(places, teams, strict=True)}
    return {name: round(1500 + 24 * (skill.mu - 3 * skill.sigma)) for name, skill in known.items()}


async def rated(tables, since=0):
    return {entry.names[0]: entry.figures[0] for entry in (await listed(tables, "market", since)).players}


async def test_ratings_follow_the_finishing_order_and_since_a_date_start_afresh(tables):
    await game(tables, CAT, ANN, BOB)
    tables.clock = lambda: 2000.0
    await finish(tables, await started(tables, "market", [ANN, BOB, CAT]), BOB)
    tie = {"ann": 2, "bob": 1, "cat": 2}
    assert await rated(tables) == by_openskill({"ann": 2, "bob": 3, "cat": 1}, tie)
    assert await rated(tables, since=2000) == by_openskill(tie)
    totals = {entry.names[0]: entry.figures[1:] for entry in (await listed(tables, "market")).players}
    assert totals == {"ann": (2, 0, 3), "bob": (2, 1, 4.5), "cat": (2, 1, 4.5)}
    assert [entry.place for entry in (await listed(tables, "market", 2000)).players] == [1, 2, 2]


async def test_games_that_finish_at_once_are_each_rated_on_the_one_before(tables):
    both = [await started(tables, "market", [ANN, BOB]) for _ in range(2)]
    await asyncio.gather(*(finish(tables, table, ANN) for table in both))
    assert await rated(tables) == by_openskill(*[{"ann": 1, "bob": 2}] * 2)


async def test_handing_a_seat_to_a_computer_is_a_loss_and_coming_back_is_not(tables, monkeypatch):
    monkeypatch.setitem(COMPUTERS, "market", "tests.e2e.market:COMPUTER")
    table = await started(tables, "market", [ANN, BOB, CAT])
    async with tables.edit(table.id) as edit:
        await seats.replace(edit, ANN, ANN.user_id, "strong")
        seats.leave(edit, BOB)
        seats.take(edit, BOB)
        await play_out(edit, {None: "apples", BOB.user_id: "beans"})
    assert await rated(tables) == by_openskill({"ann": 3, "bob": 1, "cat": 2})


async def tallied(tables):
    """Games, wins and best score, for ann, bob, cat and the server."""
    rows = [await stats.summary(tables, user, 1, own=True) for user in (ANN.user_id, BOB.user_id, CAT.user_id, None)]
    return [[(row.games, row.wins, row.best) for row in each] for each in rows]


@pytest.mark.parametrize("stall_of", [BOB, CAT], ids=["the substitute loses", "the substitute wins"])
async def test_statistics_give_a_rated_games_leaver_the_loss_and_a_substitute_nothing(tables, stall_of):
    await game(tables, ANN, BOB)
    before, table = await tallied(tables), await started(tables, "market", [ANN, BOB])
    async with tables.edit(table.id) as edit:
        seats.leave(edit, ANN)
        seats.take(edit, CAT)
    await finish(tables, table, stall_of)
    assert [[row[:2] for row in rows] for rows in await tallied(tables)] == [[(2, 1)], [(2, 1)], [], [(2, 2)]]
    await go_back(tables, table)
    assert await tallied(tables) == before


async def test_hints_do_not_come_on_by_themselves_when_the_only_opponent_leaves(tables, monkeypatch):
    monkeypatch.setitem(COMPUTERS, "market", "tests.e2e.market:COMPUTER")
    async with tables.edit((await started(tables, "market", [ANN, BOB])).id) as edit:
        await seats.replace(edit, ANN, ANN.user_id, "strong")
    assert not computers.hints_allowed(edit.table, cooperative=False)


@pytest.mark.parametrize("places", [[1, 1, 3, 4], [1, 1, 1, 4, 5], [1, 2, 2, 4], [1, 2, 3, 4, 5]])
def test_among_equals_a_better_place_always_gains_more(places):
    seated = [*range(1, len(places) + 1)]
    gained = [*map(ratings.shown, ratings.rate(Result(1, 1, "", 0, "", "", seated, seated, seated, places), {}))]
    assert [1 + sum(other > own for other in gained) for own in gained] == places


async def test_reopening_a_game_rates_the_later_ones_as_if_it_had_never_been(tables):
    for guild_id in (1, 2):
        await game(tables, BOB, ANN, guild_id=guild_id)
        if guild_id == 1:
            wrong = await game(tables, ANN, BOB)
        await game(tables, CAT, BOB, guild_id=guild_id)
        await game(tables, CAT, ANN, guild_id=guild_id)
    await go_back(tables, wrong)
    assert (await listed(tables, "market")).players == (await listed(tables, "market", guild_id=2)).players
    for user_id in (ANN.user_id, BOB.user_id, None):
        assert await stats.summary(tables, user_id, 1, own=False) == await stats.summary(tables, user_id, 2, own=False)


async def test_someone_forgotten_stays_forgotten_when_their_game_is_reopened(tables):
    table = await game(tables, ANN, BOB)
    await game(tables, BOB, ANN)
    await erasure.forget(tables, ANN.user_id)
    table = await go_back(tables, table)
    assert table.held_seats == [1]
    (bob,) = (await listed(tables, "market")).players
    assert (bob.names, bob.figures[1:3]) == (("bob",), (1, 1))


async def test_each_team_is_listed_by_its_best_game_in_each_mode(tables):
    leads = {}
    for team, mode, pick in [
        *(((ANN, BOB), "standard", pick) for pick in (0, -1)),
        ((CAT, ANN), "standard", 0),
        ((BOB, ANN), "easy", 0),
        ((ANN,), "standard", 0),
    ]:
        table = await started(tables, "agropolis", team, {"mode": mode})
        async with tables.edit(table.id) as edit:
            while due := edit.table.due_seats:
                placements = [move for move in AGROPOLIS.moves(edit.state(), due[0]) if move.startswith("place")]
                await play.commit(edit, due[0], [placements[pick]])
        score = AGROPOLIS.score(AGROPOLIS.view(edit.state(), None))
        leads[table.id] = score.totals[0] - score.target, table

    async def standard(since=0):
        found = {teams.mode: teams.entries for teams in (await listed(tables, "agropolis", since)).teams}
        assert list(found) == ["easy", "standard", "standard/solo"]
        return sorted((entry.names, entry.figures[0] - entry.figures[1]) for entry in found["standard"])

    (low, _), (high, best) = sorted([leads[1], leads[2]], key=lambda pair: pair[0])
    assert low < high
    assert await standard() == await standard(since=1) == [(("ann", "bob"), high), (("ann", "cat"), leads[3][0])]
    assert not (await listed(tables, "agropolis", since=1001)).teams
    await go_back(tables, best)
    await erasure.forget(tables, CAT.user_id)
    assert await standard() == [(("ann", "A former player"), leads[3][0]), (("ann", "bob"), low)]


async def test_no_query_of_counting_listing_reopening_or_forgetting_scans_a_table(tables):
    first, run = await game(tables, ANN, BOB), []
    await tables.db._reader.set_trace_callback(run.append)
    tables.db._finder.set_trace_callback(run.append)
    tables.db._writer.set_trace_callback(run.append)
    await counting.count_earlier_games(tables)
    await game(tables, BOB, ANN)
    for name, since in product(("market", "dorfromantik", ""), (0, 1)):
        await listed(tables, name, since)
    await rewind.games(moderator(tables, first))
    await go_back(tables, first)
    await tables.db.write(standings.forget(first.id, ANN.user_id), *people.forget(ANN.user_id), *upkeep.purge_server(1))
    queries = {query for query in run if query.startswith(("SELECT", "INSERT", "UPDATE", "DELETE"))}
    plans = {query: str(await tables.db.rows(f"EXPLAIN QUERY PLAN {query}")) for query in queries}
    assert sum("results" in query for query in plans) > 10
    assert [query for query, plan in plans.items() if re.search(r"SCAN (?!CONSTANT|json_each)", plan)] == []
