"""What a form is made of. Lengths are in millimetres from a side's top left, type in points."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, Self

from colt_leaflet.paper.forms.page_size import BLEED, Frame, PageSize
from colt_leaflet.paper.forms.recipe import Step

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4), "a5": (148, 210)}
_TICK, _TICK_FROM = 5, 4  # its length, and its start: as far out as a printer can reach


class BadOption(ValueError):
    """A choice that cannot be printed, whatever the rules say."""


class Stock(NamedTuple):
    """The paper that a form is made from, and how much of its edge is kept clear."""

    paper: str
    margin: float
    card: str
    is_landscape: bool  # for a form that can lie either way
    gutters: tuple[bool, bool]  # between the columns of cards, and between their rows


class Slot(NamedTuple):
    """Where the middle of a page lies, and its turn in degrees clockwise.

    `page` is 1 for the first page that earlier pieces have left, and -1 for the last.
    """

    page: int
    x: float
    y: float
    turn: int = 0


class Mark(NamedTuple):
    """A thin line: solid to cut along, dotted to fold."""

    start: tuple[float, float]
    end: tuple[float, float]
    dotted: bool = False


class Cutout(NamedTuple):
    """Paper that stays whole. Its back is as seen when the sheet is turned like a book's page."""

    front: tuple[Slot, ...]
    back: tuple[Slot, ...] = ()
    marks: tuple[Mark, ...] = ()  # on its front, when it is in use


@dataclass(frozen=True)
class Form:
    """One way of making a leaflet, on one size of paper."""

    sheet_size: tuple[float, float]
    page_size: PageSize
    pieces: tuple[Cutout, ...]  # of one sheet, in the order that cutting piles them
    recipe: tuple[Step, ...] = ()  # the cuts, then the folds
    marks: tuple[Mark, ...] = ()  # on the front of every sheet
    page_multiple: int = 1  # a leaflet is padded to a multiple of this
    most_pages: int | None = None
    filling: Literal["pages", "columns", "cards"] = "pages"
    more_room: str = ""  # what else to try, when the rules are too long for it
    more_width: str = ""  # or too wide
    closed: tuple[int, ...] = ()  # its pages from the top once it is folded, unless in order
    frames: Mapping[int, Frame] = field(default_factory=dict)  # by page, where they differ
    overhang: float = BLEED  # how far past its edges a page is printed, where there is room
    is_right_bound: bool = False  # then the recipe's left is the reader's right

    @property
    def is_loose(self) -> bool:
        """Its pieces are not bound together."""
        return self.filling != "pages"

    @property
    def is_book(self) -> bool:
        """It takes as many pages as the rules need, so it suits any game."""
        return not self.is_loose and not self.most_pages

    @property
    def has_spreads(self) -> bool:
        """Its pages face each other in pairs."""
        return not self.is_loose and not self.closed

    @property
    def is_landscape(self) -> bool:
        width, height = self.sheet_size
        return width > height

    @property
    def is_two_sided(self) -> bool:
        return any(piece.back for piece in self.pieces)

    def padded(self, page_count: int) -> int:
        return page_count + -page_count % self.page_multiple

    def width_of(self, page: int) -> float:
        return self.frames[page].width if page in self.frames else self.page_size.width

    def one_sided(self) -> Self:
        return replace(self, pieces=tuple(piece._replace(back=()) for piece in self.pieces))

    def right_bound(self) -> Self:
        """Its mirror image, though each page still reads the right way round."""
        width, _ = self.sheet_size

        def slots(side: tuple[Slot, ...]) -> tuple[Slot, ...]:
            return tuple(slot._replace(x=width - slot.x) for slot in side)

        def marks(lines: tuple[Mark, ...]) -> tuple[Mark, ...]:
            return tuple(
                Mark((width - a[0], a[1]), (width - b[0], b[1]), dotted) for a, b, dotted in lines
            )

        pieces = (Cutout(slots(p.front), slots(p.back), marks(p.marks)) for p in self.pieces)
        return replace(
            self,
            pieces=tuple(pieces),
            marks=marks(self.marks),
            frames={page: frame.mirrored() for page, frame in self.frames.items()},
            is_right_bound=True,
        )


def ticks_down(x: float, height: float, margin: float, *, dotted: bool) -> tuple[Mark, ...]:
    """At both ends of a line down the sheet. They are long enough to show past `margin`."""
    return tuple(Mark((x, lower), (x, upper), dotted) for upper, lower in _ends(height, margin))


def ticks_across(y: float, width: float, margin: float, *, dotted: bool) -> tuple[Mark, ...]:
    return tuple(Mark((start, y), (end, y), dotted) for start, end in _ends(width, margin))


def _ends(length: float, margin: float) -> list[tuple[float, float]]:
    near, far = _TICK_FROM, max(_TICK_FROM, margin - 1) + _TICK
    return [(near, far), (length - far, length - near)]
