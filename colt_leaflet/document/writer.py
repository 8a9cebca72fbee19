"""What templates call to set out an entry, on paper or on the web page."""

import re
from abc import ABC, abstractmethod
from typing import NamedTuple

from markupsafe import Markup, escape

from colt_leaflet.document.figures import Figure, figure_of
from colt_leaflet.document.manuscript import Manuscript
from colt_leaflet.document.prose import CrossReference, Illustration, Piece
from colt_leaflet.document.shown import Cases, Icons, show_fact
from colt_leaflet.model import values
from colt_leaflet.model.checks import columns_of
from colt_leaflet.model.schema import Entry, Example
from colt_leaflet.play.procedures import humanised
from colt_leaflet.source.nodes import Text
from colt_leaflet.templating import macros

_LARGEST_PICTURE = (33, 26)  # in ems, so that it fits every page size


class Column(NamedTuple):
    label: str
    fact: str
    players: range | None = None


class Writer(ABC):
    """Also the `Pen` that engines draw with."""

    def __init__(self, manuscript: Manuscript) -> None:
        self.manuscript, self.edition = manuscript, manuscript.edition
        self.game, self.language = self.edition.game, self.edition.language
        self.say, self.name, self.text = self.language.say, self.language.name, self.language.text
        self.width = manuscript.fonts.width

    @abstractmethod
    def icon(self, entry: Entry, alt: bool = False) -> Markup: ...

    @abstractmethod
    def link(self, entry: Entry, label: str) -> Markup: ...

    @abstractmethod
    def picture_url(self, illustration: Illustration) -> str: ...

    @property
    def characters(self) -> list[Entry]:
        return [self.game.entries[name] for name in self.game.book.characters]

    def colour(self, entry_id: str) -> str | None:
        entry = self.game.entries.get(entry_id)
        return entry.colour if entry else None

    def prose(self, text: Text) -> Markup:
        return self.manuscript.prose(text).filled(self._piece)

    def inline(self, text: Text) -> Markup:
        """Without paragraphs, to run on after a name."""
        return Markup(re.sub(r"</?p>", " ", self.prose(text)).strip())

    def plain(self, text: Text | None) -> str:
        return self.manuscript.prose(text).plain(self.language) if text else ""

    def columns(self, parent: Entry) -> list[Column]:
        """In a table, a fact that depends on the player count takes a column for each case."""
        found = []
        for name in columns_of(parent):
            facts = [child.facts.get(name) for child in parent.entries.values()]
            splits = {
                tuple(cases) for f in facts if f is not None and (cases := values.by_players(f))
            }
            if len(splits) == 1 and parent.show == "table":
                found += [Column(self.language.players(n), name, n) for n in splits.pop()]
            else:
                found.append(Column(parent.labels.get(name) or humanised(name), name))
        return found

    def cell(self, entry: Entry, column: Column) -> str:
        fact = entry.facts.get(column.fact)
        if fact is None:
            return ""
        fact = values.for_players(fact, column.players[0]) if column.players else fact
        return self._piece(show_fact(fact, self.game, self.language))

    def figure(self, example: Example) -> Figure:
        return figure_of(self.edition.played[example.id], self.edition, self.manuscript.fonts)

    def _piece(self, piece: Piece) -> Markup:
        inline = macros("shared/inline.html")
        if isinstance(piece, CrossReference):
            return self.link(*piece)
        if isinstance(piece, Icons):
            return Markup(inline.icons([self.icon(entry, alt=True) for entry in piece.entries]))
        if isinstance(piece, Cases):
            cases = [(counts, self._piece(case)) for counts, case in piece.cases.items()]
            return Markup(inline.cases(self.language, cases))
        if isinstance(piece, Illustration):
            picture, (widest, tallest) = piece.picture, _LARGEST_PICTURE
            natural = picture.pixels_wide / 14 if picture.pixels_wide else widest
            # Too thin a sliver is no picture: past that, it is too tall, and is reported.
            width = min(natural, widest, max(tallest * picture.aspect, 4))
            return Markup(inline.picture(self.picture_url(piece), piece.alt, round(width, 2)))
        return escape(piece)
