"""A move that does harm waits for Confirm, by whichever route it comes."""

import pytest

from bot.tables import suggestions
from engine.agricola.game import GAME as AGRICOLA
from engine.dorfromantik.game import GAME as DORFROMANTIK
from engine.dorfromantik.state import Piles, State
from tests.bot.panels.test_dorfromantik import ONE_SHORT
from tests.bot.tables.seated_players import made, sit
from tests.engine.agricola.positions import Table
from tests.render.dorfromantik.lands import holding


@pytest.mark.parametrize(
    ("position", "moves", "warning"),
    [
        (lambda: Table(round=2).pile("sheep", sheep=7), ["go sheep"], "You will let 6 sheep go."),
        (lambda: Table(round=4).give(grain=1).end_round(), ["accept"], "You will take 3 begging cards"),
        (
            lambda: Table(on="moor", round=4).give(food=4, wood=1).end_round(),
            ["accept"],
            "1 person of yours will fall sick",
        ),
        (
            lambda: Table(on="cards expansion disasters").deal("famine").give(food=9, wood=5, clay=5, grain=5),
            ["go improvement", "play famine"],
            "ann stands to lose 4 food",
        ),
    ],
)
async def test_a_harmful_move_that_is_typed_waits_for_confirm(tables, position, moves, warning):
    ann, _ = await sit(tables, AGRICOLA, position().state, 2)
    assert not await ann.type(*moves)
    assert await made(tables) == []
    assert any(line.startswith("⚠️") and warning in line for line in (await ann.reads()).splitlines())
    assert (await ann.press("Confirm")).style == "danger"
    assert await made(tables) == moves


async def test_a_harmless_move_that_is_typed_is_made_at_once_even_over_a_harmful_one(tables):
    ann, _ = await sit(tables, AGRICOLA, Table(round=2).pile("sheep", sheep=7).state, 2)
    await ann.type("go sheep")
    assert await ann.type("go wood")
    assert await made(tables) == ["go wood"]


async def test_an_adopted_placement_that_fails_a_task_waits_for_confirm(tables):
    view = holding(ONE_SHORT, "FMMMMM")
    players = await sit(tables, DORFROMANTIK, State(view, Piles((), (), {})), view.seats)
    player, move = players[view.turn], DORFROMANTIK.parse_move(f"{view.map.places[0, -2].label} 0")
    async with player.edit(1) as edit:
        assert not await suggestions.adopt(edit, player.actor, view.turn, edit.table.seats[view.turn].decision, move)
    assert "This fails the forest 3 task" in await player.reads()
    assert "This fails the forest 3 task" in (await player.screen(on_page=True)).text
    await player.press("Confirm and fail 1 task")
    assert await made(tables) == [move]


def test_a_disasters_toll_on_its_own_player_is_counted_though_the_draft_stops_short_of_it():
    table = Table(on="cards expansion disasters").deal("famine").give(food=9, wood=5, clay=5, grain=5)
    table.give(seat=1, food=2, clay=1).own("disaster-manager", seat=1)
    preview = AGRICOLA.preview(table.state, 0, ["go improvement", "play famine"])
    assert (preview.view.farms[0].goods["food"], preview.harms["lost food"]) == (9, 4)
