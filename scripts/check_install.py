"""Install Acreage as an owner would, in a clean environment outside the checkout, and use it there.

``python scripts/check_install.py wheel`` builds a wheel; ``git`` installs the last commit from a local git URL.
"""

import json
import re
import subprocess
import sys
import threading
import urllib.request
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]
PIP = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")


def install(source: str, folder: Path) -> Path:
    """The ``acreage`` command of a new environment."""
    venv.create(folder / "env")
    programs = folder / "env" / ("Scripts" if sys.platform == "win32" else "bin")
    wanted = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        subprocess.run([*PIP, "wheel", "--no-deps", "--wheel-dir", folder, ROOT], check=True)
        (wanted,) = map(str, folder.glob("*.whl"))
    subprocess.run([*PIP, "--python", folder / "env", "install", "--no-compile", wanted], check=True)
    return programs / "acreage"


def use(acreage: Path, folder: Path) -> None:
    def run(*arguments: str) -> str:
        return subprocess.run([acreage, *arguments], cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout

    for game in sorted(path.parent.name for path in ROOT.glob("engine/*/game.py")):
        played = json.loads(run("simulate", game, "--players", "2", "--records", ".", "--json"))
        replayed = json.loads(run("replay", f"{game}-0.txt", "--image", f"{game}.png", "--json"))
        assert replayed == {"moves": played["moves"], "finished": True, "scores": played["scores"]}
        assert (folder / f"{game}.png").read_bytes().startswith(b"\x89PNG")
        print(f"{game} simulates, replays and draws")
    (installed,) = (folder / "env").rglob("bot/web/static")
    assert {file.name for file in installed.iterdir()} == {file.name for file in (ROOT / "bot/web/static").iterdir()}
    print("the map page's files are there")
    run("doctor")
    print("the doctor finds nothing wrong, so the drawing process starts")
    with subprocess.Popen([acreage, "demo", "--no-browser"], cwd=folder, stdout=subprocess.PIPE, text=True) as demo:
        watchdog = threading.Timer(120, demo.kill)
        watchdog.start()
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", demo.stdout.readline())
            assert address, "the demo did not start"
            with urllib.request.urlopen(address[0], timeout=30) as page:
                assert page.status == 200
        finally:
            watchdog.cancel()
            demo.terminate()
    print("the demo starts")


if __name__ == "__main__":
    if sys.argv[1:] not in (["wheel"], ["git"]):
        sys.exit(__doc__)
    with TemporaryDirectory() as temporary:
        use(install(sys.argv[1], Path(temporary)), Path(temporary))
