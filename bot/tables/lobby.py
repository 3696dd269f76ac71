"""Opening a table, filling its seats and dealing."""

from collections.abc import Mapping, Sequence

from bot.store import tables as sql
from bot.store.model import CampaignRow, Member, Notice, Post, Seat, Status, Table, member_ref
from bot.tables import campaigns, data_files, waits
from bot.tables.off_loop import off_loop
from bot.tables.pace import FIRST_BOARD
from bot.tables.presets import presets_of
from bot.tables.refusal import Refusal, Stale, Why
from bot.tables.service import Actor, Tables
from bot.tables.table_edit import TableEdit
from engine.computer import Strength
from engine.errors import BadInput
from engine.game import AnyGame
from engine.options import follow, items_of
from engine.registry import find_game
from engine.values import Option, Setup

MOST_LISTED = 40
"""Names in one list, such as a table's bans: as many as its lobby has room to show."""


def _resolve(game: AnyGame, options: Mapping[str, str]) -> dict[str, str]:
    try:
        return game.resolve(options)
    except BadInput as error:
        raise Refusal(Why.BAD_OPTIONS, cause=error) from None


def _setup(data_file: str, game: AnyGame, options: Mapping[str, str], seats: int, seed: int) -> Setup:
    components = game.in_play(data_file, options)
    return Setup(seats, dict(options), seed, components=components, revision=game.revision)


def _complaint(data_file: str, game: AnyGame, options: Mapping[str, str], seats: int) -> BadInput | None:
    """Why a game so set up cannot be dealt."""
    try:
        game.start(_setup(data_file, game, options, seats, 0))
    except BadInput as error:
        return error
    return None


async def seat_counts(tables: Tables, table: Table) -> list[int]:
    """The numbers of players for which a lobby's options can be dealt."""
    game = find_game(table.game)
    options = game.resolve(table.options)
    data_file, _ = await data_files.in_server(tables, table.guild_id, game)
    return [seats for seats in game.players if not await off_loop(_complaint, data_file, game, options, seats)]


async def changed_options(
    tables: Tables, table: Table, wanted: Mapping[str, str]
) -> tuple[dict[str, str], list[Option]]:
    """The options with these changes, and those that had to follow. They must suit these players, or some more."""
    game, seats = find_game(table.game), len(table.seats)
    data_file, _ = await data_files.in_server(tables, table.guild_id, game)
    before = game.resolve(table.options)
    chosen = _resolve(game, follow(game.options, before, wanted))
    if any(len(items_of(chosen[item.key])) > MOST_LISTED for item in game.options if item.items):
        raise Refusal(Why.LIST_TOO_LONG, count=MOST_LISTED)
    counts = [count for count in game.players if count >= seats]
    if await off_loop(all, (_complaint(data_file, game, chosen, count) for count in counts)):
        raise Refusal(Why.CANNOT_DEAL, cause=await off_loop(_complaint, data_file, game, chosen, counts[0]))
    asked = {**before, **wanted}
    return chosen, [item for item in game.options if (chosen[item.key] == item.off) != (asked[item.key] == item.off)]


def new_table(
    tables: Tables,
    game: AnyGame,
    guild_id: int,
    channel_id: int,
    opener: Actor,
    options: Mapping[str, str] | None = None,
    invited: Sequence[Actor] = (),
    *,
    playing: bool = True,
) -> Table:
    """A lobby, not yet stored, with its opener seated if they are ``playing``, and a seat kept for each guest."""
    if options is None:
        options = presets_of(game)[0].options if presets_of(game) else {}
    guests = list({guest.user_id: guest for guest in invited if guest.user_id != opener.user_id}.values())
    own = [Seat(0)] if playing else []
    guests = guests[: game.players[-1] - len(own)]
    places = range(1, len(guests) + 1)
    return Table(
        0,
        guild_id,
        channel_id,
        game.name,
        Status.LOBBY,
        options=_resolve(game, options),
        members=[person.as_member(invited=person is not opener) for person in (opener, *guests)],
        seats=[*own, *(Seat(offered=place) for place in places)],
        version=len(guests) + 1,
        touched_at=tables.clock(),
        post=Post(
            board_owed=1,
            notices=[Notice(place + 1, "invite", place) for place in places],
            awaited_until=tables.clock() + FIRST_BOARD,
            aware=[0],
        ),
    )


