"""The contract that every game meets."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Generic

import msgspec

from engine.errors import BadInput
from engine.options import resolve
from engine.stored import Migration, restore
from engine.values import (
    Change,
    Entry,
    HouseRules,
    Option,
    Outcome,
    Preset,
    Preview,
    Question,
    S,
    Score,
    Setup,
    Tally,
    Topic,
    V,
)


class Game(ABC, Generic[S, V]):
    """One game's rules, over its own state ``S`` and view ``V``. Both are plain msgspec data.

    A move is its canonical text, at most ``MAX_MOVE_LENGTH`` characters. A state carries the components that it
    began with, and no operation changes a state or view that it is given.
    """

    name: str
    title: str
    blurb: str
    """One short line."""
    players: range
    cooperative: bool
    options: tuple[Option, ...]
    presets: tuple[Preset, ...] = ()
    guide: tuple[Topic, ...]
    """How to play, for someone who has never seen the game. The first page is enough to take a turn."""
    notation: str
    """One sentence on typing a move, with an example."""
    pieces: str = "cards"
    """What players call the things in its data file."""
    file_help: str = ""
    """A few lines on how its data file is written, for the top of a copy that is handed out. They spoil nothing."""
    single_step: bool = False
    """Every draft is one move, which the game's panel tries out as its cursor until it is confirmed."""
    names_pieces: bool = False
    """A placement names its piece and a fixed place, so one that is being tried means the same after any move."""
    state_type: type[S]
    migrations: tuple[Migration, ...] = ()
    """The first lifts a stored state's JSON from format 1 to format 2, and so on."""
    revision: int = 1
    """The present revision of the rules, under which new games begin. Every earlier one is still played as it was.

    It rises with any change to what a seed deals, or to what is legal, asked or scored.
    """

    # Before the game

    @abstractmethod
    def components(self, text: str | None = None) -> str:
        """Check an owner's data file, or with None the built-in one, and return it whole in canonical form.

        The built-in file supplies whatever the owner's leaves out. Raises BadInput.
        """

    def parts(self, text: str, present: str | None = None) -> dict[str, str]:
        """What a data file gives and nothing more, as canonical lines under a key for each part. Raises BadInput.

        A part is the least that is replaced whole, such as a card. ``present`` is the whole file that an upload
        corrects, which may supply what a line leaves out; None for a stored file, which lies over the built-in one.
        """
        return {}

    def changes(self, part: str, before: str, after: str) -> list[Change]:
        """The cards or tiles that differ between two unlike versions of a part."""
        return [Change(part, before.strip(), after.strip())]

    def resolve(self, given: Mapping[str, str]) -> dict[str, str]:
        """Every option's value, with defaults for those left out. Raises BadInput for what cannot be played."""
        return resolve(self.title, self.options, given)

    def remarks(self, options: Mapping[str, str]) -> list[str]:
        """What a lobby should say of these resolved options besides naming them, a sentence or two each."""
        return []

    def in_play(self, components: str, options: Mapping[str, str]) -> str:
        """The components that a table keeps and its record shows: without what would spoil a game so set up."""
        return components

    def has_hands(self, options: Mapping[str, str]) -> bool:
        """Whether a game so set up gives each seat cards that only it may see."""
        return True

    def check_revision(self, revision: int) -> None:
        """Raises BadInput unless this Acreage has that revision of the rules."""
        if revision < 1:
            raise BadInput(f"revisions of the rules count from 1, so there is no revision {revision}")
        if revision > self.revision:
            raise BadInput(
                f"this game follows revision {revision} of the {self.title} rules, which needs a newer Acreage; "
                f"this one knows up to revision {self.revision}"
            )

    def check_setup(self, setup: Setup) -> None:
        """Raises BadInput for a wrong revision or seat count. A game's :meth:`start` begins with this."""
        self.check_revision(setup.revision)
        if setup.seats not in self.players:
            raise BadInput(f"{self.title} is for {self.players[0]} to {self.players[-1]} players, not {setup.seats}")

    @abstractmethod
    def start(self, setup: Setup) -> S:
        """The first state. Raises BadInput for a wrong revision, seat count, option, deal or data file."""

    # From the state

    def revision_of(self, state: S) -> int:
        """The revision of the rules that this game began under. A game with more than one keeps it in its state."""
        return 1

    @abstractmethod
    def waiting(self, state: S) -> tuple[int, ...]:
        """The seats that owe a decision, in order. Nobody does once the game is over, and only then."""

    @abstractmethod
    def moves(self, state: S, seat: int) -> list[str]:
        """The legal moves, in the same order in every process. A seat not waited for may have optional ones."""

    @abstractmethod
    def parse_move(self, text: str) -> str:
        """The canonical form of a move as someone typed it, legal or not. Raises MalformedMove."""

    @abstractmethod
    def apply(self, state: S, seat: int, move: str) -> Outcome[S]:
        """Make a move, given in any spelling. Raises MalformedMove or IllegalMove, saying why."""

    @abstractmethod
    def view(self, state: S, seat: int | None) -> V:
        """What a seat, or with None the room, may know. It is built up from nothing, never by deleting."""

    @abstractmethod
    def preview(self, state: S, seat: int, moves: Sequence[str]) -> Preview[V]:
        """A draft of zero or more steps, stopping short of whatever it would reveal.

        Raises as :meth:`apply` does, and IllegalMove for a step after the one that ends the draft.
        """

    def suppose(self, state: S, seat: int) -> S | None:
        """The state as if this seat's next turn had come now, to draft on; None if it cannot queue a turn."""
        return None

    def suppose_after(self, supposed: S, seat: int, moves: Sequence[str]) -> S | None:
        """Likewise the turn that would follow a complete draft on a supposed state; None if the queue ends with it."""
        return None

    def report(self, state: S) -> dict[str, Any]:
        """What ``acreage simulate`` adds to a finished game's line."""
        return {}

    # From a view

    @abstractmethod
    def question(self, view: V) -> Question | None:
        """What the view's seat is being asked, if it is waited for."""

    @abstractmethod
    def describe(self, view: V, move: str) -> str:
        """A legal move in a short line. No two legal moves read the same.

        A front end may clip the line, so what tells one move from another comes first.
        """

    def describe_draft(self, views: Sequence[V], moves: Sequence[str]) -> str:
        """A legal draft as what it does, given the seat's view before each move and its view after the last."""
        return ", ".join(map(self.describe, views, moves))

    def in_panel_order(self, view: V, moves: Sequence[str]) -> list[str]:
        """These legal moves as a person would look for them. Seeded play depends on the order of :meth:`moves`."""
        return list(moves)

    def pointed_at(self, view: V, text: str) -> list[str]:
        """For typed text that is no move but names what a panel shows just now, the moves meant, the likeliest first.

        It may have been read from an older panel, so the host shows such a move and never makes it unseen. Raises
        IllegalMove if the text is of that kind and means nothing legal.
        """
        return []

    @abstractmethod
    def score(self, view: V) -> Score:
        """The itemised score, as far as the view knows it."""

    @abstractmethod
    def default(self, view: V) -> str:
        """A harmless legal answer for a seat that is waited for. Repeating it always ends the decision."""

    @abstractmethod
    def imagine(self, view: V, rng: Random) -> S:
        """A state that gives this view, with everything that the view lacks made up."""

    def suggestions(self, view: V) -> list[str]:
        """The placements of a public card or tile that a teammate may suggest to the seat on turn."""
        return []

    def public_moves(self, view: V) -> list[str]:
        """From the room's view, the whole moves of the seat on turn that need nothing hidden. A table may let a
        teammate make them."""
        return self.suggestions(view)

    # Reference

    @abstractmethod
    def entries(self, components: str | None, options: Mapping[str, str] | None) -> list[Entry]:
        """Cards, goals and unlocks: with None all of them, otherwise all but what would spoil a game so set up."""

    def terms(self) -> list[Entry]:
        """Whatever else a player may look up by name, such as action spaces. None of it spoils anything."""
        return []

    @abstractmethod
    def house_rules(self, options: Mapping[str, str] | None) -> list[str]:
        """Our own rulings and stand-ins, a few sentences each, holding back spoilers as :meth:`entries` does."""

    def house_rule_groups(self) -> list[HouseRules]:
        """All of :meth:`house_rules`, spoilers too, in the same order and under headings."""
        return [HouseRules("", tuple(self.house_rules(None)))]

    def tally(self, text: str) -> Tally[V]:
        """Score a game typed from a real table. Raises BadInput."""
        raise BadInput(f"{self.title} has no notation for a finished table; write a record and use 'acreage replay'")

    # Storage

    @property
    def format(self) -> int:
        """The version of what :meth:`dump` writes."""
        return len(self.migrations) + 1

    def dump(self, state: S) -> bytes:
        return msgspec.json.encode(state)

    def load(self, data: bytes, version: int) -> S:
        """A state dumped in this or an earlier format. Raises BadInput, which quotes nothing from the state."""
        state = restore(data, version, self.state_type, self.migrations, f"this {self.title} game")
        self.check_revision(self.revision_of(state))
        return state


AnyGame = Game[Any, Any]
