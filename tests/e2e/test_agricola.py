"""Whole games of Agricola by components alone."""

from itertools import count
from random import Random

import pytest

from bot.store import tables as sql
from engine.agricola.core.card import CARDS
from engine.agricola.game import GAME
from engine.values import Setup
from tests.e2e.turns import acts, look_away

pytestmark = pytest.mark.usefixtures("few_pictures")

EAGERNESS = {
    "sow": 30,
    "bake": 30,
    "fence": 30,
    "room": 20,
    "play": 20,
    "accept": 50,
    "plough": 10,
    "trade": 0.02,
    "use": 0.05,
    "release": 0.1,
    "beg": 0.1,
    "ask": 0.01,
}


def lobby_way(**options):
    wanted = GAME.resolve({key: str(value).lower() for key, value in options.items()})
    return next(way.key for way in GAME.presets if GAME.resolve(way.options) == wanted)


async def click_on(person, rng, wish=lambda move: 1):
    """One interaction that gets a turn further. Says whether it confirmed."""
    offered = acts(person.last)
    forward = [act for act in offered if act[0] in ("step", "confirm")]
    if whole := [act for act in forward if act[:2] == ("confirm", "")]:
        forward = whole
    weights = [EAGERNESS.get(act[1].partition(" ")[0], 1) * wish(act[1]) for act in forward]
    (act,) = rng.choices(forward, weights) if forward else [rng.choice([act for act in offered if act[0] == "go"])]
    await person.use(person.last, act[2], act[3])
    assert "nothing was changed" not in person.last.text
    return act[0] == "confirm"


def farming(state, seat, log):
    """How much a seat wants each move: the first builds, the second farms and bakes, and the third fences."""
    player = state.players[seat]
    wood, reed, clay, grain = (player.goods[good] for good in ("wood", "reed", "clay", "grain"))
    if " sowed " not in log:
        chore = "go plough" if not player.farm.fields else "go sow" if grain else "go grain"
    else:
        chore = ("go stable" if grain else "go grain") if player.cards else "go improvement" if clay > 2 else "go clay"
    wishes = (
        ["room", "go wood" if wood < 5 else "go reed" if reed < 2 else "go build"],
        ["bake", "play fireplace", "special s3 cut-peat", chore],
        ["go fences", "go wood-3p", "special s4 fell-trees"],
    )[seat]
    wishes += ["go infirmary", "go fishing"]
    return lambda move: next((1000 ** (9 - rank) for rank, start in enumerate(wishes) if move.startswith(start)), 1)


async def reachable(person):
    """Every move that the open panel leads to, by looking at each of its screens; it ends where it began."""
    moves, seen, queue = set(), {""}, [None]
    while queue:
        if act := queue.pop():
            await person.use(person.last, *act)
        for verb, argument, control, value in acts(person.last):
            if verb in ("step", "confirm"):
                moves.add(argument)
            elif verb == "go" and argument not in seen and not argument.startswith(("page", "why")):
                seen.add(argument)
                queue.append((control, value))
    await person.use(person.last, {"custom_id": ":".join([*control["custom_id"].split(":")[:6], "go", ""]), "type": 2})
    return moves


async def told(server):
    return "\n".join(line.text for line in await sql.lines(server.bot.host.tables.db, 1, None, 0, 10**6))


async def moves_made(server):
    return [move for _, move in await sql.moves(server.bot.host.tables.db, 1)]


async def test_a_three_player_moor_game_with_restarts_in_mid_action_and_mid_harvest(server, ann, bob, cat):
    rng, restarts, crawled = Random(3), [], set()
    await server.start("agricola", [ann, bob, cat], mode=lobby_way(cards=False, moor=True, expansion=False))

    while due := await server.due():
        person = due[0]
        panel = await person.play()
        assert "food" in panel.text.lower()
        state = await server.state()
        wish = farming(state, (ann, bob, cat).index(person), await told(server))
        if state.round >= 12 and state.round not in crawled and len(due) == 1:
            crawled.add(state.round)
            assert await reachable(person) == set(GAME.moves(state, (ann, bob, cat).index(person)))
        if len(due) == 2 and "harvest" not in restarts:
            restarts.append("harvest")
            await server.restart()
        while not await click_on(person, rng, wish):
            draft = (await server.table()).seats[(ann, bob, cat).index(person)].draft.moves
            if len(draft) == 2 and "action" not in restarts:
                restarts.append("action")
                before = person.last.controls
                await server.restart()
                assert (await person.play()).controls == before

    assert crawled == {12, 13, 14}
    assert sorted(restarts) == ["action", "harvest"]
    log = await told(server)
    assert [
        deed for deed in ("built a room", " sowed ", " baked ", " fenced ", "built Fireplace") if deed not in log
    ] == []
    assert "Rematch" in server.board().labels


