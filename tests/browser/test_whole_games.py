"""A whole game of each kind by tapping, with two people, some moves made in Discord, and a restart."""

from random import Random

import pytest
from playwright.async_api import expect

from bot.store.model import Status
from tests.browser.positions import legal_moves, moves_made
from tests.e2e.test_agricola import EAGERNESS, click_on

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def restart(server, phones):
    """Each page connects again by itself, and is sent a whole screen."""
    connections = [phone.connections for phone in phones]
    await server.restart()
    for phone, before in zip(phones, connections, strict=True):
        await phone.until(lambda phone=phone, before=before: phone.connections > before)
        await phone.settle()


async def assert_finished(server, phones):
    assert (await server.table()).status is Status.FINISHED
    for phone in phones:
        await expect(phone.page.get_by_role("slider")).to_be_visible()
        await expect(phone.page.locator("#confirm")).to_be_hidden()
    await server.tick()
    assert "Play" not in server.board().labels


@pytest.mark.parametrize("game", ["agropolis", "dorfromantik"])
async def test_a_game_of_placing(server, ann, bob, phone_of, game):
    await server.start(game, [ann, bob])
    people, phones, rng, played = [ann, bob], [await phone_of(ann), await phone_of(bob)], Random(1), []

    while (table := await server.table()).due_seats:
        (seat,) = table.due_seats
        phone, move = phones[seat], rng.choice(await legal_moves(server, seat))
        await phone.catch_up(table)
        if len(played) % 4 >= 2 or move not in phone.spots():
            if "This fails" in (await people[seat].slash("move", move=move)).text:
                await people[seat].press("Confirm")
        else:
            await phone.aim(move)
            if len(played) == 4:
                await restart(server, phones)
            await phone.tap("#confirm")
            await phone.settle()
        played.append(move)
        assert await moves_made(server) == played

    assert all(len(phone.acts("confirm:")) >= 3 for phone in phones)
    await assert_finished(server, phones)


async def tap_on(phone, rng):
    """One tap that gets a turn further. Says whether it confirmed."""
    offered = list(phone.offers())
    forward = [act for act in offered if act.startswith(("step:", "confirm:"))] or offered
    weights = [EAGERNESS.get(act.partition(":")[2].partition(" ")[0], 1) for act in forward]
    (act,) = ["confirm:"] if "confirm:" in forward else rng.choices(forward, weights)
    await phone.do(act)
    assert "nothing was changed" not in phone.screen["notice"]
    return act.startswith("confirm:")


async def test_a_game_of_agricola(server, ann, bob, phone_of):
    await server.start("agricola", [ann, bob])
    people, phones, rng = [ann, bob], [await phone_of(ann), await phone_of(bob)], Random(2)
    turns, restarted = 0, False

    while (table := await server.table()).due_seats:
        seat, turns = table.due_seats[0], turns + 1
        if turns % 4 >= 2:
            await people[seat].play()
            while not await click_on(people[seat], rng):
                pass
            continue
        await phones[seat].catch_up(table)
        while not await tap_on(phones[seat], rng):
            if turns > 20 and not restarted:
                offers, restarted = list(phones[seat].offers()), True
                await restart(server, phones)
                assert list(phones[seat].offers()) == offers
        assert (await server.table()).moves > table.moves

    assert restarted
    assert all(len(phone.acts("confirm:")) >= 7 for phone in phones)
    await assert_finished(server, phones)
