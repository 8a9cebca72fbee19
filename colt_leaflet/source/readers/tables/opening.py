"""Reads a game's spreadsheet files. A workbook is opened once for all its sheets."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from colt_leaflet.diagnostics import Diagnostic, Place, Report
from colt_leaflet.source import limits
from colt_leaflet.source.files import read_source, shown
from colt_leaflet.source.ledger import Ledger
from colt_leaflet.source.limits import Budget
from colt_leaflet.source.nodes import Text
from colt_leaflet.source.numerals import ENGLISH, Notation
from colt_leaflet.source.readers.tables.delimited import read_delimited
from colt_leaflet.source.readers.tables.grid import Grid, bad_spreadsheet
from colt_leaflet.source.readers.tables.notes import OTHER_SHEETS
from colt_leaflet.source.readers.tables.workbooks import Workbook, is_packed
from colt_leaflet.source.workspace import Workspace

_TEXT_SUFFIXES = (".csv", ".tsv")


class Spreadsheets:
    def __init__(
        self, workspace: Workspace, report: Report, budget: Budget, notation: Notation = ENGLISH
    ) -> None:
        self._workspace, self._report, self._budget = workspace, report, budget
        self._notation = notation
        self._books: dict[Path, Workbook] = {}
        self._read: dict[Path, set[str]] = {}

    def grid(self, path: Path, sheet: Text | None, variant: str) -> Grid:
        if book := self.workbook(path):
            if sheet:
                grid = book.grid(book.named(sheet), variant, self._budget)
            else:
                grid = book.first_table(variant, self._budget)
            if not variant:  # the game's own rules may read the other sheets
                self._read.setdefault(path, set()).add(grid.sheet.tab)
            return grid
        if sheet:
            message = f"`{path.name}` has no sheets, as only a workbook does"
            raise bad_spreadsheet(sheet.place, message, "delete `sheet:`")
        return self._delimited(path, variant)

    def every_grid(self, path: Path) -> list[Grid]:
        if book := self.workbook(path):
            return [book.grid(tab, "", self._budget) for tab in book.tabs]
        return [self._delimited(path, "")]

    def note_other_sheets(self) -> None:
        for path, read in self._read.items():
            book, ledger = self._books[path], Ledger()
            for tab in (tab for tab in book.tabs if tab not in read and book.is_filled(tab)):
                ledger.note(OTHER_SHEETS, partial(Place, shown(path)), tab)
            ledger.close(self._report)

    def workbook(self, path: Path) -> Workbook | None:
        if path not in self._books:
            data = self._workspace.read(path, limits.ASSET_BYTES, Place(shown(path))).data
            if path.suffix.lower() in _TEXT_SUFFIXES and not is_packed(data):
                return None
            self._books[path] = Workbook(shown(path), data, self._notation)
        return self._books[path]

    def _delimited(self, path: Path, variant: str) -> Grid:
        grid: Grid | None = None

        def at_its_cell(found: Diagnostic) -> Diagnostic:
            rows = grid.rows.items() if grid and found.code == "encoding" else ()
            odd = ((row, n) for row, cells in rows for n in cells if not cells[n].isascii())
            first = next(odd, None)
            return replace(found, place=grid.sheet.place(*first)) if grid and first else found

        with self._report.stage(at_its_cell) as reading:
            source = read_source(self._workspace, path, reading, variant)
            grid = read_delimited(source, self._notation, self._budget)
        return grid
