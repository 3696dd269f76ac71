"""People whose names are alike, or that pictures cannot draw."""

import pytest

from render import lettering
from tests.e2e.test_daily import finish, quick_computer  # noqa: F401
from tests.e2e.test_privacy import on_disk
from tests.e2e.turns import bid, look_away, place, shop


@pytest.fixture
def sams(server):
    return server.person("samk", display="Sam"), server.person("samj", display="sam ")


@pytest.fixture
def sakura(server):
    return server.person("sakurak", display="さくら")


@pytest.fixture
def lettered(monkeypatch):
    """Every piece of text that a picture has drawn."""
    texts, real = [], lettering.lettering
    monkeypatch.setattr(lettering, "lettering", lambda text, *more: texts.append(text) or real(text, *more))
    return texts


async def test_two_sams_are_told_apart_in_the_lobby_and_its_menus(server, sams):
    first, second = sams
    await first.slash("play agropolis")
    assert "**Sam**" in server.board().text
    await first.press("Seats", server.board())
    seats = await first.pick("Keep a seat", [second])
    assert [option["label"] for option in seats.menus["Remove…"]] == ["sam (samj)"]
    assert "Sam (samk)" in server.board().text
    assert "(samj)" in server.board().text


async def test_two_sams_are_told_apart_on_the_board_in_its_picture_and_in_the_log(server, sams, lettered):
    await server.start("agropolis", sams)
    for sam in sams:
        await look_away(server)
        await place(sam)
    assert f"<@{sams[0].id}> (samk)" in server.board().text
    log = (await sams[0].slash("log")).text
    assert "Sam (samk) placed" in log
    assert "sam (samj) placed" in log
    assert {text.partition(" to play")[0] for text in lettered if " to play" in text} == {"Sam (samk)", "sam (samj)"}


async def test_the_log_tells_someone_who_left_from_a_newcomer_of_the_same_name(server, sams, ann):
    first, second = sams
    await server.start("agropolis", [first, ann])
    await place(first)
    await first.slash("table leave")
    await first.press("Leave")
    await second.press("Take a seat", server.board())
    log = (await ann.slash("log")).text
    assert "Sam (samk) left" in log
    assert "sam (samj) took seat 1" in log


async def test_the_chart_and_a_rematch_keep_people_apart(server, sams, sakura):
    players = [*sams, sakura]
    await server.start("market", players)
    for _ in range(3):
        for _ in players:
            await shop((await server.due())[0])
        await bid(*players)
    await server.tick()
    chart = server.public()[-1]
    assert all(f"{name}: from" in chart.alt for name in ("Sam (samk)", "sam (samj)", "sakurak"))
    assert "さくら (sakurak)" in chart.text
    assert "scores: sakurak." in (await sakura.slash("stats")).alt
    assert "さくら (sakurak)" in sakura.last.text
    await sakura.press("Rematch", server.board())
    assert (await server.table()).member_names == ["さくら (sakurak)", "Sam (samk)", "sam (samj)"]


@pytest.mark.parametrize("game", ["agropolis", "dorfromantik", "agricola"])
async def test_a_picture_draws_the_username_and_its_message_says_whose_it_is(server, ann, lettered, game):
    minsu = server.person("minsu", display="민수123")
    await server.start(game, [minsu, ann])
    for shown in (server.board(), await ann.slash("board"), await minsu.play()):
        assert "민수123 (minsu)" in shown.text
    assert any("minsu" in text for text in lettered)
    assert not any("123" in text for text in lettered)


async def test_someone_stored_without_a_username_is_clear_and_gains_it_by_acting(server, ann, sakura, lettered):
    await server.start("agropolis", [sakura, ann])
    async with server.editing() as edit:
        edit.table.members[0].username = ""
    assert "さくら (Player 1)" in (await ann.slash("board")).text
    assert any(text.startswith("Player 1 to play") for text in lettered)
    await place(sakura)
    assert "さくら (sakurak) placed" in server.board().text


async def test_a_campaign_tells_its_members_apart_and_forgets_a_username(server, sams):
    first, second = sams
    await first.slash("campaign start", name="Valley")
    await second.press("Join", server.board())
    await first.press("Start", server.board())
    assert "With Sam (samk) and sam (samj)" in (await first.slash("campaign list")).text
    await first.slash("forget-me")
    await first.press("Forget me")
    assert b"samk" not in on_disk(server)
    assert b"samj" in on_disk(server)


@pytest.mark.usefixtures("few_pictures")
async def test_the_leaderboard_and_a_shared_result_tell_two_sams_apart(server, sams):
    first, second = sams
    for sam in sams:
        await sam.slash("daily", game="agropolis")
        result = await finish(sam)
    assert "Sam (samk): " in result.text
    assert "sam (samj): " in result.text
    await second.press("Share")
    assert server.public()[-1].text.startswith("**sam (samj)**")
    await first.slash("forget-me")
    await first.press("Forget me")
    assert b"samk" not in on_disk(server)
