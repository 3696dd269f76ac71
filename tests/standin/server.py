"""A stand-in for Discord on 127.0.0.1, with what the simulator lacks: sockets, deadlines, nonces, limits and faults.

It follows Discord's documentation. It has no permissions and no threads.
"""

import asyncio
import socket
import zlib
from collections import Counter, defaultdict
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from itertools import count
from time import monotonic

import msgspec
from aiohttp import web

from tests.standin import payloads
from tests.standin.application import Application
from tests.standin.gateway import Gateway
from tests.standin.traffic import Traffic

DEADLINE = 3
"""Seconds for an interaction's first answer."""
REQUESTS_A_SECOND = 50
NONCE_LIFE = 120
SLOW = 0.5
"""Seconds that a "slow" fault holds a request."""
_UNCOUNTED = ("callback", "answer", "followup", "dismiss")
_SAYS, _THINKS = 4, 5
_OPENS_A_FORM = 9


@dataclass
class Posted:
    """A message in a channel or a DM, as it is now."""

    body: dict
    nonce: str = ""
    picture: int | None = None
    """The CRC-32 of its file."""
    at: float = field(default_factory=monotonic)


@dataclass
class Interaction:
    body: dict
    """The message that an edit of the original response changes."""
    answer: asyncio.Future
    """The first message that the person sees, or None if they never will."""
    began: float = field(default_factory=monotonic)
    acknowledged: bool = False

    def settle(self, body):
        if not self.answer.done():
            self.answer.set_result(body)


def _json(body, status=200, **headers):
    return web.Response(body=msgspec.json.encode(body), status=status, content_type="application/json", headers=headers)


def _error(status, code, text):
    return _json({"code": code, "message": text}, status)


def _too_many(seconds, *, everywhere):
    return _json({"message": "Rate limited", "retry_after": seconds, "global": everywhere}, 429, Via="1.1 stand-in")


def _unpack(raw):
    """A request's JSON and its file's checksum. aiohttp's own multipart reader would cost more than all else here."""
    if not raw.startswith(b"--"):
        return msgspec.json.decode(raw) if raw else {}, None
    boundary = b"\r\n" + raw[: raw.index(b"\r\n")]
    fields, *files = (part.partition(b"\r\n\r\n")[2] for part in raw.split(boundary)[:-1])
    return msgspec.json.decode(fields), zlib.crc32(files[0]) if files else None


def _changed(body, given):
    return body | {key: given[key] or type(body[key])() for key in ("content", "components", "flags") if key in given}


