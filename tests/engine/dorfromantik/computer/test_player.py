"""The computer player: its counting, its shortcuts, its judgement and its reasons."""

from random import Random

import pytest
from msgspec.structs import replace

from engine.dorfromantik.computer.close_look import CloseLook
from engine.dorfromantik.computer.evaluation import Outlook
from engine.dorfromantik.computer.odds import Odds
from engine.dorfromantik.computer.player import COMPUTER
from engine.dorfromantik.forecast import forecast
from engine.dorfromantik.game import GAME
from engine.dorfromantik.map import Map
from engine.dorfromantik.notation import parse_move
from engine.dorfromantik.placing import check, lay, placements
from engine.dorfromantik.tile_text import write_tile
from engine.dorfromantik.tiles import KEYWORDS, Tile, fitting_turns, rotations
from engine.dorfromantik.view import Unseen
from engine.values import Setup
from tests.engine.dorfromantik.positions import laid, move_to, played, put, ring, row, start
from tests.engine.dorfromantik.spoilers import spoilers

PILE = GAME.start(Setup(1)).public.unseen.landscapes


def strong(view):
    return COMPUTER.choose(view, Random(0), "strong")[0]


def holding(tile, *log, marker=0, left=20, **more):
    """A log's position with this tile in hand, and the starting game's landscapes to come."""
    unseen = Unseen(PILE[: left + 3] if left < 20 else PILE)
    fields = {"phase": "place", "drawn": tile, "marker": marker, "landscapes_left": left, "unseen": unseen}
    return replace(laid(*log), **fields | more)


def result(view):
    return forecast(view, parse_move(strong(view)))


def reason_for(view, move):
    return next(each.reason for each in COMPUTER.advise(view, Random(0), 1, (move,)) if each.moves == (move,))


@pytest.fixture(scope="module", params=["none", "all"])
def views(request):
    outcomes = played(Setup(2, {"unlocks": request.param}, 4))
    return [outcome.state.public for outcome in outcomes[:-1] if placements(outcome.state.public)]


def test_the_tiles_that_could_fit_or_join_are_those_found_by_trying_every_turn(views):
    view = views[12]
    odds = Odds(view.unseen)
    for facing in (place.facing for place in view.map.places.values()):
        assert odds.fitting(facing) == odds.those(lambda tile, facing=facing: bool(fitting_turns(tile.edges, facing)))
        for terrain in sorted(set(facing) - {"."}):

            def joins(tile, facing=facing, terrain=terrain):
                turned = [rotations(tile.edges)[turns] for turns in fitting_turns(tile.edges, facing)]
                return any((terrain, terrain) in zip(edges, facing, strict=True) for edges in turned)

            asked = "".join("j" if edge == terrain else "-" for edge in facing)
            assert odds.joiners(terrain, facing, asked).tiles == odds.those(joins)


def test_a_placements_gain_is_what_valuing_the_whole_map_afresh_gives(views):
    rng = Random(0)
    for view in views[::8]:
        outlook, options = Outlook(view), placements(view)
        gains = {placement: outlook.gain(*check(view, placement)) for placement in options}
        for placement in [max(gains, key=gains.get), *rng.choices(options, k=5)]:
            after = lay(view, *check(view, placement))
            afresh = Outlook(replace(after, map=Map(after.map.tiles)))
            assert outlook.worth + gains[placement] == pytest.approx(afresh.worth)


def test_a_close_look_is_the_same_whatever_it_has_looked_at_before(views):
    view = views[20]
    outlook = Outlook(view)
    close_look = CloseLook(outlook)
    for placement in placements(view)[:4]:
        after = lay(view, *check(view, placement))
        afresh = Outlook(after)
        assert close_look.worth(Outlook(after, outlook)) == CloseLook(afresh).worth(afresh)


def test_a_tile_seals_an_exit_if_it_joins_there_and_opens_no_other():
    """The forest is on the first side. The next two are empty, and the rest are meadow."""
    one, three, all_round, none, track = map(Tile, ("FMMMMM", "FFFMMM", "FFFFFF", "MMMMMM", "TFFTFF"))
    odds = Odds(Unseen((one, three, all_round, none, track)))
    entry = odds.entry("F", "F..MMM", "jxx---")
    assert entry.sealing == entry.narrow == odds.those(lambda tile: tile in (one, three))
    assert entry.closing == odds.those(lambda tile: tile in (one, three, none))


