import pytest
from msgspec.structs import replace

from bot.panels.dorfromantik import reading, wording
from bot.panels.registry import find_panel
from bot.panels.screen import HAND, MAX_ARGUMENT, MAX_TEXT, Menu, PanelInput, confirm, suggest
from engine.dorfromantik.deck import read_deck
from engine.dorfromantik.game import GAME
from engine.dorfromantik.state import Piles, State
from engine.dorfromantik.tiles import Tile, rotations
from engine.dorfromantik.unlocks import UNLOCKS
from engine.dorfromantik.view import Unseen
from engine.values import named
from render.dorfromantik.art import ART
from tests.bot.panels.test_agropolis import acts, controls, press
from tests.e2e.limits import EMOJI
from tests.engine.dorfromantik.spoilers import spoilers
from tests.render.dorfromantik.lands import NAMES, history, holding, row

# A forest of two whose task is 3, open only at the top, on cell (0, -2).
ONE_SHORT = "0 0 FMMMMM task forest 3\n0 -1 FMMFMM"


def legal(view):
    return set(GAME.moves(State(view, Piles((), (), {})), view.turn))


def check_limits(screen):
    assert len(named(screen.text, ["n" * 64] * 2)) <= MAX_TEXT
    assert len(screen.rows) <= 5
    for index, each in enumerate(screen.rows):
        if isinstance(each, Menu):
            assert 1 <= len(each.items) == len({item.act for item in each.items}) <= 25
            assert sum(item.chosen for item in each.items) <= 1
            assert all(len(item.note) <= 100 for item in each.items)
        else:
            assert 1 <= len(each) <= (4 if index == 4 else 5)
    for control in controls(screen):
        assert 0 < len(control.label) <= 100 - 20 * hasattr(control, "style")
        assert control.act is None or len(control.act.argument) <= MAX_ARGUMENT
        assert control.emoji is None or EMOJI.fullmatch(control.emoji)


def opener(view, seat=None):
    """A function from a cursor to the seat's screen, which it holds to Discord's limits."""
    seat = view.turn if seat is None else seat
    state = State(view, Piles((), (), {}))
    own, preview, due = GAME.view(state, seat), GAME.preview(state, seat, ()), seat in GAME.waiting(state)

    def look(cursor=""):
        inputs = PanelInput(
            GAME, ART, seat, NAMES, own, (), preview, lambda m: GAME.preview(state, seat, m), cursor, due
        )
        screen = find_panel("dorfromantik")(inputs)
        check_limits(screen)
        return screen

    return look


def onward(screen):
    """The cursors that a screen leads to, but for the pages that are only for reading."""
    return {cursor for cursor in acts(screen, "go") if not reading.split(cursor)[0]}


def reach(view, choices):
    """Every move that can be confirmed after at most this many choices on the panel that Play opens.

    Opening every screen would be slow, so the last choice's is taken to confirm its own cursor, and a sample checked.
    """
    look = opener(view)
    opened, frontier, moves = set(), {""}, set()
    for _ in range(choices):
        screens = [look(cursor) for cursor in frontier]
        opened |= frontier
        moves |= {move for screen in screens for move in acts(screen, "confirm")}
        frontier = {cursor for screen in screens for cursor in onward(screen)} - opened
    assert all(cursor in acts(look(cursor), "confirm") for cursor in sorted(frontier)[::25])
    return moves | frontier


def late(unlocks, wanted):
    return next(view for view in reversed(history(unlocks)) if view.tile and wanted(view))


@pytest.mark.parametrize(
    ("unlocks", "wanted"),
    [
        ("none", lambda view: not view.marker),
        ("none", lambda view: view.marker),
        ("all", lambda view: view.tile.special),
        ("all", lambda view: view.marker),
    ],
)
def test_play_two_choices_and_confirm_reach_every_legal_move_and_no_other(unlocks, wanted):
    view = late(unlocks, wanted)
    assert len(view.map.places) > 25
    assert reach(view, 2) == legal(view)


def test_a_heart_on_the_stored_tile_adds_one_choice():
    view = late("all", lambda view: view.phase == "choose" and not view.tile.special)
    moves = legal(view)
    assert "draw" in moves
    assert {move.split()[-1] for move in moves} >= {"heart", "golden"}
    assert reach(view, 3) == moves


def test_more_than_a_hundred_places_add_one_choice():
    view = holding(row(50), "FMMFMM")
    assert len(view.map.places) == 104
    assert reach(view, 3) == legal(view)


