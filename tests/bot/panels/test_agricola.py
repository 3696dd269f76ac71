from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from bot.panels.agricola import panel
from bot.panels.screen import BACK, HAND, MAX_ARGUMENT, MAX_TEXT, Menu, PanelInput, confirm, step, without
from bot.tables.step_lists import unpack
from engine.agricola.game import GAME
from engine.agricola.groups import OPTIONS, ROOMS, STABLES, Group
from engine.agricola.view import CardView, Offer, Prompt
from engine.values import named
from render.agricola.art import ART
from tests.e2e.limits import EMOJI
from tests.engine.agricola.positions import Table
from tests.render.agricola.games import FAMILY, MOOR, after, history, holding, late, option_sets, sample_tables, start

LONG_NAMES = [letter * 32 for letter in "abcde"]


def inputs(state, seat=None, draft=(), *, ahead=False):
    seat = GAME.waiting(state)[0] if seat is None else seat
    due = seat in GAME.waiting(state)
    ground = GAME.suppose(state, seat) if ahead else state
    preview = GAME.preview(ground, seat, draft)
    peeks = {}

    def peek(more):
        if tuple(more) not in peeks:
            peeks[tuple(more)] = GAME.preview(ground, seat, (*draft, *more))
        return peeks[tuple(more)]

    view = GAME.view(ground, seat) if draft else preview.view
    return PanelInput(GAME, ART, seat, LONG_NAMES, view, tuple(draft), preview, peek, "", due, ahead)


def look(at, cursor=""):
    """The screen, held to Discord's limits."""
    screen = panel(PanelInput(**vars(at) | {"cursor": cursor}))
    assert 0 < len(named(screen.text, LONG_NAMES)) <= MAX_TEXT
    assert len(screen.rows) <= 5
    for index, row in enumerate(screen.rows):
        if isinstance(row, Menu):
            assert index < 4
            assert 1 <= len(row.items) == len({item.act for item in row.items}) <= 25
            assert sum(item.chosen for item in row.items) <= 1
            assert all(0 < len(item.label) <= 100 and len(item.note) <= 100 for item in row.items)
        else:
            assert 1 <= len(row) <= (4 if index == 4 else 5)
            assert all(0 < len(button.label) <= 80 for button in row)
    for control in controls(screen):
        assert control.act is None or len(control.act.argument) <= MAX_ARGUMENT
        assert control.emoji is None or EMOJI.match(control.emoji)
    return screen


def controls(screen):
    return [control for row in screen.rows for control in (row.items if isinstance(row, Menu) else row)]


def find(screen, start):
    (control,) = [control for control in controls(screen) if control.label.startswith(start)]
    return control


def explore(at, follow=("tool", "more", "")):
    """Every screen that the controls lead to, through cursors that start like these."""
    screens, waiting = {}, [""]
    while waiting:
        cursor = waiting.pop()
        if cursor not in screens and (follow is None or cursor.split(":")[0] in follow):
            screens[cursor] = look(at, cursor)
            assert len(screens) < 100
            waiting += [it.act.argument for it in controls(screens[cursor]) if it.act and it.act.verb == "go"]
    return screens


def reached(at):
    acts = [control.act for screen in explore(at).values() for control in controls(screen) if control.act]
    return {unpack(act.argument)[0] for act in acts if act.verb in ("step", "confirm") and act.argument}


def seeing(**changes):
    """The first turn's desk, with these parts of the view made by hand."""
    at = inputs(start())
    return PanelInput(**vars(at) | {"preview": replace(at.preview, view=replace(at.view, **changes))})


def card(number, words=5, obstacle=""):
    return CardView(
        f"c{number}", f"Card {number}", "minor", "basic", "Wordy " * words, (), "", "", 0, obstacle=obstacle
    )


def feeding(options=FAMILY, **goods):
    state = next(state for state in history(2, options) if state.phase == "feeding")
    seat = GAME.waiting(state)[0]
    return holding(state, seat, **dict.fromkeys(state.players[seat].goods, 0) | goods)


