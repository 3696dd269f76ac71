"""The daily deal."""

import pytest

from engine.agropolis.game import GAME
from tests.e2e.harness import serving
from tests.e2e.test_agropolis import cards_in
from tests.e2e.test_privacy import on_disk
from tests.e2e.turns import DAY, HOUR
from tests.quick_computer import QUICK, use_quick_computer


@pytest.fixture(autouse=True)
def quick_computer(monkeypatch):
    use_quick_computer(monkeypatch)


async def deal(server, person):
    await person.slash("daily", game="agropolis")
    (table_id,) = await server.bot.host.tables.db.row("SELECT max(table_id) FROM dailies WHERE user_id = ?", person.id)
    async with server.bot.host.tables.edit(table_id) as edit:
        return edit.state()


async def finish(person, turn=False):
    while "Confirm" in person.last.labels:
        if turn:
            await person.press("Turn")
            turn = False
        await person.press("Confirm")
    return person.last


async def test_everyone_has_the_same_deal_that_day_privately_and_it_takes_no_channel(server, ann, bob):
    await server.start("market", [ann])
    sent = len(server.sent)
    first = await deal(server, ann)
    await server.advance(11 * HOUR)
    await server.restart()
    assert await deal(server, bob) == first
    assert "someone else's" in (await bob.use(server.board(), {"custom_id": "play:2", "type": 2})).text
    await server.advance(HOUR - 1)
    assert len(server.sent) == sent
    await server.advance(1)
    assert await deal(server, bob) != first


async def test_the_deal_depends_on_a_secret_and_not_on_the_date_alone(tmp_path, monkeypatch):
    deals = []
    for seed in (1, 2):
        (folder := tmp_path / str(seed)).mkdir()
        with monkeypatch.context() as patch:
            async with serving(folder, patch, seed=seed) as server:
                deals.append(await deal(server, server.person("ann")))
    assert deals[0] != deals[1]


async def test_it_counts_once_with_no_hints_and_no_second_look(server, ann):
    await deal(server, ann)
    await ann.press("Confirm")
    assert not {"Hint", "Undo"} & set(ann.last.labels)
    for command, refusal in (
        ("hint", "without hints"),
        ("table undo", "counts once"),
        ("table end", "only be played"),
        ("table export", "would reveal"),
    ):
        assert refusal in (await ann.slash(command, at="dm")).text
    assert len((await deal(server, ann)).laid) == 2
    result = (await finish(ann)).text
    assert (await ann.slash("daily", game="agropolis")).text == result
    assert "Agropolis: Daily**\n1 game" in (await ann.slash("stats")).text


async def test_the_leaderboard_the_computers_score_and_a_spoiler_free_share(server, ann, bob):
    far = server.env.create_guild("Elsewhere")
    state = await deal(server, ann)
    while GAME.waiting(state):
        state = GAME.apply(state, 0, QUICK.choose(GAME.view(state, 0), None, "")[0]).state
    rival = GAME.score(GAME.view(state, None)).totals[0]
    await finish(ann)
    result = ann.last
    await ann.press("Share")
    shared = server.public()[-1]
    assert "already shared" in (await ann.press("Share", result)).text
    assert server.public()[-1].id == shared.id
    assert shared.text.startswith("**ann** · Daily Agropolis 2027-01-04")
    assert (shared.file, cards_in(shared.text)) == (None, set())
    await bob.press("Play today's Agropolis", shared)
    await finish(bob, turn=True)
    scores = dict(await server.bot.host.tables.db.rows("SELECT user_id, score FROM dailies"))
    lines = (await bob.slash("daily")).text.replace("−", "-").splitlines()
    assert f"the computer scored {rival}" in lines[2]
    ranked = sorted((ann, bob), key=lambda person: -scores[person.id])
    assert [line[2:] for line in lines[3:]] == [f"{person.name}: **{scores[person.id]}**" for person in ranked]
    elsewhere = await server.person("cat", guild=far).slash("daily", at=far.create_text_channel("games"))
    assert "ann" not in elsewhere.text


async def test_a_streak_counts_days_in_a_row_and_forget_me_covers_it_all(server):
    gone, streaks = server.person("zebedee"), []
    for gap in (1, 2, 0):
        await deal(server, gone)
        streaks.append((await finish(gone)).text.split("🔥 ")[1][0])
        await server.advance(gap * DAY)
    assert streaks == ["1", "2", "1"]
    await gone.slash("forget-me")
    await gone.press("Forget me")
    assert not [trace for trace in (b"zebedee", str(gone.id).encode(), gone.id.to_bytes(8)) if trace in on_disk(server)]


async def test_a_deal_left_for_a_day_closes(server, ann):
    await deal(server, ann)
    panel = ann.last
    assert "the daily deal of 2027-01-04: **your turn**" in (await ann.slash("turns")).text
    await server.advance(DAY)
    assert "closed" in (await ann.press("Confirm", panel)).text


async def test_a_deal_begun_before_midnight_is_continued_after_it_also_by_command(server, ann):
    await server.advance(11.5 * HOUR)
    await deal(server, ann)
    overview = await ann.slash("daily")
    await server.advance(HOUR)
    assert "2027-01-04" in (await ann.press("Continue Agropolis", overview)).text
    assert "Finish yesterday's Agropolis" in (await ann.slash("daily")).labels
    assert "Confirm" in (await ann.slash("hand")).labels
