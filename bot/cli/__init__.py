"""The ``acreage`` command."""

from bot.cli import hosting, offline  # noqa: F401 - each adds its commands to the app
from bot.cli.command import app


def main() -> None:
    app(prog_name="acreage")
