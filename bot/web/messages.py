"""All that passes between a page and the bot over its socket, as JSON objects told apart by ``type``.

Every string is plain text, never markup. Shapes and boxes mean what they do in ``bot/panels/touch.py``.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from bot.panels.touch import Box, Place, Polygon, Spot, Use

Short = Annotated[str, Meta(max_length=100)]
Count = Annotated[int, Meta(ge=0, lt=2**31)]


# From the page. The answer to a request is a Screen, Rules or Refused whose ``answers`` is the request's ``id``.


class Do(Struct, tag="act"):
    """Use a control or a region, or try (``go:MOVE``) or end (``confirm:MOVE``, ``suggest:MOVE``) a placement."""

    id: Count
    stamp: tuple[Count, Count, Count]
    """That of the screen which offered it. An act from a screen that has passed does nothing."""
    act: Short


class Tool(Struct, tag="tool"):
    id: Count
    tool: Short
    text: str = ""
    """What was typed in its control's box."""


class GoTo(Struct, tag="at"):
    """Show a finished game as it stood after this many turns."""

    id: Count
    turn: Count


class Point(Struct, tag="point"):
    """Where this seat's ghost of a public piece is: a spot's move, or nothing. It gets no answer."""

    move: Short


Request = Do | Tool | GoTo | Point


# To the page


class Span(Struct, omit_defaults=True):
    text: str
    bold: bool = False


class Line(Struct):
    kind: Literal["plain", "small", "quote", "item"]
    spans: list[Span]


class TextBox(Struct, rename="camel"):
    """Its fields are those of a ``<textarea>``."""

    value: str
    placeholder: str
    max_length: int


class Control(Struct, omit_defaults=True):
    """A button or an entry of a menu. It has an ``act`` or a ``tool``, or neither if it is greyed out."""

    label: str
    act: str = ""
    tool: str = ""
    note: str = ""
    emoji: str = ""
    style: Literal["plain", "primary", "success", "danger"] = "plain"
    chosen: bool = False
    box: TextBox | None = None
    """To be filled in before the tool is used."""


class Row(Struct):
    """Buttons; or with a ``prompt``, a menu."""

    prompt: str
    controls: list[Control]


class Image(Struct):
    url: str
    """Relative to the page. It changes whenever the picture does."""
    alt: str
    size: tuple[int, int]


class Region(Struct, omit_defaults=True):
    shapes: list[Polygon]
    label: str
    note: str = ""
    act: str = ""
    reads_first: bool = False
    action: str = ""
    warning: str = ""


class Pane(Struct):
    key: str
    title: str
    image: Image | None
    """None if it could not be drawn."""
    text: list[Line]
    regions: list[Region]
    box: Box | None
    ground: str


class Turn(Struct):
    label: str
    image: Image | None


class Piece(Struct):
    label: str
    box: Box
    turns: list[Turn]
    spots: list[Spot]
    keeps_turn: bool


class Placing(Struct):
    places: list[Place]
    pieces: list[Piece]


class Slider(Struct):
    turn: int
    turns: int


class Screen(Struct, tag="screen", kw_only=True):
    """The present screen. It comes on connecting, after each request, and whenever what this viewer sees changes."""

    answers: int | None = None
    notice: str = ""
    """A sentence on what has just happened: a refusal, a move that was made, or one that was made elsewhere."""
    title: str
    viewer: str = ""
    """The name of the seat that the page is for; empty for an onlooker."""
    colour: str = ""
    """That seat's."""
    signed_in: bool
    due: bool = False
    """The game is waiting for this seat."""
    stamp: tuple[int, int, int] | None = None
    status: list[Line]
    """How the game stands."""
    news: list[Line] = []
    """The log since the seat's last move, or its last few lines."""
    text: list[Line] = []
    rows: list[Row] = []
    tools: list[Control] = []
    """The host's own buttons."""
    panes: list[Pane | str]
    """A pane's key alone means that it is as it was in the last screen on this socket."""
    focus: str = ""
    placing: Placing | Literal["same"] | None = None
    uses: list[Use] = []
    aim: str = ""
    extra: str = ""
    slider: Slider | None = None


class Ghost(Struct):
    name: str
    colour: str
    move: str


class Ghosts(Struct, tag="ghosts"):
    """Where every teammate is now pointing."""

    ghosts: list[Ghost]


class Topic(Struct):
    title: str
    text: list[Line]
    images: list[Image]
    """One or none."""


class Rules(Struct, tag="rules"):
    answers: int
    topics: list[Topic]


class Refused(Struct, tag="refused"):
    """No screen comes with this. If it is ``final`` the socket then closes, and connecting again will not help."""

    answers: int | None
    notice: str
    final: bool = False
