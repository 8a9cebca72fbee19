"""The whole paper, neither cut nor folded: [1] [2]."""

from colt_leaflet.paper.forms.form import PAPERS, Cutout, Form, Slot, Stock
from colt_leaflet.paper.forms.page_size import SMALLEST_TYPE, PageSize


def sheet(stock: Stock) -> Form:
    paper, margin = stock.paper, stock.margin
    width, height = PAPERS[paper][:: -1 if stock.is_landscape else 1]
    page = PageSize(paper.capitalize(), width, height, 9, 9, 9, 10.5, 8.4, SMALLEST_TYPE, 13)
    x, y = width / 2, height / 2
    return Form(
        sheet_size=(width, height),
        page_size=page.clear_of(top=margin, outer=margin, inner=margin, bottom=margin),
        pieces=(Cutout(front=(Slot(1, x, y),), back=(Slot(2, x, y),)),),
        filling="columns",
        more_room="allow more `sides`",
        more_width="set fewer `columns`",
    )
