"""What a text is made of, from top to bottom."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain
from typing import Literal, TypeAlias

from colt_leaflet.diagrams.charts.graph import Graph
from colt_leaflet.diagrams.lettering import Lettering
from colt_leaflet.diagrams.scene import Point
from colt_leaflet.document.inlines import (
    Alignment,
    Cases,
    Illustration,
    Inline,
    Inlines,
    LineBreak,
    TickBox,
)
from colt_leaflet.play.protocol import Diagram

CalloutKind = Literal["note", "tip", "important", "warning", "caution"]


@dataclass(frozen=True, slots=True)
class Paragraph:
    content: Inlines


@dataclass(frozen=True, slots=True)
class Subheading:
    """Only a label: the outline's headings are the entries' names."""

    content: Inlines


@dataclass(frozen=True, slots=True)
class Item:
    marker: str  # as it prints, such as `3.` or `b)`; empty for a bullet
    content: "Blocks"
    at: Point | None = None  # its pin's place on a picture, in per cent

    @property
    def label(self) -> str:
        return self.marker.rstrip(".)")

    @property
    def has_box_for_bullet(self) -> bool:
        first = self.content[0]
        opening = first.content[:1] if isinstance(first, Paragraph) else ()
        return not self.marker and any(isinstance(inline, TickBox) for inline in opening)


@dataclass(frozen=True, slots=True)
class ItemList:
    items: tuple[Item, ...]

    @property
    def is_ordered(self) -> bool:
        return bool(self.items[0].marker)


@dataclass(frozen=True, slots=True)
class PinnedList(ItemList):
    """A picture, and the list that is its key."""

    illustration: Illustration

    @property
    def pins(self) -> tuple[tuple[str, Point], ...]:
        return tuple((item.label, item.at) for item in self.items if item.at)


@dataclass(frozen=True, slots=True)
class Table:
    heading: tuple[Inlines, ...]
    rows: tuple[tuple[Inlines, ...], ...]
    alignments: tuple[Alignment, ...]


@dataclass(frozen=True, slots=True)
class PlayerTable:
    cases: Mapping[range, Inline]


@dataclass(frozen=True, slots=True)
class PlacedPicture:
    illustration: Illustration


@dataclass(frozen=True, slots=True)
class Figure:
    """A scene or another diagram, which is laid out only when its room is known."""

    draw: Callable[[Lettering], Diagram]
    steps: tuple[str, ...]  # what each frame shows, in words

    @property
    def alt(self) -> str:
        return " ".join(filter(None, self.steps))


@dataclass(frozen=True, slots=True)
class Chart:
    """A flow chart, with the `words` of each box, and the `labels` and `titles` of its links and
    groups."""

    graph: Graph
    words: tuple[Inlines, ...]
    labels: tuple[Inlines, ...]
    titles: tuple[Inlines, ...]


@dataclass(frozen=True, slots=True)
class Quotation:
    content: "Blocks"


@dataclass(frozen=True, slots=True)
class Callout:
    kind: CalloutKind
    label: Inlines  # the kind's word, and any title
    content: "Blocks"


@dataclass(frozen=True, slots=True)
class Footnote:
    marker: str  # its number; or its label as typed, if nothing marks it
    content: "Blocks"


@dataclass(frozen=True, slots=True)
class Footnotes:
    """A text's last block, if it has any."""

    items: tuple[Footnote, ...]


@dataclass(frozen=True, slots=True)
class FixedLines:
    """Set with every character the same width, and every space kept."""

    text: str


@dataclass(frozen=True, slots=True)
class Divider:
    pass


Block: TypeAlias = (
    Paragraph
    | Subheading
    | ItemList
    | Table
    | PlayerTable
    | PlacedPicture
    | Figure
    | Chart
    | Quotation
    | Callout
    | Footnotes
    | FixedLines
    | Divider
)
Blocks: TypeAlias = tuple[Block, ...]


def walk(blocks: Blocks) -> Iterator[Block]:
    for block in blocks:
        yield block
        if isinstance(block, Quotation | Callout):
            yield from walk(block.content)
        elif isinstance(block, ItemList | Footnotes):
            yield from (inner for item in block.items for inner in walk(item.content))


def in_lines(blocks: Blocks) -> Inlines:
    """For a table's cell, which holds no blocks: each begins a line, and an item has its marker."""
    lines: list[Inlines] = []
    for block in blocks:
        match block:
            case Paragraph(content) | Subheading(content):
                lines.append(content)
            case ItemList(items) | Footnotes(items):
                lines += ((f"{one.marker or '•'}\xa0", *in_lines(one.content)) for one in items)
            case Table(heading, rows):
                cells = ([(" · ", *cell) for cell in row] for row in (heading, *rows))
                lines += (tuple(chain.from_iterable(row))[1:] for row in cells)
            case PlayerTable(cases):
                lines.append((Cases(cases, as_table=True),))
            case PlacedPicture(illustration):
                lines.append((illustration,))
            case Quotation(content) | Callout(_, _, content):
                lines.append(in_lines(content))
            case FixedLines(text):
                lines += ((line,) for line in text.split("\n"))
    return tuple(chain.from_iterable((LineBreak(), *line) for line in lines))[1:]


def is_one_paragraph(blocks: Blocks) -> bool:
    return len(blocks) == 1 and isinstance(blocks[0], Paragraph)
