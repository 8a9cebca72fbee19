"""Reads a text as lines that can be compared: paragraphs, items, headings, rows and pictures."""

from dataclasses import dataclass, field
from typing import Literal

from colt_leaflet.document.blocks import (
    Block,
    Blocks,
    Callout,
    FixedLines,
    Footnotes,
    ItemList,
    Paragraph,
    PinnedList,
    PlacedPicture,
    Quotation,
    Subheading,
    Table,
)
from colt_leaflet.document.changes.words import Word, Words, split
from colt_leaflet.document.inlines import Illustration, Inlines, Styled
from colt_leaflet.document.wording import stretches
from colt_leaflet.editions.language import Language

_STOPS, _CLOSERS = frozenset(".!?。！？"), frozenset("\"')”’»」")
_SHORTEST_SENTENCE = 4  # words and marks; "No." goes with what follows it


@dataclass(frozen=True, eq=False)
class Line:
    kind: Literal["prose", "item", "heading", "head", "row", "picture"]
    cells: tuple[Words, ...]  # only a table's have more than one
    under: "Line | None" = None  # without which it makes no sense
    marker: str = ""
    picture: Block | None = None

    @property
    def words(self) -> Words:
        return tuple(word for cell in self.cells for word in cell)

    @property
    def depth(self) -> int:
        """How many items it is inside."""
        return self.under.depth + 1 if self.under and self.under.kind == "item" else 0

    def sentences(self) -> list[Words]:
        if self.kind not in ("prose", "item"):
            return [tuple(word for cell in self.cells for word in (*cell, Word("\n")))]
        found, has_ended = [list[Word]()], False
        for word in self.words:
            starts = (word.space or not word.text.isascii()) and not word.text[0].islower()
            is_long_enough = len(found[-1]) >= _SHORTEST_SENTENCE
            if has_ended and starts and is_long_enough and word.text not in _CLOSERS | _STOPS:
                found.append([])
            found[-1].append(word)
            has_ended = word.text in _STOPS or (has_ended and word.text in _CLOSERS)
        return list(map(tuple, found))


@dataclass
class Lines:
    """Gathers those of one entry."""

    language: Language
    found: list[Line] = field(default_factory=list)

    def label(self, words: Inlines, under: Line | None = None) -> Line:
        """A line for others to stand under, such as a question."""
        return self._keep(Line("prose", self._cells((Styled("em", words),)), under))

    def read(self, blocks: Blocks, outer: Line | None = None) -> None:
        under = outer
        for block in blocks:
            match block:
                case Paragraph((Illustration() as picture,)) | PlacedPicture(picture):
                    self._picture(picture, block, under)
                case Paragraph(content):
                    self._keep(Line("prose", self._cells(content), under))
                case Subheading(content):
                    under = self._keep(Line("heading", self._cells(content), outer))
                case ItemList():
                    self._list(block, under)
                case Table(heading, rows):
                    head = self._keep(Line("head", self._cells(*heading), under))
                    self.found += (Line("row", self._cells(*row), head) for row in rows)
                case Quotation(content):
                    self.read(content, under)
                case Callout(_, label, content):
                    self.read(content, self._keep(Line("heading", self._cells(label), under)))
                case Footnotes(notes):
                    self.read(tuple(inner for note in notes for inner in note.content))
                case FixedLines(text):
                    self.read(tuple(Paragraph((line,)) for line in text.split("\n")), under)
                case _:
                    runs = stretches((block,), self.language)
                    self.read(tuple(Paragraph((run,)) for run in runs), under)

    def _list(self, items: ItemList, under: Line | None) -> None:
        if isinstance(items, PinnedList):
            self._picture(items.illustration, items, under)
        elif (
            self.found and self.found[-1].kind == "prose" and self.found[-1].words[-1].text in ":："
        ):
            under = self.found[-1]
        for item in items.items:
            match item.content:
                case (Paragraph(words), *rest):
                    line = self._keep(Line("item", self._cells(words), under, item.marker))
                    self.read(tuple(rest), line)
                case _:
                    self.read(item.content, under)

    def _picture(self, picture: Illustration, block: Block, under: Line | None) -> None:
        before, after = self.language.around("picture", "name")
        self._keep(Line("picture", self._cells((before, picture, after)), under, picture=block))

    def _cells(self, *cells: Inlines) -> tuple[Words, ...]:
        return tuple(split(cell, self.language) for cell in cells)

    def _keep(self, line: Line) -> Line:
        if line.words or line.kind == "head":
            self.found.append(line)
        return line
