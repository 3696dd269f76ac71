"""The contract that every panel meets: a :class:`PanelInput` in, a :class:`Screen` out, and no Discord.

Text and labels have ``who(seat)`` where a name goes. The host adds what changed since the seat's last turn above
the text, and its own buttons below the rows.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal

from bot.panels.touch import Touch
from bot.tables.acts import Act as Act
from bot.tables.step_lists import pack
from engine.game import Game
from engine.values import Preview, V, who
from render.art import Art, Picture

MAX_TEXT = 1400
MAX_ARGUMENT = 60
"""The most characters in an act's argument."""
HAND = "hand"
"""The cursor that **My hand** and ``/hand`` open the panel with."""


def go(cursor: str) -> Act:
    """Show the panel again with this cursor: the panel's own note of what is being looked at.

    It is stored, so **Play** resumes it, and is emptied when the draft or the seat's question changes. The board may
    have changed under it, so a panel treats a cursor that no longer makes sense as empty.
    """
    return Act("go", cursor)


def step(*moves: str) -> Act:
    """Add these moves to the draft."""
    return Act("step", pack(moves))


def without(move: str) -> Act:
    """Take this step out of the draft, and any later one that needed it."""
    return Act("without", move)


def confirm(*moves: str) -> Act:
    """Commit the draft, with any moves that are given as its last steps. While planning ahead, queue it."""
    return Act("confirm", pack(moves))


def suggest(move: str) -> Act:
    """Show the table one of the game's ``suggestions``."""
    return Act("suggest", move)


BACK = Act("back")
"""Take the last step off the draft."""
CLEAR = Act("clear")
"""Empty the draft."""
START_QUEUEING = Act("ahead", "yes")
"""Draft the seat's next turn. This and the two below are the host's, and no game's panel offers them.

With a ``queues.Place`` as the argument, this drafts a move for that place, and ``CLEAR_QUEUE`` removes the one there.
"""
STOP_QUEUEING = Act("ahead", "no")
CLEAR_QUEUE = Act("unqueue")
# The host's own too: ``consent`` and ``decline`` answer the undo request with that number, and ``move-on`` declines
# that seat's and plays the move that was held for it.


@dataclass(frozen=True)
class Button:
    label: str
    act: Act | None
    """None greys the button out."""
    style: Literal["plain", "primary", "success", "danger"] = "plain"
    emoji: str | None = None


@dataclass(frozen=True)
class Item:
    label: str
    act: Act
    note: str = ""
    chosen: bool = False
    emoji: str | None = None


@dataclass(frozen=True)
class Menu:
    """A select of 1 to 25 items, no two with the same act. It fills a row."""

    prompt: str
    items: Sequence[Item]


Row = Menu | Sequence[Button]


@dataclass(frozen=True)
class Screen:
    """In the chat: at most ``MAX_TEXT`` characters and five rows, the fifth with at most four buttons."""

    text: str
    rows: Sequence[Row] = ()
    picture: Callable[[], Picture] | None = None
    """Called only if the screen is sent, perhaps in another process: a ``partial``, not a lambda."""
    touch: Touch | None = None
    """Only on the map page, which otherwise shows the picture alone."""
    resume: str = ""
    """If this screen is only for reading, the cursor that **Play** opens instead."""
    small_print: bool = False
    """People zoom in to read the picture, so the chat sends it with all its detail."""
    repeats_board: bool = False
    """The picture has nothing that the room's board has not, so the chat leaves it out just below that."""

    @property
    def acts(self) -> list[Act]:
        """What its controls do, but for those that are greyed out."""
        controls: list[Button | Item] = [
            it for row in self.rows for it in (row.items if isinstance(row, Menu) else row)
        ]
        return [control.act for control in controls if control.act]


@dataclass(frozen=True)
class PanelInput(Generic[V]):
    """All that a panel may know. It never has the state."""

    game: Game[Any, V]
    art: Art[V]
    seat: int
    names: Sequence[str]
    view: V
    """Before the draft."""
    draft: tuple[str, ...]
    preview: Preview[V]
    """After the draft. Its ``moves`` are the seat's legal moves while the draft is empty."""
    peek: Callable[[Sequence[str]], Preview[V]]
    """The preview of the draft with these further steps."""
    cursor: str
    due: bool
    """The game is waiting for this seat."""
    ahead: bool = False
    """The draft is for the seat's next turn, on the game's ``suppose``; confirming queues it."""
    on_page: bool = False
    """The screen is for the map page. It then has ``touch``, and leaves out the controls that tapping replaces."""
    stored_cursor: str = ""
    """The seat's last cursor. It differs from ``cursor`` when the panel is opened with ``HAND``."""
    plays_for: int | None = None
    """The teammate on turn, if this seat may ``confirm`` the game's ``public_moves`` for them."""

    @property
    def may_move(self) -> bool:
        return self.due or self.plays_for is not None

    @property
    def confirm_label(self) -> str:
        return "Confirm" if self.plays_for is None else f"Place for {who(self.plays_for)}"

    def suggest_beside_confirm(self, move: str) -> list[Button]:
        """A seat that may place for a teammate can still only suggest."""
        return [] if self.plays_for is None else [Button("Suggest this", suggest(move), "primary")]


Panel = Callable[[PanelInput[Any]], Screen]
Watcher = Callable[[Any, Sequence[str]], Touch]
"""The map page for an onlooker or a finished game, from the room's view and the names. No region has an act."""
