"""The web page's palettes, each for a light screen and for a dark one."""

from dataclasses import dataclass
from functools import cached_property

from colt_leaflet.diagrams import colours
from colt_leaflet.diagrams.colours import Palette, Scheme
from colt_leaflet.document.manuscript import Manuscript
from colt_leaflet.model.looks import LOOKS


@dataclass(frozen=True)
class Schemes:
    manuscript: Manuscript

    @cached_property
    def page(self) -> Scheme:
        dress, look = self.manuscript.dress, LOOKS[self.manuscript.edition.game.book.look]
        paper = dress.palette.paper if dress.has_own_paper else look.screen
        return colours.scheme_for(paper, dress.palette.band)

    def chapter(self, colour: str | None = None) -> Scheme:
        return Scheme(*(self.manuscript.dress.chapter_on(page, colour) for page in self.page))

    @cached_property
    def chapters(self) -> dict[str, Scheme]:
        """Those that have a colour of their own, by id."""
        chapters = self.manuscript.edition.game.chapters
        return {str(one.id): self.chapter(one.colour) for one in chapters if one.colour}

    def shade(self, colour: str, least: float, on_dark: bool) -> str:
        """With that contrast on every light ground of the page, or on every dark one."""
        schemes = (self.page, self.chapter(), *self.chapters.values())
        palettes: list[Palette] = [
            one for both in schemes for one in both if one.is_dark == on_dark
        ]
        grounds = [ground for one in palettes for ground in (one.paper, one.wash)]
        words = colours.WHITE if on_dark else colours.BLACK
        worst = min(grounds, key=lambda one: colours.contrast(one, words), default=colours.WHITE)
        return colours.readable(colour, worst, least)
