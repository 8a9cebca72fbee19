"""The HTML of tables on paper. `pages/tables.py` works out their widths."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import inf
from typing import Self

from markupsafe import Markup

from colt_leaflet.document.blocks import PlayerTable, Table
from colt_leaflet.document.elements import element, joined
from colt_leaflet.document.inlines import Inlines
from colt_leaflet.paper.pages.prose.place import MEASURE, Place
from colt_leaflet.paper.pages.tables import Part, TableSetting, set_table

_A_NUMBER, _TABLE_LINE = 3.2, 1.6  # in ems
_SHORT_TABLE = 12  # lines, which are kept on one page


class Tables(Place):
    def table(self, table: Table) -> Markup:
        return self._table(table, self.setting(table.heading, table.rows))

    def _table(self, table: Table, setting: TableSetting) -> Markup:
        sides = [side or self._side_of(table, n) for n, side in enumerate(table.alignments)]

        def row(part: Part, cells: Sequence[Inlines], is_heading: bool = False) -> Markup:
            # Over lines of its own, a row needs a name that the eye can find.
            scopes = [
                "col" if is_heading else "row" * (not n and bool(setting.below))
                for n in part.columns
            ]
            html = Markup("\n").join(
                self.in_cell(part, n).table_cell(cells[n], sides[n], scope)
                for n, scope in zip(part.columns, scopes, strict=True)
            )
            if is_heading:
                under = self.heading_below(setting, table.heading)
            else:
                under = self.cells_below(setting, table.heading, cells)
            html = element("tr", html, class_=under and "opens")
            cell = element(
                "th" if is_heading else "td",
                under,
                colspan=len(part.columns),
                scope=is_heading and "col",
            )
            return html + (under and element("tr", cell, class_="described long"))

        def whole(part: Part) -> Markup:
            body = Markup("\n").join(row(part, cells) for cells in table.rows)
            rows = element("thead", row(part, table.heading, is_heading=True)) + "\n"
            return self.table_element(setting, part, rows + (body and element("tbody", body)))

        return joined(map(whole, setting.parts))

    def _side_of(self, table: Table, column: int) -> str:
        """Numbers and signs stand under the middle of their heading, as facts do."""
        widths = (self._ruler.extent(row[column], bold=False).most for row in table.rows)
        return "center" if column and 0 < max(widths, default=0) <= _A_NUMBER else ""

    def in_cell(self, part: Part, column: int) -> Self:
        return replace(self, line=part.width_of(column, self.room))

    def heading_below(self, setting: TableSetting, labels: Sequence[Inlines]) -> Markup:
        """A lone column that goes under its rows is named once, and in the same place."""
        return self.inlines(labels[setting.below[0]]) if len(setting.below) == 1 else Markup()

    def cells_below(
        self, setting: TableSetting, labels: Sequence[Inlines], cells: Sequence[Inlines]
    ) -> Markup:
        """Sentences come first. The brief ones share a line, in smaller type."""
        inner = self.no_wider_than(self.room - 1)
        small, style = inner.smaller(0.9)

        def fact(writer: Self, n: int) -> Markup:
            label = element("i", writer.inlines(labels[n]), class_="fact-name") + " "
            return joined([label if setting.below[1:] else "", writer.inlines(cells[n])])

        filled = [n for n in setting.below if cells[n]]
        brief = [n for n in filled if n in setting.brief]
        lines = [element("p", fact(inner, n)) for n in filled if n not in brief]
        run = Markup(" ").join(element("span", fact(small, n)) for n in brief)
        return joined([*lines, run and element("p", run, class_="brief", style=style)])

    def setting(
        self, heading: Sequence[Inlines], rows: Iterable[Sequence[Inlines]], description: float = 0
    ) -> TableSetting:
        head = [self._ruler.extent(cell, bold=True) for cell in heading]
        body = [[self._ruler.extent(cell, bold=False) for cell in row] for row in rows]
        setting = set_table(head, body, self.room, self._smallest, description)
        return setting if self.measure == MEASURE else setting._replace(width=0)  # asked to span

    def table_element(
        self,
        setting: TableSetting,
        part: Part,
        rows: Markup,
        kind: str = "",
        more_lines: float = 0,
        **more: object,
    ) -> Markup:
        """`more_lines` are those of its rows' texts."""
        columns = joined(element("col", style=f"width: {share:.2%}") for share in part.shares)
        lines = setting.lines + more_lines
        kind += " tall" * (lines == inf)
        is_short = lines <= min(_SHORT_TABLE, max(self.page_height / _TABLE_LINE / 3, 5))
        kinds = {"measured": part.shares, "tight": setting.is_snug, "short": is_short}
        classes = " ".join(filter(None, [kind.strip(), *(name for name in kinds if kinds[name])]))
        style = f"font-size: {self._smallest:.3f}em" if setting.is_tight else ""
        style = f"width: {setting.width}em" if setting.width else style
        return element("table", columns + rows, class_=classes, style=style, **more)

    def player_table(self, table: PlayerTable) -> Markup:
        """The counts run across if they fit, and otherwise down."""
        cases = [(self.language.players(counts), case) for counts, case in table.cases.items()]
        widths = (
            max(self._ruler.extent((cell,), bold=True).most for cell in case) for case in cases
        )
        is_across = sum(width + 1.1 for width in widths) <= self.room
        heads = [element("th", label, scope="col" if is_across else "row") for label, _ in cases]
        cells = [element("td", self.inlines((case,))) for _, case in cases]
        rows = (heads, cells) if is_across else zip(heads, cells, strict=True)
        html = joined(element("tr", joined(row)) for row in rows)
        return element("table", html, class_=f"by-players {'across' if is_across else 'down'}")
