"""Works out which page goes where on which sheet. No PDF is in sight."""

from collections.abc import Iterator, Sequence
from math import ceil, copysign
from typing import NamedTuple

from colt_leaflet.paper.forms.form import Cutout, Form, Mark, Slot
from colt_leaflet.paper.forms.recipe import Fold


class Placed(NamedTuple):
    """A page in its slot. `leaflet` counts from 0 and `page` from 1."""

    leaflet: int
    page: int
    x: float
    y: float
    turn: int


class Side(NamedTuple):
    pages: tuple[Placed, ...]
    marks: tuple[Mark, ...] = ()


class Sheet(NamedTuple):
    front: Side
    back: Side


def plan_sheets(form: Form, page_counts: Sequence[int]) -> list[Sheet]:
    """Each back is as seen when its sheet is turned like the page of a book."""
    sheets = []
    for dealt in _dealt(form, page_counts):
        front: list[Placed] = []
        back: list[Placed] = []
        marks = list(form.marks)
        for piece, (leaflet, depth) in zip(form.pieces, dealt, strict=False):
            marks += piece.marks
            for side, slots in ((front, piece.front), (back, piece.back)):
                for slot in slots:
                    page = page_in(slot, piece, depth, page_counts[leaflet])
                    if page <= page_counts[leaflet]:  # the last of loose pieces may have no back
                        x = _against_creep(form, slot.x, depth)
                        side.append(Placed(leaflet, page, x, slot.y, slot.turn))
        sheets.append(Sheet(Side(tuple(front), tuple(dict.fromkeys(marks))), Side(tuple(back))))
    return sheets


def _dealt(form: Form, page_counts: Sequence[int]) -> Iterator[list[tuple[int, int]]]:
    """For each sheet, whose piece lies in each of its places, and how deep in their pile it is."""
    piles = [
        [(leaflet, depth) for depth in range(piece_count(form, count))]
        for leaflet, count in enumerate(page_counts)
    ]
    room = len(form.pieces)
    if all(shares_sheets(form, count) for count in page_counts):
        singles = [single for pile in piles for single in pile]
        piles = [singles[start : start + room] for start in range(0, len(singles), room)]
    for pile in piles:
        # A pile is dealt through the sheets' first pieces, then their second, and so on:
        # one cut through them all then leaves it in order.
        sheet_count = ceil(len(pile) / room)
        yield from (pile[number::sheet_count] for number in range(sheet_count))


def piece_count(form: Form, page_count: int) -> int:
    piece = form.pieces[0]
    return ceil(page_count / len(piece.front + piece.back))


def shares_sheets(form: Form, page_count: int) -> bool:
    """Does a sheet have several pieces, each of which stays by itself?"""
    return len(form.pieces) > 1 and (form.is_loose or piece_count(form, page_count) == 1)


def page_in(slot: Slot, piece: Cutout, depth: int, page_count: int) -> int:
    """The page for a slot, when `depth` pieces have taken theirs."""
    slots = piece.front + piece.back
    if slot.page > 0:
        return slot.page + depth * sum(other.page > 0 for other in slots)
    return page_count + 1 + slot.page - depth * sum(other.page < 0 for other in slots)


def _against_creep(form: Form, x: float, depth: int) -> float:
    """Nearer the spine by as much as its piece will stick out."""
    folds = (step for step in form.recipe if isinstance(step, Fold))
    return x + sum(copysign(fold.creep(depth), fold.x - x) for fold in folds)
