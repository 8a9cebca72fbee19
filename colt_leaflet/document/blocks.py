"""What a text is made of, from top to bottom."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, TypeAlias

from colt_leaflet.document.inlines import Inlines

Alignment = Literal["", "left", "center", "right"]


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


@dataclass(frozen=True, slots=True)
class ItemList:
    items: tuple[Item, ...]

    @property
    def is_ordered(self) -> bool:
        return bool(self.items[0].marker)


@dataclass(frozen=True, slots=True)
class Table:
    heading: tuple[Inlines, ...]
    rows: tuple[tuple[Inlines, ...], ...]
    alignments: tuple[Alignment, ...]


@dataclass(frozen=True, slots=True)
class Quotation:
    content: "Blocks"


@dataclass(frozen=True, slots=True)
class FixedLines:
    """Set with every character the same width, and every space kept."""

    text: str


@dataclass(frozen=True, slots=True)
class Divider:
    pass


Block: TypeAlias = Paragraph | Subheading | ItemList | Table | Quotation | FixedLines | Divider
Blocks: TypeAlias = tuple[Block, ...]


def walk(blocks: Blocks) -> Iterator[Block]:
    for block in blocks:
        yield block
        if isinstance(block, Quotation):
            yield from walk(block.content)
        elif isinstance(block, ItemList):
            yield from (inner for item in block.items for inner in walk(item.content))
