"""Reads a CSV or TSV file, whichever separator it was saved with."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from typing import TYPE_CHECKING

from colt_leaflet.source import limits
from colt_leaflet.source.cells import Sheet
from colt_leaflet.source.limits import Budget
from colt_leaflet.source.nodes import Source
from colt_leaflet.source.numerals import Notation
from colt_leaflet.source.readers.tables.grid import Grid, bad_spreadsheet

if TYPE_CHECKING:
    from _csv import Reader

_SEPARATORS = "\t;,|"  # of two that fit alike, the first is less likely to be a cell's own
_NAMED_SEPARATOR = re.compile(r'"?sep=([^"\w ]?)"?[,;]*', re.IGNORECASE)
_SAMPLE = 50  # rows


def read_delimited(source: Source, notation: Notation, budget: Budget) -> Grid:
    grid, lines = Grid(Sheet(source.name, (), source.variant), notation, budget), source.lines
    if len(lines) > limits.STORED_CELLS:
        hint = "delete the empty rows below the table"
        raise limits.exceeded(grid.sheet.place(0, 0), "lines in a sheet", limits.STORED_CELLS, hint)
    if lines[0].startswith("```"):  # it was pasted from a page, with its fence
        lines = tuple("" if line.startswith("```") else line for line in lines)
    if named := _NAMED_SEPARATOR.fullmatch(lines[0]):
        separator, lines = named[1] or "\t", ("", *lines[1:])
    else:
        separator = _separator(lines, "\t" if source.name.lower().endswith(".tsv") else ",")
    if separator == ";":  # which a spreadsheet uses where the comma marks decimals
        grid.notation = notation._replace(point=",")
    # Many programs put no quotes round tab-separated cells, so a quote there may be a cell's own.
    is_quoted = separator != "\t" or _has_sound_quotes(lines, separator)
    reader, row, line = _rows(lines, separator, is_quoted, strict=True), 0, 0
    try:
        for cells in reader:
            for column, text in enumerate(cells if any(cells) else ()):
                grid.put(row, column, text)
            if row in grid.rows:
                grid.widths[row] = len(cells)
            row, line = row + 1, reader.line_num
    except csv.Error:
        # The cell may just be too long for `csv`, which `put` will say.
        typed = [text.strip() for text in lines[line].split(separator)]
        for column, text in enumerate(typed):
            grid.put(row, column, text)
        opens = (n for n, text in enumerate(typed) if text[:1] == '"' and text[1:][-1:] != '"')
        place = grid.sheet.place(row, next(opens, 0))
        message = "a cell in this row opens with a quotation mark, and does not end with one"
        hint = 'close it; to print the marks, double them inside a pair, as in `"""Big"" Bob"`'
        raise bad_spreadsheet(place, message, hint) from None
    if separator == "\t" and grid.widths:
        # Tabs at the end of a line were dropped as white space, and blank headings with them.
        usual = Counter(grid.widths.values()).most_common(1)[0][0]
        grid.widths = {number: max(width, usual) for number, width in grid.widths.items()}
    return grid


def _rows(
    lines: Sequence[str], separator: str, is_quoted: bool = True, strict: bool = False
) -> "Reader":
    return csv.reader(
        (line + "\n" for line in lines),
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if is_quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=strict,
    )


def _has_sound_quotes(lines: Sequence[str], separator: str) -> bool:
    try:
        for _ in _rows(lines, separator, strict=True):
            pass
    except csv.Error:
        return False
    return True


def _separator(lines: Sequence[str], usual: str) -> str:
    """The one that parts the most rows, the most evenly. `csv.Sniffer` is misled by titles."""

    def fit(separator: str) -> tuple[int, int, int]:
        widths: list[int] = []
        with suppress(csv.Error):
            widths.extend(map(len, islice(filter(None, _rows(lines, separator)), _SAMPLE)))
        parted = Counter(width for width in widths if width > 1)
        if not parted or 2 * parted.total() < len(widths):
            return 0, 0, int(separator == usual)
        width, rows = parted.most_common(1)[0]
        return 100 * parted.total() // len(widths), 100 * rows // len(widths), width

    return max(_SEPARATORS, key=fit)
