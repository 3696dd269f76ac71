"""The real process, when Discord will not have it or is set up wrongly."""

import asyncio
import ssl
import subprocess
from time import monotonic

import pytest

from tests.standin import application, payloads
from tests.standin.party import Party
from tests.standin.process import Process
from tests.standin.rig import until

LAUNCH = {"id": "5", "type": 4, "name": "launch", "handler": 2, "name_localizations": {"de": "starten"}}


async def stops_cleanly(bot):
    bot.terminate()
    return await bot.ended(15) == 0 and "Unclosed" not in bot.log and "Traceback" not in bot.log


async def test_trouble_at_the_start_is_waited_out_and_so_is_a_gateway_that_gives_up_until_the_token_is_reset(rig):
    discord = rig.discord
    discord.faults["login"] = ["drop", "drop", 503]  # aiohttp may repeat a dropped GET by itself
    discord.faults["gateway"] = [403]
    await rig.start()
    for words in ("could not be reached", "status 503", "status 403"):
        assert words in rig.log
    party = await Party.at(rig, rig.stock.open[1])

    await discord.gateway.close(4011)
    await until(lambda: discord.gateway.sessions == 2 and discord.gateway.up.is_set())
    assert "closed the connection with code 4011" in rig.log
    await party.move()
    assert await party.has_its_moves()
    assert await party.shows_its_board()
    assert discord.counted["sync"] == 1

    await discord.gateway.close(4004)
    assert await rig.bot.ended() == 2
    assert "Discord refused the token; press Reset Token" in rig.bot.lines[-1]
    assert not rig.errors


async def test_a_ban_lasts_as_long_as_discord_says_and_sigterm_ends_the_wait(rig):
    rig.discord.application.refusals = [application.banned(2), application.banned(3600)]
    began, bot = monotonic(), await rig.launch()
    await until(lambda: "Trying again in 3600 seconds" in bot.log, 60)
    assert monotonic() - began >= 2
    assert "blocked this machine's address" in bot.lines[0]
    assert "Trying again in 2 seconds" in bot.lines[0]
    assert await stops_cleanly(bot)
    assert rig.discord.counted["login"] == 2


async def test_sigterm_ends_a_long_rate_limit_at_login(rig):
    rig.discord.application.refusals = [application.rate_limited(1200)]
    bot = await rig.launch()
    await until(lambda: "1200" in bot.log, 60)
    assert await stops_cleanly(bot)
    assert rig.discord.counted["login"] == 1


async def test_a_gateway_that_never_answers_is_left_for_a_while(rig):
    right, rig.discord.gateway.url = rig.discord.gateway.url, f"{rig.discord.gateway.url}-is-elsewhere"
    bot = await rig.launch("--gateway-patience", "1")
    await until(lambda: "could not be reached" in bot.log, 60)
    rig.discord.gateway.url = right
    await until(rig.discord.gateway.up.is_set)


async def test_a_failed_sync_is_survived_and_tried_again_and_the_mistakes_of_setting_up_are_named(rig):
    app = rig.discord.application
    app.commands = [LAUNCH, {"id": "6", "type": 1, "name": "obsolete"}]
    app.settings["interactions_endpoint_url"] = "https://example.invalid/interactions"
    rig.discord.faults["sync"] = [400, 503]
    await rig.start()
    await until(lambda: "Discord has the new list" in rig.log)
    assert rig.log.count("The list of commands could not be updated") == 2
    assert rig.discord.counted["login"] == 1
    assert LAUNCH in app.commands
    assert {"play", "obsolete"} & {command["name"] for command in app.commands} == {"play"}
    (error,) = rig.errors
    assert "has an Interactions Endpoint URL" in error

    answer = await rig.slash(77, 4242, 4243, "play agropolis")
    assert "has my commands but not my bot" in answer["content"]
    assert f"client_id={payloads.APPLICATION}&scope=bot" in answer["content"]
    assert not rig.discord.channels[4243]


@pytest.fixture
def self_signed(tmp_path):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=stand-in"
    subprocess.run([*request.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    return context


async def test_a_certificate_that_cannot_be_verified_is_named_as_the_cause(rig, self_signed):
    async with await asyncio.start_server(lambda _, writer: writer.close(), "127.0.0.1", 0, ssl=self_signed) as server:
        bot = await Process.start(server.sockets[0].getsockname()[1], rig.config, "--seconds", "120", "--tls")
        rig.processes.append(bot)
        await until(lambda: bot.lines, 60)
        assert "certificate could not be verified (self" in bot.lines[0]
        assert "Trying again in 5 seconds" in bot.lines[0]
        assert await stops_cleanly(bot)