def test_a_review_values_a_poor_move_below_the_one_that_the_computer_would_play():
    view = holding(Tile("FMMMMM"), "0 0 MMMGMM task grain 5")
    failing = move_to(view, (0, 1))
    best, played = COMPUTER.advise(view, Random(0), 1, (failing,))
    assert (best.moves, played.moves) == ((strong(view),), (failing,))
    assert best.value - played.value > 1


def test_advice_begins_with_the_strong_move_and_names_nothing_locked(views):
    for view in views[5::40]:
        advice = COMPUTER.advise(view, Random(0), 3)
        assert advice[0].moves == (strong(view),)
        assert len({each.moves[0].split()[0] for each in advice}) == 3
        assert spoilers(" ".join(each.reason for each in advice), view.unlocks) == []


def test_it_completes_a_task_without_failing_another_and_says_so():
    view = holding(Tile("FMMMMM"), "0 0 MMFMMF task forest 2", "1 -1 MMMGMM task grain 5")
    seen = result(view)
    assert (len(seen.completed), seen.failed) == (1, ())
    assert reason_for(view, strong(view)).startswith("completes forest 2")
    assert reason_for(view, move_to(view, (1, 0))) == "fails grain 5 (closed at 1); blocks one way for forest 2 to grow"


def test_it_lays_a_new_task_on_a_territory_that_completes_it_at_once():
    view = holding(Tile("FFMMMM", task="F"), row("F", 4), row("F", 2, r=1), marker=5)
    assert [task.number for task in result(view).completed] == [5]


def test_it_does_not_grow_a_task_where_no_tile_to_come_could_go_on():
    """The track's next place would face a stream too, and no tile left has both."""
    log = "0 0 MMTMMM task track 3", "1 -1 MMMMMM", "2 -2 MMMSMM"
    pile = Unseen((Tile("TMMTMM"),) * 9 + (Tile("MMMMMM"),) * 9)
    seen = result(holding(Tile("TMTMMM"), *log, unseen=pile))
    assert [task.size for task in seen.advanced] == [2]
    assert seen.view.map.territory((0, 0), "T").exits == {(1, 1)}


def test_it_closes_a_flag_with_the_last_tile():
    view = holding(Tile("FMMMMM"), "0 0 MMFMMM flag forest", row("F", 3, start=1), left=0)
    assert result(view).points == 5
    assert reason_for(view, strong(view)) == "closes the flag's forest for 5"


def test_it_puts_a_heart_where_all_six_edges_match_and_keeps_it_from_a_poor_tile():
    hearts = {"hearts": ("red",), "unlocks": ("box-1",)}
    assert result(holding(Tile("MMMMMM"), ring(), **hearts)).points == 6
    assert not parse_move(strong(holding(Tile("FFFFFF"), ring(), **hearts))).heart


def test_it_stores_a_useless_tile_and_lays_it_before_the_game_ends():
    state = put(start(["MMMMMM", "VVVVVV", *["GGGGGG"] * 4], unlocks="warehouse"), (0, 0))
    assert strong(state.public) == "store"
    while GAME.waiting(state):
        state = GAME.apply(state, 0, strong(state.public)).state
    assert (len(state.public.map.tiles), state.public.stored) == (6, None)


@pytest.mark.parametrize("number", [1, 2, 99])
def test_it_plays_an_owners_deck_with_any_markers_to_the_end(number):
    state = start(["FFMMMM", "TMMTMM", "SSMMMM"], [("FFFMMM", "forest", number)] * 4 + [("TMMMMM", "track", number)])
    while GAME.waiting(state):
        state = GAME.apply(state, 0, strong(state.public)).state
    assert state.public.over
    assert len(state.public.map.tiles) >= 6


def test_the_strong_player_beats_the_easy_one_on_the_same_deal():
    """The deal is the top of each pile of a real one, since a move costs more the larger the map is."""
    piles = GAME.start(Setup(1, seed=0)).piles
    tasks = [(tile.edges, KEYWORDS[tile.task], 4 + index % 3) for index, tile in enumerate(piles.tasks[:12])]
    scores = []
    for strength in ("easy", "strong"):
        state = start([write_tile(tile) for tile in piles.landscapes[:22]], tasks)
        while GAME.waiting(state):
            state = GAME.apply(state, 0, COMPUTER.choose(state.public, Random(0), strength)[0]).state
        scores.append(GAME.score(state.public).totals[0])
    assert scores[0] < scores[1]
