"""When Discord refuses one thing, whatever else can still be done is done."""

import discord
import pytest
from simcord.backend.errors import BackendError

from bot.chat import throttle
from tests.e2e.test_agropolis import cards_in, everything_in
from tests.e2e.turns import DAY, HOUR, bid, look_away, place, shop


def dm_path(person):
    return f"/channels/{person.user.dm_channel.id}/messages"


@pytest.mark.parametrize(("status", "code"), [(400, 20009), (403, 50007), (403, 50001), (404, 10003), (400, 50035)])
async def test_a_dm_refused_for_good_goes_to_the_channel_without_the_hand(server, ann, bob, status, code):
    await bob.slash("notify", hands=True)
    await server.start("agropolis", [ann, bob])
    server.fail("POST", dm_path(bob), status, code, times=None)
    await place(ann)
    assert (await server.table()).status == "playing"
    assert [(sent.channel_id, "can't DM you" in sent.text) for sent in server.notified(bob)] == [
        (server.channel.id, True)
    ]
    assert not cards_in(*everything_in(server.public()[-1]))
    assert len(server.errors) == (code == 50035), "only a payload of ours that is wrong is an error"
    server.errors.clear()


async def test_a_reminder_that_the_content_filter_refuses_goes_to_the_channel(server, ann):
    await ann.slash("notify", where="dm")
    await server.start("market", [ann])
    server.fail("POST", dm_path(ann), 400, 20009, times=None)
    await server.advance(12 * HOUR)
    assert [sent.channel_id for sent in server.notified(ann)] == [server.channel.id]


async def test_a_dm_that_keeps_failing_holds_up_neither_the_boards_nor_anothers_dm(server, ann, bob, cat):
    for person in (ann, bob):
        await person.slash("notify", where="dm")
    await server.start("market", [ann, bob, cat])
    await shop(ann)
    await shop(bob)
    server.fail("POST", dm_path(ann), 503, times=None)
    await look_away(server)
    await shop(cat)
    await bid(cat)
    assert (len(ann.dms()), len(bob.dms())) == (0, 2)
    assert not (await server.table()).post.owes_board
    server.heal()
    await server.advance(10)
    assert len(ann.dms()) == 1


@pytest.mark.parametrize(("status", "code"), [(429, 30046), (400, 30046), (503, 0)])
async def test_boards_that_cannot_be_shrunk_yet_block_nothing_and_are_shrunk_later(server, ann, bob, status, code):
    await bob.slash("notify", hands=True)
    await server.start("agropolis", [ann, bob])
    server.fail("PATCH", "/channels/*/messages/*", status, code, times=None)
    for person in (ann, bob, ann):
        await place(person)
    assert len(bob.dms()) == 2
    assert sum(bool(message.file) for message in server.public()) == 4
    server.heal()
    await server.advance(HOUR)
    assert sum(bool(message.file) for message in server.public()) == 1


@pytest.mark.parametrize(("status", "code"), [(403, 400001), (400, 400001), (413, 40005), (403, 50013), (400, 20009)])
async def test_a_refused_upload_is_sent_again_without_the_picture(server, ann, bob, status, code):
    await server.start("agropolis", [ann, bob])
    server.refuses_uploads = BackendError(status, code, "No uploads")
    panel = await ann.play()
    assert (panel.file, "refused the picture" in panel.text) == (None, True)
    await ann.pick("Card", "turned")
    await ann.press("Confirm")
    assert (server.board().file, "ann placed" in server.board().text) == (None, True)
    assert server.sent[-1].pinged == [bob.id]
    assert "refused the file" in (await bob.slash("table export")).text
    server.refuses_uploads = None
    await place(bob)
    assert server.board().file


async def test_a_hand_whose_picture_is_too_large_still_comes_by_dm(server, ann, bob):
    await bob.slash("notify", hands=True)
    await server.start("agropolis", [ann, bob])
    server.refuses_uploads = BackendError(413, 40005, "Too large")
    await place(ann)
    assert "Confirm" in bob.dms()[0].labels


