"""Earning circles, spending them on the path, and meeting challenges."""

from random import Random

import pytest
from msgspec.structs import replace

from engine.campaign import find_campaign
from engine.dorfromantik.campaign import CAMPAIGN, Progress
from engine.dorfromantik.campaign_path import HEXES, RANKS, rank
from engine.dorfromantik.game import GAME
from engine.dorfromantik.placing import placements
from engine.dorfromantik.tiles import turn
from engine.dorfromantik.unlocks import UNLOCKS
from engine.errors import BadInput, IllegalMove
from engine.values import Setup
from tests.engine.dorfromantik.positions import AROUND, deck, finished, move_to, played, ring, row, task_row
from tests.engine.dorfromantik.spoilers import spoilers

TYPES = ("forest", "grain", "village", "track", "stream")


def scoring(total, first_row=0):
    """Rows of forest, side by side, whose tasks add up to a total."""
    lines, r = [], first_row
    while total:
        numbers = []
        for number in range(12, 0, -1):
            if number <= total:
                numbers.append(number)
                total -= number
        lines += task_row("forest", numbers, r)
        r += 1
    return lines


def credit(progress, *parts, unlocks=None):
    return CAMPAIGN.credit(progress, finished(progress.earned if unlocks is None else unlocks, *parts))


def walk(progress, here, there, circles):
    """Mark circles one at a time."""
    for _ in range(circles):
        progress = replace(progress, unspent=1)
        prefix = f"{HEXES[here].label}-{HEXES[there].label}-"
        (value,) = [choice.value for choice in CAMPAIGN.choices(progress) if choice.value.startswith(prefix)]
        progress = CAMPAIGN.spend(progress, value).progress
    return progress


def test_a_score_earns_the_circles_of_the_highest_row_that_it_reaches():
    rows = [0, 100, *range(110, 350, 10), 350, 375, 400]
    circles = [1, 2, *(n for n in range(3, 15) for _ in range(2)), 15, 15, 15]
    assert [rank(score).circles for score in rows] == circles
    assert [rank(score - 1).least for score in rows[1:]] == rows[:-1]
    assert len({row.title for row in RANKS}) == len(rows)


def test_a_finished_game_earns_a_title_and_circles():
    advance = credit(CAMPAIGN.new(), scoring(139))
    assert advance.news == ("A score of 139 earns the title Hedge Layers and 4 circles.",)
    assert CAMPAIGN.summary(advance.progress) == "1 game, best 139, 0 unlocks, 4 circles to spend"


def test_an_unfinished_game_earns_nothing():
    with pytest.raises(BadInput, match="once it is over"):
        CAMPAIGN.credit(CAMPAIGN.new(), GAME.start(Setup(1)))


def test_a_score_is_compared_with_earlier_games_at_the_same_stage():
    progress = credit(credit(CAMPAIGN.new(), scoring(50)).progress, scoring(90), unlocks=["circus"]).progress
    assert credit(progress, scoring(60)).news[1:] == (
        "That is 10 more than the one earlier game at this stage, which scored 50.",
    )
    assert "30 short of" in credit(progress, scoring(60), unlocks=["circus"]).news[1]
    assert credit(progress, scoring(91), unlocks=["hill"]).news[1:] == (
        "It was the first game at this stage.",
        "It beats the campaign's record of 90.",
    )


def test_the_path_has_123_circles_and_14_hexes():
    sheet = CAMPAIGN.sheet(CAMPAIGN.new())
    assert sum(len(road.marked) for road in sheet.roads) == 123
    assert [stop.reached for stop in sheet.stops] == [True] + [False] * 14


LEGS = [
    ("hiker", "box-1", 2),
    ("box-1", "box-2", 5),
    ("box-2", "warehouse", 4),
    ("box-2", "circus", 4),
    ("warehouse", "grain-tunnel", 6),
    ("warehouse", "signalman", 6),
    ("circus", "signalman", 6),
    ("circus", "deer", 6),
    ("grain-tunnel", "village-tunnel", 8),
    ("signalman", "shepherdess", 8),
    ("deer", "castle", 8),
    ("village-tunnel", "forest-tunnel", 10),
    ("shepherdess", "hill", 10),
    ("castle", "farm", 10),
    ("forest-tunnel", "clouds", 10),
    ("hill", "clouds", 10),
    ("farm", "clouds", 10),
]


@pytest.mark.parametrize(("here", "there", "circles"), LEGS)
def test_a_hex_is_free_and_reached_once_the_circle_beside_it_is_marked(here, there, circles):
    nearly = walk(Progress(earned=() if here == "hiker" else (here,)), here, there, circles - 1)
    assert there not in nearly.earned
    assert there in CAMPAIGN.options(walk(nearly, here, there, 1))["unlocks"].split("+")


