"""A browser without a screen: it keeps a cookie, opens the page's socket and speaks its messages."""

import asyncio
from itertools import count

import aiohttp
from yarl import URL

PATIENCE = 60


class Browser:
    def __init__(self):
        self.http = aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True))

    async def post(self, link, path, origin=None, **body):
        url = URL(link).with_fragment(None)
        async with self.http.post(url / path, headers={"Origin": origin or str(url.origin())}, **body) as response:
            await response.read()
            return response

    async def sign_in(self, link, **how):
        return await self.post(link, "sign-in", json={"secret": URL(link).fragment}, **how)

    async def connect(self, link, origin=None):
        url = URL(link).with_fragment(None)
        return Tab(self, url, await self.http.ws_connect(url / "socket", origin=origin or str(url.origin())))

    async def open(self, link):
        """Follow a link as the page does, and wait for the first message."""
        if URL(link).fragment:
            await self.sign_in(link)
        tab = await self.connect(link)
        await tab.next()
        return tab


class Tab:
    def __init__(self, browser, url, socket):
        self.browser, self.url, self.socket = browser, url, socket
        self.heard = []
        """Every message, as the text that it came as."""
        self.last = self.screen = None
        self.panes, self.placing, self.ghosts = {}, None, []
        self._ids = count(1)

    async def next(self, holds=lambda message: True):
        """The next message of which this holds."""
        async with asyncio.timeout(PATIENCE):
            while True:
                frame = await self.socket.receive()
                assert frame.type is aiohttp.WSMsgType.TEXT, f"the socket closed after {self.last}"
                self.heard.append(frame.data)
                self.note(frame.json())
                if holds(self.last):
                    return self.last

    def note(self, message):
        self.last = message
        if message["type"] == "ghosts":
            self.ghosts = message["ghosts"]
        elif message["type"] == "screen":
            self.screen = message
            panes = [self.panes[pane] if isinstance(pane, str) else pane for pane in message["panes"]]
            self.panes = {pane["key"]: pane for pane in panes}
            self.placing = self.placing if message["placing"] == "same" else message["placing"]

    async def closed(self):
        """Wait for the bot to close the socket, and give its code."""
        async with asyncio.timeout(PATIENCE):
            while (frame := await self.socket.receive()).type is aiohttp.WSMsgType.TEXT:
                self.heard.append(frame.data)
        return frame.data

    async def ask(self, kind, **fields):
        number = next(self._ids)
        await self.socket.send_json({"type": kind, "id": number, **fields})
        return await self.next(lambda message: message.get("answers") == number)

    async def act(self, act, stamp=None):
        return await self.ask("act", stamp=stamp or self.screen["stamp"], act=act)

    async def settled(self):
        """The screen as it is now. Whatever was pushed before it has been heard by then."""
        return await self.act("nothing:", stamp=[0, 0, 0])

    async def point(self, move):
        await self.socket.send_json({"type": "point", "move": move})

    @property
    def controls(self):
        return [*(control for row in self.screen["rows"] for control in row["controls"]), *self.screen["tools"]]

    async def press(self, label):
        control = next(control for control in self.controls if label in control["label"])
        return await (self.act(control["act"]) if "act" in control else self.ask("tool", tool=control["tool"]))

    @property
    def pictures(self):
        turns = [turn for piece in self.placing["pieces"] for turn in piece["turns"]] if self.placing else []
        return [each["image"]["url"] for each in (*self.panes.values(), *turns)]

    async def fetch(self, picture):
        async with self.browser.http.get(self.url / picture) as response:
            response.data = await response.read()
            return response


def words(lines):
    return "\n".join("".join(span["text"] for span in line["spans"]) for line in lines)