async def test_a_lobby_that_cannot_be_posted_is_not_called_open_and_a_private_thread_is_explained(server, ann):
    thread = server.thread(private_to=ann)
    server.fail("POST", f"/channels/{thread.id}/messages", 403, 50001, times=None)
    refusal = (await ann.slash("play market", at=thread)).text
    assert "didn't open" in refusal
    assert f"mention <@{server.bot.user.id}>" in refusal
    assert not ann.dms(), "she has been told already"
    server.heal()
    assert "is open below" in (await ann.slash("play market", at=thread)).text
    assert "Join" in server.board(thread).labels


async def test_a_lobby_that_is_only_late_is_promised_and_if_it_never_comes_its_opener_is_told(server, ann):
    server.fail("POST", f"/channels/{server.channel.id}/messages", 503)
    assert "will appear below" in (await ann.slash("play market")).text
    server.fail("POST", f"/channels/{server.channel.id}/messages", 403, 50001)
    await server.advance(5)
    assert "lobby" in ann.dms()[0].text
    assert "has closed" in ann.dms()[0].text


async def test_resuming_where_i_cannot_post_says_so_and_the_others_are_told_once(server, ann, bob):
    await server.start("market", [ann, bob])
    await ann.slash("table pause")
    other = server.guild.create_text_channel("other")
    server.fail("POST", f"/channels/{other.id}/messages", 403, 50001, times=None)
    for _ in range(2):
        assert "couldn't post here" in (await ann.slash("table resume", at=other)).text
    assert (len(ann.dms()), ["is parked" in dm.text for dm in bob.dms()]) == (0, [True])
    assert "back on" in (await ann.slash("table resume")).text


async def test_a_parked_tables_players_are_told_once_by_dm_or_else_with_their_next_answer(server, ann, bob, cat):
    await cat.slash("notify", where="off")
    await server.start("market", [ann, bob, cat])
    server.fail("POST", dm_path(bob), 403, 50007, times=None)
    server.fail("POST", f"/channels/{server.channel.id}/messages", 403, 50013, times=None)
    await shop(ann)
    await server.restart(down=DAY)
    await server.tick()
    (told,) = ann.dms()
    assert "is parked, as I lost a permission" in told.text
    assert "`/table resume`" in told.text
    assert (bob.dms(), cat.dms()) == ([], [])
    for person, times in ((ann, [False, False]), (bob, [True, False]), (cat, [True, False])):
        assert ["is parked" in (await person.slash("help")).text for _ in range(2)] == times
    assert "were closed" not in (await bob.slash("notify")).text, "he never asked for DMs"


async def test_news_of_parking_is_dropped_once_the_game_has_been_resumed(server, ann, bob):
    await bob.slash("notify", where="off")
    await server.start("market", [ann, bob])
    server.fail("POST", f"/channels/{server.channel.id}/messages", 403, 50001)
    await shop(ann)
    await ann.slash("table resume")
    assert "parked" not in (await bob.slash("help")).text


@pytest.mark.parametrize("edit", ["board", "away", "reminder", "menu"])
async def test_an_edit_keeps_the_turns_mention(server, ann, bob, edit):
    await server.start("agricola", [ann, bob])
    (due,) = await server.due()
    other = bob if due is ann else ann
    await other.slash("table pause")
    await other.slash("table resume")
    board = server.board()
    if edit == "reminder":
        await server.advance(12 * HOUR)
    elif edit == "menu":
        await ann.pick("Look at", board.menus["Look at…"][0]["label"], board)
    else:
        await (ann.slash("board") if edit == "board" else ann.slash("away", time="3d"))
    assert server.mentions_kept[board.id] == [due.id]