def rematch(tables: Tables, old: Table, game: AnyGame, channel_id: int, opener: Actor) -> Table:
    """A lobby like a finished table's, with seats kept for its players."""
    players = [Actor(user_id, member.name, username=member.username) for user_id, member in old.players.items()]
    table = new_table(tables, game, old.guild_id, channel_id, opener, old.options, players)
    table.pace, table.deadline, table.hints = old.pace, old.deadline, old.hints
    table.anyone_places = old.anyone_places
    for seat in old.computer_seats:
        table.seats.append(Seat(len(table.members)))
        table.members.append(Member(None, old.names[seat], computer=old.computer_at(seat)))
    return table


def campaign_table(tables: Tables, campaign: CampaignRow, channel_id: int, opener: Actor) -> Table:
    """A lobby for a campaign's next game."""
    options = campaigns.next_options(campaign)
    table = new_table(tables, find_game(campaign.game), campaign.guild_id, channel_id, opener, options)
    table.campaign, table.campaign_name = campaign.id, campaign.name
    return table


def _changed(edit: TableEdit) -> None:
    edit.table.touched_at = edit.now
    edit.owe_edit()


def runs(table: Table, user_id: int) -> bool:
    return table.member_of(user_id) == table.opener


def require_opener(edit: TableEdit, actor: Actor) -> None:
    edit.require(Status.LOBBY)
    if not runs(edit.table, actor.user_id) and not actor.moderator:
        raise Refusal(Why.NOT_THE_OPENER, members=[edit.table.opener])


def _add_seat(edit: TableEdit, seat: Seat) -> None:
    most = edit.game.players[-1]
    if len(edit.table.seats) >= most:
        raise Refusal(Why.LOBBY_FULL, game=edit.game.name, count=most)
    edit.table.seats.append(seat)


def _place_of(table: Table, member: int | None) -> Seat | None:
    return next((seat for seat in table.seats if member is not None and member in (seat.member, seat.offered)), None)


def join(edit: TableEdit, actor: Actor) -> None:
    edit.require(Status.LOBBY)
    member = edit.enrol(actor)
    if edit.table.members[member].removed:
        raise Refusal(Why.REMOVED_FROM_LOBBY, members=[edit.table.opener])
    seat = _place_of(edit.table, member)
    if seat is None:
        _add_seat(edit, Seat(member))
    elif seat.member is None:
        seat.member, seat.offered = member, None
    else:
        raise Refusal(Why.ALREADY_JOINED, members=[edit.table.opener])
    _changed(edit)


def is_in(table: Table, member: int | None) -> bool:
    """Whether they run the lobby, or have a seat or a kept one there."""
    return member == table.opener or _place_of(table, member) is not None


def leave(edit: TableEdit, user_id: int, *, for_good: bool = False) -> None:
    """Give up a seat or turn down a kept one.

    Whoever runs the lobby and has kept seats for others goes on running it, until they leave again or ``for_good``.
    Otherwise it passes to the next player, or to the next who is invited, and closes if there is neither.
    """
    edit.require(Status.LOBBY)
    table = edit.table
    member = table.member_of(user_id)
    if not is_in(table, member):
        raise Refusal(Why.NOT_IN_LOBBY)
    if seat := _place_of(table, member):
        table.seats.remove(seat)
    invited = [each.offered for each in table.seats if each.offered is not None]
    stays_on = seat is not None and seat.member is not None and bool(invited) and not for_good
    if member == table.opener and not stays_on:
        heirs = [*(table.seats[index].member or 0 for index in table.people_seats), *invited]
        if not heirs:
            close(edit, "The lobby closed when its last player left.")
            return
        table.opener = heirs[0]
    _changed(edit)


def stand_aside(edit: TableEdit, actor: Actor) -> None:
    """Give up the actor's seat, but not the running of the lobby."""
    require_opener(edit, actor)
    if seat := _place_of(edit.table, edit.table.member_of(actor.user_id)):
        edit.table.seats.remove(seat)
        _changed(edit)


def left_server(edit: TableEdit, user_id: int) -> None:
    member = edit.table.member_of(user_id)
    if member is not None and is_in(edit.table, member):
        edit.announce(f"{member_ref(member)} is no longer in this server, and has left the lobby.", at_once=False)
        leave(edit, user_id, for_good=True)


