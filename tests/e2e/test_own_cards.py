"""``/cards``: a server's own cards."""

import discord
import pytest

from bot.store import tables as sql
from bot.tables import daily, play
from bot.tables.service import Actor
from bot.tables.workers import Workers
from engine.registry import find_game
from tests.e2e.harness import serving
from tests.e2e.test_admin import admin
from tests.e2e.test_privacy import on_disk
from tests.e2e.turns import DAY
from tests.engine.dorfromantik.spoilers import spoilers
from tests.quick_computer import use_quick_computer

BUILT_IN, OURS = "3: Oes Vew Cns hen\n", "3: Oes Vew Cns pig2\n"
REAL_RUN = Workers.run


@pytest.fixture(autouse=True)
def no_worker_process(monkeypatch):
    async def run(workers, job, *arguments, **place):
        return job(*arguments)

    monkeypatch.setattr(Workers, "run", run)


@pytest.fixture
async def root(server):
    return admin(server)


async def upload(person, game, text):
    return await person.slash("cards upload", game=game, file=("ours.txt", text.encode()))


async def correct(person, game, text):
    await upload(person, game, text)
    assert "from now on use this server's own" in (await person.press("Use these")).text


async def present(person, game, **more):
    return (await person.slash("cards download", game=game, **more)).file.decode()


async def dealt_from(server, at=None):
    return (await sql.setup(server.bot.host.tables.db, (await server.table(at)).id)).components


async def test_an_admin_downloads_corrects_previews_confirms_and_goes_back(server, root, monkeypatch):
    monkeypatch.setattr(Workers, "run", REAL_RUN)
    whole = await present(root, "agropolis")
    assert (await upload(root, "agropolis", "3: Oes")).text.startswith("Line 1: card 3 needs four blocks")
    saved = whole.replace(BUILT_IN, OURS).replace("\n", "\r\n").encode("utf-16")
    preview = await root.slash("cards upload", game="agropolis", file=("agropolis.txt", saved))
    assert "1 change." in preview.text
    for twin in (preview.text, preview.alt):
        assert twin.index("Card 3") < twin.index("right chicken") < twin.index("After") < twin.index("right 2 pigs")
        assert "top left" not in twin
    assert await present(root, "agropolis") == whole
    await server.restart()
    await root.press("Use these cards", preview)
    assert OURS in await present(root, "agropolis")
    assert "has been settled" in (await root.press_old("Use these cards", preview)).text

    back = await root.slash("cards reset", game="agropolis")
    assert back.text.index("right 2 pigs") < back.text.index("After") < back.text.index("right chicken")
    await root.press("Go back to the built-in")
    assert await present(root, "agropolis") == whole
    assert "already plays Agropolis as it is built in" in (await root.slash("cards reset", game="agropolis")).text


async def test_a_game_under_way_keeps_its_cards_and_all_later_ones_have_the_servers(server, root, ann):
    side, far = server.thread(), server.env.create_guild("Elsewhere")
    abroad = far.create_text_channel("games")
    await server.start("agropolis", [ann])
    await ann.slash("play agropolis", at=side)
    assert "own cards" not in server.board(side).text
    await correct(root, "agropolis", OURS)
    await server.tick()
    assert "With this server's own cards" in server.board(side).text
    assert "two pig pens" in (await ann.slash("rules", name="Card 3", at=side)).text
    assert "two pig pens" not in (await ann.slash("rules", name="Card 3")).text
    stranger = server.person("zed", guild=far)
    assert "two pig pens" not in (await stranger.slash("rules", name="Card 3", at=abroad)).text
    await ann.press("Start", server.board(side))
    assert OURS in (await server.state(side)).components

    async with server.editing() as edit:
        while edit.table.due_seats:
            await play.commit(edit, 0, edit.game.moves(edit.state(), 0)[:1])
    assert BUILT_IN in (await ann.slash("table export")).file.decode()
    assert "two pig pens" in (await ann.slash("rules", name="Card 3")).text
    await ann.press("Rematch", server.board())
    assert "With this server's own cards" in server.board().text
    await ann.press("Start", server.board())
    assert OURS in (await server.state()).components


async def test_the_daily_deal_is_not_corrected(server, root, monkeypatch):
    use_quick_computer(monkeypatch)
    await correct(root, "agropolis", OURS)
    await root.slash("daily", game="agropolis")
    tables, game = server.bot.host.tables, find_game("agropolis")
    table_id = await daily.table_for(tables, Actor(root.id, "root"), game, daily.today(tables))
    assert BUILT_IN in (await sql.setup(tables.db, table_id)).components


