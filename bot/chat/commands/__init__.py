"""The slash commands and the clicks that go with them. Each module has ``commands()`` and ``CLICKS``."""
