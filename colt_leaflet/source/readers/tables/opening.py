"""Opens a game's spreadsheet files and reads their sheets, or says why it cannot."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING
from zipfile import ZipFile

from colt_leaflet.diagnostics import Diagnostic, Place, Problem, Report, suggest
from colt_leaflet.source import limits
from colt_leaflet.source.cells import Sheet
from colt_leaflet.source.files import read_source, shown
from colt_leaflet.source.ledger import Ledger
from colt_leaflet.source.limits import Budget
from colt_leaflet.source.nodes import Text
from colt_leaflet.source.numerals import ENGLISH, Notation
from colt_leaflet.source.readers.office import OLD_CONTAINER, has_password
from colt_leaflet.source.readers.tables.delimited import read_delimited
from colt_leaflet.source.readers.tables.grid import Grid, bad_spreadsheet
from colt_leaflet.source.readers.tables.notes import OTHER_SHEETS
from colt_leaflet.source.workspace import Workspace

_TEXT_SUFFIXES = (".csv", ".tsv")
if TYPE_CHECKING:
    from colt_leaflet.source.readers.tables.ods import OpenBook
    from colt_leaflet.source.readers.tables.xlsx import ExcelBook

_ZIP = b"PK\x03\x04"
SAVE_AGAIN = "open it in a spreadsheet program, and save it as .xlsx, .ods or .csv"


class Spreadsheets:
    """A workbook is opened once for all its sheets."""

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

    def workbook(self, path: Path) -> "Workbook | None":
        if path not in self._books:
            data = self._workspace.read(path, limits.ASSET_BYTES, Place(shown(path))).data
            if path.suffix.lower() in _TEXT_SUFFIXES and not data.startswith((_ZIP, OLD_CONTAINER)):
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


class Workbook:
    def __init__(self, file: str, data: bytes, notation: Notation) -> None:
        self._place, self._notation = Place(file), notation
        with self._unless_damaged():
            self._book = self._opened(data)
        self.tabs = list(self._book.is_visible)
        self.visible_tabs = list(filter(self._book.is_visible.get, self.tabs))

    def is_filled(self, tab: str) -> bool:
        with self._unless_damaged():
            return self._book.is_filled(tab)

    def grid(self, tab: str, variant: str, budget: Budget) -> Grid:
        grid = Grid(Sheet(self._place.file, (), variant, tab=tab), self._notation, budget)
        with self._unless_damaged():
            self._book.fill(grid)
        return grid

    def named(self, name: Text) -> str:
        for tab in sorted(self.tabs, key=lambda tab: tab != name):
            if tab.strip().casefold() == name.strip().casefold():
                return tab
        message = f"`{self._place.file}` has no sheet `{name}`"
        raise bad_spreadsheet(name.place, message, suggest(name, self.tabs))

    def first_table(self, variant: str, budget: Budget) -> Grid:
        """Hidden sheets are passed over, and so are notes."""
        best, cost = Grid(Sheet(self._place.file, (), variant), self._notation, budget), budget
        for tab in self.visible_tabs:
            used = replace(budget)
            grid = self.grid(tab, variant, used)
            if grid.is_a_table or not best.rows:
                best, cost = grid, used
            if grid.is_a_table:
                break
        budget.cells, budget.characters = cost.cells, cost.characters
        return best

    def _opened(self, data: bytes) -> "ExcelBook | OpenBook":
        message, hint = "this workbook has a password", "save a copy that has none"
        if data.startswith(OLD_CONTAINER):
            if not has_password(data):
                message, hint = "this workbook is in Excel's old .xls format", SAVE_AGAIN
            raise bad_spreadsheet(self._place, message, hint)
        archive = ZipFile(BytesIO(data))
        # No part is ever unpacked past the size that it states.
        if sum(part.file_size for part in archive.infolist()) > limits.UNPACKED_BYTES:
            what, hint = "bytes in an unpacked workbook", "copy the table into a new workbook"
            raise limits.exceeded(self._place, what, limits.UNPACKED_BYTES, hint)
        if "META-INF/manifest.xml" not in archive.namelist():
            from colt_leaflet.source.readers.tables.xlsx import ExcelBook

            return ExcelBook(archive, data)
        if b"encryption-data" in archive.read("META-INF/manifest.xml"):
            raise bad_spreadsheet(self._place, message, hint)
        from colt_leaflet.source.readers.tables.ods import OpenBook

        content = archive.read("content.xml")
        styles = archive.read("styles.xml") if "styles.xml" in archive.namelist() else b"<none/>"
        if content.count(b"<") + styles.count(b"<") > 4 * limits.STORED_CELLS:
            what, hint = "cells stored in a workbook", "copy the table into a new workbook"
            raise limits.exceeded(self._place, what, limits.STORED_CELLS, hint)
        return OpenBook(content, styles)

    @contextmanager
    def _unless_damaged(self) -> Iterator[None]:
        try:
            yield
        except Problem:
            raise
        except Exception:  # the libraries raise whatever a damaged file happens to cause
            message = "this file is damaged, or is not a workbook"
            raise bad_spreadsheet(self._place, message, SAVE_AGAIN) from None
