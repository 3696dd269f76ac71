"""``kill -9`` the real process at random moments while eight tables play.

Run ``python -m benchmarks.crashes``. Three tables move in the chat and one on the map page. One is in an Agricola card
draft, and at one a rated game is ending. A moderator keeps rewinding a running game, and another keeps reopening the
finished rated ones, which are then played out again. Every other kill is aimed just after a Confirm of one of those six
kinds in turn, at a delay that closes in on its commit.

After each restart, and before anyone taps again, the stored moves are compared with the players' own list, each
channel's last picture with one drawn from the stored game, and SQLite checks the file. A rewind has to be there wholly
or not at all: in the moves, the log, the status and the state, which is compared with a replay. Each finished game has
to count once and no other at all, and the ratings have to be what the stored results give when rated afresh.

The seed fixes the delays, not what the process happens to be doing. This is not a power cut: what the process had
handed to the kernel survives it.
"""

from pathlib import Path
from typing import Annotated

import typer

from benchmarks.figures import Figures, measure
from render.registry import ARTS
from tests.standin.audit import RATED
from tests.standin.crashing import MixedCrashes
from tests.standin.party import PATIENCE
from tests.standin.rig import rigged
from tests.standin.stock import Originals, Stock, originals, played, service, startable_presets, stock
from tests.web.hosting import free_port

KINDS = {
    "chat": "a move in the chat",
    "page": "a move on the page",
    "draft": "a pick in a card draft",
    "finish": "a rated game's last move",
    "rewind": "a running game's rewind",
    "reopen": "a rated game's reopening",
}
ENDINGS = 2
COMMITS_LEFT = 3


async def stocked(folder: Path, kills: int) -> tuple[Stock, list[list[int]]]:
    """A server with no finished game, and its tables: those in mid-play, in a draft, and near a rated game's end."""
    games, presets = await originals(folder / "originals.db", 2), startable_presets(RATED)
    with service(games.path, "rw") as tables:
        drafted = next(preset for preset in presets if "draft" in preset.options)
        drafts, endings = [(await played(tables, RATED, drafted.options, 0, 100, 0))[0]], []
        for seed, preset in enumerate(presets[:ENDINGS]):
            _, length = await played(tables, RATED, preset.options, seed, 200 + seed)
            endings.append((await played(tables, RATED, preset.options, seed, 300 + seed, length - COMMITS_LEFT))[0])
    kinds = [*games.open, *drafts, *endings]
    stored = await stock(folder / "acreage.db", Originals(games.path, kinds, []), len(kinds) * (4 + kills))
    with service(stored.path, "rw") as tables:  # they are those of the finished originals, which were not copied
        await tables.db.write(("DELETE FROM ratings", ()), ("DELETE FROM tallies", ()))
    return stored, [
        [table_id for at, table_id in enumerate(stored.open) if kinds[at % len(kinds)] in sources]
        for sources in (games.open, drafts, endings)
    ]


async def run(figures: Figures, folder: Path, kills: int, seed: int) -> None:
    stored, tables = await stocked(folder, kills)
    async with rigged(stored, seconds=600) as rig:
        rig.serve_page(free_port())
        rig.patience, rig.most_taps = PATIENCE, kills + 8
        crashes = MixedCrashes(rig, seed, *tables)
        try:
            await crashes.run(kills, len(ARTS), lambda: print(".", end="", flush=True))
        finally:  # a fault may leave a table that cannot be played on
            report(figures, crashes)


def report(figures: Figures, crashes: MixedCrashes) -> None:
    seen, rig = crashes.seen, crashes.rig
    print(f"\n{seen['kills']} kills in {seen['moves']} moves at {len(crashes.parties)} tables")
    figures.note("kills with a Confirm unanswered", seen["confirm"])
    for kind, words in KINDS.items():
        late, pressed = crashes.stored[kind], crashes.pressed[kind]
        figures.note(
            f"  of {words}", f"{crashes.cut_short[kind]}, {late} of them after its commit; {pressed} pressed in all"
        )
    figures.note("kills with a message owed to a channel", seen["delivery"])
    figures.note("taps repeated after a restart", rig.repeats)
    for fault, count in crashes.faults.items():
        figures.none(fault, count)
    figures.none("old boards left with their picture", sum(party.stray_boards for party in crashes.parties))
    figures.errors(rig.errors)


def main(kills: Annotated[int, typer.Option(min=1, max=1000)] = 200, seed: int = 1) -> None:
    """Kill the bot in play, and check what it kept."""
    measure(run, kills, seed)


if __name__ == "__main__":
    typer.run(main)