@pytest.mark.parametrize(("leg", "heart"), [(LEGS[8], "heart-2"), (LEGS[9], "heart-3"), (LEGS[10], "heart-4")])
def test_a_heart_lies_on_the_fourth_circle_which_is_the_fifth_from_the_other_end(leg, heart):
    for here, there, circles in ((leg[0], leg[1], 4), (leg[1], leg[0], 5)):
        nearly = walk(Progress(earned=(here,)), here, there, circles - 1)
        assert (nearly.earned, walk(nearly, here, there, 1).earned) == ((here,), (here, heart))


def test_circles_can_be_spent_in_one_tap_or_split_between_branches():
    progress = Progress(earned=("box-1", "box-2"), marks={"hiker>box-1": (2, 0), "box-1>box-2": (5, 0)}, unspent=5)
    choices = CAMPAIGN.choices(progress)
    assert [(choice.label, choice.note) for choice in choices] == [
        ("4 circles from Box 2 towards hex C", "Reaches hex C."),
        ("1 circle from Box 2 towards hex C", "Leaves 3 to go."),
        ("4 circles from Box 2 towards hex D", "Reaches hex D."),
        ("1 circle from Box 2 towards hex D", "Leaves 3 to go."),
    ]
    advance = CAMPAIGN.spend(CAMPAIGN.spend(progress, choices[1].value).progress, choices[2].value)
    assert (advance.progress.earned[-1], advance.progress.unspent) == ("circus", 0)
    assert advance.news[1].startswith("Unlocked: Circus.")
    assert CAMPAIGN.choices(advance.progress) == []


def test_a_second_tap_on_the_same_choice_spends_nothing():
    progress = Progress(unspent=2)
    single = CAMPAIGN.choices(progress)[-1].value
    with pytest.raises(IllegalMove):
        CAMPAIGN.spend(CAMPAIGN.spend(progress, single).progress, single)


def hearts(*matches):
    """Red hearts far enough apart not to touch, each with so many neighbours of meadow."""
    lines = []
    for index, count in enumerate(matches):
        q = 3 * index
        around = [f"{q + dq} {dr} {'MMMMMM' if side < count else 'FFFFFF'}" for side, (dq, dr) in enumerate(AROUND)]
        lines += [around[5], f"{q} 0 MMMMMM heart", *around[:5]]
    return lines


def flagged(flags, size):
    """One closed village, with flags on its first tiles."""
    tiles = ["0 0 MMVMMM", *row("V", size - 2, start=1), f"{size - 1} 0 MMMMMV"]
    return [f"{line} flag village" if index < flags else line for index, line in enumerate(tiles)]


def long_line(letter, length, total):
    return [*row(letter, length), *scoring(total - length, 1)]


CHALLENGES = [
    ("box-1", "box-4", hearts(6), [hearts(5, 5), ["0 0 MMMMMM golden", *ring(count=3)]]),
    ("box-2", "box-5", scoring(200), [scoring(199)]),
    *(
        ("box-4", reward, task_row(name, [9, 10, 11]), [task_row(name, [8, 10, 11])])
        for name, reward in zip(
            TYPES, ("forest-cabin", "harvest-festival", "watchtower", "locomotive", "ship"), strict=True
        )
    ),
    ("box-5", "train-station", long_line("T", 12, 180), [long_line("T", 11, 180), long_line("T", 12, 179)]),
    ("box-5", "harbour", long_line("S", 12, 180), [long_line("S", 11, 180), long_line("S", 12, 179)]),
    ("box-5", "construction-site", scoring(157), [scoring(156)]),
    ("box-5", "balloon-launch-site", scoring(300), [scoring(299)]),
    ("box-5", "golden-heart", hearts(6, 4, 4, 4), [hearts(5, 4, 4, 4)]),
    ("box-5", "flag-festival", flagged(3, 14), [flagged(3, 13), flagged(2, 20), flagged(3, 15)[:-1]]),
]


@pytest.mark.parametrize(("box", "reward", "enough", "misses"), CHALLENGES, ids=[case[1] for case in CHALLENGES])
def test_a_challenge_is_met_within_one_game_that_began_with_its_box_open(box, reward, enough, misses):
    progress = Progress(earned=(box,))
    advance = credit(progress, enough)
    assert reward in advance.progress.earned
    assert any(line.startswith(f"Unlocked: {UNLOCKS[reward].name}.") for line in advance.news)
    assert credit(advance.progress, enough).progress.earned.count(reward) == 1
    assert reward not in credit(progress, enough, unlocks=()).progress.earned
    for miss in misses:
        progress = credit(progress, miss).progress
        assert reward not in progress.earned


def test_doubled_points_do_not_count_towards_157_from_tasks():
    doubled = ["0 0 MMFMMF special forest-cabin", *task_row("forest", [12])[1:], *scoring(144, 1)]
    state = finished(["box-5", "forest-cabin"], doubled)
    assert GAME.score(state.public).totals == [168]
    assert "construction-site" not in CAMPAIGN.credit(Progress(), state).progress.earned


