"""Copies a laid-out page, with its gaps opened or closed.

Gaps change no line break, so this gives what laying the page out again would, in a hundredth
of the time.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from colt_leaflet.paper.weasy.boxes import (
    Box,
    TypesetPage,
    body_of,
    children_of,
    has_class,
    kind_of,
    page_box_of,
)

_SIDE_BY_SIDE = ("LineBox", "TableRowBox")
_ROUNDING = 0.01


def gaps_in(page: TypesetPage) -> float:
    """How many gaps there are, by their `data-gap` weights."""

    def count(box: Box, is_at_top: bool) -> float:
        return sum(weight + count(child, first) for child, weight, first in _stack(box, is_at_top))

    body = body_of(page_box_of(page))
    return count(body, has_class(body, "flow")) if body else 0


def respaced(page: TypesetPage, extra_pixels: float, images: Mapping[str, Any]) -> TypesetPage:
    """With each gap that much wider."""
    from weasyprint.layout.background import layout_box_backgrounds

    page_box = _copy(page_box_of(page))
    if body := body_of(page_box):
        foot = body.content_box_y() + body.height
        _spread(body, extra_pixels, has_class(body, "flow"))
        if has_class(body, "flow"):
            _trim(body, foot)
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


def _stack(box: Box, is_at_top: bool) -> Iterator[tuple[Box, float, bool]]:
    """Its children from the top, the weight of the gap above each, and whether it opens a page of
    flowing text, where there is none. An element may have several boxes, one inside another."""
    for child in () if kind_of(box) in _SIDE_BY_SIDE else children_of(box):
        is_own = child.element is not None and child.element is not box.element
        is_first = is_at_top and child.position_y <= box.content_box_y() + _ROUNDING
        has_gap = is_own and (not is_first or kind_of(child) == "TableRowBox")
        yield child, float(child.element.get("data-gap", 0)) if has_gap else 0, is_first


def _spread(box: Box, extra: float, is_at_top: bool) -> float:
    grown = 0.0
    for child, weight, is_first in list(_stack(box, is_at_top)):
        gap = weight * extra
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
            grown += _spread(child, extra, is_first)
    box.height += grown
    return grown


def _trim(box: Box, foot: float) -> None:
    """What goes on to the next page reached the foot already, and must not now pass it."""
    inner = children_of(box)[-1:] if kind_of(box) == "BlockBox" else []
    for last in inner:
        _trim(last, foot)
        needed = last.position_y + last.margin_height() - box.content_box_y()
        box.height = min(box.height, max(foot - box.content_box_y(), needed))
