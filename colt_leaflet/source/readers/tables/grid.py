"""What each kind of spreadsheet is read into: its cells as they are seen, within the limits."""

import re
import unicodedata
from typing import NamedTuple

from colt_leaflet.diagnostics import Place, Problem
from colt_leaflet.source import limits
from colt_leaflet.source.budget import Budget
from colt_leaflet.source.cells import Sheet
from colt_leaflet.source.files import UNPRINTABLE, unprintable
from colt_leaflet.source.lines import Source
from colt_leaflet.source.pasted import as_it_looked


class Merge(NamedTuple):
    rows: range
    columns: range


class Grid:
    def __init__(self, file: str, tab: str, variant: str, budget: Budget) -> None:
        self.rows: dict[int, dict[int, str]] = {}
        self.sheet = Sheet(file, (), variant, tab=tab, cells=self.rows)
        self.merges: list[Merge] = []
        # How many cells each row was given, blank or not, where the file can get that wrong.
        self.widths: dict[int, int] = {}
        self._budget = budget

    def put(self, row: int, column: int, typed: str) -> None:
        if not typed or not (text := _as_seen(typed)):
            return
        if column >= limits.SHEET_COLUMNS:
            place = Place(self.sheet.name, row + 1, column + 1, sheet=self.sheet.tab)
            hint = "delete what lies to the right of the table"
            raise limits.exceeded(place, "columns in a sheet", limits.SHEET_COLUMNS, hint)
        self.rows.setdefault(row, {})[column] = text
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
        if found := UNPRINTABLE.search(text):
            raise unprintable(self.sheet.place(row, column), found[0])

    def filled(self, row: int, column: int) -> str:
        return self.rows.get(row, {}).get(column, "")


def bad_spreadsheet(place: Place, message: str, hint: str) -> Problem:
    return Problem(place, "bad-spreadsheet", message, hint)


def _as_seen(typed: str) -> str:
    if typed.isascii() and typed.isprintable():
        return typed.strip()
    lines = re.split(r"\r*\n|\r", unicodedata.normalize("NFC", typed).replace("\t", " "))
    seen = as_it_looked(Source("", tuple(lines))).lines
    return "\n".join(line.strip() for line in seen).strip()
