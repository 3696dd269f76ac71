"""A computer player as it was at a git revision, in a process of its own with that revision's engine.

Run as a script, this file is that process. It keeps its own copy of each game, and answers one line with one line.
"""

import json
import os
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from engine.computer import find_computer
from engine.errors import BadInput
from engine.registry import find_game
from engine.values import Setup


class Rival:
    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self.process = process

    def _ask(self, *request: object) -> list[str]:
        assert self.process.stdin
        assert self.process.stdout
        print(json.dumps(request), file=self.process.stdin, flush=True)
        if not (line := self.process.stdout.readline()):
            raise RuntimeError("the rival's process has ended: see its error above")
        answer: list[str] = json.loads(line)
        return answer

    def start(self, game: str, setup: Setup) -> None:
        """Both engines must have the setup's options and revision of the rules."""
        self._ask("start", game, setup.seats, setup.options, setup.seed, setup.revision)

    def tell(self, seat: int, move: str) -> None:
        self._ask("move", seat, move)

    def choose(self, seat: int) -> tuple[str, ...]:
        return tuple(self._ask("choose", seat))


@contextmanager
def rival_at(revision: str) -> Iterator[Rival]:
    """Raises BadInput if git does not have the revision."""
    command = ["git", "archive", "--end-of-options", revision, "engine"]
    archive = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, check=False)
    if archive.returncode:
        raise BadInput(f"git cannot give the engine at {revision}: {archive.stderr.decode().strip()}")
    with TemporaryDirectory(prefix="acreage-") as folder:
        with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
            files.extractall(folder, filter="data")
        env = os.environ | {"PYTHONPATH": folder}
        pipe = subprocess.PIPE
        with subprocess.Popen([sys.executable, "-P", __file__], env=env, stdin=pipe, stdout=pipe, text=True) as process:
            yield Rival(process)


def _serve() -> None:
    for line in sys.stdin:
        verb, *given = json.loads(line)
        answer: tuple[str, ...] = ()
        if verb == "start":
            name, seats, options, seed, revision = given
            game, computer, rng = find_game(name), find_computer(name), Random(f"{seed}/rival")
            state = game.start(Setup(seats, options, seed, revision=revision))
        elif verb == "move":
            state = game.apply(state, *given).state
        else:
            answer = computer.choose(game.view(state, given[0]), rng, "strong")
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    _serve()
