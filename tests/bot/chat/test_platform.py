import discord
from discord.http import Ratelimit

from bot.chat import platform


async def test_spent_rate_limits_are_still_swept_but_not_at_every_new_channel(monkeypatch):
    """This fails if discord.py renames the private method that we replace."""
    client, now = discord.Client(intents=discord.Intents.none()), 1000.0
    monkeypatch.setattr(platform, "monotonic", lambda: now)
    monkeypatch.setattr(Ratelimit, "is_inactive", lambda limit: True)
    platform.sweep_limits_seldom(client)
    for channel in range(1000):
        client.http.get_ratelimit(str(channel))
    assert len(client.http._buckets) == 1000
    now += 30
    client.http.get_ratelimit("one more")
    assert len(client.http._buckets) <= 1
