"""Finds the rows that hold a table's headings, and joins them where there are two."""

import re
from collections.abc import Collection, Mapping, Sequence
from statistics import median_high
from typing import NamedTuple

from colt_leaflet.source.readers.tables.grid import Cell, Grid

Row = Mapping[int, str]

NUMBER = re.compile(r"[-+−]?\d{1,15}(?:[.,]\d{1,15})?")
_SAMPLE = 40  # rows, among which the headings are looked for


class Heading(NamedTuple):
    whole: str  # "Cost: Wood"
    own: str  # "Wood", which names the fact


def alike(heading: str) -> str:
    return " ".join(re.sub("[-_]", " ", heading).casefold().split())


def is_a_number(text: str) -> bool:
    return (isinstance(text, Cell) and text.stored is not None) or bool(NUMBER.fullmatch(text))


def likeliest_rows(grid: Grid, named: Collection[str]) -> range:
    """`named` are headings that the author says it has. There may be no row of headings."""
    rows = {number: grid.rows[number] for number in sorted(grid.rows)[:_SAMPLE]}
    if not rows:
        return range(0)
    wanted = set(map(alike, named))
    top = _first_full_row(rows)
    holding = (n for n in (top, *rows) if wanted <= set(map(alike, rows[n].values())))
    top = next(holding, top)
    below = [cells for number, cells in rows.items() if number > top]
    if top - 1 in rows and _groups(grid, top - 1):
        return range(top - 1, top + 1)
    if top + 1 in rows and below[1:] and _finishes(grid, top, below[1:]):
        return range(top, top + 2)
    return range(0) if not wanted and _is_an_entry(rows[top], below) else range(top, top + 1)


def headings_in(grid: Grid, rows: range) -> dict[int, Heading]:
    """A heading that is merged across columns stands over each of them."""
    words = {row: dict(grid.rows[row]) for row in rows if row in grid.rows}
    shared = set()
    for row in list(words)[:-1]:
        for columns in _merged_across(grid, row):
            under = [n for n in words[max(words)] if n in columns]
            words[row] |= dict.fromkeys(under, words[row][columns.start])
            shared.update(under)
    found = {}
    for column in sorted(set().union(*words.values())):
        parts = [" ".join(cells[column].split()) for cells in words.values() if column in cells]
        parts = [part for part in parts if part != "-"] or parts
        grid.ledger.settle(" ".join(parts))
        if (
            parts[1:]
            and column not in shared
            and _first_column(grid, rows) not in words[max(words)]
        ):
            with_unit = f"{': '.join(parts[:-1])} ({parts[-1].strip('()')})"
            found[column] = Heading(with_unit, with_unit)
        else:
            found[column] = Heading(": ".join(dict.fromkeys(parts)), parts[-1])
    return found


def _first_full_row(rows: Mapping[int, Row]) -> int:
    """The first of several cells, unless a row just below it is plainly more like headings."""
    usual = median_high(map(len, rows.values()))
    numbers = [number for number, cells in rows.items() if len(cells) >= min(usual, 2)]
    top, left = numbers[0], min(map(min, rows.values()))
    for at, number in enumerate(numbers[1:-1], 1):
        own, cells, below = rows[top], rows[number], [rows[n] for n in numbers[at + 1 :]]
        is_named = "name" in map(alike, cells.values())
        is_fuller = len(cells.keys() - {left}) > len(own.keys() - {left})  # a corner may be blank
        is_apart = 2 * len(own) <= usual and number - 1 not in rows
        is_over_numbers = any(_is_numeric(column, below) for column in cells)
        if not _has_numbers(cells) and (
            (is_fuller and (is_named or is_apart or is_over_numbers))
            or (is_named and _has_numbers(own))
        ):
            top = number
        if 2 * len(cells) > usual:
            break
    return top


def _groups(grid: Grid, row: int) -> bool:
    """Does this row group the headings below it, as "Cost" does "Wood" and "Stone"?"""
    upper, lower = grid.rows[row], grid.rows[row + 1]
    left = _first_column(grid, range(row, row + 2))
    if any(re.search(r"\d", text) for text in upper.values()) and not _merged_across(grid, row):
        return False
    if len(upper) == 1:  # a title starts at the left
        return left not in upper and bool(_merged_across(grid, row))
    return (left in upper) != (left in lower) or bool(_merged_across(grid, row))


def _finishes(grid: Grid, top: int, rows: Sequence[Row]) -> bool:
    """Have the two one first cell between them, and a merged heading or words over numbers?"""
    lower = grid.rows[top + 1]
    if min(lower) < min(grid.rows[top]):
        return bool(_merged_across(grid, top))
    if min(grid.rows[top]) in lower:
        return False
    is_tall = any(merge.rows.start == top and merge.rows[1:] for merge in grid.merges)
    return bool(is_tall or _merged_across(grid, top)) or (
        not any(re.search(r"\d", text) for text in lower.values())
        and all(_is_numeric(column, rows) for column in lower)
    )


def _is_an_entry(first: Row, below: Sequence[Row]) -> bool:
    """Has the sheet no headings? Then its first row has a number twice, or has a number and a word
    that recurs below."""
    numbers = list(filter(is_a_number, first.values()))
    recurs = (
        cells != first and cells.get(column) == text
        for cells in below
        for column, text in first.items()
        if text not in numbers
    )
    return len(set(numbers)) < len(numbers) or (bool(numbers) and any(recurs))


def _merged_across(grid: Grid, row: int) -> list[range]:
    own = (columns for rows, columns in grid.merges if rows.start == row and columns[1:])
    return [columns for columns in dict.fromkeys(own) if columns.start in grid.rows[row]]


def _first_column(grid: Grid, rows: range) -> int:
    return min(min(grid.rows[row]) for row in rows if row in grid.rows)


def _has_numbers(cells: Row) -> bool:
    return any(map(is_a_number, cells.values()))


def _is_numeric(column: int, rows: Sequence[Row]) -> bool:
    texts = [cells[column] for cells in rows if column in cells]
    return bool(texts) and all(map(is_a_number, texts))
