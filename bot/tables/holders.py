"""Who held each seat at each move, so that a game's history credits whoever played it."""

from msgspec.structs import replace

from bot.store.model import Table, Tenure


def end_tenure(table: Table, seat: int) -> None:
    """Note that the seat is about to change hands."""
    tenure = Tenure(seat, table.seats[seat].member, table.moves)
    if tenure not in table.tenures:
        table.tenures.append(tenure)


def rewind(table: Table) -> None:
    """After an undo: the moves that are made again are the present holders'."""
    for tenure in table.tenures:
        tenure.through = min(tenure.through, table.moves)


def candidates(table: Table, seat: int, move: int) -> list[int]:
    """The member who held a seat at this move, or none if it was open.

    There are several only if it changed hands before tenures were stored, so that nobody can tell when.
    """
    tenures = [*(each for each in table.tenures if each.seat == seat), Tenure(seat, table.seats[seat].member, move)]
    tenure = next(each for each in tenures if move <= each.through)
    known = {each.member for each in tenures}
    earlier = [index for index, member in enumerate(table.members) if member.held == seat and index not in known]
    return [*(earlier if tenure is tenures[0] else ()), *([] if tenure.member is None else [tenure.member])]


def as_of(table: Table, move: int) -> Table:
    """A copy, for its names, with the seats as they were held at this move. One that is in doubt has no name."""
    found = (candidates(table, seat, move) for seat in range(len(table.seats)))
    seats = [
        replace(seat, member=members[0] if len(members) == 1 else None)
        for seat, members in zip(table.seats, found, strict=True)
    ]
    return replace(table, seats=seats)


def has_changed_hands(table: Table, seat: int) -> bool:
    return sum(member.held == seat for member in table.members) > 1
