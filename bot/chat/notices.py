"""The messages that go with a board: the turn's ping or hand, invitations, undo requests and suggestions."""

from contextlib import suppress
from functools import partial
from typing import Any, Literal, NamedTuple

from bot.chat import notify, panel_message, recruiting_messages, results
from bot.chat.board import person as name_or_mention
from bot.chat.formatting import board_link, listing, safe, say, with_key
from bot.chat.host import Host
from bot.chat.message import Message, Row, Upload, button, drawn, link
from bot.chat.sender import Sender
from bot.panels.advice import suggestion_picture, suggestion_words
from bot.store import people
from bot.store.model import Board, CampaignRow, Notice, Parked, Person, Status, Table, member_ref
from bot.tables import campaigns, directory, lifecycle, membership, outbox, persons, review, seat_snapshot, undo
from bot.tables.hours import is_quiet
from bot.tables.pace import SERVER_DATA, span
from bot.tables.refusal import Damaged, Refusal
from bot.tables.workers import NoAnswer
from engine.campaign import find_campaign
from engine.registry import find_game
from engine.values import who
from render.registry import find_sheet

CHART_TRIES = 4


class Pings(NamedTuple):
    """The notices that a public message can carry as mentions."""

    notices: list[Notice]
    silent: bool

    @property
    def members(self) -> list[int]:
        return list(dict.fromkeys(notice.member for notice in self.notices))

    def onto(self, table: Table, message: Message) -> Message:
        message.ping = table.user_ids(self.members)
        message.silent = self.silent
        return message


async def pings(host: Host, table: Table, *kinds: str) -> Pings:
    """A message is silent for all or for none, so those in quiet hours are left for their own if others are not."""
    by_quiet: dict[bool, list[Notice]] = {False: [], True: []}
    for notice in table.post.notices:
        if notice.kind in kinds:
            person = await people.person(host.tables.db, table.members[notice.member].user_id)
            if notify.place(person) == "channel" and not notify.untold(person):
                by_quiet[is_quiet(person, host.tables.clock())].append(notice)
    return Pings(by_quiet[False] or by_quiet[True], silent=bool(by_quiet[True]) and not by_quiet[False])


def _goes_by_dm(notice: Notice, person: Person) -> bool:
    return _brings_hand(notice, person) or notify.place(person) == "dm"


def _brings_hand(notice: Notice, person: Person) -> bool:
    return notice.kind == "turn" and person.hands_by_dm and not person.dm_closed


async def next_for_channel(host: Host, table: Table) -> Notice | None:
    """The first notice that is not for a DM."""
    for notice in table.post.notices:
        if notice.kind not in outbox.PERSONAL:
            return notice
        person = await people.person(host.tables.db, table.members[notice.member].user_id)
        if notice.kind != "parked" and not _goes_by_dm(notice, person):
            return notice
    return None


async def send_to_channel(host: Host, sender: Sender, table: Table, view: Any, notice: Notice) -> None:
    """Send one notice, and note all that it settled."""
    nonce, settled, standing = f"t{table.id}n{notice.number}", [notice], None
    if notice.kind == "undo":
        carried = await pings(host, table, "consent")
        message = carried.onto(table, _undo_request(table, carried.members))
        standing = await sender.post(table.channel_id, message, nonce)
        settled += carried.notices
    elif notice.kind == "rewind" and notice in (carried := await pings(host, table, "rewind")).notices:
        message, settled = _rewound(table), carried.notices
        message.text = " ".join([*(f"<@{user_id}>" for user_id in table.user_ids(carried.members)), message.text])
        await sender.post(table.channel_id, carried.onto(table, message), nonce)
    elif notice.kind == "suggestion":
        standing = view and await sender.post(table.channel_id, await _suggestion(host, table, view, notice), nonce)
    elif notice.kind == "advert":
        if directory.free_seats(table):  # unless it has filled while this waited
            standing = await sender.post(table.channel_id, recruiting_messages.advert(table, notice), nonce)
    elif notice.kind == "open seat" and notice in (carried := await pings(host, table, "open seat")).notices:
        message = carried.onto(table, recruiting_messages.open_seat(table, notice, carried.members))
        standing = await sender.post(table.channel_id, message, nonce)
        settled = carried.notices
    elif notice.kind == "chart":
        if not await _settle_chart(host, sender, table, nonce):
            return
    elif notice.kind == "campaign":
        with suppress(Refusal):  # it has been deleted since
            await sender.post(table.channel_id, await _campaign_news(host, table, notice), nonce)
    elif user_id := table.members[notice.member].user_id:
        person = await people.person(host.tables.db, user_id)
        if notify.place(person) == "channel" or notify.untold(person):
            await notify.in_channel(host, sender, table.channel_id, user_id, person, _call(table, notice), nonce)
    async with host.tables.edit(table.id) as edit:
        outbox.notices_sent(edit.table.post, settled)
        edit.table.post.delays.pop(outbox.CHANNEL, None)
        if standing:
            edit.table.post.standing.append((notice, Board(table.channel_id, standing.id, 0, 0)))


