"""A manuscript in, a leaflet's pages out: padded as its form needs, each checked for overflow."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from math import ceil
from typing import Any

from colt_leaflet.diagnostics import Place, Report
from colt_leaflet.document.manuscript import Manuscript
from colt_leaflet.document.plan import COVER, NOTES, PlannedPage, flowing
from colt_leaflet.model.schema import Entry, Example
from colt_leaflet.paper.fitting import fit_page, note_lines
from colt_leaflet.paper.job import PrintJob
from colt_leaflet.paper.layout_cache import LaidOut, LayoutCache
from colt_leaflet.paper.pages import Fit, LeafletWriter, Page
from colt_leaflet.paper.weasy.complaints import report_complaints
from colt_leaflet.paper.weasy.measure import Measure

_SHORT = 16  # pages; a flow that short is worth laying out again to finish it neatly


@dataclass
class ComposedLeaflet:
    """`wording` is what must be on the paper: whose it is, on which pages, and the words."""

    settings: list[LaidOut] = field(default_factory=list)
    wording: list[tuple[Entry | Example, range, str]] = field(default_factory=list)
    dropped: list[str] = field(default_factory=list)

    @property
    def pages(self) -> list[Any]:
        return [page for setting in self.settings for page in setting.document.pages]

    @property
    def measures(self) -> list[Measure]:
        return [found for setting in self.settings for found in setting.measures]


class Compositor:
    def __init__(
        self,
        manuscript: Manuscript,
        job: PrintJob,
        cache: LayoutCache | None = None,
        progress: Callable[[str], None] = lambda _: None,
    ) -> None:
        self.writer = LeafletWriter(manuscript, job.page_size, job.ink == "low")
        self.form = job.form
        self.game, self.size, self.cache = (
            manuscript.edition.game,
            job.page_size,
            cache or LayoutCache(),
        )
        self.typesetter = self.cache.typesetter(self.writer)
        self.typesetter.complaints.clear()
        self.typesetter.on_page = lambda n: progress(f"laying out page {n}") if n > 1 else None

    def compose(self, character: Entry | None, report: Report) -> ComposedLeaflet:
        self.writer.character = character
        leaflet = ComposedLeaflet()
        for page, fit in self._planned() if self.writer.manuscript.plan else self._flowing():
            setting = self.cache.final(self.writer, page, fit)
            self._report_overflow(page, setting, report)
            leaflet.settings.append(setting)
            leaflet.dropped += sorted(fit.dropped)
            leaflet.wording += self._wording(page, fit, setting)
        return leaflet

    def write(self, leaflet: ComposedLeaflet) -> bytes:
        return self.typesetter.write(leaflet.settings[0].document, leaflet.pages)

    def whole_html(self, leaflet: ComposedLeaflet) -> str:
        return self.writer.document([setting.html for setting in leaflet.settings])

    def report_complaints(self, report: Report) -> None:
        report_complaints(
            self.typesetter, self.writer.manuscript.style, self.game.book.title.place, report
        )

    def _planned(self) -> Iterator[tuple[Page, Fit]]:
        plan = self.writer.manuscript.plan
        padding = [PlannedPage([NOTES])] * (self.form.padded(len(plan)) - len(plan))
        planned = [*plan[:-1], *padding, plan[-1]] if plan[1:] else [*plan, *padding]
        pages: dict[str, int] = {}
        for number, page in enumerate(planned, 1):
            pages |= {block.entry.id: number for block in page.blocks() if not block.continued}
        for number, page in enumerate(planned, 1):
            yield self._fitted(Page(number, page, number == len(planned), pages=pages))

    def _fitted(self, page: Page) -> tuple[Page, Fit]:
        def set_at(fit: Fit) -> Measure:
            return self.cache.trial(self.writer, page, fit).measures[0]

        return page, fit_page(set_at, self.size, page.planned)

    def _flowing(self) -> Iterator[tuple[Page, Fit]]:
        body = Page(2, PlannedPage([*flowing(self.game, "paper")]), flows=True)
        fit = Fit(self.size.type_size, air=0.7)
        setting = self.cache.trial(self.writer, body, fit)
        pages, count = _anchors(setting), len(setting.measures)
        if count <= _SHORT:
            body, fit = self._finished(body, fit, setting)
        yield self._fitted(Page(1, PlannedPage([COVER]), pages=pages))
        yield body, fit
        total = self.form.padded(count + 1 + (not body.is_last))
        for number in range(count + 2, total + 1):
            yield self._fitted(Page(number, PlannedPage([NOTES]), number == total))

    def _finished(self, body: Page, fit: Fit, plain: LaidOut) -> tuple[Page, Fit]:
        """Fill the last page with notes, leave out references to the page that they are on and,
        where it saves padding, end on the back cover; so long as no entry moves."""
        pages, count, spare = _anchors(plain), len(plain.measures), plain.measures[-1].spare
        is_last = self.form.padded(count + 1) == count + 1
        if is_last:
            spare -= (
                self.cache.trial(self.writer, Page(0, PlannedPage([]), True), fit).measures[0].used
                + 5
            )
        lines = note_lines(spare, fit.type_size, needs_heading=True)
        filled = replace(fit, note_lines=lines if lines > 2 else 0)
        for page, attempt in (
            (replace(body, is_last=is_last, pages=pages), filled),
            (replace(body, is_last=is_last), filled),
            (replace(body, pages=pages), fit),
        ):
            setting = self.cache.trial(self.writer, page, attempt)
            if (_anchors(setting), len(setting.measures)) == (pages, count):
                return page, attempt
        return body, fit

    def _wording(
        self, page: Page, fit: Fit, setting: LaidOut
    ) -> Iterator[tuple[Entry | Example, range, str]]:
        spans: dict[str, list[int]] = {}
        for number, found in enumerate(setting.measures, page.number):
            for name in found.heights:
                spans.setdefault(name, []).append(number)
        for block in page.planned.blocks():
            for owner, words in self.writer.wording(block, fit):
                numbers = spans.get(owner.id, [page.number])
                yield owner, range(numbers[0], numbers[-1] + 1), words

    def _report_overflow(self, page: Page, setting: LaidOut, report: Report) -> None:
        size = self.size.name
        if not page.flows and setting.measures[1:]:
            message = f"page {page.number} has split in two"
            report.error(
                self._place("", page), "overflow", message, "take page breaks out of style.css"
            )
        for number, found in enumerate(setting.measures, page.number):
            for name, over in found.too_wide.items():
                message = f"{_called(name)} is {ceil(over)} mm too wide for {size} page {number}"
                hint = "use fewer columns or shorter words, or less nesting"
                report.error(self._place(name, page), "overflow", message, hint)
            if found.too_low or (found.spare < -0.3 and not page.flows):
                name = next(iter(found.too_low), "")
                message = f"{_called(name)} does not fit on {size} page {number}: "
                message += f"{ceil(-found.spare)} mm over"
                hint = "shorten the page, move an entry, or mark an example `optional: yes`"
                hint = "split it up, or crop its picture" if page.flows else hint
                report.error(self._place(name, page), "overflow", message, hint)

    def _place(self, name: str, page: Page) -> Place:
        item = self.game.entries.get(name) or self.game.examples.get(name)
        return (item.id if item else (*page.planned.named, self.game.book.title)[0]).place


def _called(name: str) -> str:
    return f"`{name}`" if name else "the text"


def _anchors(setting: LaidOut) -> dict[str, int]:
    """The page on which each entry of a flow begins."""
    numbered = reversed(list(enumerate(setting.document.pages, 2)))
    return {name: number for number, page in numbered for name in page.anchors}
