"""The real bot, a real SQLite file and real pictures on a simulated server, with a clock that tests move.

All use of simcord goes through here. A test fails on any ERROR log, on an interaction left unanswered, and on a
request that Discord would refuse but simcord lets through.
"""

import io
import logging
import pickle
import re
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from random import Random

import discord
import simcord
from cachetools import LRUCache
from PIL import Image
from simcord import actors
from simcord.backend import serializers
from simcord.backend.errors import BackendError
from simcord.http import router

from bot.app import create_bot
from bot.chat import host, throttle
from bot.config import Config
from bot.painting import painters
from bot.store import tables as sql
from bot.tables import erasure
from bot.tables.replays import play_again
from bot.tables.workers import Workers
from tests.e2e import limits

MONDAY_NOON = datetime(2027, 1, 4, 12, tzinfo=UTC).timestamp()
SILENT = 1 << 12
BOT_DM = 1
UPDATE = 7


class Clock:
    def __init__(self, now=MONDAY_NOON):
        self.now = now

    def __call__(self):
        return self.now


@dataclass
class Sent:
    """A new message that the bot posted to a channel or a DM."""

    at: float
    channel_id: int
    dm_to: int | None
    text: str
    pinged: list[int]
    silent: bool
    alts: list[str]
    nonce: str
    message_id: int


class Shown:
    """A message as it is now. Its controls are kept as they were when it was first looked at, in ``then``."""

    def __init__(self, server, stored):
        self.server, self.stored, self.id = server, stored, stored.id
        self.then = self.controls
        self.handle = simcord.ResponseMessage(server.env, stored)

    @property
    def text(self):
        return self.stored.content

    @property
    def private(self):
        return self.stored.is_ephemeral

    @property
    def controls(self):
        return [dict(control) for row in self.stored.components for control in row["components"]]

    @property
    def labels(self):
        return [control["label"] for control in self.controls if control["type"] == 2 and not control.get("disabled")]

    @property
    def menus(self):
        return {control["placeholder"]: control.get("options", []) for control in self.controls if control["type"] != 2}

    @property
    def alt(self):
        return self.stored.attachments[0]["description"]

    @property
    def file(self):
        return self.server.env.backend.cdn.get(self.stored.attachments[0]["url"]) if self.stored.attachments else None

    @property
    def image(self):
        return Image.open(io.BytesIO(self.file))

    def __repr__(self):
        return f"<{self.text!r} {self.labels} {list(self.menus)}>"


def _named(controls, name, key):
    found = [control for control in controls if control.get(key) == name]
    found = found or [control for control in controls if name in (control.get(key) or "")]
    assert found, f"no {name!r} among {[control.get(key) for control in controls]}"
    return found[0]


