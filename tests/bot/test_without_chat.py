import json
import subprocess
import sys
from pathlib import Path

from engine.registry import GAMES


def test_a_whole_game_of_each_kind_is_played_through_the_service_and_panels_alone(tmp_path):
    command = [sys.executable, "-m", "tests.bot.whole_games", tmp_path / "acreage.db"]
    report = json.loads(subprocess.check_output(command, cwd=Path(__file__).parents[2]))
    assert {name: game["status"] for name, game in report["games"].items()} == dict.fromkeys(GAMES, "finished")
    assert [game["scores"] for game in report["games"].values()] == [
        game["replayed"] for game in report["games"].values()
    ]
    assert "bot.panels.agricola" in report["imported"]
    assert [name for name in report["imported"] if name.startswith(("bot.chat", "discord"))] == []
