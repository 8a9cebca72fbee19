"""A form and page counts in, which page goes where on which sheet out. No PDF is in sight."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from colt_leaflet.paper.forms.form import Form, Mark, Piece, Slot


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
    piles = [
        [(leaflet, depth) for depth in range(piece_count(form, count))]
        for leaflet, count in enumerate(page_counts)
    ]
    if all(shares_sheets(form, count) for count in page_counts):
        singles, room = [single for (single,) in piles], len(form.pieces)
        piles = [singles[start : start + room] for start in range(0, len(singles), room)]
    sheets = []
    for pile in piles:
        # A pile is dealt through the sheets' first pieces, then their second, and so on:
        # one cut through them all then leaves it in order.
        sheet_count = ceil(len(pile) / len(form.pieces))
        for number in range(sheet_count):
            front: list[Placed] = []
            back: list[Placed] = []
            for piece, (leaflet, depth) in zip(
                form.pieces, pile[number::sheet_count], strict=False
            ):
                for side, slots in ((front, piece.front), (back, piece.back)):
                    for slot in slots:
                        page = page_in(slot, piece, depth, page_counts[leaflet])
                        side.append(Placed(leaflet, page, slot.x, slot.y, slot.turn))
            sheets.append(Sheet(Side(tuple(front), form.marks), Side(tuple(back))))
    return sheets


def piece_count(form: Form, page_count: int) -> int:
    piece = form.pieces[0]
    return ceil(page_count / len(piece.front + piece.back))


def shares_sheets(form: Form, page_count: int) -> bool:
    """Is such a leaflet a single piece, of a sheet that has several?"""
    return piece_count(form, page_count) == 1 < len(form.pieces)


def page_in(slot: Slot, piece: Piece, depth: int, page_count: int) -> int:
    """The page for a slot, when `depth` pieces have taken theirs."""
    slots = piece.front + piece.back
    if slot.page > 0:
        return slot.page + depth * sum(other.page > 0 for other in slots)
    return page_count + 1 + slot.page - depth * sum(other.page < 0 for other in slots)
