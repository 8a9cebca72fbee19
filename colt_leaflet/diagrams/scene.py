"""A picture as data: what stands where, in which frames, and nothing of the page that it is for.

Lengths are in units, `EM` of them to the body text's size, from the top left corner.
An outline is SVG's path data.
"""

from typing import Final, Literal, NamedTuple, TypeAlias

EM = 12
LABEL_SIZE = 10

# A number is the state after that many moves. Paper shows only the whole story.
Frame: TypeAlias = int | Literal["all"]
Frames: TypeAlias = tuple[Frame, ...]
WHOLE_STORY: Final = "all"


class Point(NamedTuple):
    x: float
    y: float


class Colour(NamedTuple):
    """Something's own colour, as CSS writes it. Low ink leaves it out."""

    css: str


# The page's colours, by their part in it, or a colour of the thing's own.
Fill: TypeAlias = Literal["ink", "wash", "blank", "none"] | Colour


class Label(NamedTuple):
    """`at` is where its baseline starts."""

    text: str
    at: Point
    size: float = LABEL_SIZE
    is_bold: bool = False


class Space(NamedTuple):
    """Somewhere that pieces can stand."""

    outline: str
    fill: Fill = "wash"


class Scenery(NamedTuple):
    """Drawn over the spaces, and no part of play."""

    outline: str
    fill: Fill = "none"
    line_width: float | None = None  # that of the spaces, by default


class Token(NamedTuple):
    """One shape of a piece, `offset` to the right of it."""

    outline: str
    fill: Fill
    offset: float = 0


class Piece(NamedTuple):
    """Its tokens and labels are placed from `at`. One that `has_left` is drawn hollow."""

    at: Point
    tokens: tuple[Token, ...]
    labels: tuple[Label, ...]
    frames: Frames
    has_left: bool = False


class Card(NamedTuple):
    """Its labels are placed from `at`, its top left corner."""

    at: Point
    width: float
    height: float
    labels: tuple[Label, ...]
    frames: Frames
    is_face_down: bool = False


ArrowKind: TypeAlias = Literal["move", "attack", "transfer"]


class Arrow(NamedTuple):
    """Straight, or else a curve that is drawn towards each of the two points of its `bend`."""

    kind: ArrowKind
    start: Point
    end: Point
    frames: Frames
    bend: tuple[Point, Point] | tuple[()] = ()


class Mark(NamedTuple):
    """A dot that picks something out."""

    at: Point
    frames: Frames


class Scene(NamedTuple):
    """Painted in this order. Spaces, scenery and labels are in every frame."""

    width: float
    height: float
    spaces: tuple[Space, ...] = ()
    scenery: tuple[Scenery, ...] = ()
    labels: tuple[Label, ...] = ()
    pieces: tuple[Piece, ...] = ()
    arrows: tuple[Arrow, ...] = ()
    marks: tuple[Mark, ...] = ()
    cards: tuple[Card, ...] = ()
