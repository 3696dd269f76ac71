"""``python -m bot`` is the ``acreage`` command."""

from bot.cli import main

if __name__ == "__main__":  # worker processes import this module again
    main()
