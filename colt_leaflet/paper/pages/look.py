"""A leaflet's colours, fonts and sizes: what is the same on every one of its pages."""

from dataclasses import dataclass, field
from functools import cached_property

from markupsafe import Markup

from colt_leaflet.diagrams.palette import Palette
from colt_leaflet.document.assets import colours
from colt_leaflet.document.assets.embedding import paper_url
from colt_leaflet.document.assets.fonts import Fonts
from colt_leaflet.document.assets.pictures import SVG, Picture
from colt_leaflet.document.html import element
from colt_leaflet.document.manuscript import Manuscript
from colt_leaflet.document.symbols import marked
from colt_leaflet.model.schema import Entry
from colt_leaflet.paper.job import PageSize
from colt_leaflet.paper.pages.long_words import breakable
from colt_leaflet.templating import render

_BLACK = "#000000"
_SMALLEST_TITLE = 1.4  # in ems
MM_PER_POINT = 25.4 / 72


@dataclass(frozen=True)
class Look:
    manuscript: Manuscript
    size: PageSize
    low_ink: bool
    _urls: dict[tuple[Picture, str], str] = field(default_factory=dict)

    @cached_property
    def fonts(self) -> Fonts:
        fonts = self.manuscript.fonts
        return fonts.lighter() if self.low_ink else fonts

    @cached_property
    def palette(self) -> Palette:
        if self.low_ink:
            return Palette(_BLACK, _BLACK, colours.WHITE, low_ink=True)
        accent = self.manuscript.accent
        return Palette(colours.INK, accent, colours.mix(accent, colours.WHITE, 0.9), low_ink=False)

    @property
    def faint(self) -> str:
        return _BLACK if self.low_ink else colours.mix(colours.INK, colours.WHITE, 0.62)

    @property
    def quiet(self) -> str:
        return _BLACK if self.low_ink else colours.mix(colours.INK, colours.WHITE, 0.25)

    def colour(self, entry: Entry) -> str | None:
        return None if self.low_ink else entry.colour

    def text_on(self, entry: Entry) -> str:
        return colours.text_on(self.colour(entry) or self.palette.wash)

    def line_colour(self, entry: Entry) -> str:
        return colours.readable(self.colour(entry) or self.palette.accent, colours.WHITE, 2)

    def url(self, picture: Picture, colour: str) -> str:
        if (picture, colour) not in self._urls:
            self._urls[picture, colour] = paper_url(picture, colour, self.low_ink)
        return self._urls[picture, colour]

    def room(self, type_size: float) -> float:
        """The width between the margins, in ems."""
        return (self.size.width - 2 * self.size.margin) / (type_size * MM_PER_POINT)

    @cached_property
    def heading_scale(self) -> float:
        """Evens out display faces, whose widths differ a good deal at one size."""
        fonts = self.fonts
        return round(min(max(4.7 / fonts.width("Handgun", fonts.heading), 0.95), 1.15), 2)

    def words(self, text: str) -> Markup:
        return marked(breakable(text, self.manuscript.edition.language.code, self.fonts.width))

    @property
    def title(self) -> Markup:
        """It shrinks to keep its words whole, and only past that are they hyphenated."""
        title = self.manuscript.edition.game.book.title
        if self.title_size(True, 1) <= _SMALLEST_TITLE:
            return self.words(title)
        name, colon, rest = title.partition(": ")
        return marked(name + colon) + (rest and element("span", marked(rest), class_="subtitle"))

    def title_size(self, alone: bool, art: float) -> float:
        """In ems: on one line if it can be large, or else wrapped without breaking a word."""
        fonts, title = self.fonts, self.manuscript.edition.game.book.title
        word = max(fonts.width(word, fonts.title) for word in [*title.split(), "M"])
        whole = fonts.width(title, fonts.title) or 1
        size = min(5.5 if alone else 4.2, 30 / word, max(30 / whole, min(3.2, 75 / whole)))
        return round(max(size * (1 + art) / 2, _SMALLEST_TITLE), 2)

    def in_foot(self, words: str) -> str:
        """As much of them as leaves room for the page number."""
        title = " ".join(words.split())
        kept = title[:50]
        while self.fonts.width(kept) > 28:
            kept = kept[:-1]
        return title if kept == title else (kept.rpartition(" ")[0] or kept) + "…"

    @cached_property
    def cover_picture(self) -> Picture:
        if self.manuscript.cover:
            return self.manuscript.cover
        ornament: Markup = render("paper/ornament.svg", palette=self.palette)
        return Picture(ornament.encode(), SVG, 260 / 150)
