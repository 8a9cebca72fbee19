"""An Excel workbook's sheets, by way of openpyxl."""

import re
import warnings
from collections.abc import Iterator
from datetime import date, time, timedelta
from functools import cache
from io import BytesIO
from typing import Any
from xml.etree.ElementTree import fromstring
from zipfile import ZipFile

from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.packaging.relationship import get_dependents, get_rels_path
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.utils.datetime import to_excel
from openpyxl.worksheet._reader import WorkSheetParser

from colt_leaflet.diagnostics import Place
from colt_leaflet.source import limits
from colt_leaflet.source.readers.office import STRICT, packed, transitional
from colt_leaflet.source.readers.tables import notes
from colt_leaflet.source.readers.tables.formats.parts import UnknownFormat
from colt_leaflet.source.readers.tables.formats.sections import number_as_shown, round_text
from colt_leaflet.source.readers.tables.grid import Grid, Merge, bad_spreadsheet, unworked
from colt_leaflet.source.readers.tables.runs import Look, Run

_NOT_WORKED_OUT = re.compile(
    rb'<c r="([A-Z]+\d+)"(?![^<>]*t="str")[^<>]*><f\b[^<>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>'
)
# A picture in a cell is stored as an error, or as a formula with no text.
_PICTURE = re.compile(
    rb'<c r="([A-Z]+\d+)"(?:[^<>]* vm="|[^<>]*><f\b[^<>]*>(?:_xlfn\.)?(?:IMAGE|DISPIMG)\()'
)
_LONGEST_FORMAT = 255  # that Excel allows
_STORED = (b"<row", b":row ", b"<c ", b"<c>", b":c ", b"mergeCell ", b"<col ")
_BUILT_IN = {
    # These follow the computer that shows them, so the file does not say how they look.
    **dict.fromkeys((14, *range(27, 32), 36, *range(50, 59)), "yyyy-mm-dd"),
    **dict.fromkeys(range(32, 36), "h:mm:ss"),
    22: "yyyy-mm-dd hh:mm",
    # openpyxl has these two wrong.
    44: '_("$"* #,##0.00_);_("$"* (#,##0.00);_("$"* "-"??_);_(@_)',
    47: "mm:ss.0",
}
_SHIFTS = {"superscript": "sup", "subscript": "sub"}


