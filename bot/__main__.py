"""``python -m bot`` is the ``acreage`` command."""


def main() -> None:
    from bot import cli  # not above: every worker process imports this module again, and would hold 5 MB more

    cli.main()


if __name__ == "__main__":
    main()
