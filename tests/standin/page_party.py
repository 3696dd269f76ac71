"""People who make their moves on the map page, each in a browser that stays signed in through restarts."""

from contextlib import contextmanager

import aiohttp

from tests.standin.party import Party, Refused
from tests.standin.stock import random_draft
from tests.web.visitor import Browser


class PageParty(Party):
    kind = "page"

    def __init__(self, *arguments, **named):
        super().__init__(*arguments, **named)
        self._browsers, self._addresses = {}, {}

    async def aclose(self):
        for browser in self._browsers.values():
            await browser.http.close()

    @contextmanager
    def _unless_killed(self):
        bot = self.rig.bot
        try:
            yield
        except (aiohttp.ClientError, ConnectionError, AssertionError):
            if bot is self.rig.bot and self.rig.may_tap.is_set():
                raise
            self.rig.repeats += 1

    async def _on_page(self, seat, work):
        """Open the seat's page and ``work(tab)``, again after each kill that cuts it short."""
        if seat not in self._browsers:
            self._browsers[seat] = Browser()
        while True:
            await self.rig.may_tap.wait()
            with self._unless_killed():
                link = self._addresses.get(seat) or await self.map_link(seat)
                tab = await self._browsers[seat].open(link)
                assert tab.screen["signed_in"], "the browser has been signed out"
                self._addresses[seat] = link.partition("#")[0]
                result = await work(tab)
                await tab.socket.close()
                return result

    async def move(self, *, wait=True):
        """A Confirm that a kill left unanswered is sent again as it was, with the stamp of its old screen."""
        seat, (game, state) = self.table.due_seats[0], await self.position()
        *steps, last = draft = random_draft(game, state, seat, self._rng)
        stamp = None

        async def confirm(tab):
            nonlocal stamp
            if stamp is None:
                for act in (f"go:{last}",) if game.single_step else ("clear:", *(f"step:{step}" for step in steps)):
                    await tab.act(act)
                stamp, self.in_doubt = tab.screen["stamp"], [(seat, move) for move in draft]
                self.on_confirm()
            answer = await tab.act(f"confirm:{last}", stamp)
            if answer["type"] != "screen" or (answer["stamp"] or [])[:2] == stamp[:2]:
                raise Refused(answer["notice"])
            self.confirmed, self.in_doubt = self.confirmed + self.in_doubt, []

        await self._on_page(seat, confirm)
        self.table = await self.rig.table(self.table.id)
        if wait:
            await self.board_arrives()
