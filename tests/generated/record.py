"""What a reader should meet, in order. A record is a list of strings and of these."""

from dataclasses import dataclass, field

BULLET = "•"


@dataclass(frozen=True)
class NewLine:
    """The next word starts a line: at `margin`, if there is one, which is right of `outer`."""

    margin: object = None
    outer: object = None


@dataclass(frozen=True)
class Marker:
    """A bullet or a number, with the next word beside it, at `margin`."""

    text: str
    margin: object = None
    outer: object = None


@dataclass(frozen=True)
class Begins:
    """The next word is the first of this entry's name."""

    id: str


@dataclass(frozen=True)
class PageOf:
    """The number of the page where an entry begins."""

    id: str


@dataclass(frozen=True)
class Linked:
    """A link has just ended. Paper may give its page here."""

    id: str


@dataclass(frozen=True)
class Shown:
    """A use of a picture."""

    file: str


@dataclass(frozen=True)
class Stock:
    """One of the tool's own phrases, which may be set in capitals."""

    text: str


@dataclass(frozen=True)
class Maybe:
    record: list
    otherwise: list = field(default_factory=list)


@dataclass(frozen=True)
class Abreast:
    """Two records that stand side by side, either of them first."""

    one: list
    other: list


@dataclass(frozen=True)
class Between:
    """A word between two boxes, which may stand side by side."""

    text: str


@dataclass(frozen=True)
class Row:
    """`rest` is its text, which may be on a line below its cells."""

    cells: list
    rest: list = field(default_factory=list)


@dataclass(frozen=True)
class Table:
    """Paper may split it or put columns under their rows, and repeats its heading on each page."""

    heading: list
    rows: list