def at(view, cell, turns):
    return f"{view.map.places[cell].label} {turns}"


def test_a_place_starts_on_a_turn_that_helps_and_the_preview_says_what_it_does():
    view = holding(ONE_SHORT, "FMMMMM")
    look, label = opener(view), view.map.places[0, -2].label
    screen = look(press(look(), "1 · north · next to forest 2/3").argument)
    assert press(screen, "Confirm") == confirm(f"{label} 3")
    assert "Completes the forest 3 task" in screen.text
    assert "Closes a forest of 3" in screen.text
    assert "Score 0 → 3" in screen.text
    assert "tried at 1" in screen.picture().alt


def test_the_first_tile_opens_at_its_one_place_ready_to_confirm():
    view = history("none")[0]
    screen = opener(view)()
    assert screen.text.startswith("**Your turn: lay ")
    assert "A task scores when" in screen.text
    assert press(screen, "Confirm").argument in legal(view)
    assert "" not in acts(screen, "go"), "there is no whole map to go back to"
    assert reach(view, 1) == legal(view)


def test_a_placement_that_fails_a_task_warns_in_the_text_the_menu_and_the_button():
    view = holding(ONE_SHORT, "FMMMMM")
    move = at(view, (0, -2), 0)
    screen = opener(view)(move)
    assert "This fails the forest 3 task:** closed at 2" in screen.text
    assert [item.note.startswith("⚠️ fails forest 3") for item in screen.rows[0].items] == [1, 1, 1, 0, 1, 1]
    assert press(screen, "Confirm and fail 1 task") == confirm(move)


def test_the_preview_gives_the_progress_of_a_task_that_grows():
    view = holding(ONE_SHORT.replace("forest 3", "forest 5"), "FMMFMM")
    assert "Advances the forest task: **3/5**" in opener(view)(at(view, (0, -2), 0)).text


def test_only_distinct_legal_turns_are_offered_and_the_buttons_go_round_them():
    view = holding("0 0 TMMTMM", "TTMMMM")
    screen = opener(view)(at(view, (0, 1), 0))
    assert [item.label for item in screen.rows[0].items] == [
        "As drawn: track at top and upper right",
        "Turned 300°: track at top and upper left",
    ]
    assert press(screen, "↻ Turn right").argument == press(screen, "↺ Turn left").argument == at(view, (0, 1), 5)
    straight = replace(view, drawn=Tile("TMMTMM"))
    assert press(opener(straight)(at(view, (0, 1), 0)), "↻ Turn right") is None


def test_each_menu_holds_the_numbers_that_it_says_and_those_at_a_task_come_first():
    screen = opener(holding(row(20) + "\n20 0 MMFMMM task forest 4", "FMMMMM"))()
    menus = {menu.prompt: [item.label.split(" · ") for item in menu.items] for menu in screen.rows[:-1]}
    assert {prompt: [int(label[0]) for label in labels] for prompt, labels in menus.items()} == {
        "Choose a place: 1 to 25": list(range(1, 26)),
        "Choose a place: 26 to 46": list(range(26, 47)),
    }
    assert [label for labels in menus.values() for label in labels if label[2:]] == [
        ["1", "south-east", "next to forest 1/4"]
    ]
    assert "Place 1 touches a task." in screen.text


def test_no_two_turns_of_any_tile_read_the_same_even_without_their_degrees():
    for tile in (tile for pieces in read_deck(None).values() for tile in pieces.tiles):
        labels = [wording.turn_label(tile, turns) for turns in range(len(rotations(tile.edges)))]
        assert len({label.partition(": ")[2] for label in labels}) == len(labels)
        assert max(map(len, labels)) <= 100


def test_every_unlock_in_play_is_explained_from_the_panel_and_the_aim_is_kept():
    view = late("all", lambda view: view.drawn)
    look, move = opener(view), GAME.suggestions(view)[0]
    for cursor in ("", move):
        screen = look(press(look(cursor), "Unlocks").argument)
        assert "4 red hearts" in screen.text
        assert "heart scores 1 for each" in screen.text
        assert "heart scores 2 for each" in screen.text
        assert UNLOCKS["warehouse"].text in screen.text
        assert press(screen, "Back").argument == screen.resume == cursor
    tiles = {unlock.name: unlock.text for unlock in UNLOCKS.values() if unlock.tile}
    assert all(name in screen.picture().alt for name in tiles)
    assert {item.label: look(item.act.argument).text.splitlines()[-1] for item in screen.rows[0].items} == tiles


