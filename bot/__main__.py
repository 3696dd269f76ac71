"""``python -m bot`` is the ``acreage`` command."""

from bot.cli import main

main()
