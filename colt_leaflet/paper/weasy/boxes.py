"""What WeasyPrint has laid out, as the rest of the product sees it and as this folder walks it.

The box tree is private: the version is pinned, and tests/paper/ holds it to this use. Nothing
moves a box once it is laid out, so pages can be kept and shared.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from colt_leaflet.paper.forms.page_size import BLEED

Box = Any
MM_PER_PX = 25.4 / 96


@dataclass(frozen=True)
class TypesetPage:
    native: Any  # for this folder alone

    @property
    def anchors(self) -> list[str]:
        """The `id` of each element on the page."""
        return list(self.native.anchors)

    @property
    def size(self) -> tuple[float, float]:
        """Width and height, in millimetres."""
        return self.native.width * MM_PER_PX, self.native.height * MM_PER_PX


@dataclass(frozen=True)
class TypesetDocument:
    native: Any  # for this folder alone
    pages: list[TypesetPage]


def page_box_of(page: TypesetPage) -> Box:
    return page.native._page_box


def page_of(page_box: Box) -> TypesetPage:
    """It finds its links and anchors afresh."""
    from weasyprint.document import Page

    return TypesetPage(Page(page_box))


def kind_of(box: Box) -> str:
    """Its class, by name: importing WeasyPrint is left to the typesetter."""
    return type(box).__name__


def children_of(box: Box) -> list[Box]:
    """An absolute box stands behind a placeholder, which is passed over."""
    return [getattr(child, "_box", child) for child in box.children]


def has_class(box: Box, name: str) -> bool:
    return box.element is not None and name in box.element.get("class", "").split()


def body_of(box: Box) -> Box | None:
    """The box that holds all the text of a page."""
    if has_class(box, "fixed") or has_class(box, "flow"):
        return box
    return next(filter(None, map(body_of, children_of(box))), None)


def overlaid(pages: Sequence[TypesetPage], ground: TypesetPage | None = None) -> TypesetPage:
    """Pages of one size as one, in reading order, on the background of `ground` or the first."""
    first, *others = pages
    if not (others or ground):
        return first
    box = page_box_of(first).copy()
    box.canvas_background = page_box_of(ground or first).canvas_background
    if own := box.background:  # from an `@page` rule, which would end at the page's edge
        past = BLEED / MM_PER_PX
        area = -past, -past, first.native.width + 2 * past, first.native.height + 2 * past
        box.background = own._replace(layers=[it._replace(painting_area=area) for it in own.layers])
    box.children = [child for page in pages for child in page_box_of(page).children]
    return page_of(box)
