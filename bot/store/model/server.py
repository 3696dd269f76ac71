"""What belongs to a server: its campaigns and its settings."""

from msgspec import Struct

from bot.store.names import Named, told_apart


class CampaignRow(Struct):
    id: int
    guild_id: int
    game: str
    name: str
    format: int
    progress: bytes
    last_table: int | None
    touched_at: float
    members: dict[int, str] = {}
    """Names by user id: its founder, and everyone who has played in it."""
    usernames: dict[int, str] = {}
    founder: int | None = None
    """None if they have been forgotten, or it was begun before founders were stored."""

    @property
    def member_names(self) -> tuple[str, ...]:
        return told_apart([Named(name, self.usernames.get(user, "")) for user, name in self.members.items()])


class ServerSettings(Struct, omit_defaults=True):
    channels: list[int] = []
    """The channels and categories where tables may open. None listed allows all."""
    moderator_role: int | None = None
    players_role: int | None = None
    """The one role that a table may ping, to look for players."""
    onlookers: bool = True
    """Anyone who has a table's address may watch it on the map page."""
