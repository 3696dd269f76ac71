import pickle
from collections import Counter
from itertools import combinations
from random import Random

import pytest
from msgspec.structs import replace

from bot.panels.agricola import panel
from bot.panels.registry import find_watcher
from bot.panels.screen import BACK, HAND, Menu, PanelInput, confirm, step, without
from bot.tables.step_lists import unpack
from engine.agricola.game import GAME
from engine.agricola.groups import OPTIONS
from engine.agricola.view import Offer, Prompt
from engine.values import named
from render.jobs import for_page
from tests.bot.panels.test_agricola import controls, feeding, find, inputs, seeing
from tests.render.agricola.games import (
    FAMILY,
    MOOR,
    NAMES,
    after,
    history,
    holding,
    late,
    sample_tables,
    start,
)

RICH = {"wood": 12, "clay": 8, "reed": 4, "stone": 6, "grain": 3, "vegetable": 2}
watch = find_watcher("agricola")


def page(at, cursor=""):
    screen = panel(PanelInput(**vars(at) | {"cursor": cursor, "on_page": True}))
    keys = [pane.key for pane in screen.touch.panes]
    assert screen.text
    assert screen.touch.focus in keys
    assert len(set(keys)) == len(keys)
    assert all(row.items if isinstance(row, Menu) else row for row in screen.rows)
    return screen


def pane(screen, key):
    return next(pane for pane in screen.touch.panes if pane.key == key)


def region(screen, key, start):
    return next(region for region in pane(screen, key).regions if region.label.startswith(start))


def acts(screen):
    return screen.acts + [region.act for pane in screen.touch.panes for region in pane.regions if region.act]


def offered(at):
    """The acts of the screen, and of those that its tool tabs lead to."""
    found = acts(page(at))
    return found + [act for tab in found if tab.verb == "go" for act in acts(page(at, tab.argument))]


def moves_of(found):
    return {unpack(act.argument)[0] for act in found if act.verb in ("step", "confirm") and act.argument}


def jobs(touch):
    return {pane.key: pickle.dumps(pane.picture) for pane in touch.panes}


def redrawn(first, second):
    return {key for key, job in jobs(second.touch).items() if job != jobs(first.touch)[key]}


def stored(state):
    """As a server has it: read afresh for each viewer."""
    return GAME.load(GAME.dump(state), len(GAME.migrations) + 1)


@pytest.mark.parametrize(("seats", "options"), sample_tables())
def test_regions_and_rows_reach_every_legal_move_and_no_other(seats, options):
    rng = Random(seats)
    for state in rng.sample(history(seats, options)[:-1], 3):
        seat, draft = rng.choice(GAME.waiting(state)), ()
        state = holding(state, seat, **RICH)
        while not (at := inputs(state, seat, draft)).preview.complete and len(draft) < 4:
            found = offered(at)
            assert moves_of(found) == set(at.preview.moves)
            assert (BACK in found) == bool(draft)
            assert confirm() not in found
            longer = [offer.move for offer in at.preview.view.prompt.offers if not offer.ends and offer.space]
            draft = (*draft, rng.choice(longer or at.preview.moves))
        if at.preview.complete:
            assert confirm() in offered(at)
            assert not moves_of(offered(at))
        idle = inputs(state, (seat + 1) % seats)
        assert moves_of(offered(idle)) == set(idle.preview.moves)


@pytest.mark.parametrize(("seats", "options"), [(1, {}), (2, FAMILY), (3, {})])
def test_a_whole_game_is_played_by_regions_and_rows_alone(seats, options):
    rng, state, draft, cursor = Random(seats), start(seats, options), (), ""
    while waiting := GAME.waiting(state):
        at = inputs(state, waiting[0], draft)
        screen = page(at, cursor)
        onward = [act for act in acts(screen) if act.verb in ("step", "confirm", "go")]
        act = rng.choice(onward)
        assert moves_of(onward) <= set(at.preview.moves)
        cursor = act.argument if act.verb == "go" else ""
        if act.verb != "go" and act.argument:
            draft = (*draft, *unpack(act.argument))
        if act.verb == "confirm":
            assert GAME.preview(state, at.seat, draft).complete
            for move in draft:
                state = GAME.apply(state, at.seat, move).state
            draft = ()
    assert state.round == 14
    assert page(inputs(state, 0)).touch.focus == "score"


def test_every_kind_of_question_in_games_with_disasters_is_answered_on_the_page():
    kinds = {}
    for seats, seed in ((3, 0), (4, 0), (4, 1), (5, 0)):
        for state in history(seats, {}, seed)[:-1]:
            seat = GAME.waiting(state)[0]
            kinds.setdefault(frozenset(move.split()[0] for move in GAME.moves(state, seat)), []).append(state)
    assert {"pick", "cell", "accept", "play", "sow", "fence", "special"} <= set().union(*kinds)
    for states in kinds.values():
        for state in (states[0], states[-1]):
            at = inputs(state)
            assert moves_of(offered(at)) == set(at.preview.moves)