class Person:
    """A member of the server. Each action gives the bot's answer, and keeps it as ``last``."""

    def __init__(self, server, actor, user):
        self.server, self.actor, self.user, self.id, self.name = server, actor, user, user.id, user.name
        self.last = None

    async def slash(self, command, /, *, at=None, **options):
        """``at`` is a channel, or "dm"."""
        options = {key: value.actor if isinstance(value, Person) else value for key, value in options.items()}
        if at == "dm":
            return self._answer(await self.user.slash(command, **options))
        return self._answer(await self.actor.slash(at or self.server.channel, command, **options))

    async def complete(self, command, option, typed="", /, *, at=None, **filled):
        if at == "dm":
            return await self.user.autocomplete(command, option, typed, **filled)
        return await self.actor.autocomplete(at or self.server.channel, command, option, typed, **filled)

    async def press(self, label, on=None):
        """A button on a message; by default on the last answer."""
        on = self._still_showing(on or self.last)
        return self._answer(
            await self._who(on).click(on.handle, custom_id=_named(on.controls, label, "label")["custom_id"])
        )

    async def pick(self, prompt, choice, on=None):
        """An option by its label, or people, channels or roles."""
        on = self._still_showing(on or self.last)
        menu = _named(on.controls, prompt, "placeholder")
        values = (
            [_named(menu["options"], choice, "label")["value"]]
            if isinstance(choice, str)
            else [getattr(item, "actor", item) for item in choice]
        )
        return self._answer(await self._who(on).select(on.handle, values, custom_id=menu["custom_id"]))

    async def tick(self, prompt, labels, on=None):
        """Leave just these options of a menu ticked."""
        on = on or self.last
        menu = _named(on.controls, prompt, "placeholder")
        values = [_named(menu["options"], label, "label")["value"] for label in labels]
        return self._answer(await self._who(on).select(on.handle, values, custom_id=menu["custom_id"]))

    async def type_into(self, label, edit, on=None):
        """Press a button that opens a text box, and send what ``edit`` makes of the text that it holds."""
        on = on or self.last
        opened = await self._who(on).click(on.handle, custom_id=_named(on.controls, label, "label")["custom_id"])
        return await self._fill_in(on, opened, edit)

    async def _fill_in(self, on, opened, edit):
        field = opened.modal["components"][0]["component"]
        text = edit(field.get("value") or "")
        return self._answer(await self._who(on).submit_modal(opened, {field["custom_id"]: text}))

    async def press_old(self, label, on):
        """A button that the message had when it was first looked at, as a phone that has not caught up would."""
        return await self.use(on, _named(on.then, label, "label"))

    async def use(self, on, control, value=None):
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        data |= {} if value is None else {"values": [value]}
        self.server.env.backend.messages.setdefault(on.stored.channel_id, {}).setdefault(on.id, on.stored)
        result = await actors._component_interaction(self._who(on), on.stored, data)
        return await self._fill_in(on, result, lambda text: limits.BRACES) if result.modal else self._answer(result)

    async def play(self, at=None):
        return await self.press("Play", self.server.board(at))

    def dms(self):
        stored = self.server.env.backend.messages.get(self.user.dm_channel.id, {}).values()
        return [Shown(self.server, message) for message in stored if not message.is_ephemeral]

    def _still_showing(self, on):
        """A newer panel deletes an older one, which a phone that has not caught up may go on showing."""
        if on.private:
            self.server.env.backend.messages[on.stored.channel_id].setdefault(on.id, on.stored)
        return on

    def _who(self, on):
        return self.actor if self.server.env.backend.get_channel(on.stored.channel_id).guild_id else self.user

    def _answer(self, result):
        assert result.acknowledged, "the interaction was not answered"
        message = (result.followups or [result.response])[-1]
        self.last = Shown(self.server, message._message)
        assert self.last.text or self.last.file, "the interaction was left thinking"
        in_dm = self.server.env.backend.get_channel(message.channel_id).guild_id is None
        assert self.last.private or in_dm, "an answer was public"
        return self.last


