"""A flat sheet: a masthead, level columns on as few sides as will do, and the credits."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import ceil

from colt_leaflet.document.manuscript import Manuscript
from colt_leaflet.document.plan import sheet_breaks
from colt_leaflet.paper.fitting.breaks import Strip
from colt_leaflet.paper.fitting.fitter import (
    FLOW_GAP,
    STRETCH,
    Fitter,
    Part,
)
from colt_leaflet.paper.fitting.layouts import LayoutCache
from colt_leaflet.paper.forms.page_size import GUTTER, Frame
from colt_leaflet.paper.job import PrintJob
from colt_leaflet.paper.pages.look import MM_PER_POINT
from colt_leaflet.paper.pages.page import MASTHEAD, Fit, Page
from colt_leaflet.paper.pages.writer import LeafletWriter

_USUAL_COLUMNS = 3
_FEWER_COLUMNS = ((0.62, 2), (0.14, 1))  # for rules that fill less than this share of a side
_NARROWEST = 19  # ems; larger type would leave too few words in a line
_BETWEEN = 4  # mm, between the columns and what is above or below them
_FEW_SIDES = 5  # more than these are set as they fall, neither squeezed nor grown
_WIDE_STRETCH = 1  # in ems, for gaps that have not grown already


def sheet_parts(fitter: Fitter) -> Iterator[Part]:
    leaflet, size = fitter.writer.game.book.leaflet, fitter.size
    asked = leaflet and leaflet.sheet
    type_size, columns, most = (
        (asked.type_size, asked.columns, asked.sides) if asked else (None,) * 3
    )
    start = Fit(max(type_size or size.type_size, size.smallest_type), gap=FLOW_GAP)
    masthead = Part(fitter.page(1, [MASTHEAD]), Fit(max(start.type_size, size.type_size)))
    credits = Part(fitter.page(1, [], is_last=True), Fit(size.type_size))
    above, below = (fitter.height(*part) + _BETWEEN for part in (masthead, credits))
    sheet = _Sheet(fitter, columns or _USUAL_COLUMNS, above, below)
    galley = fitter.measure(sheet.on(most or 0), start)
    load = Strip(galley, sheet.on(1), start).load
    if not columns and (fewer := [count for share, count in _FEWER_COLUMNS if load < share]):
        sheet = replace(sheet, columns=max(min(fewer), 1 + fitter.form.is_landscape))
        galley = fitter.measure(sheet.on(most or 0), start)
    needed = ceil(len(galley.rooms) / sheet.columns)  # and the credits may need one more
    least = 1 if needed <= _FEW_SIDES and not most else min(needed, most or needed)
    pages = [sheet.on(sides) for sides in range(least, min(needed + 1, most or needed + 1) + 1)]
    widest = round(pages[0].frames[0].text_width / _NARROWEST / MM_PER_POINT, 1)
    largest = type_size or min(size.largest_type, widest) if needed <= _FEW_SIDES else 0
    page, fit = fitter.fewest(pages, galley, largest, may_drop=bool(most))
    yield masthead
    yield Part(
        page,
        replace(fit, stretch=STRETCH if fit.gap > FLOW_GAP and not page.breaks else _WIDE_STRETCH),
    )
    frame = size.frame._replace(top=size.height - size.bottom_margin - below + _BETWEEN - 0.1)
    last = page.room_for // sheet.columns
    yield Part(replace(credits.page, number=last, frames=(frame,)), credits.fit)


def suits_landscape(manuscript: Manuscript, job: PrintJob) -> bool:
    """Would its wider columns keep whole a table that must otherwise be split?"""
    leaflet = manuscript.edition.game.book.leaflet
    columns = (leaflet and leaflet.sheet and leaflet.sheet.columns) or _USUAL_COLUMNS

    def tables(is_landscape: bool) -> int:
        writer = LeafletWriter(manuscript, replace(job, is_landscape=is_landscape))
        page = _Sheet(Fitter(writer, LayoutCache(), None), columns, 0, 0).on(1)
        return writer.section(page, Fit(writer.look.size.type_size)).count("<table")

    return tables(True) < tables(False)


@dataclass(frozen=True)
class _Sheet:
    fitter: Fitter
    columns: int
    above: float  # mm that the masthead takes from the first side
    below: float  # and the credits from the last

    def on(self, sides: int) -> Page:
        frames = [
            frame._replace(
                top=frame.top + (self.above if side == 1 else 0),
                bottom=frame.bottom + (self.below if side == sides else 0),
            )
            for side in range(1, max(sides, 1) + 2)  # one more, for whatever does not fit
            for frame in self._columns()
        ]
        contents, game = self.fitter.contents, self.fitter.writer.game
        return self.fitter.page(
            1,
            contents.flow,
            flows=True,
            frames=tuple(frames),
            columns=self.columns,
            room_for=sides * self.columns,
            breaks=frozenset(() if contents.is_excerpt else sheet_breaks(game)),
        )

    def _columns(self) -> list[Frame]:
        whole = self.fitter.size.frame
        step = (whole.text_width + GUTTER) / self.columns
        frames = [
            whole._replace(
                left=round(whole.left + n * step, 3),
                right=round(whole.right + (self.columns - 1 - n) * step, 3),
            )
            for n in range(self.columns)
        ]
        return frames[:: -1 if self.fitter.writer.language.direction == "rtl" else 1]
