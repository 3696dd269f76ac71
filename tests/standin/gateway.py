"""The websocket half of the stand-in: one shard, whose session can be resumed."""

import asyncio
from collections import deque
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web

from tests.standin import payloads

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, RECONNECT, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 7, 9, 10, 11
REPLAYABLE = 256


class Gateway:
    def __init__(self, guilds):
        self.guilds = guilds
        """Each server's channels, by id."""
        self.down = set()
        """The servers that READY lists, but that never become available."""
        self.url = ""
        self.up = asyncio.Event()
        """Set while a session has a socket."""
        self.sessions = self.resumes = 0
        self._socket = self._transport = None
        self._sequence = 0
        self._sent = deque(maxlen=REPLAYABLE)

    async def serve(self, request):
        socket = web.WebSocketResponse(compress=False, timeout=1)
        await socket.prepare(request)
        with suppress(ConnectionError):
            await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._hear(socket, request.transport, frame.json())
        if self._socket is socket:
            self._lose()
        return socket

    async def _hear(self, socket, transport, heard):
        if heard["op"] == HEARTBEAT:
            await socket.send_json({"op": HEARTBEAT_ACK})
        elif heard["op"] == IDENTIFY:
            self._socket, self._transport = socket, transport
            await self._greet()
            self.up.set()
        elif heard["op"] == RESUME and heard["d"]["session_id"] != str(self.sessions):
            await socket.send_json({"op": INVALID_SESSION, "d": False})
        elif heard["op"] == RESUME:
            for sequence, text in list(self._sent):
                if sequence > heard["d"]["seq"]:
                    await socket.send_str(text)
            self._socket, self._transport = socket, transport
            self.resumes += 1
            await self.dispatch("RESUMED", {})
            self.up.set()

    async def _greet(self):
        self.sessions += 1
        self._sequence = 0
        self._sent.clear()
        ready = {
            "user": payloads.user(payloads.APPLICATION),
            "application": payloads.application(),
            "guilds": [{"id": str(guild_id), "unavailable": True} for guild_id in self.guilds],
            "session_id": str(self.sessions),
            "resume_gateway_url": self.url,
            "shard": [0, 1],
        }
        await self.dispatch("READY", ready)
        for guild_id, channel_ids in self.guilds.items():
            if guild_id not in self.down:
                await self.dispatch("GUILD_CREATE", payloads.guild(guild_id, channel_ids))

    async def dispatch(self, event, data):
        """Send an event. Without a socket it is kept, for the session to resume."""
        self._sequence += 1
        text = msgspec.json.encode({"op": DISPATCH, "t": event, "s": self._sequence, "d": data}).decode()
        self._sent.append((self._sequence, text))
        if self._socket is not None:
            with suppress(ConnectionError):
                await self._socket.send_str(text)

    def _lose(self):
        self._socket = self._transport = None
        self.up.clear()

    def drop(self):
        """Cut the connection without a word."""
        if self._transport is not None:
            self._transport.abort()
        self._lose()

    async def close(self, code):
        """The bot is left to hang up, since it would take a close that it cannot answer for a dropped connection."""
        socket = self._socket
        self._lose()
        await socket.send_frame(code.to_bytes(2), WSMsgType.CLOSE)

    async def ask_to_reconnect(self):
        socket = self._socket
        self._lose()
        await socket.send_json({"op": RECONNECT})

    async def end_session(self):
        """Make the bot identify again. What happens before it does is never replayed."""
        socket = self._socket
        self._lose()
        await socket.send_json({"op": INVALID_SESSION, "d": False})
