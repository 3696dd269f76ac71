"""No card goes without a test of its own, or without its figures."""

import ast
from pathlib import Path

from engine.agricola.components import built_in
from engine.agricola.core.card import CARDS, Card
from engine.agricola.decks import LISTS, ever_listed
from engine.agricola.game import GAME


def covered():
    """What the ``@covers`` marks in this folder's tests name."""
    return {
        key.value
        for path in Path(__file__).parents[1].rglob("test_*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.FunctionDef)
        for mark in node.decorator_list
        if isinstance(mark, ast.Call) and getattr(mark.func, "id", "") == "covers"
        for key in mark.args
    }


def test_every_card_has_a_test():
    assert sorted(CARDS.keys() - covered()) == []


def test_every_card_has_a_line_in_the_data_file():
    assert sorted(CARDS.keys() - built_in().cards.keys()) == []


def unlisted():
    """The cards and start layouts that no game could ever hold."""
    return sorted((CARDS.keys() | built_in().starts.keys()) - ever_listed(LISTS))


def test_every_card_is_in_a_decks_list():
    assert unlisted() == []


def test_a_card_in_no_list_is_noticed(monkeypatch):
    monkeypatch.setitem(CARDS, "spare", Card("spare", "Spare", "minor", "basic", "Nothing.", ()))
    assert unlisted() == ["spare"]


def test_a_list_holds_only_cards_of_its_own_deck_and_kind_and_none_twice():
    known = {(card.deck, card.kind, key) for key, card in CARDS.items()}
    known |= {(deck, "start", key) for deck in LISTS for key in built_in().starts}
    for deck, kinds in LISTS.items():
        for kind, lists in kinds.items():
            assert max(lists) <= GAME.revision
            for keys in lists.values():
                assert [key for key in keys if (deck, kind, key) not in known or keys.count(key) > 1] == []


def test_the_reference_lists_ten_basic_majors_and_fourteen_from_the_moor():
    decks = [entry.deck for entry in GAME.entries(None, None) if entry.kind == "major"]
    assert (decks.count("basic"), decks.count("moor")) == (10, 14)


def test_each_of_the_expansions_27_general_rules_has_a_test():
    assert sorted({f"G{number}" for number in range(1, 28)} - covered()) == []


def test_each_of_the_28_rulings_on_the_moors_minor_improvements_has_a_test():
    assert sorted({f"M{number}" for number in range(1, 29)} - covered()) == []


def test_each_of_the_17_rulings_on_the_interactive_deck_has_a_test():
    assert sorted({f"I{number}" for number in range(1, 18)} - covered()) == []


def test_each_of_the_17_rulings_on_the_complex_deck_has_a_test():
    assert sorted({f"K{number}" for number in range(1, 18)} - covered()) == []
