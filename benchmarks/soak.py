"""Seeded random games of Agricola, over every option and player count, under the conformance checks.

Run ``python -m benchmarks.soak --games N --seed S``. Game ``S + i`` is the same in every run, so ``--games 1`` repeats
a failure. It exits with status 1 if a game fails, or with ``--every-card`` if a dealt card was never played.
"""

import sys
import traceback
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from random import Random
from time import process_time
from typing import Annotated

import typer

from engine.agricola.core.card import CARDS
from engine.agricola.deal import deck
from engine.agricola.game import GAME
from engine.agricola.state import State
from engine.values import Setup
from tests.conformance import checks
from tests.conformance.games.agricola import HAND_KINDS, KIT, pick_cards
from tests.conformance.playing import Played, during, play
from tests.conformance.ways import Way, every_way

_parsed = cache(GAME.parse_move)
_FAVOUR_CARDS: Callable[[State, int, list[str], Random], str] = pick_cards


def _pick(state: State, seat: int, moves: list[str], rng: Random) -> str:
    for move in moves:
        assert _parsed(move) == move, f"{move!r} is listed, and read as another move"
    return _FAVOUR_CARDS(state, seat, moves, rng)


KEEN = replace(KIT, pick=_pick)


def _by_switches() -> list[list[Way]]:
    """The ways to play, grouped by their players and switches. Those of a group differ in their draft and bans."""
    groups: dict[tuple[object, ...], list[Way]] = {}
    switches = [option.key for option in GAME.options if option.is_switch]
    for seats, options in every_way(GAME):
        groups.setdefault((seats, *map(options.get, switches)), []).append((seats, options))
    return list(groups.values())


def _weight(options: dict[str, str]) -> int:
    """Most faults lie between cards, so a way with hands comes up once more for each switch that it has on."""
    return 1 + list(options.values()).count("true") if "true" in (options["cards"], options["moor-minors"]) else 1


TABLES = [group for group in _by_switches() for _ in range(_weight(group[0][1]))]
Random(0).shuffle(TABLES)  # so that a short run is a fair sample


def setup_of(seed: int) -> Setup:
    """Any run of ``len(TABLES)`` seeds plays all switches at every player count, with drafts and bans by chance."""
    seats, options = Random(f"{seed}/way").choice(TABLES[seed % len(TABLES)])
    return Setup(seats, options, seed, revision=GAME.revision)


def _tense(played: Played) -> list[int]:
    """The positions where cards are at work: packs are held, or anything but a plain turn or feeding is asked."""
    return [
        count
        for count, state in enumerate(played.states)
        if state.phase == "packs"
        or any(player.window or (player.todo and player.todo[-1].card) for player in state.players)
    ]


def soak(seed: int, samples: int = 1) -> Played:
    """Play one game with the cheap checks at every move, and a slow check each at this many positions."""
    setup = setup_of(seed)
    played = play(GAME, KEEN, setup)
    rng = Random(f"{seed}/soak")
    if rng.random() < samples / len(checks.POSITION_CHECKS):
        checks.check_record(GAME, played)
    for _ in range(samples):
        count = rng.choice((rng.random() < 0.6 and _tense(played)) or range(len(played.states)))
        with during(setup, count):
            at = checks.position(GAME, KEEN, played, count, rng)
            before = GAME.dump(at.state)
            rng.choice(checks.POSITION_CHECKS)(at)
            assert GAME.dump(at.state) == before, "a check changed the state"
    return played


def _dealt() -> set[str]:
    every_deck = {option.key: "true" for option in GAME.options if option.is_switch}
    rules = GAME.start(Setup(GAME.players[-1], every_deck, revision=GAME.revision)).rules
    hand_cards = {key for kind in HAND_KINDS for key in deck(rules, kind)}
    return hand_cards | {key for key, card in CARDS.items() if card.kind == "major"}


def main(
    games: Annotated[int, typer.Option(min=1)] = 200,
    seed: Annotated[int, typer.Option(min=0, help="The first game's.")] = 0,
    samples: Annotated[int, typer.Option(min=0, help="Slow checks a game.")] = 1,
    every_card: Annotated[bool, typer.Option(help="Fail if a card is never played.")] = False,
) -> None:
    began = process_time()
    plays: Counter[str] = Counter()
    failed = moves = 0
    for number in range(seed, seed + games):
        try:
            played = soak(number, samples)
        except Exception:
            failed += 1
            print(f"seed {number} failed:\n{traceback.format_exc(limit=-3)}", flush=True)
            continue
        moves += len(played.record.moves)
        plays.update(played.states[-1].played)
    never = sorted(_dealt() - plays.keys())
    print(f"{games} games, {moves} moves, {failed} failed, {(process_time() - began) / games:.2f} CPU seconds a game")
    print(f"Never played: {', '.join(never) or 'none'}")
    print(f"Least played: {', '.join(f'{key} ({count})' for key, count in plays.most_common()[:-6:-1])}")
    sys.exit(bool(failed or (every_card and never)))


if __name__ == "__main__":
    typer.run(main)
