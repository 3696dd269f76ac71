"""Every benchmark, each in a process of its own. It exits with status 1 if one misses a target or fails."""

import subprocess
import sys
from typing import Annotated

import typer

SHORT_FORMS = {
    "drawing": "--games 3 --warm 6",
    "dorfromantik_preview": "",
    "autocomplete": "",
    "engine_speed": "--games 10",
    "exchanges": "--random-holdings 2",
    "disk": "--variety 1 --copies 60",
    "scaling": "--tables 100 --rounds 1",
    "thinking": "--seconds 10",
    "fairness": "--seconds 10 --rounds 1",
    "replays": "",
    "agricola_strength": "--games 2",
    "waits": "--games 10 --keen",
    "whole_move": "--variety 2",
    "load": "--tables 450 --seconds 10 --variety 2 --backlog 300",
    "delivery": "--seconds 35 --people 500",
    "page_load": "--variety 1 --moves 2 --tables 15",
    "memory": "--seconds 40 --variety 1 --pages 10",
    "heap": "--moves 40 --variety 1",
    "chat_taps": "--games 1",
    "page_taps": "--tries 2",
    "crashes": "--kills 6",
}


def main(short: Annotated[bool, typer.Option(help="Small runs, which show only that they work.")] = False) -> None:
    """Run all the benchmarks. They want a machine that is doing nothing else."""
    failed = []
    for name, flags in SHORT_FORMS.items():
        print(f"\n== python -m benchmarks.{name} {flags * short}", flush=True)
        if subprocess.run([sys.executable, "-m", f"benchmarks.{name}", *flags.split() * short]).returncode:
            failed.append(name)
    print(f"\nMissed or failed: {', '.join(failed)}" if failed else "\nEvery target was met.")
    sys.exit(bool(failed))


if __name__ == "__main__":
    typer.run(main)
