"""What a line of prose is made of. A plain string is just its words."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NamedTuple, TypeAlias

from colt_leaflet.document.assets.pictures import Picture
from colt_leaflet.model.schema import Entry

Style = Literal[
    "strong", "em", "code", "s", "u", "sub", "sup", "kbd", "unbroken", "cost", "span", "del", "ins"
]
Alignment = Literal["", "left", "center", "right"]


@dataclass(frozen=True, slots=True)
class Styled:
    style: Style
    content: "Inlines"


@dataclass(frozen=True, slots=True)
class Coloured:
    colour: str  # as named, which may not be readable
    content: "Inlines"


@dataclass(frozen=True, slots=True)
class WebLink:
    url: str
    content: "Inlines"


@dataclass(frozen=True, slots=True)
class CrossReference:
    entry: Entry
    label: str
    number: str  # of its rule, where rules are numbered


@dataclass(frozen=True, slots=True)
class Icons:
    entries: tuple[Entry, ...]


@dataclass(frozen=True, slots=True)
class NumberedIcon:
    entry: Entry
    number: str


@dataclass(frozen=True, slots=True)
class Cases:
    """A value for each range of player counts."""

    cases: Mapping[range, "Inline"]
    as_table: bool = False  # wherever a table can stand


class Width(NamedTuple):
    amount: float
    unit: Literal["mm", "%"]


@dataclass(frozen=True, slots=True)
class Illustration:
    picture: Picture
    alt: str
    width: Width | None = None
    side: Alignment = ""
    caption: str = ""


@dataclass(frozen=True, slots=True)
class FootnoteMark:
    numbers: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class TickBox:
    is_ticked: bool


@dataclass(frozen=True, slots=True)
class Badge:
    """A variant's name, icon and colour."""

    entry: Entry


@dataclass(frozen=True, slots=True)
class LineBreak:
    pass


Inline: TypeAlias = (
    str
    | Styled
    | Coloured
    | WebLink
    | CrossReference
    | Icons
    | NumberedIcon
    | Cases
    | Illustration
    | FootnoteMark
    | TickBox
    | Badge
    | LineBreak
)
Inlines: TypeAlias = tuple[Inline, ...]


def merged(inlines: Iterable[Inline]) -> Inlines:
    """With each run of strings as one, and none empty."""
    runs = groupby(filter(None, inlines), lambda inline: isinstance(inline, str))
    return tuple(
        one for is_text, run in runs for one in (["".join(map(str, run))] if is_text else run)
    )