async def _settle_chart(host: Host, sender: Sender, table: Table, nonce: str) -> bool:
    """False if it is to be tried again. In the end it is given up, as the table's other messages wait behind it."""
    sender.give_up_slot()  # no other table's board may wait for the worker
    try:
        replay = await review.replay_of(host.tables, table, None)
    except NoAnswer:
        async with host.tables.edit(table.id) as edit:
            outbox.failed(edit.table.post, outbox.CHANNEL, edit.now, 0)
            return edit.table.post.delays[outbox.CHANNEL].attempts >= CHART_TRIES
    except Refusal:  # a game begun under rules that have been corrected since
        return True
    await sender.post(table.channel_id, await results.score_chart(host.painter, table, replay), nonce)
    return True


async def send_by_dm(host: Host, sender: Sender, table: Table, lane: str) -> Literal["settled", "left", "refused"]:
    """Send this lane's notice if it is for a DM. One that is ``left`` or ``refused`` is the channel's to send."""
    notice = next(notice for notice in table.post.notices if outbox.dm_lane(notice) == lane)
    user_id, nonce = table.members[notice.member].user_id, f"t{table.id}n{notice.number}"
    person = await people.person(host.tables.db, user_id)
    if user_id is None or not (notice.kind == "parked" or _goes_by_dm(notice, person)):
        return "left"
    if notice.kind == "parked":
        await _tell_of_parking(host, sender, table, notice, user_id, person)
    else:
        present = await membership.in_server(host.tables, table, user_id, ask=sender.is_member)
        await host.let_board_go_first(table.id)
        message = await _private_call(
            host, table.id, notice, person, with_hand=present and _brings_hand(notice, person)
        )
        if message and not await notify.by_dm(host, sender, user_id, person, message, nonce):
            return "refused"
    async with host.tables.edit(table.id) as edit:
        outbox.notices_sent(edit.table.post, [notice])
    return "settled"


async def _tell_of_parking(
    host: Host, sender: Sender, table: Table, notice: Notice, user_id: int, person: Person
) -> None:
    """By DM if that is open; otherwise above the next answer that they get, in any channel."""
    news = Parked(table.id, table.game, table.channel_id, notice.text, table.started)
    if person.where != "off" and not person.dm_closed:
        message = Message(parked_news(news))
        if await notify.by_dm(host, sender, user_id, person, message, f"t{table.id}n{notice.number}"):
            return
    await persons.keep_news(host.tables, user_id, news)


def parked_news(news: Parked) -> str:
    title, reason = find_game(news.game).title, lifecycle.PARKED_BECAUSE[news.reason]
    if not news.started:
        return f"⚠️ The **{title}** lobby in <#{news.channel_id}> has closed, as {reason}. `/play` opens another."
    way = "`/table resume` carries on in any channel of that server"
    if news.reason == "removed":
        way = f"If I am added again within {span(SERVER_DATA)}, `/table resume` carries on"
    return f"⚠️ Your game of **{title}** in <#{news.channel_id}> is parked, as {reason}. No move was lost. {way}."


def _answers(table: Table, number: int) -> Row:
    return [
        button("Agree", "consent", table.id, number, 1, style="success"),
        button("No", "consent", table.id, number, 0),
    ]