class ExcelBook:
    def __init__(self, archive: ZipFile, data: bytes) -> None:
        file = BytesIO(data)
        if STRICT.search(archive.read("_rels/.rels")):
            file = packed({name: transitional(archive.read(name)) for name in archive.NameToInfo})
        self._reader = ExcelReader(file, read_only=True, keep_links=False, rich_text=True)
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions that it lacks
            self._reader.read()
            self._parts = {tab.name: link.target for tab, link in self._reader.parser.find_sheets()}
        self._book: Any = self._reader.wb
        self._style = cache(self._style_of)
        self.is_visible: dict[str, bool] = {
            sheet.title: sheet.sheet_state == "visible" for sheet in self._book.worksheets
        }

    def is_filled(self, tab: str) -> bool:
        return bool(re.search(rb"[<:](?:v|is)>", self._reader.archive.read(self._parts[tab])))

    def fill(self, grid: Grid) -> None:
        xml = self._reader.archive.read(self._parts[grid.sheet.tab])
        if sum(map(xml.count, _STORED)) > limits.STORED_CELLS:
            place = Place(grid.sheet.name, sheet=grid.sheet.tab)
            what = "rows and cells stored in a sheet, counting empty ones"
            hint = "copy the table alone into a new sheet"
            raise limits.exceeded(place, what, limits.STORED_CELLS, hint)
        pictures = dict.fromkeys(_at(name.decode()) for name in _PICTURE.findall(xml))
        # Unlike a worksheet, this gives dates as numbers, and what is hidden or merged.
        strings: Any = self._reader.shared_strings
        parser = WorkSheetParser(BytesIO(xml), strings, data_only=True, rich_text=True)
        with warnings.catch_warnings(action="ignore"):
            for cell in (cell for _, cells in parser.parse() for cell in cells):
                at = cell["row"] - 1, cell["column"] - 1
                if cell["value"] is not None and at not in pictures:
                    self._put(grid, *at, cell["value"], cell["style_id"] or 0)
        for name in _NOT_WORKED_OUT.findall(xml):
            if _at(name.decode()) not in pictures:
                raise unworked(grid.sheet.place(*_at(name.decode())))
        for row, column in pictures:
            grid.leave_out(notes.DRAWN, row, column)
        for row, column, words in self._drawn(grid.sheet.tab):
            grid.leave_out(notes.DRAWN, row, column, words)
        self._arrange(grid, parser)

    def _put(self, grid: Grid, row: int, column: int, value: object, style: int) -> None:
        code, look = self._style(style)
        if isinstance(value, date | time | timedelta):
            value = to_excel(value, self._book.epoch)  # type: ignore[no-untyped-call]
        stored = None
        try:
            if isinstance(value, bool):
                runs = [Run(str(value).upper(), look)]
            elif isinstance(value, int | float):
                shown, is_date = number_as_shown(value, code, grid.notation, self._book.epoch)
                runs, stored = [Run(shown, look)], None if is_date else value
            else:
                runs = _runs(value, code, look)
        except (UnknownFormat, ArithmeticError):
            message = f"this cell's number format, `{code[:60]}`, cannot be followed"
            hint = "give it a simpler one, or save the workbook as .ods, which holds what it shows"
            grid.put(row, column, str(value))
            raise bad_spreadsheet(grid.sheet.place(row, column), message, hint) from None
        if str(value).strip() and not any(run.text.strip() for run in runs):
            grid.leave_out(notes.BLANKED, row, column, str(value))
        grid.put_runs(row, column, runs, stored)

    def _style_of(self, style: int) -> tuple[str, Look]:
        cell: Any = ReadOnlyCell(self._book.worksheets[0], 1, 1, None, style_id=style)
        code = _BUILT_IN.get(cell.style_array.numFmtId, cell.number_format)
        return code[:_LONGEST_FORMAT], _look(cell.font)

    def _arrange(self, grid: Grid, parser: Any) -> None:
        for merge in parser.merged_cells.mergeCell if parser.merged_cells else ():
            left, top, right, bottom = merge.bounds
            grid.merges.append(Merge(range(top - 1, bottom), range(left - 1, right)))
        for row, keys in parser.row_dimensions.items():
            if _is_hidden(keys, "ht"):
                grid.hidden_rows.append(range(int(row) - 1, int(row)))
        for keys in parser.column_dimensions.values():
            if _is_hidden(keys, "width"):
                last = min(int(keys["max"]), limits.SHEET_COLUMNS)
                grid.hidden_columns.update(range(int(keys["min"]) - 1, last))
        looks = self._book._differential_styles.styles
        striking = {n for n, look in enumerate(looks) if look.font and look.font.strike}
        for rules in parser.formatting:
            if any(rule.dxfId in striking for rule in rules.rules):
                left, top, *_ = min(area.bounds for area in rules.sqref.ranges)
                grid.note(notes.STRUCK_BY_RULE, top - 1, left - 1)

    def _drawn(self, tab: str) -> Iterator[tuple[int, int, str]]:
        """The row, column and words of each thing that floats over the cells."""
        archive = self._reader.archive
        links = get_rels_path(self._parts[tab])  # type: ignore[no-untyped-call]
        for link in get_dependents(archive, links) if links in archive.NameToInfo else ():
            if link.Type.endswith("/drawing") and link.target in archive.NameToInfo:
                for anchor in fromstring(archive.read(link.target)):
                    row, column = (anchor.findtext(f".//{{*}}{n}", "0") for n in ("row", "col"))
                    words = " ".join("".join(p.itertext()) for p in anchor.iterfind(".//{*}p"))
                    yield int(row), int(column), words


def _runs(value: object, code: str, look: Look) -> list[Run]:
    """A run with a font of its own takes nothing from the cell's."""
    own = [
        Run(_unescaped(str(run)), _look(run.font) if isinstance(run, TextBlock) else look)
        for run in (value if isinstance(value, CellRichText) else [value])
    ]
    first, *rest = (Run(piece, look) for piece in round_text(code))
    return [run for run in (first, *(run for piece in rest for run in (*own, piece))) if run.text]


def _look(font: Any) -> Look:
    return Look(bool(font.b), bool(font.i), _SHIFTS.get(font.vertAlign, ""), bool(font.strike))


def _is_hidden(keys: dict[str, str], size: str) -> bool:
    return keys.get("hidden") in ("1", "true") or keys.get(size) == "0"


def _at(name: str) -> tuple[int, int]:
    row, column = coordinate_to_tuple(name)
    return row - 1, column - 1


def _unescaped(text: str) -> str:
    """Excel writes a control character, such as a pasted line's end, as `_x000D_`."""
    return re.sub(r"_x(00[01][0-9A-F]|005F)_", lambda match: chr(int(match[1], 16)), text)
