import asyncio

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from discord.http import HTTPClient, Route

from bot.chat import platform
from bot.chat.sender import limit_silence


async def test_a_request_that_gets_no_answer_is_given_up_to_be_tried_again(monkeypatch):
    released = asyncio.Event()

    async def answer(request):
        if request.path != "/users/@me":
            await released.wait()
        return web.json_response({})

    application, http = web.Application(), HTTPClient(asyncio.get_running_loop())
    application.router.add_route("*", "/{path:.*}", answer)
    async with TestServer(application) as server:
        monkeypatch.setattr(Route, "BASE", str(server.make_url("")))
        monkeypatch.setattr(platform, "LONGEST_SILENCE", 0.01)
        try:
            await http.static_login("token")
            limit_silence(http)
            with pytest.raises(platform.SEND_ERRORS) as raised:
                await asyncio.wait_for(http.get_member(1, 2), 60)
        finally:
            released.set()
            await http.close()
    assert "reading data" in str(raised.value), "only the test's own patience ended it"
    assert platform.classify(raised.value) is platform.Failure.PASSING
