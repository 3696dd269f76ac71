"""Dorfromantik, as its host sees it."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from engine.dorfromantik import aiming, deck_changes, descriptions, guide, notation, tile_log
from engine.dorfromantik.computer import greedy
from engine.dorfromantik.deck import FILE_HELP, in_play, read_deck, read_sets, sets_in_play, write_deck
from engine.dorfromantik.forecast import task_name, why_failed
from engine.dorfromantik.house_rules import GROUPS, house_rules
from engine.dorfromantik.notation import Placement
from engine.dorfromantik.placing import placements
from engine.dorfromantik.scoring import sheet
from engine.dorfromantik.state import State, deal, guess_piles
from engine.dorfromantik.turns import act, go_on, legal_moves
from engine.dorfromantik.unlocks import UNLOCKS, parse_unlocks, write_unlocks
from engine.dorfromantik.view import View
from engine.errors import IllegalMove
from engine.game import Game
from engine.values import (
    Change,
    Choice,
    Entry,
    HouseRules,
    Option,
    Outcome,
    Preset,
    Preview,
    Question,
    Score,
    Setup,
    Tally,
)


class Dorfromantik(Game[State, View]):
    name = "dorfromantik"
    title = "Dorfromantik"
    blurb = "Lay hexagonal tiles together to grow forests, fields, villages, tracks and streams."
    players = range(1, 7)
    cooperative = True
    options = (
        Option(
            "unlocks",
            "Unlocks",
            (
                Choice("none", "None", "The starting game"),
                Choice("all", "All", "Everything that the campaign adds, which spoils it"),
            ),
        ),
    )
    presets = (
        Preset("Starting game", "Tasks, flags, track and stream", {"unlocks": "none"}, "starting game"),
        Preset(
            "Everything unlocked", "A longer game that spoils the campaign", {"unlocks": "all"}, "everything unlocked"
        ),
    )
    guide = guide.GUIDE
    notation = notation.HELP
    pieces = "tiles"
    file_help = FILE_HELP
    single_step = True
    state_type = State

    def components(self, text: str | None = None) -> str:
        return write_deck(read_deck(text))

    def parts(self, text: str, present: str | None = None) -> dict[str, str]:
        return {key: write_deck({key: pieces}) for key, pieces in read_sets(text, read_deck(present)).items()}

    def changes(self, part: str, before: str, after: str) -> list[Change]:
        return deck_changes.changes(part, before, after)

    def resolve(self, given: Mapping[str, str]) -> dict[str, str]:
        """As for any game, but ``unlocks`` may also be a campaign's list, such as ``box-1+box-2``."""
        chosen = {key.strip().lower(): value for key, value in given.items()}
        unlocks = parse_unlocks(chosen.pop("unlocks", "none"))
        return super().resolve(chosen) | {"unlocks": write_unlocks(unlocks)}

    def _unlocks(self, options: Mapping[str, str] | None) -> tuple[str, ...]:
        return tuple(UNLOCKS) if options is None else parse_unlocks(self.resolve(options)["unlocks"])

    def in_play(self, components: str, options: Mapping[str, str]) -> str:
        return write_deck(sets_in_play(read_deck(components), self._unlocks(options)))

    def has_hands(self, options: Mapping[str, str]) -> bool:
        return False

    def start(self, setup: Setup) -> State:
        self.check_setup(setup)
        unlocks = self._unlocks(setup.options)
        pieces = in_play(read_deck(setup.components), unlocks)
        return go_on(deal(pieces, unlocks, setup), laid=False)[0]

    def revision_of(self, state: State) -> int:
        return state.public.revision

    def waiting(self, state: State) -> tuple[int, ...]:
        return () if state.public.over else (state.public.turn,)

    def moves(self, state: State, seat: int) -> list[str]:
        return legal_moves(state.public) if seat in self.waiting(state) else []

    def parse_move(self, text: str) -> str:
        return str(notation.parse_move(text))

    def apply(self, state: State, seat: int, move: str) -> Outcome[State]:
        parsed = notation.parse_move(move)
        public, events = act(state.public, seat, parsed)
        after, drawing = go_on(State(public, state.piles), laid=isinstance(parsed, Placement))
        return Outcome(after, (*events, *drawing), revealed=after.piles is not state.piles)

    def view(self, state: State, seat: int | None) -> View:
        return replace(state.public, seat=seat)

    def preview(self, state: State, seat: int, moves: Sequence[str]) -> Preview[View]:
        view = self.view(state, seat)
        if not moves:
            return Preview(view, (), tuple(self.moves(state, seat)), complete=False)
        after, events = act(view, seat, notation.parse_move(moves[0]))
        if len(moves) > 1:
            raise IllegalMove("Confirm this move first: what follows it has not been drawn yet.")
        gains, failed = {"points": sheet(after).total - sheet(view).total}, after.failed[len(view.failed) :]
        warnings = tuple(f"This fails the {task_name(task)} task: {why_failed(task)}." for task in failed)
        return Preview(after, tuple(events), (), complete=True, gains=gains, warnings=warnings)

    def report(self, state: State) -> dict[str, Any]:
        return {"completed": len(state.public.completed), "failed": len(state.public.failed)}

    def question(self, view: View) -> Question | None:
        if view.seat != view.turn or view.tile is None:
            return None
        if view.phase == "choose":
            return Question("Lay the tile from the warehouse, or draw")
        return Question(f"Lay {descriptions.tile_name(view.tile, view.marker)}")

    def describe(self, view: View, move: str) -> str:
        return descriptions.describe(view, notation.parse_move(move))

    def in_panel_order(self, view: View, moves: Sequence[str]) -> list[str]:
        return aiming.by_number(view, moves)

    def pointed_at(self, view: View, text: str) -> list[str]:
        return [str(placement) for placement in aiming.pointed_at(view, text)]

    def score(self, view: View) -> Score:
        return Score((sheet(view),))

    def default(self, view: View) -> str:
        return greedy.choose(view)

    def imagine(self, view: View, rng: Random) -> State:
        return State(replace(view, seat=None), guess_piles(view, rng))

    def suggestions(self, view: View) -> list[str]:
        return [str(placement) for placement in placements(view)]

    def public_moves(self, view: View) -> list[str]:
        return [] if view.over else legal_moves(view)

    def entries(self, components: str | None, options: Mapping[str, str] | None) -> list[Entry]:
        return guide.entries(read_deck(components), self._unlocks(options))

    def terms(self) -> list[Entry]:
        return guide.TERMS

    def house_rules(self, options: Mapping[str, str] | None) -> list[str]:
        return house_rules(self._unlocks(options))

    def house_rule_groups(self) -> list[HouseRules]:
        return list(GROUPS)

    def tally(self, text: str) -> Tally[View]:
        return tile_log.tally(text)


GAME = Dorfromantik()