def _undo_request(table: Table, mentioned: list[int]) -> Message:
    request = table.undo_request
    assert request is not None, "a notice of a request that has lapsed is dropped"
    others = [name_or_mention(table, table.seats[seat].member or 0, mentioned) for seat in undo.asked(table, request)]
    needs = f"any one of {listing(others)}" if find_game(table.game).cooperative and others[1:] else listing(others)
    text = (
        f"↩️ **{say(table, who(request.seat))}** asks to take back their last move and any made since."
        f" That needs the consent of {needs}.\n-# Whoever moves next is asked first, and may refuse."
        " Whoever asked can withdraw it with **No**."
    )
    return Message(text, [_answers(table, request.number)])


async def _suggestion(host: Host, table: Table, view: Any, notice: Notice) -> Message:
    game, about = find_game(table.game), (table.id, notice.seat, notice.about, notice.text)
    words = suggestion_words(game, view, notice)
    text = say(table, f"💡 {member_ref(notice.member)} suggests to {who(notice.seat)}: {words}")
    upload = await drawn(host.painter, suggestion_picture(game, view, notice, table.names), "suggestion")
    row: Row = [button("Adopt", "adopt", *about, style="success"), button("Try this", "try", *about, style="primary")]
    return Message(with_key(table, text), [row], upload)


async def sheet_picture(host: Host, row: CampaignRow) -> Upload:
    sheet = find_campaign(row.game).sheet(campaigns.progress_of(row))
    return await drawn(host.painter, partial(find_sheet(row.game).draw, sheet, row.name), "campaign")


async def _campaign_news(host: Host, table: Table, notice: Notice) -> Message:
    """What was spent; once all is, with the sheet and the way to the next game."""
    row = await campaigns.load(host.tables, notice.about, table.guild_id)
    message = Message(f"🗺️ **{safe(row.name)}**\n{notice.text}")
    if not campaigns.can_spend(row):
        message.upload, message.rows = (
            await sheet_picture(host, row),
            [[button("Next game", "continue", row.id, 0, style="success")]],
        )
    return message


def _rewound(table: Table) -> Message:
    text = f"⏪ A moderator has taken your game of **{find_game(table.game).title}** back to an earlier move."
    if table.status is Status.SHELVED:
        text += " Its channel has another table, so `/table resume` it in a thread or in another channel."
    play: Row = [button("Play", "play", table.id, style="primary")] if table.status is Status.PLAYING else []
    return Message(text, [[*play, link("Board", board_link(table))]])


def _call(table: Table, notice: Notice) -> Message:
    """A personal notice that holds nothing hidden."""
    title, board = find_game(table.game).title, link("Board", board_link(table))
    if notice.kind == "turn":
        return Message(f"It's your turn in **{title}**.", [[button("Play", "play", table.id, style="primary"), board]])
    if notice.kind == "rewind":
        return _rewound(table)
    if notice.kind == "open seat":
        return recruiting_messages.open_seat(table, notice)
    if notice.kind == "consent":
        asker = who(table.undo_request.seat if table.undo_request else 0)
        text = f"{asker} asks for your consent to take back their last move in **{title}**, and any made since."
        return Message(say(table, text), [[*_answers(table, notice.about), board]])
    label, route = ("Join", "join") if table.status is Status.LOBBY else ("Take a seat", "sit")
    return Message(
        f"A seat is kept for you at **{title}**.", [[button(label, route, table.id, style="primary"), board]]
    )


async def _private_call(
    host: Host, table_id: int, notice: Notice, person: Person, *, with_hand: bool
) -> Message | None:
    """The DM; None if the seat has moved or changed hands since the notice, as when its holder has left the server."""
    async with host.tables.edit(table_id) as edit:
        if not outbox.still_matters(edit.table, notice):
            return None
        if not with_hand:
            return _call(edit.table, notice)
        try:
            snapshot = await seat_snapshot.snapshot(edit, notice.seat)
        except Damaged:
            return _call(edit.table, notice)  # its Play says what is wrong
    note = f"**{snapshot.game.title}** in {board_link(edit.table)}"
    map_link = await host.own_map_link(edit.table, edit.table.user_at(notice.seat) or 0)
    return await panel_message.panel(host.painter, snapshot, person, note=note, news=True, map_link=map_link)
