"""Keeping an aim, trying a suggestion, and placing for the player on turn."""

import pytest
from msgspec.structs import replace

from bot.panels.advice import suggestion_words
from bot.panels.screen import confirm
from bot.store import tables as sql
from bot.tables import acting, lifecycle, suggestions, teamwork
from bot.tables.refusal import Refusal, Stale, Why
from engine.agricola.game import GAME as AGRICOLA
from engine.agropolis.game import GAME as AGROPOLIS
from engine.dorfromantik.game import GAME as DORFROMANTIK
from engine.dorfromantik.state import Piles, State
from tests.bot.panels.test_agropolis import OPENING
from tests.bot.panels.test_dorfromantik import ONE_SHORT
from tests.bot.tables.seated_players import made, sit
from tests.engine.agricola.positions import Table
from tests.engine.dorfromantik.positions import start
from tests.render.agropolis.farms import played
from tests.render.dorfromantik.lands import holding


async def farm(tables, seats=2):
    return await sit(tables, AGROPOLIS, played(0, seats=seats, **OPENING), seats)


async def landscape(tables):
    return await sit(tables, DORFROMANTIK, start(["FFFGGG"] * 4, seats=3), 3)


async def let_anyone_place(player, *, on=True):
    async with player.edit(1) as edit:
        await lifecycle.configure(edit, player.actor, anyone_places=on)


async def refused(action):
    with pytest.raises(Refusal) as caught:
        await action
    return caught.value.why


@pytest.mark.parametrize("typed", [False, True])
async def test_showing_a_card_leaves_it_where_it_was_aimed(tables, typed):
    ann, _ = await farm(tables)
    await ann.do("go:place 2 K30 turned")
    if typed:
        await ann.type("show 2")
    else:
        await ann.press("Show card…")
        await ann.press("Show card 2")
    assert (await ann.screen(on_page=True)).touch.aim == "place 2 K30 turned"
    await ann.press("Confirm")
    assert await made(tables) == ["show 2", "place 2 K30 turned"]


async def test_a_plan_for_my_own_card_is_still_there_when_my_turn_comes(tables):
    ann, bob = await farm(tables)
    await bob.do("go:place 9 M32")
    await ann.type("place 1 O30")
    await bob.press("Confirm")
    assert (await made(tables))[-1] == "place 9 M32"


async def test_a_suggestion_keeps_its_aim_and_gives_its_score(tables):
    ann, bob = await farm(tables)
    await ann.type("show 2")
    await bob.do("go:place 2 K30")
    assert (await bob.press("Suggest this")).act in (await bob.screen()).acts
    snapshot = await ann.own_side(1)
    [notice] = teamwork.suggested(snapshot.table)
    # It grows no group, and its vineyard's road is a second one.
    assert suggestion_words(AGROPOLIS, snapshot.view, notice) == "Place card 2 at K30 · score −1"


async def test_an_aim_at_a_tile_outlasts_suggesting_it_but_not_the_tile(tables):
    ann, _, cat = await landscape(tables)
    await cat.do("go:A 2", "suggest:A 2")
    assert (await cat.own_side(1)).draft.cursor == "A 2"
    await ann.type("A 0")
    assert (await cat.own_side(1)).draft.cursor == ""


async def test_anyone_can_try_a_suggestion_until_its_decision_is_made(tables):
    ann, bob, cat = await landscape(tables)
    await bob.do("suggest:A 2")
    decision = (await ann.own_side(1)).stamp.decision

    async def try_it(player):
        async with player.edit(1) as edit:
            suggestions.try_suggestion(edit, player.actor, 0, decision, "A 2")

    for player in (cat, ann):
        await try_it(player)
        assert (await player.screen(on_page=True)).touch.aim == "A 2"
    assert await made(tables) == []
    await ann.press("Confirm")
    assert await refused(try_it(cat)) is Why.OLD_SUGGESTION


async def test_nobody_places_for_another_unless_the_table_allows_it(tables):
    ann, bob, _ = await landscape(tables)
    await let_anyone_place(ann)
    await let_anyone_place(ann, on=False)
    await bob.do("go:A 0")
    assert "confirm" not in [act.verb for act in (await bob.screen()).acts]
    assert [await refused(bob.do("confirm:A 0")), await refused(bob.type("A 0"))] == [Why.NOT_YOUR_TURN] * 2


async def test_a_table_where_people_compete_cannot_allow_it(tables):
    ann, _ = await sit(tables, AGRICOLA, Table().state, 2)
    assert await refused(let_anyone_place(ann)) is Why.NOT_COOPERATIVE


async def test_a_teammate_places_once_however_often_they_tap_and_the_log_says_who(tables):
    ann, bob, cat = await landscape(tables)
    await let_anyone_place(ann)
    await cat.do("go:A 0")
    assert [use.verb for use in (await cat.screen(on_page=True)).touch.uses] == ["confirm"]
    stamp = (await cat.own_side(1)).stamp
    await cat.press("Place for {0}")
    with pytest.raises(Stale):
        await acting.perform(cat, 1, stamp, confirm("B 0"))
    assert await sql.moves(tables.db, 1) == [(0, "A 0")]
    snapshot = await bob.own_side(1)
    told = "\n".join(snapshot.table.say(line.text) for line in snapshot.news)
    assert "cat made this move for ann:\nann laid" in told


async def test_a_teammate_can_use_the_warehouse_too(tables):
    state = start(["FFFGGG"] * 4, unlocks="all", seats=2)
    stocked = replace(state.public, phase="choose", stored=state.public.drawn, drawn=None)
    ann, bob = await sit(tables, DORFROMANTIK, replace(state, public=stocked), 2)
    await let_anyone_place(ann)
    await bob.press("Draw a new tile")
    assert await sql.moves(tables.db, 1) == [(0, "draw")]


async def test_a_harmful_placement_for_a_teammate_waits_for_its_warning(tables):
    view = replace(holding(ONE_SHORT, "FMMMMM"), seats=2, turn=0)
    move = f"{view.map.places[0, -2].label} 0"
    ann, bob = await sit(tables, DORFROMANTIK, State(view, Piles((), (), {})), 2)
    await let_anyone_place(ann)
    assert not await bob.type(move)
    assert (await bob.press("Place for {0} and fail 1 task")).style == "danger"


async def test_only_a_shown_card_can_be_placed_and_a_guess_tells_nothing_of_the_hand(tables):
    ann, _, cat = await farm(tables, 3)
    await let_anyone_place(ann)
    assert (await cat.own_side(1)).moves_for_teammate == ()
    for guess in ("place 1 O30", "place 18 O30", "show 1", "show 18"):
        assert await refused(cat.type(guess)) is await refused(cat.do(f"confirm:{guess}")) is Why.NOT_A_PUBLIC_MOVE
    await ann.type("show 2")
    assert await refused(cat.type("place 1 O30")) is Why.NOT_A_PUBLIC_MOVE
    assert await cat.type("place 2 K30")
    assert await sql.moves(tables.db, 1) == [(0, "show 2"), (0, "place 2 K30")]
    async with cat.edit(1) as edit:
        readable = await sql.lines(edit.db, 1, 2, 0, edit.table.lines)
    assert not [line for line in readable if "drew" in line.text or "was passed" in line.text]


async def test_nobody_places_for_a_computer(tables):
    ann, bob, _ = await landscape(tables)
    await let_anyone_place(bob)
    async with ann.edit(1) as edit:
        edit.table.seats[0].member = edit.enrol_computer("easy")
    assert await refused(bob.type("A 0")) is Why.NOT_YOUR_TURN
