"""What a server's admins may do with its own cards: download them, propose a change, and confirm that."""

from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from hashlib import blake2b
from typing import NamedTuple

from bot.fair_queue import Rank
from bot.store import server_cards as sql
from bot.store import tables as table_sql
from bot.store.model import Status
from bot.store.server_cards import ServerCards
from bot.tables import data_files, rate_limits
from bot.tables.door import Caller
from bot.tables.off_loop import off_loop
from bot.tables.refusal import Refusal, Why
from bot.tables.service import Tables
from engine import corrections
from engine.campaign import CAMPAIGNS
from engine.errors import BadInput
from engine.game import AnyGame
from engine.registry import find_game
from engine.text_files import decode
from engine.values import Change
from render.registry import ARTS

MOST_KB = 100
"""The longest whole file, saved as UTF-16, is under half of this."""


class Download(NamedTuple):
    game: AnyGame
    text: str
    own: bool
    withholds: bool
    """It leaves out what would spoil the campaign."""


class Proposal(NamedTuple):
    game: AnyGame
    stamp: str
    """It names just this change to just these cards, so that nobody confirms what they have not seen."""
    resets: bool
    changes: tuple[Change, ...]
    withheld: int
    """Further changes, which would spoil the campaign."""


def _admit(caller: Caller, name: str, limit: rate_limits.Limit) -> tuple[int, AnyGame]:
    guild_id = caller.require_admin()
    if name not in ARTS:
        raise Refusal(Why.NOT_HOSTED)
    caller.tables.rate_limits.spend(caller.actor.user_id, limit)
    return guild_id, find_game(name)


def _unspoilt(game: AnyGame, text: str) -> str:
    return game.in_play(text, game.resolve({})) if game.name in CAMPAIGNS else text


async def download(caller: Caller, name: str, *, spoilers: bool) -> Download:
    guild_id, game = _admit(caller, name, rate_limits.CARD_LOOKS)
    whole, own = await data_files.in_server(caller.tables, guild_id, game)
    text = whole if spoilers else await off_loop(_unspoilt, game, whole)
    return Download(game, text, own, text != whole)


def _read_upload(name: str, hosts: str, own: str, data: bytes) -> str | BadInput:
    """A worker's job. It returns its complaint, since what a worker raises comes back without its words."""
    try:
        return corrections.extended(find_game(name), hosts, own, decode(data))
    except BadInput as error:
        return error


async def upload(caller: Caller, name: str, size: int, fetch: Callable[[], Awaitable[bytes]]) -> Proposal:
    """Propose a file of so many bytes. It corrects the server's present cards, so what it leaves out stays."""
    tables, (guild_id, game) = caller.tables, _admit(caller, name, rate_limits.UPLOADS)
    if size > MOST_KB * 1000 or len(data := await fetch()) > MOST_KB * 1000:
        raise Refusal(Why.FILE_TOO_LARGE, count=MOST_KB)
    async with tables.lock(("cards", guild_id)):
        await data_files.in_server(tables, guild_id, game)  # so that no fault of theirs is blamed on the file
        own = (await sql.load(tables.db, guild_id, name)).corrections
        hosts, person = tables.components[name], caller.actor.user_id
        read = await tables.workers.run(_read_upload, name, hosts, own, data, rank=Rank.LOOK, person=person)
        if isinstance(read, BadInput):
            raise Refusal(Why.BAD_CARDS_FILE, cause=read)
        proposal = await _proposal(tables, game, ServerCards(own, read))
        if not proposal.changes and not proposal.withheld:
            raise Refusal(Why.CARDS_UNCHANGED, game=name)
        await tables.db.write(*sql.put(guild_id, name, ServerCards(own, read)))
    return proposal


async def reset(caller: Caller, name: str) -> Proposal:
    """Propose dropping all of the server's corrections to a game."""
    tables, (guild_id, game) = caller.tables, _admit(caller, name, rate_limits.CARD_LOOKS)
    async with tables.lock(("cards", guild_id)):
        cards = (await sql.load(tables.db, guild_id, name))._replace(proposed="")
        if not cards.corrections:
            raise Refusal(Why.NO_OWN_CARDS, game=name)
        await tables.db.write(*sql.put(guild_id, name, cards))
    return await _proposal(tables, game, cards)


def _stamp(tables: Tables, game: AnyGame, cards: ServerCards) -> str:
    return blake2b(repr((tables.components[game.name], *cards)).encode(), digest_size=8).hexdigest()


def _known_parts(game: AnyGame, hosts: str) -> Collection[str]:
    return game.parts(_unspoilt(game, hosts))


async def _proposal(tables: Tables, game: AnyGame, cards: ServerCards) -> Proposal:
    """An upload changes only what its admin wrote down. Going back may also touch spoilers that another wrote."""
    hosts, resets = tables.components[game.name], not cards.proposed
    shown = changes = await off_loop(corrections.changes, game, hosts, cards.corrections, cards.proposed or "")
    if resets and game.name in CAMPAIGNS:
        known = await off_loop(_known_parts, game, hosts)
        shown = tuple(change for change in changes if change.part in known)
    return Proposal(game, _stamp(tables, game, cards), resets, shown, len(changes) - len(shown))


async def _awaiting(tables: Tables, guild_id: int, game: AnyGame, stamp: str) -> ServerCards:
    cards = await sql.load(tables.db, guild_id, game.name)
    if cards.proposed is None or stamp != _stamp(tables, game, cards):
        raise Refusal(Why.OLD_CARDS_PREVIEW)
    return cards


async def proposal(caller: Caller, name: str, stamp: str) -> Proposal:
    """One that was made earlier, while it still awaits an answer."""
    guild_id, game = _admit(caller, name, rate_limits.CARD_LOOKS)
    return await _proposal(caller.tables, game, await _awaiting(caller.tables, guild_id, game, stamp))


async def settle(caller: Caller, name: str, stamp: str, *, confirmed: bool) -> bool:
    """Confirm a proposal or drop it. Says whether the server now has cards of its own for that game."""
    tables, guild_id = caller.tables, caller.require_admin()
    if name not in ARTS:
        raise Refusal(Why.NOT_HOSTED)
    async with tables.lock(("cards", guild_id)):
        cards = await _awaiting(tables, guild_id, find_game(name), stamp)
        own = (cards.proposed or "") if confirmed else cards.corrections
        await tables.db.write(*sql.put(guild_id, name, ServerCards(own)))
        await _tell_lobbies(tables, guild_id, name, own=bool(own))
    return bool(own)


async def _tell_lobbies(tables: Tables, guild_id: int, name: str, *, own: bool) -> None:
    for found in await table_sql.in_guild(tables.db, guild_id, [Status.LOBBY]):
        if found.game == name and found.own_cards != own and not found.damaged:
            with suppress(Refusal):  # it has been deleted since
                async with tables.edit(found.id) as edit:
                    if edit.table.status is Status.LOBBY:
                        edit.table.own_cards = own
                        edit.owe_edit()
