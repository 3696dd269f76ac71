import pickle
import re
from random import Random

import pytest
from PIL import ImageChops, ImageStat

from bot.panels.registry import find_watcher
from bot.panels.screen import HAND, confirm
from engine.agropolis.game import GAME
from engine.agropolis.goals import GOALS
from engine.agropolis.grid import Placement, beside
from engine.agropolis.notation import read_move
from render.agropolis.blocks import ROAD
from render.palette import CARD
from tests.bot.panels.test_agropolis import press
from tests.bot.panels.touching import NAMES, cut_out, holds, offered, opener, piece_box, pixels, run, under
from tests.render.agropolis.farms import played, showing, strung_out

POSITIONS = [
    played(turns, seed, seats, mode)
    for seed, (turns, seats, mode) in enumerate(
        [(0, 1, "standard"), (3, 2, "easy"), (6, 3, "fees"), (9, 4, "standard"), (12, 1, "easy"), (13, 2, "fees")]
    )
]
sampled = pytest.mark.parametrize("state", [*POSITIONS, showing(POSITIONS[2]), strung_out(13, 2, 1)])


def watched(state):
    return find_watcher("agropolis")(GAME.view(state, None), NAMES)


def total(view):
    return GAME.score(view).sheets[0].total


@sampled
def test_the_page_offers_exactly_the_legal_moves_and_suggestions(state):
    for seat in range(len(state.hands)):
        look, legal = opener(GAME, state, seat), set(GAME.moves(state, seat))
        if len(state.hands) == 1:
            legal = {move for move in legal if not move.startswith("show")}  # there is nobody to show it to
        assert offered(look, "confirm") == legal
        assert offered(look, "suggest") == (set() if legal else set(GAME.suggestions(GAME.view(state, seat))))


@sampled
def test_each_spot_gives_the_change_that_the_engine_previews(state):
    seat = state.active
    placing, now = run(opener(GAME, state, seat)().touch.placing), total(GAME.view(state, seat))
    for spot in (spot for piece in placing.pieces for spot in piece.spots):
        change = total(GAME.preview(state, seat, [spot.move]).view) - now
        assert spot.note == (f"{change:+}".replace("-", "−") if change else "±0")


def test_only_a_shown_card_is_public_and_a_card_of_ones_own_can_only_be_planned_with():
    state = played(0, hand_1="1 2 3", hand_2="9")
    assert opener(GAME, state, 0)().touch.uses == [("confirm", False)] * 3
    assert opener(GAME, state, 1)().touch.uses == [("", False)]
    assert opener(GAME, showing(state), 0)().touch.uses == [("confirm", True)]
    touch = opener(GAME, showing(state), 1)().touch
    assert [piece.label for piece in touch.placing().pieces] == ["Card 1", "Card 9"]
    assert touch.uses == [("suggest", True), ("", False)]


@sampled
def test_every_seat_has_the_onlookers_panes_which_hold_no_hand(state):
    room = watched(state)
    other_hands = GAME.imagine(GAME.view(state, None), Random(0))
    for seat in range(len(state.hands)):
        for each in (state, other_hands):
            assert pickle.dumps(opener(GAME, each, seat)().touch.panes) == pickle.dumps(room.panes)
    assert room.placing is None
    assert not any(pane.picture.args[0].hand or region.act for pane in room.panes for region in pane.regions)


def test_showing_a_card_does_not_redraw_the_farm():
    state = POSITIONS[2]
    assert watched(state).panes[0].picture.args == watched(showing(state)).panes[0].picture.args


def test_a_draft_begun_in_the_chat_is_kept_through_the_pages_other_screens():
    look = opener(GAME, played(0, hand_1="1 2 3"), 0)
    cursor = press(look(on_page=False), "Turn").argument
    aimed, cursor = look(cursor), "place 1 O30 turned"
    assert aimed.touch.aim == cursor
    changes = re.findall(r"- (.+) \S+ → \S+ \(\*\*(\S+)\*\*\)", aimed.text)
    assert look(cursor, on_page=False).text.splitlines()[-1] == "-# " + " · ".join(map(" ".join, changes))
    assert not re.search(r"\b[A-Z]\d\d\b|menus|arrows", aimed.text + look().text)
    for label, back in (("Show card…", "Keep it hidden"), ("How to score", "Back")):
        aside = look(press(aimed, label).argument)
        assert aside.touch.aim == press(aside, back).argument == cursor
    asking = look(press(aimed, "Show card…").argument)
    assert "You must then place this card" in asking.text
    assert press(asking, "Show card 1") == confirm("show 1")


@pytest.mark.parametrize("cursor", [HAND, "junk", "place 9 M30", "place 1 A1", "ask place 9 M30", "show 1"])
def test_a_cursor_that_is_no_placement_of_the_seats_gives_the_opening_screen(cursor):
    look = opener(GAME, played(0, hand_1="1 2 3", hand_2="9"), 0)
    screen = look(cursor)
    assert (screen.text, screen.touch.aim, len(screen.touch.uses)) == (look().text, "", 3)


