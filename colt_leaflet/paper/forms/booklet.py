"""Sheets on their side, nested and folded once: [8 1] [2 7], then [6 3] [4 5]."""

from colt_leaflet.paper.forms.form import PAPERS, Cutout, Form, Slot, Stock, ticks_down
from colt_leaflet.paper.forms.page_size import PageSize
from colt_leaflet.paper.forms.recipe import Fold

_PAGES = {
    "a4": PageSize("A5", 148, 210, 10, 10, 10, 13, 9.5, 8.6, 11),
    "letter": PageSize("half Letter", 139.7, 215.9, 9, 9, 9, 13, 9.2, 8.6, 10.6),
}
_CLEAR_OF_FOLD = 5


def folio(page: PageSize, spine: float, y: float) -> Cutout:
    """Four pages that butt at the fold, so that any spare paper goes to the outer edges."""
    left, right = spine - page.width / 2, spine + page.width / 2
    return Cutout(
        front=(Slot(-1, left, y), Slot(1, right, y)),
        back=(Slot(2, left, y), Slot(-2, right, y)),
    )


def spine_fold(x: float, page: PageSize) -> Fold:
    return Fold(x, most_creep=page.inner_margin - _CLEAR_OF_FOLD)


def folded(paper: str, page: PageSize, margin: float) -> Form:
    height, width = PAPERS[paper]
    page = page.clear_of(top=margin, outer=margin, bottom=margin)
    return Form(
        sheet_size=(width, height),
        page_size=page,
        page_multiple=4,
        pieces=(folio(page, width / 2, height / 2),),
        marks=ticks_down(width / 2, height, margin, dotted=True),
        recipe=(spine_fold(width / 2, page),),
    )


def booklet(stock: Stock) -> Form:
    return folded(stock.paper, _PAGES[stock.paper], stock.margin)
