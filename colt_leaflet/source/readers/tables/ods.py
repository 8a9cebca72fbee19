"""An OpenDocument workbook's sheets. It holds each cell's text just as it is shown."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice, repeat
from xml.etree.ElementTree import Element, fromstring

from colt_leaflet.source import limits
from colt_leaflet.source.readers.tables import notes
from colt_leaflet.source.readers.tables.grid import Grid, Merge, as_seen, unworked
from colt_leaflet.source.readers.tables.runs import PLAIN, Look, Run, plain

_OFFICE, _STYLE, _TABLE, _TEXT, _DRAW, _FO = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "style", "table", "text", "drawing", "xsl-fo-compatible")
)
_VALUES = ("string-value", "value", "date-value", "time-value", "boolean-value")
_DEEPEST_STYLE = 20


class OpenBook:
    def __init__(self, content: bytes, styles: bytes) -> None:
        root = fromstring(content)
        self._styles = {
            (style.get(f"{_STYLE}family"), style.get(f"{_STYLE}name")): style
            for part in (fromstring(styles), root)
            for style in part.iter(f"{_STYLE}style")
        }
        self._look = cache(self._look_of)
        hiding = f"{_STYLE}table-properties[@{_TABLE}display='false']"
        hidden = {key for key, style in self._styles.items() if style.find(hiding) is not None}
        tables = root.iterfind(f"{_OFFICE}body/{_OFFICE}spreadsheet/{_TABLE}table")
        self._tables = {table.get(f"{_TABLE}name", ""): table for table in tables}
        self.is_visible = {
            name: ("table", table.get(f"{_TABLE}style-name", "")) not in hidden
            for name, table in self._tables.items()
        }

    def is_filled(self, tab: str) -> bool:
        return self._tables[tab].find(f".//{_TEXT}p") is not None

    def fill(self, grid: Grid) -> None:
        """Like rows and cells are stored once, with a count. Empty ones run to the sheet's end."""
        table, top = self._tables[grid.sheet.tab], 0
        each = (
            column
            for alike in table.iter(f"{_TABLE}table-column")
            for column in repeat(alike, _count(alike, "columns-repeated"))
        )
        columns = dict(enumerate(islice(each, limits.SHEET_COLUMNS)))
        grid.hidden_columns.update(n for n, column in columns.items() if _is_hidden(column))
        for shape in table.iterfind(f"{_TABLE}shapes/*"):
            grid.leave_out(notes.DRAWN, 0, 0, plain(list(self._lines(shape, PLAIN, ".//"))))
        for row in table.iter(f"{_TABLE}table-row"):
            height, left = _count(row, "rows-repeated"), 0
            if _is_hidden(row):
                grid.hidden_rows.append(range(top, top + height))
            for cell in row:
                width = _count(cell, "columns-repeated")
                is_filled = self._is_filled(cell, grid, top, left)
                for number in range(height * width) if is_filled else ():
                    down, across = top + number // width, left + number % width
                    style = cell.get(f"{_TABLE}style-name") or _default(row, columns.get(across))
                    self._put(grid, down, across, cell, style)
                left += width
            top += height
        for area in table.iterfind("{*}conditional-formats/*"):
            named = (value for rule in area for value in rule.attrib.values())
            if any(
                self._look("table-cell", name.replace("_", "_5f_"), PLAIN).is_struck
                for name in named
            ):
                grid.note(notes.STRUCK_BY_RULE, 0, 0)

    def _is_filled(self, cell: Element, grid: Grid, row: int, column: int) -> bool:
        """Whatever it has that cannot be printed is dealt with here."""
        if not len(cell) and not _value(cell):
            if cell.get(f"{_TABLE}formula") and not cell.get(f"{_OFFICE}value-type"):
                raise unworked(grid.sheet.place(row, column))
            return False
        for shape in (child for child in cell if child.tag.startswith(_DRAW)):
            grid.leave_out(notes.DRAWN, row, column, plain(list(self._lines(shape, PLAIN, ".//"))))
        text = as_seen(plain(self._runs(cell, PLAIN)))
        if cell.tag == f"{_TABLE}covered-table-cell":
            if text:
                grid.leave_out(notes.COVERED, row, column, text)
            return False
        if not text and _value(cell).strip():
            grid.leave_out(notes.BLANKED, row, column, _value(cell))
        return bool(text)

    def _put(self, grid: Grid, row: int, column: int, cell: Element, style: str) -> None:
        stored = cell.get(f"{_OFFICE}value")
        is_number = cell.get(f"{_OFFICE}value-type") in ("float", "currency", "percentage")
        runs = self._runs(cell, self._look("table-cell", style, PLAIN))
        grid.put_runs(row, column, runs, float(stored) if stored and is_number else None)
        down, across = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
        if down * across > 1:
            grid.merges.append(Merge(range(row, row + down), range(column, column + across)))

    def _runs(self, cell: Element, look: Look) -> list[Run]:
        if cell.find(f"{_TEXT}p") is None:
            return [Run(_value(cell), look)]
        return [run for run in self._lines(cell, look) if run.text]

    def _lines(self, holder: Element, look: Look, path: str = "") -> Iterator[Run]:
        for number, paragraph in enumerate(holder.iterfind(f"{path}{_TEXT}p")):
            yield Run("\n" * bool(number), look)
            yield from self._words(paragraph, look)

    def _words(self, element: Element, outer: Look) -> Iterator[Run]:
        look = self._look("text", element.get(f"{_TEXT}style-name", ""), outer)
        yield Run(element.text or "", look)
        for child in element:
            if child.tag in (f"{_TEXT}s", f"{_TEXT}tab"):
                yield Run(" ", look)
            elif child.tag == f"{_TEXT}line-break":
                yield Run("\n", look)
            elif child.tag.startswith(_TEXT):
                yield from self._words(child, look)
            yield Run(child.tail or "", look)

    def _look_of(self, family: str, name: str, outer: Look) -> Look:
        """What a style does not say, its parent does, and then the text round it."""
        said: dict[str, str] = {}
        for _ in range(_DEEPEST_STYLE):
            if (style := self._styles.get((family, name))) is None:
                break
            for own in style.iterfind(f"{_STYLE}text-properties"):
                said = own.attrib | said
            name = style.get(f"{_STYLE}parent-style-name", "")
        is_bold, is_italic, shift, is_struck = outer
        if weight := said.get(f"{_FO}font-weight"):
            is_bold = weight in ("bold", "600", "700", "800", "900")
        if slant := said.get(f"{_FO}font-style"):
            is_italic = slant != "normal"
        if height := said.get(f"{_STYLE}text-position"):
            is_level = re.match(r"-?0+(?:\.0*)?%", height)
            shift = "" if is_level else "sub" if height.startswith(("sub", "-")) else "sup"
        if lines := {said.get(f"{_STYLE}text-line-through-{key}") for key in ("style", "type")} - {
            None
        }:
            is_struck = "none" not in lines
        return Look(is_bold, is_italic, shift, is_struck)


def _count(element: Element, what: str) -> int:
    return max(int(element.get(f"{_TABLE}number-{what}", 1)), 1)


def _is_hidden(line: Element) -> bool:
    return line.get(f"{_TABLE}visibility", "visible") != "visible"


def _default(*lines: Element | None) -> str:
    """The style that a cell takes from its row or its column."""
    names = (line.get(f"{_TABLE}default-cell-style-name") for line in lines if line is not None)
    return next(filter(None, names), "")


def _value(cell: Element) -> str:
    return next(filter(None, (cell.get(_OFFICE + name) for name in _VALUES)), "")
