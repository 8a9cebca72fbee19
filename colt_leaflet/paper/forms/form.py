"""What a form is made of. Lengths are in millimetres from a side's top left, type in points."""

from dataclasses import dataclass
from typing import NamedTuple

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4), "a5": (148, 210)}
_TICK = (4, 9)  # from the paper's edge: as far out as a printer can reach


@dataclass(frozen=True)
class PageSize:
    name: str
    width: float
    height: float
    margin: float
    bottom_margin: float
    type_size: float
    smallest_type: float


class Slot(NamedTuple):
    """Where the middle of a page lies, and its turn in degrees clockwise.

    `page` is 1 for the first page that earlier pieces have left, and -1 for the last.
    """

    page: int
    x: float
    y: float
    turn: int = 0


class Piece(NamedTuple):
    """Paper that stays whole. Its back is as seen when the sheet is turned like a book's page."""

    front: tuple[Slot, ...]
    back: tuple[Slot, ...] = ()


class Mark(NamedTuple):
    """A line on the front of every sheet."""

    start: tuple[float, float]
    end: tuple[float, float]
    dotted: bool = False


@dataclass(frozen=True)
class Cut:
    """Cut across the pile, `y` from its top edge, and lay the upper part on the lower."""

    y: float
    word: str = "cut"
    word_if_shared: str = "cut-apart"  # when each piece is a leaflet of its own


@dataclass(frozen=True)
class Fold:
    """Crease the pile `x` from its left edge, and fold the left part away behind the rest."""

    x: float
    word: str = "fold"


@dataclass(frozen=True)
class Form:
    """One way of making a leaflet, on one size of paper."""

    sheet_size: tuple[float, float]
    page_size: PageSize
    page_multiple: int  # a leaflet is padded to a multiple of this
    pieces: tuple[Piece, ...]  # of one sheet, in the order that cutting piles them
    marks: tuple[Mark, ...]
    recipe: tuple[Cut | Fold, ...]  # the cuts, then the folds

    @property
    def is_landscape(self) -> bool:
        width, height = self.sheet_size
        return width > height

    @property
    def is_two_sided(self) -> bool:
        return any(piece.back for piece in self.pieces)

    def padded(self, page_count: int) -> int:
        return page_count + -page_count % self.page_multiple


def fold_ticks(x: float, height: float) -> tuple[Mark, ...]:
    return tuple(Mark((x, lower), (x, upper), dotted=True) for upper, lower in _ends(height))


def cut_ticks(y: float, width: float) -> tuple[Mark, ...]:
    return tuple(Mark((start, y), (end, y)) for start, end in _ends(width))


def _ends(length: float) -> list[tuple[float, float]]:
    near, far = _TICK
    return [(near, far), (length - far, length - near)]
