"""The Typer application that ``hosting.py`` and ``offline.py`` add their commands to, and how those refuse."""

from collections.abc import Iterator
from contextlib import contextmanager

import typer

from engine.errors import BadInput

app = typer.Typer(
    help="Farming board games for Discord.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    # Typer's own tracebacks can print local variables, which may hold a token or a hand.
    pretty_exceptions_enable=False,
)


@contextmanager
def refusing() -> Iterator[None]:
    """Turn BadInput into one plain message and exit status 2."""
    try:
        yield
    except BadInput as error:
        typer.echo(f"acreage: {error}", err=True)
        raise typer.Exit(2) from None
