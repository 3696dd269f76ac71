"""Who is who on the page, and its limits."""

import sqlite3
from contextlib import closing

import aiohttp
import discord
import pytest
from aiohttp import web
from yarl import URL

from bot.store import upkeep
from bot.store.model import ServerSettings
from bot.tables import rate_limits, sign_ins
from bot.web import site
from bot.web.views import Views
from tests.e2e.harness import serving
from tests.e2e.turns import DAY, MINUTE, shop
from tests.web.hosting import free_port, map_link


@pytest.fixture
async def link(server, ann, bob):
    """Ann's, from her panel at a game of Market."""
    await server.start("market", [ann, bob])
    return map_link(await ann.play())


def limit(monkeypatch, name, a_minute):
    monkeypatch.setattr(rate_limits, name, getattr(rate_limits, name)._replace(a_minute=a_minute))


async def test_the_boards_link_signs_nobody_in_but_opens_the_own_seat_of_whoever_is(server, ann, link, browser):
    public = map_link(server.board())
    assert public == link.partition("#")[0]
    assert (await browser.open(public)).screen["viewer"] == ""
    await browser.sign_in(link)
    thread = server.thread()
    await server.start("market", [ann], at=thread)
    assert [(await browser.open(it)).screen["viewer"] for it in (public, map_link(server.board(thread)))] == [
        "ann",
        "ann",
    ]


async def test_a_hand_by_dm_has_a_link_that_signs_in(server, ann, bob, link, browser):
    await bob.slash("notify", hands=True)
    await shop(ann)
    assert (await browser.open(map_link(bob.dms()[0]))).screen["viewer"] == "bob"


async def test_a_link_works_once_and_looking_at_it_does_not_spend_it(ann, link, new_browser):
    first, second = new_browser(), new_browser()
    async with second.http.get(link) as preview:
        assert preview.status == 200
    assert (await first.sign_in(link)).status == 200
    refused = await second.sign_in(link)
    assert (refused.status, "used or has expired" in (await refused.json())["notice"]) == (403, True)
    assert await (await first.sign_in(link)).json() == {"notice": ""}, "it is signed in already"
    assert (await second.open(link)).screen["viewer"] == ""
    assert (await second.open(map_link(await ann.play()))).screen["viewer"] == "ann"


async def test_a_link_lasts_at_least_five_minutes_from_being_shown_and_at_most_ten(server, ann, link, new_browser):
    await server.advance(5 * MINUTE + 1)
    later = map_link(await ann.play())
    await server.advance(5 * MINUTE)
    assert [(await new_browser().sign_in(it)).status for it in (link, later)] == [403, 200]


async def test_a_second_link_leaves_the_browsers_other_pages_at_their_seat_unless_it_is_someone_elses(
    ann, bob, link, browser
):
    first = await browser.open(link)
    await browser.open(map_link(await ann.play()))
    assert (await first.settled())["viewer"] == "ann"
    assert (await browser.open(map_link(await bob.play()))).screen["viewer"] == "bob"
    await first.next(lambda screen: screen["viewer"] == "")


async def test_a_sign_out_that_comes_while_a_screen_is_being_drawn_still_takes_the_hand_away(
    link, browser, monkeypatch
):
    tab, draw = await browser.open(link), Views.of_seat

    async def interrupted(views, snapshot):
        monkeypatch.setattr(Views, "of_seat", draw)
        await browser.post(link, "sign-out")
        return await draw(views, snapshot)

    monkeypatch.setattr(Views, "of_seat", interrupted)
    await tab.press("apples")
    await tab.next(lambda screen: screen["viewer"] == "")


async def test_a_link_that_is_withdrawn_as_it_is_being_used_signs_nobody_in(ann, link, browser, monkeypatch):
    look_up = sign_ins.person_of

    async def interrupted(tables, token):
        monkeypatch.setattr(sign_ins, "person_of", look_up)
        await sign_ins.sign_out_everywhere(tables, ann.id)

    monkeypatch.setattr(sign_ins, "person_of", interrupted)
    assert (await browser.sign_in(link)).status == 403
    assert (await browser.open(link.partition("#")[0])).screen["viewer"] == ""


async def test_an_onlookers_slider_is_limited_and_keeps_no_other_out(server, link, new_browser, monkeypatch):
    limit(monkeypatch, "PAGE_SLIDES", 3)
    limit(monkeypatch, "PAGE_REDRAWS", 3)
    tab = await new_browser().open(map_link(server.board()))
    assert [(await tab.ask("at", turn=0))["type"] for _ in range(4)] == ["screen", "screen", "screen", "refused"]
    assert (await new_browser().open(tab.url)).last["type"] == "screen"


