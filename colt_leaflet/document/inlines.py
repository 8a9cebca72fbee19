"""What a line of prose is made of. A plain string is just its words."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias

from colt_leaflet.document.assets.pictures import Picture
from colt_leaflet.model.schema import Entry

Style = Literal["strong", "em", "code"]


@dataclass(frozen=True, slots=True)
class Styled:
    style: Style
    content: "Inlines"


@dataclass(frozen=True, slots=True)
class WebLink:
    url: str
    content: "Inlines"


@dataclass(frozen=True, slots=True)
class CrossReference:
    entry: Entry
    label: str


@dataclass(frozen=True, slots=True)
class Icons:
    entries: tuple[Entry, ...]


@dataclass(frozen=True, slots=True)
class Cases:
    """A value for each range of player counts."""

    cases: Mapping[range, "Inline"]


@dataclass(frozen=True, slots=True)
class Illustration:
    picture: Picture
    alt: str


@dataclass(frozen=True, slots=True)
class LineBreak:
    pass


Inline: TypeAlias = (
    str | Styled | WebLink | CrossReference | Icons | Cases | Illustration | LineBreak
)
Inlines: TypeAlias = tuple[Inline, ...]
