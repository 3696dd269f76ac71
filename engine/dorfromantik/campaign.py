"""A group's way along the path: scores earn circles, circles reach hexes, and challenges give the rest."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from engine.campaign import Advance, Campaign
from engine.dorfromantik import scoring
from engine.dorfromantik.campaign_path import HEART_CIRCLE, HEXES, HIKER, LEGS, Leg, rank
from engine.dorfromantik.campaign_sheet import CampaignSheet, Challenge, Earned, Result, Road, Stop
from engine.dorfromantik.challenges import CONDITIONS, met_in, still_open
from engine.dorfromantik.state import State
from engine.dorfromantik.unlocks import RED_HEART, UNLOCKS, parse_unlocks, rules_in_play, write_unlocks
from engine.errors import BadInput, IllegalMove
from engine.values import Choice
from engine.wording import counted, listed


class Played(Struct, frozen=True):
    """A finished game. Games with the same unlocks are at the same stage."""

    score: int
    unlocks: tuple[str, ...]


class Progress(Struct, frozen=True):
    """All that a campaign keeps."""

    games: tuple[Played, ...] = ()
    earned: tuple[str, ...] = ()
    """Unlocks, in the order earned."""
    marks: dict[str, tuple[int, int]] = {}
    """By a leg's key, the circles marked from its start and from its end."""
    unspent: int = 0

    def reached(self, stop: str) -> bool:
        return stop == HIKER or stop in self.earned

    def marked(self, leg: Leg) -> tuple[bool, ...]:
        forwards, backwards = self.marks.get(leg.key, (0, 0))
        return tuple(not forwards <= circle < leg.circles - backwards for circle in range(leg.circles))

    def blank(self, leg: Leg) -> int:
        return leg.circles - sum(self.marks.get(leg.key, ()))


class _Walk(NamedTuple):
    """Marking some circles of a leg, from one of its ends."""

    leg: Leg
    backwards: bool
    circles: int

    @property
    def ends(self) -> tuple[str, str]:
        """Where it comes from, and where it is heading."""
        return (self.leg.end, self.leg.start) if self.backwards else (self.leg.start, self.leg.end)


def _marks_after(progress: Progress, walk: _Walk) -> tuple[int, int]:
    forwards, backwards = progress.marks.get(walk.leg.key, (0, 0))
    return (forwards, backwards + walk.circles) if walk.backwards else (forwards + walk.circles, backwards)


def _to_heart(progress: Progress, leg: Leg, backwards: bool) -> int | None:
    """How many more circles from this end would take the leg's heart, if it has one left."""
    if not leg.heart or leg.heart in progress.earned:
        return None
    circle = leg.circles + 1 - HEART_CIRCLE if backwards else HEART_CIRCLE
    return circle - progress.marks.get(leg.key, (0, 0))[backwards]


def _walks(progress: Progress) -> Iterator[_Walk]:
    """As far as the next hex, as far as a heart, and one circle, wherever that leads to something new."""
    for leg in LEGS:
        for backwards in (False, True):
            here, there = _Walk(leg, backwards, 0).ends
            aims = (None if progress.reached(there) else progress.blank(leg), _to_heart(progress, leg, backwards))
            lengths = [min(aim, progress.unspent) for aim in aims if aim]
            if progress.reached(here) and lengths:
                yield from (_Walk(leg, backwards, circles) for circles in dict.fromkeys([*lengths, 1]))


def _offers(progress: Progress) -> dict[str, _Walk]:
    """By value. A value holds the marks that it leads to, so a second tap on it finds it gone."""
    if not progress.unspent:
        return {}
    # Circles that lead nowhere are offered only once there are no others.
    walks = list(_walks(progress)) or [
        _Walk(leg, False, min(progress.blank(leg), progress.unspent)) for leg in LEGS if progress.blank(leg)
    ]
    return {
        "-".join([*(HEXES[stop].label for stop in walk.ends), *map(str, _marks_after(progress, walk))]): walk
        for walk in walks
    }


def _stop_name(progress: Progress, stop: str) -> str:
    if stop == HIKER:
        return "the start"
    return UNLOCKS[stop].name if progress.reached(stop) else f"hex {HEXES[stop].label}"


def _route(progress: Progress, walk: _Walk) -> str:
    here, there = (_stop_name(progress, stop) for stop in walk.ends)
    return f"{counted(walk.circles, 'circle')} from {here} towards {there}"


def _finds(progress: Progress, walk: _Walk) -> list[str]:
    """The unlocks that a walk earns, in the order passed."""
    to_heart, there = _to_heart(progress, walk.leg, walk.backwards), walk.ends[1]
    heart = [walk.leg.heart] if to_heart and walk.circles >= to_heart else []
    return [*heart, there] if walk.circles == progress.blank(walk.leg) and not progress.reached(there) else heart


def _prospect(progress: Progress, walk: _Walk) -> str:
    finds, there = _finds(progress, walk), walk.ends[1]
    said = ["Takes a red heart."] if walk.leg.heart in finds else []
    if there in finds:
        said.append(f"Reaches {_stop_name(progress, there)}.")
    elif not progress.reached(there):
        said.append(f"Leaves {progress.blank(walk.leg) - walk.circles} to go.")
    return " ".join(said)


def _announce(key: str) -> list[str]:
    """An unlock, and any challenges that come with it."""
    unlock = UNLOCKS[key]
    challenges = [f"New challenge: in one game, {found.text}." for found in CONDITIONS if found.box == key]
    return [f"Unlocked: {unlock.name}. {unlock.rule}", *challenges]


