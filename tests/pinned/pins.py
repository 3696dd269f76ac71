"""What a rules revision does, in a form that does not depend on how the engine is written.

``python -m tests.pinned.pins`` pins each game's present revision as ``GAME-REVISION.json.xz``, unless that has been
done. A pin is never made again.
"""

import json
import lzma
from copy import copy
from hashlib import blake2b
from pathlib import Path
from random import Random

from engine.record import Record, read_record, write_record
from engine.registry import GAMES, find_game
from engine.values import Setup
from tests.conformance.ways import covering, every_way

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
        *state["secrets"].get("packs", ()),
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


def _random_game(game, setup):
    rng, state, moves, questions = Random(setup.seed), game.start(setup), [], []
    while now := asked(game, state):
        seat, legal = rng.choice(now)
        moves.append((seat, rng.choice(legal)))
        questions.append(now)
        state = game.apply(state, *moves[-1]).state
    record = write_record(Record(game.name, setup, tuple(moves)))
    return {"record": record, "asked": digest(questions), "scores": game.score(game.view(state, None)).totals}


def path_of(game, revision, folder=FOLDER):
    return folder / f"{game.name}-{revision}.json.xz"


def pin(game, folder=FOLDER):
    """Pin the game's present revision. Raises FileExistsError rather than make a pin again."""
    ways = every_way(game)
    played = covering(ways)
    Random(0).shuffle(ways)  # so that the deals are a fair sample, if there are more ways than deals
    kinds = played + [way for way in ways if way not in played]
    setups = [Setup(*kinds[seed % len(kinds)], seed, revision=game.revision) for seed in range(DEALS)]
    deals = [[setup.seats, setup.options, setup.seed, deal_digest(game, setup)] for setup in setups]
    games = [_random_game(game, setup) for setup in setups[: len(played)]]
    with path_of(game, game.revision, folder).open("xb") as file:
        file.write(lzma.compress(json.dumps({"deals": deals, "games": games}).encode()))


def read(game, revision, folder=FOLDER):
    return json.loads(lzma.decompress(path_of(game, revision, folder).read_bytes()))


def changed_deals(game, revision, deals):
    """The seeds of those pinned deals that come out differently today."""
    return [seed for *table, seed, then in deals if deal_digest(game, Setup(*table, seed, revision=revision)) != then]


def replayed(game, record):
    """What a record asks and scores today, in the form of its pin. Raises BadInput for a move that is now illegal."""
    questions, last = [], None

    def apply(state, seat, move):
        nonlocal last
        questions.append(asked(game, state))
        last = game.apply(state, seat, move)
        return last

    # Reading a record plays it, so listening in saves playing it a second time.
    overheard = copy(game)
    overheard.apply = apply
    read_record(record, overheard)
    assert game.waiting(last.state) == (), "the game is no longer over"
    return {"record": record, "asked": digest(questions), "scores": game.score(game.view(last.state, None)).totals}


if __name__ == "__main__":
    for each in map(find_game, GAMES):
        if not path_of(each, each.revision).exists():
            pin(each)
