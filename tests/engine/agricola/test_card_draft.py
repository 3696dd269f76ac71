"""The card draft and bans. The figures are those of the house rules."""

from collections import Counter
from random import Random

import pytest

from engine.agricola.core.card import CARDS
from engine.agricola.game import GAME
from engine.errors import BadInput, IllegalMove
from engine.options import follow
from engine.record import read_record
from engine.review import default_draft
from engine.values import Setup

CLASSIC = {"cards": "true", "moor": "false", "expansion": "false"}
EVERYTHING = {"moor-minors": "true"}
LEVEL_2 = {"cards": "false", "expansion": "false", "moor-minors": "true"}


def start(seats, draft, options=CLASSIC, seed=1, deal=None, **more):
    return GAME.start(Setup(seats, options | {"draft": draft} | more, seed, deal or {}, revision=GAME.revision))


def pack(state, seat):
    return [card.key for card in GAME.view(state, seat).pack]


def kinds(cards):
    return Counter(CARDS[key].kind for key in cards)


def picked(state, seat):
    """The state after the seat's whole pick, and what it kept."""
    moves = default_draft(GAME, state, seat)
    for move in moves:
        state = GAME.apply(state, seat, move).state
    return state, [move.split()[1] for move in moves]


def drafted(state):
    """The first state of round 1, and how many moves each seat made."""
    rng, made = Random(0), Counter()
    while state.phase == "packs":
        seat = rng.choice(GAME.waiting(state))
        state = GAME.apply(state, seat, rng.choice(GAME.moves(state, seat))).state
        made[seat] += 1
    return state, made


@pytest.mark.parametrize(
    ("seats", "draft", "options", "hand", "moves"),
    [
        (4, "7of7", CLASSIC, (7, 7, 0), 12),  # the last two cards are taken unasked
        (5, "7of10", CLASSIC, (7, 7, 0), 14),
        (3, "keep7", CLASSIC, (7, 7, 0), 6),
        (1, "7of7", CLASSIC, (7, 7, 0), 6),  # solo deals 10 and keeps 7
        (2, "7of7", EVERYTHING, (7, 6, 1), 1 + 6 + 5),
        (5, "7of10", EVERYTHING, (7, 6, 1), 1 + 7 + 6),
        (2, "keep7", EVERYTHING, (7, 6, 1), 1 + 6),
        (3, "7of10", LEVEL_2, (0, 7, 0), 7),
    ],
)
def test_every_draft_ends_with_whole_hands_and_asks_only_where_there_is_a_choice(seats, draft, options, hand, moves):
    state, made = drafted(start(seats, draft, options))
    for cards in state.secrets.hands:
        assert tuple(map(kinds(cards).__getitem__, ("occupation", "minor", "disaster"))) == hand
    assert made == dict.fromkeys(range(seats), moves)
    assert (state.round, GAME.waiting(state)) == (1, (state.starting,))


def test_a_pack_of_seven_is_the_hand_that_the_seed_would_have_dealt():
    assert tuple(sorted(pack(start(3, "7of7"), 2))) == start(3, "none").secrets.hands[2]


@pytest.mark.parametrize(
    ("options", "occupations", "minors"),
    [
        ({"disasters": "false"}, {"expansion": 3, "basic": 7}, {"expansion": 3, "basic": 7}),
        (EVERYTHING | {"expansion": "false"}, {"basic": 10}, {"moor": 7, "basic": 3}),
        (EVERYTHING | {"disasters": "false"}, {"expansion": 3, "basic": 7}, {"moor": 6, "expansion": 2, "basic": 2}),
    ],
)
def test_a_pack_of_ten_adds_basic_occupations_and_the_moors_minors_if_in_use(options, occupations, minors):
    cards = GAME.view(start(2, "7of10", options), 0).pack
    assert Counter(card.deck for card in cards if card.kind == "occupation") == occupations
    assert Counter(card.deck for card in cards if card.kind == "minor") == minors


def test_packs_pass_left_and_queue_before_a_slow_player_while_the_others_go_on():
    state = start(3, "7of7")
    first, second, third = (pack(state, seat) for seat in range(3))
    state, kept = picked(state, 0)
    assert kinds(kept) == {"occupation": 1, "minor": 1}
    assert GAME.waiting(state) == (1, 2)
    assert pack(state, 1) == second
    state, gone = picked(state, 2)
    assert pack(state, 0) == [key for key in third if key not in gone]
    state, _ = picked(state, 0)
    assert [farm.packs for farm in GAME.view(state, None).farms] == [0, 3, 0]
    state, _ = picked(state, 1)
    assert pack(state, 1) == [key for key in first if key not in kept]


def test_a_pick_is_one_card_of_each_kind_in_either_order():
    state = start(2, "7of7")
    *_, other, minor = pack(state, 0)
    state = GAME.apply(state, 0, f"Keep {CARDS[minor].name}").state
    assert kinds(move.split()[1] for move in GAME.moves(state, 0)) == {"occupation": 7}
    with pytest.raises(IllegalMove):
        GAME.apply(state, 0, f"keep {other}")


