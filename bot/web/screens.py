"""A panel's screen, or the room's view, as the message that a page shows."""

from collections.abc import Hashable, Sequence
from typing import Any

from cachetools import LRUCache, cached
from msgspec.structs import replace

from bot.panels import advice, guide, touch
from bot.panels.registry import find_watcher
from bot.panels.screen import Button, Item, Menu, Row, go
from bot.panels.seat import queue_buttons, screen_for, standing, undo_buttons
from bot.store.model import LogLine, Status, Table, member_ref
from bot.tables import notes, teamwork
from bot.tables.off_loop import off_loop
from bot.tables.rulebooks import Rulebook
from bot.tables.seat_snapshot import SeatSnapshot
from bot.web import markup, messages
from bot.web.gallery import Gallery, Viewer
from bot.web.messages import Control, Line, Screen, Span, TextBox
from engine.registry import find_game
from engine.values import who
from engine.wording import listed
from render.palette import SEATS, Colour
from render.registry import find_art

MOST_NEWS = 20
MOST_PANES = 8
RULES = Control("How to play", tool="rules")
_STOPPED = {
    Status.PAUSED: "Paused.",
    Status.PARKED: "Parked, as the bot can't post in its channel.",
    Status.SHELVED: "Shelved.",
    Status.ENDED: "Ended early.",
    Status.CLOSED: "Ended early.",
}


def css(colour: Colour) -> str:
    return f"#{bytes(colour[:3]).hex()}"


def seat_colour(seat: int) -> str:
    return css(SEATS[seat % len(SEATS)])


async def for_seat(gallery: Gallery, snapshot: SeatSnapshot) -> Screen:
    table, viewer = snapshot.table, Viewer(snapshot.table.id, snapshot.seat)
    screen, art = await off_loop(screen_for, snapshot, on_page=True), find_art(table.game)
    plain = [touch.Pane("board", "Board", screen.picture, art.text(snapshot.preview.view))] if screen.picture else []
    shown = screen.touch or touch.Touch(plain)
    return Screen(
        title=snapshot.game.title,
        viewer=table.names[snapshot.seat],
        colour=seat_colour(snapshot.seat),
        signed_in=True,
        due=snapshot.due,
        stamp=snapshot.stamp,
        status=markup.lines(art.status(snapshot.view), table.say),
        news=_news(table, snapshot.news),
        text=[*_note(snapshot.note), *markup.lines("\n".join([*standing(snapshot), screen.text]), table.say)],
        rows=[*(_row(table, row) for row in screen.rows if row), *_suggestions(snapshot), *_hints(snapshot)],
        tools=_tools(snapshot),
        panes=[await _pane(gallery, viewer, table, pane) for pane in shown.panes],
        focus=shown.focus,
        placing=await _placing(gallery, viewer, await gallery.placing(shown.placing)) if shown.placing else None,
        uses=list(shown.uses),
        aim=shown.aim,
        extra=shown.extra,
    )


async def for_room(
    gallery: Gallery, viewer: Viewer, table: Table, view: Any, news: Sequence[LogLine], *, on_demand: bool = False
) -> Screen:
    """``on_demand`` leaves what pictures it can undrawn until they are fetched, since a phone shows one pane."""
    shown = await off_loop(find_watcher(table.game), view, table.names)
    waiting = f"Waiting for {listed([who(seat) for seat in table.due_seats])}." if table.due_seats else ""
    return Screen(
        title=find_game(table.game).title,
        signed_in=False,
        status=markup.lines(find_art(table.game).status(view), table.say),
        news=_news(table, news),
        text=markup.lines(_STOPPED.get(table.status, waiting), table.say),
        tools=[RULES],
        panes=[await _pane(gallery, viewer, table, pane, on_demand=on_demand) for pane in shown.panes],
        focus=shown.focus,
    )


async def guide_topics(gallery: Gallery, viewer: Viewer, book: Rulebook) -> list[messages.Topic]:
    topics = []
    for topic in guide.topics(book):
        images = await gallery.images(viewer, [draw]) if (draw := guide.picture(book, topic)) else []
        topics.append(messages.Topic(topic.title, markup.lines(topic.text), [image for image in images if image]))
    return topics


def _note(text: str) -> list[Line]:
    return [Line("plain", [Span(line)]) for line in f"📝 {text}".splitlines()] if text else []


