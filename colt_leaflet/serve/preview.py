"""What `serve` shows: the last good pages, and the latest problems."""

import hashlib
import threading
from collections.abc import Callable
from functools import cache, partial
from typing import Any

from colt_leaflet.diagnostics import Report
from colt_leaflet.diagnostics.formats import as_text
from colt_leaflet.paper.forms.sheets import Placed, plan_sheets
from colt_leaflet.paper.job import PrintJob
from colt_leaflet.paper.layout_cache import LaidOut, LayoutCache
from colt_leaflet.paper.pagination import ComposedLeaflet, Compositor
from colt_leaflet.paper.printer import as_printed
from colt_leaflet.paper.raster import page_picture
from colt_leaflet.pipeline import stages
from colt_leaflet.pipeline.stages import EditionChoice
from colt_leaflet.source.folder import GameFiles
from colt_leaflet.web.reference import reference_page

_PIXELS = 1000


class Preview:
    """Pictures and the web page are made when first asked for, so a save shows its page at once."""

    def __init__(self, files: GameFiles, choice: EditionChoice, job: PrintJob) -> None:
        self.files, self.choice, self.job = files, choice, job
        self.state: dict[str, Any] = {
            "version": 0,
            "title": files.slug,
            "problems": [],
            "pages": [],
        }
        self._made: dict[str, Callable[[], bytes]] = {}
        self._layouts = LayoutCache()
        self._press = threading.Lock()  # neither WeasyPrint nor PDFium can be shared by threads
        self._changed = threading.Condition()

    def rebuild(self) -> Report:
        report, shown = Report(), {}
        with self._press:
            self.files.workspace.forget()
            try:
                with report.catching():
                    shown = self._compose(report)
            except Exception as error:  # whatever a save holds, the next one must be seen
                hint = "this is a fault in colt-leaflet; undo the last change to carry on"
                report.error(self.files.place, "internal", f"{type(error).__name__}: {error}", hint)
        problems = [{"severity": d.severity, "text": as_text(d)} for d in report.in_order()[:100]]
        with self._changed:
            self.state = {
                **self.state,
                **shown,
                "problems": problems,
                "version": self.state["version"] + 1,
            }
            self._changed.notify_all()
        return report

    def state_after(self, version: int) -> dict[str, Any]:
        with self._changed:
            self._changed.wait_for(lambda: self.state["version"] != version, timeout=20)
            return self.state

    def file(self, name: str) -> bytes | None:
        with self._press:
            make = self._made.get(name)
            return make() if make else None

    def _compose(self, report: Report) -> dict[str, Any]:
        manuscript = stages.open_edition(self.files, self.choice, report)
        game, own = manuscript.edition.game, Report()
        compositor = Compositor(manuscript, self.job, self._layouts)
        leaflet = compositor.compose(None, own)
        compositor.report_complaints(own)
        report.extend(stages.without_allowed(list(own), game, ""))
        self._layouts.sweep()
        if own.failed() and self._made:
            return {}
        made, pages = self._pictures(compositor, leaflet)
        web = f"reference-{self.state['version'] + 1}.html"
        self._made = {**made, web: cache(lambda: reference_page(manuscript).encode())}
        return {
            "title": game.book.title,
            "pages": pages,
            "web": web,
            "dropped": leaflet.dropped,
            "aspect": self.job.page_size.width / self.job.page_size.height,
            **_sheet_view(self.job, len(pages)),
        }

    def _pictures(
        self, compositor: Compositor, leaflet: ComposedLeaflet
    ) -> tuple[dict[str, Callable[[], bytes]], list[dict[str, Any]]]:
        """Named for their content, so that the browser fetches only the pages that changed."""

        def picture(setting: LaidOut, index: int) -> bytes:
            page = setting.document.pages[index]
            return page_picture(
                compositor.typesetter.write(setting.document, [page], tagged=False),
                0,
                _PIXELS,
                "JPEG",
            )

        made, pages = {}, []
        for setting in leaflet.settings:
            source = f"{compositor.cache.key}{setting.html}"
            digest = hashlib.sha256(source.encode()).hexdigest()[:16]
            for index, (found, share) in enumerate(
                zip(setting.measures, setting.fullness, strict=True)
            ):
                name = f"page-{digest}-{index}.jpg"
                made[name] = self._made.get(name) or cache(partial(picture, setting, index))
                pages.append(
                    {"picture": name, "full": round(100 * min(share, found.used / found.room))}
                )
        return made, pages


def _sheet_view(job: PrintJob, page_count: int) -> dict[str, Any]:
    """Each sheet's printed sides. Lengths are shares of the sheet's width and height."""
    width, height = job.form.sheet_size
    sheets = [as_printed(job, sheet) for sheet in plan_sheets(job.form, [page_count])]

    def shown(placed: Placed) -> dict[str, float]:
        return {
            "page": placed.page,
            "x": placed.x / width,
            "y": placed.y / height,
            "width": job.page_size.width / width,
            "turn": placed.turn,
        }

    return {
        "sheetAspect": width / height,
        "sheets": [
            [list(map(shown, side.pages)) for side in sheet if side.pages] for sheet in sheets
        ],
    }
