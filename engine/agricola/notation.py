"""Moves as text: a verb and a few words, in lower case.

Cells are ``a1`` to ``e3``; those that a card adds are in row 0 or 4, or in column ``z`` (left) or ``f``. Cards and
spaces go by their keys, and goods are one word such as ``5wood+2reed``.

============================  ==============================================================================
``go SPACE``                  Place a person
``special CARD ACTION``       Take one of the Moor's special action cards: ``special s1 cut-peat``
``pass``                      Leave a person at home, when no space is open
``plough CELL``               Also ``room CELL`` and ``stable CELL``
``sow GOOD PLACE``            On a cell or a card: ``sow grain b1``
``bake N``                    Bake this much grain, in the best ovens first
``renovate MATERIAL``
``cell CELL``                 Choose a cell: of the next pasture, of a tile, or to clear
``fence``                     Enclose the chosen cells
``play CARD``                 Play a card from the hand, or build a major improvement
``pay GOODS``                 Choose between prices
``return CARD``               Give up a card in play; ``discard CARD`` is from the hand
``keep CARD``                 Keep a card of a pack, before round 1; ``discard CARD`` where the rest are kept
``pick WORD``                 Choose one of a space's or card's options
``trade GOODS GOODS [CARD]``  Convert: ``trade 1sheep 2food fireplace-2``
``use CARD``                  Use a card that works at any time, or a chance that one has left open
``release ANIMAL``
``heat GOODS``                Choose what to burn at this harvest
``accept``                    Take the proposal for feeding, or for animals that do not fit
``beg``                       Feed without converting any more
``done``                      Decline, or finish, what is optional
``always MOVE``               Answer a card's recurring question for good; ``ask CARD`` takes that back
``first CARD``                Answer this card before another that reacted to the same event
``free CARD``                 Play a card that an opponent's card has made free, even out of turn
============================  ==============================================================================
"""

import re

from engine.agricola.basics.goods import ANIMALS, GOODS, Goods, code
from engine.errors import MalformedMove
from engine.values import MAX_MOVE_LENGTH

_CELL = "(?:[a-e][0-4]|[fz][1-3])"
_KEY = "[a-z0-9][a-z0-9+-]*"
_GOOD = f"(?:{'|'.join(GOODS)})"
_GOODS = rf"(?:nothing|[1-9]\d?{_GOOD}(?:\+[1-9]\d?{_GOOD})*)"
_FORMS = {
    verb: (re.compile(f"{verb} {pattern}".strip()), f"{verb} {example}".strip())
    for verbs, pattern, example in [
        ("pass fence accept beg done", "", ""),
        ("plough room stable cell", _CELL, "b2"),
        ("go", _KEY, "wood"),
        ("special", f"{_KEY} {_KEY}", "s1 cut-peat"),
        ("sow", f"{_GOOD} {_KEY}", "grain b2"),
        ("bake", r"[1-9]\d?", "2"),
        ("renovate", "(?:clay|stone)", "clay"),
        ("play return discard keep use ask free first", _KEY, "clay-oven"),
        ("pick", _KEY, "wood"),
        ("pay heat", _GOODS, "2wood"),
        ("trade", f"{_GOODS} {_GOODS}(?: {_KEY})?", "1grain 1food"),
        ("release", f"(?:{'|'.join(ANIMALS)})", "sheep"),
        ("always", f"(?:done|accept|pick {_KEY})", "pick wood"),
    ]
    for verb in verbs.split()
}
_SPELLINGS = {"plow": "plough", "feed": "accept", "buy": "play"}
_NAMED = ("go", "play", "return", "discard", "keep", "use", "ask", "free", "first")
_AMOUNT = re.compile(rf"(?<![\w-])(\d+) ?({_GOOD})s?\b")
_BUNDLE = re.compile(_GOODS)


def slug(name: str) -> str:
    """The key of a card: "Chief's Dog" is ``chiefs-dog``."""
    return "-".join(re.findall("[a-z0-9]+", re.sub("['’]", "", name.lower())))


def bundle(word: str) -> Goods:
    """The goods of a word such as ``5wood+2reed``."""
    goods: Goods = {}
    for count, good in _AMOUNT.findall(word):
        goods[good] = goods.get(good, 0) + int(count)
    return goods


def parse_move(text: str) -> str:
    """The canonical form of a move in any letter case and spacing. Raises MalformedMove."""
    verb, _, rest = " ".join(text.lower().split()).partition(" ")
    verb = _SPELLINGS.get(verb, verb)
    if verb not in _FORMS:
        raise MalformedMove(f"A move starts with one of: {', '.join(sorted(_FORMS))}.")
    if verb in _NAMED:
        rest = slug(rest)
    elif verb in ("pay", "heat", "trade"):
        rest = _AMOUNT.sub(r"\1\2", re.sub(r" ?\+ ?", "+", rest))
        rest = " ".join(code(bundle(word)) if _BUNDLE.fullmatch(word) else word for word in rest.split())
    move = f"{verb} {rest}".strip()
    form, example = _FORMS[verb]
    if len(move) > MAX_MOVE_LENGTH or not form.fullmatch(move):
        raise MalformedMove(f"Write that move like '{example}'.")
    return move
