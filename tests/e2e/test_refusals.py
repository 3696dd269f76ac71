"""Every refusal is private (the harness checks that), says why, and changes nothing."""

import sqlite3

import pytest

from bot.painting.painters import Painter, PainterLost
from engine.agropolis.game import GAME
from tests.e2e.turns import DAY, place, shop


@pytest.fixture
async def started(server, ann, bob):
    await server.start("agropolis", [ann, bob])
    return await server.fingerprint()


async def test_a_move_out_of_turn_names_who_is_due(server, bob, started):
    (card,) = (await server.state()).hands[1]
    assert "waiting for ann" in (await bob.slash("move", move=f"place {card} M30")).text
    assert "Confirm" not in (await bob.play()).labels
    assert await server.fingerprint() == started


async def test_someone_without_a_seat_is_told_how_to_watch_or_play(server, cat, started):
    for answer in (
        await cat.play(),
        await cat.slash("hand"),
        await cat.slash("move", move="show 1"),
        await cat.slash("table end"),
    ):
        assert "don't have a seat" in answer.text
        assert "/board" in answer.text
        assert not answer.file
    assert await server.fingerprint() == started


@pytest.mark.parametrize(
    "typed", ["fly", "place", "place 99 M30", "place {card} A1", "@everyone <@1> `{{m7}}", "'; DROP TABLE moves;--"]
)
async def test_an_illegal_or_mistyped_move_says_why_and_offers_play(server, ann, started, typed):
    answer = await ann.slash("move", move=typed.format(card=(await server.state()).hands[0][0]))
    assert answer.labels == ["Play"]
    assert "@everyone" not in answer.text
    assert "<@" not in answer.text
    assert await server.fingerprint() == started


async def test_a_double_tap_places_one_card_and_answers_with_the_present_panel(server, ann):
    await server.start("agropolis", [ann])
    panel = await ann.play()
    await ann.press("Confirm")
    after = await server.fingerprint()
    again = await ann.press_old("Confirm", panel)
    assert "nothing was changed" in again.text
    assert "Confirm" in again.labels
    assert await server.fingerprint() == after
    assert len((await server.state()).laid) == 2


async def test_a_second_panel_goes_stale_when_the_first_changes_the_draft(server, ann):
    await server.start("market", [ann])
    await ann.play()
    await ann.pick("Choose", "Visit corn")
    first = await ann.pick("Choose", "Take all")
    await ann.play()
    await ann.press("Back")
    await ann.pick("Choose", "Take 1")
    assert "nothing was changed" in (await ann.press("Confirm", first)).text
    assert (await server.table()).moves == 0


async def test_play_on_an_old_board_opens_the_present_panel(server, ann, bob, started):
    old = server.board()
    await place(ann)
    assert "Confirm" in (await bob.press_old("Play", old)).labels


async def test_commands_without_a_game_point_to_play(server, ann):
    for command in ("hand", "board", "score", "log", "table end", "table undo", "table pause", "table export"):
        assert "`/play`" in (await ann.slash(command)).text
    await ann.slash("play agropolis")
    for command in ("hand", "board", "score", "table undo", "table pause", "table export"):
        assert "hasn't started" in (await ann.slash(command)).text


async def test_a_button_that_means_nothing_is_answered(server, ann, started):
    for custom_id in ("what", "play", "play:x", "p:1:2", "play:404", "play:99999999999999999999999"):
        answer = await ann.use(server.board(), {"custom_id": custom_id, "type": 2})
        assert "don't know that button" in answer.text or "no longer exists" in answer.text


async def test_ending_takes_a_confirmation_from_most_players(server, ann, bob, cat):
    await server.start("agropolis", [ann, bob, cat])
    before = await server.fingerprint()
    assert "takes 2 of its players" in (await ann.slash("table end")).text
    assert await server.fingerprint() == before
    ask = ann.last
    await ann.press("Vote to end")
    assert "1 of the 2 needed" in server.board().text
    assert "already counted" in (await ann.press_old("Vote to end", ask)).text
    await place(ann)
    await bob.slash("table end")
    await bob.press("Vote to end")
    assert "ended the game early" in server.board().text
    assert "ended early" in (await bob.slash("hand")).text
    assert "Your table is open" in (await cat.slash("play agropolis")).text


