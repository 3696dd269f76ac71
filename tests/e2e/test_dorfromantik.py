"""Dorfromantik and its campaign, as people play them."""

import asyncio

import pytest

from bot.store import campaigns as campaign_sql
from bot.tables import campaigns, play
from bot.tables.refusal import Refusal
from bot.tables.service import Actor
from engine.dorfromantik.game import GAME
from engine.dorfromantik.unlocks import UNLOCKS
from tests.e2e.turns import DAY, acts

pytestmark = pytest.mark.usefixtures("few_pictures")


async def by_components(person, move):
    """Play, the place unless there is only one, the turn, Confirm."""
    place = [] if "Turn the tile" in (await person.play()).menus else [lambda it: it.split(" ")[0] == move.split()[0]]
    for wanted in (*place, move.__eq__):
        _, _, control, value = next(act for act in acts(person.last) if act[0] == "go" and wanted(act[1]))
        await person.use(person.last, control, value)
    await person.press("Confirm")


async def play_quickly(server, at=None, leave=0):
    """The one-move player's whole game but for its last ``leave`` moves, straight through the service."""
    state, moves = await server.state(at), []
    while waiting := GAME.waiting(state):
        moves.append((waiting[0], GAME.default(GAME.view(state, waiting[0]))))
        state = GAME.apply(state, *moves[-1]).state
    async with server.editing(at) as edit:
        for seat, move in moves[: len(moves) - leave]:
            await play.commit(edit, seat, [move])
    return moves[len(moves) - leave :]


async def progress(server):
    return campaigns.progress_of(await campaign_sql.by_id(server.bot.host.tables.db, 1))


async def spend_all(person):
    while person.last.menus:
        await person.pick("Spend on", person.last.menus["Spend on…"][0]["label"])


async def test_a_whole_game_by_components_with_a_restart(server, ann, bob):
    await server.start("dorfromantik", [ann, bob])
    count = 0
    while due := await server.due():
        if count == 30:
            await server.restart()
        await by_components(due[0], GAME.default(GAME.view(await server.state(), count % 2)))
        count += 1
        assert (await server.table()).moves == count
    assert count > 45 + 3, "45 landscapes, and at least the first three tasks"
    assert "Rematch" in server.board().labels


async def test_every_legal_placement_of_a_late_map_is_reached_through_components(server, ann):
    await server.start("dorfromantik", [ann])
    await play_quickly(server, leave=3)
    reached = set()
    for _, cursor, control, value in [act for act in acts(await ann.play()) if act[3]]:
        close_up = await ann.use(ann.last, control, value)
        reached |= {item["value"].removeprefix("go:") for item in close_up.menus["Turn the tile"]}
        assert ("confirm", cursor) in [act[:2] for act in acts(close_up)]
    assert reached == set(GAME.moves(await server.state(), 0))


async def test_hand_shows_the_public_tile_and_a_teammate_can_suggest_where_it_goes(server, ann, bob):
    await server.start("dorfromantik", [ann, bob])
    assert "everyone sees the same" in (await bob.slash("hand")).text
    await bob.press("Suggest a place")
    await bob.press("Suggest this")
    await ann.press("Adopt", server.public()[-1])
    assert await server.due() == [bob]


async def test_a_typed_number_only_opens_its_place_since_it_may_come_from_an_older_panel(server, ann):
    await server.start("dorfromantik", [ann])
    await ann.slash("move", move="A 0")
    offered = await ann.complete("move", "move", "2")
    assert {choice["name"].split(" (")[0] for choice in offered} == {"Lay at 2"}
    assert "At 2, outlined in blue" in (await ann.slash("move", move="2")).text
    assert "No place has the number 60" in (await ann.slash("move", move="60")).text
    assert (await server.table()).moves == 1
    await ann.play()
    await ann.press("Sizes & markers")
    assert "At 2, outlined in blue" in (await ann.play()).text
    await ann.press("Confirm")
    assert (await server.table()).moves == 2


async def test_a_campaign_is_credited_once_spent_by_its_players_and_carried_to_another_channel(server, ann, bob, cat):
    await ann.slash("campaign start", name="Sunday *club*")
    assert r"Sunday \*club\*" in server.board().text
    await bob.press("Join", server.board())
    await ann.press("Start", server.board())
    ((_, last),) = await play_quickly(server, leave=1)
    (player,) = await server.due()
    other = ann if player is bob else bob
    await other.slash("table undo")
    await player.press("Agree", server.public()[-1])
    await play_quickly(server, leave=1)
    server.fail("POST", "/channels/*/messages", 503)
    await player.slash("move", move=last)
    await server.crash(down=60)
    await server.tick()
    assert "over" in (await player.slash("move", move=last)).text
    assert "over" in (await player.slash("table undo")).text
    assert len((await progress(server)).games) == 1

    await cat.press("Campaign sheet", server.board())
    assert "Only this campaign's members" in (await cat.pick("Spend on", cat.last.menus["Spend on…"][0]["label"])).text
    await bob.press("Campaign sheet", server.board())
    await spend_all(bob)
    assert "Box 1" in "".join(message.text for message in server.public()[-3:])
    assert "Next game" in server.public()[-1].labels

    thread = server.thread()
    assert "Only this campaign's members" in (await cat.slash("campaign continue", at=thread)).text
    await bob.slash("campaign continue", at=thread)
    assert "Box 1" in server.board(thread).text
    assert "score 6 with one red heart" in server.board(thread).text
    await cat.press("Join", server.board(thread))
    await bob.press("Start", server.board(thread))
    assert "box" in (await server.table(thread)).options["unlocks"]
    assert "With ann, bob and cat" in (await cat.slash("campaign list")).text