class Server:
    def __init__(self, config, seed):
        self.config, self.clock, self.rng = config, Clock(), Random(seed)
        self.bot = self.new_bot()
        self.people = {}
        self.sent: list[Sent] = []
        self.requests = []
        self.faults = []
        self.errors = []
        self.refuses_uploads = None
        """The error for any request that has a file."""
        self.mentions_kept = {}
        """By message, whom its latest edit still mentions."""
        self.players_role = None
        """The id of the one role that the test allows to be pinged."""
        self.role_pings = []
        self.updated = []
        """The messages that a click's first response has updated."""

    def new_bot(self):
        return create_bot(self.config, clock=self.clock, rng=self.rng)

    def open(self, env):
        self.env = env
        self.guild = env.create_guild("Farmers")
        self.channel = self.guild.create_text_channel("games")

    def person(self, name, *, moderator=False, guild=None, display=None, roles=()):
        guild = guild or self.guild
        known = next((person.user for person in self.people.values() if person.name == name), None)
        user = known or self.env.create_user(name, global_name=display)
        if moderator:
            roles = [guild.create_role("mods", permissions=discord.Permissions(manage_messages=True))]
        person = Person(self, guild.add_member(user, roles=roles), user)
        self.people.setdefault(user.id, person)
        return person

    def thread(self, name="side", *, private_to=None):
        kind = discord.ChannelType.private_thread if private_to else discord.ChannelType.public_thread
        thread = self.env.backend.create_thread(
            self.channel.id, name, (private_to or self.guild.owner).id, type=kind.value
        )
        return next(handle for handle in self.channel.threads if handle.id == thread.id)

    async def start(self, game, players, *, at=None, fixed=True, deadline=None, **options):
        """Open a table, seat these people in this order, and start it."""
        first, *others = players
        await first.slash(f"play {game}", at=at, **options)
        for other in others:
            await other.press("Join", self.board(at))
        if others and fixed:
            await first.press("Seats", self.board(at))
            await first.press("Fix this order")
        if deadline:
            await first.slash("table settings", at=at, deadline=deadline)
        await first.press("Start", self.board(at))

    def choices(self, group, command, option):
        parameter = self.bot.tree.get_command(group).get_command(command).get_parameter(option)
        return [{"name": choice.name, "value": choice.value} for choice in parameter.choices]

    async def show_command(self, name, person):
        """A server's settings can offer a command to someone who lacks its default permissions."""
        command = next(it for it in await self.bot.tree.fetch_commands() if it.name == name)
        self.guild.set_command_permissions(command.id, {person.actor: True})

    def offered_in_dms(self, command):
        return BOT_DM in self.bot.tree.get_command(command).to_dict(self.bot.tree)["contexts"]

    def public(self, at=None):
        stored = self.env.backend.messages.get((at or self.channel).id, {}).values()
        return [Shown(self, message) for message in stored if not message.is_ephemeral]

    def seen_by(self, person, at=None):
        """The channel as this person sees it, from the top."""
        history = (at or self.channel).history(viewer=person.actor)
        return [Shown(self, self.env.backend.get_message(message.channel.id, message.id)) for message in history]

    def board(self, at=None):
        """The channel's live lobby or board."""
        boards = [
            sent.message_id
            for sent in self.sent
            if sent.channel_id == (at or self.channel).id and re.match(r"t\d+v", sent.nonce)
        ]
        return Shown(self, self.env.backend.get_message((at or self.channel).id, boards[-1]))

    async def table(self, at=None):
        return await sql.latest_in(self.bot.host.tables.db, (at or self.channel).id)

    async def state(self, at=None):
        async with self.bot.host.tables.edit((await self.table(at)).id) as edit:
            return edit.state()

    async def due(self, at=None):
        table = await self.table(at)
        return [self.people.get(table.user_at(seat)) for seat in table.due_seats]

    async def fingerprint(self):
        """All that a refusal must leave as it was."""
        db = self.bot.host.tables.db
        rows = [await db.rows(f"SELECT * FROM {name}") for name in ("states", "moves", "log")]
        return rows, await db.rows("SELECT id, status, channel_id FROM tables"), len(self.sent)

    async def tick(self):
        await self.bot.run_due()
        if erasing := self.bot.host.tables.erasing:
            await erasing
        await self.bot.computers.finish()
        await self.bot.finish_sending()
        await self.env.settle()

    async def advance(self, seconds, step=None):
        """Let time pass with the bot running, which looks at what is due after each ``step``."""
        end = self.clock.now + seconds
        while self.clock.now < end:
            self.clock.now = min(end, self.clock.now + (step or seconds))
            await self.tick()

    async def restart(self, down=0):
        await self.tick()
        await self.crash(down)

    async def crash(self, down=0):
        """Start a new bot with none of the old one's memory, and none of its farewells."""
        if self.bot.site:
            await self.bot.site.close()
        await self.bot.computers.cancel()
        await self.bot.host.daily_rival.cancel()
        await erasure.stop(self.bot.host.tables)
        self.bot.host.tables.workers.close()
        await self.bot.host.tables.db.close()
        self.clock.now += down
        self.bot = self.new_bot()
        await self.env.restart_bot(self.bot)

    async def outage(self, *, began):
        """The first server goes down, or comes back."""
        guild_id = str(self.guild.id)
        if began:
            self.env.backend.emit("GUILD_DELETE", {"id": guild_id, "unavailable": True})
        else:
            whole = serializers.guild_create_payload(self.env.backend, self.env.backend.guilds[self.guild.id])
            self.env.backend.emit("GUILD_CREATE", whole | {"unavailable": False})
        await self.env.settle()

    def notified(self, person, since=0):
        """Each ping and DM that the person has had."""
        return [sent for sent in self.sent[since:] if person.id in sent.pinged or sent.dm_to == person.id]

    def fail(self, method, path, status, code=0, times=1):
        self.env.inject_error(method, path, status=status, code=code, times=times)

    def heal(self):
        self.env.backend.faults.clear()
        self.faults.clear()

    def dispatch(self, real, backend, method, path, *, json=None, files=None, **more):
        """Every request passes here on its way to the simulated Discord."""
        self.requests.append((method, path))
        if self.faults and path.startswith("/channels"):
            raise self.faults.pop(0)
        try:
            limits.check(method, path, json, files or [])
        except AssertionError as broken:
            self.errors.append(f"{method} {path}: {broken}")
        if files and self.refuses_uploads:
            raise self.refuses_uploads
        self._note_edit(backend, method, path, json)
        found = re.fullmatch(r"/channels/(\d+)/messages(/\d+)?", path)
        channel = backend.channels.get(int(found[1])) if found else None
        if channel and method in ("POST", "PATCH"):
            _channel_rules(backend, channel, method, files)
        answer = real(backend, method, path, json=json, files=files, **more)
        if channel and method == "POST":
            stored = backend.get_message(channel.id, int(answer["id"]))
            dm_to = None if channel.guild_id else channel.recipient_ids[0]
            alts = [attachment["description"] for attachment in stored.attachments]
            silent = bool(json.get("flags", 0) & SILENT)
            self.sent.append(
                Sent(
                    self.clock.now,
                    channel.id,
                    dm_to,
                    stored.content,
                    list(stored.ping_user_ids),
                    silent,
                    alts,
                    json["nonce"],
                    stored.id,
                )
            )
            self.role_pings += stored.ping_role_ids
            if stored.mention_everyone or set(stored.ping_role_ids) - {self.players_role}:
                self.errors.append("a message pinged a role or everyone")
        return answer

    def _note_edit(self, backend, method, path, json):
        if method == "PATCH" and path.startswith("/channels"):
            message_id = int(path.rpartition("/")[2])
        elif path.endswith("/callback") and json["type"] == UPDATE:
            message_id, json = backend.interactions[int(path.split("/")[2])].source_message_id, json["data"]
            self.updated.append(message_id)
        else:
            return
        self.mentions_kept[message_id] = [int(user) for user in json["allowed_mentions"].get("users", ())]