class Discord:
    def __init__(self, guilds):
        self.gateway = Gateway(guilds)
        self.port = 0
        self.token = payloads.TOKEN
        self.traffic = Traffic()
        self.application = Application()
        self.channels = defaultdict(dict)
        """Each channel's messages by id, the oldest first. A person's DMs have that person's id."""
        self.counted = Counter()
        """By route, the requests that count against the limit."""
        self.limited = 0
        self.uploaded = self.files = 0
        """The bytes in the bodies of all requests, and how many had a file."""
        self.acknowledgements = []
        """Seconds from each interaction to its first answer, in time or not."""
        self.answers = []
        """Seconds from each interaction to the message that answers it."""
        self.faults = defaultdict(list)
        """By route, what befalls its next requests: a status, "slow", "drop" (unheard) or "lose" (done, unanswered)."""
        self._ids = count(10**18)
        self._interactions = {}
        self._posted = defaultdict(asyncio.Event)
        self._window = (0.0, 0)

    def routes(self):
        message, hook = "/channels/{channel}/messages", "/webhooks/{application}/{token}"
        rest = {
            **self.application.routes(),
            "gateway": ("GET", "/gateway/bot", self._where),
            "member": ("GET", "/guilds/{guild}/members/{user}", self._member),
            "open-dm": ("POST", "/users/@me/channels", self._open_dm),
            "post": ("POST", message, self._post),
            "edit": ("PATCH", message + "/{message}", self._edit),
            "delete": ("DELETE", message + "/{message}", self._delete),
            "callback": ("POST", "/interactions/{id}/{token}/callback", self._callback),
            "answer": ("PATCH", hook + "/messages/@original", self._answer),
            "followup": ("POST", hook, self._followup),
            "dismiss": ("DELETE", hook + "/messages/{message}", lambda *_: web.Response(status=204)),
        }
        served = [web.route(verb, f"/api{path}", self._guarded(name, act)) for name, (verb, path, act) in rest.items()]
        return [*served, web.get("/gateway", self.gateway.serve)]

    def _guarded(self, route, act):
        async def handle(request):
            try:
                raw = await request.read()
            except ConnectionError:  # the bot died in mid-sentence
                return web.Response(status=400)
            self.uploaded += len(raw)
            self.files += raw.startswith(b"--")
            headers = {}
            if route not in _UNCOUNTED:
                if (refusal := self._admit(route, request)) is not None:
                    return refusal
                place = int(request.match_info.get("channel") or request.match_info.get("guild") or 0)
                wait, headers = self.traffic.admit(route, place)
                if wait:
                    return _too_many(wait, everywhere=False)
                await self.traffic.delay(place)
            fault = self.faults[route].pop(0) if self.faults[route] else None
            if fault == 429:
                return _too_many(0.05, everywhere=False)
            if fault == "ban":
                return web.Response(status=429, text="error code: 1015", headers={"Retry-After": "3600"})
            if isinstance(fault, int):
                return _error(fault, 0, "Injected")
            if fault == "slow":
                await asyncio.sleep(SLOW)
            response = web.Response() if fault == "drop" else act(request.match_info, *_unpack(raw))
            if fault in ("drop", "lose"):
                request.transport.abort()
                # An answer that went unheard is sent again; after any other loss the person has to tap again.
                if route != "answer" and (interaction := self._interactions.get(request.match_info.get("token"))):
                    interaction.settle(None)
            response.headers.update(headers)
            return response

        return handle

    def _admit(self, route, request):
        if request.headers.get("Authorization") != f"Bot {self.token}":
            return _error(401, 0, "401: Unauthorized")
        now, (began, used) = monotonic(), self._window
        if now - began >= 1:
            began, used = now, 0
        if used >= REQUESTS_A_SECOND:
            self.limited += 1
            return _too_many(began + 1 - now, everywhere=True)
        self._window = (began, used + 1)
        self.counted[route] += 1
        return None

    def _where(self, path, given, picture):
        return _json({"url": self.gateway.url, "shards": 1, "session_start_limit": {}})

    def _member(self, path, given, picture):
        return _json(payloads.member(int(path["user"])))

    def _open_dm(self, path, given, picture):
        return _json(payloads.dm_channel(given["recipient_id"], int(given["recipient_id"])))

    # Messages

    def plant(self, channel_id, message_id):
        """A message from before the stand-in started."""
        self.channels[channel_id].setdefault(message_id, Posted(payloads.message(message_id, channel_id)))

    async def next_post(self, channel_id):
        await self._posted[channel_id].wait()

    def _post(self, path, given, picture):
        channel_id, nonce = int(path["channel"]), given.get("nonce", "")
        messages = self.channels[channel_id]
        if given.get("enforce_nonce"):
            for earlier in messages.values():
                if earlier.nonce == nonce and monotonic() - earlier.at < NONCE_LIFE:
                    return _json(earlier.body)
        message_id = next(self._ids)
        messages[message_id] = Posted(_changed(payloads.message(message_id, channel_id), given), nonce, picture)
        if waiting := self._posted.pop(channel_id, None):
            waiting.set()
        return _json(messages[message_id].body)

    def _edit(self, path, given, picture):
        posted = self.channels[int(path["channel"])].get(int(path["message"]))
        if posted is None:
            return _error(404, 10008, "Unknown Message")
        posted.body = _changed(posted.body, given)
        if "attachments" in given:
            posted.picture = picture
        return _json(posted.body)

    def _delete(self, path, given, picture):
        gone = self.channels[int(path["channel"])].pop(int(path["message"]), None)
        return web.Response(status=204) if gone else _error(404, 10008, "Unknown Message")

    # Interactions

    async def interact(self, kind, data, user_id, guild_id, channel_id, on=None, patience=30):
        """Send a command, or a click ``on`` a message. Gives the answer, or None if the person is left without one."""
        event = payloads.interaction(next(self._ids), kind, data, user_id, guild_id, channel_id)
        interaction = Interaction(
            on or payloads.message(next(self._ids), channel_id), asyncio.get_running_loop().create_future()
        )
        self._interactions[event["token"]] = interaction
        await self.gateway.dispatch("INTERACTION_CREATE", event | ({"message": on} if on else {}))
        await asyncio.wait([interaction.answer], timeout=DEADLINE)
        if interaction.acknowledged:
            await asyncio.wait([interaction.answer], timeout=patience)
        elif not interaction.answer.done():
            self.acknowledgements.append(max(DEADLINE, monotonic() - interaction.began))
        del self._interactions[event["token"]]
        interaction.settle(None)
        if interaction.answer.result():
            self.answers.append(monotonic() - interaction.began)
        return interaction.answer.result()

    def abandon(self):
        """Stop waiting for a bot that has died. Gives the number of taps that it left unanswered."""
        self.gateway.drop()
        unanswered = [interaction for interaction in self._interactions.values() if not interaction.answer.done()]
        for interaction in unanswered:
            interaction.settle(None)
        return len(unanswered)

    def _callback(self, path, given, picture):
        interaction = self._interactions.get(path["token"])
        if interaction and interaction.acknowledged:
            return _error(400, 40060, "Interaction has already been acknowledged")
        if interaction is None or monotonic() - interaction.began > DEADLINE:
            return _error(404, 10062, "Unknown interaction")
        interaction.acknowledged = True
        self.acknowledgements.append(monotonic() - interaction.began)
        if given["type"] == _OPENS_A_FORM:
            interaction.settle(interaction.body)
            return _json({"interaction": {"id": path["id"]}})
        if given["type"] in (_SAYS, _THINKS):
            interaction.body = payloads.message(next(self._ids), interaction.body["channel_id"])
        interaction.body = _changed(interaction.body, given.get("data") or {})
        if given["type"] == _SAYS:
            interaction.settle(interaction.body)
        return _json({"interaction": {"id": path["id"]}})

    def _answer(self, path, given, picture):
        return self._show(path, lambda interaction: _changed(interaction.body, given))

    def _followup(self, path, given, picture):
        return self._show(
            path, lambda interaction: _changed(payloads.message(next(self._ids), interaction.body["channel_id"]), given)
        )

    def _show(self, path, make):
        interaction = self._interactions.get(path["token"])
        if interaction is None or not interaction.acknowledged:
            return _error(404, 10015, "Unknown Webhook")
        body = make(interaction)
        interaction.settle(body)
        return _json(body)


@asynccontextmanager
async def standing_in(guilds):
    """The stand-in, listening on a free loopback port until the block ends."""
    discord = Discord(guilds)
    application = web.Application(client_max_size=10 * 2**20)
    application.add_routes(discord.routes())
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        listener = socket.create_server(("127.0.0.1", 0))
        discord.port = listener.getsockname()[1]
        discord.gateway.url = f"ws://127.0.0.1:{discord.port}/gateway"
        await web.SockSite(runner, listener, backlog=1024).start()
        yield discord
    finally:
        discord.abandon()
        discord.traffic.release_all()
        await runner.cleanup()