async def test_two_people_spending_the_same_circles_at_once_spend_them_once(server, ann):
    await ann.slash("campaign start", name="Ours")
    await ann.press("Start", server.board())
    await play_quickly(server)
    choice = (await ann.slash("campaign show")).menus["Spend on…"][0]["value"]
    tables = server.bot.host.tables
    row = await campaign_sql.by_id(tables.db, 1)
    spends = [campaigns.spend(tables, row, Actor(ann.id, "ann"), choice) for _ in range(2)]
    assert [type(result) for result in await asyncio.gather(*spends, return_exceptions=True)] == [tuple, Refusal]


async def test_campaigns_are_named_renamed_and_kept_to_their_members_and_server(server, ann, bob, mod):
    await ann.slash("campaign start", name="Ours")
    assert "already has a campaign" in (await bob.slash("campaign start", name=" ours ")).text
    assert "1 to 40" in (await bob.slash("campaign start", name="x" * 41)).text
    assert "Only this campaign's members" in (await bob.slash("campaign rename", new_name="Mine")).text
    await mod.slash("campaign rename", name="OURS", new_name="Theirs")
    await server.tick()
    assert "Campaign **Theirs**" in server.board().text
    assert [choice["value"] for choice in await bob.complete("campaign show", "name", "the")] == ["Theirs"]
    assert (await bob.slash("campaign show", name="theirs")).file
    assert "circle" in (await bob.press("As text")).text

    await bob.press("Join", server.board())
    await ann.press("Leave", server.board())
    assert "Only this campaign's members" in (await bob.press("Start", server.board())).text
    far = server.env.create_guild("Elsewhere")
    answer = await server.person("ann", guild=far).slash(
        "campaign show", at=far.create_text_channel("games"), name="Theirs"
    )
    assert "can't find" in answer.text
    assert not server.offered_in_dms("campaign")

    await ann.slash("forget-me")
    await ann.press("Forget me")
    assert "no members left" in (await bob.slash("campaign list")).text
    assert "has started" in (await bob.press("Start", server.board())).text
    server.env.backend.remove_guild(server.guild.id)
    await server.env.settle()
    await server.advance(30 * DAY)
    assert await campaign_sql.by_id(server.bot.host.tables.db, 1) is None


async def test_no_unlock_shows_in_rules_autocomplete_or_a_record_before_it_is_earned(server, ann):
    async def told():
        names = [
            choice["name"]
            for letter in "aeiou"
            for choice in await ann.complete("rules", "name", letter, game="dorfromantik")
        ]
        pages = [(await ann.slash("rules", game="dorfromantik")).text]
        while ann.last.labels:
            pages.append((await ann.press("Next")).text)
        return " ".join([*names, *pages]).lower()

    secrets = {UNLOCKS[key].name.lower() for key in UNLOCKS if "box" not in key}
    await ann.slash("campaign start", name="Ours")
    await ann.press("Start", server.board())
    assert "no card or goal" in (await ann.slash("rules", name="Circus")).text
    await play_quickly(server)
    before = await told() + (await ann.slash("table export")).file.decode().lower()
    assert [name for name in secrets if name in before] == []
    await ann.slash("campaign continue")
    await ann.press("Start", server.board())
    await play_quickly(server)  # any two games earn the two circles to box 1
    await ann.slash("campaign continue")
    assert "Nothing is unlocked yet" in server.board().text
    await ann.slash("campaign show")
    await ann.pick("Spend on", ann.last.menus["Spend on…"][0]["label"])
    await server.tick()
    assert "Unlocked: 1 red heart and Box 1" in server.board().text
    after = await told()
    assert "heart scores 1 for each" in (await ann.slash("rules", name="red heart")).text
    assert [name for name in secrets if name in after] == ["red heart"]
    await ann.press("Leave", server.board())
    await ann.slash(
        "play dorfromantik", mode=[way["value"] for way in server.choices("play", "dorfromantik", "mode")][-1]
    )
    assert "10" in (await ann.slash("rules", name="Circus")).text