def test_the_unlocks_page_names_only_those_in_play_and_finds_a_laid_tile_by_name():
    unlocks = ("warehouse", "circus", "hill")
    look = opener(holding("0 0 MMMMMM\n0 1 MMMMMM\n0 2 MMMMMM special circus", "MMMMMM", unlocks=unlocks))
    screen = look("unlocks")
    assert not spoilers(f"{screen.text} {screen.rows} {screen.picture().alt}", unlocks)
    circus = look(press(screen, "Circus").argument)
    assert "**Circus**, in the south, worth 0 now" in circus.text
    assert "Circus, in the south" in circus.picture().alt


def test_the_challenges_of_a_campaign_game_are_beside_its_unlocks():
    look = opener(holding(ONE_SHORT, "FMMMMM", unlocks=("box-1", "box-2", "box-4")))
    text = look(press(look("unlocks"), "Challenges").argument).text
    assert "total of 200" in text
    assert "red heart" not in text, "box 4 was its reward"


def test_sizes_and_markers_are_one_tap_away():
    view = holding(ONE_SHORT, "FMMMMM", unseen=Unseen(markers={"F": (4, 6), "G": (), "S": (5,)}))
    look = opener(view)
    screen = look(press(look(), "Sizes & markers").argument)
    assert "forest 4, 6 · stream 5\n" in screen.text
    assert "Forest: 2 (" in screen.text
    assert "Grain: none" in screen.picture().alt


@pytest.mark.parametrize("cursor", ["nonsense", "ZZ 0", "B 5", "B 0 heart", "draw", "from Q", "unlocks", "tile:hill"])
def test_a_cursor_that_makes_no_sense_is_as_good_as_none(cursor):
    look = opener(holding(ONE_SHORT, "MMMMMM"))
    assert (look(cursor).text, look(cursor).rows) == (look().text, look().rows)


def test_the_hand_shows_the_drawn_tile_and_the_warehouse():
    view = holding(ONE_SHORT, "FMMMMM", unlocks=("warehouse",), stored=Tile("GGGGGG"))
    screen = opener(view)(HAND)
    assert "Drawn: a tile of forest and meadow" in screen.text
    assert "In the warehouse: a tile of grain" in screen.picture().alt
    assert press(screen, "Choose a place").argument == ""


def test_a_tile_can_be_stored_only_in_an_empty_warehouse():
    view = holding(ONE_SHORT, "FMMMMM", unlocks=("warehouse",))
    assert acts(opener(view)(), "confirm") == ["store"]
    assert acts(opener(replace(view, stored=Tile("GGGGGG")))(), "confirm") == []


def test_a_stored_tile_that_fits_nowhere_leaves_only_the_draw():
    stuck = {"phase": "choose", "drawn": None, "stored": Tile("TTTTTT"), "unlocks": ("warehouse",)}
    view = holding("0 0 MMMMMM", "MMMMMM", **stuck)
    screen = opener(view)()
    assert "fits nowhere" in screen.text
    assert acts(screen, "confirm") == ["draw"]


def test_out_of_turn_a_teammate_can_only_suggest():
    view = holding(ONE_SHORT, "FMMMMM", unlocks=("box-1", "warehouse"), hearts=("red",))
    look, move = opener(view, 1), at(view, (0, -2), 3)
    assert "{0} is to lay" in look().text
    assert press(look(move), "Suggest this") == suggest(move)
    assert move in GAME.suggestions(view)
    assert acts(look(), "confirm") == acts(look(move), "confirm") == []
    assert not [cursor for cursor in acts(look(move), "go") if "heart" in cursor]


def test_the_starting_game_names_no_unlock():
    view = late("none", lambda view: not view.marker)
    look = opener(view)
    screens = [look(cursor) for cursor in ("", HAND, "scoring", "sizes", "unlocks", "tile:circus", min(legal(view)))]
    said = " ".join(text for screen in screens for text in (screen.text, *(c.label for c in controls(screen)))).lower()
    assert not [word for word in ("heart", "store", *(u.name.lower() for u in UNLOCKS.values())) if word in said]


def test_after_the_end_the_panel_shows_the_finished_map():
    screen = opener(history()[-1])()
    assert "finished" in screen.text
    assert not screen.rows
