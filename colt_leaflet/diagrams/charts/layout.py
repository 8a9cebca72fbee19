"""Lays a chart out for its room. Lengths are in ems of its type.

It is never wider than its room: it takes fewer columns. An arrow with no tidy way becomes a jump,
to a number that its target bears. A chart that is too tall is cut into parts, with jumps between.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import accumulate, groupby, islice, pairwise
from math import ceil, inf
from typing import NamedTuple

from colt_leaflet.diagrams.charts.graph import LEADING, Cell, Cells, Graph, Wording, Words
from colt_leaflet.diagrams.charts.placing import placements
from colt_leaflet.diagrams.charts.routing import (
    ABOVE,
    ACROSS,
    BELOW,
    CENTRE,
    DOWN,
    LEFT,
    MIDDLE,
    RIGHT,
    Route,
    Router,
    middle_of,
)
from colt_leaflet.diagrams.scene import Point

_INSETS = {"step": 0.35, "question": 0.6, "end": 0.55}  # beside a box's words
_PADDING = 0.42  # above and below them
_STUB, _EDGE, _FRAMED = 0.7, 0.15, 0.7  # a band with no words; margins, without frames and with
_TRACK, _GAP = 0.7, 1.75  # and between two rows, on average
_NARROWEST, _WIDEST, _WIDEST_ALONE, _LONGEST_WORD, _WIDEST_BESIDE = 6.5, 13, 17, 15, 6
_JUMP, _JUMP_HEIGHT, _ROUND_A_JUMP = 3.3, 1.55, 1.2  # its arrow and number; and margins
_MOST_COLUMNS = 4
# What is as bad as an em of height.
_JUMPS, _BROKEN_WORD, _DETOURS, _AS_ASKED = 13, 40, 4.5, 0.6
_MOST_TRIED = 5
_EFFORT = 80  # boxes, over all the placements that are tried in full


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def foot(self) -> float:
        return self.y + self.height


@dataclass
class Part:
    """What must stay on one page. `words` is by box; `labels`, `lines` and `jumps` by link."""

    width: float = 0
    height: float = 0
    boxes: dict[int, Rect] = field(default_factory=dict)
    words: dict[int, Rect] = field(default_factory=dict)
    labels: dict[int, Rect] = field(default_factory=dict)
    lines: dict[int, list[list[Point]]] = field(default_factory=dict)  # parted by its label, or not
    jumps: dict[int, Point] = field(default_factory=dict)  # where its number is, inside its source
    titles: list[tuple[int, Rect]] = field(default_factory=list)  # each with its group
    frames: list[Rect] = field(default_factory=list)
    cost: float = 0


class Layout(NamedTuple):
    parts: list[Part]
    numbers: dict[int, int]  # of the boxes that are jumped to


@lru_cache(maxsize=256)
def laid_out(graph: Graph, wording: Wording, width: float, height: float = inf) -> Layout:
    parts = _Chart(graph, wording, width, height).best()
    targets = {graph.links[link].target for part in parts for link in part.jumps}
    in_order = (box for part in parts for box in part.boxes if box in targets)
    return Layout(parts, {box: number for number, box in enumerate(in_order, 1)})


class _Chart:
    def __init__(self, graph: Graph, wording: Wording, width: float, height: float) -> None:
        self.graph, self.wording, self.height = graph, wording, height
        self.margin = _FRAMED if wording.groups else _EDGE
        self.room = width - 2 * self.margin
        self.insets = [2 * _INSETS[box.shape] for box in graph.boxes]
        snug = min(max(width * 0.16, 2.6), _WIDEST_BESIDE)
        self.beside = {n: _beside(words, snug) for n, words in enumerate(wording.links) if words}
        self.short = {n for n, own in self.beside.items() if own <= snug}
        self.short |= {
            n
            for n, link in enumerate(graph.links)
            if n not in self.beside and graph.boxes[link.source].shape == "question"
        }
        boxes = list(zip(wording.boxes, self.insets, strict=True))
        self.wants = [words.most + inset for words, inset in boxes]
        self.needs = [words.least + inset for words, inset in boxes]
        for (source, target, _), words in zip(graph.links, wording.links, strict=True):
            self.needs[source] = max(self.needs[source], words.least + _ROUND_A_JUMP)
            self.needs[target] = max(self.needs[target], words.least)

    def best(self) -> list[Part]:
        graph, most = self.graph, min(max(int(self.room // (_NARROWEST + 1.5)), 1), _MOST_COLUMNS)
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

    def spans(self, cells: Cells) -> dict[int, tuple[float, float]]:
        """The least and the most width for each column that has a box."""
        found: dict[int, tuple[float, float]] = {}
        for box, (_, column) in cells.items():
            least, most = found.get(column, (_NARROWEST - 2, 0))
            own, wanted = min(self.needs[box], _LONGEST_WORD), self.wants[box]
            found[column] = max(least, own, min(wanted, _NARROWEST)), max(most, wanted)
        widest = _WIDEST if len(found) > 1 else _WIDEST_ALONE
        return {n: (least, max(least, min(most, widest))) for n, (least, most) in found.items()}

    def spare(self, cells: Cells) -> float:
        """For lanes and labels, with every column at its narrowest."""
        spans = self.spans(cells)
        least = sum(min(least, self.room - 3) for least, _ in spans.values())
        return self.room - least - 2 * _STUB * len(spans)

    def _rows(self, cells: Cells) -> list[float]:
        """Roughly, the height of each."""
        spans = self.spans(cells)
        widths = _shared_out(spans, self.room - 2.8 * len(spans) + 1)
        rows = [0.0] * (max(row for row, _ in cells.values()) + 1)
        for box, (row, column) in cells.items():
            lines = self.wording.boxes[box].lines_in(max(widths[column] - self.insets[box], 1))
            rows[row] = max(rows[row], lines * LEADING + 2 * _PADDING + _GAP)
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
            yield _Drawing(self, cells, routes, router.widths).part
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
            taller = max(above, (height - above) / (count - 1)) + jumps * _JUMP_HEIGHT
            excess = max(taller / self.height - 1, 0)
            return jumps + 3 * abs(above / height * count - 1) + 20 * excess

        cut = min(range(1, len(rows)), key=harm)
        for is_first in (True, False):
            if own := {n: cell for n, cell in cells.items() if (cell.row < cut) == is_first}:
                yield from self._parts(own, tries)


def _beside(words: Words, snug: float) -> float:
    """The width of a label at a box's side, if it can stand there."""
    widths = (max(width, words.least) for width in (snug, _WIDEST_BESIDE))
    fits = (
        width for width, lines in zip(widths, (2, 3), strict=True) if words.lines_in(width) <= lines
    )
    return words.size(width)[0] if (width := next(fits, 0)) else inf


