"""The real bot, a real SQLite file and real pictures on a simulated server, with a clock that tests move.

All use of simcord goes through here and ``members``. A test fails on any ERROR log, on an interaction left unanswered,
and on a request that Discord would refuse but simcord lets through.
"""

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
from simcord.backend import serializers
from simcord.backend.errors import BackendError
from simcord.http import router

from bot.app import create_bot
from bot.chat import host, reminders, throttle
from bot.config import Config
from bot.painting import painters
from bot.store import tables as sql
from bot.tables import erasure, workers
from bot.tables.replays import play_again
from bot.tables.workers import Workers
from tests.e2e import limits
from tests.e2e.members import Person, Shown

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

    @asynccontextmanager
    async def editing(self, at=None):
        """Change the table without an interaction, and wait for all that the bot then draws and sends."""
        async with self.bot.host.tables.edit((await self.table(at)).id) as edit:
            yield edit
        await self.tick()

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

    async def replaying_here(pools, job, *arguments, **place):
        if job is play_again:
            return pickle.loads(pickle.dumps(job(*pickle.loads(pickle.dumps(arguments)))))
        return await run(pools, job, *arguments, **place)

    return replaying_here


@asynccontextmanager
async def serving(folder, monkeypatch, *, seed=1, **config):
    server = Server(Config(database=folder / "acreage.db", **config), seed)
    real, handler = router.dispatch, _Errors(server.errors)
    monkeypatch.setattr(router, "dispatch", lambda *args, **more: server.dispatch(real, *args, **more))
    monkeypatch.setitem(simcord.Env._settle_internal.__kwdefaults__, "idle", 0.002)
    monkeypatch.setattr(erasure, "PATIENCE", 50)  # however busy the machine
    monkeypatch.setattr(reminders, "PATIENCE", 60)
    monkeypatch.setattr(workers, "_yield_to_the_bot", int)  # at a low priority, other tests would starve a hint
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
