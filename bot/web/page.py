"""One open page: it answers its socket's requests in turn, and sends a new screen whenever what it shows changes."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager, suppress

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web
from msgspec.structs import replace

from bot.faults import log_fault
from bot.store.model import Status, Table
from bot.tables import rulebooks, visits
from bot.tables.refusal import Refusal, Why
from bot.tables.service import Tables
from bot.tables.visits import Visit
from bot.web import refusals, requests, screens
from bot.web.gallery import Viewer, digest
from bot.web.messages import Do, Ghost, Ghosts, GoTo, Point, Refused, Request, Rules, Screen, Tool
from bot.web.requests import Outcome
from bot.web.views import Views, outline, picture_names

SORRY = "Something went wrong on the bot's side. Nothing was lost: the game stands at its last confirmed move."
CANNOT_SAVE = "The bot can't save right now, so nothing was changed and nothing was lost. Try again soon."
UNREADABLE = "The bot couldn't read what this page sent. Reload the page."
OVERTAKEN = "That decision was settled elsewhere, so here is the game as it stands now."
SEAT_LOST = "This page is no longer at your seat, so it shows what the room can see."
MOST_REFUSED = 50
"""Requests in a row over the limit, after which the socket is closed."""

_REQUEST = msgspec.json.Decoder[Request](Request)


class Room:
    """The pages that are open on one table, and where their seats are pointing."""

    def __init__(self, slots: asyncio.Semaphore) -> None:
        self.pages: set[Page] = set()
        self.ghosts: dict[Page, Ghost] = {}
        self._moves: int | None = None
        self._slots = slots
        self._entering = asyncio.Lock()
        self._sharing = 0

    @asynccontextmanager
    async def slot(self) -> AsyncIterator[None]:
        """For working out a push. A table's pages share one slot, so a slow table cannot take them all."""
        async with self._entering:
            if not self._sharing:
                await self._slots.acquire()
            self._sharing += 1
        try:
            yield
        finally:
            self._sharing -= 1
            if not self._sharing:
                self._slots.release()

    def table_changed(self, table: Table) -> None:
        if self._moves != table.moves:
            self.ghosts.clear()
        self._moves = table.moves
        for page in self.pages:
            page.table_changed(table)

    def turn_showing(self, name: str) -> int | None:
        """Where the slider stands on a page that shows this picture."""
        return next((page.turn for page in self.pages if name in page.pictures), None)

    def point(self, page: "Page", ghost: Ghost | None, moves: int | None = None) -> None:
        """``moves`` is how many the game had when the ghost was checked."""
        self.ghosts.pop(page, None)
        self._moves = moves if self._moves is None else self._moves
        if ghost and moves == self._moves:
            self.ghosts[page] = ghost
        for other in self.pages:
            other.wake()


