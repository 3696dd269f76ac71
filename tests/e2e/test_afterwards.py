"""Charts, reviews, replays and statistics."""

import pytest

from bot.tables.workers import NoAnswer, Workers
from tests.e2e.turns import bid, finish, place, shop


async def market(server, players, stalls, at=None):
    """A whole game in which each player always empties their own stall and bids 1."""
    await server.start("market", players, at=at)
    for _ in range(3):
        for player, stall in zip(players, stalls, strict=True):
            await shop(player, stall, "all", at)
        await bid(*players, at=at)


async def test_a_finished_game_is_followed_by_a_chart_of_its_score(server, ann, bob):
    await market(server, [ann, bob], ["beans", "apples"])
    chart = server.public()[-1]
    assert "ann: from 0 to 9" in chart.alt
    assert "bob: from 0 to 12" in chart.alt
    assert chart.labels == ["Review", "Replay"]


async def test_a_review_shows_my_three_costliest_decisions_worst_first(server, ann, cat):
    await server.start("market", [ann])
    for stall, offer in (("beans", 0), ("corn", 1), ("beans", 1)):
        await shop(ann, stall, "all")
        await ann.slash("move", move=f"bid {offer}")
    chart = server.public()[-1]
    assert "no seat" in (await cat.press("Review", chart)).text
    worst = await ann.press("Review", chart)
    assert "You played: Visit corn, Take all\nThe computer prefers: Visit apples, Take all" in worst.text
    assert "about 2 points better: gains 3" in worst.text
    assert worst.labels == ["Decision 2", "Decision 3"]
    assert "You played: Bid 0" in (await ann.press("Decision 3")).text
    assert "about 1 point better" in ann.last.text


async def test_each_move_is_credited_to_whoever_made_it_when_a_seat_has_changed_hands(server, ann, bob, cat):
    await server.start("market", [ann, bob])
    for second, stall in ((bob, "corn"), (cat, "beans"), (cat, "beans")):
        await shop(ann, "apples", "all")
        await shop(second, stall, "all")
        await bid(ann, second)
        if second is bob:
            await bob.slash("table replace", player=bob)
            await cat.press("Take a seat", server.board())
    chart = server.public()[-1]
    assert "bob then cat: from 0 to 8" in chart.alt
    assert "Move 4 of 18, by bob" in (await ann.slash("replay", move=4)).text
    assert "Move 10 of 18, by cat" in (await ann.slash("replay", move=10)).text
    assert "Review 1 of 1: move 4" in (await bob.press("Review", chart)).text
    assert "would not have done better" in (await cat.press("Review", chart)).text
    await bob.slash("forget-me")
    await bob.press("Forget me")
    assert "by A former player" in (await ann.slash("replay", move=4)).text
    assert "no seat" in (await bob.press("Review", chart)).text


async def test_the_second_to_press_rematch_joins_the_first_even_in_a_thread(server, ann, bob, cat):
    await market(server, [ann, bob], ["beans", "apples"])
    final = server.board()
    await ann.press("Rematch", final)
    assert "You have a seat" in (await bob.press("Rematch", final)).text
    assert list((await server.table()).players) == [ann.id, bob.id]
    assert "already have a seat" in (await ann.press("Rematch", final)).text
    await ann.slash("table end")
    await ann.press("Close the lobby")

    await cat.slash("play market")
    assert "Join Market here" in (await ann.press("Rematch", final)).labels
    await ann.press("Open it in a thread")
    await bob.press("Rematch", final)
    assert list((await server.table(server.channel.threads[0])).players) == [ann.id, bob.id]


async def test_a_faultless_game_has_nothing_to_review(server, ann):
    await market(server, [ann], ["apples"])
    assert "would not have done better" in (await ann.press("Review", server.public()[-1])).text


async def test_a_replay_animates_a_finished_game_or_shows_any_move(server, ann, cat):
    await server.start("agropolis", [ann])
    boards = [server.board().file]
    for _ in range(14):
        assert "finished game" in (await ann.slash("replay")).text
        await place(ann)
        boards.append(server.board().file)
    await ann.slash("play market")
    film = (await cat.slash("replay")).image
    assert (film.format, film.n_frames) == ("GIF", 15)
    assert (await cat.slash("replay", move=5)).file == boards[5]
    assert (await cat.press("▶")).file == boards[6]
    assert (await cat.press("End")).file == boards[14]
    assert (await cat.press("Start")).file == boards[0]
    assert "has 14 moves" in (await cat.slash("replay", move=15)).text
    (choice,) = await ann.complete("replay", "game", at="dm")
    assert (await ann.slash("replay", at="dm", game=choice["value"], move=14)).file == boards[14]
    assert "can't find" in (await cat.slash("replay", at="dm", game=choice["value"])).text


async def test_stats_count_games_wins_best_and_recent_by_game_and_mode(server, ann, bob):
    assert "no finished games" in (await ann.slash("stats")).text
    await market(server, [ann, bob], ["apples", "corn"])
    await market(server, [ann, bob], ["beans", "apples"])
    await market(server, [ann], ["corn"])
    mine = await ann.slash("stats")
    assert "**Market: Small**\n2 games, 1 won · best 12 · latest 12 9" in mine.text
    assert "**Market: Small, solo**\n1 game · best 6" in mine.text
    assert "from 12 to 9" in mine.alt
    assert "2 games, 1 won · best 12 · latest 6 12" in (await ann.slash("stats", player=bob)).text
    assert "2 games, 2 won · best 12 · latest 12 12" in (await bob.slash("stats", server=True)).text


async def test_assisted_games_and_those_with_an_agreed_undo_are_kept_apart(server, ann):
    for first in (["hint"], ["move", "table undo"]):
        await server.start("market", [ann])
        for command in first:
            await ann.slash(command, **({"move": "peek"} if command == "move" else {}))
        for _ in range(3):
            await shop(ann)
            await bid(ann)
    text = (await ann.slash("stats")).text
    assert "solo (with hints)**\n1 game" in text
    assert "solo (with an agreed undo)**\n1 game" in text
    assert "solo**" not in text


async def test_stats_keep_to_their_server_except_my_own_in_a_dm_and_forget_me_covers_them(server, ann):
    far = server.env.create_guild("Elsewhere")
    await market(server, [ann], ["corn"])
    await market(server, [server.person("ann", guild=far)], ["apples"], at=far.create_text_channel("games"))
    assert "1 game · best 6" in (await ann.slash("stats")).text
    assert "2 games · best 12" in (await ann.slash("stats", at="dm")).text
    await ann.slash("forget-me")
    await ann.press("Forget me")
    assert "no finished games" in (await ann.slash("stats", at="dm")).text
    assert await ann.complete("replay", "game") == []


@pytest.mark.parametrize(("failures", "charts"), [(3, 1), (4, 0)])
async def test_a_closing_chart_is_tried_four_times_if_its_worker_fails(server, ann, monkeypatch, failures, charts):
    run, tries = Workers.run, []

    async def failing(workers, *job, **place):
        tries.append(job)
        if len(tries) <= failures:
            raise NoAnswer
        return await run(workers, *job, **place)

    monkeypatch.setattr(Workers, "run", failing)
    await server.start("market", [ann])
    await finish(server, winner=ann)
    await server.advance(240, step=30)
    assert (len(tries), sum("How the game went" in sent.text for sent in server.sent)) == (4, charts)
    assert not (await server.table()).post.notices
