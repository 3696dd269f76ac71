"""The commands that start or look after the bot, as far as they go without a connection."""

import base64
import re
import socket
import subprocess
import sys
import time
import tomllib
import urllib.request
from pathlib import Path
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from bot.app import create_bot
from bot.cli import app
from bot.config import load
from bot.store.database import Database, alone_with, prepare
from bot.tables import clocks

TOKEN = f"{base64.urlsafe_b64encode(b'123456789012345678').decode()}.madeup.{'x' * 30}"


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)


def acreage(folder, config, *arguments):
    (folder / "config.toml").write_text(config)
    return CliRunner().invoke(app, arguments)


@pytest.mark.parametrize(
    ("config", "remedy"),
    [
        ("", "put the token in DISCORD_TOKEN"),
        ('token = "hunter2"', "malformed"),
        (f'token = "{"é" * 20}.madeup.{"x" * 30}"', "Reset Token"),
        (f'tokn = "{TOKEN}"', "did you mean token?"),
        (f'token = "{TOKEN}"\ndatabase = "nowhere/a.db"', "a folder that exists and is writable"),
        (f'token = "{TOKEN}"\n[components]\nagropolis = "gone.txt"', "gone.txt: cannot be read"),
    ],
)
def test_what_stops_a_start_is_one_sentence_with_the_remedy(tmp_path, config, remedy):
    result = acreage(tmp_path, config, "run")
    (line,) = result.stderr.splitlines()
    assert (result.exit_code, remedy in line) == (2, True)
    assert not re.search("hunter2|madeup", line)


def test_a_database_is_all_that_an_unstarted_client_needs(tmp_path):
    (tmp_path / "c.toml").write_text('database = "a.db"')
    names = {command.name for command in create_bot(load(tmp_path / "c.toml")).tree.get_commands()}
    assert {"play", "hand", "board", "move", "score", "log", "rules", "help", "table"} <= names
    assert not (tmp_path / "a.db").exists()


def test_doctor_prints_the_invite_link_and_creates_nothing(tmp_path):
    result = acreage(tmp_path, f'token = "{TOKEN}"', "doctor")
    assert result.exit_code == 0
    view, send, attach, create_threads, send_in_threads = 1 << 10, 1 << 11, 1 << 15, 1 << 35, 1 << 38
    needed = view | send | attach | create_threads | send_in_threads
    assert f"client_id=123456789012345678&scope=bot+applications.commands&permissions={needed}" in result.stdout
    assert TOKEN not in result.stdout
    assert [file.name for file in tmp_path.iterdir()] == ["config.toml"]


def test_doctor_reports_every_fault_at_once(tmp_path):
    (tmp_path / "acreage.db").write_text("Dear diary, " * 50)
    result = acreage(tmp_path, 'token = "x"\nbackup_folder = "acreage.db/in"', "doctor")
    assert result.exit_code == 2
    assert re.findall(r"FAIL (\w+)", result.stdout) == ["Database", "Backups", "Token"]


