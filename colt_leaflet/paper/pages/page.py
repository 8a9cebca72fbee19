"""One page of a leaflet: what is on it, and how tightly it is set."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from colt_leaflet.document.blocks import Blocks
from colt_leaflet.document.manuscript import PageContent
from colt_leaflet.document.sections import Note, Section, WorkedExample
from colt_leaflet.model.schema import Entry
from colt_leaflet.paper.forms.page_size import Frame

GAP = 0.6  # the usual gap between entries, in ems
NOTE_LINE = 2.1  # in ems
MASTHEAD = "masthead"  # among a page's items: a sheet's title


@dataclass(frozen=True)
class Fit:
    type_size: float
    gap: float = GAP
    leading: float = 1.3
    art: float = 1  # the scale of the cover's picture, or of a card's
    dropped: frozenset[str] = frozenset()  # optional examples
    has_contents: bool = True  # on a cover that stands alone
    has_equal_panels: bool = True  # on a page that they have to themselves
    note_lines: int = 0  # beyond the least that notes have
    lowered: float = 0  # mm by which the credits go down, to the foot of a page with room to spare
    breaks: frozenset[str] = frozenset()  # entries of a flow that are chosen to begin a page
    shortened: tuple[tuple[int, float], ...] = ()  # columns that end early, from 0, and by what mm
    stretch: float = 0  # ems by which a flow's gaps may open, to end its pages level

    def examples(self, section: Section) -> list[WorkedExample]:
        return [worked for worked in section.examples if worked.example.id not in self.dropped]


@dataclass(frozen=True, eq=False)
class Page:
    """A page, or with `flows`, a run of them. `pages` is where entries are, if that is known.

    A column is laid out as a page of its own, the size of the paper, whose margins are all that
    lies beside it. So each of the leaflet's pages takes `columns` of these.
    """

    number: int
    content: PageContent
    character: Entry | None = None  # whose leaflet it is in
    is_last: bool = False
    flows: bool = False
    is_in_long_book: bool = False
    pages: Mapping[str, int] = field(default_factory=dict)
    # For a flow whose citations must not move it: by entry, the room for its page, and that page.
    digits: Mapping[str, int] = field(default_factory=dict)
    stated: Mapping[str, int] = field(default_factory=dict)
    run_on: frozenset[str] = frozenset()  # entries that go past the page they begin on
    frames: tuple[Frame, ...] = ()  # unless they are the form's; the last page's repeat
    columns: int = 1
    room_for: int = 0  # how many of a flow's frames it may fill, if not any number
    breaks: frozenset[str] = frozenset()  # entries that the game says begin a column
    step: int = 1  # 2, for a flow that keeps to the fronts of cards
    is_card: bool = False  # whose entries have it to themselves

    @property
    def is_levelled(self) -> bool:
        """Its columns may end anywhere, to end level."""
        return self.columns > 1 and not self.breaks

    def lands(self, index: int) -> int:
        """The leaflet's page for one of these, counted from 0."""
        return self.number + index // self.columns * self.step

    def notes(self, section: Section) -> Iterator[Note]:
        return (note for note in section.notes if note.character is self.character)

    def texts(self, section: Section) -> list[Blocks]:
        """All of a section's own prose that this page's reader is shown."""
        notes = (note.content for note in self.notes(section))
        questions = (text for pair in section.questions for text in pair)
        return [section.summary, section.text, *notes, *questions]

    @cached_property
    def entries(self) -> frozenset[str]:
        return frozenset(one.entry.id for one in self.content.sections() if not one.is_continued)
