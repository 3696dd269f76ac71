"""Help, rules, the board in other forms, the score and the log."""

import pytest

from tests.e2e.turns import bid, place, shop


async def test_help_leads_through_every_page_of_a_games_guide(server, ann):
    await ann.slash("help", at="dm")
    pages = [(await ann.press("Learn Agropolis")).text]
    assert "four blocks" in ann.last.alt
    while ann.last.labels:
        pages.append((await ann.press("Next")).text)
    assert ann.last.file is None
    assert "place one card" in pages[0]
    assert all(
        any(part in page for page in pages) for part in ("Wine Seller", "Noah's Farm", "House rules", "Typing a move")
    )


async def test_rules_finds_a_goal_by_part_of_its_name(server, ann):
    assert [choice["value"] for choice in await ann.complete("rules", "name", "NOAHS")] == ["Noah's Farm"]
    assert "even number" in (await ann.slash("rules", name="noah")).text
    assert "no card or goal" in (await ann.slash("rules", name="@here <@1>")).text
    assert "Learn Agropolis" in (await ann.slash("rules")).labels


async def test_anyone_can_see_the_board_as_a_picture_or_as_text(server, ann, cat):
    await server.start("agropolis", [ann])
    await place(ann)
    assert (await cat.slash("board")).file == server.board().file
    assert "Top of the deck" in (await cat.press("As text")).text
    assert not cat.last.file
    assert (await cat.press("As a picture")).file


async def test_further_pictures_are_one_tap_from_the_board_and_have_text_twins(server, ann, bob, cat):
    await server.start("market", [ann, bob])
    await shop(ann, "apples", "all")
    assert (await cat.pick("Look at", "ann's purse", server.board())).file
    assert (await cat.press("As text")).text == "ann has 3"


async def test_the_score_is_itemised_and_a_competitive_game_names_its_winner(server, ann, bob):
    await server.start("market", [ann, bob])
    for _ in range(3):
        await shop(ann, "beans", "all")
        await shop(bob, "apples", "all")
        await bid(bob, ann)
    assert "bob wins! Final scores: bob 12, ann 9." in server.board().text
    assert "**ann: 9**\n`  +9` Goods" in (await ann.press("Score sheet", server.board())).text


async def test_the_log_gives_each_reader_only_their_own_private_lines(server, ann, bob, cat):
    await server.start("market", [ann, bob])
    await ann.slash("move", move="peek")
    assert "The secret" in (await ann.slash("log")).text
    for other in (bob, cat):
        assert "ann peeked" in (await other.slash("log")).text
        assert "The secret" not in other.last.text
    assert "The secret" not in (await bob.play()).text + server.board().text


async def test_the_panel_opens_with_what_changed_since_my_last_turn(server, ann, bob, cat):
    await server.start("market", [ann, bob, cat])
    await shop(ann, "apples")
    await shop(bob, "beans")
    await shop(cat, "corn")
    assert "**Since your last turn**\n> bob took 1 beans.\n> cat took 1 corn.\n" in (await ann.play()).text
    assert "**Since your last turn**\n> cat took 1 corn.\n" in (await bob.play()).text


async def test_the_record_is_withheld_while_the_game_could_go_on(server, ann):
    await server.start("agropolis", [ann])
    await place(ann)
    for _ in range(2):
        answer = await ann.slash("table export")
        assert "would reveal" in answer.text
        assert b"ann placed card" in answer.file
        assert b"seed" not in answer.file
        assert b"drew" not in answer.file
        if "End the game" in (await ann.slash("table end")).labels:
            await ann.press("End the game")
    await server.advance(7 * 24 * 3600)
    assert b"seed: " in (await ann.slash("table export")).file


async def test_commands_are_about_the_game_last_played_in_the_channel_not_the_last_opened(server, ann):
    for game in ("market", "agropolis"):
        await server.start(game, [ann])
        await ann.slash("table end")
        await ann.press("End the game")
    await ann.slash("table resume", game="1")
    for _ in range(3):
        await shop(ann)
        await bid(ann)
    assert "Goods" in (await ann.slash("score")).text


async def test_play_resumes_my_move_and_not_a_page_that_i_was_reading(server, ann):
    await server.start("agropolis", [ann])
    await ann.play()
    assert "Confirm" not in (await ann.press("How to score")).labels
    assert "Confirm" in (await ann.play()).labels


async def test_rules_shows_both_a_card_and_an_action_space_of_one_name(server, ann):
    text = (await ann.slash("rules", game="agricola", name="spinney")).text
    assert [line for line in text.splitlines() if line.startswith("**")] == [
        "**Spinney** · Agricola minor",
        "**Spinney** · Agricola action space",
    ]


@pytest.mark.parametrize(("typed", "taught"), [("feeding", "2 food"), ("scorring", "point")])
async def test_rules_leads_to_the_page_of_the_guide_that_speaks_of_a_word(server, ann, typed, taught):
    await ann.slash("rules", game="agricola", name=typed)
    assert taught in (await ann.press("Agricola: ")).text