def add_computer(edit: TableEdit, actor: Actor, strength: Strength) -> None:
    require_opener(edit, actor)
    _add_seat(edit, Seat(edit.enrol_computer(strength)))
    _changed(edit)


def close(edit: TableEdit, reason: str) -> None:
    edit.become(Status.CLOSED)
    edit.announce(reason)


def reserve(edit: TableEdit, actor: Actor, guests: Sequence[Actor]) -> None:
    require_opener(edit, actor)
    for guest in guests:
        member = edit.enrol(guest)
        edit.table.members[member].removed = False
        if _place_of(edit.table, member) is None:
            _add_seat(edit, Seat(offered=edit.invite(guest)))
    _changed(edit)


def _chosen_seat(edit: TableEdit, actor: Actor, member: int) -> Seat:
    require_opener(edit, actor)
    seat = _place_of(edit.table, member)
    if seat is None:
        raise Stale(Why.NO_LONGER_IN_LOBBY)
    return seat


def remove(edit: TableEdit, actor: Actor, member: int) -> None:
    seat = _chosen_seat(edit, actor, member)
    if member == edit.table.opener:
        raise Refusal(Why.OPENER_STAYS)
    edit.table.members[member].removed = seat.member is not None
    edit.table.seats.remove(seat)
    _changed(edit)


def put_first(edit: TableEdit, actor: Actor, member: int) -> None:
    """Move someone to the first seat, which also fixes the order."""
    seat = _chosen_seat(edit, actor, member)
    edit.table.seats.remove(seat)
    edit.table.seats.insert(0, seat)
    fix_order(edit, actor, fixed=True)


def fix_order(edit: TableEdit, actor: Actor, *, fixed: bool) -> None:
    require_opener(edit, actor)
    edit.table.fixed_order = fixed
    _changed(edit)


async def change_options(edit: TableEdit, actor: Actor, wanted: Mapping[str, str]) -> list[Option]:
    """Gives the other options that followed."""
    require_opener(edit, actor)
    table = edit.table
    if table.campaign is not None:
        raise Refusal(Why.CAMPAIGN_SETS_OPTIONS)
    table.options, followed = await changed_options(edit.tables, table, wanted)
    _changed(edit)
    return followed


async def choose_preset(edit: TableEdit, actor: Actor, options: Mapping[str, str]) -> list[Option]:
    """The table keeps its own lists where it can, since they were typed. Gives those that it could not keep."""
    chosen = _resolve(edit.game, options)
    return await change_options(
        edit, actor, {item.key: chosen[item.key] for item in edit.game.options if not item.items}
    )


async def start(edit: TableEdit, actor: Actor, seed: int | None = None) -> None:
    """Seat the players and deal."""
    require_opener(edit, actor)
    table, game = edit.table, edit.game
    if absent := [seat.offered for seat in table.seats if seat.offered is not None]:
        raise Refusal(Why.SEAT_STILL_KEPT, members=absent)
    if not table.people_seats:
        raise Refusal(Why.NOBODY_SEATED)
    if len(table.seats) < game.players[0]:
        raise Refusal(Why.TOO_FEW_PLAYERS, game=game.name, count=game.players[0])
    if table.campaign is not None:
        await campaigns.begin(edit, actor, table.campaign)
    if not table.fixed_order:
        edit.tables.rng.shuffle(table.seats)
    seed = edit.tables.rng.getrandbits(63) if seed is None else seed
    data_file, table.own_cards = await data_files.in_server(edit.tables, table.guild_id, game)
    setup = _setup(data_file, game, table.options, len(table.seats), seed)
    try:
        edit.set_state(await off_loop(game.start, setup))
    except BadInput as error:
        raise Refusal(Why.CANNOT_DEAL, cause=error) from None
    edit.statements.append(sql.put_setup(table.id, setup))
    table.started, table.advertised = True, False
    for index, seat in enumerate(table.seats):
        if seat.member is not None:
            table.members[seat.member].held = index
    edit.become(Status.PLAYING)
    edit.announce(f"{game.title} begins: {', '.join(member_ref(seat.member or 0) for seat in table.seats)}.")
    for seat in table.seats:
        seat.read = table.lines
    await off_loop(waits.follow, edit, set(), table.seat_of(actor.user_id))
