"""As many cards as fit on a sheet, each with its back behind it.

They lie edge to edge, so that one cut serves two, unless those edges differ in colour.
"""

import re
from itertools import product
from typing import NamedTuple

from colt_leaflet.paper.forms.form import PAPERS, BadOption, Cutout, Form, Mark, Slot, Stock
from colt_leaflet.paper.forms.page_size import SMALLEST_TYPE, PageSize
from colt_leaflet.paper.forms.recipe import CutOut

CARDS = {"poker": (63, 88), "bridge": (57, 88), "tarot": (70, 120), "mini": (44, 68)}
_SHORTEST_SIDE = 40
_EDGE = 5  # of the paper, which no card reaches
_CLEAR = 4  # of a cut, for text
_OVERHANG = 2
_GUTTER, _LEAST_GUTTER = 3, 2.2  # each card has half, so a cut may be 1 mm out
_ARM, _FROM_EDGE = 1.5, 3  # of the cross at each corner; where the long marks start


def card_size(name: str) -> tuple[float, float]:
    """For a card's name, or its width and height as `70x120`."""
    typed = re.fullmatch(r"(\d{1,3}(?:\.\d)?)x(\d{1,3}(?:\.\d)?)", name)
    size = (float(typed[1]), float(typed[2])) if typed else CARDS.get(name)
    if size is None:
        names = ", ".join(CARDS)
        raise BadOption(f"card must be {names}, or a width and height in mm, such as 70x120")
    if min(size) < _SHORTEST_SIDE:
        raise BadOption(f"a card must be at least {_SHORTEST_SIDE} mm each way")
    return size


class _Grid(NamedTuple):
    """Where each column and each row begins and ends."""

    sheet: tuple[float, float]
    columns: list[tuple[float, float]]
    rows: list[tuple[float, float]]


def _grid(size: tuple[float, float], paper: str, gutters: tuple[bool, bool]) -> _Grid:
    """With the sheet whichever way up holds more."""
    sheets = PAPERS[paper], PAPERS[paper][::-1]
    grids = (_Grid(sheet, *map(_spans, size, sheet, gutters)) for sheet in sheets)
    return max(grids, key=lambda grid: len(grid.columns) * len(grid.rows))


def _spans(one: float, length: float, has_gutters: bool) -> list[tuple[float, float]]:
    room, gutter = length - 2 * _EDGE, _LEAST_GUTTER * has_gutters
    count = int((room + gutter) / (one + gutter))
    if has_gutters and count * (one + _GUTTER) <= room:
        gutter = _GUTTER
    first = (length - count * one - (count - 1) * gutter) / 2
    starts = [first + n * (one + gutter) for n in range(count)]
    return [(round(start, 3), round(start + one, 3)) for start in starts]


def cards(stock: Stock) -> Form:
    size = card_size(stock.card)
    ways = product((False, True), (False, True))
    grids = {way: _grid(size, stock.paper, way) for way in ways}
    (width, height), columns, rows = grids[stock.gutters]
    if not (columns and rows):
        raise BadOption(f"a {stock.card} card does not fit on {stock.paper.capitalize()} paper")
    # Pages are laid out before their colours are known, so their margins suit any gutters.
    at_sides = stock.margin - min(grid.columns[0][0] for grid in grids.values())
    at_ends = stock.margin - min(grid.rows[0][0] for grid in grids.values())
    page = PageSize(
        f"{stock.card} card", *size, _CLEAR, _CLEAR, _CLEAR, 7, 8.4, SMALLEST_TYPE, 10.5, foot=3.6
    ).clear_of(top=at_ends, outer=at_sides, inner=at_sides, bottom=at_ends)
    pieces = []
    for (top, bottom), (left, right) in product(rows, columns):
        x, y = (left + right) / 2, (top + bottom) / 2
        crosses = (m for corner in product((left, right), (top, bottom)) for m in _cross(*corner))
        pieces.append(Cutout((Slot(1, x, y),), (Slot(2, width - x, y),), tuple(crosses)))
    xs, ys = (tuple(sorted({end for span in spans for end in span})) for spans in (columns, rows))
    down = ((_FROM_EDGE, ys[0]), (ys[-1], height - _FROM_EDGE))
    across = ((_FROM_EDGE, xs[0]), (xs[-1], width - _FROM_EDGE))
    return Form(
        sheet_size=(width, height),
        page_size=page,
        pieces=tuple(pieces),
        marks=(
            *(Mark((x, start), (x, end)) for x in xs for start, end in down),
            *(Mark((start, y), (end, y)) for y in ys for start, end in across),
        ),
        recipe=(CutOut(xs, ys, has_strips=len(xs + ys) > len(columns + rows) + 2),),
        overhang=_OVERHANG,
        filling="cards",
        more_room="share it between cards, or choose a larger `--card`",
        more_width="choose a wider `--card`",
    )


def _cross(x: float, y: float) -> tuple[Mark, Mark]:
    """It still shows where to cut once the marks at the paper's edge have been cut off."""
    return Mark((x - _ARM, y), (x + _ARM, y)), Mark((x, y - _ARM), (x, y + _ARM))