async def test_an_altered_link_or_address_opens_nothing(link, browser):
    address, _, secret = link.partition("#")
    for other in (secret[:-1], secret + "x", secret.swapcase(), "é" * 50, "x" * 500):
        assert (await browser.sign_in(f"{address}#{other}")).status == 403
    start, _, name = address.rstrip("/").rpartition("/")
    for other in (name[:-1], name.swapcase(), name.replace("1-", "2-", 1), f"0{name}", "1", "١-x", "9" * 40):
        async with browser.http.get(f"{start}/{other}/") as response:
            assert (response.status, "no table at this address" in await response.text()) == (404, True)
    assert (await browser.open(link)).screen["viewer"] == "ann"


async def test_a_links_secret_is_no_cookie_and_no_secret_is_stored_or_logged(server, link, new_browser, caplog):
    caplog.set_level("DEBUG", "aiohttp")
    caplog.set_level("DEBUG", "acreage")
    secret, forger, browser = URL(link).fragment, new_browser(), new_browser()
    forger.http.cookie_jar.update_cookies({site.COOKIE: secret})
    assert (await forger.open(link.partition("#")[0])).screen["viewer"] == ""
    token = (await browser.sign_in(link)).cookies[site.COOKIE].value
    await browser.open(link)
    stored = b"".join(path.read_bytes() for path in server.config.database.parent.glob("acreage.db*"))
    assert [it for it in (secret, token) if it.encode() in stored or it in caplog.text] == []


async def test_the_cookie_is_hidden_from_scripts_and_other_sites_and_lapses_after_thirty_days(server, link, browser):
    cookie = (await browser.sign_in(link)).cookies[site.COOKIE]
    assert (cookie["httponly"], cookie["samesite"], cookie["path"], cookie["secure"]) == (True, "Strict", "/games", "")
    assert int(cookie["max-age"]) == 30 * DAY
    await server.advance(30 * DAY - 1)
    assert (await browser.open(link)).screen["signed_in"]
    await server.advance(1)
    assert not (await browser.open(link)).screen["signed_in"]
    with closing(sqlite3.connect(server.config.database)) as stored:
        assert stored.execute("SELECT * FROM sign_ins").fetchall() == []


@pytest.mark.parametrize("passed_on", ["/games", ""])
async def test_behind_an_https_proxy_the_cookie_is_secure_with_or_without_the_prefix(tmp_path, monkeypatch, passed_on):
    listen = f"127.0.0.1:{free_port()}"
    async with serving(tmp_path, monkeypatch, web_url="https://example.org/games", web_listen=listen) as server:
        ann = server.person("ann")
        await server.start("agropolis", [ann])
        link = URL(map_link(await ann.play()))
        inside = f"http://{listen}{passed_on}{link.path.removeprefix('/games')}sign-in"
        async with aiohttp.ClientSession(headers={"Origin": "https://example.org"}) as proxy:
            response = await proxy.post(inside, json={"secret": link.fragment})
        assert response.cookies[site.COOKIE]["secure"]
        assert "connect-src 'self' wss://example.org;" in response.headers["Content-Security-Policy"]


async def test_without_a_web_url_nothing_listens_and_nothing_offers_the_map(tmp_path, monkeypatch):
    async with serving(tmp_path, monkeypatch) as server:
        ann = server.person("ann")
        await server.start("agropolis", [ann])
        assert server.bot.site is None
        assert "Open the map" not in server.board().labels + (await ann.play()).labels


@pytest.mark.parametrize("how", ["signing out", "notify", "forget-me", "leaving", "a moderator"])
async def test_an_open_page_loses_its_seat_at_once(server, ann, link, browser, how):
    tab = await browser.open(link)
    stamp = tab.screen["stamp"]
    if how == "signing out":
        await browser.post(link, "sign-out")
    elif how == "a moderator":
        await server.person("mod", moderator=True).slash("table replace", player=ann)
    else:
        await ann.slash({"leaving": "table leave"}.get(how, how))
        await ann.press({"notify": "Sign out", "forget-me": "Forget me", "leaving": "Leave the game"}[how])
    screen = await tab.next(lambda screen: not screen["viewer"])
    assert ("no longer at your seat" in screen["notice"], screen["rows"], screen["stamp"]) == (True, [], None)
    assert "don't have a seat" in (await tab.act("step:visit apples", stamp))["notice"]
    assert (await browser.open(link)).screen["signed_in"] == (how in ("leaving", "a moderator"))


