"""Settles how a grid is read, by `from` or else by default, and notes what that leaves out."""

import re
from bisect import bisect_left
from collections.abc import Collection

from colt_leaflet.diagnostics import Problem
from colt_leaflet.source.nodes import Text
from colt_leaflet.source.origins import Origin
from colt_leaflet.source.readers.tables import notes
from colt_leaflet.source.readers.tables.columns import Columns, columns_in, name_of
from colt_leaflet.source.readers.tables.grid import Grid, bad_spreadsheet
from colt_leaflet.source.readers.tables.headings import is_a_number, likeliest_rows
from colt_leaflet.source.readers.tables.table import Table, refuse_ragged, table_in

_ROWS = re.compile(r"([1-9]\d{0,6})(?: *[-–] *(\d{1,7}))?")
_MOST_HEADING_ROWS = 5
_ERROR = re.compile(r"#(?:DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!|ERROR!)|Err:\d{3}")


def laid_out(grid: Grid, origin: Origin, icons: Collection[str]) -> tuple[Table, Columns]:
    if origin.heading_row:
        table = table_in(grid, _stated_rows(origin.heading_row, grid))
    else:
        table = table_in(grid, likeliest_rows(grid, origin.headings.values()))
        _note_doubts(table)
    refuse_ragged(table)
    columns = columns_in(table, origin.headings, icons)
    ids = columns.keys.get("id", columns.keys["name"])
    if ids != columns.keys["name"] and "id" not in origin.headings:
        grid.note(notes.IDS, table.heading_row, ids, table.headings[ids].whole)
    _leave_out_struck(table, columns.keys["name"])
    _note_surprises(table, columns)
    return table, columns


def by_default(grid: Grid) -> tuple[Table, Columns]:
    table = table_in(grid, likeliest_rows(grid, ()))
    return table, columns_in(table, {}, ())


def choices_for(table: Table, columns: Columns) -> dict[str, str]:
    """The keys of a `from` that reads it so."""
    rows = table.heading_rows
    stated = "-".join(map(str, dict.fromkeys((rows.start + 1, rows.stop)))) if rows else "none"
    # Once it is named, a column of colours or icons may hold nothing else.
    keys = sorted(columns.keys.keys() - columns.fits.keys())
    return {"heading_row": stated, **{key: name_of(table, columns.keys[key]) for key in keys}}


def _stated_rows(typed: Text, grid: Grid) -> range:
    if typed.strip().lower() == "none":
        return range(0)
    match = _ROWS.fullmatch(typed.strip())
    rows = range(int(match[1]) - 1, int(match[2] or match[1])) if match else range(0)
    if not 0 < len(rows) <= _MOST_HEADING_ROWS:
        hint = f"write `3`; `2-3`, for up to {_MOST_HEADING_ROWS} rows that join; or `none`"
        raise Problem(typed.place, "wrong-type", f"`{typed[:40]}` is not a row's number", hint)
    if grid.rows and not grid.rows.keys() & rows:
        message = f"row {typed} of `{grid.sheet.name}` is empty"
        raise bad_spreadsheet(typed.place, message, "count as the spreadsheet does, from 1")
    return rows


def _note_doubts(table: Table) -> None:
    grid, row = table.grid, table.heading_row
    if not table.heading_rows:
        grid.note(notes.NO_HEADINGS, row, min(grid.rows[row]))
    elif min(table.headings) in grid.rows[row]:  # it has a name, as an entry has
        for column in [n for n, text in grid.rows[row].items() if is_a_number(text)][:1]:
            grid.note(notes.NUMBERS_AS_HEADINGS, row, column)


def _leave_out_struck(table: Table, names: int) -> None:
    grid = table.grid
    for row, struck in sorted(grid.struck.items()):
        if row not in grid.rows or (names in struck and names not in table.rows.get(row, [names])):
            grid.leave_out_row(notes.STRUCK_ROW, row, names if names in struck else min(struck))
            table.rows.pop(row, None)
        else:
            for column, text in struck.items():
                grid.note(notes.STRUCK, row, column, text)


def _note_surprises(table: Table, columns: Columns) -> None:
    grid, numbers, names = table.grid, list(table.rows), columns.keys["name"]
    for hidden in grid.hidden_rows:
        for row in numbers[bisect_left(numbers, hidden.start) : bisect_left(numbers, hidden.stop)]:
            grid.note(notes.HIDDEN_ROWS, row, names, grid.filled(row, names))
    for column in columns.facts:
        heading = table.heading_row, column, table.headings[column].whole
        if column in grid.hidden_columns:
            grid.note(notes.HIDDEN_COLUMNS, *heading)
        elif not table.filled(column):
            grid.note(notes.UNUSED, *heading)
    for row, cells in table.rows.items():
        for column, text in cells.items():
            if _ERROR.fullmatch(text) and column not in grid.hidden_columns:
                grid.note(notes.FAILED, row, column, text)
