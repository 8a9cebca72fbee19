"""Finds the table in a grid: its headings and rows, without titles, gaps or a total."""

import re
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import partial

from colt_leaflet.diagnostics import Place, counted, every
from colt_leaflet.source.readers.tables import notes
from colt_leaflet.source.readers.tables.grid import Cell, Grid, bad_spreadsheet
from colt_leaflet.source.readers.tables.headings import NUMBER, Heading, alike, headings_in

_TOTAL = re.compile(r"(?:grand )?(?:totals?|sum):?", re.IGNORECASE)


@dataclass(frozen=True)
class Table:
    """Rows and columns keep their numbers in the sheet. A heading may be blank."""

    grid: Grid
    heading_rows: range
    headings: Mapping[int, Heading]
    rows: dict[int, Mapping[int, str]]

    @property
    def heading_row(self) -> int:
        return self.heading_rows[-1] if self.heading_rows else min(self.grid.rows)

    def headed(self, words: str) -> int | None:
        """A column that shows comes before one that is hidden."""
        found = (n for n, heading in self.headings.items() if alike(words) in map(alike, heading))
        return min(found, key=self.grid.hidden_columns.__contains__, default=None)

    def label(self, column: int) -> str:
        """One with no capital is shown as a fact's name would be."""
        heading = self.headings[column].whole
        return heading.replace("_", " ").capitalize() if heading.islower() else heading

    def filled(self, column: int) -> list[str]:
        return [cells[column] for cells in self.rows.values() if column in cells]


def table_in(grid: Grid, heading_rows: range) -> Table:
    if not grid.rows:
        place, hint = Place(grid.sheet.name, sheet=grid.sheet.tab), "start with a row of headings"
        raise bad_spreadsheet(place, "this sheet is empty", hint)
    grid.enter_cells()
    headings, end = headings_in(grid, heading_rows), heading_rows.stop
    typed = [grid.rows[row] for row in heading_rows if row in grid.rows]
    rows: dict[int, Mapping[int, str]] = {}
    for row, cells in sorted(grid.rows.items()):
        if row < heading_rows.start:
            grid.leave_out_row(notes.ABOVE, row, min(cells))
        elif row >= end and cells in typed:  # as a long list has, for each printed page
            grid.leave_out_row(notes.HEADINGS_AGAIN, row, min(cells))
        elif row >= end:
            rows[row] = cells
    if not rows:
        place = grid.sheet.place(max(end - 1, 0), min(headings, default=0))
        hint = "put the headings in one row, and a row for each entry below it"
        raise bad_spreadsheet(place, "these headings have no rows under them", hint)
    if _ends_in_a_total(list(rows.values())):
        row, totals = rows.popitem()
        grid.leave_out_row(notes.TOTAL, row, min(totals))
    _spread(grid, list(rows), sorted(headings or set().union(*rows.values())))
    columns = sorted(set(headings).union(*rows.values()))
    return Table(grid, heading_rows, {n: headings.get(n, Heading("", "")) for n in columns}, rows)


def refuse_ragged(table: Table) -> None:
    """A row that stops short only has blanks at its end, which some programs leave out."""
    grid = table.grid
    width = max((grid.widths.get(row, 0) for row in table.heading_rows), default=0)

    def refuse(row: int, cells: Mapping[int, str]) -> None:
        place = grid.sheet.place(row, min(column for column in cells if column >= width))
        message = f"this row has {max(cells) + 1} cells, under {counted(width, 'heading')}"
        hint = (
            "put quotes round a cell that holds the separator, or add a heading; if the"
            f" headings are not in row {table.heading_row + 1}, set `heading_row` in `from`"
        )
        raise bad_spreadsheet(place, message, hint)

    every(partial(refuse, n, cells) for n, cells in table.rows.items() if 0 < width <= max(cells))


def _spread(grid: Grid, numbers: Sequence[int], headed: Sequence[int]) -> None:
    """A merged cell is in each row that it covers, but makes no row of its own. It is under each
    heading that it covers too, unless it is a band with a row to itself."""
    for rows, columns in grid.merges:
        first, end = (bisect_left(numbers, row) for row in (rows.start, rows.stop))
        text = grid.filled(rows.start, columns.start)
        struck = grid.struck.get(rows.start, {}).get(columns.start)
        for row in numbers[first:end] if text or struck else ():
            if not text and struck:  # so that each row under a struck name goes
                grid.strike(row, columns.start, struck)
                continue
            is_a_band = not grid.rows[row].keys() - {columns.start}
            across = [column for column in headed if column in columns[1:] and not is_a_band]
            for column in (columns.start, *across):
                if (covered := grid.filled(row, column)) not in ("", text):
                    grid.note(notes.COVERED, row, column, covered)
                grid.put(row, column, text)


def _ends_in_a_total(rows: Sequence[Mapping[int, str]]) -> bool:
    """Only if it says so and its numbers add up: a card may be called Total."""
    *above, last = rows
    sums = {column: size for column, text in last.items() if (size := _size(text)) is not None}
    words = [text for column, text in last.items() if column not in sums]
    return (
        bool(sums and above[1:])
        and len(words) == 1
        and _TOTAL.fullmatch(words[0]) is not None
        and all(
            size == sum(_size(cells.get(column, "")) or 0 for cells in above)
            for column, size in sums.items()
        )
    )


def _size(text: str) -> Decimal | None:
    if isinstance(text, Cell) and text.stored is not None:
        return Decimal(f"{text.stored:.15g}")
    return Decimal(text.replace(",", ".").replace("−", "-")) if NUMBER.fullmatch(text) else None