@pytest.mark.parametrize(("seats", "options"), sample_tables())
def test_every_legal_move_of_a_late_position_is_reached_through_the_controls(seats, options):
    rng = Random(seats)
    for state in rng.sample([state for state in history(seats, options)[:-1] if state.round > 9], 2):
        seat, draft = rng.choice(GAME.waiting(state)), ()
        state = holding(state, seat, wood=12, clay=8, reed=4, stone=6, grain=3, vegetable=2)
        while not (at := inputs(state, seat, draft)).preview.complete and len(draft) < 4:
            assert reached(at) == set(at.preview.moves)
            assert not draft or find(look(at), "Back").act == BACK
            longer = [offer.move for offer in at.preview.view.prompt.offers if not offer.ends and offer.space]
            draft = (*draft, rng.choice(longer or at.preview.moves))
        if at.preview.complete:
            assert find(look(at), "Confirm").act == confirm()


def test_hundreds_of_choices_are_paged_and_none_is_cut():
    offers = [Offer(f"pick {n}", f"Option {n}", Group(f"g{n // 25}", f"Group {n // 25}")) for n in range(190)]
    offers += [Offer(f"room a{row}", f"Room {row}", ROOMS, cells=(f"a{row}",)) for row in (1, 2)]
    offers += [Offer("stable b1", "Stable", STABLES, cells=("b1",))]
    for kind in ("turn", "menu", "optional"):
        assert reached(seeing(prompt=Prompt(kind, "Choose", tuple(offers), ""))) == {offer.move for offer in offers}


def test_one_long_group_and_a_long_label_are_fitted_to_menus_by_the_panel():
    offers = tuple(Offer(f"pick {n}", f"{n} {'word ' * 40}", OPTIONS) for n in range(60))
    at = seeing(prompt=Prompt("menu", "Choose", offers, ""))
    menus = [row for row in look(at).rows if isinstance(row, Menu)][:3]
    assert [len(menu.items) for menu in menus] == [25, 25, 10]
    assert max(len(item.label) for menu in menus for item in menu.items) <= 100
    assert reached(at) == {offer.move for offer in offers}


def test_twin_cards_can_still_be_told_apart_when_their_labels_are_clipped():
    suffixes = {key: f" [{key}]" for key in ("cookhouse-a", "cookhouse-b")}
    offers = tuple(Offer(f"pick {key}", "word " * 25 + end, OPTIONS, suffix=end) for key, end in suffixes.items())
    first, second = (item.label for item in look(seeing(prompt=Prompt("menu", "Choose", offers, ""))).rows[0].items)
    assert (first[-15:], second[-15:]) == ("… [cookhouse-a]", "… [cookhouse-b]")


@pytest.mark.parametrize(("declines", "label"), [(False, "Confirm"), (True, "Confirm without it")])
@pytest.mark.parametrize("words", ["Done", "Fertig"])
def test_the_closing_button_goes_by_what_the_move_is_and_not_by_its_words(words, declines, label):
    at = inputs(holding(start(), GAME.waiting(start())[0], wood=7, reed=2), draft=["go build", "room a1"])
    prompt = at.preview.view.prompt
    offers = tuple(replace(it, label=words, declines=declines) if it.move == "done" else it for it in prompt.offers)
    view = replace(at.preview.view, prompt=replace(prompt, offers=offers))
    screen = look(PanelInput(**vars(at) | {"preview": replace(at.preview, view=view)}))
    assert [it.label for it in controls(screen) if it.act == confirm("done")] == [label]


def test_taking_a_pile_is_choose_then_confirm():
    state = start()
    wood = find(look(inputs(state)), "Wood")
    assert (wood.label, wood.act) == ("Wood: +3 wood", step("go wood"))
    screen = look(inputs(state, draft=["go wood"]))
    assert "3 wood" in screen.text
    assert find(screen, "Confirm").act == confirm()


