"""Makes an entry of each row of a table, as the nodes that YAML would give."""

import re
from collections.abc import Mapping
from dataclasses import replace

from colt_leaflet.source.cells import MARKUP, CellSpan
from colt_leaflet.source.ids import ids_for
from colt_leaflet.source.nodes import Pairs, Text
from colt_leaflet.source.numerals import Figure, as_written_in
from colt_leaflet.source.readers.tables.columns import Columns, key_of
from colt_leaflet.source.readers.tables.grid import Cell
from colt_leaflet.source.readers.tables.headings import NUMBER
from colt_leaflet.source.readers.tables.lists import FactColumn
from colt_leaflet.source.readers.tables.runs import as_literal_prose, as_markup
from colt_leaflet.source.readers.tables.table import Table

_PROSE = ("summary", "text")
_NAMELESS = "–"
_NO_DECIMALS = re.compile(r"(?<=\d)[.,]0$")
_NO_CENTS = re.compile(r"([-+]?\d{1,15})[.,]00")
_NEEDS_A_NOUN = re.compile(r"\d+|[IVX]+|–|(?i:yes|no|true|false)")


class Rows:
    """`taken` holds the ids in use, and gains the rows'."""

    def __init__(
        self, table: Table, columns: Columns, parent: str, taken: set[str], has_markup: bool
    ) -> None:
        self._has_markup = has_markup
        self._table, self._columns, self._parent, self._taken = table, columns, parent, taken
        self._keys = {key: key_of(table, column, key) for key, column in columns.keys.items()}
        self._facts = {row: Pairs(self._span(row, columns.keys["name"])) for row in table.rows}
        self._fact_keys = {
            column: _with_markup(key) if has_markup else key
            for column, key in columns.facts.items()
        }
        self.fact_columns = [FactColumn(key, self._facts) for key in self._fact_keys.values()]

    def entries(self) -> Pairs:
        for column, key in self._fact_keys.items():
            for row, text in self._values(column).items():
                self._facts[row].put(key, self._fact(text, row, column))
        keys, rows = self._columns.keys, self._table.rows
        naming = keys.get("id", keys["name"])
        in_order = sorted(rows, key=lambda row: _sort_key(rows[row]))
        names = {row: rows[row].get(naming, rows[row].get(keys["name"], "")) for row in in_order}
        ids = ids_for(names, self._parent, self._taken)
        for name in names.values() if "id" in keys else ():
            self._table.grid.ledger.settle(name)
        entries = {row: (self._text(ids[row], row, naming), self._entry(row)) for row in rows}
        if "group-by" in keys:
            return self._grouped(entries, keys["group-by"])
        return Pairs(self._keys["name"].span, entries.values())

    def _values(self, column: int) -> dict[int, str]:
        """`3.0` is 3, but not beside `3.1`, where it is a version or a measure. A
        workbook's number has the decimals that its author gave it."""
        typed = {row: cells[column] for row, cells in self._table.rows.items() if column in cells}
        whole = {
            row: _NO_DECIMALS.sub("", text)
            for row, text in typed.items()
            if NUMBER.fullmatch(text) and not isinstance(text, Cell)
        }
        return typed if re.search("[.,]", "".join(whole.values())) else typed | whole

    def _entry(self, row: int) -> Pairs:
        cells, facts = self._table.rows[row], self._facts[row]
        entry = Pairs(facts.span, [(self._keys["name"], Text(_NAMELESS, facts.span))])
        for key, column in self._columns.keys.items():
            text = cells.get(column)
            if text and key not in ("id", "group-by") and self._columns.fits.get(key, bool)(text):
                span = self._span(row, column, self._has_markup and key in _PROSE)
                typed = (span.prose or as_literal_prose(text)) if key in _PROSE else text
                entry.put(self._keys[key], Text(typed, span))
                self._table.grid.ledger.settle(text)
        entry.put(Text("facts", facts.span), facts)
        return entry

    def _grouped(self, entries: Mapping[int, tuple[Text, Pairs]], column: int) -> Pairs:
        members: dict[str, list[int]] = {}
        names, values = {}, self._values(column)
        for row in entries:
            value = " ".join(values.get(row, _NAMELESS).split())
            members.setdefault(value.casefold(), []).append(row)
            if len(members[value.casefold()]) == 1:
                # "Age 2" makes a heading, where "2" does not.
                noun = self._table.label(column) if _NEEDS_A_NOUN.fullmatch(value) else ""
                names[row] = f"{noun} {value}"
        ids = ids_for(
            dict(sorted(names.items(), key=lambda pair: pair[1])), self._parent, self._taken
        )
        groups = Pairs(self._keys["group-by"].span)
        for rows in members.values():
            name = self._text(names[rows[0]].strip(), rows[0], column)
            children = Pairs(name.span, (entries[row] for row in rows))
            group = Pairs(name.span, [(name.rewritten("name"), name)])
            group.put(name.rewritten("entries"), children)
            groups.put(name.rewritten(ids[rows[0]]), group)
        return groups

    def _span(self, row: int, column: int, has_markup: bool = False) -> CellSpan:
        cell = self._table.rows[row].get(column, "")
        marked = cell.marked if isinstance(cell, Cell) else ""
        has_markup &= bool(marked or MARKUP.search(cell))
        prose = as_markup(marked or cell) if has_markup else marked and as_literal_prose(marked)
        sheet = self._table.grid.sheet
        return CellSpan(sheet, row, column, row, prose=prose, has_markup=has_markup)

    def _fact(self, text: str, row: int, column: int) -> Text:
        grid, span = self._table.grid, self._span(row, column, self._has_markup)
        grid.ledger.settle(grid.rows[row][column])
        if isinstance(text, Cell) and text.stored is not None:
            size = float(f"{text.stored:.15g}")
            return Figure(text, span, int(size) if size.is_integer() else None)
        if price := _NO_CENTS.fullmatch(text):
            return Figure(text, span, int(price[1]))
        return as_written_in(grid.notation, Text(text, span))

    def _text(self, text: str, row: int, column: int) -> Text:
        return Text(text, self._span(row, column))


def _with_markup(key: Text) -> Text:
    assert isinstance(key.span, CellSpan)
    return Text(key, replace(key.span, has_markup=True))


def _sort_key(cells: Mapping[int, str]) -> list[tuple[int, str]]:
    """By its cells, from the left, with 2 before 10."""
    return [(n, text.zfill(16) if text.isdigit() else text) for n, text in sorted(cells.items())]
