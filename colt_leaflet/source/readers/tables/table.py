"""A grid in, the table in it out: its headings and rows, without titles, gaps or a total."""

import re
from bisect import bisect_left
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from statistics import median_high

from colt_leaflet.diagnostics import Place, Problem, counted
from colt_leaflet.diagnostics.report import MOST_ERRORS
from colt_leaflet.source.cells import Sheet
from colt_leaflet.source.readers.tables.grid import Grid, bad_spreadsheet

NUMBER = re.compile(r"[-+−]?\d{1,15}(?:[.,]\d{1,15})?")
_SAMPLE = 40  # rows, among which the headings are looked for
_TOTAL = re.compile(r"(?:grand )?(?:totals?|sum):?", re.IGNORECASE)


@dataclass(frozen=True)
class Table:
    """Rows and columns keep their numbers in the sheet. A heading may be blank."""

    sheet: Sheet
    heading_row: int
    headings: Mapping[int, str]
    rows: Mapping[int, Mapping[int, str]]

    def headed(self, words: str) -> int | None:
        return next((n for n, text in self.headings.items() if alike(text) == alike(words)), None)

    def label(self, column: int) -> str:
        """One with no capital is shown as a fact's name would be."""
        heading = self.headings[column]
        return heading.replace("_", " ").capitalize() if heading.islower() else heading

    def filled(self, column: int) -> list[str]:
        return [cells[column] for cells in self.rows.values() if column in cells]


def alike(heading: str) -> str:
    return " ".join(re.sub("[-_]", " ", heading).casefold().split())


def table_in(grid: Grid, expected: Collection[str]) -> Table:
    """`expected` are headings that it is likely to have."""
    if not grid.rows:
        place, hint = Place(grid.sheet.name, sheet=grid.sheet.tab), "start with a row of headings"
        raise bad_spreadsheet(place, "this sheet is empty", hint)
    _spread_down(grid)
    top = _heading_row(grid.rows, set(map(alike, expected)))
    _refuse_ragged(grid, top)
    _spread_across(grid, top)
    heading = grid.rows[top]
    # A long list may repeat its headings, for each printed page.
    rows = {n: cells for n, cells in sorted(grid.rows.items()) if n > top and cells != heading}
    if _is_an_entry(heading, list(rows.values())):
        heading, rows = {}, {top: heading} | rows
    elif _opens_with_units(heading, list(rows.values())):
        units = rows.pop(min(rows))
        heading = heading | {
            n: f"{heading[n]} ({unit.strip('()')})" if n in heading else unit
            for n, unit in units.items()
            if unit != "-"
        }
    if not rows:
        hint = "put the headings in one row, and a row for each entry below it"
        raise bad_spreadsheet(
            grid.sheet.place(top, min(heading)), "these headings have no rows under them", hint
        )
    if _ends_in_a_total(list(rows.values())):
        rows.popitem()
    columns = sorted(set(heading).union(*rows.values()))
    return Table(grid.sheet, top, {n: " ".join(heading.get(n, "").split()) for n in columns}, rows)


def _heading_row(rows: Mapping[int, Mapping[int, str]], expected: set[str]) -> int:
    """The first that is about as full as the rest: a title is not."""
    numbers = sorted(rows)[:_SAMPLE]
    sample = [rows[number] for number in numbers]
    usual = median_high(map(len, sample))
    first = next(n for n, cells in enumerate(sample) if 2 * len(cells) > usual)
    if _heads_better(sample[first], sample[first + 1 :]):
        first += 1
    hits = [len(expected.intersection(map(alike, cells.values()))) for cells in sample]
    # Further down, an expected word is more likely to be a cell's own.
    nearby = range(min(first + 2, len(sample) - 1))
    return numbers[max((first, *nearby), key=hits.__getitem__)]


def _heads_better(row: Mapping[int, str], below: Sequence[Mapping[int, str]]) -> bool:
    """Is the next row fuller, and all words, with a column of numbers under it?"""
    if len(below) < 2 or len(below[0]) <= len(row) or any(map(NUMBER.fullmatch, below[0].values())):
        return False
    return any(_is_numeric(column, below[1:]) for column in below[0])


def _is_an_entry(first: Mapping[int, str], below: Sequence[Mapping[int, str]]) -> bool:
    """Has the sheet no headings? Then its first row has a number, and a word that recurs below."""
    words = {column: text for column, text in first.items() if not NUMBER.fullmatch(text)}
    return len(words) < len(first) and any(
        cells.get(column) == text for cells in below for column, text in words.items()
    )


def _opens_with_units(heading: Mapping[int, str], rows: Sequence[Mapping[int, str]]) -> bool:
    """Does the first row finish the headings, with nothing but words over columns of numbers?"""
    return (
        bool(rows)
        and min(heading) not in rows[0]
        and not any(re.search(r"\d", text) for text in rows[0].values())
        and all(_is_numeric(column, rows[1:]) for column in rows[0])
    )


def _is_numeric(column: int, rows: Sequence[Mapping[int, str]]) -> bool:
    texts = [cells[column] for cells in rows if column in cells]
    return bool(texts) and all(map(NUMBER.fullmatch, texts))


def _refuse_ragged(grid: Grid, top: int) -> None:
    """A row that stops short only has blanks at its end, which some programs leave out."""
    width = grid.widths.get(top)
    problems: list[Problem] = []
    for row, cells in grid.rows.items():
        if width and row > top and max(cells) >= width and len(problems) <= MOST_ERRORS:
            place = grid.sheet.place(row, min(column for column in cells if column >= width))
            message = f"this row has {max(cells) + 1} cells, under {counted(width, 'heading')}"
            hint = "put quotes round a cell that holds the separator, or add a heading"
            problems.append(bad_spreadsheet(place, message, hint))
    if problems:
        problems[0].others += [problem.diagnostic for problem in problems[1:]]
        raise problems[0]


def _spread_down(grid: Grid) -> None:
    """A merged cell is in each row that it covers, but makes no row of its own."""
    numbers = sorted(grid.rows)
    for rows, columns in grid.merges:
        if text := grid.filled(rows.start, columns.start):
            first, end = (bisect_left(numbers, row) for row in (rows.start + 1, rows.stop))
            for row in numbers[first:end]:
                grid.put(row, columns.start, text)


def _spread_across(grid: Grid, top: int) -> None:
    """And under each heading that it covers, unless it is a band with a row to itself."""
    numbers, headed = sorted(grid.rows), sorted(grid.rows[top])
    for rows, columns in grid.merges:
        if text := grid.filled(rows.start, columns.start):
            first, end = (
                bisect_left(numbers, row) for row in (max(rows.start, top + 1), rows.stop)
            )
            for row in numbers[first:end]:
                for column in headed if len(grid.rows[row]) > 1 else ():
                    if column in columns[1:]:
                        grid.put(row, column, text)


def _ends_in_a_total(rows: Sequence[Mapping[int, str]]) -> bool:
    """Only if it says so and its numbers add up: a card may be called Total."""
    *above, last = rows
    sums = {column: text for column, text in last.items() if NUMBER.fullmatch(text)}
    words = [text for column, text in last.items() if column not in sums]
    return (
        bool(sums and above[1:])
        and len(words) == 1
        and _TOTAL.fullmatch(words[0]) is not None
        and all(
            _size(text) == sum(_size(cells.get(column, "")) for cells in above)
            for column, text in sums.items()
        )
    )


def _size(text: str) -> Decimal:
    return Decimal(text.replace(",", ".").replace("−", "-") if NUMBER.fullmatch(text) else 0)
