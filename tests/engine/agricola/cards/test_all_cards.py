"""What holds for every card, whatever it does."""

import json
from collections import Counter
from fractions import Fraction
from functools import partial

import msgspec
import pytest
from typer.testing import CliRunner

from benchmarks import soak
from bot.cli import app
from engine.agricola.basics.goods import GOODS, plus
from engine.agricola.core.card import CARDS
from engine.agricola.core.queries import EXCHANGES, EXTRAS, HALF_FOOD, Exchange
from engine.agricola.farm.paying import RAW, exchanges, trade_move
from engine.agricola.game import GAME
from engine.agricola.steps.hand import give_back
from engine.errors import BadInput, IllegalMove
from tests.engine.agricola.positions import covers, moor

STAYING = [key for key, card in CARDS.items() if card.kind != "disaster" and not card.travels]
STAYING.remove("llama-llama-duck")
FROM_HAND = [key for key, card in CARDS.items() if card.kind != "major" and key != "llama-llama-duck"]
PLENTY = dict.fromkeys(("wood", "clay", "reed", "stone", "grain", "vegetable", "food", "fuel"), 9)

everything = partial(moor, on="cards expansion disasters interactive complex")


def to_a_turn(table):
    """Take up whatever is offered, until somebody has a plain turn."""
    while table.state.players[table.waiting[0]].todo[-1].kind != "turn":
        table.play(table.moves()[0])
    return table


def mentions(data, key):
    return any(text in msgspec.json.encode(data).decode() for text in (f'"{key}"', f"/{key}"))


@covers("G20")
@pytest.mark.parametrize("key", STAYING)
def test_fire_or_brain_drain_takes_a_card_out_and_leaves_only_what_was_had_from_it(key):
    kind = CARDS[key].kind
    table = everything(round=5).farm(".PP.. K.... K....").give(**PLENTY)
    table.deal(*[it for it in ("axe", "raft", "maid", "tutor", "canoe", "mason") if it != key])
    to_a_turn(to_a_turn(table.bring(key)).end_round())
    before, stacks = table.state.fork(), table.state.stacks
    after = table.bring("brain-drain" if kind == "occupation" else "fire").state
    old, new = before.players[0], after.players[0]

    if kind == "major":
        assert after.stacks[CARDS[key].stack] == (key, *stacks[CARDS[key].stack])
    else:
        assert f"discard {key}" in table.moves()
    # Points that it has earned outlast it, and nothing else does.
    assert not mentions([msgspec.structs.replace(new, bonus={}), after.made, after.specials, after.piles], key)
    assert (new.cards, new.promises, new.farm.tiles, new.farm.caches) == ((), (), (), ())
    assert (new.stores, new.counts, new.notes, new.standing) == ({}, {}, {}, ())
    assert new.crops == {place: crop for place, crop in old.crops.items() if place != key}
    assert (after.made, [it.key for it in after.specials]) == ((), ["s1", "s2"])
    assert after.piles == {space: pile for space, pile in before.piles.items() if space in after.spaces}
    # A field on the card gives up one of its crops, as G15 has it.
    saved = Counter(good for place, (good, _) in old.crops.items() if place == key)
    assert Counter(new.goods) == Counter(old.goods) + saved
    assert (new.bonus, new.people, after.rounds) == (old.bonus, old.people, before.rounds)
    assert new.farm == msgspec.structs.replace(old.farm, tiles=(), caches=(), deposits=())


def test_a_returned_card_leaves_its_points_and_its_visitor_and_costs_and_acts_again():
    table = everything().bring("horse-market", seat=1).end_round().give(food=1).play("go horse-market")
    table.do(give_back("minor"), seat=1)
    assert (table.points("horse-market", 1), table.view().farms[0].placements) == (1, 1)
    table = everything().deal("cowboy").farm(pastures=["e1"]).play("go occupation", "play cowboy")
    assert table.do(give_back("occupation")).end_round().play("go occupation", "play cowboy").goods() == {"horse": 2}


def _gaining_cycle(deals):
    """Whether some mix of these exchanges leaves no good lower and one higher: the simplex method, in fractions."""
    # Maximise the total gain, subject to no good falling and at most one exchange in all.
    rows = [[Fraction(-deal[good]) for deal in deals] + [Fraction(0)] for good in GOODS]
    rows.append([Fraction(1)] * (len(deals) + 1))
    rows = [row[:-1] + [Fraction(at == slack) for slack in range(len(rows))] + row[-1:] for at, row in enumerate(rows)]
    gain = [Fraction(-sum(deal.values())) for deal in deals] + [Fraction(0)] * (len(rows) + 1)
    basis = [len(deals) + at for at in range(len(rows))]
    while (column := next((at for at, cost in enumerate(gain[:-1]) if cost < 0), None)) is not None:
        *_, at = min((row[-1] / row[column], basis[at], at) for at, row in enumerate(rows) if row[column] > 0)
        pivot = [value / rows[at][column] for value in rows[at]]
        *rows, gain = [[it - row[column] * by for it, by in zip(row, pivot, strict=True)] for row in (*rows, gain)]
        rows[at], basis[at] = pivot, column
    return gain[-1] > 0


def _deal(give, get):
    return {good: get.get(good, 0) - give.get(good, 0) for good in GOODS}


