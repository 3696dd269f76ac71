"""Computer seats and hints, with real worker processes."""

import pytest

from engine.computer import COMPUTERS
from tests.e2e.turns import DAY, HOUR, bid, place, shop


async def with_computers(server, game, people, *strengths):
    first, *others = people
    await first.slash(f"play {game}")
    for other in others:
        await other.press("Join", server.board())
    await first.press("Add computer", server.board())
    for strength in strengths:
        await first.press(strength)
    await first.press("Seats", server.board())
    await first.press("Fix this order")
    await first.press("Start", server.board())


async def test_consecutive_computer_turns_share_one_board_and_a_lone_player_is_not_pinged(server, ann):
    await with_computers(server, "market", [ann], "Strong", "Easy")
    mark = len(server.sent)
    await shop(ann, "beans")
    (board,) = server.sent[mark:]
    assert board.text.startswith(
        "ann took 1 beans.\nComputer (strong) took 3 apples.\nComputer 2 (easy) took 1 corn.\n"
    )
    await bid(ann)
    assert (await server.state()).points == (2, 4, 1)
    assert not server.notified(ann)
    await server.advance(12 * HOUR)
    assert len(server.notified(ann)) == 1


async def test_a_computer_needs_no_consent_and_has_no_vote(server, ann):
    await with_computers(server, "market", [ann], "Strong")
    await shop(ann)
    await ann.slash("table undo")
    assert await server.due() == [ann]
    assert (await server.state()).points == (0, 0)
    await ann.slash("table end")
    await ann.press("End the game")
    assert (await server.table()).status == "ended"


async def test_an_abandoned_seat_is_handed_to_a_computer(server, ann, bob):
    await server.start("market", [ann, bob], pace="off")
    assert "7 days" in (await bob.slash("table replace", player=ann, computer="strong")).text
    await server.advance(7 * DAY)
    await bob.slash("table replace", player=ann, computer="strong")
    assert "Computer (strong) took 3 apples" in server.board().text
    assert "needs a person" in (await bob.slash("table replace", player=bob, computer="easy")).text
    assert await server.due() == [bob]


async def test_computers_carry_on_after_a_restart(server, ann, bob):
    await with_computers(server, "market", [ann, bob], "Strong")
    await shop(ann, "corn")
    await server.bot.computers.cancel()  # the process dies before it begins to think
    await shop(bob, "beans")
    await server.crash(down=5)
    await server.tick()
    assert "bob took 1 beans.\nComputer (strong) took 3 apples." in server.board().text
    assert server.sent[-1].pinged == [ann.id, bob.id]


@pytest.mark.parametrize("fault", ["CRASHES", "RAISES", "CHEATS"])
async def test_a_failing_worker_gives_a_legal_move_and_is_replaced(server, ann, monkeypatch, fault):
    await with_computers(server, "market", [ann], "Strong")
    monkeypatch.setitem(COMPUTERS, "market", f"tests.e2e.market:{fault}")
    await shop(ann)
    assert "Computer (strong) peeked" in server.board().text
    assert "so the default move was made for it" in server.board().text
    if fault == "RAISES":
        assert [error.splitlines()[0] for error in server.errors] == ["a worker, in choose: ValueError"] * 2
        server.errors.clear()
    monkeypatch.setitem(COMPUTERS, "market", "tests.e2e.market:COMPUTER")
    await bid(ann)
    await shop(ann, "corn")
    assert "took 3 apples" in server.board().text


async def test_a_whole_game_of_agropolis_with_a_computer_and_a_rematch_with_it(server, ann):
    await with_computers(server, "agropolis", [ann], "Easy")
    for _ in range(7):
        await place(ann)
    assert (await server.table()).status == "finished"
    await ann.press("Rematch", server.board())
    assert (await server.table()).names == ["ann", "Computer (easy)"]


async def test_a_hint_offers_three_previews_with_reasons_and_marks_the_game(server, ann, bob):
    await server.start("agropolis", [ann, bob])
    assert "your own turn" in (await bob.slash("hint")).text
    await ann.play()
    assert "assisted" in (await ann.press("Hint")).text
    assert not (await server.table()).assisted
    hints = await ann.press("Show hints")
    first = hints.file
    assert [f"**{number}. " in hints.text for number in (1, 2, 3, 4)] == [True, True, True, False]
    assert hints.text.count("\n-# ") == 3
    assert (await ann.press("Idea 2")).file != first
    chosen = (await server.table()).seats[0].hints[1].moves
    second = ann.last
    await ann.press("Confirm 2")
    assert str((await server.state()).laid[-1]) == chosen[-1]
    assert "ann took a hint, so this game counts as assisted" in server.board().text
    assert "your own turn" in (await ann.press_old("Confirm 2", second)).text
    assert (await server.table()).moves == 1


async def test_hints_start_off_when_people_compete_and_a_table_can_switch_them(server, ann, bob):
    await server.start("market", [ann, bob])
    assert "Hints are off" in (await ann.slash("hint")).text
    assert "Hint" not in (await ann.play()).labels
    await bob.slash("table settings")
    await bob.press("Switch hints on")
    await ann.slash("table settings", hints=True)
    assert "Visit apples, Take all" in (await ann.slash("hint")).text
    await bob.slash("table settings", hints=False)
    assert "Hints are off" in (await ann.press("Confirm 1")).text


async def test_hints_are_limited_to_ten_a_minute(server, ann):
    await server.start("market", [ann])
    for _ in range(10):
        await ann.slash("hint")
        await ann.slash("hint")  # the same decision again costs nothing
        await ann.press("Confirm 1")
        await ann.slash("table undo")
    assert "10 hints in a minute" in (await ann.slash("hint")).text
    await server.advance(60)
    assert "Confirm 1" in (await ann.slash("hint")).labels


async def test_someone_alone_with_computers_has_no_deadline_for_a_turn(server, ann):
    await with_computers(server, "market", [ann], "Easy")
    await ann.slash("table settings", pace="off", deadline=DAY)
    await server.advance(2 * DAY, step=6 * HOUR)
    assert not server.notified(ann)


@pytest.mark.parametrize("game", ["dorfromantik", "agricola"])
async def test_hints_and_a_computer_opponent_take_turns_in_every_game(server, ann, game):
    await with_computers(server, game, [ann], "Easy")
    for _ in range(2):
        assert (await ann.slash("hint")).file
        assert "Done" in (await ann.press("Confirm 1")).text
    assert "Computer (easy)" in server.board().text
    assert await server.due() == [ann]


async def test_my_own_hint_is_not_news_on_my_panel(server, ann):
    await server.start("market", [ann])
    await ann.slash("hint")
    assert "took a hint" not in (await ann.press("Back to my panel")).text
    assert "took a hint" in (await ann.slash("log")).text