async def test_taking_a_pile_is_play_choose_confirm_and_the_room_gets_one_board(server, ann, bob):
    await server.start("agricola", [ann, bob], mode=lobby_way(cards=False, moor=False))
    (person,) = await server.due()
    await look_away(server)
    mark = len(server.sent)
    _, _, control, value = next(act for act in acts(await person.play()) if act[:2] == ("step", "go wood"))
    await person.use(person.last, control, value)
    assert len(server.sent) == mark
    await person.press("Confirm")
    (board,) = server.sent[mark:]
    assert "3 wood" in board.text
    assert board.pinged == [other.id for other in (ann, bob) if other is not person]


async def test_any_chosen_cell_can_be_let_go_and_the_cells_that_hung_on_it_go_too(server, ann, monkeypatch):
    options = GAME.resolve({"cards": "false", "moor": "false"})
    seed = next(seed for seed in count() if "fences" in GAME.start(Setup(1, options, seed)).spaces)
    monkeypatch.setattr(server.rng, "getrandbits", lambda bits: seed)
    await server.start("agricola", [ann], mode=lobby_way(cards=False, moor=False))
    assert not {"My hand", "Hand by DM"} & {*server.board().labels, *(await ann.play()).labels}
    for move in ("go wood", "go clay", "go wood", "go reed", "go wood", "go grain", "go wood", "go fences"):
        await ann.slash("move", move=move)
    for cell in ("c1", "d1", "d2", "c1"):
        await ann.press(cell)
    assert "d1 d2: 6 fences" in ann.last.text
    for cell in ("e1", "d1"):
        await ann.press(cell)
    assert "d2: 4 fences" in ann.last.text
    await ann.press("Confirm")
    assert "fenced d2" in server.board().text


async def test_a_queued_placement_falls_back_when_its_space_is_taken(server, ann, bob):
    await server.start("agricola", [ann, bob], mode=lobby_way(cards=False, moor=False))
    (first,) = await server.due()
    second = ann if first is bob else bob
    await second.play()
    for label, move in (("Queue my next move", "go wood"), ("Add a fallback", "go clay")):
        _, _, control, value = next(act for act in acts(await second.press(label)) if act[:2] == ("step", move))
        await second.use(second.last, control, value)
        await second.press("Queue")
    await first.slash("move", move="go wood")
    assert await moves_made(server) == ["go wood", "go clay"]
    assert not server.notified(second)


async def draft_hands(server, players, rng):
    """The last seat is slow, so packs queue there. It is restarted on with half a pick made."""
    restarted = False
    while (state := await server.state()).phase == "packs":
        person = (await server.due())[0]
        seat, panel = players.index(person), await person.play()
        packs = state.secrets.packs[seat]
        assert {act[1] for act in acts(panel) if act[0] != "go"} <= {f"keep {key}" for key in packs.open}
        while not await click_on(person, rng, lambda move: 10**6 if move == "keep earthquake" else 1):
            if len(packs.waiting) == 3 and not restarted:
                before, restarted = person.last.controls, True
                await server.restart()
                assert (await person.play()).controls == before
    assert restarted
    assert [len(hand) for hand in state.secrets.hands] == [14] * 4


async def test_four_players_draft_and_play_with_restarts_in_mid_draft_and_while_a_disaster_waits(server, monkeypatch):
    players, rng, restarted = [server.person(name) for name in ("ann", "bob", "cat", "dan")], Random(4), False
    setups = (Setup(4, {"draft": "7of7"}, seed, revision=GAME.revision) for seed in count())
    seed = next(setup.seed for setup in setups if "keep earthquake" in GAME.moves(GAME.start(setup), 0))
    monkeypatch.setattr(server.rng, "getrandbits", lambda bits: seed)
    await server.start("agricola", players, mode=lobby_way(), draft="7of7")
    await draft_hands(server, players, rng)
    disasters = {key for key, card in CARDS.items() if card.kind == "disaster"}

    def wish(move):
        return 100 if move.removeprefix("play ") in disasters else 4 if "start" in move or "occupation" in move else 1

    while due := await server.due():
        person, made = due[0], await moves_made(server)
        panel = await person.play()
        if not restarted and len(due) >= 2 and disasters & {move.removeprefix("play ") for move in made[-2:]}:
            restarted = True
            await server.restart()
            assert await server.due() == due
        state = await server.state()
        hidden = {
            CARDS[key].name
            for seat, hand in enumerate(state.secrets.hands)
            for key in hand
            if players[seat] is not person
        }
        assert not {name for name in hidden if f"**{name}**" in panel.text}
        while not await click_on(person, rng, wish):
            pass

    assert restarted
    assert "Rematch" in server.board().labels
