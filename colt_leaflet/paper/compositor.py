"""Composes a leaflet: as many pages as its form needs, each checked for overflow."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from colt_leaflet.diagnostics import Report
from colt_leaflet.document.manuscript import Manuscript
from colt_leaflet.model.schema import Entry, Example
from colt_leaflet.paper.fitting.book import flowing_parts
from colt_leaflet.paper.fitting.columns import sheet_parts
from colt_leaflet.paper.fitting.deck import card_parts
from colt_leaflet.paper.fitting.fitter import Fitter, Part
from colt_leaflet.paper.fitting.layouts import LaidOut, LayoutCache
from colt_leaflet.paper.fitting.planned import TOO_FEW_TO_LIST, planned_parts
from colt_leaflet.paper.job import PrintJob
from colt_leaflet.paper.page_checks import (
    refuse_resizing,
    report_complaints,
    report_overflow,
    report_spreads,
    report_thickness,
)
from colt_leaflet.paper.pages.look import MM_PER_POINT
from colt_leaflet.paper.pages.promises import promised
from colt_leaflet.paper.pages.writer import LeafletWriter
from colt_leaflet.paper.weasy.boxes import TypesetPage, overlaid

_SURELY_ONE_SIDE = 3800  # square ems of rules; a side holds nearly twice that in its smallest type


@dataclass
class ComposedPage:
    """Each layer is some HTML, and which of the pages that it made."""

    layers: list[tuple[LaidOut, int]] = field(default_factory=list)

    @cached_property
    def typeset(self) -> TypesetPage:
        return overlaid([laid_out.document.pages[index] for laid_out, index in self.layers])

    @property
    def fullness(self) -> float:
        shares = ((laid.fullness[index], laid.measures[index]) for laid, index in self.layers)
        return max(min(share, found.used / found.room) for share, found in shares)


@dataclass
class ComposedLeaflet:
    """`wording` is what must be on the paper: whose it is, on which pages, and the words."""

    parts: list[LaidOut] = field(default_factory=list)
    pages: list[ComposedPage] = field(default_factory=list)
    wording: list[tuple[Entry | Example, range, str]] = field(default_factory=list)
    dropped: list[str] = field(default_factory=list)
    has_backs: bool = True
    would_fit_a_side: bool = False


class Compositor:
    def __init__(
        self,
        manuscript: Manuscript,
        job: PrintJob,
        cache: LayoutCache | None = None,
        progress: Callable[[str], None] = lambda _: None,
    ) -> None:
        self.writer, self.job = LeafletWriter(manuscript, job), job
        self.game, self.cache = manuscript.edition.game, cache or LayoutCache()
        self.contents = self.writer.look.contents
        self.typesetter = self.cache.typesetter(self.writer)
        self.typesetter.complaints.clear()
        self.typesetter.on_page = lambda n: progress(f"laying out page {n}") if n > 1 else None

    def compose(self, character: Entry | None, report: Report) -> ComposedLeaflet:
        leaflet, area = ComposedLeaflet(), 0.0
        pages: dict[int, ComposedPage] = defaultdict(ComposedPage)
        spans: dict[str, set[int]] = defaultdict(set)
        parts = sorted(self._parts(Fitter(self.writer, self.cache, character)), key=_first_page)
        for page, fit in parts:
            laid_out = self.cache.final(self.writer, page, fit)
            if style := self.writer.manuscript.style:
                made = enumerate(laid_out.document.pages)
                refuse_resizing(style, self.job.form, ((page.lands(n), p.size) for n, p in made))
            report_overflow(self.game, self.job, Part(page, fit), laid_out.measures, report)
            leaflet.parts.append(laid_out)
            leaflet.dropped += sorted(fit.dropped)
            own: dict[str, list[int]] = defaultdict(list)
            for index, found in enumerate(laid_out.measures):
                if not (index and found.is_blank):
                    pages[page.lands(index)].layers.append((laid_out, index))
                for name in found.heights:
                    own[name].append(page.lands(index))
                    spans[name].add(page.lands(index))
                rules = (item.entry.id for item in page.content.chapters)
                height = sum(found.heights.get(name, 0) for name in rules)
                area += height * self.job.page_size.text_width / (fit.type_size * MM_PER_POINT) ** 2
            leaflet.wording += self._wording(Part(page, fit), own)
        leaflet.pages = [pages[number] for number in sorted(pages)]
        is_unlisted = not all(fit.has_contents or page.is_card for page, fit in parts)
        if self.contents.plan and is_unlisted and len(pages) > TOO_FEW_TO_LIST:
            leaflet.dropped.append("the list of contents")
        leaflet.has_backs = self._has_backs(len(pages))
        leaflet.would_fit_a_side = not self.job.form.is_loose and area < _SURELY_ONE_SIDE
        if self.job.form.has_spreads:
            report_spreads(self.game, spans, report)
        report_thickness(self.game, self.job, len(pages), report)
        return leaflet

    def write(self, leaflet: ComposedLeaflet) -> bytes:
        pages = [page.typeset for page in leaflet.pages]
        return self.typesetter.write(leaflet.parts[0].document, pages)

    def whole_html(self, leaflet: ComposedLeaflet) -> str:
        return self.writer.document([laid_out.html for laid_out in leaflet.parts])

    def report_complaints(self, report: Report) -> None:
        report_complaints(
            self.typesetter, self.writer.manuscript.style, self.game.book.title.place, report
        )

    def _parts(self, fitter: Fitter) -> Iterator[Part]:
        if self.job.form.filling == "columns":
            return sheet_parts(fitter)
        if self.job.form.filling == "cards":
            return card_parts(fitter)
        return planned_parts(fitter) if self.contents.plan else flowing_parts(fitter)

    def _has_backs(self, count: int) -> bool:
        if self.job.form.filling == "cards" and self.contents.plan:
            return self.contents.back is not None
        return count > 1

    def _wording(
        self, part: Part, spans: dict[str, list[int]]
    ) -> Iterator[tuple[Entry | Example, range, str]]:
        for section in part.page.content.sections():
            for owner, words in promised(section, *part, self.writer.language):
                numbers = spans.get(owner.id, [part.page.number])
                if words:
                    yield (
                        owner,
                        range(numbers[0], numbers[-1] + 1),
                        self.writer.fonts.printable(words),
                    )


def _first_page(part: Part) -> int:
    return part.page.number