def test_a_drafts_lines_are_given_as_what_the_log_would_say_and_never_as_done():
    state = holding(start(), GAME.waiting(start())[0], wood=4)
    built = ("go build", "stable a1")
    for at in (inputs(state, draft=("go wood",)), inputs(state, draft=built), inputs(feeding(grain=4))):
        lines = look(at).text.splitlines()
        leads = [before for before, line in pairwise(["", *lines]) if line[0] == ">" and not before.startswith(">")]
        assert leads
        assert all("log would" in lead for lead in leads)


def test_a_closed_space_says_why():
    at = inputs(after(start(), "go wood"))
    reasons = look(at, find(look(at), "Why").act.argument).text
    wood = next(space for space in at.view.spaces if space.key == "wood")
    assert f"**Wood**: {wood.closed}" in reasons
    assert "Clay" not in reasons


def test_cell_buttons_are_laid_out_like_the_farm_and_only_legal_ones_work():
    grid = look(inputs(start(), draft=["go plough"])).rows[:3]
    assert [[button.label for button in row] for row in grid] == [[f"{c}{r}" for c in "abcde"] for r in (1, 2, 3)]
    assert [button.label for row in grid for button in row if button.act is None] == ["a2", "a3"]


def test_building_stays_on_what_was_built_last():
    state = start()
    state = holding(state, state.turn, wood=20, reed=4)
    assert find(look(inputs(state, draft=["go build"])), "b2").act == step("room b2")
    assert find(look(inputs(state, draft=["go build", "stable e1"])), "b2").act == step("stable b2")


def test_fencing_shows_the_wood_for_the_cells_chosen_and_for_each_next_one():
    state = next(state for seed in range(20) if "fences" in (state := start(seed=seed)).spaces)
    screen = look(inputs(holding(state, state.turn, wood=10), draft=["go fences", "cell d1", "cell e1"]))
    assert "6 wood" in find(screen, "Confirm").label
    assert "c1, d2, e2: 8 fences for 8 wood" in screen.text
    assert [find(screen, cell).act for cell in ("d1", "e1")] == [without("cell d1"), without("cell e1")]


def fencing(wood):
    state = next(state for seed in range(20) if "fences" in (state := start(seed=seed)).spaces)
    return holding(state, state.turn, wood=wood)


def test_fencing_and_splitting_a_square_takes_six_taps_after_the_three_that_choose_the_space():
    state, draft = fencing(15), ["go fences"]
    for label in ("d1", "e2", "Fence and go on", "d1", "e1", "Confirm"):
        act = find(look(inputs(state, draft=draft)), label).act
        draft += unpack(act.argument)
    done = inputs(state, draft=draft).preview
    assert (act.verb, done.complete) == ("confirm", True)
    assert set(done.view.farms[state.turn].pastures) == {("d1", "e1"), ("d2", "e2")}
    assert done.gains == {"wood": -10}


@pytest.mark.parametrize(("wood", "corners"), [(7, ""), (8, "c1 d2 e3"), (10, "b1 c1 c2 d2 d3 e3")])
def test_a_far_corner_is_offered_only_if_the_wood_fences_its_whole_rectangle(wood, corners):
    state, draft = fencing(wood), ["go fences", "cell e1"]
    at = inputs(state, draft=draft)
    assert [it.corner for it in at.preview.view.prompt.rectangles] == corners.split()
    for corner in corners.split():
        further = at.peek(unpack(find(look(at), corner).act.argument)).view
        cells = further.prompt.selected if further.prompt else further.farms[state.turn].pastures[0]
        assert set(cells) == {c + r for c in "abcde" for r in "123" if c >= corner[0] and r <= corner[1]}


def test_a_price_that_every_blue_cell_shares_is_given_without_listing_them():
    assert "- Wherever you choose: 4 fences for 4 wood\n" in look(inputs(fencing(10), draft=["go fences"])).text


def test_a_pasture_being_chosen_is_not_told_again_as_if_it_were_fenced():
    text = look(inputs(fencing(10), draft=["go fences", "cell e1"])).text
    assert "e1: 4 fences for 4 wood" in text
    assert "fenced e1" not in text