def _news(table: Table, log: Sequence[LogLine]) -> list[Line]:
    told = [line for line in log if not line.undone][-MOST_NEWS:]
    return [Line("plain", [Span(table.say(line.text), line.kind == "headline")]) for line in told]


def _control(table: Table, control: Button | Item) -> Control:
    shared = Control(table.say(control.label), str(control.act or ""), emoji=control.emoji or "")
    if isinstance(control, Button):
        return replace(shared, style=control.style)
    return replace(shared, note=table.say(control.note), chosen=control.chosen)


def _row(table: Table, row: Row) -> messages.Row:
    if isinstance(row, Menu):
        return messages.Row(table.say(row.prompt), [_control(table, item) for item in row.items])
    return messages.Row("", [_control(table, button) for button in row])


def _suggestions(snapshot: SeatSnapshot) -> list[messages.Row]:
    items = [
        Item(advice.suggestion_words(snapshot.game, snapshot.view, it), go(it.text), f"From {member_ref(it.member)}")
        for it in teamwork.suggested(snapshot.table)
    ]
    return [_row(snapshot.table, Menu("Try a suggestion", items))] if items else []


def _hints(snapshot: SeatSnapshot) -> list[messages.Row]:
    table, seat = snapshot.table, snapshot.table.seats[snapshot.seat]
    ideas = [
        Control(table.say(advice.hint_words(hint)), tool=f"try:{seat.decision}:{number}", note=table.say(hint.reason))
        for number, hint in enumerate(seat.hints)
    ]
    return [messages.Row("The computer's ideas, best first", ideas)] if ideas and snapshot.can_ask_for_hints else []


def _tools(snapshot: SeatSnapshot) -> list[Control]:
    table = snapshot.table
    tools = [_control(table, button) for button in queue_buttons(snapshot)]
    if snapshot.draft.ahead:  # a plain tool is behind More, and this is the only way out
        tools[0] = replace(tools[0], style="primary")
    tools += [_control(table, button) for button in undo_buttons(snapshot)]
    if snapshot.can_ask_for_hints and not table.seats[snapshot.seat].hints:
        tools.append(Control("Hint", tool="hint" if table.assisted else "ask-hint"))
    if snapshot.undo:
        tools.append(Control("Undo" if snapshot.undo == "at once" else "Ask to undo", tool=f"undo:{table.moves}"))
    box = TextBox(snapshot.note, "Only you see it. Leave it empty to erase it.", notes.LONGEST)
    tools.append(Control("Private note", tool="note", box=box))
    if table.daily is None:
        muted = table.is_muted_by(table.user_at(snapshot.seat))
        tools.append(Control("Unmute this table", tool="unmute") if muted else Control("Mute this table", tool="mute"))
    return [*tools, RULES]


async def _pane(
    gallery: Gallery, viewer: Viewer, table: Table, pane: touch.Pane, *, on_demand: bool = False
) -> messages.Pane:
    if on_demand and pane.undrawn:
        return replace(_in_words(table, pane), image=gallery.promise(viewer, pane.picture, pane.undrawn))
    [image] = await gallery.images(viewer, [pane.picture])
    return replace(_in_words(table, pane), image=image)


def _wording_key(table: Table, pane: touch.Pane) -> Hashable:
    return pane, tuple(table.member_names), tuple(seat.member for seat in table.seats)


@cached(LRUCache(MOST_PANES), key=_wording_key)
def _in_words(table: Table, pane: touch.Pane) -> messages.Pane:
    """Kept, because a game gives the same panes again for each place that a seat tries."""
    regions = [
        messages.Region(
            list(region.shapes),
            table.say(region.label),
            table.say(region.note),
            str(region.act or ""),
            region.reads_first,
            table.say(region.action),
            table.say(region.warning),
        )
        for region in pane.regions
    ]
    twin = markup.lines(pane.text, table.say)
    return messages.Pane(pane.key, table.say(pane.title), None, twin, regions, pane.box, css(pane.ground))


async def _placing(gallery: Gallery, viewer: Viewer, placing: touch.Placing) -> messages.Placing:
    draws = [turn.picture for piece in placing.pieces for turn in piece.turns]
    images, pieces = iter(await gallery.images(viewer, draws)), []
    for piece in placing.pieces:
        turns = [messages.Turn(turn.label, next(images)) for turn in piece.turns]
        pieces.append(messages.Piece(piece.label, piece.box, turns, list(piece.spots), piece.keeps_turn))
    return messages.Placing(list(placing.places), pieces)
