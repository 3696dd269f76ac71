"""The service gives codes and values; every word of a refusal is the front end's."""

import ast
from pathlib import Path
from string import Formatter

import bot.tables
from bot.chat.refusals import WORDS, words
from bot.tables.refusal import Refusal, Why

SERVICE = [ast.parse(path.read_text("utf-8")) for path in Path(bot.tables.__file__).parent.rglob("*.py")]
VALUE_OF = {"title": "game", "span": "seconds"}


def test_every_code_has_its_words():
    assert set(WORDS) == set(Why)


def test_wherever_the_service_refuses_it_gives_the_values_that_the_words_need():
    calls = [node for tree in SERVICE for node in ast.walk(tree) if isinstance(node, ast.Call) and node.args]
    refusing = [call for call in calls if ast.unparse(call.args[0]).startswith("Why.")]
    assert len(refusing) > 80
    for call in refusing:
        fields = {field for _, field, _, _ in Formatter().parse(WORDS[Why[call.args[0].attr]]) if field}
        given = {keyword.arg for keyword in call.keywords} - {"cause"}
        assert {VALUE_OF.get(field, field) for field in fields} == given, ast.unparse(call)


def test_the_service_names_no_button():
    texts = [node.value for tree in SERVICE for node in ast.walk(tree) if isinstance(node, ast.Constant)]
    assert [text for text in texts if isinstance(text, str) and "**" in text] == []


def test_the_engines_complaint_goes_first_and_stays_text():
    text = words(Refusal(Why.MALFORMED_MOVE, cause="there is no verb '*{count}*'"))
    assert text == r"There is no verb '\*{count}\*'. Pick a move from the list as you type, or press **Play**."