async def test_a_board_that_shrinks_keeps_the_mention_of_whoever_has_yet_to_move(server, ann, bob):
    await server.start("market", [ann, bob])
    await shop(ann)
    called = server.board()
    await ann.slash("table settings", pace="live")
    assert (called.file, server.mentions_kept[called.id]) == (None, [bob.id])
    assert f"<@{bob.id}>" in called.text
    await shop(bob)
    called = server.board()
    await bid(ann)
    assert "<@" not in called.text


async def test_a_public_menu_is_put_back_as_it_was_after_every_choice_even_a_refused_one(server, ann, bob):
    await ann.slash("play agricola")
    lobby = server.board()
    before = (lobby.text, lobby.controls)
    assert "Only ann" in (await bob.pick("Way to play", "Classic", lobby)).text
    assert server.updated == [lobby.id]
    assert (lobby.text, lobby.controls) == before
    await ann.press("Start", lobby)
    board = server.board()
    before = (board.text, board.controls, board.file)
    for _ in range(2):
        assert (await bob.pick("Look at", board.menus["Look at…"][0]["label"], board)).file
    assert server.updated == [lobby.id, board.id, board.id]
    assert (board.text, board.controls, board.file) == before


async def test_a_private_menu_does_not_go_on_showing_a_refused_choice(server, ann, bob):
    await server.start("market", [ann])
    settings = await bob.slash("table settings")
    await ann.slash("table pause")
    await ann.slash("table end")
    await ann.press("End the game")
    mark = len(server.requests)
    assert "ended early" in (await bob.pick("Pace", "Live", settings)).text
    assert [method for method, _ in server.requests[mark:]] == ["POST", "PATCH", "POST"]
    assert [option["label"] for option in settings.menus["Pace"] if option["default"]] == ["Pace: Daily"]


async def test_a_thread_that_i_open_stays_unarchived_for_a_week(server, ann):
    everyone = server.env.backend.guilds[server.guild.id].roles[server.guild.id]
    everyone.permissions |= discord.Permissions(send_messages_in_threads=True).value
    await server.start("market", [ann])
    await ann.slash("play market")
    await ann.press("Open it in a thread")
    (thread,) = server.channel.threads
    assert server.env.backend.get_channel(thread.id).thread_metadata.auto_archive_duration == 7 * 24 * 60


async def test_a_game_can_be_played_on_the_simulated_server_at_discords_real_rate(server, ann, bob, monkeypatch):
    """As in the demo, whose clock stands still."""
    monkeypatch.setattr(throttle, "RATE", 47)
    await bob.slash("notify", hands=True)
    await server.start("market", [ann, bob])
    await shop(ann)
    await server.advance(12 * HOUR)
    assert len(bob.dms()) == 2


async def test_a_reminder_that_discord_will_never_take_is_given_up(server, ann):
    await server.start("market", [ann])
    server.fail("POST", "/channels/*/messages", 400, 200000, times=None)
    await server.advance(17 * HOUR, step=HOUR)
    assert (len(server.errors), (await server.table()).status) == (1, "playing")
    server.errors.clear()


async def test_a_dm_goes_without_the_hand_if_it_is_not_known_that_they_are_still_in_the_server(server, ann, bob):
    await bob.slash("notify", hands=True)
    await server.start("agropolis", [ann, bob])
    server.fail("GET", "/guilds/*/members/*", 403, 50001)
    await place(ann)
    (dm,) = bob.dms()
    assert ("It's your turn" in dm.text, dm.file, cards_in(dm.text)) == (True, None, set())


async def test_a_move_by_dm_that_was_made_is_never_reported_as_not_made(server, ann):
    await server.start("agropolis", [ann])
    move = (await ann.complete("move", "move", "place"))[0]["value"]
    lookup, calls = server.bot.host.tables.is_member, []

    async def once(*asked):
        calls.append(asked)
        if (await server.table()).moves:
            raise TimeoutError
        return await lookup(*asked)

    server.bot.host.tables.is_member = once
    assert "Done" in (await ann.slash("move", move=move, at="dm")).text
    assert calls
