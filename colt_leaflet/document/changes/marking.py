"""Sets two versions of a text as one: only what changed, with enough round it to be understood."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import chain, groupby, product, takewhile, zip_longest
from typing import NamedTuple

from colt_leaflet.document.blocks import (
    Block,
    Blocks,
    Item,
    ItemList,
    Paragraph,
    PinnedList,
    Subheading,
    Table,
)
from colt_leaflet.document.changes.lines import Line
from colt_leaflet.document.changes.words import (
    Words,
    as_inlines,
    as_line,
    bag,
    keys,
    likeness,
    marked,
)
from colt_leaflet.document.inlines import Illustration, Inline, Inlines

_SHORT_LINE = 24  # words and marks, which are shown whole
_ALIKE = 0.5  # the `likeness` of a sentence to what it was
_FURTHEST = 25  # sentences from its old place, that one is looked for
_MOST_PAIRS = 250_000  # of sentences tried; past that, a passage is taken as rewritten


class _Sentence(NamedTuple):
    line: Line
    words: Words

    @property
    def key(self) -> tuple[object, ...]:
        """A picture changes with its file, and with its pins."""
        shown = (w.picture for w in self.words if isinstance(w.picture, Illustration))
        pins = self.line.picture.pins if isinstance(self.line.picture, PinnedList) else ()
        return keys(self.words), *(one.picture.data for one in shown), *(at for _, at in pins)


class _Step(NamedTuple):
    """A sentence as it was and as it is. One that was added has no `old` line."""

    old: Line | None
    new: Line | None
    before: Words
    after: Words
    is_changed: bool


def compared(old: Sequence[Line], new: Sequence[Line]) -> Blocks:
    before, after = (
        [_Sentence(line, words) for line in lines for words in line.sentences()]
        for lines in (old, new)
    )
    matcher = SequenceMatcher(None, [s.key for s in before], [s.key for s in after], autojunk=False)
    steps = list[_Step]()
    for kind, a, b, c, d in matcher.get_opcodes():
        if kind == "equal":
            steps += (_step([x], [y]) for x, y in zip(before[a:b], after[c:d], strict=True))
        else:
            steps += _paired(before[a:b], after[c:d])
    return _Setter(steps).blocks()


def _step(old: Sequence[_Sentence], new: Sequence[_Sentence]) -> _Step:
    before, after = (tuple(word for one in side for word in one.words) for side in (old, new))
    is_changed = [one.key for one in old] != [one.key for one in new]
    return _Step(
        old[0].line if old else None, new[0].line if new else None, before, after, is_changed
    )


def _paired(old: Sequence[_Sentence], new: Sequence[_Sentence]) -> list[_Step]:
    """In order, and as alike as can be. A sentence may have been cut in two, or two joined."""
    if len(old) * len(new) > _MOST_PAIRS:
        return _paired(old, []) + _paired([], new)
    bags = [[bag(one.words) for one in side] for side in (old, new)]

    def worth(a: int, b: int, c: int, d: int) -> float:
        if a == b or c == d:
            return 0
        if abs(a * len(new) - c * len(old)) > _FURTHEST * max(len(old), len(new)):
            return -1
        one, other = old[a].line, new[c].line
        is_prose = {one.kind, other.kind} <= {"prose", "item"}
        is_whole = one is old[b - 1].line and other is new[d - 1].line
        if not is_whole or not (is_prose or one.kind == other.kind):
            return -1
        before, after = (sum(part[1:], part[0]) for part in (bags[0][a:b], bags[1][c:d]))
        # A row is known by its first cell; and what alone takes another's place is that one.
        is_named = one.kind == "row" and keys(one.cells[0]) == keys(other.cells[0])
        is_alone = len(old) == len(new) == 1 and one.kind != "row"
        share = max(likeness(before, after), _ALIKE * (is_named or is_alone or one.kind == "head"))
        return share + is_named if share >= _ALIKE else -1

    best: dict[tuple[int, int], tuple[float, tuple[int, int]]] = {}  # a score, and from where
    for b, d in product(range(len(old) + 1), range(len(new) + 1)):
        starts = ((b, d - 1), (b - 1, d), (b - 1, d - 1), (b - 1, d - 2), (b - 2, d - 1))
        ways = ((best[a, c][0] + worth(a, b, c, d), (a, c)) for a, c in starts if (a, c) in best)
        best[b, d] = max(ways, key=lambda way: way[0], default=(0, (0, 0)))
    steps, (b, d) = list[_Step](), (len(old), len(new))
    while b or d:
        a, c = best[b, d][1]
        steps.append(_step(old[a:b], new[c:d]))
        b, d = a, c
    return steps[::-1]


class _Setter:
    def __init__(self, steps: Sequence[_Step]) -> None:
        self._steps, self._set, self._shown = steps, list[Block](), set[Line]()
        self._now = {step.old: step.new for step in steps if step.old and step.new}
        self._was = {new: old for old, new in self._now.items()}

    def blocks(self) -> Blocks:
        for line, group in groupby(self._steps, lambda step: step.new or self._as_now(step.old)):
            steps = list(group)
            if line and any(step.is_changed for step in steps):
                self._introduce(self._as_now(line.under))
                self._shown.add(line)
                if line.kind in ("head", "row"):
                    self._row(line, steps[0])
                elif line.picture:
                    self._picture(line.picture, steps[0])
                else:
                    self._line(line, tuple(_excerpt(steps)))
        return tuple(self._set)

    def _as_now(self, line: Line | None) -> Line | None:
        return line and self._now.get(line, line)

    def _introduce(self, line: Line | None) -> None:
        """A table's head comes with its rows."""
        if line and line not in self._shown:
            self._shown.add(line)
            self._introduce(self._as_now(line.under))
            if line.kind != "head" and line.words:
                self._line(line, as_inlines(line.sentences()[0] if line.marker else line.words))

    def _line(self, line: Line, words: Inlines) -> None:
        words = as_line(words)
        if line.kind == "item":
            self._set[-1:] = _listed(
                self._set[-1:], Item(line.marker, (Paragraph(words),)), line.depth
            )
        else:
            self._set.append(Subheading(words) if line.kind == "heading" else Paragraph(words))

    def _picture(self, block: Block, step: _Step) -> None:
        before, after = (
            tuple(word._replace(picture=None) for word in words[:-1])
            for words in (step.before, step.after)
        )
        is_redrawn = keys(before) == keys(after)
        self._set.append(Paragraph(marked(() if is_redrawn else before, after)))
        self._set += [block] if step.new else []

    def _row(self, line: Line, step: _Step) -> None:
        old, new = (one and (one.under if line.kind == "row" else one) for one in step[:2])
        old, new = old or (new and self._was.get(new)), new or (old and self._now.get(old))
        columns = _columns(old, new)
        table = Table(_cells(old, new, columns), (), tuple("" for _ in columns))
        last = self._set[-1] if self._set else None
        if isinstance(last, Table) and last.heading == table.heading:
            table = last
            self._set.pop()
        rows = (_cells(step.old, step.new, columns),) if line.kind == "row" else ()
        self._set.append(replace(table, rows=table.rows + rows))