def _channel_rules(backend, channel, method, files):
    thread = channel.thread_metadata
    if thread and thread.locked:
        raise BackendError(403, 160005, "Thread is locked")
    if thread and thread.archived:
        if method == "PATCH":
            raise BackendError(400, 50083, "Thread is archived")
        thread.archived = False
    if files and channel.guild_id:
        granted = discord.Permissions(backend.compute_permissions(channel.guild_id, backend.bot_user.id, channel.id))
        if not granted.attach_files:
            raise BackendError(403, 50013, "Missing Permissions")


class _Errors(logging.Handler):
    def __init__(self, errors):
        super().__init__(logging.ERROR)
        self.errors = errors

    def emit(self, record):
        self.errors.append(self.format(record))


_DRAWN = LRUCache(300)


def _as_if_elsewhere(paint):
    """``acreage run`` draws in other processes, so every job here goes through pickle as it would there.

    Most tests begin with the same few positions, so a job that has been done before, byte for byte, is not done again.
    """

    def sent(*job):
        pickled = pickle.dumps(job)
        if pickled not in _DRAWN:
            _DRAWN[pickled] = paint(*pickle.loads(pickled))
        return _DRAWN[pickled]

    return sent


def _replaying_here(run):
    """Every finished game is played again for its chart, which takes less time than starting a worker."""

    async def replaying_here(workers, job, *arguments, **place):
        if job is play_again:
            return pickle.loads(pickle.dumps(job(*pickle.loads(pickle.dumps(arguments)))))
        return await run(workers, job, *arguments, **place)

    return replaying_here


@asynccontextmanager
async def serving(folder, monkeypatch, *, seed=1, **config):
    server = Server(Config(database=folder / "acreage.db", **config), seed)
    real, handler = router.dispatch, _Errors(server.errors)
    monkeypatch.setattr(router, "dispatch", lambda *args, **more: server.dispatch(real, *args, **more))
    monkeypatch.setitem(simcord.Env._settle_internal.__kwdefaults__, "idle", 0.002)
    monkeypatch.setattr(erasure, "PATIENCE", 50)  # however busy the machine
    monkeypatch.setattr(throttle, "RATE", 10**6)  # tests click faster than Discord would allow
    monkeypatch.setattr(host, "BOARD_GRACE", 60)  # and a busy machine may draw slowly
    monkeypatch.setattr(painters, "_paint", _as_if_elsewhere(painters._paint))
    monkeypatch.setattr(Workers, "run", _replaying_here(Workers.run))
    logging.getLogger().addHandler(handler)
    env = simcord.Env(server.bot, shard_count=1, settle_timeout=300)
    await env.start()
    try:
        server.open(env)
        yield server
    finally:
        await server.bot.close()
        await env.shutdown()
        logging.getLogger().removeHandler(handler)
    env.raise_errors()
    assert not server.errors, "\n".join(server.errors)
