"""The public messages: the lobby and the board. They are made from the room's view and nothing else."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from bot.chat import platform
from bot.chat.formatting import listing, safe, say, when, with_key
from bot.chat.message import Message, Row, button, link, option, select
from bot.store.model import Status, Table
from bot.tables.computers import hints_allowed
from bot.tables.directory import free_seats
from bot.tables.lifecycle import deadline_words
from bot.tables.pace import PACES
from bot.tables.presets import presets_of, way_of
from bot.tables.ratings import Unrated, why_unrated
from engine.campaign import find_campaign
from engine.registry import find_game
from engine.values import who
from render.registry import find_art

FIND_PLAYERS = "Find players"
_STOPPED = {
    Status.PAUSED: "⏸️ Paused. No clocks are running.",
    Status.SHELVED: "📦 Shelved. Its players can resume it at any time.",
    Status.ENDED: "⏹️ Ended early. Its players can resume it for a week.",
}
_UNRATED: dict[Unrated, str] = {
    "cooperative": ": the result goes to `/standings` as a team's",
    "computers": ", as a computer is playing",
    "solo": " unless two or more people play",
    "assisted": ", as someone took a hint",
}


def person(table: Table, member: int, mentioned: Collection[int]) -> str:
    """A mention for someone who is being pinged, and otherwise their name."""
    user_id, name = table.members[member].user_id, table.member_names[member]
    if user_id and member in mentioned:
        alias = name.removeprefix(table.members[member].name)  # a mention shows only the name
        return f"<@{user_id}>{safe(alias)}"
    return f"**{safe(name)}**"


def options_words(table: Table) -> str:
    game = find_game(table.game)
    if table.campaign is not None:
        return f"Campaign **{safe(table.campaign_name)}**: the higher you score, the more is unlocked for later games"
    if preset := way_of(game, table.options):
        return f"{preset.name}: {preset.note}" if preset.note else preset.name
    chosen = game.resolve(table.options)
    parts = [
        item.label if item.is_switch else f"{item.label}: {choice.label}"
        for item in game.options
        for choice in item.choices
        if choice.value == chosen[item.key] != item.off
    ]
    return " · ".join(parts) or "The plain game"


def way_words(table: Table) -> str:
    """The way to play in brief, and with no markup, so that it can be cut short."""
    if table.campaign is not None:
        return f"Campaign {safe(table.campaign_name)}"
    preset = way_of(find_game(table.game), table.options)
    return preset.name if preset else options_words(table)


def find_players_button(table: Table) -> Row:
    return [button(FIND_PLAYERS, "advertise", table.id)] if free_seats(table) and not table.advertised else []


def options_lines(table: Table) -> list[str]:
    """The way to play, and then whatever more the game has to say of it, such as its bans."""
    game = find_game(table.game)
    own = [f"🃏 With this server's own {game.pieces}."] if table.own_cards else []
    return [f"🎲 {options_words(table)}", *game.remarks(game.resolve(table.options)), *own]


def hints_words(table: Table) -> str:
    return "on" if hints_allowed(table, cooperative=find_game(table.game).cooperative) else "off"


def hints_button(table: Table, route: str) -> Row:
    wanted = "off" if hints_words(table) == "on" else "on"
    return [button(f"Switch hints {wanted}", route, table.id, int(wanted == "on"))]


def rated_line(table: Table) -> str:
    if reason := why_unrated(table, find_game(table.game)):
        return f"📊 Not rated{_UNRATED[reason]}."
    unless = ", unless someone takes a hint" if hints_words(table) == "on" else ""
    return f"📊 Rated{unless}. Whoever leaves the game comes last."


def placing_lines(table: Table) -> list[str]:
    return ["🤝 Anyone may place a public tile or a shown card for the player on turn."] if table.anyone_places else []


def placing_button(table: Table, route: str) -> Row:
    label = "Each places for themselves" if table.anyone_places else "Let anyone place"
    return [button(label, route, table.id, int(not table.anyone_places))] if find_game(table.game).cooperative else []


def pace_select(table: Table, route: str) -> Row:
    choices = [option(f"Pace: {pace.label}", key, pace.note, chosen=key == table.pace) for key, pace in PACES.items()]
    return select("Pace", choices, route, table.id)


def _organiser(table: Table) -> str:
    playing = "" if table.opener in table.present_members else ", and is not playing"
    return f"{person(table, table.opener, ())} runs the lobby{playing}."


def lobby(table: Table, mentioned: Collection[int]) -> Message:
    game = find_game(table.game)
    places = []
    for number, seat in enumerate(table.seats, 1):
        name = person(table, (seat.offered or 0) if seat.member is None else seat.member, mentioned)
        note = " (runs the lobby)" if seat.member == table.opener else ""
        if seat.member is None:
            note = " (seat kept: press **Join**)"
        places.append(f"{f'{number}.' if table.fixed_order else '-'} {name}{note}")
    order = "in this order" if table.fixed_order else "order shuffled at the start"
    lines = [
        f"## {game.title}",
        game.blurb,
        *options_lines(table),
        *(find_campaign(table.game).briefing(table.options) if table.campaign is not None else ()),
        f"⏰ {PACES[table.pace].note}. Deadline: {deadline_words(table.deadline)}. Hints: {hints_words(table)}.",
        *placing_lines(table),
        rated_line(table),
        f"**Players: {len(table.seats)} of up to {game.players[-1]}**, {order}",
        *places,
        *([] if table.opener in [seat.member for seat in table.seats] else [_organiser(table)]),
    ]
    current = way_of(game, table.options)
    choices = [
        option(preset.name, number, preset.note, chosen=preset == current)
        for number, preset in enumerate(presets_of(game))
    ]
    rows: list[Row] = [
        select("Way to play", choices, "way", table.id) if table.campaign is None else [],
        pace_select(table, "lobby-pace"),
        [
            button("Join", "join", table.id, style="primary"),
            button("Leave", "quit", table.id),
            button("Add computer", "computer", table.id),
            button("Start", "start", table.id, style="success"),
        ],
        [
            button("Seats", "seats", table.id),
            button("Options", "options", table.id),
            button("How to play", "guide", 0, game.name),
            *find_players_button(table),
        ],
    ]
    return Message("\n".join(lines), rows)


def _waiting(table: Table, mentioned: Collection[int], away: Mapping[int, float]) -> list[str]:
    """Who is due and for what, who is away, and which seats are open."""
    asked: dict[str, list[str]] = {}
    for index, seat in enumerate(table.seats):
        if seat.wait:
            name = f"Seat {index + 1}" if seat.member is None else person(table, seat.member, mentioned)
            asked.setdefault(seat.wait.question, []).append(f"{name} (overdue)" if seat.wait.overdue else name)
    lines = [f"➡️ {listing(names)}: {say(table, question)}" for question, names in asked.items()]
    lines += [f"🌴 {say(table, who(seat))} is away until {when(until)}." for seat, until in away.items()]
    for index, seat in enumerate(table.seats):
        if seat.member is None:
            kept = "open" if seat.offered is None else f"kept for {person(table, seat.offered, mentioned)}"
            lines.append(f"🪑 Seat {index + 1} is {kept}.")
    return lines


def _buttons(table: Table) -> Row:
    if table.status is Status.FINISHED:
        onward = (
            ("Rematch", "rematch", table.id) if table.campaign is None else ("Campaign sheet", "sheet", table.campaign)
        )
        return [
            button(*onward, style="success"),
            button("Score sheet", "score", table.id),
            button("Record", "export", table.id),
        ]
    row: Row = [button("Resume", "resume", table.id, style="primary")]
    if table.status is Status.PLAYING:
        row = [button("Play", "play", table.id, style="primary")]
        row += [button("My hand", "hand", table.id)] if find_game(table.game).has_hands(table.options) else []
        late = [index for index in table.held_seats if (wait := table.seats[index].wait) and wait.overdue]
        row += [button(f"Open {table.names[index]}'s seat", "unseat", table.id, index) for index in late[:2]]
    if table.status in (Status.PLAYING, Status.PAUSED) and len(table.held_seats) < len(table.seats):
        row.append(button("Take a seat", "sit", table.id, style="success"))
    if table.status is Status.PLAYING and table.people_seats and set(table.due_seats) - set(table.held_seats):
        row = [*row[:4], button("Let a computer play", "stand-in", table.id)]
    return row + find_players_button(table) if table.status in (Status.PLAYING, Status.PAUSED) else row


def pages_select(table: Table, view: Any) -> Row:
    pages = find_art(table.game).pages(view)
    return select("Look at…", [option(table.say(page.label), page.key) for page in pages], "page", table.id)


def board(
    table: Table,
    view: Any,
    lines: Sequence[str],
    mentioned: Collection[int],
    away: Mapping[int, float],
    map_link: str | None = None,
) -> Message:
    """The board's words and controls. ``view`` is None for a table with no game that can be shown."""
    if table.status is Status.LOBBY:
        return lobby(table, mentioned)
    if view is None or table.status is Status.CLOSED:
        return Message("\n".join(lines) or "This table is closed.")
    below = _waiting(table, mentioned, away) if table.status is Status.PLAYING else [_STOPPED.get(table.status, "")]
    told = table.status is Status.FINISHED and lines  # the last lines give the result
    text = "\n".join(filter(None, [*lines, "" if told else say(table, find_art(table.game).status(view)), *below]))
    buttons: Row = [*_buttons(table), *([link("Open the map", map_link)] if map_link else [])]
    rows = [buttons[: platform.BUTTONS_A_ROW], buttons[platform.BUTTONS_A_ROW :], pages_select(table, view)]
    return Message(with_key(table, text), rows)
