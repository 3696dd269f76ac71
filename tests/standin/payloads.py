"""The least JSON that discord.py accepts for each of Discord's objects."""

import base64

APPLICATION = 900_000_000_000_000_001
OWNER = 900_000_000_000_000_002
TOKEN = f"{base64.urlsafe_b64encode(str(APPLICATION).encode()).decode()}.standn.{'made-up-' * 4}"
"""Shaped like a bot token, and good nowhere but at the stand-in."""
PERMISSIONS = "309237763072"
MODERATORS = range(4 * 10**17, 5 * 10**17)
"""The people who may also manage messages."""
_MANAGE_MESSAGES = 1 << 13
_LONG_AGO = "2024-01-01T00:00:00+00:00"


def name_of(user_id):
    return "Acreage" if user_id == APPLICATION else f"{('Ann', 'Bob')[user_id % 2]} {user_id % 10_000}"


def user(user_id):
    name = name_of(user_id)
    return {"id": str(user_id), "username": name, "discriminator": "0", "avatar": None, "bot": user_id == APPLICATION}


def application():
    return {
        "id": str(APPLICATION),
        "name": "Acreage",
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(OWNER),
        "verify_key": "",
        "flags": 0,
    }


def member(user_id):
    granted = str(int(PERMISSIONS) | _MANAGE_MESSAGES) if user_id in MODERATORS else PERMISSIONS
    return {"user": user(user_id), "roles": [], "flags": 0, "joined_at": _LONG_AGO, "permissions": granted}


def text_channel(channel_id):
    return {"id": str(channel_id), "type": 0, "name": "games", "position": 0, "permission_overwrites": []}


def dm_channel(channel_id, user_id):
    return {"id": str(channel_id), "type": 1, "recipients": [user(user_id)]}


def guild(guild_id, channel_ids):
    return {
        "id": str(guild_id),
        "name": "Farmers",
        "owner_id": str(OWNER),
        "unavailable": False,
        "member_count": 20,
        "roles": [{"id": str(guild_id), "name": "@everyone", "permissions": PERMISSIONS}],
        "members": [member(APPLICATION)],
        "channels": [text_channel(channel_id) for channel_id in channel_ids],
    }


def message(message_id, channel_id, flags=0):
    return {
        "id": str(message_id),
        "channel_id": str(channel_id),
        "type": 0,
        "author": user(APPLICATION),
        "content": "",
        "components": [],
        "attachments": [],
        "embeds": [],
        "flags": flags,
        "timestamp": _LONG_AGO,
    }


def interaction(interaction_id, kind, data, user_id, guild_id, channel_id):
    """With no ``guild_id`` it comes from the person's DMs."""
    common = {
        "id": str(interaction_id),
        "application_id": str(APPLICATION),
        "type": kind,
        "data": data,
        "token": f"i{interaction_id}",
        "version": 1,
        "attachment_size_limit": 10 * 2**20,
        "app_permissions": PERMISSIONS,
        "channel_id": str(channel_id),
    }
    if guild_id is None:
        return common | {"context": 1, "user": user(user_id), "channel": dm_channel(channel_id, user_id)}
    place = {"guild_id": str(guild_id), "channel": text_channel(channel_id)}
    return common | place | {"context": 0, "member": member(user_id)}
