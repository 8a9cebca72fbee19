"""An Excel workbook's sheets, by way of openpyxl."""

import re
import warnings
from io import BytesIO

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.cell import coordinate_to_tuple

from colt_leaflet.diagnostics import Place
from colt_leaflet.source import limits
from colt_leaflet.source.readers.tables.formats import as_shown
from colt_leaflet.source.readers.tables.grid import Grid, Merge, bad_spreadsheet

# Reading row by row keeps a vast merge from filling memory, but tells of neither of these.
_MERGE = re.compile(rb"""[<:]mergeCell ref=["']([A-Z]+\d+:[A-Z]+\d+)["']""")
_NOT_WORKED_OUT = re.compile(
    rb'<c r="([A-Z]+\d+)"(?![^<>]*t="str")[^<>]*><f\b[^<>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>'
)
_LONGEST_FORMAT = 255  # that Excel allows
_STORED = (b"<row", b":row ", b"<c ", b"<c>", b":c ", b"mergeCell ")
_MOST_PLACES = 10 * limits.STORED_CELLS  # counting the gaps between what is stored


class ExcelBook:
    def __init__(self, data: bytes) -> None:
        self._reader = ExcelReader(BytesIO(data), read_only=True, data_only=True, keep_links=False)
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions that it lacks
            self._reader.read()
            self._parts = {tab.name: link.target for tab, link in self._reader.parser.find_sheets()}
        self.is_visible: dict[str, bool] = {
            sheet.title: sheet.sheet_state == "visible" for sheet in self._reader.wb.worksheets
        }

    def fill(self, grid: Grid) -> None:
        tab = grid.sheet.tab
        xml, sheet = self._reader.archive.read(self._parts[tab]), self._reader.wb[tab]
        too_many = limits.exceeded(
            Place(grid.sheet.name, sheet=tab),
            "rows and cells stored in a sheet, counting empty ones",
            limits.STORED_CELLS,
            "copy the table alone into a new sheet",
        )
        if sum(map(xml.count, _STORED)) > limits.STORED_CELLS:
            raise too_many
        sheet.reset_dimensions()  # the size that it claims is often wrong
        places = 0
        with warnings.catch_warnings(action="ignore"):
            for row, cells in enumerate(sheet.iter_rows()):
                places += max(len(cells), 4)
                if places > _MOST_PLACES:
                    raise too_many
                for column, cell in enumerate(cells):
                    if cell.value is not None:
                        code = cell.number_format[:_LONGEST_FORMAT]
                        grid.put(row, column, _unescaped(as_shown(cell.value, code)))
        if found := _NOT_WORKED_OUT.search(xml):
            area = _area(found[1])
            place = grid.sheet.place(area.rows[0], area.columns[0])
            hint = "open the workbook in a spreadsheet program, and save it again"
            raise bad_spreadsheet(place, "this formula was saved without its result", hint)
        grid.merges += map(_area, _MERGE.findall(xml))


def _area(name: bytes) -> Merge:
    first, _, last = name.decode().partition(":")
    (top, left), (bottom, right) = coordinate_to_tuple(first), coordinate_to_tuple(last or first)
    return Merge(range(top - 1, bottom), range(left - 1, right))


def _unescaped(text: str) -> str:
    """Excel writes a control character, such as a pasted line's end, as `_x000D_`."""
    return re.sub(r"_x(00[01][0-9A-F])_", lambda match: chr(int(match[1], 16)), text)
