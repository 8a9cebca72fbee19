"""Finds where each rule lies on a laid-out page."""

from collections.abc import Iterator
from typing import NamedTuple

from colt_leaflet.paper.weasy.boxes import Box, TypesetPage, children_of, page_box_of


class Area(NamedTuple):
    """Lengths are shares of the page's width and height."""

    owner: str  # its `data-entry`; or the `data-from` of what only repeats a rule, or is none
    x: float
    y: float
    width: float
    height: float


def areas_on(page: TypesetPage) -> list[Area]:
    """In reading order, and each before those that lie within it."""
    width, height = page.native.width, page.native.height

    def within(box: Box, outer: object) -> Iterator[Area]:
        element = box.element  # which may have several boxes, one inside another
        if element is not None and element is not outer:
            owner = element.get("data-entry") or element.get("data-from")
            if owner and box.border_height() > 0:
                x, y, across, down = box.hit_area()
                yield Area(owner, x / width, y / height, across / width, down / height)
        for child in children_of(box):
            yield from within(child, element)

    return list(within(page_box_of(page), None))