def _comparison(earlier: tuple[Played, ...], game: Played) -> list[str]:
    if not earlier:
        return []
    peers = [other.score for other in earlier if other.unlocks == game.unlocks]
    record = max(other.score for other in earlier)
    if not peers:
        stage = "It was the first game at this stage."
    else:
        gap = game.score - max(peers)
        verdict = f"{gap} more than" if gap > 0 else f"{-gap} short of" if gap < 0 else "level with"
        which = "the one earlier game" if len(peers) == 1 else f"the best of the {len(peers)} earlier games"
        stage = f"That is {verdict} {which} at this stage, which scored {max(peers)}."
    return [stage, f"It beats the campaign's record of {record}."] if game.score > record else [stage]


class DorfromantikCampaign(Campaign[Progress, State, CampaignSheet]):
    game = "dorfromantik"
    progress_type = Progress
    measures = ("Unlocks", "Circles", "Best")

    def new(self) -> Progress:
        return Progress()

    def options(self, progress: Progress) -> dict[str, str]:
        return {"unlocks": write_unlocks(progress.earned)}

    def briefing(self, options: Mapping[str, str]) -> list[str]:
        keys = parse_unlocks(options["unlocks"])
        reds = sum(UNLOCKS[key].heart == "red" for key in keys)
        names = [counted(reds, "red heart") if key == RED_HEART else it.name for key, it in rules_in_play(keys).items()]
        lines = [f"🔓 Unlocked: {listed(names)}." if names else "🔓 Nothing is unlocked yet."]
        if goals := [condition.text for condition in still_open(keys)]:
            lines.append(f"🎯 {'Challenges' if goals[1:] else 'Challenge'}: {'; '.join(goals)}.")
        return lines

    def credit(self, progress: Progress, state: State) -> Advance[Progress]:
        view = state.public
        if not view.over:
            raise BadInput("a game counts towards its campaign only once it is over")
        game = Played(scoring.sheet(view).total, view.unlocks)
        row = rank(game.score)
        news = [f"A score of {game.score} earns the title {row.title} and {counted(row.circles, 'circle')}."]
        news += _comparison(progress.games, game)
        met = [condition for condition in met_in(view) if condition.reward not in progress.earned]
        for condition in met:
            news += [f"Challenge met: {condition.text}.", *_announce(condition.reward)]
        blank = sum(map(progress.blank, LEGS))
        if not blank:
            news.append("The path has no circles left to mark.")
        after = replace(
            progress,
            games=(*progress.games, game),
            earned=(*progress.earned, *(condition.reward for condition in met)),
            unspent=min(progress.unspent + row.circles, blank),
        )
        return Advance(after, tuple(news))

    def choices(self, progress: Progress) -> list[Choice]:
        return [
            Choice(value, _route(progress, walk), _prospect(progress, walk))
            for value, walk in _offers(progress).items()
        ]

    def spend(self, progress: Progress, value: str) -> Advance[Progress]:
        walk = _offers(progress).get(value)
        if walk is None:
            cause = "Those circles cannot be marked now." if progress.unspent else "There are no circles to spend."
            raise IllegalMove(cause)
        finds = _finds(progress, walk)
        after = replace(
            progress,
            earned=(*progress.earned, *finds),
            marks=progress.marks | {walk.leg.key: _marks_after(progress, walk)},
            unspent=progress.unspent - walk.circles,
        )
        return Advance(
            after, (f"Marked {_route(progress, walk)}.", *(line for key in finds for line in _announce(key)))
        )

    def summary(self, progress: Progress) -> str:
        if not progress.games:
            return "No games yet"
        parts = [counted(len(progress.games), "game"), f"best {max(game.score for game in progress.games)}"]
        parts.append(
            "everything unlocked" if len(progress.earned) == len(UNLOCKS) else counted(len(progress.earned), "unlock")
        )
        if progress.unspent:
            parts.append(f"{counted(progress.unspent, 'circle')} to spend")
        return ", ".join(parts)

    def measure(self, progress: Progress) -> tuple[int, ...]:
        circles = sum(map(sum, progress.marks.values())) + progress.unspent
        return len(progress.earned), circles, max((game.score for game in progress.games), default=0)

    def sheet(self, progress: Progress) -> CampaignSheet:
        earned, order = progress.earned, list(HEXES)
        heart = HEART_CIRCLE - 1 if "box-1" in earned else None
        return CampaignSheet(
            stops=tuple(
                Stop(*spot, True, key, UNLOCKS[key].name) if key in earned else Stop(*spot, key == HIKER)
                for key, spot in HEXES.items()
            ),
            roads=tuple(
                Road(order.index(leg.start), order.index(leg.end), progress.marked(leg), heart if leg.heart else None)
                for leg in LEGS
            ),
            unspent=progress.unspent,
            boxes=tuple(any(UNLOCKS[key].box == box for key in earned) for box in range(1, 6)),
            earned=tuple(Earned(key, UNLOCKS[key].name, UNLOCKS[key].box, UNLOCKS[key].rule) for key in earned),
            challenges=tuple(
                Challenge(
                    UNLOCKS[found.box].box,
                    found.text.capitalize(),
                    UNLOCKS[found.reward].name if found.reward in earned else "",
                )
                for found in CONDITIONS
                if found.box in earned
            ),
            results=tuple(
                Result(game.score, rank(game.score).title, rank(game.score).circles, len(game.unlocks))
                for game in progress.games
            ),
        )


CAMPAIGN = DorfromantikCampaign()
