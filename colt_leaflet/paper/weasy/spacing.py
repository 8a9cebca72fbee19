"""Opens or closes the gaps on a laid-out page, by moving its boxes.

Gaps change no line break, so this gives what laying the page out again would, in a hundredth
of the time. Like `measure`, it relies on WeasyPrint's private box tree.
"""

from collections.abc import Iterator, Mapping
from typing import Any


def gaps_in(page: Any) -> float:
    """How many gaps there are, by their `data-air` weights."""

    def count(box: Any) -> float:
        return sum(weight + count(child) for child, weight in _stacked(box))

    return count(body) if (body := body_of(page._page_box)) else 0


def respaced(page: Any, extra_pixels: float, images: Mapping[str, Any]) -> Any:
    """A page with each gap that much wider. The old page is spent."""
    from weasyprint.layout.background import layout_box_backgrounds

    if body := body_of(page._page_box):
        _spread(body, extra_pixels)
        layout_box_backgrounds(page._page_box, body, lambda url, **_: images.get(url))
    return type(page)(page._page_box)  # which finds the links and anchors in their new places


def body_of(box: Any) -> Any:
    """The box that holds all of a planned page. Flowing text has none."""
    if box.element is not None and box.element.get("class") == "fixed":
        return box
    return next(filter(None, map(body_of, getattr(box, "children", ()))), None)


def _stacked(box: Any) -> Iterator[tuple[Any, float]]:
    """The children that lie one below another, each with the weight of the gap above it."""
    if type(box).__name__ not in ("LineBox", "TableRowBox"):
        for child in getattr(box, "children", ()):
            is_own = child.element is not None and child.element is not box.element
            yield child, float(child.element.get("data-air", 0)) if is_own else 0


def _spread(box: Any, extra: float) -> float:
    grown = 0.0
    for child, weight in _stacked(box):
        if type(child).__name__ == "TableRowBox":
            # A row's gap is inside it, half above its text and half below.
            child.translate(dy=grown)
            child.height += weight * extra
            for cell in child.children:
                cell.height += weight * extra
                for content in cell.children:
                    content.translate(dy=weight * extra / 2)
            grown += weight * extra
        else:
            grown += weight * extra
            child.translate(dy=grown)
            grown += _spread(child, extra)
    box.height += grown
    return grown
