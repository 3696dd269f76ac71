"""Which screen a visitor gets: their seat's, the room's, or one turn of a finished game."""

from collections.abc import Hashable

import msgspec
from cachetools import LRUCache
from msgspec.structs import replace

from bot.store.model import LogLine, Status, Table
from bot.tables import holders, teamwork, visits
from bot.tables.seat_snapshot import SeatSnapshot
from bot.tables.visits import Visit
from bot.web import screens
from bot.web.gallery import Gallery, Viewer
from bot.web.messages import Screen, Slider

MOST_ROOMS = 8
"""A table's onlookers are all sent their screen at about the same time, so few need keeping."""


def outline(table: Table, seat: int | None) -> Hashable:
    """While this stays the same so does the viewer's screen, whatever delivery or the clock has noted meanwhile."""
    room = table.id, table.status, table.moves, table.lines, tuple(table.names)
    if seat is None:
        return room
    own = table.seats[seat]
    return (
        room,
        seat,
        table.hints,
        table.anyone_places,
        tuple(notice.number for notice in teamwork.suggested(table)),
        table.note_of(table.user_at(seat)),
        table.is_muted_by(table.user_at(seat)),
        msgspec.json.encode((own.decision, own.draft, own.plans, own.hints, table.undo_request)),
    )


def picture_names(screen: Screen) -> list[str]:
    """Those of its panes. A picture that could not be drawn has an empty one."""
    images = [pane.image for pane in screen.panes if not isinstance(pane, str)]
    return [image.url.rpartition("/")[2] if image else "" for image in images]


class Views:
    def __init__(self, gallery: Gallery) -> None:
        self.gallery = gallery
        self._rooms = LRUCache[Hashable, Screen](MOST_ROOMS)

    async def screen(self, visit: Visit, turn: int | None = None) -> tuple[Screen, Table]:
        """With the table as it was shown. Each of its pictures can then be fetched. Raises Refusal."""
        if visit.seat is not None and visit.table.status in (Status.PLAYING, Status.PAUSED):
            snapshot = await visit.caller().own_side(visit.table.id)
            return await self.of_seat(snapshot), snapshot.table
        table, viewer = visit.table, Viewer(visit.table.id, visit.seat)
        async with visit.tables.lock(("room", viewer)):
            key = (outline(table, None), viewer, turn, visits.is_replayed(visit))
            if (screen := self._rooms.get(key)) is None or not self._has_pictures(viewer, screen):
                screen = self._rooms[key] = await self._of_room(visit, viewer, turn)
        if visit.seat is not None:
            screen = replace(screen, viewer=table.names[visit.seat], colour=screens.seat_colour(visit.seat))
        return replace(screen, signed_in=visit.user_id is not None), table

    def _has_pictures(self, viewer: Viewer, screen: Screen) -> bool:
        return all(self.gallery.can_serve(viewer, name) for name in picture_names(screen))

    async def of_seat(self, snapshot: SeatSnapshot) -> Screen:
        return await screens.for_seat(self.gallery, snapshot)

    async def _of_room(self, visit: Visit, viewer: Viewer, turn: int | None) -> Screen:
        table, view = await visits.room_view(visit)
        news, slider = await visits.recent_lines(visit), None
        if position := await visits.position(visit, turn):
            slider, view = Slider(position.turn, position.turns), position.view
            if position.turn < position.turns:
                news = [LogLine(0, text, None, "move") for text in position.told]
                table = holders.as_of(table, position.moves)
        gallery = self.gallery if turn is None else self.gallery.asked_by(visit.account)
        screen = await screens.for_room(gallery, viewer, table, view, news, on_demand=turn is not None)
        return replace(screen, slider=slider)
