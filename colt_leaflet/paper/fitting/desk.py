"""What every way of paginating works with: trial layouts, in one form, for one reader."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from colt_leaflet.document.contents import Contents, Item
from colt_leaflet.document.manuscript import PageContent
from colt_leaflet.document.plan import GLANCE
from colt_leaflet.model.schema import Entry
from colt_leaflet.paper.fitting.fixed import fit_page, with_credits_at_the_foot
from colt_leaflet.paper.fitting.layouts import LaidOut, LayoutCache
from colt_leaflet.paper.forms.form import Form
from colt_leaflet.paper.forms.page_size import PageSize
from colt_leaflet.paper.pages.page import GAP, Fit, Page
from colt_leaflet.paper.pages.writer import LeafletWriter
from colt_leaflet.paper.weasy.measure import Measure


class Part(NamedTuple):
    """Parts that reach the same page are printed over one another."""

    page: Page
    fit: Fit


@dataclass(frozen=True)
class Desk:
    writer: LeafletWriter
    cache: LayoutCache
    character: Entry | None

    @property
    def form(self) -> Form:
        return self.writer.look.form

    @property
    def size(self) -> PageSize:
        return self.form.page_size

    @property
    def contents(self) -> Contents:
        return self.writer.look.contents

    @property
    def has_notes(self) -> bool:
        leaflet = self.writer.game.book.leaflet
        return leaflet is None or leaflet.notes

    def page(self, number: int, content: PageContent | list[Item], **more: Any) -> Page:
        content = PageContent(content) if isinstance(content, list) else content
        return Page(number, content, self.character, **more)

    def trial(self, page: Page, fit: Fit) -> LaidOut:
        return self.cache.trial(self.writer, page, fit)

    def height(self, page: Page, fit: Fit) -> float:
        """Of what is on a page that does not flow."""
        return self.trial(page, fit).measures[0].used

    def fitted(self, page: Page, *, has_notes: bool = True, **start: Any) -> Part:
        """A page that does not flow, set so that it is full but not too full."""

        def set_at(fit: Fit) -> Measure:
            return self.trial(page, fit).measures[0]

        fit = replace(Fit(self.size.type_size), **start)
        fit = fit_page(set_at, fit, self.size, page.content, has_notes and self.has_notes)
        if self._glance_gives_way(Part(page, fit)):
            fit = replace(Fit(self.size.type_size), **start, dropped=frozenset({GLANCE}))
            fit = fit_page(set_at, fit, self.size, page.content, has_notes=False)
        if page.is_last:
            fit = with_credits_at_the_foot(fit, set_at(replace(fit, gap=GAP)))
        return Part(page, fit)

    def _glance_gives_way(self, part: Part) -> bool:
        """One that is set in columns to share a page only repeats, so it goes before the rules."""
        items = part.page.content.items
        is_shared = GLANCE in items and len(items) > 1
        return is_shared and self.writer.is_glance_tiled and not self.fits(part)

    def fits(self, part: Part) -> bool:
        (found, *more) = self.cache.final(self.writer, *part).measures
        return not (more or found.too_low or found.too_wide or found.spare < -0.3)