def test_no_cycle_of_any_time_exchanges_gains_goods_even_with_every_card_in_play():
    table = everything().own(*STAYING)
    deals = []
    unlimited = [it for it in exchanges(table.state, 0) if it.limit is None]
    assert {"tinsmith", "sheep-farmer", "cooking-corner", "peat-boat"} <= {it.card for it in unlimited}
    # The Corn Profiteer's sale is not listed as an exchange, since opponents can step in.
    for exchange in [*unlimited, Exchange("corn-profiteer", {"grain": 1}, {"food": 3})]:
        get = plus(exchange.get, EXTRAS.ask(table.state, 0, {}, exchange))
        get["food"] = get.get("food", 0) + Fraction(get.pop(HALF_FOOD, 0), 2)
        if "vegetable" in get and CARDS[exchange.card].kind == "minor":
            get["grain"] = get.get("grain", 0) + 2  # the Market Woman's
        deals.append(_deal(exchange.give, get))
    assert len(deals) > 30
    assert not _gaining_cycle(deals)
    assert _gaining_cycle([*deals, _deal({"wood": 1}, {"fuel": 1})]), "wood as fuel would loop with the Fuel Trader"
    assert _gaining_cycle([*deals, _deal({"food": 1}, {"clay": 1})]), "clay at 1 food would loop with the Tinsmith"
    resale = [_deal({"boar": 1}, {"clay": 3}), _deal({"cattle": 1}, {"clay": 4})]
    assert _gaining_cycle([*deals, *resale]), "selling back to the Clay Seller would loop with the Sheep Farmer"


def _what_others_get(table, moves):
    """All that the room and seat 1 are given while seat 0 makes these moves."""
    given = []
    for move in moves:
        try:
            outcome = GAME.apply(table.state, *move)
        except IllegalMove as refusal:
            given.append(str(refusal))
            continue
        table.state = outcome.state
        given.append([event for event in outcome.events if event.audience is None])
        given.append([table.waiting, GAME.moves(table.state, 1), msgspec.json.encode(table.view(None))])
    return given


@pytest.mark.parametrize("kind", ["occupation", "minor", "disaster"])
def test_whichever_card_is_held_others_see_the_same_waits_prompts_and_refusals(kind):
    """Each chance to play it comes and is declined, and an opponent names cards that may or may not be in the hand."""
    moves = [(1, "play chief"), (1, "free chiefs-dog"), (1, "discard mayor"), (1, "go occupation"), (1, "play fire")]
    moves += [(1, "play chief"), (0, "go start"), (0, "done"), (1, "play pond")]
    seen = set()
    start = everything(round=5).deal("chief", seat=1).give(1, food=2).give(wood=1, food=1).turn(1).state
    table = everything()
    for key in FROM_HAND:
        if CARDS[key].kind == kind and key != "chief":
            table.state = start.fork()
            undealt = table.deal(key).state.secrets.undealt
            table.state.undealt = min(len(undealt), 1)
            seen.add(repr(_what_others_get(table, moves)))
    assert len(seen) == 1


def test_the_rules_command_lists_every_card_with_its_kind_and_deck():
    entries = map(json.loads, CliRunner().invoke(app, ["rules", "agricola", "--json"]).stdout.splitlines())
    assert Counter((entry["deck"], entry["kind"]) for entry in entries) == {
        ("basic", "occupation"): 74,
        ("basic", "minor"): 54,
        ("basic", "major"): 10,
        ("complex", "occupation"): 48,
        ("complex", "minor"): 42,
        ("interactive", "occupation"): 47,
        ("interactive", "minor"): 43,
        ("moor", "major"): 14,
        ("moor", "minor"): 118,
        ("expansion", "occupation"): 21,
        ("expansion", "minor"): 23,
        ("expansion", "disaster"): 23,
    }


@pytest.mark.parametrize("seed", range(1, 25, 7))
def test_a_slice_of_the_soak_passes_and_gets_cards_played(seed):
    assert len(soak.soak(seed).states[-1].played) >= 5


@pytest.mark.parametrize("sold", range(8))
def test_every_exchange_of_every_card_is_a_move_that_can_be_typed(sold):
    table = everything().own(*STAYING).give(sheep=1, boar=1, cattle=1, horse=1)
    table.player().counts["grocer"] = sold
    table.player().stores["rabbit-hutch"] = {"food": 2}
    moves = [trade_move(it) for it in EXCHANGES.ask(table.state, 0, RAW, None)]
    assert any(move.endswith(" grocer") for move in moves)
    assert [GAME.parse_move(move) for move in moves] == moves


def test_the_longest_price_that_an_owner_can_set_fits_in_a_move_with_every_fee_on_top():
    price = "20 vegetables 20 sheep 20 cattle 20 horses"
    assert f"barn: {price.replace('vegetables', 'vegetable').replace('horses', 'horse')}" in GAME.components(
        f"barn: {price}"
    )
    move = "pay 1wood+20vegetable+5food+1fuel+20sheep+20cattle+20horse"
    assert GAME.parse_move(move) == move
    with pytest.raises(BadInput, match="at most 4 kinds"):
        GAME.components(f"barn: 1 clay {price}")
