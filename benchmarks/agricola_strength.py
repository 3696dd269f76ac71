"""How well Agricola's strong computer plays: alone, against itself, and against itself at an earlier git revision.

Run ``python -m benchmarks.agricola_strength [ROW]...``. Seeds begin at 100000, and no tuning may use those. Against the
rival each seed is played twice, with the seats swapped, under the first revision of the rules, which both engines have.
"""

from contextlib import nullcontext
from enum import StrEnum
from pathlib import Path
from random import Random
from statistics import mean, stdev
from time import process_time
from typing import Annotated, NamedTuple

import typer

from benchmarks.figures import Figures, measure
from benchmarks.rival import Rival, rival_at
from engine.agricola.computer.player import COMPUTER
from engine.agricola.game import GAME
from engine.errors import BadInput
from engine.values import Setup

FIRST_SEED = 100_000
BUDGET = 0.5
EARLIER = "56ed22d"
"""A revision with the first computer, which had one set of weights for all rounds."""
ALL_DECKS = {"moor-minors": "true", "interactive": "true", "complex": "true", "draft": "7of7"}


class Row(StrEnum):
    SOLO = "solo"
    TWO = "two"
    RIVAL = "rival"
    FOUR = "four"


class Trial(NamedTuple):
    title: str
    seats: int
    options: dict[str, str]
    games: int
    target: int
    """The mean score, or against the rival the games won in 100."""


TRIALS = {
    Row.SOLO: Trial("Solo family game", 1, {"cards": "false", "moor": "false"}, 30, 60),
    Row.TWO: Trial("Two computers, Everything", 2, {}, 30, 48),
    Row.RIVAL: Trial("Against the earlier computer, Everything", 2, {}, 100, 65),
    Row.FOUR: Trial("Four computers, all decks, drafted", 4, ALL_DECKS, 10, 40),
}


class Result(NamedTuple):
    scores: list[int]
    """Of the seats that today's computer played."""
    rival_scores: list[int]
    begged: bool
    seconds: float
    decisions: int


def play(setup: Setup, rival: Rival | None, its_seat: int | None) -> Result:
    state, rng = GAME.start(setup), Random(f"{setup.seed}/policy")
    seconds, decisions = 0.0, 0
    if rival:
        rival.start(GAME.name, setup)
    while waiting := GAME.waiting(state):
        seat = waiting[0]
        if rival and seat == its_seat:
            draft = rival.choose(seat)
        else:
            began = process_time()
            draft = COMPUTER.choose(GAME.view(state, seat), rng, "strong")
            seconds, decisions = seconds + process_time() - began, decisions + 1
        for move in draft:
            state = GAME.apply(state, seat, move).state
            if rival:
                rival.tell(seat, move)
    totals = GAME.score(GAME.view(state, None)).totals
    ours = [seat for seat in range(setup.seats) if seat != its_seat]
    begged = any(state.players[seat].begging for seat in ours)
    theirs = [] if its_seat is None else [totals[its_seat]]
    return Result([totals[seat] for seat in ours], theirs, begged, seconds, decisions)


def _game(trial: Trial, number: int, seed: int, rival: Rival | None) -> Result:
    if rival:
        return play(Setup(trial.seats, trial.options, seed + number // 2), rival, number % 2)
    return play(Setup(trial.seats, trial.options, seed + number, revision=GAME.revision), None, None)


def _report(figures: Figures, row: Row, results: list[Result]) -> None:
    games, target = len(results), TRIALS[row].target
    means = [mean(it.scores) for it in results]
    score = f"{mean(means):.1f} ± {stdev(means) / games**0.5:.1f}"
    if row == Row.RIVAL:
        won = sum(it.scores > it.rival_scores for it in results)
        figures.note("mean score", f"{score}, against {mean(it.rival_scores[0] for it in results):.1f}")
        figures.judge("games won outright", f"{won} of {games}", f"{target} in 100", 100 * won >= target * games)
    else:
        figures.judge("mean score", score, str(target), mean(means) >= target)
    begged = sum(it.begged for it in results)
    if row == Row.SOLO:
        figures.judge("games with begging", f"{begged} of {games}", "at most 2 in 30", 30 * begged <= 2 * games)
    else:
        figures.note("games with begging", f"{begged} of {games}")
    each = sum(it.seconds for it in results) / sum(it.decisions for it in results)
    figures.judge("CPU seconds for a whole move", f"{each:.2f}", str(BUDGET), each <= BUDGET)


def run(figures: Figures, _: Path, rows: list[Row], games: int | None, seed: int, revision: str) -> None:
    for row in rows:
        trial = TRIALS[row]
        count = games or trial.games
        print(f"{trial.title}: {count} games", flush=True)
        with rival_at(revision) if row == Row.RIVAL else nullcontext() as rival:
            _report(figures, row, [_game(trial, number, seed, rival) for number in range(count)])


def main(
    rows: Annotated[list[Row] | None, typer.Argument(help="All of them if left out.")] = None,
    games: Annotated[int | None, typer.Option(min=2, help="For each row, in place of its usual number.")] = None,
    seed: Annotated[int, typer.Option(help="The first game's.")] = FIRST_SEED,
    rival: Annotated[str, typer.Option(help="The git revision of the earlier computer.")] = EARLIER,
) -> None:
    """Play whole games, and judge the scores against their targets."""
    try:
        measure(run, rows or list(Row), games, seed, rival)
    except BadInput as error:
        raise typer.BadParameter(str(error)) from None


if __name__ == "__main__":
    typer.run(main)