def test_the_panes_come_in_order_with_the_seats_own_farm_and_hand_first():
    screen = page(inputs(start(3, {}), 1))
    assert [it.key for it in screen.touch.panes] == ["board", "farm-2", "hand", "farm-1", "farm-3", "majors", "score"]
    assert all(it.text and it.title for it in screen.touch.panes)
    assert "hand" not in jobs(page(inputs(start(3, FAMILY))).touch)


def test_the_turn_is_on_the_board_and_a_closed_space_says_why():
    state = after(start(), "go clay")
    screen = page(inputs(state))
    assert (screen.touch.focus, screen.rows) == ("board", [])
    wood, clay = region(screen, "board", "Wood"), region(screen, "board", "Clay")
    assert (wood.act, wood.reads_first) == (step("go wood"), False)
    assert "+3 wood" in wood.note
    assert clay.act is None
    assert "Another player is there" in clay.note


def test_a_space_warns_of_animals_that_will_not_fit():
    state = next(it for it in history(2, FAMILY) if "go sheep" in GAME.moves(it, 0)).fork()
    state.piles["sheep"] = {"sheep": 30}
    assert region(page(inputs(state)), "board", "Sheep").warning


def test_each_special_action_is_a_region_of_its_own():
    screen = page(inputs(start(2, MOOR)))
    assert region(screen, "board", "Cut Peat").act == step("special s1 cut-peat")
    assert region(screen, "board", "Hiring Fair").act == step("special s2 hiring-fair")


def building():
    state = start()
    seat = GAME.waiting(state)[0]
    return inputs(holding(state, seat, **RICH), seat, ["go build"]), f"farm-{seat + 1}"


def test_a_cell_takes_the_tool_in_hand_and_asks_before_using_another():
    at, home = building()
    rooms = page(at, "tool:room")
    assert rooms.touch.focus == home
    by_act = {it.act: it for it in pane(rooms, home).regions}
    assert not by_act[step("room b2")].reads_first
    assert step("stable b2") not in by_act
    assert by_act[step("stable e1")].reads_first  # too far from the house for a room
    assert by_act[step("stable e1")].action == "Build a stable at e1"
    stables = page(at, find(rooms, "Stables").act.argument)
    assert not region(stables, home, "Build a stable at b2").reads_first
    assert region(stables, home, "a2").note.startswith("Wood room.")


def test_any_chosen_cell_of_a_pasture_is_let_go_by_tapping_it():
    state = next(it for it in history(2, FAMILY) if "go fences" in GAME.moves(holding(it, 0, wood=15), 0))
    state, seat, draft = holding(state, 0, wood=15), 0, ["go fences"]
    for _ in range(2):
        draft.append(next(move for move in inputs(state, seat, draft).preview.moves if move.startswith("cell")))
    screen, home = page(inputs(state, seat, draft)), f"farm-{seat + 1}"
    assert region(screen, home, f"Leave out {draft[2][-2:]}").act == without(draft[2])
    assert region(screen, home, f"Leave out {draft[1][-2:]}").act == without(draft[1])
    assert find(screen, "Fence").act == step("fence")


def test_every_card_can_be_read_and_one_on_offer_is_read_before_it_is_played():
    at = inputs(start(2, {}), draft=["go occupation"])
    screen = page(at)
    assert screen.touch.focus == "hand"
    assert not [it for it in controls(screen) if it.act.argument.startswith("play")]
    for card, shown in zip(at.view.hand, pane(screen, "hand").regions, strict=True):
        assert shown.label == card.name
        assert card.text in shown.note
        if f"play {card.key}" in at.preview.moves:
            assert (shown.act, shown.reads_first) == (step(f"play {card.key}"), True)
            assert card.name in shown.action
        else:
            assert shown.act is None
            assert (card.obstacle or "This action does not allow it") in shown.note
    majors = [card for pile in at.view.majors for card in pile]
    assert Counter(it.label for it in pane(screen, "majors").regions) == Counter(card.name for card in majors)


def test_an_offer_whose_card_is_on_no_pane_gets_a_row():
    offer = Offer("play elsewhere", "Elsewhere", OPTIONS, card="elsewhere")
    assert page(seeing(prompt=Prompt("play", "Choose", (offer,), ""))).acts == [step("play elsewhere")]