def test_the_food_under_a_proposal_counts_what_the_proposal_cooks():
    table = Table(round=4).own("fireplace-2").give(food=1).pile("sheep", sheep=4)
    text = look(inputs(table.state, draft=["go sheep"])).text
    assert "The rest would fit without 3 sheep" in text  # one can live in the house
    assert f"you need 4 food (you have {1 + 3 * 2})" in text


def test_all_seven_occupations_of_an_opening_hand_are_in_the_picture_to_choose_from():
    hand = ("carpenter", "dock-worker", "maid", "master-builder", "stablemaster", "stone-carrier", "woodcutter")
    screen = look(inputs(Table(on="cards").deal(*hand).state, draft=["go occupation"]))
    assert len(screen.picture.args[-1]) == len(screen.rows[0].items) == 7


def test_a_page_is_its_picture_and_gives_its_words_on_request():
    at = inputs(start())
    pictured = look(at, "page:majors")
    written = look(at, find(pictured, "As text").act.argument)
    assert ("Fireplace" in pictured.text, pictured.picture is None) == (False, False)
    assert ("Fireplace" in written.text, written.picture is None) == (True, True)
    assert find(written, "As a picture").act.argument == "page:majors"


def test_after_one_pasture_the_panel_says_how_to_finish():
    state = next(state for seed in range(20) if "fences" in (state := start(seed=seed)).spaces)
    state, draft = holding(state, state.turn, wood=10), ["go fences", "cell e1"]
    assert "press **Fence and go on**" in look(inputs(state, draft=draft)).text
    screen = look(inputs(state, draft=[*draft, "fence"]))
    assert screen.text.startswith("**Fenced. Press Confirm, or add or split a pasture.**")
    assert find(screen, "Confirm").style == "success"


@pytest.mark.parametrize(
    ("number", "left", "goods", "warned"),
    [(4, 1, {"food": 3}, True), (4, 1, {"food": 3, "grain": 1}, False), (4, 2, {}, False), (3, 1, {}, False)],
)
def test_the_last_person_before_a_harvest_is_warned_of_hunger(number, left, goods, warned):
    state = start()
    if left == 1:
        state = after(state, "go clay", "go reed")
    state = holding(state, state.turn, **{"food": 0} | goods)
    state.round = number
    assert ("last person before the harvest" in look(inputs(state, draft=["go wood"])).text) == warned


def test_a_space_that_can_build_only_one_card_names_it():
    state = next(state for seed in range(40) if "improvement" in (state := start(seed=seed)).spaces)
    assert find(look(inputs(holding(state, state.turn, clay=2))), "Improvement").note.startswith(
        "Fireplace is the only"
    )
    assert "only" not in find(look(inputs(holding(state, state.turn, clay=4))), "Improvement").note


def test_a_special_action_names_the_others_on_its_card_and_explains_the_fee():
    state = start(2, MOOR | {"expansion": "false"})
    fair = find(look(inputs(state)), "Hiring Fair")
    assert "Same card: Horse Coper" in fair.note
    assert "2 food more" in find(look(inputs(after(state, fair.act.argument))), "Hiring Fair").note


def test_the_guide_to_the_spaces_says_how_fast_each_pile_grows():
    assert "**Wood**: Take all the wood. Gains 3 wood a round." in look(inputs(start()), "spaces").text


def test_the_feeding_proposal_is_accepted_in_one_tap():
    screen = look(inputs(feeding(food=1, grain=9)))
    button = find(screen, "Confirm")
    assert (button.act, button.style) == (confirm("accept"), "success")
    assert "grain" in screen.text
    assert "⚠️" not in screen.text


@pytest.mark.parametrize(("goods", "word"), [({"fuel": 9}, "begging"), ({"food": 20}, "sick")])
def test_a_proposal_that_hurts_comes_with_a_warning(goods, word):
    state = feeding(MOOR, **goods, **{"wood": 1} if word == "sick" else {"grain": 1})
    state.players[GAME.waiting(state)[0]].farm.house = "wood"
    screen = look(inputs(state))
    assert word in next(line for line in screen.text.splitlines() if line.startswith("⚠️"))
    assert find(screen, "Confirm").style == "danger"


