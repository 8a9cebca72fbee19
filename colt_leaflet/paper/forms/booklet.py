"""Sheets on their side, nested and folded once: [8 1] [2 7], then [6 3] [4 5]."""

from colt_leaflet.paper.forms.form import PAPERS, Fold, Form, PageSize, Piece, Slot, fold_ticks

A5 = PageSize("A5", 148, 210, 10, 13, 9.5, 8.6)
HALF_LETTER = PageSize("half Letter", 139.7, 215.9, 9, 13, 9.2, 8.6)


def folio(page: PageSize, spine: float, y: float) -> Piece:
    """Four pages that butt at the fold, so that any spare paper goes to the outer edges."""
    left, right = spine - page.width / 2, spine + page.width / 2
    return Piece(
        front=(Slot(-1, left, y), Slot(1, right, y)),
        back=(Slot(2, left, y), Slot(-2, right, y)),
    )


def folded(paper: str, page: PageSize) -> Form:
    height, width = PAPERS[paper]
    return Form(
        sheet_size=(width, height),
        page_size=page,
        page_multiple=4,
        pieces=(folio(page, width / 2, height / 2),),
        marks=fold_ticks(width / 2, height),
        recipe=(Fold(width / 2),),
    )


BOOKLET = {"a4": folded("a4", A5), "letter": folded("letter", HALF_LETTER)}
