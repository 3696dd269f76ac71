import json
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image
from typer.testing import CliRunner

from bot.cli.offline import app
from engine.agropolis.game import GAME
from engine.computer import COMPUTERS

MAP = "goals: 1 13 18\nOew Vew Vew Osw\nCsw cow Cns Ons\n. . pig2 Ves\n"
RECORD = "game: agropolis\nseats: 2\ndeal goals: 16 17 18\ndeal start: 1\ndeal hand 1: 2\nplace 2 M30\n"


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("map.txt").write_text(MAP, encoding="utf-16")
    Path("cow.txt").write_text("goals:\ncow")
    Path("bad.txt").write_text("goals: 1\ngoat")
    Path("record.txt").write_text(RECORD)


def run(command):
    return CliRunner().invoke(app, command.split(), catch_exceptions=False)


def results(command):
    done = run(f"{command} --json")
    assert done.exit_code == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_rules_lists_every_goal_and_card():
    entries = results("rules Agropolis")
    assert [entry["kind"] for entry in entries] == ["goal"] * 18 + ["card"] * 18
    assert all(list(entry) == ["name", "kind", "deck", "text"] for entry in entries)
    assert all(part in run("rules agropolis").stdout for part in ("Wine Seller", "House rules"))


def test_score_gives_one_result_a_file():
    assert results("score agropolis map.txt cow.txt") == [
        {"groups": 6, "roads": -4, "goals": {"1": -2, "13": 1, "18": 3}, "total": 4, "target": 32, "won": False},
        {"groups": 1, "roads": 0, "goals": {}, "total": 1, "target": 0, "won": True},
    ]
    assert run("score agropolis map.txt").stdout.endswith("     4  Total\n    32  Target: lost\n")


@pytest.mark.parametrize("command", ["score agropolis map.txt", "replay record.txt"])
def test_a_picture_is_written_beside_the_result(command):
    assert len(results(f"{command} --image out/board.png")) == 1
    with Image.open("out/board.png") as image:
        assert image.format == "PNG"


def test_simulated_games_take_consecutive_seeds_and_replay_from_their_records():
    games = results("simulate agropolis --games 2 --players 3 --seed 7 --policy random --option mode=fees --records r")
    assert [game["seed"] for game in games] == [7, 8]
    for game in games:
        assert list(game) == ["seed", "moves", "cpu_seconds", "scores", "won"]
        assert game["scores"] == [game["scores"][0]] * 3
        record = Path(f"r/agropolis-{game['seed']}.txt")
        assert "options: mode=fees" in record.read_text()
        assert results(f"replay {record}") == [{"moves": game["moves"], "finished": True, "scores": game["scores"]}]


def test_a_seed_plays_the_same_game_whatever_came_before_it():
    run("simulate agropolis --games 2 --seed 7 --records a")
    assert run("simulate agropolis --games 1 --seed 8 --records b").stdout.startswith("seed 8; moves ")
    assert Path("a/agropolis-8.txt").read_text() == Path("b/agropolis-8.txt").read_text()


class ShowsAndPlaces:
    def choose(self, view, rng, strength):
        assert strength == "strong"
        move = GAME.default(view)
        return (f"show {move.split()[1]}", move) if len(view.hand) > 1 else (move,)


def test_the_computer_policy_plays_each_whole_draft_from_the_seats_view(monkeypatch):
    monkeypatch.setitem(COMPUTERS, "agropolis", "unused")
    monkeypatch.setattr("bot.cli.offline.find_computer", lambda name: ShowsAndPlaces())
    (game,) = results("simulate agropolis --policy Computer")
    assert game["moves"] == 14 + 13


def test_a_game_without_a_computer_player_refuses_that_policy(monkeypatch):
    monkeypatch.delitem(COMPUTERS, "agropolis", raising=False)
    done = run("simulate agropolis --policy computer")
    assert (done.exit_code, done.stderr) == (2, "acreage: Agropolis has no computer player; use --policy random\n")


def test_a_record_outlives_the_deck_file_that_it_was_played_with():
    Path("Own.txt").write_text(GAME.components().replace("cow", "pig"))
    (game,) = results("simulate agropolis --option deck=Own.txt --records r")
    Path("Own.txt").unlink()
    assert "cow" not in Path("r/agropolis-0.txt").read_text()
    assert results("replay r/agropolis-0.txt")[0]["scores"] == game["scores"]


def test_replay_can_stop_at_a_move():
    # Either card alone has four groups of 1, two roads and 8 for goal 16. Goal 18 counts cow twice, then pig2 twice.
    assert results("replay record.txt --at 0") == [{"moves": 0, "finished": False, "scores": [12, 12]}]
    assert results("replay record.txt") == [{"moves": 1, "finished": False, "scores": [14, 14]}]
    assert run("replay record.txt").stdout.startswith("Agropolis after move 1: not finished\n")


def test_progress_goes_to_standard_error_alone(monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    done = run("simulate agropolis --games 2 --json")
    assert [json.loads(line)["seed"] for line in done.stdout.splitlines()] == [0, 1]
    assert "2/2" in done.stderr


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("rules chess", "there is no game called 'chess'"),
        ("score agropolis map.txt bad.txt --json", "bad.txt, line 2: 'goat' is not a block"),
        ("score agropolis gone.txt", "gone.txt: cannot be read"),
        ("score agropolis map.txt cow.txt --image x.png", "--image draws one game"),
        ("score agropolis map.txt --image map.txt", "map.txt: --image would overwrite"),
        ("score agropolis map.txt --image .", "cannot be written"),
        ("simulate agropolis --players 5", "for 1 to 4 players"),
        ("simulate agropolis --games 0", "--games must be at least 1"),
        ("simulate agropolis --policy clever", "no 'clever' policy"),
        ("simulate agropolis --option mode", "KEY=VALUE"),
        ("simulate agropolis --option mode=hard", "cannot be 'hard'"),
        ("simulate agropolis --option mode=easy --option mode=fees", "given twice"),
        ("simulate agropolis --option deck=map.txt", "map.txt, line 2: a line starts with its card's number"),
        ("simulate agropolis --records map.txt", "map.txt: is a file, where a folder is needed"),
        ("replay map.txt", "map.txt, line 1: 'goals' is not a header"),
        ("replay record.txt --at 2", "record.txt: --at takes 0 to 1"),
    ],
)
def test_bad_input_exits_with_status_2_and_one_plain_line(command, message):
    done = run(command)
    assert (done.exit_code, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert message in done.stderr


def test_the_commands_load_neither_discord_nor_pillow():
    code = "import sys, bot.cli.offline; print(sorted({'discord', 'PIL'} & set(sys.modules)))"
    root = Path(__file__).parents[2]
    assert subprocess.run([sys.executable, "-c", code], cwd=root, capture_output=True, text=True).stdout == "[]\n"
