"""What each kind of spreadsheet is read into: its cells as they are seen, within the limits."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from colt_leaflet.diagnostics import Place, Problem
from colt_leaflet.source import limits
from colt_leaflet.source.cells import Sheet
from colt_leaflet.source.files import UNPRINTABLE, unprintable
from colt_leaflet.source.ledger import Ledger, Note
from colt_leaflet.source.limits import Budget
from colt_leaflet.source.nodes import Source
from colt_leaflet.source.numerals import Notation
from colt_leaflet.source.pasted import as_it_looked
from colt_leaflet.source.readers.tables.runs import (
    PLAIN,
    Run,
    marked,
    plain,
    unstruck,
)


class Merge(NamedTuple):
    rows: range
    columns: range


class Cell(str):
    """One that is more than its text: it has formatting, or a workbook stores a number for it."""

    marked: str = ""  # with marks for its formatting
    stored: float | None = None


class Grid:
    def __init__(self, sheet: Sheet, notation: Notation, budget: Budget) -> None:
        self.rows: dict[int, dict[int, str]] = {}
        self.sheet, self.notation = replace(sheet, cells=self.rows), notation
        self.merges: list[Merge] = []
        # How many cells each row was given, blank or not, where the file can get that wrong.
        self.widths: dict[int, int] = {}
        self.hidden_rows: list[range] = []
        self.hidden_columns: set[int] = set()
        self.struck: dict[int, dict[int, str]] = {}  # what each cell has lost, as in `rows`
        self.ledger, self._budget = Ledger(), budget

    @property
    def is_a_table(self) -> bool:
        """A sheet of notes has a single column."""
        return sum(len(cells) > 1 for cells in self.rows.values()) > 1

    def put_runs(
        self, row: int, column: int, runs: Sequence[Run], stored: float | None = None
    ) -> None:
        if len(runs) == 1 and runs[0].look == PLAIN and stored is None:
            self.put(row, column, runs[0].text)
            return
        kept, struck = unstruck(runs)
        if struck:
            self.strike(row, column, " ".join(struck))
        cell = Cell(as_seen(plain(kept)))
        cell.stored = stored
        if any(run.look != PLAIN and run.text.strip() for run in kept):
            cell.marked = as_seen(marked(kept))
        self.put(row, column, cell)

    def put(self, row: int, column: int, typed: str) -> None:
        if not typed or not (text := typed if isinstance(typed, Cell) else as_seen(typed)):
            return
        self.rows.setdefault(row, {})[column] = text
        self._spend(row, column, text)
        if found := UNPRINTABLE.search(text):
            raise unprintable(self.sheet.place(row, column), found[0])

    def strike(self, row: int, column: int, text: str) -> None:
        self._spend(row, column, text)
        self.struck.setdefault(row, {})[column] = text

    def filled(self, row: int, column: int) -> str:
        return self.rows.get(row, {}).get(column, "")

    def enter_cells(self) -> None:
        """In the ledger, before anything is made of them."""
        for cells in (self.rows, self.struck):
            for row, texts in cells.items():
                for column, text in texts.items():
                    self.ledger.holds(text, partial(self.sheet.place, row, column))

    def note(self, note: Note, row: int, column: int, text: str = "") -> None:
        self.ledger.note(note, partial(self.sheet.place, row, column), text)

    def leave_out(self, note: Note, row: int, column: int, text: str = "") -> None:
        """For what never becomes a cell."""
        self._spend(row, 0, "")
        self.ledger.mention(note, partial(self.sheet.place, row, column), text)

    def leave_out_row(self, note: Note, row: int, column: int) -> None:
        """It is named by its cell in this column."""
        kept, struck = self.rows.get(row, {}), self.struck.pop(row, {})
        name = struck.pop(column, "") if column not in kept else kept[column]
        self.note(note, row, column, name)
        for text in (*struck.values(), *(kept[n] for n in kept if n != column)):
            self.ledger.settle(text)

    def _spend(self, row: int, column: int, text: str) -> None:
        if column >= limits.SHEET_COLUMNS:
            place = Place(self.sheet.name, row + 1, column + 1, sheet=self.sheet.tab)
            hint = "delete what lies to the right of the table"
            raise limits.exceeded(place, "columns in a sheet", limits.SHEET_COLUMNS, hint)
        self._budget.cells += 1
        self._budget.characters += len(text)
        for used, limit, what in (
            (len(self.rows), limits.SHEET_ROWS, "rows in a sheet"),
            (self._budget.cells, limits.CELLS, "filled cells in a game's sheets"),
            (self._budget.characters, limits.GAME_CHARACTERS, "characters in a game's sheets"),
            (len(text), limits.TEXT_CHARACTERS, "characters in a cell"),
        ):
            if used > limit:
                hint = "keep only what players need to look up, or split the game"
                raise limits.exceeded(self.sheet.place(row, column), what, limit, hint)


def unworked(place: Place) -> Problem:
    hint = "open the workbook in a spreadsheet program, and save it again"
    return bad_spreadsheet(place, "this formula was saved without its result", hint)


def bad_spreadsheet(place: Place, message: str, hint: str) -> Problem:
    return Problem(place, "bad-spreadsheet", message, hint)


def as_seen(typed: str) -> str:
    if typed.isascii() and typed.isprintable():
        return typed.strip()
    lines = re.split(r"\r*\n|\r", unicodedata.normalize("NFC", typed).replace("\t", " "))
    seen = as_it_looked(Source("", tuple(lines))).lines
    return "\n".join(line.strip() for line in seen).strip()
