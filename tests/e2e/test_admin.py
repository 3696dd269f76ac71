"""A server's settings, the owner's status, and the limits on tables."""

import discord

from bot.chat import platform
from bot.tables import service


def admin(server):
    role = server.guild.create_role("admins", permissions=discord.Permissions(manage_guild=True))
    return server.person("root", roles=[role])


async def test_admins_choose_the_channels_for_games(server, ann):
    root, other = admin(server), server.guild.create_text_channel("general")
    await root.slash("server")
    assert f"<#{server.channel.id}>" in (await root.pick("Channels for games", [server.channel])).text
    assert f"keeps its games to <#{server.channel.id}>" in (await ann.slash("play market", at=other)).text
    assert "is open" in (await ann.slash("play market", at=server.thread())).text
    assert "Manage Server" in (await ann.use(root.last, {"custom_id": "server:reset", "type": 2})).text
    await root.slash("server")
    await root.press("Any channel")
    assert "is open" in (await ann.slash("play market", at=other)).text


async def test_admins_choose_a_moderator_role(server, ann):
    root, role = admin(server), server.guild.create_role("stewards")
    steward = server.person("steward", roles=[role])
    await server.start("market", [ann])
    assert "don't have a seat" in (await steward.slash("table end")).text
    await root.slash("server")
    await root.pick("Moderator role", [role])
    await steward.slash("table end")
    await steward.press("End the game")
    assert (await server.table()).status == "ended"


async def test_status_is_for_the_owner_alone(server, ann, mod):
    server.bot.application.owner = discord.Object(ann.id)
    await server.start("market", [ann])
    server.fail("POST", "/channels/*/messages", 503)
    await ann.slash("move", move="peek")
    assert "whoever runs the bot" in (await mod.slash("status")).text
    status = (await ann.slash("status", at="dm")).text
    assert "**Tables** 1 open, 1 ever\n**Queue** 1 table owed a message" in status
    assert "acknowledged within" in status


async def test_a_server_has_a_limit_on_open_tables_and_a_person_on_opening_them(server, ann, bob, monkeypatch):
    monkeypatch.setattr(service, "MOST_OPEN_TABLES", 2)
    answers = [(await ann.slash("play market", at=server.thread(str(n)))).text for n in range(13)]
    assert ["is open" in text for text in answers[:3]] == [True, True, False]
    assert "2 open tables" in answers[2]
    assert "12 new tables in a minute" in answers[12]


async def test_server_shows_the_present_choices_and_takes_every_kind_of_channel_that_can_hold_a_game(server):
    admin = server.person(
        "admin", roles=[server.guild.create_role("a", permissions=discord.Permissions(manage_guild=True))]
    )
    role = server.guild.create_role("referees")
    await admin.slash("server")
    await admin.pick("Channels for games", [server.channel])
    await admin.pick("Moderator role", [role])
    channels, roles = (await admin.slash("server")).controls[:2]
    assert [(int(it["id"]), it["type"]) for it in channels["default_values"]] == [(server.channel.id, "channel")]
    assert [(int(it["id"]), it["type"]) for it in roles["default_values"]] == [(role.id, "role")]
    # Text, voice, category, announcement, the three kinds of thread, stage, forum and media.
    assert sorted(channels["channel_types"]) == [0, 2, 4, 5, 10, 11, 12, 13, 15, 16]


async def test_only_commands_that_can_work_in_a_dm_are_offered_there(server):
    names = [command.name for command in server.bot.tree.get_commands()]
    assert sorted(name for name in names if not server.offered_in_dms(name)) == [
        "campaign",
        "cards",
        "play",
        "server",
        "standings",
        "tables",
    ]


async def test_a_game_needs_neither_embeds_nor_message_history(server, ann):
    denied = discord.PermissionOverwrite(embed_links=False, read_message_history=False)
    bare = server.guild.create_text_channel("bare", overwrites={server.guild.default_role: denied})
    await server.start("market", [ann], at=bare)
    assert server.board(bare).file
    asked = discord.Permissions(platform.INVITE_PERMISSIONS)
    assert (asked.embed_links, asked.read_message_history) == (False, False)
