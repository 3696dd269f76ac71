"""A seeded monkey: any member presses any control ever shown, stale ones too, and types junk into every option.

The harness fails on a logged error, an unanswered interaction or a broken limit. The monkey adds the secrets: what
only one seat may know must never reach anyone else.
"""

import re
from random import Random

import discord

from engine.agricola.core.card import CARDS
from tests.e2e.limits import BRACES
from tests.e2e.test_agropolis import cards_in, everything_in
from tests.e2e.turns import HOUR, acts

JUNK = (
    *("0", "-1", "9" * 30, " ", "a" * 100, "\u202e𝔷💥", "%s\\", "../../x", "'; DROP TABLE log; --"),
    *("@everyone", "<@1> <#2>", "**`||", BRACES, "1", "place", "go wood", "A 0", "3d", "22-8", "utc"),
)
RARE = re.compile(r"forget|leave|end|quit|unseat|replace|pause|replay|review|daily|hint|add|away")
"""What stops a game or is slow: tried, but seldom."""


def _offered_in_dms(command):
    contexts = (command.root_parent or command).allowed_contexts
    return contexts is None or contexts.dm_channel


def _agropolis(state, seat, message):
    theirs = {card for other, hand in enumerate(state.hands) if other != seat for card in hand}
    return cards_in(*everything_in(message)) & (theirs | set(state.deck[1:])) - {state.shown}


def _agricola(state, seat, message):
    """A name counts where it stands alone, as many are also ordinary words or parts of other names."""
    text = "\n".join(everything_in(message))
    prophet = seat is not None and "prophet" in state.players[seat].cards
    theirs = [CARDS[key] for other, hand in enumerate(state.secrets.hands) if other != seat for key in hand]
    packs = [(*it.waiting, () if other == seat else it.open) for other, it in enumerate(state.secrets.packs)]
    theirs += [CARDS[key] for held in packs for pack in held for key in pack]
    names = {card.name for card in theirs if not (prophet and card.kind == "disaster")}
    return {
        name
        for name in names
        if re.search(
            rf"\*\*{re.escape(name)}\*\*|'{re.escape(name)}'|(?:[Pp]lay|Keep) {re.escape(name)}\b(?!'| [A-Z])", text
        )
    }


LEAKS = {"agropolis": _agropolis, "agricola": _agricola}
"""What a message gives away to a seat. A game that is not here hides nothing from one seat that another knows."""


class Monkey:
    def __init__(self, server, game, seed):
        self.server, self.game, self.rng = server, game, Random(seed)
        admin = server.guild.create_role("admins", permissions=discord.Permissions(manage_guild=True))
        self.people = [*map(server.person, ("ann", "bob", "cat")), server.person("root", roles=[admin])]
        self.shown, self.commands, self.moves, self.checked = {}, [], 0, 0
        for command in server.bot.tree.walk_commands():
            if isinstance(command, discord.app_commands.Command):
                self.commands.append(command)

    async def run(self, steps):
        """Gives how many moves were made meanwhile."""
        server, rng = self.server, self.rng
        presets = server.choices("play", self.game, "mode")
        await server.start(self.game, self.people[:2], mode=presets[-1]["value"], deadline=2 * HOUR)
        for _ in range(steps):
            await rng.choices([self._press, self._type, self._progress, self._wait], [8, 6, 8, 1])[0]()
        return (await server.bot.host.tables.db.row("SELECT count(*) FROM moves"))[0]

    def _seldom(self, name):
        return RARE.search(name) and self.rng.random() > 0.15

    async def _press(self):
        for message in self.server.public()[-3:]:
            self._remember(message, None)
        message, control, owner = self.rng.choice(list(self.shown.values()))
        if not self._seldom(control["custom_id"].partition(":")[0]):
            person = owner or self.rng.choice(self.people)
            value = self.rng.choice(control["options"])["value"] if control["type"] == 3 else None
            await self._watch(person, person.use(message, control, value))

    async def _type(self):
        command, person, rng = self.rng.choice(self.commands), self.rng.choice(self.people), self.rng
        hidden = (command.root_parent or command).default_permissions and person.name != "root"
        if self._seldom(command.qualified_name) or hidden:
            return
        at = "dm" if rng.random() < 0.15 and _offered_in_dms(command) else None
        options = {}
        for option in command.parameters:
            if option.autocomplete:
                await person.complete(command.qualified_name, option.display_name, rng.choice(JUNK), at=at)
            if (option.required or rng.random() < 0.5) and not (at and option.type.name == "user"):
                kinds = {"boolean": (True, False), "integer": (0, 3, 2**53 - 1), "user": self.people}
                kinds["attachment"] = [("cards.txt", junk.encode()) for junk in JUNK]
                values = [choice.value for choice in option.choices] or kinds.get(option.type.name, JUNK)
                options[option.display_name] = rng.choice(values)
        await self._watch(person, person.slash(command.qualified_name, at=at, **options), rules=command.name == "rules")

    async def _progress(self):
        """Play on, so that the rest meets more than an opening position."""
        table = await self.server.table()
        if table.status != "playing":
            await self.people[-1].slash("table resume")
        for person in filter(None, (await self.server.due())[:1]):
            await self._watch(person, person.slash("hand"))
            for _ in range(6):
                offered = acts(person.last)
                forward = [act for act in offered if act[0] == "confirm"] or [
                    act for act in offered if act[0] == "step"
                ]
                if not offered:
                    break
                verb, _, control, value = self.rng.choice(forward or offered)
                await self._watch(person, person.use(person.last, control, value))
                if verb == "confirm":
                    break

    async def _wait(self):
        await (self.server.restart() if self.rng.random() < 0.2 else self.server.advance(self.rng.random() * 3 * HOUR))

    def _remember(self, message, owner):
        for control in message.controls:
            if "custom_id" in control and not control.get("disabled"):
                self.shown[message.id, control["custom_id"]] = (message, control, owner)

    async def _watch(self, person, action, *, rules=False):
        answer = await action
        self._remember(answer, person)
        table = await self.server.table()
        # The rules name every card, and a log or an undo may name those that were public a moment ago.
        if rules or table.id != 1 or table.status != "playing" or table.consented_undos or self.game not in LEAKS:
            return
        if any(control["custom_id"].startswith("p:1:") for control in answer.controls if "custom_id" in control):
            state, seat = await self.server.state(), table.seat_of(person.id)
            assert seat is not None, "someone without a seat was given a panel"
            answer.stored.content = re.sub(r"(?m)^(>|-# 🔒).*\n", "", answer.text)  # cards that I held and passed on
            assert not LEAKS[self.game](state, seat, answer)
            assert not LEAKS[self.game](state, None, self.server.board())
            self.checked += 1
