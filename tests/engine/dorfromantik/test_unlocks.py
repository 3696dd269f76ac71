"""What each unlock does, and that none shows before it is in play."""

import pytest

from engine.dorfromantik.game import GAME
from engine.dorfromantik.unlocks import UNLOCKS
from engine.errors import BadInput, IllegalMove, MoveError
from engine.values import Setup
from tests.engine.dorfromantik.positions import laid, make, move_to, played, points, put, ring, row, start
from tests.engine.dorfromantik.spoilers import spoilers


def added_by(key):
    """The landscapes, task tiles, markers and hearts that an unlock brings to a game."""

    def pieces(unlocks):
        view = GAME.start(Setup(1, {"unlocks": unlocks})).public
        markers = [(t, n) for t, numbers in view.unseen.markers.items() for n in numbers]
        return (
            [*view.unseen.landscapes],
            [*view.unseen.tasks, view.drawn],
            [*markers, (view.drawn.task, view.marker)],
            [*view.hearts],
        )

    more = pieces(key)
    for pile, base in zip(more, pieces("none"), strict=True):
        for piece in base:
            pile.remove(piece)
    return more


def test_box_1_adds_a_task_tile_and_a_4_of_each_type_and_a_red_heart():
    landscapes, tasks, markers, hearts = added_by("box-1")
    assert (landscapes, sorted(tile.task for tile in tasks), hearts) == ([], list("FGSTV"), ["red"])
    assert sorted(markers) == [(terrain, 4) for terrain in "FGSTV"]


def test_box_2_adds_five_landscapes():
    assert [len(pile) for pile in added_by("box-2")] == [5, 0, 0, 0]


@pytest.mark.parametrize(("key", "terrain"), [("deer", "F"), ("farm", "G"), ("castle", "V")])
def test_deer_farm_and_castle_each_add_a_task_tile_and_a_7(key, terrain):
    landscapes, (tile,), markers, _ = added_by(key)
    assert (landscapes, tile.task, tile.special, markers) == ([], terrain, key, [(terrain, 7)])


@pytest.mark.parametrize(("key", "heart"), [*((f"heart-{n}", "red") for n in (2, 3, 4)), ("golden-heart", "golden")])
def test_each_further_heart_adds_one(key, heart):
    assert added_by(key) == ([], [], [], [heart])


@pytest.mark.parametrize(("key", "t"), [("forest-tunnel", "F"), ("grain-tunnel", "G"), ("village-tunnel", "V")])
def test_a_tunnel_is_a_straight_track_under_one_flagged_territory(key, t):
    (tile,) = added_by(key)[0]
    land = laid(f"0 0 {tile.edges}", f"1 0 MMMMM{t}", f"-1 0 MM{t}MMM", "0 1 TMMTMM", "0 -1 TMMTMM").map
    assert (land.territory((1, 0), t).size, land.territory((0, 1), "T").size) == (3, 3)
    assert (tile.edges.count(t), tile.flags) == (4, (t,))


def test_the_flag_festival_has_three_flags_that_score_as_any_other():
    (tile,) = added_by("flag-festival")[0]
    festival = f"0 0 {tile.edges} flag forest flag grain flag village"
    assert tile.flags == ("F", "G", "V")
    assert points(festival, "0 -1 MMMFMM", ring()[1:])["flags"] == 2 + 1 + 1


@pytest.mark.parametrize(("word", "key", "each"), [("heart", "red-hearts", 1), ("golden", "golden-heart", 2)])
def test_a_heart_scores_its_matching_edges_at_the_end_meadow_included(word, key, each):
    assert points(f"0 0 FGMMMM {word}")[key] == 0
    assert points(f"0 0 FGMMMM {word}", "0 -1 FFFFFF", "1 -1 FFFFFF", "1 0 MMMMMM", "0 1 MMMMMM")[key] == 3 * each


def test_a_heart_is_placed_once_with_an_ordinary_landscape():
    state = start(["MMMMMM"] * 3, unlocks="golden-heart+heart-2+circus")
    assert GAME.moves(state, 0) == ["A 0", "A 0 heart", "A 0 golden"]
    state = make(state, "A 0 heart").state
    assert (state.public.map.tiles[0].heart, state.public.hearts) == ("red", ("golden",))
    with pytest.raises(IllegalMove):
        make(state, "B 0 heart")


@pytest.mark.parametrize("deal", [{}, {"landscapes": "circus"}], ids=["task", "special"])
def test_a_heart_goes_on_no_task_or_special_tile(deal):
    deck = "base MMMMMM\n" * 4 if deal else None
    state = GAME.start(Setup(1, {"unlocks": "heart-2+circus"}, 0, deal, deck))
    assert not any("heart" in move for move in GAME.moves(state, 0))
    with pytest.raises(IllegalMove, match="ordinary landscape"):
        make(state, "A 0 heart")


