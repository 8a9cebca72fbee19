"""Upright sheets, cut across into the halves of a small booklet: [8 1 / 6 3] [2 7 / 4 5]."""

from colt_leaflet.paper.forms.booklet import folded, folio
from colt_leaflet.paper.forms.form import PAPERS, Cut, Fold, Form, PageSize, cut_ticks, fold_ticks

A6 = PageSize("A6", 105, 148, 6.2, 9.6, 7.3, 7.05)
QUARTER_LETTER = PageSize("quarter Letter", 107.95, 139.7, 6.2, 9.6, 7.2, 7.05)


def _cut_and_folded(paper: str, page: PageSize) -> Form:
    width, height = PAPERS[paper]
    return Form(
        sheet_size=(width, height),
        page_size=page,
        page_multiple=4,
        pieces=(folio(page, width / 2, height * 0.25), folio(page, width / 2, height * 0.75)),
        marks=(*cut_ticks(height / 2, width), *fold_ticks(width / 2, height)),
        recipe=(Cut(height / 2), Fold(width / 2)),
    )


POCKET = {
    "a4": _cut_and_folded("a4", A6),
    "letter": _cut_and_folded("letter", QUARTER_LETTER),
    "a5": folded("a5", A6),  # A4 that comes already cut
}
