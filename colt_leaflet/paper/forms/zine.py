"""Eight pages from one side of a sheet, and one slit: [5v 4v 3v 2v / 6 7 8 1]."""

from colt_leaflet.paper.forms.form import (
    PAPERS,
    Cutout,
    Form,
    Mark,
    Slot,
    Stock,
    ticks_across,
    ticks_down,
)
from colt_leaflet.paper.forms.page_size import SMALLEST_TYPE, PageSize
from colt_leaflet.paper.forms.recipe import FoldOver, PushIn, Slit


def zine(stock: Stock) -> Form:
    (height, width), margin = PAPERS[stock.paper], stock.margin
    across, middle = width / 4, height / 2
    # Every page's head is at the middle of the sheet.
    page = PageSize("zine", across, middle, 5.5, 5.5, 5.5, 9.4, 7.6, SMALLEST_TYPE, 9.5).clear_of(
        outer=margin, bottom=margin
    )
    rows = ((5, 4, 3, 2), middle / 2, 180), ((6, 7, 8, 1), middle * 1.5, 0)
    slots = (
        Slot(number, (column + 0.5) * across, y, turn)
        for numbers, y, turn in rows
        for column, number in enumerate(numbers)
    )
    return Form(
        sheet_size=(width, height),
        page_size=page,
        page_multiple=8,
        most_pages=8,
        more_room="choose `--layout pocket` or `booklet`",
        pieces=(Cutout(tuple(slots)),),
        marks=(
            Mark((across, middle), (3 * across, middle)),
            *ticks_across(middle, width, margin, dotted=True),
            *(m for n in (1, 2, 3) for m in ticks_down(n * across, height, margin, dotted=True)),
        ),
        recipe=(Slit(middle, across, 3 * across), FoldOver(middle), PushIn()),
    )