class Page:
    def __init__(self, socket: web.WebSocketResponse, views: Views, room: Room, visit: Visit, token: str) -> None:
        self.user_id, self.seat = visit.user_id, visit.seat
        self.guild_id = visit.table.guild_id
        self._socket = socket
        self._views = views
        self._room = room
        self._tables: Tables = visit.tables
        self._table_id = visit.table.id
        self._token = token
        self.turn: int | None = None
        """Where the slider stands."""
        self.pictures: list[str] = []
        """The names of the pictures in the last screen's panes."""
        self._busy = asyncio.Lock()
        self._woken = asyncio.Event()
        self._latest: Hashable = outline(visit.table, visit.seat)
        self._shown: Hashable = None
        """The outlines of the table as last heard of, and as last shown."""
        self._in_doubt = False
        """The screen has to be worked out again, even if the table is as it was."""
        self._replayed = False
        self._sent: dict[str, str] = {}
        """Digests of the parts of the last screen, so that none is sent twice."""
        self._decision: int | None = None
        """The one that the last screen asked for."""
        self._ghosts: list[Ghost] = []
        self._refused = 0

    def table_changed(self, table: Table) -> None:
        self._latest = outline(table, table.seat_of(self.user_id) if self.user_id else None)
        self.wake()

    def look_again(self) -> None:
        """Who may see what has changed."""
        self._in_doubt = True
        self.wake()

    def wake(self) -> None:
        self._woken.set()

    async def close(self, code: int) -> None:
        await self._socket.close(code=code)

    async def run(self) -> None:
        """Until the socket closes."""
        pushing = asyncio.create_task(self._push())
        self.wake()
        try:
            async for frame in self._socket:
                if frame.type is not WSMsgType.ERROR:
                    async with self._busy:
                        await self._hear(frame.data)
        finally:
            async with self._busy:  # a table's lock is never left in mid-change
                pushing.cancel()

    async def _push(self) -> None:
        while not self._socket.closed:
            await self._woken.wait()
            async with self._busy:
                self._woken.clear()
                if self._in_doubt or self._shown != self._latest:
                    self._shown, self._in_doubt = self._latest, False
                    await self._guarded(None)
                await self._send_ghosts()

    async def _hear(self, data: str | bytes) -> None:
        try:
            request = _REQUEST.decode(data)
        except (msgspec.DecodeError, RecursionError):
            await self._refuse(None, UNREADABLE, final=True)
        else:
            await self._guarded(request)

    async def _guarded(self, request: Request | None) -> None:
        """Answer a request, or with None bring the screen up to date. Whatever happens, a request gets its answer."""
        answers = None if request is None or isinstance(request, Point) else request.id
        visit = None
        try:
            if request is None:
                async with self._room.slot():  # not for the sending, which a page can hold up
                    visit = await self._visit()
                    screen, table = await self._views.screen(visit, self.turn)
                await self._show(visit, screen, table, None, Outcome())
            else:
                visit = await self._visit()
                visit.count_request()
                visit.note_presence()
                self._refused = 0
                await self._answer(visit, request)
        except Refusal as refusal:
            if visit is None:
                await self._refuse(answers, refusals.words(refusal), final=True)
                return
            self._refused += refusal.why is Why.TOO_MANY_REQUESTS
            if self._refused >= MOST_REFUSED:
                await self.close(WSCloseCode.TRY_AGAIN_LATER)
            elif not isinstance(request, Point):
                await self._refuse(answers, visit.table.say(refusals.words(refusal)))
        except Exception as error:
            log_fault(f"table {self._table_id}, on the page", error)
            await self._refuse(answers, CANNOT_SAVE if isinstance(error, sqlite3.OperationalError) else SORRY)

    async def _visit(self) -> Visit:
        return await visits.visit(self._tables, self._table_id, self._token)

    async def _answer(self, visit: Visit, request: Request) -> None:
        if isinstance(request, Point):
            await self._point(visit, request.move)
        elif isinstance(request, GoTo):
            visit.count_slide()
            await visits.replay(visit)
            self.turn = request.turn
            await self._show_outcome(visit, request.id, Outcome())
        elif isinstance(request, Tool) and request.tool == screens.RULES.tool:
            book = await rulebooks.of_table(self._tables, visit.table)
            viewer = Viewer(visit.table.id, visit.seat)
            gallery = self._views.gallery.asked_by(visit.account)
            await self._send(Rules(request.id, await screens.guide_topics(gallery, viewer, book)))
        else:
            outcome = await self._outcome(visit, request)
            if outcome.snapshot is None:  # the table, and perhaps the seat, has changed
                visit = await self._visit()
            await self._show_outcome(visit, request.id, outcome)

    async def _outcome(self, visit: Visit, request: Do | Tool) -> Outcome:
        try:
            return await (requests.act(visit, request) if isinstance(request, Do) else requests.tool(visit, request))
        except Refusal as refusal:
            return Outcome(refusals.words(refusal))

    async def _point(self, visit: Visit, move: str) -> None:
        ghost = None
        if visit.seat is not None and move and await visits.may_point(visit, move):
            ghost = Ghost(visit.table.names[visit.seat], screens.seat_colour(visit.seat), move)
        self._room.point(self, ghost, visit.table.moves)

    async def _show_outcome(self, visit: Visit, answers: int, outcome: Outcome) -> None:
        if outcome.snapshot:
            screen, table = await self._views.of_seat(outcome.snapshot), outcome.snapshot.table
        else:
            screen, table = await self._views.screen(visit, self.turn)
        await self._show(visit, screen, table, answers, outcome)

    async def _show(self, visit: Visit, screen: Screen, table: Table, answers: int | None, outcome: Outcome) -> None:
        notice, decision = table.say(outcome.notice), screen.stamp[1] if screen.stamp and screen.due else None
        if self.seat is not None and visit.seat is None:
            notice = SEAT_LOST
            self._room.point(self, None)
        elif answers is None and self._decision not in (None, screen.stamp[1] if screen.stamp else None):
            notice = OVERTAKEN
        self.user_id, self.seat, self._decision = visit.user_id, visit.seat, decision
        if self._latest == (shown := outline(table, visit.seat)):
            self._shown = shown
        self.pictures = picture_names(screen)
        if outcome.question:
            screen = replace(screen, rows=[outcome.question, *screen.rows])
        if news := self._without_repeats(screen, needed=answers is not None or bool(notice)):
            await self._send(replace(news, answers=answers, notice=notice))
        if table.status is not Status.FINISHED:  # it may have been reopened
            self._replayed, self.turn = False, None
        elif screen.slider is None and not self._replayed:
            self._replayed = True
            with suppress(Refusal):  # the ending has been shown, and only its slider is missing
                await visits.replay(visit._replace(table=table))
                self.look_again()

    def _without_repeats(self, screen: Screen, *, needed: bool) -> Screen | None:
        """None if nothing has changed, so that not even the moment of another seat's private act shows."""
        panes = {f"pane {pane.key}": pane for pane in screen.panes if not isinstance(pane, str)}
        parts = panes | {"placing": screen.placing, "rest": replace(screen, panes=[*panes], placing=None)}
        before, self._sent = self._sent, {name: digest(msgspec.json.encode(part)) for name, part in parts.items()}
        if before == self._sent and not needed:
            return None
        same = {name for name, now in self._sent.items() if before.get(name) == now}
        return replace(
            screen,
            panes=[pane.key if name in same else pane for name, pane in panes.items()],
            placing="same" if screen.placing and "placing" in same else screen.placing,
        )

    async def _send_ghosts(self) -> None:
        teammates = self._room.ghosts.items() if self.seat is not None else ()
        ghosts = list({page.seat: ghost for page, ghost in teammates if page.seat != self.seat}.values())
        if ghosts != self._ghosts:
            self._ghosts = ghosts
            await self._send(Ghosts(ghosts))

    async def _refuse(self, answers: int | None, notice: str, *, final: bool = False) -> None:
        await self._send(Refused(answers, notice, final))
        if final:
            await self.close(WSCloseCode.POLICY_VIOLATION)

    async def _send(self, message: Screen | Ghosts | Rules | Refused) -> None:
        with suppress(ConnectionError):  # the page has gone, and its next screen comes when it connects again
            await self._socket.send_frame(msgspec.json.encode(message), WSMsgType.TEXT)
