"""What is to be printed, and on what."""

from dataclasses import dataclass
from typing import Literal, get_args

from colt_leaflet.paper.forms.booklet import BOOKLET
from colt_leaflet.paper.forms.form import Form
from colt_leaflet.paper.forms.form import PageSize as PageSize
from colt_leaflet.paper.forms.pocket import POCKET

MOST_COPIES = 100
FOOT = 5.4  # mm from the paper's edge to the page number: printers cannot reach the outer 5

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
_FORMS: dict[Layout, dict[str, Form]] = {"booklet": BOOKLET, "pocket": POCKET}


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
        if self.paper not in _FORMS[self.layout]:
            other = next(layout for layout, forms in _FORMS.items() if self.paper in forms)
            raise BadOption(f"{self.paper} paper is for the {other} layout: add --layout {other}")
        if not 1 <= self.copies <= MOST_COPIES:
            raise BadOption(f"copies must be from 1 to {MOST_COPIES}")

    @property
    def form(self) -> Form:
        return _FORMS[self.layout][self.paper]

    @property
    def page_size(self) -> PageSize:
        return self.form.page_size

    @property
    def paper_name(self) -> str:
        return self.paper.capitalize()


def every_page_size() -> list[PrintJob]:
    return [PrintJob(layout, paper) for layout in get_args(Layout) for paper in ("a4", "letter")]
