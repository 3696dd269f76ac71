"""Options typed as people type them, and every autocomplete's own labels."""

import pytest
from discord import app_commands

from bot.store import people
from bot.store import tables as sql
from bot.store.model import Person
from tests.e2e.turns import DAY, MINUTE, bid, shop

pytestmark = pytest.mark.usefixtures("few_pictures")


async def settings(server, person):
    return await people.person(server.bot.host.tables.db, person.id)


async def moves(server):
    return await sql.moves(server.bot.host.tables.db, (await server.table()).id)


async def test_notify_saves_the_good_options_and_says_which_it_did_not(server, ann):
    answer = await ann.slash("notify", where="dm", timezone="GMT+5:30", quiet="whenever")
    assert "Saved `where` and `timezone`" in answer.text
    assert "`quiet` was not saved. I couldn't read" in answer.text
    assert "`UTC+5:30`, where it is now 17:30" in answer.text
    assert await settings(server, ann) == Person(where="dm", zone="UTC+5:30")


async def test_two_unclear_options_are_each_answered_in_a_tap(server, ann):
    asked = await ann.slash("notify", timezone="USA", quiet="9-5", at="dm")
    assert await settings(server, ann) == Person()
    await ann.pick("Your time zone", "America/Chicago", asked)
    await ann.press("09:00-17:00", asked)
    assert await settings(server, ann) == Person(zone="America/Chicago", quiet=(9 * 60, 17 * 60))


async def test_an_unclear_absence_is_answered_in_a_tap(server, ann):
    await ann.slash("away", time="1M")
    assert await settings(server, ann) == Person()
    await ann.press("1 month")
    assert (await settings(server, ann)).away_until == server.clock.now + 30 * DAY


@pytest.mark.parametrize("command", ["turns", "notify", "hand"])
async def test_someone_stored_with_a_reversed_offset_is_asked_once(server, ann, command):
    await server.start("market", [ann])
    await server.bot.host.tables.db.write(
        ("INSERT OR REPLACE INTO people VALUES (?, ?)", (ann.id, '{"zone":"Etc/GMT+2"}'))
    )
    asked = await ann.slash(command)
    assert "check your time zone.** I have `UTC-2`" in asked.text
    assert asked.labels[-2:] == ["UTC+2 · 14:00 now", "UTC-2 · 10:00 now"]
    await server.restart()
    for again in ("turns", "notify", "hand"):
        assert "check your time zone" not in (await ann.slash(again)).text
    assert (await settings(server, ann)).zone == "Etc/GMT+2"
    await ann.press("UTC+2", asked)
    assert (await settings(server, ann)).zone == "UTC+2"


async def test_someone_who_chooses_an_offset_is_not_asked(server, ann):
    assert "check your" not in (await ann.slash("notify", timezone="GMT-2")).text
    assert "check your" not in (await ann.slash("turns")).text


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("plow", "Riding Plough"),
        ("neighbors", "Helpful Neighbours"),
        ("day laborer", "Day Labourer"),
        ("slash & burn", "Slash and Burn"),
        ("caly oven", "Clay Oven"),
        ("Clay Oven (Agricola major)", "Clay Oven"),
    ],
)
async def test_rules_finds_american_spellings_and_slips(server, ann, typed, found):
    assert found in [choice["value"] for choice in await ann.complete("rules", "name", typed)]
    assert f"**{found}**" in (await ann.slash("rules", name=typed)).text


@pytest.mark.parametrize("typed", ["Day Labourer", "day laborer", "go day laborer"])
async def test_a_move_in_the_lists_words_is_played_in_either_spelling(server, ann, typed):
    await server.start("agricola", [ann])
    assert (await ann.complete("move", "move", typed))[0]["value"] == "go day-labourer"
    await ann.slash("move", move=typed)
    table = await server.table()
    assert [*(made[-1] for made in await moves(server)), *table.seats[0].draft.moves] == ["go day-labourer"]


@pytest.mark.parametrize("typed", ["fishign", "go fihsing"])
async def test_a_near_match_is_played_only_once_it_is_chosen(server, ann, typed):
    await server.start("agricola", [ann])
    before = await server.fingerprint()
    assert (await ann.complete("move", "move", typed))[0]["value"] == "go fishing"
    assert "Did you mean this?" in (await ann.slash("move", move=typed)).text
    assert await server.fingerprint() == before
    await ann.press("Fishing")
    assert [made[-1] for made in await moves(server)] == ["go fishing"]


async def test_many_near_matches_are_offered_in_a_menu(server, ann):
    await server.start("agricola", [ann])
    await ann.slash("move", move="go")
    assert await moves(server) == []
    await ann.pick("The move that you meant", "Fishing")
    assert [made[-1] for made in await moves(server)] == ["go fishing"]


async def test_an_answer_to_did_you_mean_does_not_outlive_its_turn(server, ann):
    await server.start("market", [ann])
    asked = await ann.slash("move", move="peeek")
    await shop(ann)
    await bid(ann)
    before = await server.fingerprint()
    assert "earlier moment" in (await ann.press("Peek", asked)).text
    assert await server.fingerprint() == before


# Each of these makes entries to choose from, and gives a function that sends one and says what came of it.


