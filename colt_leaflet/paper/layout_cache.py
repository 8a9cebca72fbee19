"""Keeps what has been laid out, so that a page is laid out once however often it is wanted."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from markupsafe import Markup

from colt_leaflet.paper.pages.page import GAP, Fit, Page
from colt_leaflet.paper.pages.writer import LeafletWriter
from colt_leaflet.paper.weasy.boxes import TypesetDocument
from colt_leaflet.paper.weasy.measure import Measure, measure
from colt_leaflet.paper.weasy.typesetter import Typesetter

_PIXELS_PER_POINT = 96 / 72


@dataclass(frozen=True)
class LaidOut:
    """Some HTML, laid out. `fullness` is each page's share in use, before any stretching."""

    html: Markup
    document: TypesetDocument
    measures: list[Measure]
    fullness: list[float]


class LayoutCache:
    def __init__(self) -> None:
        self.key: object = None
        self._typesetter: Typesetter | None = None
        self._layouts: dict[tuple[str, float | None], LaidOut] = {}
        self._earlier = self._layouts.copy()

    def typesetter(self, writer: LeafletWriter) -> Typesetter:
        fonts = writer.fonts
        key = (writer.document([]), [face.file.digest for face in fonts.faces if face.file])
        if key != self.key or self._typesetter is None:
            urls = [url for _, url in fonts.as_files()]
            self._typesetter = Typesetter(
                writer.css, writer.own_css, urls, fonts.already_read(), fonts.emoji_families
            )
            self.key = key
            self._layouts, self._earlier = {}, {}
        return self._typesetter

    def trial(self, writer: LeafletWriter, page: Page, fit: Fit) -> LaidOut:
        section = writer.section(page, fit)

        def lay_out() -> LaidOut:
            document = self.typesetter(writer).lay_out(writer.document([section], page.number))
            measures = [measure(laid) for laid in document.pages]
            fullness = [(found.used - found.notes) / found.room for found in measures]
            return LaidOut(section, document, measures, fullness)

        return self._kept((section, None), lay_out)

    def final(self, writer: LeafletWriter, page: Page, fit: Fit) -> LaidOut:
        """A trial at the usual gaps, respaced."""
        if page.flows:
            return self.trial(writer, page, fit)
        trial = self.trial(writer, page, replace(fit, gap=GAP))

        def respace() -> LaidOut:
            extra = (fit.gap - GAP) * fit.type_size * _PIXELS_PER_POINT
            document = self.typesetter(writer).respace(trial.document, extra)
            measures = [measure(laid) for laid in document.pages]
            return LaidOut(writer.section(page, fit), document, measures, trial.fullness)

        return self._kept((trial.html, fit.gap), respace)

    def sweep(self) -> None:
        """Forget whatever has not been used since the last sweep."""
        self._earlier, self._layouts = self._layouts, {}

    def _kept(self, key: tuple[str, float | None], make: Callable[[], LaidOut]) -> LaidOut:
        if key not in self._layouts:
            self._layouts[key] = self._earlier.get(key) or make()
        return self._layouts[key]
