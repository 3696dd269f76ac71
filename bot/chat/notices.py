"""The messages that go with a board: the turn's ping or hand, invitations, undo requests and suggestions."""

from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from bot.chat import notify, panel_message, results
from bot.chat.board import person as name_or_mention
from bot.chat.formatting import board_link, listing, safe, say, with_key
from bot.chat.host import Host
from bot.chat.message import Message, Row, Upload, button, drawn, link
from bot.store import people
from bot.store.model import CampaignRow, Notice, Person, Status, Table, member_ref
from bot.tables import campaigns, drafts, outbox, undo
from bot.tables.hours import is_quiet
from bot.tables.refusal import Refusal
from engine.campaign import find_campaign
from engine.registry import find_game
from engine.values import who
from render.registry import find_art, find_sheet


class Pings(NamedTuple):
    """The notices that a public message can carry as mentions."""

    notices: list[Notice]
    silent: bool

    @property
    def members(self) -> list[int]:
        return list(dict.fromkeys(notice.member for notice in self.notices))

    def onto(self, table: Table, message: Message) -> Message:
        message.ping = [user_id for member in self.members if (user_id := table.members[member].user_id)]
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


async def send(host: Host, table: Table, view: Any, notice: Notice) -> None:
    """Send one notice, and note all that it settled."""
    nonce, settled, standing = f"t{table.id}n{notice.number}", [notice], None
    if notice.kind == "undo":
        carried = await pings(host, table, "consent")
        standing = await host.send(table.channel_id, carried.onto(table, _undo_request(table, carried.members)), nonce)
        settled += carried.notices
    elif notice.kind == "suggestion":
        standing = view and await host.send(table.channel_id, await _suggestion(host, table, view, notice), nonce)
    elif notice.kind == "chart":
        with suppress(Refusal):  # a game begun under rules that have been corrected since
            await host.send(table.channel_id, await results.score_chart(host, table), nonce)
    elif notice.kind == "campaign":
        await host.send(table.channel_id, await _campaign_news(host, table, notice), nonce)
    elif user_id := table.members[notice.member].user_id:
        await _personal(host, table, notice, user_id, nonce)
    async with host.tables.edit(table.id) as edit:
        outbox.notices_sent(edit, settled)
        if standing:
            outbox.stands(edit, notice, table.channel_id, standing)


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
        f" That needs the consent of {needs}.\n-# Play goes on meanwhile, and the next move cancels the request."
    )
    return Message(text, [_answers(table, request.number)])


async def _suggestion(host: Host, table: Table, view: Any, notice: Notice) -> Message:
    words = find_game(table.game).describe(view, notice.text)
    text = say(table, f"💡 {member_ref(notice.member)} suggests to {who(notice.seat)}: {words}")
    draw = partial(find_art(table.game).ghost, view, notice.text, table.names)
    upload = await drawn(host.painter, draw, "suggestion")
    adopt = button("Adopt", "adopt", table.id, notice.seat, notice.about, notice.text, style="success")
    return Message(with_key(table, text), [[adopt, button("Play", "play", table.id)]], upload)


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


def _call(table: Table, notice: Notice) -> Message:
    """A personal notice that holds nothing hidden."""
    title, board = find_game(table.game).title, link("Board", board_link(table))
    if notice.kind == "turn":
        return Message(f"It's your turn in **{title}**.", [[button("Play", "play", table.id, style="primary"), board]])
    if notice.kind == "consent":
        asker = who(table.undo_request.seat if table.undo_request else 0)
        text = f"{asker} asks for your consent to take back their last move in **{title}**, and any made since."
        return Message(say(table, text), [[*_answers(table, notice.about), board]])
    label, route = ("Join", "join") if table.status is Status.LOBBY else ("Take a seat", "sit")
    return Message(
        f"A seat is kept for you at **{title}**.", [[button(label, route, table.id, style="primary"), board]]
    )


async def _personal(host: Host, table: Table, notice: Notice, user_id: int, nonce: str) -> None:
    person = await people.person(host.tables.db, user_id)
    with_hand = notice.kind == "turn" and person.hands_by_dm and not person.dm_closed
    if with_hand or notify.place(person) == "dm":
        if not await host.in_server(table, user_id):
            return
        message = await _hand(host, table, notice, person) if with_hand else _call(table, notice)
        if message is None or await notify.by_dm(host, user_id, person, message, nonce):
            return
    if notify.place(person) == "channel" or notify.untold(person):
        await notify.in_channel(host, table.channel_id, user_id, person, _call(table, notice), nonce)


async def _hand(host: Host, table: Table, notice: Notice, person: Person) -> Message | None:
    """The panel for a DM; None if the seat has changed hands or moved since the notice was read."""
    async with host.tables.edit(table.id) as edit:
        if not outbox.still_matters(edit.table, notice):
            return None
        snapshot = await drafts.sit(edit, notice.seat)
    note = f"**{snapshot.game.title}** in {board_link(table)}"
    return await panel_message.panel(host.painter, snapshot, person, note=note, news=True)