def _listed(blocks: Sequence[Block], item: Item, depth: int) -> Blocks:
    """With the item in the list that they end with, so many levels down; or else in a new one."""
    last = blocks[-1] if blocks else None
    if type(last) is not ItemList or not (depth or last.is_ordered == bool(item.marker)):
        return (*blocks, ItemList((item,)))
    *others, outer = last.items
    inside = (
        [replace(outer, content=_listed(outer.content, item, depth - 1))]
        if depth
        else [outer, item]
    )
    return (*blocks[:-1], ItemList((*others, *inside)))


def _excerpt(steps: Sequence[_Step]) -> Iterator[Inline]:
    """A long line keeps only the sentences that changed, and any bold words that open it."""
    is_short = sum(len(step.after) for step in steps if not step.is_changed) <= _SHORT_LINE
    last = max(number for number, step in enumerate(steps) if step.is_changed)
    runs = groupby(steps if is_short else steps[: last + 1], lambda s: s.is_changed or is_short)
    for number, (is_kept, run) in enumerate(runs):
        if not is_kept:
            bold = takewhile(lambda word: "strong" in word.styles, next(run).after)
            yield from (*as_inlines([] if number else list(bold)), " …")
            continue
        # Sentences that came or went together are marked as one.
        for is_paired, group in groupby(run, lambda step: bool(step.old and step.new)):
            pairs = [(step.before, step.after) for step in group]
            if not is_paired:
                before, after = (tuple(chain(*side)) for side in zip(*pairs, strict=True))
                pairs = [(before, ()), ((), after)]
            yield from (part for pair in pairs if any(pair) for part in (" ", *marked(*pair)))


def _columns(old: Line | None, new: Line | None) -> list[tuple[int | None, int | None]]:
    """Of two tables' heads: where each column was, and where it is."""
    before, after = ([keys(cell) for cell in head.cells] if head else [] for head in (old, new))
    steps = SequenceMatcher(None, before, after).get_opcodes()
    return [pair for _, a, b, c, d in steps for pair in zip_longest(range(a, b), range(c, d))]


def _cells(
    old: Line | None, new: Line | None, columns: Sequence[tuple[int | None, int | None]]
) -> tuple[Inlines, ...]:
    def cell(row: Line | None, number: int | None) -> Words:
        return row.cells[number] if row and number is not None else ()

    return tuple(marked(cell(old, was), cell(new, now)) for was, now in columns)
