"""Lays a chart out for its room. Lengths are in ems of its type.

It is never wider than its room: it takes fewer columns. An arrow with no tidy way becomes a jump,
to a number that its target bears. A chart that is too tall is cut into parts, with jumps between.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from math import ceil, inf
from typing import NamedTuple

from colt_leaflet.diagrams.charts.graph import LEADING, Cell, Cells, Graph, Wording
from colt_leaflet.diagrams.charts.needs import JUMP_HEIGHT, NARROWEST, PADDING, Needs, shared_out
from colt_leaflet.diagrams.charts.placing import placements
from colt_leaflet.diagrams.charts.routing import Router
from colt_leaflet.diagrams.charts.sizing import Drawing, Part

_GAP = 1.75  # between two rows, on average
_MOST_COLUMNS, _MOST_TRIED = 4, 5
_AS_ASKED = 0.6  # the share of its cost that counts, for a chart that runs across as was asked
_EFFORT = 80  # boxes, over all the placements that are tried in full


class Layout(NamedTuple):
    parts: list[Part]
    numbers: dict[int, int]  # of the boxes that are jumped to


@lru_cache(maxsize=256)
def laid_out(graph: Graph, wording: Wording, width: float, height: float = inf) -> Layout:
    parts = _Chart(graph, wording, width, height).best()
    targets = {graph.links[link].target for part in parts for link in part.jumps}
    in_order = (box for part in parts for box in part.boxes if box in targets)
    return Layout(parts, {box: number for number, box in enumerate(in_order, 1)})


class _Chart(Needs):
    def best(self) -> list[Part]:
        graph, most = self.graph, min(max(int(self.room // (NARROWEST + 1.5)), 1), _MOST_COLUMNS)
        found = dict.fromkeys(placements(graph, most, frozenset(self.short)), 1.0)
        if graph.is_across and not self.wording.groups:
            found |= {tuple(Cell(c, r) for r, c in one): _AS_ASKED for one in found}
        guesses = {one: self._guess(dict(enumerate(one))) * found[one] for one in found}
        ranked = sorted((one for one in found if guesses[one] < inf), key=guesses.__getitem__)
        # The likeliest of each width comes first, since the guess cannot see crowded lanes.
        likeliest = {max(cell.column for cell in one): one for one in reversed(ranked)}
        ranked.sort(key=lambda one: one not in likeliest.values())
        effort = min(max(_EFFORT // len(graph.boxes), 1), _MOST_TRIED)
        tried = {one: list(self._parts(dict(enumerate(one)), 1)) for one in ranked[:effort]}
        best = min(tried, key=lambda one: sum(part.cost for part in tried[one]) * found[one])
        return list(self._parts(dict(enumerate(best)), effort)) if effort > 1 else tried[best]

    def _rows(self, cells: Cells) -> list[float]:
        """Roughly, the height of each."""
        spans = self.spans(cells)
        widths = shared_out(spans, self.room - 2.8 * len(spans) + 1)
        rows = [0.0] * (max(row for row, _ in cells.values()) + 1)
        for box, (row, column) in cells.items():
            lines = self.wording.boxes[box].lines_in(max(widths[column] - self.insets[box], 1))
            rows[row] = max(rows[row], lines * LEADING + 2 * PADDING + _GAP)
        return rows

    def _guess(self, cells: Cells) -> float:
        if any(column for _, column in cells.values()) and self.spare(cells) < 0.5:
            return inf
        taken, cost = set(cells.values()), sum(self._rows(cells))
        for source, target, _ in self.graph.links:
            (row, column), (to_row, to_column) = cells[source], cells[target]
            is_blocked = any((one, column) in taken for one in range(row + 1, to_row))
            cost += 2.5 * is_blocked + 0.12 * abs(to_row - row) + 0.7 * abs(to_column - column)
            cost += 1.2 * (row != to_row and column != to_column)
        return cost

    def _drawings(self, cells: Cells) -> Iterator[Part]:
        """In each after the first, arrows that came off badly go ahead of the rest."""
        inside = {n for n, (a, b, _) in enumerate(self.graph.links) if a in cells and b in cells}
        favoured: set[int] = set()
        while True:
            router = Router(self.graph, cells, self.beside, self.short, self.spare(cells))
            routes = router.routes(favoured)
            yield Drawing(self, cells, routes, router.widths).part
            crossed = [n for n in router.crossed() if n not in favoured]
            if not (more := (inside - routes.keys() - favoured) or set(crossed[-1:])):
                return
            favoured |= more

    def _parts(self, cells: Cells, tries: int) -> Iterator[Part]:
        top, left = min(row for row, _ in cells.values()), sorted({c for _, c in cells.values()})
        cells = {n: Cell(row - top, left.index(column)) for n, (row, column) in cells.items()}
        rows = self._rows(cells)
        height = sum(rows) * 1.08  # with tracks and jumps
        if height < self.height * 1.25 or not rows[1:]:
            part = min(islice(self._drawings(cells), tries), key=lambda one: one.cost)
            if (height := part.height) <= self.height or not rows[1:]:
                yield part
                return
        count = ceil(max(height / (self.height * 0.92), 1.01))
        ends = [(cells[a].row, cells[b].row) for a, b, _ in self.graph.links if {a, b} <= {*cells}]

        def harm(cut: int) -> float:
            """The arrows that it cuts, and how far it is from leaving pages that are alike."""
            above = sum(rows[:cut]) / sum(rows) * height
            jumps = sum(min(pair) < cut <= max(pair) for pair in ends)
            taller = max(above, (height - above) / (count - 1)) + jumps * JUMP_HEIGHT
            excess = max(taller / self.height - 1, 0)
            return jumps + 3 * abs(above / height * count - 1) + 20 * excess

        cut = min(range(1, len(rows)), key=harm)
        for is_first in (True, False):
            if own := {n: cell for n, cell in cells.items() if (cell.row < cut) == is_first}:
                yield from self._parts(own, tries)
