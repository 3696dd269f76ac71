"""What looking back at a finished game costs, and how often a person may."""

import pytest

from bot.fair_queue import Rank
from bot.tables import looking, visits
from bot.tables.door import Caller
from bot.tables.refusal import Why
from tests.bot.tables.server_games import ANN, BOB, started
from tests.bot.tables.test_rewind import play_on, refused


class Noting:
    """Does jobs here, and notes in whose turn."""

    def __init__(self):
        self.places = []

    async def run(self, job, *arguments, rank, person):
        self.places.append((rank, person))
        return job(*arguments)


@pytest.fixture
async def game(tables):
    """A finished table's two players, and its state at the deal and after each of its 14 turns."""
    table, tables.workers = await started(tables, "agropolis", [ANN, BOB]), Noting()
    states = [(await play_on(tables, table, turns)).state() for turns in (0, *[1] * 14)]
    return *(Caller(tables, actor, table.guild_id, table.channel_id) for actor in (ANN, BOB)), states


async def test_a_game_is_played_again_once_for_every_step_chart_and_slider(tables, game):
    ann, bob, states = game
    table, replay = await looking.for_step(ann, 1)
    assert [replay.state(index) for index in range(15)] == states
    await looking.for_step(bob, 1)
    await looking.for_chart(bob, 1)
    await visits.replay(visit := visits.Visit(tables, table, None, None))
    assert (await visits.position(visit, 9)).moves == 9
    assert tables.workers.places == [(Rank.LOOK, ANN.user_id)]


async def test_forty_steps_a_minute_are_allowed_to_each_person(game):
    ann, bob, _ = game
    for _ in range(40):
        await looking.for_step(ann, 1)
    assert await refused(looking.for_step(ann, 1)) is Why.TOO_MANY_REPLAY_STEPS
    await looking.for_step(bob, 1)


async def test_a_person_has_one_animation_in_the_making_at_a_time_and_four_a_minute(game):
    ann, bob, _ = game

    async def animate(caller):
        async with looking.animating(caller, 1):
            pass

    async with looking.animating(ann, 1):
        assert await refused(animate(ann)) is Why.STILL_WORKING
        await animate(bob)
    for _ in range(3):
        await animate(ann)
    assert await refused(animate(ann)) is Why.TOO_MANY_REPLAYS
