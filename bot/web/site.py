"""The map page's HTTP side: its files, signing in and out, its sockets and its pictures."""

import asyncio
import mimetypes
from collections.abc import Awaitable, Callable
from contextvars import Context
from importlib.resources import files
from typing import Annotated

import msgspec
from aiohttp import WSCloseCode, web
from yarl import URL

from bot.config import Config
from bot.faults import log_fault
from bot.painting.painters import Painter
from bot.store.model import Table
from bot.tables import sign_ins, visits
from bot.tables.addresses import Addresses
from bot.tables.pace import BROWSER_LIFE
from bot.tables.refusal import Refusal, Why
from bot.tables.service import Tables
from bot.tables.visits import Visit
from bot.web import refusals
from bot.web.gallery import Gallery, Viewer, digest
from bot.web.messages import Refused
from bot.web.page import SORRY, Page, Room
from bot.web.views import Views

COOKIE = "acreage"
LARGEST_MESSAGE = 1536
"""Room for a whole note, at four bytes a character."""
MOST_SOCKETS_A_PERSON = 10
MOST_ONLOOKERS_A_TABLE = 50
"""Its players come on top of these, so that onlookers can never keep one out."""
MOST_ONLOOKERS = 500
TABLES_AT_ONCE = 8
"""Whose pushes are being worked out. A screen takes some 150 KB while it waits for its pictures."""
HEARTBEAT = 30

NO_SUCH_PAGE = "There is no table at this address. Open the map again from Discord."
TOO_MANY_PAGES = "You have too many of these pages open. Close one, and reload this."
FULL = "Too many people are watching just now. Try again later."

_TYPES = {".js": "text/javascript"}  # Windows may register another

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


class _SignIn(msgspec.Struct):
    secret: Annotated[str, msgspec.Meta(max_length=100)]