def test_a_question_about_a_space_is_answered_on_the_board():
    offer = Offer("pick wood", "Wood", OPTIONS, "Infects 2 people", space="wood")
    screen = page(seeing(prompt=Prompt("outbreak", "Choose", (offer,), "")))
    assert (screen.touch.focus, screen.rows) == ("board", [])
    assert region(screen, "board", "Wood").act == step("pick wood")
    assert "Infects 2 people" in region(screen, "board", "Wood").note


def test_feeding_has_its_proposal_and_conversions_in_rows():
    screen = page(inputs(feeding(grain=5, vegetable=1)))
    assert find(screen, "Confirm the proposal").act == confirm("accept")
    assert step("trade 1grain 1food") in screen.acts


def test_a_turn_is_queued_by_tapping():
    state = start()
    seat = 1 - GAME.waiting(state)[0]
    assert not acts(page(inputs(state, seat)))
    assert region(page(inputs(state, seat, ahead=True)), "board", "Wood").act == step("go wood")
    assert find(page(inputs(state, seat, ["go wood"], ahead=True)), "Queue").act == confirm()


@pytest.mark.parametrize("cursor", [HAND, "page:score", "why", "cards", "more::3", "tool:nothing", ":::"])
def test_a_cursor_from_the_chat_leaves_the_page_playable(cursor):
    at = inputs(start(2, {}))
    assert acts(page(at, cursor)) == acts(page(at))


def test_public_pictures_are_the_same_jobs_for_every_viewer_and_hold_no_hand():
    state = late(4, {})
    room = jobs(watch(GAME.view(stored(state), None), inputs(state).names))
    # The room's view has no hand, so neither has a job that equals the room's.
    for seat in range(4):
        own = jobs(page(inputs(stored(state), seat)).touch)
        assert {key for key in own if own[key] != room.get(key)} == {"hand", f"farm-{seat + 1}"}


def test_a_step_of_a_draft_redraws_only_the_seats_farm():
    state = start(4, {})
    seat = GAME.waiting(state)[0]
    screens = [page(inputs(stored(state), seat, draft)) for draft in ([], ["go wood"], ["go day-labourer"])]
    assert redrawn(screens[0], screens[1]) == redrawn(screens[0], screens[2]) == {f"farm-{seat + 1}"}


def test_a_move_leaves_the_pictures_of_other_farms_the_hand_and_the_majors_alone():
    state = start(4, {})
    mover = GAME.waiting(state)[0]
    before, later = (page(inputs(stored(it), (mover + 1) % 4)) for it in (state, after(state, "go wood")))
    assert redrawn(before, later) == {"board", f"farm-{mover + 1}"}


def test_what_a_draft_takes_from_another_farm_is_shown_on_it():
    at = inputs(start(), 0)
    view = at.view
    poorer = replace(view.farms[1], goods=view.farms[1].goods | {"food": 0})
    struck = PanelInput(
        **vars(at) | {"preview": replace(at.preview, view=replace(view, farms=(view.farms[0], poorer)))}
    )
    assert redrawn(page(at), page(struck)) == {"farm-2"}


@pytest.mark.parametrize("seats", GAME.players)
def test_regions_are_large_enough_for_a_finger_and_neither_overlap_nor_leave_their_picture(seats):
    for each in page(inputs(late(seats, {}))).touch.panes:
        width, height = for_page(pickle.loads(pickle.dumps(each.picture))()).size
        boxes = [(*it.shapes[0][0], *it.shapes[0][2]) for it in each.regions]
        for left, top, right, bottom in boxes:
            assert 0 <= left < right <= width
            assert 0 <= top < bottom <= height
            assert min(right - left, bottom - top) * 390 / width >= 44
        for a, b in combinations(boxes, 2):
            assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]


def test_a_late_page_for_four_has_under_480_kb_of_pictures():
    assert sum(len(for_page(it.picture()).data) for it in page(inputs(late(4, {}))).touch.panes) < 480_000


@pytest.mark.parametrize("seats", GAME.players)
def test_a_watcher_has_the_public_panes_with_no_act_and_ends_on_the_result(seats):
    names = NAMES[:seats]
    playing, ended = (watch(GAME.view(state, None), names) for state in (late(seats, {}), history(seats, {})[-1]))
    for touch in (playing, ended):
        assert [it.key for it in touch.panes] == ["board", *(f"farm-{n + 1}" for n in range(seats)), "majors", "score"]
        assert not [region for it in touch.panes for region in it.regions if region.act]
    assert (playing.focus, ended.focus) == ("board", "score")
    score = GAME.score(GAME.view(history(seats, {})[-1], None))
    verdict = names[score.winners[0]] if seats > 1 else "target"
    assert verdict in named(ended.panes[-1].text, names).splitlines()[0]
    assert verdict in ended.panes[-1].picture().alt
