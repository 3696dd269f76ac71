"""The bot runs for months, so a cache whose keys come from games needs a bound."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
UNBOUNDED = re.compile(
    r"^ *@(?:functools\.)?(?:cache|lru_cache\((?:maxsize=)?None\))\n(?: *@.*\n)* *def (\w+)\((?!\))", re.MULTILINE
)
FEW_KEYS = {
    "bot/panels/dorfromantik/regions.py:_band": "the ways that a line can cross a tile",
    "engine/agricola/cards/basic/trades.py:_baskets": "the items on one card",
    "engine/agricola/computer/prospects.py:_any_card": "the kinds and tags of cards",
    "engine/agricola/computer/weights.py:weights_for": "seats and rounds",
    "engine/dorfromantik/computer/prospects.py:layer": "the networks' layers",
    "engine/network.py:read_layers": "the games",
}


def test_a_function_with_arguments_is_cached_without_a_bound_only_if_it_has_few_keys():
    found = {
        f"{path.relative_to(ROOT).as_posix()}:{name}"
        for package in ("bot", "engine")
        for path in (ROOT / package).rglob("*.py")
        for name in UNBOUNDED.findall(path.read_text("utf-8"))
    }
    assert found, "the pattern no longer finds even those that are known"
    assert found <= FEW_KEYS.keys()