class Site:
    def __init__(self, config: Config, tables: Tables, addresses: Addresses, painter: Painter) -> None:
        self._listen = config.web_address
        self._url = URL(config.web_url)
        self._tables = tables
        self._addresses = addresses
        self._views = Views(Gallery(painter))
        self._rooms: dict[int, Room] = {}
        self._slots = asyncio.Semaphore(TABLES_AT_ONCE)
        self._files = {file.name: file.read_bytes() for file in (files("bot.web") / "static").iterdir()}
        self._runner = web.AppRunner(self._application(), access_log=None, shutdown_timeout=5)

    def _application(self) -> web.Application:
        application = web.Application(middlewares=[self._plainly], client_max_size=LARGEST_MESSAGE)
        # A proxy may pass the path's prefix on, or strip it.
        for prefix in {self._url.path.rstrip("/"), ""}:
            table = f"{prefix}/t/{{address}}"
            application.add_routes(
                [
                    web.get(f"{prefix}/static/{{name}}", self._static),
                    web.get(table, self._add_slash),
                    web.get(f"{table}/", self._index),
                    web.post(f"{table}/sign-in", self._sign_in),
                    web.post(f"{table}/sign-out", self._sign_out),
                    web.get(f"{table}/socket", self._socket),
                    web.get(f"{table}/picture/{{name}}", self._picture),
                ]
            )
        application.on_response_prepare.append(self._protect)
        application.on_shutdown.append(self._say_goodbye)
        return application

    async def start(self) -> None:
        """Raises OSError if it cannot listen."""
        self._tables.listeners.append(self._table_changed)
        self._tables.access_listeners.append(self._access_changed)
        self._tables.presence.has_page_open = self._has_page_open
        await self._runner.setup()
        # With no context, since the simulated server would take open sockets for work that it has to wait for.
        await Context().run(asyncio.create_task, web.TCPSite(self._runner, *self._listen).start())

    async def close(self) -> None:
        await self._runner.cleanup()

    @property
    def pages(self) -> list[Page]:
        return [page for room in self._rooms.values() for page in room.pages]

    async def _say_goodbye(self, application: web.Application) -> None:
        await asyncio.gather(*(page.close(WSCloseCode.SERVICE_RESTART) for page in self.pages))

    def _table_changed(self, table: Table) -> None:
        if room := self._rooms.get(table.id):
            room.table_changed(table)

    def _has_page_open(self, user_id: int, table_id: int) -> bool:
        room = self._rooms.get(table_id)
        return room is not None and any(page.user_id == user_id for page in room.pages)

    def _access_changed(self, user_id: int | None, guild_id: int | None) -> None:
        for page in self.pages:
            if page.guild_id == guild_id or (user_id is not None and page.user_id == user_id):
                page.look_again()

    # Every response

    @web.middleware
    async def _plainly(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            return await handler(request)
        except Refusal as refusal:
            status = 429 if refusal.why is Why.TOO_MANY_REQUESTS else 403
            return web.json_response({"notice": refusals.words(refusal)}, status=status)
        except web.HTTPException:
            raise
        except ConnectionError:  # the visitor has gone, which aiohttp would log as an error
            return web.Response(status=400)
        except Exception as error:  # aiohttp's own log would quote its message
            log_fault("the page", error)
            return web.json_response({"notice": SORRY}, status=500)

    async def _protect(self, request: web.Request, response: web.StreamResponse) -> None:
        socket = self._url.origin().with_scheme("wss" if self._url.scheme == "https" else "ws")
        response.headers.setdefault("Cache-Control", "no-store")
        response.headers.update(
            {
                "Content-Security-Policy": f"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
                f" connect-src 'self' {socket}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
                "Cross-Origin-Resource-Policy": "same-origin",
                "Referrer-Policy": "same-origin",
                "X-Content-Type-Options": "nosniff",
                "X-Robots-Tag": "noindex",
            }
        )

    def _table_of(self, request: web.Request) -> int:
        if (table_id := self._addresses.table_at(request.match_info["address"])) is None:
            raise web.HTTPNotFound(text=NO_SUCH_PAGE)
        return table_id

    def _require_own_origin(self, request: web.Request) -> None:
        if request.headers.get("Origin") != str(self._url.origin()):
            raise web.HTTPForbidden(text=f"Only the page at {self._url.origin()} may do that.")

    # Files

    async def _static(self, request: web.Request) -> web.Response:
        return self._file(request, request.match_info["name"])

    async def _add_slash(self, request: web.Request) -> web.Response:
        raise web.HTTPPermanentRedirect(self._addresses.link(self._table_of(request)))

    async def _index(self, request: web.Request) -> web.Response:
        self._table_of(request)
        return self._file(request, "index.html")

    def _file(self, request: web.Request, name: str) -> web.Response:
        if (data := self._files.get(name)) is None:
            raise web.HTTPNotFound
        tag = digest(data)
        headers = {"Cache-Control": "no-cache", "ETag": f'"{tag}"'}
        if any(held.value == tag for held in request.if_none_match or ()):
            return web.Response(status=304, headers=headers)
        kind = _TYPES.get(name[name.rfind(".") :]) or mimetypes.guess_type(name)[0]
        return web.Response(body=data, content_type=kind, charset="utf-8", headers=headers)

    async def _picture(self, request: web.Request) -> web.StreamResponse:
        visit = await visits.visit(self._tables, self._table_of(request), request.cookies.get(COOKIE, ""))
        visit.count_request()
        viewer, name, gallery = Viewer(visit.table.id, visit.seat), request.match_info["name"], self._views.gallery
        if not gallery.can_serve(viewer, name):  # it may have been let go since the screen was sent
            visit.count_redraw()
            room = self._rooms.get(visit.table.id)
            await self._views.screen(visit, room.turn_showing(name) if room else None)
        if gallery.is_promised(viewer, name):
            async with self._tables.lock(("picture", name)):
                await gallery.asked_by(visit.account).keep_promise(viewer, name)
        if (file := gallery.file(viewer, name)) is None:
            raise web.HTTPNotFound
        headers = {"Cache-Control": "private, max-age=86400, immutable"}
        # Streamed, since an idle connection keeps its last response, and a body would outlast the gallery's limit.
        response = web.StreamResponse(headers=headers)
        response.content_type, response.content_length = file.media_type, len(file.data)
        await response.prepare(request)
        await response.write_eof(b"" if request.method == "HEAD" else file.data)
        return response

    # Signing in and out

    async def _sign_in(self, request: web.Request) -> web.Response:
        table_id, had = self._table_of(request), request.cookies.get(COOKIE, "")
        self._require_own_origin(request)
        try:
            secret = msgspec.json.decode(await request.read(), type=_SignIn).secret
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            visits.count_failed_sign_in(self._tables, table_id, None)
            raise Refusal(Why.LINK_SPENT) from None
        try:
            token = await sign_ins.exchange(self._tables, secret, had)
        except Refusal:
            user_id = await sign_ins.person_of(self._tables, had)
            visits.count_failed_sign_in(self._tables, table_id, user_id)
            if user_id is None:
                raise
            return web.json_response({"notice": ""})  # an old link, in a browser that no longer needs it
        response = web.json_response({"notice": ""})
        self._set_cookie(response, token, BROWSER_LIFE)
        return response

    async def _sign_out(self, request: web.Request) -> web.Response:
        self._table_of(request)
        self._require_own_origin(request)
        await sign_ins.sign_out(self._tables, request.cookies.get(COOKIE, ""))
        response = web.json_response({"notice": ""})
        self._set_cookie(response, "", 0)
        return response

    def _set_cookie(self, response: web.Response, token: str, seconds: int) -> None:
        secure, path = self._url.scheme == "https", self._url.raw_path
        response.set_cookie(COOKIE, token, max_age=seconds, path=path, secure=secure, httponly=True, samesite="Strict")

    # Sockets

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        table_id, token = self._table_of(request), request.cookies.get(COOKIE, "")
        self._require_own_origin(request)
        # Compression would cost every open page a quarter of a megabyte.
        socket = web.WebSocketResponse(heartbeat=HEARTBEAT, compress=False, max_msg_size=LARGEST_MESSAGE, timeout=1)
        await socket.prepare(request)
        try:
            visit = await visits.visit(self._tables, table_id, token)
            visit.count_redraw()
        except Refusal as refusal:
            return await _turn_away(socket, refusals.words(refusal), final=refusal.why is not Why.TOO_MANY_REQUESTS)
        if crowded := self._crowded(visit):
            return await _turn_away(socket, crowded, final=True)
        room = self._rooms.setdefault(table_id, Room(self._slots))
        room.pages.add(page := Page(socket, self._views, room, visit, token))
        del visit  # or the table as it is now would be held for as long as the page is open
        try:
            await page.run()
        finally:
            room.pages.remove(page)
            room.point(page, None)
            if not room.pages:
                del self._rooms[table_id]
        return socket

    def _crowded(self, visit: Visit) -> str:
        """Why there is no room for this visitor's page, if there is none."""
        pages, room = self.pages, self._rooms.get(visit.table.id)
        if visit.user_id and sum(page.user_id == visit.user_id for page in pages) >= MOST_SOCKETS_A_PERSON:
            return TOO_MANY_PAGES
        here = sum(page.seat is None for page in room.pages) if room else 0
        full = here >= MOST_ONLOOKERS_A_TABLE or sum(page.seat is None for page in pages) >= MOST_ONLOOKERS
        return FULL if visit.seat is None and full else ""


async def _turn_away(socket: web.WebSocketResponse, notice: str, *, final: bool) -> web.WebSocketResponse:
    await socket.send_str(msgspec.json.encode(Refused(None, notice, final)).decode())
    await socket.close(code=WSCloseCode.POLICY_VIOLATION if final else WSCloseCode.TRY_AGAIN_LATER)
    return socket
