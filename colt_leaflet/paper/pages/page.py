"""One page of a leaflet: what is on it, and how tightly it is set."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from colt_leaflet.document.manuscript import PageContent
from colt_leaflet.document.sections import Note, Section, WorkedExample
from colt_leaflet.model.schema import Entry

GAP = 0.6  # the usual gap between entries, in ems
NOTE_LINE = 2.1  # in ems


@dataclass(frozen=True)
class Fit:
    type_size: float
    gap: float = GAP
    leading: float = 1.3
    art: float = 1  # the cover picture's scale
    dropped: frozenset[str] = frozenset()  # optional examples
    has_contents: bool = True  # on a cover that stands alone
    note_lines: int = 0  # beyond the least that notes have

    def examples(self, section: Section) -> list[WorkedExample]:
        return [worked for worked in section.examples if worked.example.id not in self.dropped]


@dataclass(frozen=True)
class Page:
    """A page, or with `flows`, a run of them. `pages` is where entries are, if that is known."""

    number: int
    content: PageContent
    character: Entry | None = None  # whose leaflet it is in
    is_last: bool = False
    flows: bool = False
    is_in_long_book: bool = False
    pages: Mapping[str, int] = field(default_factory=dict)

    def notes(self, section: Section) -> Iterator[Note]:
        return (note for note in section.notes if note.character is self.character)
