"""What is to be printed, and on what. Lengths are in millimetres, type in points."""

from dataclasses import dataclass
from typing import Literal, get_args

MOST_COPIES = 100
FOOT = 5.4  # from the paper's edge to the page number: printers cannot reach the outer 5


@dataclass(frozen=True)
class PageSize:
    name: str
    width: float
    height: float
    margin: float
    bottom_margin: float
    type_size: float
    smallest_type: float


A5 = PageSize("A5", 148, 210, 10, 13, 9.5, 8.6)
HALF_LETTER = PageSize("half Letter", 139.7, 215.9, 9, 13, 9.2, 8.6)
A6 = PageSize("A6", 105, 148, 6.2, 9.6, 7.3, 7.05)
QUARTER_LETTER = PageSize("quarter Letter", 107.95, 139.7, 6.2, 9.6, 7.2, 7.05)

Layout = Literal["booklet", "pocket"]
Paper = Literal["a4", "letter", "a5"]
Duplex = Literal["short-edge", "long-edge", "manual"]
Ink = Literal["colour", "low"]
BackOrder = Literal["same", "reversed"]
BackTurn = Literal["upright", "turned"]

CHOICES = {
    "layout": Layout,
    "paper": Paper,
    "duplex": Duplex,
    "ink": Ink,
    "back_order": BackOrder,
    "back_turn": BackTurn,
}
_PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4), "a5": (148, 210)}
_PAGES = {
    ("booklet", "a4"): A5,
    ("booklet", "letter"): HALF_LETTER,
    ("pocket", "a4"): A6,
    ("pocket", "a5"): A6,
    ("pocket", "letter"): QUARTER_LETTER,
}


class BadOption(ValueError):
    """A choice that no game could satisfy."""


@dataclass(frozen=True)
class PrintJob:
    """`characters` are ids, or just `all`. The two `back_` choices are for manual duplex."""

    layout: Layout = "booklet"
    paper: Paper = "a4"
    duplex: Duplex = "short-edge"
    ink: Ink = "colour"
    back_order: BackOrder = "same"
    back_turn: BackTurn = "upright"
    ticks: bool = True
    copies: int = 1
    characters: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        for name, choices in CHOICES.items():
            if getattr(self, name) not in get_args(choices):
                raise BadOption(f"{name} must be one of {', '.join(get_args(choices))}")
        if (self.layout, self.paper) not in _PAGES:
            raise BadOption("a5 paper is for the pocket layout: add --layout pocket")
        if not 1 <= self.copies <= MOST_COPIES:
            raise BadOption(f"copies must be from 1 to {MOST_COPIES}")

    @property
    def page_size(self) -> PageSize:
        return _PAGES[self.layout, self.paper]

    @property
    def is_cut(self) -> bool:
        """Four pages a side on an upright sheet, rather than two on its side."""
        return self.layout == "pocket" and self.paper != "a5"

    @property
    def sheet_size(self) -> tuple[float, float]:
        short, long = _PAPERS[self.paper]
        return (short, long) if self.is_cut else (long, short)

    @property
    def paper_name(self) -> str:
        return self.paper.capitalize()

    @property
    def size_suffixes(self) -> list[str]:
        return ["pocket"] * (self.layout == "pocket") + ["letter"] * (self.paper == "letter")

    @property
    def stem(self) -> str:
        return f"{self.layout}-{self.paper}-{self.duplex}"


def every_page_size() -> list[PrintJob]:
    return [PrintJob(layout, paper) for layout in get_args(Layout) for paper in ("a4", "letter")]