def test_a_page_whose_port_is_taken_is_a_sentence_unless_the_bot_itself_may_have_it(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        config = f'token = "{TOKEN}"\nweb_url = "https://games.example.org"\nweb_listen = {other.getsockname()[1]}'
        (line,) = acreage(tmp_path, config, "run").stderr.splitlines()
        assert "another program is using that port; change `web_listen`" in line
        assert re.search(r"FAIL Map page.*another program", acreage(tmp_path, config, "doctor").stdout)
        with alone_with(tmp_path / "acreage.db"):
            assert "while the bot is running" in acreage(tmp_path, config, "doctor").stdout
    assert "is free to listen on" in acreage(tmp_path, config, "doctor").stdout


def test_doctor_refuses_a_page_that_would_send_hands_unencrypted(tmp_path):
    result = acreage(tmp_path, 'web_url = "http://games.example.org"', "doctor")
    assert re.findall(r"FAIL (.*?):? .*use https", result.stdout) == ["Map"]


def test_doctor_notices_a_python_without_root_certificates(tmp_path, monkeypatch):
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.setenv(name, str(tmp_path / "nothing"))
    result = acreage(tmp_path, "", "doctor")
    assert re.findall(r"FAIL (\w+).*ca-certificates", result.stdout) == ["Certificates"]


@pytest.mark.parametrize(("silence", "status"), [(0, 0), (10 * 60, 1)])
async def test_the_bot_is_healthy_while_its_heartbeat_is_fresh(tmp_path, silence, status):
    before = acreage(tmp_path, "", "health")
    assert (before.exit_code, before.stdout.startswith("There is no database at")) == (1, True)
    assert not (tmp_path / "acreage.db").exists()
    db = await Database.open(tmp_path / "acreage.db")
    try:
        assert "not connected yet" in acreage(tmp_path, "", "health").stdout
        await clocks.beat(SimpleNamespace(db=db, clock=lambda: time.time() - silence))
        assert acreage(tmp_path, "", "health").exit_code == status
    finally:
        await db.close()


def test_backup_copies_the_database_and_never_onto_itself(tmp_path):
    assert "no database" in acreage(tmp_path, "", "backup", "copy.db").stderr
    prepare(tmp_path / "acreage.db")
    assert [acreage(tmp_path, "", "backup", name).exit_code for name in ("copy.db", "acreage.db", ".", "no/x.db")] == [
        0,
        2,
        2,
        2,
    ]
    assert "is sound" in acreage(tmp_path, 'database = "copy.db"', "doctor").stdout


def test_backup_replaces_an_earlier_backup_and_no_other_file(tmp_path):
    for name in ("acreage.db", "another-bot.db"):
        prepare(tmp_path / name)
    (tmp_path / "acreage.db.lock").touch()
    for name in ("config.toml", "another-bot.db", "acreage.db.lock"):
        result = acreage(tmp_path, "backup_keep = 3", "backup", name)
        assert (result.exit_code, "not an earlier backup" in result.stderr) == (2, True)
    assert (tmp_path / "config.toml").read_text() == "backup_keep = 3"
    assert [acreage(tmp_path, "", "backup", "copy.db").exit_code for _ in range(2)] == [0, 0]


def test_without_a_token_start_says_how_to_get_one_and_serves_the_demo():
    command = [sys.executable, "-m", "bot", "start", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as demo:
        try:
            said = "".join(demo.stdout.readline() for _ in range(3))
            with urllib.request.urlopen(re.search(r"http://127\.0\.0\.1:\d+/", said)[0], timeout=30) as page:
                assert page.status == 200
        finally:
            demo.terminate()
    assert "Reset Token" in said
    assert demo.returncode == 0


def test_the_doctor_says_so_when_the_drawing_process_cannot_start(tmp_path, monkeypatch):
    (tmp_path / "PIL.py").write_text("raise SystemExit")
    monkeypatch.syspath_prepend(tmp_path)
    result = acreage(tmp_path, "", "doctor")
    assert (result.exit_code, "FAIL Fonts: the drawing process stops" in result.stdout) == (2, True)


def test_the_command_s_first_module_imports_nothing_since_every_worker_imports_it_again():
    root = Path(__file__).parents[2]
    module = tomllib.loads((root / "pyproject.toml").read_text())["project"]["scripts"]["acreage"].partition(":")[0]
    script = f"import sys, {module}; print('typer' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, cwd=root).stdout == "False\n"


def test_the_process_that_runs_the_bot_does_not_keep_the_tables_that_decoded_its_config(tmp_path):
    (tmp_path / "config.toml").write_text('token = "hunter2"')
    script = "import atexit, sys, bot.cli; atexit.register(lambda: print('chardet' in sys.modules)); bot.cli.main()"
    command = [sys.executable, "-c", script, "start", "--config", tmp_path / "config.toml"]
    ended = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[2])
    assert (ended.stdout.strip(), "malformed" in ended.stderr) == ("False", True)
