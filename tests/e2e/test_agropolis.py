"""Whole games of Agropolis, as people play them."""

import re
from random import Random

import pytest

from engine.agropolis.game import GAME
from engine.record import read_record, replay
from tests.e2e.harness import serving
from tests.e2e.turns import place

NAMES = ("ann", "bob", "cat", "dan")


def cards_in(*texts):
    lists = re.findall(r"(?:cards?|place|show) ((?:\d+(?:, | and )?)+)", " ".join(texts), re.IGNORECASE)
    return {int(number) for found in lists for number in re.findall(r"\d+", found)}


def everything_in(message):
    return message.text, str(message.stored.components), *(file["description"] for file in message.stored.attachments)


async def by_command(server, player, rng):
    choices = await player.complete("move", "move", "place")
    await player.slash("move", move=rng.choice(choices)["value"].upper())


async def by_components(server, player, rng):
    await player.play()
    for menu in ("Card", rng.choice(list(player.last.menus)[1:])):
        await player.pick(menu, rng.choice(player.last.menus[menu])["label"])
    await player.press("Confirm")


@pytest.mark.parametrize("turn", [by_command, by_components])
@pytest.mark.parametrize("count", [1, 2, 4])
async def test_a_whole_game_with_a_restart_shows_each_hand_to_its_holder_alone(server, count, turn):
    players, rng = [server.person(name) for name in NAMES[:count]], Random(count)
    await server.start("agropolis", players)
    pictures, public, known = set(), set(), [set() for _ in players]
    for number in range(14):
        state = await server.state()
        public |= {*state.deck[:1], *(placed.card for placed in state.laid)}
        for seat, hand in enumerate(state.hands):
            known[seat] |= set(hand)
        for message in server.public():
            assert cards_in(*everything_in(message)) <= public
        assert [bool(message.file) for message in server.public()] == [False] * number + [True]
        pictures.add(server.board().file)
        if number == 7:
            await server.restart()
        assert await server.due() == [players[number % count]]
        player = players[number % count]
        await turn(server, player, rng)
        assert "Done" in player.last.text
        after = await server.state()
        allowed = public | known[number % count] | {*after.deck[:1], *after.hands[number % count]}
        assert cards_in(*everything_in(player.last)) <= allowed

    assert len(pictures | {server.board().file}) == 15
    assert all(sent.dm_to is None for sent in server.sent)
    record = read_record((await players[0].press("Record", server.board())).file.decode())
    *_, last = replay(record)
    assert (len(record.moves), len(last.laid)) == (14, 15)
    total = GAME.score(GAME.view(last, None)).totals[0]
    assert f"scored {total} ".replace("-", "−") in server.board().text


async def test_another_player_is_offered_no_card_of_mine(server, ann, bob, cat):
    await server.start("agropolis", [ann, bob])
    mine, theirs = (await server.state()).hands
    assert cards_in(*everything_in(await ann.slash("hand"))) >= set(mine)
    assert cards_in((await bob.slash("hand")).text) == set(theirs)
    assert await bob.complete("move", "move") == []
    assert await cat.complete("move", "move") == []
    for command in ("board", "log", "score", "table export"):
        assert not cards_in(*everything_in(await cat.slash(command))[:2]) & {*mine, *theirs}
    assert not cards_in((await cat.slash("board", text=True)).text) & {*mine, *theirs}


async def test_a_panel_opened_before_a_restart_confirms_its_placement_after_it(server, ann, bob):
    await server.start("agropolis", [ann, bob])
    await ann.play()
    panel = await ann.pick("Card", "turned")
    await server.restart(down=3600)
    assert "turned" in str([item for item in (await ann.play()).menus["Card"] if item["default"]])
    await ann.press("Confirm", panel)
    assert (await server.state()).laid[-1].turned


async def test_every_legal_place_of_a_late_position_is_in_the_menus_or_further(server, ann):
    rng = Random(10)
    await server.start("agropolis", [ann])
    for _ in range(10):
        await ann.slash("move", move=rng.choice([m for m in GAME.moves(await server.state(), 0) if "place" in m]))
    card = (await server.state()).hands[0][1]
    await ann.play()
    first = await ann.pick("Card", f"Card {card}, turned")
    reached, unread, pages = set(), [first.then], set()
    while unread:
        for menu in [control for control in unread.pop() if "Place" in control.get("placeholder", "")]:
            for entry in menu["options"]:
                if "Further" not in entry["label"]:
                    reached.add(entry["value"].removeprefix("go:"))
                elif entry["value"] not in pages:
                    pages.add(entry["value"])
                    unread.append((await ann.use(ann.last, menu, entry["value"])).then)
    assert pages
    assert reached == {m for m in GAME.moves(await server.state(), 0) if re.fullmatch(f"place {card} .* turned", m)}


async def test_a_row_menu_that_was_posted_by_an_earlier_release_still_moves_the_card(server, ann):
    await server.start("agropolis", [ann])
    move = f"place {(await server.state()).hands[0][1]} M32"
    panel = await ann.play()
    await ann.use(panel, panel.controls[1], f"go:{move}")
    await ann.press("Confirm")
    assert str((await server.state()).laid[-1]) == move


async def test_a_shown_card_is_public_and_binds_without_a_second_ping(server, ann, bob):
    await server.start("agropolis", [bob, ann])
    await place(bob)
    shown, other, _ = (await server.state()).hands[1]
    await ann.play()
    await ann.press("Show card")
    await ann.press(f"Show card {shown}")
    assert shown in cards_in(server.board().text)
    assert len(server.notified(ann)) == 1
    assert "have shown" in (await ann.slash("move", move=f"place {other} M30")).text
    assert len((await server.state()).laid) == 2


async def test_games_in_a_channel_and_its_thread_are_independent(server, ann, bob):
    thread = server.thread()
    await server.start("agropolis", [ann, bob])
    await server.start("agropolis", [bob, ann], at=thread, mode="easy")
    await place(bob, thread)
    here, there = await server.state(), await server.state(thread)
    assert [(len(state.laid), state.mode) for state in (here, there)] == [(1, "standard"), (2, "easy")]


async def test_a_rematch_keeps_the_mode_and_a_seat_for_each_player(server, ann, bob, cat):
    await server.start("agropolis", [ann, bob], mode="easy", pace="live")
    for number in range(14):
        await place((ann, bob)[number % 2])
    ending = server.board()
    assert "seat" in (await cat.press("Rematch", ending)).text
    await bob.press("Rematch", ending)
    assert "You have a seat" in (await ann.press("Rematch", ending)).text
    table = await server.table()
    assert (table.options, table.pace) == ({"mode": "easy"}, "live")
    assert {table.user_at(seat) for seat in table.held_seats} == {ann.id, bob.id}
    assert server.sent[-1].pinged == [ann.id]
    assert ending.file


async def test_an_owners_deck_is_dealt_and_a_game_keeps_the_deck_that_it_began_with(tmp_path, monkeypatch):
    deck = tmp_path / "deck.txt"
    deck.write_text("".join(f"{number} Cew Oew Vns hen2\n" for number in range(1, 19)))
    async with serving(tmp_path, monkeypatch, components={"agropolis": deck}) as server:
        ann = server.person("ann")
        await server.start("agropolis", [ann])
        deck.write_text(GAME.components())
        await server.restart()
        await place(ann)
        hand = (await ann.slash("hand")).text
        assert hand.count("2 chickens") == 3
