"""The people at one table, who play any game through its panel and keep their own list of what they confirmed."""

import asyncio
import re
import zlib
from random import Random

from bot.store import tables as sql
from bot.store.model import Status
from bot.tables.step_lists import unpack
from render.encode import encode
from render.registry import find_art
from tests.standin.rig import Control, controls
from tests.standin.stock import service

MOST_CLICKS = 150
PATIENCE = 120
_SUCCESS = 3


class Refused(Exception):
    """The bot answered with these words instead of a panel or a move."""


def _acts(message):
    """The panel's controls by verb, each with its argument."""
    found = {}
    for control in controls(message):
        if control.custom_id.startswith("p:"):
            verb, _, argument = (control.value or control.custom_id.split(":", 6)[6]).partition(":")
            found.setdefault(verb, []).append((control, argument))
    return found


def _version(posted):
    """The version of its table that a board shows; 0 for any other message."""
    found = re.fullmatch(r"t\d+v(\d+)", posted.nonce)
    return int(found[1]) if found else 0


class Party:
    kind = "chat"
    """What its latest Confirm was for, by which a crash test aims its kills and counts them."""

    def __init__(self, rig, table, earlier, *, by_dm, seed=None):
        self.rig, self.table, self._by_dm = rig, table, by_dm
        self.confirmed = earlier
        """Every move of the game that the bot has said was made, as (seat, move)."""
        self.in_doubt = []
        """The moves of a Confirm that is yet to be answered."""
        self.on_confirm = lambda: None
        self._rng = Random(table.id if seed is None else seed)
        self._first_version = table.post.board_sent
        if table.post.board:
            rig.discord.plant(table.channel_id, table.post.board.message_id)

    @classmethod
    async def at(cls, rig, table_id, *, by_dm=False, seed=None):
        """With the same ``seed``, people choose alike in the same game."""
        with rig.reading() as tables:
            table, earlier = await sql.by_id(tables.db, table_id), await sql.moves(tables.db, table_id)
        return cls(rig, table, earlier, by_dm=by_dm, seed=seed)

    @property
    def playing(self):
        return self.table.status is Status.PLAYING

    @property
    def unanswered(self):
        return bool(self.in_doubt)

    @property
    def messages(self):
        return list(self.rig.discord.channels[self.table.channel_id].values())

    @property
    def boards(self):
        return [posted for posted in self.messages if _version(posted)]

    @property
    def new_boards(self):
        """How many boards have been posted since these people sat down."""
        return sum(_version(posted) > self._first_version for posted in self.boards)

    async def press(self, seat, message, control):
        return await self.rig.press(self.table.user_at(seat), self.table.guild_id, message, control)

    async def panel(self, seat):
        """The hand that came by DM for this decision, or else the answer to **Play** on the board."""
        stamp = f"p:{self.table.id}:{seat}:{self.table.seats[seat].decision}:"
        user_id, discord = self.table.user_at(seat), self.rig.discord
        owed = any(notice.kind == "turn" and notice.seat == seat for notice in self.table.post.notices)
        async with asyncio.timeout(PATIENCE):
            while self._by_dm:
                for posted in discord.channels[user_id].values():
                    if any(control.custom_id.startswith(stamp) for control in controls(posted.body)):
                        return posted.body
                if not owed:
                    break
                await discord.next_post(user_id)
        return await self.press(seat, self.messages[-1].body, Control(f"play:{self.table.id}"))

    async def map_link(self, seat):
        """Where the panel's link leads, which signs its player in."""
        rows = (await self.panel(seat))["components"]
        return next(item["url"] for row in rows for item in row["components"] if "url" in item)

    async def position(self):
        """The rules and the stored state."""
        with self.rig.reading() as tables:
            async with tables.edit(self.table.id) as edit:
                return edit.game, edit.state()

    async def stored_moves(self):
        with self.rig.reading() as tables:
            return await sql.moves(tables.db, self.table.id)

    async def compose(self, seat):
        """Open the panel, and choose at random until there is a Confirm and something has been previewed.

        Gives the panel, its Confirm, and the moves that this would make.
        """
        message, draft, ready = await self.panel(seat), list(self.table.seats[seat].draft.moves), None
        for clicks in range(MOST_CLICKS):
            acts = _acts(message)
            if "confirm" in acts:
                control, last = acts["confirm"][0]
                ready = (message, control, [(seat, move) for move in (*draft, *unpack(last))])
            looks = [act for act in acts.get("go", ()) if act[0].value] or acts.get("go")
            if ready and (clicks or "step" in acts or not looks):
                return ready
            if steps := acts.get("step"):
                control, move = self._rng.choice([act for act in steps if act[0].style == _SUCCESS] or steps)
                draft += unpack(move)
            elif "back" in acts:
                control, draft = acts["back"][0][0], draft[:-1]
            elif looks:
                control, _ = self._rng.choice(looks)
            else:
                raise Refused(message["content"])
            message = await self.press(seat, message, control)
        raise AssertionError(f"table {self.table.id}: no Confirm within {MOST_CLICKS} clicks")

    async def confirm(self, message, control, moves):
        """Press Confirm until it is answered. A repeat may find the move already made, which counts as made."""
        self.in_doubt, repeats = moves, self.rig.repeats
        self.on_confirm()
        answer = await self.press(moves[0][0], message, control)
        self.in_doubt = []
        made_already = self.rig.repeats > repeats and re.search("earlier moment|game is over", answer["content"])
        if "✅ Done" not in answer["content"] and not made_already:
            raise Refused(answer["content"])
        self.confirmed += moves
        self.table = await self.rig.table(self.table.id)

    async def board_arrives(self):
        async with asyncio.timeout(PATIENCE):
            while max(map(_version, self.boards), default=self._first_version) < self.table.post.board_owed:
                await self.rig.discord.next_post(self.table.channel_id)

    async def move(self, *, wait=True):
        """One whole move: Play, preview, Confirm and, if it is to ``wait``, the new board. Raises Refused."""
        await self.confirm(*await self.compose(self.table.due_seats[0]))
        if wait:
            await self.board_arrives()

    async def pass_the_turn(self):
        """Move until the other player is due, without waiting for any board."""
        mover = self.table.due_seats[0]
        while self.table.due_seats[0] == mover:
            await self.move(wait=False)

    async def has_its_moves(self):
        """Whether the store has exactly the confirmed moves, with all or none of those in doubt."""
        allowed = (list(self.confirmed), self.confirmed + self.in_doubt)
        return await self.stored_moves() in allowed

    async def shows_its_board(self):
        """Whether the channel's last board is, byte for byte, the picture of the stored game."""
        with service(self.rig.stock.path) as tables:
            async with tables.edit(self.table.id) as edit:
                view = edit.game.view(edit.state(), None)
        if edit.table.post.board_owed <= self._first_version:
            return not self.new_boards
        picture = encode(find_art(edit.table.game).board(view, edit.table.names).image)
        return bool(self.boards) and self.boards[-1].picture == zlib.crc32(picture)

    @property
    def stray_boards(self):
        """How many boards but the last still have their picture."""
        return sum(posted.picture is not None for posted in self.boards[:-1])
