"""What the gateway says about where the bot is: which shards are connected, and which servers each one lists."""

import discord

from bot.tables import servers
from bot.tables.service import Tables


class Connection:
    def __init__(self, client: discord.AutoShardedClient) -> None:
        self._client = client
        self._offline: set[int] = set()
        self._greeted: set[int] = set()
        self._before_ready: dict[int, discord.Guild] = {}

    @property
    def online(self) -> bool:
        """Whether people can reach the bot, and it knows which servers are down."""
        return not self._offline

    def dropped(self, shard_id: int) -> None:
        self._offline.add(shard_id)

    def identifying(self, shard_id: int) -> None:
        """A new READY does not clear discord.py's servers, but it replaces the object of each one that it lists."""
        self._offline.add(shard_id)
        self._greeted.discard(shard_id)
        self._before_ready |= {guild.id: guild for guild in self._client.guilds if guild.shard_id == shard_id}

    def resumed(self, shard_id: int) -> None:
        if shard_id in self._greeted:
            self._offline.discard(shard_id)

    async def ready(self, shard_id: int, tables: Tables) -> None:
        listed = {
            guild.id: guild
            for guild in self._client.guilds
            if guild.shard_id == shard_id and self._before_ready.get(guild.id) is not guild
        }
        shards = self._client.shard_count or 1
        try:
            await servers.reconcile(
                tables,
                covered=lambda guild_id: (guild_id >> 22) % shards == shard_id,  # Discord's formula
                present=set(listed),
                is_down=lambda guild_id: listed[guild_id].unavailable,
            )
        finally:
            self._greeted.add(shard_id)
            self._offline.discard(shard_id)
