"""What a rules revision does, in a form that does not depend on how the engine is written.

``python -m tests.pinned.pins`` pins each game's present revision, unless that has been done. A pin is never made again.
"""

import json
import lzma
from hashlib import blake2b
from itertools import product
from pathlib import Path
from random import Random

from engine.errors import BadInput
from engine.record import Record, write_record
from engine.registry import GAMES, find_game
from engine.values import Setup

FOLDER = Path(__file__).parent
DEALS = 360
DEALT = {
    "agropolis": lambda state: [state[part] for part in ("goals", "laid", "hands", "deck")],
    "dorfromantik": lambda state: state["piles"],
    "agricola": lambda state: [
        state["secrets"]["hands"],
        state["secrets"].get("undealt"),
        state["starting"],
        [player.get("start_card") for player in state["players"]],
    ],
}
"""The parts of a stored first state that chance decides. The hidden ones are the point, so no view would do."""


def digest(value):
    return blake2b(json.dumps(value, sort_keys=True).encode(), digest_size=6).hexdigest()


def deal_digest(game, setup):
    return digest(DEALT[game.name](json.loads(game.dump(game.start(setup)))))


def asked(game, state):
    """Who is waited for, and what each may do."""
    return [(seat, sorted(game.moves(state, seat))) for seat in game.waiting(state)]


def tables(game):
    """Every number of players with every combination of options that can be played."""
    keys = [option.key for option in game.options]
    for values in product(*([choice.value for choice in option.choices] for option in game.options)):
        try:
            options = game.resolve(dict(zip(keys, values, strict=True)))
        except BadInput:
            continue
        yield from ((seats, options) for seats in game.players)


def _random_game(game, setup):
    rng, state, moves, questions = Random(setup.seed), game.start(setup), [], []
    while now := asked(game, state):
        seat, legal = rng.choice(now)
        moves.append((seat, rng.choice(legal)))
        questions.append(now)
        state = game.apply(state, *moves[-1]).state
    record = write_record(Record(game.name, setup, tuple(moves)))
    return {"record": record, "asked": digest(questions), "scores": game.score(game.view(state, None)).totals}


def pin(game, path):
    kinds = list(tables(game))
    setups = [Setup(*kinds[seed % len(kinds)], seed) for seed in range(DEALS)]
    deals = [[setup.seats, setup.options, setup.seed, deal_digest(game, setup)] for setup in setups]
    games = [_random_game(game, setup) for setup in setups[: len(kinds)]]
    path.write_bytes(lzma.compress(json.dumps({"deals": deals, "games": games}).encode()))


def read(path):
    return json.loads(lzma.decompress(path.read_bytes()))


if __name__ == "__main__":
    for name in GAMES:
        if not (target := FOLDER / f"{name}-1.json.xz").exists():
            pin(find_game(name), target)
