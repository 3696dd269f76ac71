"""Which games are rated, who finished where, and what OpenSkill makes of that."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Literal

from bot.store.model import Table
from bot.store.standings import FORGOTTEN, Rating, Result, Skill
from bot.tables import holders
from engine.game import AnyGame

if TYPE_CHECKING:
    from openskill.models import BradleyTerryFull

FIRST_RATING = 1500
SCALE = 24
"""These put OpenSkill's figure, which starts at 0, on a scale like that of chess."""

Unrated = Literal["cooperative", "computers", "solo", "assisted"]


@cache
def _model() -> "BradleyTerryFull":
    """Not its default, Plackett-Luce, under which third place gains more than two who share the win."""
    from openskill.models import BradleyTerryFull  # a tenth of a second that most runs never need

    return BradleyTerryFull()


def starters(table: Table) -> list[int]:
    """The member to whom each seat was dealt. Of several who may have been, the first at the table."""
    return [min(found) for seat in range(len(table.seats)) if (found := holders.candidates(table, seat, 0))]


def began_among_people(table: Table) -> bool:
    return len(table.seats) > 1 and not any(table.members[member].computer for member in starters(table))


def why_unrated(table: Table, game: AnyGame) -> Unrated | None:
    """It goes by who began, so nobody gets out of a rated game by handing their seat to a computer."""
    reasons: dict[Unrated, bool] = {
        "cooperative": game.cooperative,
        "computers": any(table.members[member].computer for member in starters(table)),
        "solo": len(table.seats) < 2,
        "assisted": table.assisted,
    }
    return next((reason for reason, holds in reasons.items() if holds), None)


def has_left(table: Table, seat: int) -> bool:
    """Whether the seat's first holder no longer has it."""
    return table.seats[seat].member != starters(table)[seat]


def stake_of(table: Table, game: AnyGame, seat: int) -> Literal["starter", "substitute"] | None:
    """In a rated game, whether the seat's holder is rated for it."""
    if why_unrated(table, game):
        return None
    return "substitute" if has_left(table, seat) else "starter"


def places(table: Table, scores: Sequence[int]) -> list[int]:
    """Each starter's place, from 1. Equal scores share one, and all who left share the last."""
    stayed = {seat: score for seat, score in enumerate(scores) if not has_left(table, seat)}
    return [
        1 + sum(other > score for other in stayed.values()) if seat in stayed else len(scores)
        for seat, score in enumerate(scores)
    ]


def newcomer() -> Skill:
    return Skill(_model().mu, _model().sigma)


def shown(skill: Skill) -> int:
    """The rating that people see. It is cautious, so one lucky game does not top the list."""
    return round(_model().rating(*skill).ordinal(alpha=SCALE, target=FIRST_RATING))


def rate(result: Result, skills: dict[int, Skill]) -> list[Skill]:
    """Rate a game from its players' ``skills``, and bring those up to date. Gives each seat's new skill.

    The result keeps what they were before. Whoever is not in ``skills`` has what it held already, or is a newcomer.
    """
    before = result.skills or [newcomer()] * len(result.players)
    result.skills = [skills.get(user_id, skill) for user_id, skill in zip(result.players, before, strict=True)]
    teams = _model().rate([[_model().rating(*skill)] for skill in result.skills], ranks=[*result.places])
    after = [Skill(player.mu, player.sigma) for (player,) in teams]
    skills.update(zip(result.players, after, strict=True))
    skills.pop(FORGOTTEN, None)
    return after


def afresh(results: Sequence[Result]) -> dict[int, Rating]:
    """Everyone's rating and totals, if these had been the only games."""
    skills: dict[int, Skill] = {}
    totals: dict[int, tuple[int, int, int]] = {}
    for result in results:
        result.skills = []
        rate(result, skills)
        for user_id, place, score in zip(result.players, result.places, result.scores, strict=True):
            games, wins, points = totals.get(user_id, (0, 0, 0))
            totals[user_id] = games + 1, wins + (place == 1), points + score
    return {user_id: Rating(skill, *totals[user_id]) for user_id, skill in skills.items()}
