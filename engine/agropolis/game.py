"""Agropolis behind the game contract."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, cast

from msgspec.structs import replace

from engine.agropolis import guide, scoring
from engine.agropolis.cards import KINDS
from engine.agropolis.deck import FILE_HELP, read_cards, read_deck, write_deck
from engine.agropolis.grid import Placement, cell_label, spots
from engine.agropolis.house_rules import HOUSE_RULES
from engine.agropolis.map_text import read_map
from engine.agropolis.notation import NOTATION, Show, read_move
from engine.agropolis.state import State, after, check, covered, deal, has_secrets, imagined, playable, view_of
from engine.agropolis.view import Mode, View, placements, plots_of, with_placement
from engine.errors import IllegalMove
from engine.game import Game
from engine.values import Choice, Entry, Event, Option, Outcome, Preset, Preview, Question, Score, Setup, Tally, who
from engine.wording import counted, listed

PRESETS = (
    Preset("Standard", "Each separate road costs a point", {"mode": "standard"}, "standard"),
    Preset("Easy", "Roads are free", {"mode": "easy"}, "easy"),
    Preset("Feed fees", "Harder, as goals about animals raise the target", {"mode": "fees"}, "feed fees"),
)


class Agropolis(Game[State, View]):
    name = "agropolis"
    title = "Agropolis"
    blurb = "Build one farm together from 15 cards, and meet three goals. 1-4 players, 15 minutes."
    players = range(1, 5)
    cooperative = True
    options = (Option("mode", "Mode", tuple(Choice(it.options["mode"], it.name, it.note) for it in PRESETS)),)
    presets = PRESETS
    guide = guide.GUIDE
    notation = NOTATION
    file_help = FILE_HELP
    single_step = True
    names_pieces = True
    state_type = State

    def components(self, text: str | None = None) -> str:
        return write_deck(read_deck(text))

    def parts(self, text: str, present: str | None = None) -> dict[str, str]:
        return {str(number): write_deck([card]) for number, card in read_cards(text).items()}

    def start(self, setup: Setup) -> State:
        self.check_setup(setup)
        return deal(setup, cast(Mode, self.resolve(setup.options)["mode"]))

    def revision_of(self, state: State) -> int:
        return state.revision

    def waiting(self, state: State) -> tuple[int, ...]:
        return () if state.active is None else (state.active,)

    def moves(self, state: State, seat: int) -> list[str]:
        cards = playable(state, seat)
        if not cards:
            return []
        labels = [cell_label(cell) for cell in spots(covered(state))]
        places = [f"place {card} {label}{turn}" for card in cards for label in labels for turn in ("", " turned")]
        return places if state.shown else places + [str(Show(card)) for card in cards]

    def parse_move(self, text: str) -> str:
        return str(read_move(text))

    def apply(self, state: State, seat: int, move: str) -> Outcome[State]:
        step = read_move(move)
        check(state, seat, step)
        following = after(state, seat, step)
        room = view_of(following, None)
        events = [_announcement(room, seat, step)]
        if isinstance(step, Placement):
            events += _ending(room) if room.finished else _handover(state, seat, step)
        return Outcome(following, tuple(events), revealed=has_secrets(state))

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def preview(self, state: State, seat: int, moves: Sequence[str]) -> Preview[View]:
        """Either kind of move is a whole draft. A previewed card leaves the hand, but nothing is passed or drawn."""
        view = view_of(state, seat)
        if not moves:
            return Preview(view, (), tuple(self.moves(state, seat)), complete=False)
        step = read_move(moves[0])
        check(state, seat, step)
        if len(moves) > 1:
            raise IllegalMove("Confirm this move before making another.")
        if isinstance(step, Show):
            view = replace(view, shown=view.card(step.card))
        else:
            view = replace(
                with_placement(view, step),
                hand=tuple(card for card in view.hand if card.number != step.card),
                hand_sizes=tuple(size - (holder == seat) for holder, size in enumerate(view.hand_sizes)),
                shown=None,
            )
        return Preview(view, (_announcement(view, seat, step),), (), complete=True)

    def report(self, state: State) -> dict[str, Any]:
        return {"won": bool(self.score(view_of(state, None)).winners)}

    def question(self, view: View) -> Question | None:
        if not view.playable:
            return None
        return Question(f"Place card {view.shown.number}" if view.shown else "Place a card")

    def describe(self, view: View, move: str) -> str:
        step = read_move(move)
        if isinstance(step, Show):
            return f"Show card {step.card} to the table; you must then place it"
        hidden = sum((plot.row, plot.column) in step.cells for plot in view.plots)
        covering = f", covering {counted(hidden, 'block')}" if hidden else ""
        return f"Place {_placement_words(step)}{covering}"

    def score(self, view: View) -> Score:
        return scoring.score(view)

    def default(self, view: View) -> str:
        """The placement that scores most at once, since a careless one would harm the whole team."""
        blocks = view.blocks

        def total(placement: Placement) -> int:
            added = dict(zip(placement.cells, view.card(placement.card).facing(placement.turned), strict=True))
            return scoring.total(blocks | added, view.goals, view.mode)

        return str(max((placement for card in view.playable for placement in placements(view, card.number)), key=total))

    def imagine(self, view: View, rng: Random) -> State:
        return imagined(view, rng)

    def suggestions(self, view: View) -> list[str]:
        return [str(placement) for placement in placements(view, view.shown.number)] if view.shown else []

    def entries(self, components: str | None, options: Mapping[str, str] | None) -> list[Entry]:
        return guide.entries(read_deck(components))

    def house_rules(self, options: Mapping[str, str] | None) -> list[str]:
        return list(HOUSE_RULES)

    def tally(self, text: str) -> Tally[View]:
        view = read_map(text)
        score = self.score(view)
        points = {line.key: line.points for line in score.sheets[0].lines}
        result = {
            "groups": sum(points[kind] for kind in KINDS),
            "roads": points["roads"],
            "goals": {str(goal): points[f"goal {goal}"] for goal in view.goals},
            "total": score.sheets[0].total,
            "target": view.target,
            "won": bool(score.winners),
        }
        return Tally(result, view)


def _placement_words(placement: Placement) -> str:
    return f"card {placement.card}{' turned' if placement.turned else ''} at {cell_label(placement.cells[0])}"


def _announcement(view: View, seat: int, step: Placement | Show) -> Event:
    """What the room is told of a move, given the view that it led to."""
    if isinstance(step, Show):
        return Event(f"{who(seat)} showed card {step.card}, and must place it.")
    before = replace(view, plots=plots_of(view.cards, view.laid[:-1]))
    change = scoring.total(view.blocks, view.goals, view.mode) - scoring.total(before.blocks, view.goals, view.mode)
    sign = "−" if change < 0 else "+"
    return Event(f"{who(seat)} placed {_placement_words(step)} ({sign}{abs(change)}).")


def _handover(state: State, seat: int, placement: Placement) -> list[Event]:
    """What each holder is told of the cards that a placement from this state brings them."""
    following = (seat + 1) % len(state.hands)
    passed = [str(card) for card in state.hands[seat] if card != placement.card]
    events = []
    if following != seat:
        cards = f"{'cards' if len(passed) > 1 else 'card'} {listed(passed)}"
        events.append(Event(f"{who(following)} was passed {cards}.", audience=(following,)))
    if state.deck:
        events.append(Event(f"{who(seat)} drew card {state.deck[0]}.", audience=(seat,)))
    return events


def _ending(view: View) -> list[Event]:
    total = scoring.total(view.blocks, view.goals, view.mode)
    verdict = "You won!" if total >= view.target else f"You fell {view.target - total} short."
    scored = f"−{-total}" if total < 0 else str(total)
    return [Event(f"The farm scored {scored} against a target of {view.target}. {verdict}", headline=True)]


GAME = Agropolis()