def test_a_preview_stops_short_of_the_next_pack_and_only_a_pick_that_shows_nobody_a_pack_is_free_to_undo():
    state = start(2, "7of7")
    outcome = GAME.apply(state, 0, f"keep {pack(state, 0)[0]}")
    outcome = GAME.apply(outcome.state, 0, f"keep {pack(state, 0)[-1]}")
    assert not outcome.revealed
    assert [event.audience for event in outcome.events] == [(0,)]
    state = outcome.state
    moves = [f"keep {pack(state, 1)[0]}", f"keep {pack(state, 1)[-1]}"]
    preview = GAME.preview(state, 1, moves)
    assert (preview.complete, preview.view.pack) == (True, ())
    assert GAME.apply(GAME.apply(state, 1, moves[0]).state, 1, moves[1]).revealed


def test_disasters_are_chosen_first_from_two_and_never_passed():
    state = start(2, "7of7", EVERYTHING)
    disasters = pack(state, 0)
    assert kinds(disasters) == {"disaster": 2}
    state, _ = picked(state, 0)
    assert kinds(pack(state, 0)) == {"occupation": 7, "minor": 6}
    state, _ = drafted(state)
    assert [len(set(disasters) & set(hand)) for hand in state.secrets.hands] == [1, 0]


def test_leftovers_cannot_be_drawn():
    state = start(2, "7of10")
    offered = {*pack(state, 0), *pack(state, 1)}
    state, _ = drafted(state)
    assert len(state.secrets.undealt) == 54 - 20
    assert offered.isdisjoint(state.secrets.undealt)


def test_no_turn_can_be_queued_while_packs_go_round():
    state, _ = picked(start(2, "7of7"), 0)
    assert GAME.suppose(state, 0) is None


def test_a_deadline_keeps_the_first_occupation_and_the_minor_with_most_points_from_a_fixed_pack():
    occupations = "academic baker carpenter cook maid mason woodcutter"
    state = start(4, "7of7", deal={"pack 1": f"{occupations} axe basket canoe clogs dovecote field stable"})
    assert picked(state, 0)[1] == ["academic", "dovecote"]


def test_a_fixed_pack_must_be_whole():
    with pytest.raises(BadInput, match="pack 1 needs 7 occupations, not 1"):
        start(2, "7of7", deal={"pack 1": "maid axe"})


def everywhere(state):
    return {*state.secrets.undealt, *(key for hand in state.secrets.hands for key in hand)}


def test_banned_cards_are_never_dealt_or_drawn():
    tournament = {"braggart", "chamberlain", "ratcatcher"}

    def seen(**bans):
        return set().union(*(everywhere(start(5, "none", seed=seed, **bans)) for seed in range(12)))

    assert seen() - seen(bans="tournament", ban="axe+Wooden Hut Builder") == {*tournament, "axe", "wooden-hut-builder"}


def test_too_many_bans_are_refused_with_the_figures():
    start(5, "7of10", ban="axe+basket+canoe+clogs")
    reason = "minor improvements for 5 players: the deal takes 50 from the basic deck, and with 5 banned it has only 49"
    with pytest.raises(BadInput, match=reason):
        start(5, "7of10", ban="axe+basket+canoe+clogs+field")


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ({"ban": "axe+nonsense"}, "cannot name 'nonsense'"),
        ({"ban": "well"}, "it takes hand cards"),
        ({"ban": "axe+"}, "cannot name"),
        ({"draft": "7of8"}, "choose from none, 7of7, 7of10, keep7"),
        ({"cards": "false", "draft": "7of7"}, "a draft needs hands"),
        ({"cards": "false", "bans": "tournament"}, "needs hands"),
    ],
)
def test_options_that_cannot_be_played_are_refused_with_the_reason(given, reason):
    with pytest.raises(BadInput, match=reason):
        GAME.resolve(given)


def test_a_records_options_may_come_in_any_order():
    text = "game: agricola\nseats: 2\nseed: 1\noptions: cards=false draft=7of7\noptions: moor-minors={} ban=none\n"
    assert read_record(text.format("true")).setup.options["draft"] == "7of7"
    with pytest.raises(BadInput, match="a draft needs hands") as refused:
        read_record(text.format("false"))
    assert refused.value.line == 4


@pytest.mark.parametrize(
    ("before", "wanted", "after"),
    [
        ("", "disasters=true", "cards expansion disasters"),
        ("", "draft=7of7", "cards draft"),
        ("", "moor-minors=true draft=7of7", "moor moor-minors draft"),
        ("moor", "expansion=true", "moor expansion"),
        ("cards moor expansion disasters draft", "cards=false", "moor expansion"),
        ("cards expansion disasters draft", "cards=false", ""),
        ("cards moor moor-minors draft", "cards=false", "moor moor-minors draft"),
        ("cards", "cards=false disasters=true", ""),
    ],
)
def test_options_that_depend_on_a_change_follow_it(before, wanted, after):
    chosen = {it.key: it.off for it in GAME.options} | {
        key: "7of7" if key == "draft" else "true" for key in before.split()
    }
    result = follow(GAME.options, chosen, dict(pair.split("=") for pair in wanted.split()))
    assert [it.key for it in GAME.options if result[it.key] != it.off] == after.split()
    assert GAME.resolve(result) == result