async def test_a_vote_to_end_can_be_withdrawn_and_lapses_after_a_week(server, ann, bob, started):
    for person, wait in ((ann, 7 * DAY), (bob, 0)):
        await person.slash("table end")
        await person.press("Vote to end")
        await server.advance(wait)
    await bob.slash("table end")
    await bob.press("Keep playing")
    await ann.slash("table end")
    await ann.press("Vote to end")
    assert (await server.table()).status == "playing"


async def test_a_moderator_ends_a_game_alone(server, mod, started):
    await mod.slash("table end")
    await mod.press("End the game")
    assert "A moderator ended the game" in server.board().text


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE states SET state = x'00'",
        "UPDATE states SET state = CAST(x'ff00' AS TEXT)",
        "UPDATE states SET format = 99",
        "UPDATE tables SET body = '{'",
        "UPDATE tables SET body = body || CAST(x'ff' AS TEXT)",
    ],
)
async def test_a_table_that_will_not_load_says_so_and_can_still_be_ended(server, ann, damage):
    await server.start("agropolis", [ann])
    other = server.thread()
    await server.bot.host.tables.db.write((damage, ()))
    await server.start("agropolis", [ann], at=other)
    assert "`/table end`" in (await ann.play()).text
    await server.advance(DAY)
    assert "Done" in (await place(ann, other)).text
    await ann.slash("table end")
    await ann.press("End the game")
    assert "Your table is open" in (await ann.slash("play agropolis")).text


async def test_an_unexpected_error_loses_nothing_and_logs_no_card(server, ann, started, monkeypatch):
    def broken(state, seat, move):
        raise KeyError(f"hand {state.hands}")

    await ann.play()
    with monkeypatch.context() as patch:
        patch.setattr(GAME, "apply", broken)
        panel = ann.last
        assert "Nothing was lost" in (await ann.press("Confirm")).text
    logged = server.errors.pop()
    assert logged.startswith("table 1, after move 0, in act: KeyError\n")
    assert str((await server.state()).hands) not in logged
    assert await server.fingerprint() == started
    assert "Done" in (await ann.press("Confirm", panel)).text


async def test_a_move_that_cannot_be_saved_is_not_shown(server, ann):
    await server.start("market", [ann])
    await ann.slash("move", move="visit corn")
    before = await server.fingerprint()
    server.bot.host.tables.db._writer.execute("PRAGMA busy_timeout = 10")
    other = sqlite3.connect(server.config.database)
    other.execute("BEGIN IMMEDIATE")
    assert "can't save" in (await ann.slash("move", move="take 1")).text
    other.close()
    assert "database is locked" in server.errors.pop()
    assert await server.fingerprint() == before
    assert "Done" in (await shop(ann)).text


async def test_a_confirmation_to_close_a_lobby_does_not_end_the_game_that_it_became(server, ann):
    await ann.slash("play market")
    ask = await ann.slash("table end")
    await ann.press("Start", server.board())
    assert "has started since" in (await ann.press("Close the lobby", ask)).text
    assert (await server.table()).status == "playing"


async def test_a_game_goes_on_when_nothing_can_be_drawn(server, ann, monkeypatch):
    async def lost(*job):
        raise PainterLost

    await server.start("agropolis", [ann])
    monkeypatch.setattr(Painter, "run", lost)
    assert "couldn't draw the picture" in (await ann.play()).text
    assert "Done" in (await ann.press("Confirm")).text
    assert (await server.table()).moves == 1
    assert not (await server.table()).post.behind
    assert {error.splitlines()[0].rpartition(", ")[2] for error in server.errors} == {
        "drawing a panel: PainterLost",
        "drawing: PainterLost",
    }
    server.errors.clear()