async def test_only_an_admin_may_do_any_of_it_and_only_for_their_own_server(server, root, mod):
    await correct(root, "agropolis", OURS)
    preview = await upload(root, "agropolis", "".join(f"{card}: cow Cns Vns Ons\n" for card in range(1, 19)))
    await server.show_command("cards", mod)
    for answer in (
        await mod.slash("cards download", game="agropolis"),
        await upload(mod, "agropolis", BUILT_IN),
        await mod.slash("cards reset", game="agropolis"),
        *[await mod.use(preview, control) for control in preview.then],
    ):
        assert "Manage Server" in answer.text
        assert answer.file is None
    far = server.env.create_guild("Elsewhere")
    role = far.create_role("admins", permissions=discord.Permissions(manage_guild=True))
    other = server.person("zed", guild=far, roles=[role])
    assert BUILT_IN in await present(other, "agropolis", at=far.create_text_channel("games"))
    assert OURS in await present(root, "agropolis")


async def test_many_changes_come_in_pages_and_only_the_latest_preview_counts(server, root):
    earlier = await upload(root, "agropolis", OURS)
    await upload(root, "agropolis", "".join(f"{card}: cow Cns Vns Ons\n" for card in range(1, 7)))
    assert "6 changes" in root.last.text
    last = await root.press("Next")
    assert [f"Card {card}." in last.alt for card in (4, 5, 6)] == [False, True, True]
    assert "Next" not in last.labels
    assert len((await root.press("List them all")).file.splitlines()) == 6
    assert "newer one has replaced it" in (await root.press("Use these", earlier)).text
    await root.press("Cancel", last)
    assert "has been settled" in (await root.press_old("Use these", last)).text
    assert BUILT_IN in await present(root, "agropolis")


async def test_a_fault_names_its_line_and_stays_text_and_a_large_file_is_not_fetched(server, root, monkeypatch):
    fault = (await upload(root, "agropolis", f"{OURS}\n4: @everyone**<@1>")).text
    assert fault.startswith("Line 3: '@\u200beveryone\\*\\*<\u200b@\u200b1\\>' is not a block")
    assert "not a plain text file" in (await upload(root, "agropolis", "PK\x03\x04\x00\x00\x08")).text
    assert "nothing that differs" in (await upload(root, "agropolis", BUILT_IN)).text
    monkeypatch.delattr(discord.Attachment, "read")
    for _ in range(3):
        assert "limit of 100 KB" in (await upload(root, "agropolis", "#" * 100_001)).text
    assert "6 uploads in a minute" in (await upload(root, "agropolis", OURS)).text


async def test_a_campaign_is_not_spoilt_and_its_next_game_has_the_servers_tiles(server, root):
    await correct(root, "dorfromantik", "circus VVVVVV")
    starting = await present(root, "dorfromantik")
    assert spoilers(starting + root.last.text, ()) == []
    await correct(root, "dorfromantik", starting.replace("base FFFFFM\n", "base MMMMMM\n"))
    assert "circus VVVVVV" in await present(root, "dorfromantik", spoilers=True)
    back = await root.slash("cards reset", game="dorfromantik")
    assert "2 changes" in back.text
    assert spoilers(back.text + back.alt, ()) == []
    listed = await upload(root, "dorfromantik", "base GGGGMM\n" * 4)
    assert f"takes {73 - 4 + 5} pieces out of the game" in listed.text  # tiles, and rows of markers

    await root.slash("campaign start", name="Ours")
    assert "With this server's own tiles" in server.board().text
    await root.press("Start", server.board())
    assert "base MMMMMM\n" in await dealt_from(server)


async def test_corrections_lie_over_the_hosts_file_and_go_with_the_server(tmp_path, monkeypatch):
    (tmp_path / "hosts.txt").write_text("joinery: 1 wood\nwell: 9 wood")
    async with serving(tmp_path, monkeypatch, components={"agricola": tmp_path / "hosts.txt"}) as server:
        root = admin(server)
        preview = await upload(root, "agricola", "Well: 17 reed, 5 points")
        assert "Before: costs 9 wood; no points. After: costs 17 reed; 5 points." in preview.text
        await root.press("Use these cards")
        (tmp_path / "hosts.txt").write_text("joinery: 2 wood")
        await server.restart()
        await server.start("agricola", [root])
        assert {"joinery: 2 wood", "well: 17 reed, 5 points"} <= set((await dealt_from(server)).splitlines())

        assert b"17 reed" in on_disk(server)
        server.env.backend.remove_guild(server.guild.id)
        await server.env.settle()
        await server.advance(30 * DAY)
        assert b"17 reed" not in on_disk(server)
