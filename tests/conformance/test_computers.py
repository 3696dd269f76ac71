"""Every registered computer player keeps the contract."""

import os
import subprocess
import sys
from pathlib import Path
from random import Random

import msgspec
import pytest

from engine.computer import COMPUTERS, find_computer
from engine.record import Record, write_record
from engine.registry import find_game
from tests.conformance.checks import position
from tests.conformance.kit import find_kit
from tests.conformance.playing import during, play
from tests.conformance.thinking import check_computer


def checked(name, which, share):
    """Check the position that lies this share of the way through a random game. Gives its record and the answers."""
    game, kit = find_game(name), find_kit(name)
    setup = sorted(kit.setups, key=lambda setup: setup.seats)[which]
    played = play(game, kit, setup)
    count = round(share * (len(played.record.moves) - 1))
    with during(setup, count):
        thoughts = check_computer(position(game, kit, played, count, Random(count)), find_computer(name))
    return Record(name, setup, played.record.moves[:count]), thoughts


@pytest.mark.parametrize("name", COMPUTERS)
@pytest.mark.parametrize(("which", "share"), [(0, 0), (1, 1)], ids=["first-move", "last-move"])
def test_a_computer_keeps_the_contract(name, which, share):
    checked(name, which, share)


@pytest.mark.parametrize("name", COMPUTERS)
def test_a_computer_keeps_it_at_a_full_table_and_in_a_process_that_hashes_differently(name, tmp_path):
    record, thoughts = checked(name, -1, 0.4)
    (tmp_path / "record.txt").write_text(write_record(record), encoding="utf-8")
    other = subprocess.run(
        [sys.executable, "-m", "tests.conformance.thinking", tmp_path / "record.txt"],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1", "PYTHONUTF8": "1"},
        capture_output=True,
        check=False,
    )
    assert other.stdout.strip() == msgspec.json.encode(thoughts), other.stderr.decode()
