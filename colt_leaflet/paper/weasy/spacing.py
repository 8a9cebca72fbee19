"""A laid-out page in, a copy with its gaps opened or closed out.

Gaps change no line break, so this gives what laying the page out again would, in a hundredth
of the time.
"""

from collections.abc import Mapping
from typing import Any

from colt_leaflet.paper.weasy.boxes import (
    Box,
    TypesetPage,
    body_of,
    children_of,
    kind_of,
    page_box_of,
)

_SIDE_BY_SIDE = ("LineBox", "TableRowBox")


def gaps_in(page: TypesetPage) -> float:
    """How many gaps there are, by their `data-gap` weights."""

    def count(box: Box) -> float:
        stacked = () if kind_of(box) in _SIDE_BY_SIDE else children_of(box)
        return sum(_weight(child, box) + count(child) for child in stacked)

    return count(body) if (body := body_of(page_box_of(page))) else 0


def respaced(page: TypesetPage, extra_pixels: float, images: Mapping[str, Any]) -> TypesetPage:
    """With each gap that much wider."""
    from weasyprint.layout.background import layout_box_backgrounds

    page_box = _copy(page_box_of(page))
    if body := body_of(page_box):
        _spread(body, extra_pixels)
        layout_box_backgrounds(page_box, body, lambda url, **_: images.get(url))
    return TypesetPage(type(page.native)(page_box))  # which finds links and anchors afresh


def _copy(box: Box) -> Box:
    """WeasyPrint's own `deepcopy` shares the columns of a table."""
    copy = box.copy()
    if box.children:
        copy.children = [_copy(child) for child in children_of(box)]
    if columns := getattr(box, "column_groups", None):
        copy.column_groups = [_copy(group) for group in columns]
    return copy


def _weight(box: Box, parent: Box) -> float:
    """Of the gap above a box. An element may have several boxes, one inside another."""
    is_own = box.element is not None and box.element is not parent.element
    return float(box.element.get("data-gap", 0)) if is_own else 0


def _spread(box: Box, extra: float) -> float:
    grown = 0.0
    for child in () if kind_of(box) in _SIDE_BY_SIDE else box.children:
        gap = _weight(child, box) * extra
        if kind_of(child) == "TableRowBox":
            # A row's gap is inside it, half above its text and half below.
            child.translate(dy=grown)
            child.height += gap
            for cell in child.children:
                cell.height += gap
                for content in cell.children:
                    content.translate(dy=gap / 2)
            grown += gap
        else:
            grown += gap
            child.translate(dy=grown)
            grown += _spread(child, extra)
    box.height += grown
    return grown