def test_a_challenge_does_not_count_in_the_game_that_opened_its_box():
    opened = credit(Progress(earned=("box-2",)), scoring(300)).progress
    assert opened.earned == ("box-2", "box-5")
    assert "balloon-launch-site" in credit(opened, scoring(300)).progress.earned


def check_no_spoilers(progress, news=()):
    shown = [news, CAMPAIGN.choices(progress), CAMPAIGN.summary(progress), CAMPAIGN.sheet(progress)]
    assert spoilers(repr(shown).replace("heart=", ""), progress.earned) == []


@pytest.mark.parametrize("seed", range(4))
def test_any_way_of_spending_fits_the_host_spoils_nothing_and_marks_the_whole_path(seed):
    rng, progress, spent = Random(seed), Progress(unspent=123), set()
    while choices := CAMPAIGN.choices(progress):
        assert len(choices) <= 25
        assert all(len(c.value) <= 20 and len(c.label) <= 80 and len(c.note) <= 100 for c in choices)
        assert not spent & {choice.value for choice in choices}
        value = rng.choice(choices[-3:] if seed % 2 else choices).value
        advance = CAMPAIGN.spend(progress, value)
        progress, spent = advance.progress, spent | {value}
        check_no_spoilers(progress, advance.news)
    assert (progress.unspent, len(progress.earned), len(set(progress.earned))) == (0, 17, 17)
    assert all(all(road.marked) for road in CAMPAIGN.sheet(progress).roads)
    assert credit(progress, scoring(1)).progress.unspent == 0


def showpiece(options):
    """A whole game on an owner's deck made to meet every challenge. Tiles from unlocks go far to the left."""
    tasks = [(f"MM{name[0]}MM{name[0]}".upper(), name, number) for name in TYPES for number in range(1, 13)]
    plan = [((number - 1, TYPES.index(name)), edges) for edges, name, number in tasks]
    lawn = [((q, r), "MMMMMM") for r in (-1, -2) for q in range(1, 8)]
    petals = [((10 + q, r - 2), turn("MMMVMM", side)) for side, (q, r) in enumerate(AROUND)]
    plan += [*lawn, petals[3], ((10, -2), "VVVVVV"), *petals[:3], *petals[4:]]
    components, deal = deck(
        [edges + (" flag village" if "V" in edges else "") for _, edges in plan[len(tasks) :]], tasks
    )

    def choose(view):
        if (view.tile.task and len(view.map.tiles) >= len(tasks)) or not plan:
            return str(min(placements(view), key=lambda placement: view.map.place(placement.label).cell))
        cell, edges = plan.pop(0)
        return move_to(view, cell, edges, "red" if "red" in view.hearts and cell[0] > 1 and cell[1] == -1 else "")

    return played(Setup(2, options, 0, deal, components), choose)[-1].state


def test_a_campaign_runs_from_the_first_game_to_the_last_unlock():
    campaign = find_campaign("Dorfromantik")
    progress = campaign.new()
    assert campaign.options(progress) == {"unlocks": "none"}
    for game in range(14):
        options = campaign.options(progress)
        if options == {"unlocks": "all"}:
            break
        state = played(Setup(2, options, game))[-1].state if game < 3 else showpiece(options)
        assert set(state.public.unlocks) == set(progress.earned)
        advance = campaign.credit(progress, state)
        while True:
            progress = campaign.load(campaign.dump(advance.progress), campaign.format)
            assert progress == advance.progress
            check_no_spoilers(progress, advance.news)
            if not (choices := campaign.choices(progress)):
                break
            advance = campaign.spend(progress, choices[0].value)
    sheet = campaign.sheet(progress)
    assert campaign.options(progress) == {"unlocks": "all"}
    assert sheet.boxes == (True,) * 5
    assert [bool(challenge.reward) for challenge in sheet.challenges] == [True] * 13
    assert "everything unlocked" in campaign.summary(progress)


def test_stored_progress_of_the_first_format_still_opens():
    stored = b'{"games":[{"score":120,"unlocks":[]}],"earned":["box-1"],"marks":{"hiker>box-1":[2,0]},"unspent":1}'
    progress = CAMPAIGN.load(stored, 1)
    assert [choice.label for choice in CAMPAIGN.choices(progress)] == ["1 circle from Box 1 towards hex B"]


@pytest.mark.parametrize(
    ("data", "version", "cause"), [(b"{}", 99, "newer"), (b"{", 1, "damaged"), (b"[]", 1, "damaged")]
)
def test_progress_that_cannot_be_read_is_refused(data, version, cause):
    with pytest.raises(BadInput, match=cause):
        CAMPAIGN.load(data, version)


def test_a_game_without_a_campaign_is_refused():
    with pytest.raises(BadInput, match="no campaign"):
        find_campaign("agropolis")
