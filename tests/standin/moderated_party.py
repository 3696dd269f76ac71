"""A table whose game a moderator takes back, and whose people know which Confirm will end it."""

from collections import deque

from bot.store import tables as sql
from bot.store.model import Status
from bot.tables import review, rewind
from engine.record import replay
from tests.bot.tables.server_games import moderator
from tests.standin.party import Party, Refused
from tests.standin.payloads import MODERATORS
from tests.standin.rig import controls, labelled
from tests.standin.stock import service

MOST_TAKEN_BACK = 3
_MODERATORS = iter(MODERATORS)
"""A new one each time, as one may rewind only so often."""


class ModeratedParty(Party):
    rewinds = 0
    """How many the bot has said were made."""
    _going_back_to = None
    """The number of moves that an unanswered rewind would leave."""

    @property
    def unanswered(self):
        return super().unanswered or self._going_back_to is not None

    async def confirm(self, message, control, moves):
        game, state = await self.position()
        for seat, move in moves:
            state = game.apply(state, seat, move).state
        self.kind = "chat" if game.waiting(state) else "finish"
        await super().confirm(message, control, moves)

    async def rewind(self):
        """``/table rewind``, one of the last few moves, and **Rewind to here** until it is answered."""
        rig, table = self.rig, self.table
        with service(rig.stock.path) as tables:
            points = (await rewind.history(moderator(tables, table), table.id)).points
        asker = next(_MODERATORS), table.guild_id
        listed = await rig.slash(*asker, table.channel_id, "table rewind")
        chosen = self._rng.choice([control for control in controls(listed) if control.value][:MOST_TAKEN_BACK])
        preview = await rig.press(*asker, listed, chosen)
        button, repeats = labelled(preview, "Rewind to here"), rig.repeats
        self.kind, self._going_back_to = "rewind" if self.playing else "reopen", points[int(chosen.value)].moves
        self.on_confirm()
        answer = (await rig.press(*asker, preview, button))["content"]
        if "has been taken back" not in answer and not (rig.repeats > repeats and answer.startswith("⚠️")):
            raise Refused(answer)
        self.confirmed, self._going_back_to = self.confirmed[: self._going_back_to], None
        self.rewinds += 1
        self.table = await rig.table(table.id)
        await self.board_arrives()

    async def has_its_moves(self):
        cut = self._going_back_to
        return await super().has_its_moves() or (cut is not None and await self.stored_moves() == self.confirmed[:cut])

    async def rewound_wholly(self):
        """Whether the count of rewinds, the log, the status and the state all go with the stored moves."""
        with self.rig.reading() as tables:
            table = await sql.by_id(tables.db, self.table.id)
            log, record = (
                await sql.lines(tables.db, table.id, None, 0, table.lines),
                await review.record_of(tables, table),
            )
        game, state = await self.position()
        (played,) = deque(replay(record), 1)
        rewinds = self.rewinds + (len(record.moves) == self._going_back_to)
        return (
            table.rewinds == sum(line.text.startswith("⏪") for line in log) == rewinds
            and table.moves == len(record.moves)
            and table.status is (Status.PLAYING if game.waiting(played) else Status.FINISHED)
            and all(game.view(state, seat) == game.view(played, seat) for seat in table.held_seats)
        )