def with_stored_forest():
    return make(start(["FFFFFF", "GGGGGG", "VVVVVV", "MMMMMM"], unlocks="warehouse", seats=2), "store").state


def test_storing_a_tile_draws_another_for_the_same_player():
    state = with_stored_forest()
    assert (state.public.stored.edges, state.public.drawn.edges, GAME.waiting(state)) == ("FFFFFF", "GGGGGG", (0,))
    with pytest.raises(IllegalMove, match="full"):
        make(state, "store")


def test_the_choice_between_the_stored_tile_and_drawing_comes_before_the_draw():
    outcome = make(with_stored_forest(), "A 0")
    view = outcome.state.public
    assert (view.phase, view.drawn, view.landscapes_left, outcome.revealed) == ("choose", None, 2, False)
    assert GAME.moves(outcome.state, 1) == ["draw", *(f"{label} 0" for label in "BCDEFG")]
    assert GAME.preview(outcome.state, 1, ["draw"]).view.drawn is None

    used = make(outcome.state, "B 0").state.public
    assert (used.map.tiles[-1].tile.edges, used.stored, used.drawn.edges) == ("FFFFFF", None, "VVVVVV")
    drew = make(outcome.state, "draw").state
    assert make(drew, "B 0").state.public.map.tiles[-1].tile.edges == "VVVVVV"


def test_a_stored_tile_is_lost_if_the_game_ends_first():
    state = with_stored_forest()
    for move in ("A 0", "draw", "B 0", "draw", "C 0"):
        state = make(state, move).state
    assert (state.public.over, state.public.stored.edges, len(state.public.map.tiles)) == (True, "FFFFFF", 3)


def test_a_task_turn_neither_stores_nor_offers_the_stored_tile():
    tasks = [("MMFMMF", "forest", number) for number in (2, 5, 5, 6)]
    state = start(["MMMMMM", "MMFMMF", "GGGGGG"], tasks, "warehouse")
    with pytest.raises(IllegalMove, match="Only a landscape"):
        make(state, "store")
    state = put(make(put(state, (0, 0), (0, 1), (0, 2)), "store").state, (1, 0))
    assert (state.public.phase, state.public.marker) == ("place", 6)


def test_the_last_landscape_cannot_be_stored():
    assert GAME.moves(start(["MMMMMM"], unlocks="warehouse"), 0) == ["A 0"]


@pytest.mark.parametrize(("neighbours", "worth"), [(5, 0), (6, 10)])
def test_the_circus_scores_10_when_surrounded(neighbours, worth):
    assert points("0 0 MMMMMM special circus", ring("FFFFFF", neighbours))["circus"] == worth


def test_the_signalman_scores_2_for_each_crossing_on_his_own_track():
    crossings = [*row("T", 2, start=1, extra="crossing"), *row("T", 1, r=1, extra="crossing")]
    assert points("0 0 MMTMMT special signalman", crossings)["signalman"] == 4


def test_the_shepherdess_scores_the_sheep_in_her_own_meadow():
    flock = ["1 0 MMFMMM sheep 2", "2 0 FFMFFF sheep 2"]
    assert points("0 0 MMMMMM sheep 1 special shepherdess", flock)["shepherdess"] == 3


def test_the_hill_scores_2_for_each_task_tile_exactly_two_away():
    tasks = [f"{q} {r} FFFFFF task forest 9" for q, r in ((1, 0), (2, 0), (1, 1), (3, 0))]
    assert points("0 0 MMMMMM special hill", tasks, "2 -1 MMMMMM")["hill"] == 4


def test_clouds_fit_anything_match_for_hearts_join_nothing_and_close_what_they_touch():
    view = laid("0 0 MMTMMM heart", "1 0 CCCCCC special clouds", "2 0 MMMMMT", "1 1 SMMMMM", "1 -1 FFFFFF")
    assert (view.map.territory((0, 0), "T").size, view.map.territory((0, 0), "T").closed) == (1, True)
    assert points("0 0 MMTMMM heart", "1 0 CCCCCC special clouds")["red-hearts"] == 1
    assert len(laid("0 0 MMFMMM task forest 4", "1 0 CCCCCC special clouds").failed) == 1


@pytest.mark.parametrize(
    ("key", "name"),
    [
        ("forest-cabin", "forest"),
        ("harvest-festival", "grain"),
        ("watchtower", "village"),
        ("locomotive", "track"),
        ("ship", "stream"),
    ],
)
def test_a_task_completed_with_its_doubling_tile_scores_twice(key, name):
    edges = f"MM{name[0]}MM{name[0]}"
    task, plain, special = f"{edges} task {name} 2", edges, f"{edges} special {key}"
    assert points(f"0 0 {task}", f"1 0 {special}").items() >= {f"{name}-tasks": 2, key: 2}.items()
    assert points(f"0 0 {special}", f"1 0 {task}")[key] == 2
    assert points(f"0 0 {task}", f"1 0 {plain}", f"2 0 {special}")[key] == 0
    assert points(f"0 0 {task}", f"0 1 {special}", f"1 0 {plain}")[key] == 0


