"""As many cards as fit on a sheet, edge to edge, each with its back behind it."""

import re
from itertools import pairwise, product

from colt_leaflet.paper.forms.form import PAPERS, BadOption, Cutout, Form, Mark, Slot, Stock
from colt_leaflet.paper.forms.page_size import SMALLEST_TYPE, PageSize
from colt_leaflet.paper.forms.recipe import CutOut

CARDS = {"poker": (63, 88), "bridge": (57, 88), "tarot": (70, 120), "mini": (44, 68)}
_SHORTEST_SIDE = 40
_EDGE = 5  # of the paper, which no card reaches
_CLEAR = 4  # of a cut, for text
_OVERHANG = 2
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


def fitting(size: tuple[float, float], sheet: tuple[float, float]) -> tuple[int, int]:
    """How many go across a sheet, and how many down."""
    across, down = (int((room - 2 * _EDGE) / one) for one, room in zip(size, sheet, strict=True))
    return across, down


def cards(stock: Stock) -> Form:
    paper, margin, name, _ = stock
    size = card_size(name)

    def count(sheet: tuple[float, float]) -> int:
        across, down = fitting(size, sheet)
        return across * down

    short, long = PAPERS[paper]
    sheet = width, height = max((short, long), (long, short), key=count)
    if not count(sheet):
        raise BadOption(f"a {name} card does not fit on {paper.capitalize()} paper")
    xs, ys = (
        tuple((room - many * one) / 2 + n * one for n in range(many + 1))
        for one, room, many in zip(size, sheet, fitting(size, sheet), strict=True)
    )
    at_sides, at_ends = margin - xs[0], margin - ys[0]
    page = PageSize(
        f"{name} card", *size, _CLEAR, _CLEAR, _CLEAR, 7, 8.4, SMALLEST_TYPE, 10.5, foot=3.6
    ).clear_of(top=at_ends, outer=at_sides, inner=at_sides, bottom=at_ends)
    pieces = []
    for (top, bottom), (left, right) in product(pairwise(ys), pairwise(xs)):
        x, y = (left + right) / 2, (top + bottom) / 2
        crosses = (m for corner in product((left, right), (top, bottom)) for m in _cross(*corner))
        pieces.append(Cutout((Slot(1, x, y),), (Slot(2, width - x, y),), tuple(crosses)))
    down = ((_FROM_EDGE, ys[0]), (ys[-1], height - _FROM_EDGE))
    across = ((_FROM_EDGE, xs[0]), (xs[-1], width - _FROM_EDGE))
    return Form(
        sheet_size=sheet,
        page_size=page,
        pieces=tuple(pieces),
        marks=(
            *(Mark((x, start), (x, end)) for x in xs for start, end in down),
            *(Mark((start, y), (end, y)) for y in ys for start, end in across),
        ),
        recipe=(CutOut(xs, ys),),
        overhang=_OVERHANG,
        filling="cards",
        more_room="share it between cards, or choose a larger `--card`",
        more_width="choose a wider `--card`",
    )


def _cross(x: float, y: float) -> tuple[Mark, Mark]:
    """It still shows where to cut once the marks at the paper's edge have been cut off."""
    return Mark((x - _ARM, y), (x + _ARM, y)), Mark((x, y - _ARM), (x, y + _ARM))
