"""The map page in real Chromium, on a phone that is worked by touch. A benchmark and a script use it too."""

import asyncio
import json
import shutil
import time
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright, expect

from tests.web.hosting import map_link

CHROMIUM = shutil.which("chromium-headless-shell") or shutil.which("chromium")
"""The shell has no window to keep up, so it takes a third less CPU."""
FLAGS = ("--disable-gpu", "--disable-quic")
UPRIGHT, SIDEWAYS, WIDE = (390, 720), (780, 360), (1440, 860)
PATIENCE = 60_000
"""Milliseconds, however busy the machine."""

expect.set_options(timeout=PATIENCE)


@asynccontextmanager
async def chromium():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)
        yield browser
        await browser.close()


async def own_link(person):
    """**Open the map** on a fresh panel, where it may be under **More…**."""
    if "Open the map" not in (await person.play()).labels:
        await person.press("More…")
    return map_link(person.last)


class Phone:
    """It keeps all that passed over its sockets, and the present ``screen`` with nothing left out."""

    def __init__(self, page):
        self.page = page
        self.sent, self.received, self.fetched, self.errors = [], [], [], []
        self.screen = None
        self.taps = 0
        self.asked = set()
        """The addresses that it has asked for, answered or not."""
        self.connections = 0
        """How many of its sockets have brought it a message."""
        self._heard = asyncio.Event()
        page.on("websocket", self._listen)
        page.on("request", lambda request: self.asked.add(request.url))
        page.on("response", lambda response: self.fetched.append(response))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda message: message.type in ("error", "warning") and self.errors.append(message.text))

    @classmethod
    async def new(cls, browser, size=UPRIGHT, **options):
        touch = size != WIDE
        viewport = {"width": size[0], "height": size[1]}
        options = {"reduced_motion": "reduce"} | options
        context = await browser.new_context(viewport=viewport, has_touch=touch, is_mobile=touch, **options)
        context.set_default_timeout(PATIENCE)
        return cls(await context.new_page())

    def _listen(self, socket):
        socket.once("framereceived", lambda _: setattr(self, "connections", self.connections + 1))
        socket.on("framesent", lambda frame: self._note(self.sent, frame))
        socket.on("framereceived", lambda frame: self._note(self.received, frame))

    def _note(self, frames, frame):
        frames.append(message := json.loads(frame))
        if message["type"] == "screen":
            known = {pane["key"]: pane for pane in self.screen["panes"]} if self.screen else {}
            panes = [known[pane] if isinstance(pane, str) else pane for pane in message["panes"]]
            placing = self.screen["placing"] if message["placing"] == "same" else message["placing"]
            self.screen = message | {"panes": panes, "placing": placing}
        self._heard.set()

    async def until(self, holds):
        """Wait for something to be true of what has passed over the socket."""
        async with asyncio.timeout(PATIENCE / 1000):
            while not holds():
                self._heard.clear()
                await self._heard.wait()

    async def open(self, link):
        await self.page.goto(link)
        await self.settle()
        return self

    async def open_as(self, person):
        return await self.open(await own_link(person))

    async def settle(self):
        """Until the page is connected and has the answer to all that it asked."""
        await self.page.wait_for_selector("body:has(#text[aria-busy=false]):has(#link:empty)")

    async def catch_up(self, table):
        """Until the page shows the seat's question and draft as this table has them."""
        seat = table.seats[number := self.screen["stamp"][0]]
        stamp = f"{number},{seat.decision},{seat.draft.revision}"
        await self.page.wait_for_selector(f"body[data-stamp='{stamp}']")
        await self.settle()

    def acts(self, verb=""):
        return [sent["act"] for sent in self.sent if sent["type"] == "act" and sent["act"].startswith(verb)]

    # Fingers

    async def tap(self, target):
        """A point of the window, a selector or a locator."""
        self.taps += 1
        if isinstance(target, tuple):
            await self.page.touchscreen.tap(*target)
        else:
            await (self.page.locator(target) if isinstance(target, str) else target).tap()

    async def press(self, label):
        await self.tap(self.page.get_by_role("button", name=label).first)
        await self.settle()

    async def slide(self, *strokes):
        """Each finger goes from one point of the window to another, all at once.

        They rest before they lift, as Chromium takes the first tap after a fling for stopping it.
        """
        session = await self.page.context.new_cdp_session(self.page)
        began = time.time() - 1
        for kind, share in (("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)):
            fingers = [{"x": x + (u - x) * share, "y": y + (v - y) * share} for (x, y), (u, v) in strokes]
            touch = {"type": kind, "touchPoints": fingers, "timestamp": began + share / 2}
            await session.send("Input.dispatchTouchEvent", touch)
        await session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        await session.detach()

    # The map

    async def sheet(self):
        return await self.page.locator(".map .sheet").first.bounding_box()

    async def pixel(self, point, sheet=None):
        """Where a point of the map is in the window."""
        sheet, (left, top, width, _) = sheet or await self.sheet(), self.screen["panes"][0]["box"]
        scale = sheet["width"] / width
        return sheet["x"] + (point[0] - left) * scale, sheet["y"] + (point[1] - top) * scale

    def spots(self):
        """By move: the number of its piece, and its place's point."""
        placing = self.screen["placing"] or {"pieces": []}
        return {
            move: (number, placing["places"][place][0])
            for number, piece in enumerate(placing["pieces"])
            for place, _, move, *_ in piece["spots"]
        }

    async def ghost(self):
        """The move that the ghost is drawn for, if it is drawn."""
        return await self.page.evaluate("document.querySelector('.mine:not([hidden])')?.dataset.move")

    async def aim(self, move):
        """Take the piece from the tray, tap its place, and tap it until it is turned the right way."""
        number, point = self.spots()[move]
        slot = self.page.locator("#tray button").nth(number)
        if await slot.get_attribute("aria-pressed") != "true":
            await self.tap(slot)
        for _ in range(len(self.screen["placing"]["pieces"][number]["turns"]) + 1):
            if await self.ghost() == move:
                break
            await self.tap(await self.pixel(point))
        assert await self.ghost() == move

    async def place(self, move):
        await self.aim(move)
        await self.tap("#confirm")
        await self.settle()

    # Any act

    def offers(self):
        """Each act on the screen, with the pane or row that has it and the region or control itself."""
        found = {it["act"]: (row, it) for row in self.screen["rows"] for it in row["controls"] if "act" in it}
        return found | {it["act"]: (pane, it) for pane in self.screen["panes"] for it in pane["regions"] if "act" in it}

    async def region(self, pane, region):
        if await self.page.locator("#card:not(.passing)").is_visible():
            await self.tap("#card h2")
        section = self.page.locator("#panes > .pane").nth(self.screen["panes"].index(pane))
        if not await section.is_visible():
            await self.tap(self.page.get_by_role("tab").nth(self.screen["panes"].index(pane)))
        return section.locator(".sheet > svg > path").nth(pane["regions"].index(region))

    async def do(self, act):
        """Tap whatever offers this act: a region if one does."""
        (holder, offer), before = self.offers()[act], len(self.acts())
        if "regions" in holder:
            await self.tap(await self.region(holder, offer))
            if offer.get("reads_first") or offer.get("warning"):
                await self.tap("#card button:last-child")
        elif holder["prompt"]:
            menus = [row for row in self.screen["rows"] if row["prompt"]]
            await self.tap(self.page.locator(".menu").nth(menus.index(holder)))
            await self.tap(self.page.locator(".entry").nth(holder["controls"].index(offer)))
        else:
            await self.tap(f"aside button[data-key={json.dumps(offer['label'], ensure_ascii=False)}]")
        await self.until(lambda: self.acts()[before:])
        await self.settle()
        assert self.acts()[before:] == [act]


class Wire:
    """A phone's connection, which can be made slow or be cut."""

    def __init__(self):
        self._held = None

    @classmethod
    async def on(cls, phone):
        wire = cls()
        await phone.page.route_web_socket("**/socket", wire._connect)
        return wire

    def _connect(self, page_end):
        self._page_end = page_end
        page_end.connect_to_server().on_message(self._pass_on)

    def _pass_on(self, frame):
        if self._held is None:
            self._page_end.send(frame)
        else:
            self._held.put_nowait(frame)

    def hold(self):
        """What the bot sends waits on the way."""
        self._held = asyncio.Queue()

    async def let_one_through(self):
        self._page_end.send(await asyncio.wait_for(self._held.get(), PATIENCE / 1000))

    def release(self):
        while not self._held.empty():
            self._page_end.send(self._held.get_nowait())
        self._held = None

    async def cut(self):
        """What was waiting is lost, and what comes on the next connection waits in its turn."""
        self.hold()
        await self._page_end.close()