@pytest.mark.parametrize(("key", "t"), [("train-station", "T"), ("harbour", "S")])
def test_a_station_or_harbour_scores_its_line_if_closed(key, t):
    line = [f"0 0 MM{t}MMM special {key}", *row(t, 2, start=1)]
    assert points(line)[key] == 0
    assert points(line, f"3 0 MMMMM{t}")[key] == 4


def test_the_construction_site_scores_7_for_each_type_with_a_territory_of_7_on_or_against_it():
    site = "0 0 MMFMMM special construction-site"
    included, against = row("F", 6, start=1), row("G", 7, start=-7)[::-1]
    second_forest, village = [f"0 {r} FMMFMM" for r in range(1, 8)], [f"0 {-r} VMMVMM" for r in range(1, 8)]
    assert points(site, included[:-1], against[:-1])["construction-site"] == 0
    assert points(site, included, second_forest)["construction-site"] == 7
    assert points(site, included, against, village, second_forest)["construction-site"] == 21
    assert points(site, row("V", 7, r=1))["construction-site"] == 0


def test_the_balloon_moves_onto_tiles_laid_beside_it_that_are_farther_from_the_site():
    cells = ["1 0", "1 -1", "2 -2", "2 0", "2 1", "3 -1"]
    tiles = ["0 0 MMMMMM special balloon-launch-site", *(f"{cell} MMMMMM" for cell in cells)]
    flight = [laid(tiles[:count]).balloon for count in range(1, 8)]
    assert flight == [(0, 0), (1, 0), (1, 0), (1, 0), (2, 0), (2, 1), (2, 1)]
    assert points(tiles)["balloon-launch-site"] == 6


@pytest.mark.parametrize("key", [key for key, unlock in UNLOCKS.items() if unlock.tile])
def test_each_special_tile_joins_the_game_with_its_unlock(key):
    landscapes, tasks, _, _ = added_by(key)
    assert [tile.special for tile in landscapes + tasks] == [key]


@pytest.mark.parametrize("key", ["none", *UNLOCKS])
def test_the_reference_names_only_unlocks_in_play(key):
    unlocks = [] if key == "none" else ["box-1", key]
    options = {"unlocks": "+".join(unlocks) or "none"}
    entries = GAME.entries(None, options)
    text = repr([entries, GAME.house_rules(options), GAME.guide, GAME.notation, GAME.options, GAME.presets, GAME.blurb])
    own_box = {f"Box {UNLOCKS[earned].box}" for earned in unlocks}
    assert set(spoilers(text, unlocks)) <= own_box
    assert {entry.name for entry in entries if entry.kind == "unlock"} == {
        *(["Red Heart"] if unlocks else []),
        *(UNLOCKS[earned].name for earned in unlocks),
    }


def test_the_full_reference_has_every_unlock_and_challenge():
    entries = GAME.entries(None, None)
    assert {unlock.name for unlock in UNLOCKS.values()} <= {entry.name for entry in entries}
    assert sum(entry.kind == "challenge" for entry in entries) == 2 + 5 + 6


@pytest.mark.parametrize("unlocks", [(), ("box-1", "box-2", "circus")])
def test_play_names_only_unlocks_in_play(unlocks):
    said = []
    for outcome in played(Setup(1, {"unlocks": "+".join(unlocks) or "none"})):
        view = GAME.view(outcome.state, 0)
        said += [outcome.events, GAME.score(view), GAME.question(view), view.unseen]
        for move in ("store", "draw", "A 0 golden", "nonsense"):
            with pytest.raises(MoveError) as refusal:
                make(outcome.state, move)
            said.append(str(refusal.value))
    assert spoilers(repr(said), unlocks) == []
    assert spoilers("the Warehouse", unlocks) == ["Warehouse"]


def test_a_log_lays_a_special_tile_once():
    with pytest.raises(BadInput, match="only one"):
        laid("0 0 MMMMMM special hill", "1 0 MMMMMM special hill")


def test_a_special_tile_can_be_stored_and_scores_once_laid():
    state = GAME.start(
        Setup(
            1,
            {"unlocks": "warehouse+balloon-launch-site"},
            0,
            {"landscapes": "balloon-launch-site"},
            "base MMMMMM\n" * 6,
        )
    )
    state = put(make(state, "store").state, (0, 0))
    assert state.public.balloon is None
    assert make(state, move_to(state.public, (1, 0))).state.public.balloon == (1, 0)