async def test_a_move_checks_that_the_person_is_still_in_the_server_and_a_look_costs_no_request(
    server, ann, link, browser
):
    mark = len(server.requests)
    tab = await browser.open(link)
    await tab.press("apples")
    await tab.press("1")
    assert server.requests[mark:] == []
    server.fail("GET", "/guilds/*/members/*", 503)
    assert "Discord didn't answer" in (await tab.press("Confirm"))["notice"]
    server.guild.remove_member(ann.actor)
    assert (await tab.press("Confirm"))["viewer"] == ""
    await server.tick()
    assert ((await server.table()).moves, "no longer in this server" in server.board().text) == (0, True)


async def test_a_private_picture_is_served_only_to_its_seat_and_never_to_a_proxy(server, ann, bob, new_browser):
    await server.start("agropolis", [ann, bob])
    mine, theirs = [await new_browser().open(map_link(await person.play())) for person in (ann, bob)]
    onlooker = await new_browser().open(map_link(server.board()))
    private = [picture for picture in mine.pictures if picture not in theirs.pictures + onlooker.pictures]
    assert private
    for picture in private:
        own, *others = [await tab.fetch(picture) for tab in (mine, theirs, onlooker)]
        assert (own.status, own.headers["Cache-Control"].startswith("private")) == (200, True)
        assert [response.status for response in others] == [404, 404]
    await ann.slash("table leave")
    await ann.press("Leave the game")
    assert (await mine.fetch(private[0])).status == 404


async def test_a_visitor_who_leaves_before_a_picture_is_sent_is_no_error(server, link, browser, monkeypatch):
    tab, prepare = await browser.open(link), web.StreamResponse.prepare

    async def too_late(response, request):
        if request.transport:
            request.transport.abort()
        return await prepare(response, request)

    monkeypatch.setattr(web.StreamResponse, "prepare", too_late)
    with pytest.raises(aiohttp.ClientConnectionError):
        await tab.fetch(tab.pictures[0])
    assert server.errors == []


async def test_admins_can_keep_maps_to_their_players(server, link, new_browser):
    role = server.guild.create_role("admins", permissions=discord.Permissions(manage_guild=True))
    admin, public = server.person("admin", roles=[role]), map_link(server.board())
    player, onlooker = await new_browser().open(link), await new_browser().open(public)
    await admin.slash("server")
    await admin.press("players only")
    assert "only to their players" in (await onlooker.next())["notice"]
    assert await onlooker.closed() == 1008
    assert (await onlooker.fetch(onlooker.pictures[0])).status == 403
    assert (await player.settled())["viewer"] == "ann"
    await admin.press("Any channel")
    assert (await new_browser().open(public)).last["final"], "resetting the channels opened the maps again"
    await admin.press("anyone with the link")
    assert (await new_browser().open(public)).last["type"] == "screen"


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "null", "http://127.0.0.1:1"])
async def test_another_origin_can_neither_write_nor_open_a_socket(link, browser, origin):
    assert (await browser.sign_in(link, origin=origin)).status == 403
    await browser.sign_in(link)
    assert (await browser.post(link, "sign-out", origin)).status == 403
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await browser.connect(link, origin)
    assert (await browser.open(link)).screen["viewer"] == "ann"


async def test_only_the_pages_own_files_are_served_or_allowed(link, browser):
    async with browser.http.get(link) as page:
        policy = dict(rule.strip().split(" ", 1) for rule in page.headers["Content-Security-Policy"].split(";"))
    assert [policy[key] for key in ("default-src", "script-src", "frame-ancestors")] == ["'none'", "'self'", "'none'"]
    for name in ("..%2Fsite.py", "site.py"):
        async with browser.http.get(URL(f"{URL(link).origin()}/games/static/{name}", encoded=True)) as response:
            assert response.status == 404


async def test_an_unchanged_file_is_not_sent_again_even_if_a_proxy_weakened_its_tag(link, browser):
    url = f"{URL(link).origin()}/games/static/main.js"
    async with browser.http.get(url) as response:
        tag = response.headers["ETag"]
    for held, status in ((tag, 304), (f"W/{tag}", 304), ('"another"', 200)):
        async with browser.http.get(url, headers={"If-None-Match": held}) as response:
            assert response.status == status


JUNK = [
    "",
    "{",
    "[]",
    '{"type":"drop"}',
    '{"type":"at","id":1,"turn":-1}',
    '{"type":"point","move":1}',
    "[" * 1000,
    b"\xff",
]


@pytest.mark.parametrize("junk", JUNK, ids=range(len(JUNK)))
async def test_junk_is_refused_in_a_sentence_and_closes_only_that_socket(link, browser, junk):
    tab, other = await browser.open(link), await browser.open(link)
    await (tab.socket.send_bytes if isinstance(junk, bytes) else tab.socket.send_str)(junk)
    assert "couldn't read" in (await tab.next())["notice"]
    assert await tab.closed() == 1008
    assert (await other.settled())["viewer"] == "ann"