@pytest.mark.parametrize("state", [played(13, seats=4), played(14)])
def test_a_seat_with_no_card_still_has_the_farm_and_the_rules(state):
    look = opener(GAME, state, state.hands.index(()))
    assert [pane.key for pane in look().touch.panes] == ["map", "score"]
    assert look().touch.placing is None
    assert GOALS[state.goals[0]].text in look(press(look(), "How to score").argument).text


def joined(blocks, start, joins):
    found = [start]
    for cell in found:
        sides = zip("nesw", "swne", beside(cell), strict=True)
        found += [
            near
            for out, back, near in sides
            if near in blocks and near not in found and joins(blocks[cell], out, blocks[near], back)
        ]
    return len(found)


@pytest.mark.parametrize("state", [*POSITIONS, played(14, 7)])
def test_each_block_and_road_is_under_the_region_that_names_it(state):
    pane, blocks = watched(state).panes[0], GAME.view(state, None).blocks
    for (row, column), block in blocks.items():
        x, y = 100 * column, 80 * row
        size = joined(blocks, (row, column), lambda own, _, other, __: own.kind == other.kind)
        (group,) = under(pane, x + 10, y + 10)
        assert group.label.rstrip("s") == f"{block.kind.title()}, {size} block"
        for side, (across, down) in {"n": (50, 5), "e": (95, 40), "s": (50, 75), "w": (5, 40)}.items():
            top = under(pane, x + across, y + down)[0]
            if side in block.road:
                length = joined(
                    blocks, (row, column), lambda own, out, other, back: out in own.road and back in other.road
                )
                assert top.label.rstrip("s") == f"Road, {length} section"
            else:
                assert top is group
    for row, column in {near for cell in blocks for near in beside(cell)} - set(blocks):
        assert not under(pane, 100 * column + 50, 80 * row + 40)


def test_a_road_is_drawn_where_its_region_is():
    state = POSITIONS[4]
    pane, view = watched(state).panes[0], GAME.view(state, None)
    image = run(pane.picture).image
    straight = [cell for cell, block in view.blocks.items() if block.road == "ew" and cell not in view.last.cells]
    assert straight
    for row, column in straight:
        point = 100 * column + 50, 80 * row + 37
        assert under(pane, *point)[0].label.startswith("Road")
        assert image.getpixel(pixels(pane, image, *point)) == pytest.approx(ROAD, abs=30)


@pytest.mark.parametrize("state", [POSITIONS[1], showing(POSITIONS[1]), played(14)])
def test_each_goal_gives_its_rule_and_points_on_its_own_plate(state):
    pane, view = watched(state).panes[1], GAME.view(state, None)
    image = run(pane.picture).image
    for goal, line, region in zip(view.goals, GAME.score(view).sheets[0].lines[5:], pane.regions[-3:], strict=True):
        points = f"{line.points:+}".replace("-", "−") if line.points else "0"
        assert (region.label, region.note) == (f"{GOALS[goal].name}: {points}", GOALS[goal].text)
        (left, top), _, (right, bottom), _ = region.shapes[0]
        assert image.getpixel((left + 20, top + 1)) == image.getpixel((right - 20, bottom - 2)) == CARD
        assert CARD not in (image.getpixel((left + 20, top - 2)), image.getpixel((right - 20, bottom + 1)))
    cards = [region.label.split(": ")[1] for region in pane.regions[:-8]]
    assert cards == [f"card {card.number}" for card in (view.shown, view.top) if card]


@pytest.mark.parametrize("state", [*POSITIONS[:5], strung_out(12, 2, 1)])
def test_a_card_at_its_place_lies_where_the_farm_has_it_once_played(state):
    touch = opener(GAME, state, state.active)().touch
    placing = run(touch.placing)
    piece = placing.pieces[-1]
    assert all(holds(touch.panes[0], piece_box(placing, piece, spot)) for spot in piece.spots)
    for spot in (piece.spots[0], piece.spots[-1]):
        box, move = piece_box(placing, piece, spot), read_move(spot.move)
        assert move == Placement(move.card, box[1] // 80, box[0] // 100, bool(spot.turn))
        drawn = cut_out(watched(GAME.apply(state, state.active, spot.move).state).panes[0], box)

        def unlikeness(turn, drawn=drawn):
            # Blurred, since a block's trees and animals vary with its place; and without the last move's outline.
            own, there = (it.resize((16, 16)).crop((2, 2, 14, 14)) for it in (run(turn.picture).image, drawn))
            return sum(ImageStat.Stat(ImageChops.difference(own, there)).mean) / 3

        assert unlikeness(piece.turns[spot.turn]) < 12 < unlikeness(piece.turns[1 - spot.turn])
