"""Where a node stands in a spreadsheet: its line is a row, and its column a column."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from string import ascii_uppercase

from colt_leaflet.diagnostics import Place
from colt_leaflet.source.nodes import Node, Source, Span

# Without one of these, a cell is a plain value even where cells have markup.
MARKUP = re.compile(r"[*`\[<\\{]|\b_|~~|->|:[\w-]+:|&#?\w+;|\n(?:[-+•◦▪‣]|\d+[.)]) ")
_BETWEEN = " | "
_WIDEST_CELL = 24  # in an excerpt, but for the cell that is meant


@dataclass(frozen=True, eq=False)
class Sheet(Source):
    """Only the cells that hold something, by row and column from 0. A CSV file has no `tab`."""

    tab: str = ""
    cells: Mapping[int, Mapping[int, str]] = field(default_factory=dict)

    def place(self, line: int, column: int, width: int | None = None) -> Place:
        row = self.cells.get(line, {})

        def shown(number: int) -> str:
            text = " ".join(row.get(number, "").split())
            is_whole = number == column or len(text) <= _WIDEST_CELL
            return text if is_whole else text[: _WIDEST_CELL - 1] + "…"

        texts = [shown(number) for number in range(max([column, *row]) + 1)]
        start = sum(len(text) + len(_BETWEEN) for text in texts[:column])
        return Place(
            self.name,
            line + 1,
            column + 1,
            max(len(texts[column]), 1),
            _BETWEEN.join(texts),
            excerpt_column=start + 1,
            sheet=self.tab,
            cell=f"{column_letters(column)}{line + 1}",
        )


@dataclass(frozen=True, slots=True)
class CellSpan(Span):
    prose: str = field(default="", kw_only=True)  # prints the cell, if its text alone will not do
    has_markup: bool = field(default=False, kw_only=True)  # is what is typed in it prose?

    @property
    def reads_html(self) -> bool:
        return bool(self.prose) or self.has_markup

    def place_in(self, text: str, start: int, end: int) -> Place:
        return self.place()

    def lines(self) -> Iterator[tuple[str, int]]:
        assert isinstance(self.source, Sheet)
        yield self.source.name + self.source.tab, self.line + 1

    def spelling(self, key: str) -> str:
        return str(key)


@dataclass(frozen=True, slots=True)
class HeadingSpan(CellSpan):
    """Of a key that a column's heading gives. One that is hidden, or that groups or places rows,
    is not listed."""

    label: str = ""
    is_listed: bool = True


def is_from_a_sheet(node: Node) -> bool:
    return isinstance(node.span, CellSpan)


def has_markup(node: Node) -> bool:
    """Of a cell, or of the key that its column gives."""
    return isinstance(node.span, CellSpan) and node.span.has_markup


def column_letters(column: int) -> str:
    before, last = divmod(column, 26)
    return (column_letters(before - 1) if before else "") + ascii_uppercase[last]