def answer_to(person, command, option):
    async def send(text):
        return (await person.slash(command, **{option: text})).text

    return send


def stored_by(server, person, command, option):
    async def send(text):
        await server.bot.host.tables.db.write(people.put(person.id, Person(away_until=server.clock.now + MINUTE)))
        assert "⚠️" not in (await person.slash(command, **{option: text})).text
        return await settings(server, person)

    return send


def long_names(server):
    return [server.person(letter * 32) for letter in "xyz"]


async def personal(server, ann, command, option):
    await ann.slash("away", time="1 day")
    return ann, stored_by(server, ann, command, option)


async def plain_answer(server, ann, command, option):
    return ann, answer_to(ann, command, option)


async def move(server, ann, command, option):
    await server.start("agropolis", [ann])

    async def send(text):
        await ann.slash("move", move=text)
        (made,) = await moves(server)
        await ann.slash("table undo")
        return made[-1]

    return ann, send


async def two_finished_games(server):
    players = long_names(server)
    for _ in range(2):
        await server.start("market", players)
        for _ in range(3):
            for player in players:
                await player.slash("move", move="peek")
            await bid(*players)
    return players


async def replay(server, ann, command, option):
    players = await two_finished_games(server)

    async def send(text):
        return (await players[0].slash("replay", game=text, move=0)).controls[0]["custom_id"]

    return players[0], send


async def resume(server, ann, command, option):
    players = long_names(server)
    threads = [server.thread("one"), server.thread("two")]
    for at in threads:
        await server.start("market", players, at=at)
        await players[0].slash("table pause", at=at)

    async def send(text):
        at = server.thread("again")
        assert "back on" in (await players[0].slash("table resume", game=text, at=at)).text
        await players[0].slash("table pause", at=at)
        return (await server.table(at)).id

    return players[0], send


async def campaign(server, ann, command, option):
    for name in ("Hill · Dale", "Hill"):
        await ann.slash("campaign start", name=name)
        await ann.slash("table end")
        await ann.press("Close the lobby")

    async def send(text):
        if command in ("campaign show", "campaign delete"):
            return (await ann.slash(command, name=text)).text
        if command == "campaign rename":
            answer = (await ann.slash(command, name=text, new_name="Other")).text
            await ann.slash(command, name="Other", new_name=answer.split("**")[1])
            return answer
        await ann.slash(command, name=text)
        opened = (await server.table()).campaign
        await ann.slash("table end")
        await ann.press("Close the lobby")
        return opened

    return ann, send


async def ban(server, ann, command, option):
    async def send(text):
        await ann.slash(command, mode="classic", ban=text)
        banned = (await server.table()).options["ban"]
        await ann.slash("table end")
        await ann.press("Close the lobby")
        return banned

    return ann, send


async def rewind(server, ann, command, option):
    await two_finished_games(server)
    mod = server.person("mod", moderator=True)

    async def send(text):
        return (await mod.slash(command, game=text)).controls[0]["custom_id"]

    return mod, send


AUTOCOMPLETES = {
    ("notify", "timezone"): (personal, ["", "Portland", "utc-3", "utc+3"]),
    ("notify", "quiet"): (personal, ["", "9-5", "10:30-06:30", "off"]),
    ("away", "time"): (personal, ["", "1M", "02/03/2027", "until Friday"]),
    ("rules", "name"): (plain_answer, ["oven", "noah"]),
    ("move", "move"): (move, ["place"]),
    ("replay", "game"): (replay, [""]),
    ("table resume", "game"): (resume, [""]),
    ("campaign continue", "name"): (campaign, [""]),
    ("campaign show", "name"): (campaign, [""]),
    ("campaign rename", "name"): (campaign, [""]),
    ("campaign delete", "name"): (campaign, [""]),
    ("play agricola", "ban"): (ban, ["chief", "woodcutter, riding"]),
    ("standings", "since"): (plain_answer, [""]),
    ("table rewind", "game"): (rewind, [""]),
}


async def test_every_autocomplete_is_tried_below(server):
    commands = [each for each in server.bot.tree.walk_commands() if isinstance(each, app_commands.Command)]
    options = [(each.qualified_name, option) for each in commands for option in each.parameters]
    assert {(name, option.display_name) for name, option in options if option.autocomplete} == set(AUTOCOMPLETES)


@pytest.mark.parametrize(("command", "option"), AUTOCOMPLETES)
async def test_an_autocomplete_takes_its_own_label_as_it_takes_its_value(server, ann, command, option):
    prepare, beginnings = AUTOCOMPLETES[command, option]
    person, send = await prepare(server, ann, command, option)
    choices = [choice for typed in beginnings for choice in (await person.complete(command, option, typed))[:2]]
    server.clock.now += MINUTE  # a label that tells the time is no longer the one that would be offered
    outcomes = {}
    for choice in choices:
        outcomes[choice["value"]] = await send(choice["value"])
        assert await send(choice["name"]) == outcomes[choice["value"]], choice
    assert len(set(map(repr, outcomes.values()))) == len(outcomes) > 1
    if prepare in (replay, resume):
        assert all(len(choice["name"]) == 100 for choice in choices)
