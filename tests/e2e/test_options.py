"""A lobby's options and bans."""

import discord

from engine.agricola.game import GAME
from tests.e2e.limits import BRACES


def ticked(form):
    return [it["label"] for it in form.menus["Tick the parts to play with…"] if it.get("default")]


async def test_options_that_depend_on_a_change_follow_it_and_the_form_stays(server, ann):
    await ann.slash("play agricola")
    form = await ann.press("Options", server.board())
    assert ticked(form) == []
    form = await ann.tick("Tick the parts", ["Disasters"])
    assert ticked(form) == ["Hand cards", "Improved Farming", "Disasters"]
    assert "That needs **Hand cards** and **Improved Farming**, now switched on." in form.text
    await ann.pick("Card draft", "7 of 10")
    assert "packs of 10" in server.board().text
    form = await ann.tick("Tick the parts", ["Improved Farming", "Disasters"])
    assert "rules out **Improved Farming**, **Disasters** and **Card draft**" in form.text
    assert "First game" in server.board().text

    posted_by_the_last_release = {"custom_id": "options:1", "type": 3}
    form = await ann.use(form, posted_by_the_last_release, "disasters=true")
    assert ticked(form) == ["Hand cards", "Improved Farming", "Disasters"]
    assert len(server.sent) == 1


async def test_cards_are_banned_by_name_as_typed_and_a_near_name_is_asked_about(server, ann, bob):
    await ann.slash("play agricola", mode="tournament")
    banned = "Braggart, Chamberlain, Lover, Ratcatcher, Reed Hut, Taster, Wet Nurse, Wooden Hut Extension"
    assert f"Tournament bans: {banned}." in server.board().text
    await ann.press("Options", server.board())
    typed = f"riding PLOW; chiefs dog and rot and rust\nwoodcuter, @everyone, {BRACES}"
    answer = await ann.type_into("Banned cards", lambda text: typed)
    assert "Banned at this table: Chief's Dog, Riding Plough, Rot and Rust." in server.board().text
    assert "“woodcuter”, “@\u200beveryone”" in answer.text
    await ann.tick("Did you mean", ["Woodcutter"])
    form = await ann.type_into("Banned cards", lambda text: text.replace("Chief's Dog", ""))
    await ann.pick("Way to play", "Classic with a draft", server.board())
    assert (await server.table()).options["ban"] == "riding-plough+rot-and-rust+woodcutter"
    assert "Classic with a draft" in server.board().text

    longest = sorted(
        (it.label for it in next(option for option in GAME.options if option.key == "ban").items), key=len
    )[-41:]
    assert "no more than 40 names" in (await ann.type_into("Banned", lambda text: "\n".join(longest), form)).text
    await ann.type_into("Banned", lambda text: "\n".join(longest[1:]))
    assert [name for name in longest if name not in server.board().text] == longest[:1]

    edit_list = {"custom_id": "edit-list:1:ban", "type": 2}
    assert "Only ann" in (await bob.use(server.board(), edit_list)).text


async def test_too_many_bans_are_refused_with_the_reason_when_set_and_when_starting(server, ann):
    five = "axe, basket, canoe, clogs, field"
    await ann.slash("play agricola", draft="7of10", ban=five)
    assert "only for a table of 1, 2, 3, 4." in (await ann.press("Options", server.board())).text
    for name in ("bob", "cat", "dan", "eve"):
        await server.person(name).press("Join", server.board())
    assert (
        "takes 50 from the basic deck, and with 5 banned it has only 49"
        in (await ann.press("Start", server.board())).text
    )
    await ann.press("Options", server.board())
    form = await ann.type_into("Banned cards", lambda text: f"{text}, manger")
    assert "with 6 banned it has only 48. Nothing was changed." in form.text
    assert "Manger" not in server.board().text
    await ann.type_into("Banned cards", lambda text: "")
    assert "started" in (await ann.press("Start", server.board())).text


async def test_play_takes_a_draft_and_bans_and_keeps_them_for_a_thread(server, ann, bob):
    server.env.backend.guilds[server.guild.id].roles[server.guild.id].permissions |= discord.Permissions(
        send_messages_in_threads=True
    ).value
    await ann.slash("play market")
    assert (await bob.complete("play agricola", "ban", "Axe, dovec"))[0]["value"] == "Axe, Dovecote"
    await bob.slash("play agricola", draft="keep7", bans="tournament", ban="Axe, dovcote")
    answer = await bob.press("Open it in a thread")
    assert "That needs **Hand cards**" in answer.text
    await bob.tick("Did you mean", ["Dovecote"])
    options = (await server.table(server.channel.threads[0])).options
    assert [options[key] for key in ("cards", "draft", "bans", "ban")] == [
        "true",
        "keep7",
        "tournament",
        "axe+dovecote",
    ]