async def test_an_oversized_message_or_body_is_not_read(link, browser):
    assert (await browser.post(link, "sign-in", data=b"x" * 2000)).status == 413
    assert (await browser.post(link, "sign-in", data=b"\xff{")).status == 403
    tab = await browser.open(link)
    await tab.point("x" * 2000)
    assert await tab.closed() == 1009


async def test_requests_over_a_persons_limit_are_refused_until_the_minute_is_up_and_a_flood_is_cut_off(
    server, bob, link, new_browser, monkeypatch
):
    limit(monkeypatch, "PAGE_REQUESTS", 3)
    mine, theirs = await new_browser().open(link), await new_browser().open(map_link(await bob.play()))
    assert [(await mine.settled())["type"] for _ in range(4)] == ["screen", "screen", "screen", "refused"]
    assert (await mine.fetch(mine.pictures[0])).status == 429
    assert (await theirs.settled())["type"] == "screen"
    await server.advance(MINUTE)
    assert (await mine.settled())["type"] == "screen"
    for _ in range(2 + 50):
        await mine.point("")
    assert await mine.closed() == 1013


async def test_a_person_cannot_spend_discords_requests_by_confirming_over_and_over(server, link, browser, monkeypatch):
    limit(monkeypatch, "PAGE_MOVES", 2)
    tab, mark = await browser.open(link), len(server.requests)
    assert ["too many" in (await tab.act("confirm:"))["notice"] for _ in range(3)] == [False, False, True]
    assert len(server.requests) - mark == 2


async def test_reconnecting_and_guessing_at_pictures_are_limited(server, link, browser, monkeypatch):
    limit(monkeypatch, "PAGE_REDRAWS", 2)
    tab = await browser.open(link)
    assert [(await tab.fetch("picture/nothing")).status for _ in range(2)] == [404, 429]
    refused = (await browser.open(link)).last
    assert (refused["type"], refused["final"]) == ("refused", False)


async def test_failed_sign_ins_are_limited_but_keep_nobody_out(link, new_browser):
    guesser = new_browser()
    statuses = [(await guesser.sign_in(f"{link}{number}")).status for number in range(31)]
    assert statuses == [*[403] * 30, 429]
    assert (await new_browser().sign_in(link)).status == 200


async def test_junk_and_a_signed_in_browsers_guesses_count_as_failed_sign_ins(link, new_browser, monkeypatch):
    limit(monkeypatch, "FAILED_SIGN_INS", 1)
    stranger, known = new_browser(), new_browser()
    assert [(await stranger.post(link, "sign-in", data="junk")).status for _ in range(2)] == [403, 429]
    assert [(await known.sign_in(link)).status for _ in range(3)] == [200, 200, 429]


async def test_refused_visits_are_limited_but_keep_no_player_out(server, cat, link, new_browser, monkeypatch):
    limit(monkeypatch, "REFUSED_VISITS", 2)
    tables, address = server.bot.host.tables, link.partition("#")[0]
    await tables.db.write(upkeep.put_settings(server.guild.id, ServerSettings(onlookers=False)))
    cats_link = await sign_ins.link_for(tables, cat.id, (await server.table()).id)
    for browser, way_in in ((new_browser(), address), (new_browser(), cats_link)):
        tab = await browser.open(way_in)
        assert [(await tab.fetch("picture/nothing")).status for _ in range(2)] == [403, 429]
        assert "too many" in (await browser.open(address)).last["notice"]
    assert (await new_browser().open(link)).screen["viewer"] == "ann"
    await server.advance(MINUTE)
    assert (await tab.fetch("picture/nothing")).status == 403


async def test_a_person_can_have_ten_pages_open(link, browser):
    tabs = [await browser.open(link) for _ in range(11)]
    assert [tab.last["type"] for tab in tabs] == [*["screen"] * 10, "refused"]
    assert "too many of these pages" in tabs[-1].last["notice"]


@pytest.mark.parametrize("name", ["MOST_ONLOOKERS_A_TABLE", "MOST_ONLOOKERS"])
async def test_onlookers_are_limited_but_never_keep_a_player_out(server, cat, link, new_browser, monkeypatch, name):
    monkeypatch.setattr(site, name, 2)
    thread, stranger = server.thread(), new_browser()
    await server.start("market", [cat], at=thread)
    tabs = [await stranger.open(map_link(server.board())) for _ in range(3)]
    assert [tab.last["type"] for tab in tabs] == ["screen", "screen", "refused"]
    elsewhere = await stranger.open(map_link(server.board(thread)))
    assert elsewhere.last["type"] == ("refused" if name == "MOST_ONLOOKERS" else "screen")
    assert (await new_browser().open(link)).screen["viewer"] == "ann"
