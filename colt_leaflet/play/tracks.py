"""What an engine tells the page, so that a reader can try positions on a line of stops.

The page knows no game. Each question is a list of rulings in formulas, which it asks of every
piece or of every space. Spaces are numbered from 0: stop by stop, and level by level within each.

A formula reads the track's `facts`, its question's `steps`, and these:

    at        each piece's space, or -1; pieces are numbered from 1
    present   the numbers of the pieces that are on the track
    ticked    those whose box is ticked
    last      the number of the last stop
    me, it    the piece that asks; the piece or space asked about
    left      the pieces or spaces that no earlier ruling has refused
"""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from colt_leaflet.model.values import Phrase, Value


class Ruling(NamedTuple):
    """`says` may have `{who}` and `{target}`; and `{others}` and `{places}`, given as formulas."""

    when: str
    says: Phrase
    others: str = ""
    places: str = ""


class Question(NamedTuple):
    """The first of the `refusals` that holds is the reason why not. Else all `remarks` are tried.

    The first of the `obstacles` that holds refuses everything. Only a question that has some shows
    the piece's tick-box.
    """

    id: str
    name: Value
    asked_by: Sequence[int]
    about: Literal["pieces", "spaces"]
    steps: Mapping[str, str]
    refusals: Sequence[Ruling]
    remarks: Sequence[Ruling]
    obstacles: Sequence[Ruling] = ()


class Pawn(NamedTuple):
    """`id` is an entry's, for its icon and colour. `box` labels its tick-box, if it has one."""

    id: str
    name: Value
    box: Value | None = None
    is_always_there: bool = False


class Position(NamedTuple):
    last: int
    spaces: Mapping[str, int]
    ticked: Sequence[str]
    asker: str
    question: str

    def __str__(self) -> str:
        """As templates/web/scripts/tracks/position.js reads it."""
        pieces = [
            f"{name}.{n}{'.x' if name in self.ticked else ''}" for name, n in self.spaces.items()
        ]
        return "_".join([str(self.last), *pieces, f"{self.asker}.{self.question}"])


class Stop(NamedTuple):
    """Its `outline` is SVG's path data, 40 wide and 18 high, to draw under it."""

    label: str
    outline: str


class Track(NamedTuple):
    """`spaces` names each space of the longest track.

    `upsets` are rulings on each piece (`it`) after any change. One that holds sends the piece to
    the first of its `places`.
    """

    levels: int
    spaces: Sequence[Value]
    stops: Sequence[Stop]
    length: Value  # what the number of the last stop is called
    pieces: Sequence[Pawn]
    facts: Mapping[str, int | list[int]]
    questions: Sequence[Question]
    upsets: Sequence[Ruling]
