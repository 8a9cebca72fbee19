"""Six panels on a sheet on its side, rolled up with the flap inside: [5 6 1] [2 3 4]."""

from colt_leaflet.paper.forms.form import PAPERS, Cutout, Form, Slot, Stock, ticks_down
from colt_leaflet.paper.forms.page_size import SMALLEST_TYPE, Frame, PageSize
from colt_leaflet.paper.forms.recipe import Fold

_TUCK = 2  # the flap is this much narrower, so that it lies flat inside the second fold
_BY_A_FOLD = 5.5


def trifold(stock: Stock) -> Form:
    (height, width), margin = PAPERS[stock.paper], stock.margin
    panel = round((width + _TUCK) / 3, 3)
    flap, y = width - 2 * panel, height / 2
    page = PageSize(
        "tri-fold", panel, height, 8, 6.5, _BY_A_FOLD + _TUCK, 11, 8.8, SMALLEST_TYPE, 10.5
    ).clear_of(top=margin, outer=margin, bottom=margin)

    def frame(width: float, at_edge: str = "") -> Frame:
        """The text is equally wide on every panel: in the middle, unless the paper's edge is."""
        spare = width - page.text_width
        edge = max(spare / 2, page.outer_margin) if at_edge else spare / 2
        left, right = (edge, spare - edge) if at_edge == "left" else (spare - edge, edge)
        return Frame(width, height, page.top_margin, right, page.bottom_margin, left)

    outside = Slot(5, flap / 2, y), Slot(6, flap + panel / 2, y), Slot(1, width - panel / 2, y)
    inside = Slot(2, panel / 2, y), Slot(3, panel * 1.5, y), Slot(4, width - flap / 2, y)
    return Form(
        sheet_size=(width, height),
        page_size=page,
        page_multiple=6,
        most_pages=6,
        more_room="choose `--layout sheet` or `booklet`",
        pieces=(Cutout(outside, inside),),
        marks=(
            *ticks_down(flap, height, margin, dotted=True),
            *ticks_down(flap + panel, height, margin, dotted=True),
        ),
        recipe=(Fold(flap, "fold-flap"), Fold(panel, "fold-shut")),
        closed=(1, 2, 5, 4, 3, 6),
        frames={
            1: frame(panel, "right"),
            2: frame(panel, "left"),
            3: frame(panel),
            4: frame(flap, "right"),
            5: frame(flap, "left"),
            6: frame(panel),
        },
    )
