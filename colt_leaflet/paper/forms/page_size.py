"""How large a form's pages are, and their margins and type. In millimetres, and type in points."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

MM_PER_POINT = 25.4 / 72
SMALLEST_TYPE = 7.05  # a little over 7, so that no rounding takes it under
GUTTER = 5.0  # between columns
BLEED = 7.0  # whatever reaches a page's edge is drawn this far past it, for a print shop to trim


class Frame(NamedTuple):
    """One page's size, and the margins round its text."""

    width: float
    height: float
    top: float
    right: float
    bottom: float
    left: float

    @property
    def text_width(self) -> float:
        return self.width - self.left - self.right

    @property
    def text_height(self) -> float:
        return self.height - self.top - self.bottom

    def mirrored(self) -> Self:
        return self._replace(left=self.right, right=self.left)


@dataclass(frozen=True)
class PageSize:
    """The outer margin is at the side away from the spine. `foot` is below the page's number."""

    name: str
    width: float
    height: float
    top_margin: float
    outer_margin: float
    inner_margin: float
    bottom_margin: float
    type_size: float
    smallest_type: float
    largest_type: float
    foot: float = 5.4  # printers cannot reach the outer 5

    @property
    def text_width(self) -> float:
        return self.width - self.outer_margin - self.inner_margin

    @property
    def text_height(self) -> float:
        return self.height - self.top_margin - self.bottom_margin

    @property
    def frame(self) -> Frame:
        """Of a page that has the spine on its left."""
        margins = self.top_margin, self.outer_margin, self.bottom_margin, self.inner_margin
        return Frame(self.width, self.height, *margins)

    def clear_of(
        self, *, top: float = 0, outer: float = 0, inner: float = 0, bottom: float = 0
    ) -> Self:
        """With no text nearer than these to its edges."""
        lift = max(bottom + 0.4 - self.foot, 0)
        return replace(
            self,
            top_margin=max(self.top_margin, top + 0.4),  # a capital's accent may stand out
            outer_margin=max(self.outer_margin, outer + 0.4),
            inner_margin=max(self.inner_margin, inner + 0.4),
            bottom_margin=self.bottom_margin + lift,
            foot=self.foot + lift,
        )
