"""Upright sheets, cut across into the halves of a small booklet: [8 1 / 6 3] [2 7 / 4 5]."""

from colt_leaflet.paper.forms.booklet import folded, folio, spine_fold
from colt_leaflet.paper.forms.form import PAPERS, Form, Stock, ticks_across, ticks_down
from colt_leaflet.paper.forms.page_size import SMALLEST_TYPE, PageSize
from colt_leaflet.paper.forms.recipe import Cut

_A6 = PageSize("A6", 105, 148, 6.2, 6.2, 6.2, 9.6, 7.3, SMALLEST_TYPE, 9.5)
_QUARTER_LETTER = PageSize(
    "quarter Letter", 107.95, 139.7, 6.2, 6.2, 6.2, 9.6, 7.2, SMALLEST_TYPE, 9.5
)


def pocket(stock: Stock) -> Form:
    paper, margin = stock.paper, stock.margin
    if paper == "a5":  # A4 that comes already cut
        return folded(paper, _A6, margin)
    width, height = PAPERS[paper]
    # Which half of a sheet a page is on depends on how many there are, so both ends keep clear.
    page = (_A6 if paper == "a4" else _QUARTER_LETTER).clear_of(
        top=margin, outer=margin, bottom=margin
    )
    return Form(
        sheet_size=(width, height),
        page_size=page,
        page_multiple=4,
        pieces=(folio(page, width / 2, height * 0.25), folio(page, width / 2, height * 0.75)),
        marks=(
            *ticks_across(height / 2, width, margin, dotted=False),
            *ticks_down(width / 2, height, margin, dotted=True),
        ),
        recipe=(Cut(height / 2), spine_fold(width / 2, page)),
    )