def test_choosing_to_beg_warns_before_it_is_confirmed():
    screen = look(inputs(feeding(grain=9), draft=["beg"]))
    assert "⚠️ **You will take" in screen.text
    assert find(screen, "Confirm").style == "danger"


def test_a_disaster_says_whom_it_hits_and_how_before_it_is_confirmed():
    state = start(3, {}, starting="1", hand1="famine")
    screen = look(inputs(state, draft=["go improvement", "play famine"]))
    for seat, food in enumerate((2, 3, 3)):
        assert f"{{{seat}}} lost {food} food" in screen.text
    assert (find(screen, "Confirm").act, find(screen, "Confirm").style) == (confirm(), "danger")
    assert all(name in screen.picture().alt for name in LONG_NAMES[:3])


def test_every_screen_shows_the_food_and_fuel_needed():
    state = start(2, MOOR | {"expansion": "false"})
    for seat, food in ((state.turn, 2), (1 - state.turn, 3)):
        for screen in explore(inputs(state, seat), None).values():
            assert f"4 food (you have {food}, **{4 - food} short**) and 2 fuel" in screen.text


def test_a_queued_move_ends_in_queue_instead_of_confirm():
    state = start()
    screen = look(inputs(state, 1 - state.turn, ["go wood"], ahead=True))
    assert find(screen, "Queue").act == confirm()
    assert "Confirm" not in screen.text + "".join(control.label for control in controls(screen))


def test_out_of_turn_a_row_is_left_for_the_hosts_queue_button():
    state = start()
    screen = look(inputs(state, 1 - state.turn))
    assert len(screen.rows) <= 4
    assert f"Waiting for {{{state.turn}}}" in screen.text


def test_my_hand_is_my_farm_in_a_family_game():
    state = start()
    assert look(inputs(state), HAND).text.startswith(f"**{{{state.turn}}}'s farm**")


def test_my_hand_is_one_page_that_says_which_cards_can_be_played_and_reads_out_any_of_them():
    hand = tuple(card(number, 5 * number, "It needs 2 occupations." if number % 2 else "") for number in range(1, 15))
    at = seeing(hand=hand)
    screen = look(at, HAND)
    assert [face.card for face in screen.picture.args[-1]] == list(hand)
    assert "You could play 7 of 14" in screen.text
    for each, item in zip(hand, screen.rows[0].items, strict=True):
        verdict = "🚫 It needs 2 occupations." if each.obstacle else "✅"
        assert (f"🚫 **{each.name}**: It needs 2" if each.obstacle else f"✅ **{each.name}**") in screen.text
        read = look(at, item.act.argument).text
        assert f"**{each.name}** (minor improvement): {each.text.strip()}\n-# {verdict}" in read


def test_cards_seen_in_other_hands_say_whose_they_are():
    at = seeing(seen={1: (card(1),)})
    assert "In {1}'s hand" in look(at, find(look(at), "Cards that I can see").act.argument).text


def test_farms_majors_and_score_are_one_choice_away():
    at = inputs(late(3, MOOR))
    cursors = {control.act.argument for control in controls(look(at)) if control.act and control.act.verb == "go"}
    assert {f"page:{key}" for key in ("farm-1", "farm-2", "farm-3", "farms", "majors", "score")} <= cursors


def test_every_screen_of_a_full_game_fits_and_draws():
    for cursor, screen in explore(inputs(late(5, option_sets()[-1])), None).items():
        if cursor.count(":") < 2 and not cursor.startswith("text:"):
            assert len(screen.picture().alt) <= 1024


@pytest.mark.parametrize("cursor", ["page:farm-9", "cards", "seen", "tool:room", "more::7", "junk:::", "::²"])
def test_a_cursor_that_makes_no_sense_shows_the_move(cursor):
    at = inputs(start())
    assert look(at, cursor).rows == look(at).rows