def _shared_out(spans: dict[int, tuple[float, float]], room: float) -> dict[int, float]:
    """Columns are as even as their needs allow. If even their least is too much, all give way."""

    def at(level: float) -> dict[int, float]:
        return {n: min(max(level, least), most) for n, (least, most) in spans.items()}

    levels = (at(_WIDEST_ALONE - step / 4) for step in range(4 * _WIDEST_ALONE))
    widths = next((one for one in levels if sum(one.values()) <= room), at(0))
    scale = min(max(room, 3) / sum(widths.values()), 1)
    return {n: width * scale for n, width in widths.items()}


class _Drawing:
    """Gives one part's lanes, tracks and bands their sizes."""

    def __init__(
        self, chart: _Chart, cells: Cells, routes: dict[int, Route], taken: dict[int, float]
    ) -> None:
        self._chart, self._cells, self._wording = chart, cells, chart.wording
        self._links, self._routes, self.part = chart.graph.links, routes, Part()
        self._jumps: dict[int, list[int]] = {box: [] for box in cells}
        for n, link in enumerate(self._links):
            if link.source in cells and n not in self._routes:
                self._jumps[link.source].append(n)
        self._widths = self._across(taken)
        self._xs = list(accumulate(self._widths, initial=chart.margin))
        self.part.width = self._xs[-1] + chart.margin
        self._down()
        for box in sorted(cells, key=cells.__getitem__):
            self._box(box)
        for n, route in self._routes.items():
            self._line(n, route)
        detours = sum(route.cost for route in self._routes.values())
        self.part.cost += self.part.height + detours / _DETOURS + len(self.part.jumps) * _JUMPS

    def _across(self, taken: dict[int, float]) -> list[float]:
        chart, spans = self._chart, self._chart.spans(self._cells)
        widths = [taken.get(x, 0) for x in range(ACROSS * len(spans) + LEFT)]
        for x in range(0, len(widths), ACROSS):  # each gutter's first lane
            bands = [one for one in (x - 1, x + LEFT) if 0 < one < len(widths)]
            has_lanes = any(widths[x : x + LEFT])
            for band in bands:
                widths[band] += _STUB * (has_lanes or len(bands) > 1)
            if len(bands) > 1 and not has_lanes:  # then no row has labels in both
                widths[x - 1], widths[x + LEFT] = max(widths[x - 1], widths[x + LEFT]), _STUB - 0.2
                widths[x - 1] += 0.2
        held: dict[int, list[tuple[Words, float]]] = {column: [] for column in spans}
        for box, (_, column) in self._cells.items():
            held[column].append((self._wording.boxes[box], chart.insets[box]))
            held[column] += ((self._wording.links[n], _ROUND_A_JUMP) for n in self._jumps[box])
        for n, (_, label, _) in self._routes.items():
            if label and label[0] % ACROSS == CENTRE:
                held[label[0] // ACROSS].append((self._wording.links[n], 0))
        for column, (least, most) in spans.items():
            least = max(least, *(min(w.least + more, _LONGEST_WORD) for w, more in held[column]))
            wanted = max(words.most + more for words, more in held[column]) + 0.6
            spans[column] = least, max(least, most, min(wanted, _WIDEST))
        for column, width in _shared_out(spans, chart.room - sum(widths)).items():
            used = (words.size(max(width - more, 1))[0] + more for words, more in held[column])
            self.part.cost += _BROKEN_WORD * any(
                w.least + more > width + 0.01 for w, more in held[column]
            )
            widths[column * ACROSS + CENTRE] = min(max(*used, _NARROWEST) + 0.8, width)
        return widths

    def _inside(self, box: int) -> Iterator[tuple[int | None, float, float, float]]:
        """Its words, and then each of its jumps by its link: their width and height, and how far
        below their top the jump's arrow is. That follows a short label, and is under a long one."""
        width = self._widths[middle_of(self._cells[box])[0]]
        own, height = self._wording.boxes[box].size(max(width - self._chart.insets[box], 1))
        yield None, own, max(height, LEADING), 0
        for n in self._jumps[box]:
            own, height = (words := self._wording.links[n]).size(max(width - _ROUND_A_JUMP, 1))
            is_long = height > LEADING or words.most > width - _ROUND_A_JUMP - _JUMP
            yield n, own, height, height * is_long + _JUMP_HEIGHT / 2

    def _height(self, box: int) -> float:
        inside = (
            arrow + _JUMP_HEIGHT / 2 if arrow else own for *_, own, arrow in self._inside(box)
        )
        return sum(inside) + 2 * _PADDING

    def _label_size(self, n: int, x: int) -> tuple[float, float, bool]:
        """And whether it is too wide to stand beside its line, which must then part for it."""
        words, width = self._wording.links[n], self._widths[x]
        if x % ACROSS != CENTRE:
            return *words.size(self._chart.beside[n]), False
        return *words.size(width), words.most > width / 2 - 0.42

    def _down(self) -> None:
        chart, part = self._chart, self.part
        rows = max(row for row, _ in self._cells.values()) + 1
        heights = [_STUB * 0.9 * (y % DOWN in (ABOVE, BELOW)) for y in range(DOWN * rows + ABOVE)]

        def grow(y: int, height: float) -> None:
            heights[y] = max(heights[y], height)

        for box, cell in self._cells.items():
            grow(middle_of(cell)[1], self._height(box))
        for n, (spots, label, _) in self._routes.items():
            for (_, y), (_, to_y) in pairwise(spots):
                if y == to_y and y % DOWN < ABOVE:
                    grow(y, _TRACK)
            if label:
                (_, height, parts), y = self._label_size(n, label[0]), label[1]
                extra = (1.35 if y % DOWN == ABOVE else 1.1) if parts else 0.2
                grow(y, 2 * height + 0.2 if y % DOWN == MIDDLE else height + extra)
        groups = {row: chart.graph.boxes[box].group for box, (row, _) in self._cells.items()}
        runs = [(g, list(own)) for g, own in groupby(sorted(groups), groups.get) if g is not None]
        # A frame's title goes under its first row's tracks, and its foot over those that follow.
        before = [0.25] + [0.0] * (len(heights) - 1)  # for a number on the first box
        for group, own in runs:
            part.titles.append((group, self._title(group, own[0] * DOWN + ABOVE)))
            before[own[0] * DOWN + ABOVE] = part.titles[-1][1].height + 0.45
            before[own[-1] * DOWN + DOWN] = 0.55
        self._heights = heights
        self._ys = [
            end - own
            for end, own in zip(
                accumulate(map(sum, zip(heights, before, strict=True))), heights, strict=True
            )
        ]
        part.height = self._ys[-1] + heights[-1] + _EDGE
        part.width = max([part.width, *(title.right + 0.55 for _, title in part.titles)])
        for at, (group, own) in enumerate(runs):
            first, title = own[0] * DOWN + ABOVE, part.titles[at][1]
            top, foot = self._ys[first] - before[first] + 0.2, self._ys[own[-1] * DOWN + DOWN] - 0.5
            part.titles[at] = group, title._replace(y=top + 0.25)
            part.frames.append(Rect(0.05, top, part.width - 0.1, foot - top))

    def _title(self, group: int, y: int) -> Rect:
        """Between the lines that enter its frame: in the first gap that takes it, or the widest."""
        words, spots = self._wording.groups[group], (r.spots for r in self._routes.values())
        lines = sorted({self._x(x) for way in spots for x, own in way if own == y})
        edges = [0.2, *lines, self._chart.room + 2 * _FRAMED - 0.2]
        gaps = [(left + 0.4, right - left - 0.8) for left, right in pairwise(edges)]
        x, room = max(gaps, key=lambda gap: min(gap[1], words.most))
        return Rect(x, 0, *words.size(room))

    def _x(self, x: int) -> float:
        return self._xs[x] + self._widths[x] / 2

    def _y(self, y: int) -> float:
        return self._ys[y] + self._heights[y] / 2

    def _box(self, box: int) -> None:
        (x, y), part, whole = middle_of(self._cells[box]), self.part, self._height(box)
        rect = part.boxes[box] = Rect(self._xs[x], self._y(y) - whole / 2, self._widths[x], whole)
        inside, centre, top = list(self._inside(box)), self._x(x), rect.y + _PADDING
        widest = max((own for _, own, _, arrow in inside if 0 < arrow < LEADING), default=0)
        for n, width, height, arrow in inside:
            words = Rect(centre - width / 2, top, width, height)
            if n is None:
                part.words[box], top = words, words.foot + 0.1
                continue
            left, middle = centre - _JUMP / 2, top + arrow
            if arrow < LEADING:
                left += widest / 2
                words = Rect(left - width, middle - height / 2, width, height)
            if width:
                part.labels[n] = words
            part.lines[n] = [[Point(left + 0.25, middle), Point(left + _JUMP - 1.65, middle)]]
            part.jumps[n], top = Point(left + _JUMP - 0.8, middle), middle + _JUMP_HEIGHT / 2

    def _line(self, n: int, route: Route) -> None:
        spots, label, link = route.spots, route.label, self._links[n]
        points = [Point(self._x(x), self._y(y)) for x, y in spots]
        for at, near, box in ((0, 1, link.source), (-1, -2, link.target)):
            rect, (x, y), (to_x, to_y) = self.part.boxes[box], spots[at], spots[near]
            edge_x = points[at].x + (to_x - x) * rect.width / 2
            points[at] = Point(edge_x, points[at].y + (to_y - y) * rect.height / 2)
        lines = [points]
        if label:
            (x, y), at = label, spots.index(label)
            width, height, parts = self._label_size(n, x)
            left, top = points[at].x + 0.42, points[at].y - height / 2
            if x % ACROSS != CENTRE:  # above its line, close to the box
                left = self._xs[x] + 0.4 if x % ACROSS == RIGHT else self._xs[x + 1] - width - 0.3
                top = points[at].y - height - 0.1
            elif parts:
                left, top = points[at].x - width / 2, top + (0.1 if y % DOWN == BELOW else -0.25)
                ends = [Point(points[at].x, one) for one in (top - 0.05, top + height + 0.05)]
                before, after = ends if spots[at + 1][1] > y else ends[::-1]
                lines = [[*points[:at], before], [after, *points[at + 1 :]]]
            self.part.labels[n] = Rect(left, top, width, height)
        self.part.lines[n] = list(map(_corners, lines))


def _corners(points: Sequence[Point]) -> list[Point]:
    """And its two ends."""
    threes = zip(points, points[1:], points[2:], strict=False)
    bends = (b for a, b, c in threes if abs(a.x - c.x) > 0.001 and abs(a.y - c.y) > 0.001)
    return [points[0], *bends, points[-1]]
