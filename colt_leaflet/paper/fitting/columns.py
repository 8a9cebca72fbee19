"""A flat sheet: a masthead, level columns on as few sides as will do, and the credits."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import ceil

from colt_leaflet.document.plan import sheet_breaks
from colt_leaflet.paper.fitting.breaks import chosen_breaks
from colt_leaflet.paper.fitting.desk import Desk, Part
from colt_leaflet.paper.fitting.flow import STRETCH, USUAL_GAP, Flow
from colt_leaflet.paper.forms.page_size import GUTTER, Frame
from colt_leaflet.paper.pages.look import MM_PER_POINT
from colt_leaflet.paper.pages.page import MASTHEAD, Fit

_USUAL_COLUMNS = 3
_FEWER_COLUMNS = ((0.62, 2), (0.14, 1))  # for rules that fill less than this share of a side
_NARROWEST = 19  # ems; larger type would leave too few words in a line
_BETWEEN = 4  # mm, between the columns and what is above or below them
_WORTH_SQUEEZING = 5  # sides
_FOR_WHOLE_CHAPTERS = 0.94  # type may shrink this far, for each column to begin with a chapter
_CLOSE_GAP, _WIDE_STRETCH = 0.55, 1  # in ems: then gaps close, and open again in short columns
_NEARLY_LEVEL = 0.8  # of the tallest column, that the shortest must then reach


def sheet_parts(desk: Desk) -> Iterator[Part]:
    leaflet = desk.writer.game.book.leaflet
    asked = leaflet and leaflet.sheet
    type_size, columns, most = (
        (asked.type_size, asked.columns, asked.sides) if asked else (None,) * 3
    )
    breaks = frozenset(() if desk.contents.is_excerpt else sheet_breaks(desk.writer.game))
    start = max(type_size or desk.size.type_size, desk.size.smallest_type)
    fit = Fit(start, gap=USUAL_GAP, breaks=breaks)
    masthead = Part(desk.page(1, [MASTHEAD]), Fit(max(start, desk.size.type_size)))
    credits = Part(desk.page(1, [], is_last=True), Fit(desk.size.type_size))
    above, below = (desk.height(*part) + _BETWEEN for part in (masthead, credits))
    sheet = _Sheet(desk, columns or _USUAL_COLUMNS, above, below)
    if not columns:
        load = sheet.flow(1).load(fit)
        fewest = min((count for share, count in _FEWER_COLUMNS if load < share), default=0)
        sheet = replace(sheet, columns=max(fewest, 1 + desk.form.is_landscape)) if fewest else sheet
    sides, tight = sheet.within(most, fit) if most else sheet.fewest_sides(fit)
    flow = sheet.flow(sides)
    if tight == fit and flow.fits(fit) and sides <= _WORTH_SQUEEZING:
        widest = flow.page.frames[0].text_width / _NARROWEST / MM_PER_POINT
        tight = flow.grown(fit, type_size or min(desk.size.largest_type, round(widest, 1)))
    yield masthead
    least = min(tight.type_size, fit.type_size) * _FOR_WHOLE_CHAPTERS
    if breaks:
        yield Part(flow.page, replace(tight, stretch=_WIDE_STRETCH))
    elif sides == 1 and (whole := sheet.by_chapter(tight, least)):
        yield Part(flow.page, replace(tight := whole, stretch=_WIDE_STRETCH))
    else:
        yield Part(sheet.levelled(sides, tight).page, replace(tight, stretch=STRETCH))
    frame = desk.size.frame
    frame = frame._replace(top=frame.height - frame.bottom - below + _BETWEEN - 0.1)
    last = ceil(len(flow.measures(tight)) / sheet.columns)
    yield Part(replace(credits.page, number=last, frames=(frame,)), credits.fit)


def table_count(desk: Desk) -> int:
    """With each part of a split table counted. Nothing is laid out."""
    leaflet = desk.writer.game.book.leaflet
    columns = leaflet and leaflet.sheet and leaflet.sheet.columns
    flow = _Sheet(desk, columns or _USUAL_COLUMNS, 0, 0).flow(1)
    return flow.html(Fit(desk.size.type_size)).count("<table")


@dataclass(frozen=True)
class _Sheet:
    desk: Desk
    columns: int
    above: float  # mm that the masthead takes from the first side
    below: float  # and the credits from the last

    def flow(self, sides: int, levelled: float = 0) -> Flow:
        frames = [
            frame._replace(
                top=frame.top + (self.above if side == 1 else 0),
                bottom=frame.bottom + (self.below + levelled if side == sides else 0),
            )
            for side in range(1, sides + 2)  # one more, for whatever does not fit
            for frame in self._columns()
        ]
        page = self.desk.page(
            1,
            self.desk.contents.flow,
            flows=True,
            frames=tuple(frames),
            columns=self.columns,
            room_for=sides * self.columns,
            levelled=levelled,
        )
        return Flow(self.desk, page)

    def within(self, most: int, fit: Fit) -> tuple[int, Fit]:
        sides = self._needed(fit, most)
        return sides, self.flow(sides).tightened(fit)

    def fewest_sides(self, fit: Fit) -> tuple[int, Fit]:
        needed = self._needed(fit)
        for sides in range(1, needed if needed <= _WORTH_SQUEEZING else 0):
            flow = self.flow(sides)
            if self.flow(1).might_fit(fit, times=sides):
                tight = flow.tightened(fit, may_drop=False)
                if flow.fits(tight):
                    return sides, tight
        flow = self.flow(needed)
        return needed, flow.tightened(fit, may_drop=False)

    def by_chapter(self, fit: Fit, least: float) -> Fit | None:
        """For one side, a setting at which no chapter runs from one column to the next."""
        flow = self.flow(1)
        chapters = [chapter.entry.id for chapter in flow.page.content.chapters]
        if not 1 < self.columns <= len(chapters) or not flow.fits(fit):
            return None
        least = max(least, self.desk.size.smallest_type)
        close = replace(fit, gap=min(fit.gap, _CLOSE_GAP), leading=min(fit.leading, Fit.leading))
        sizes = (round(fit.type_size - (fit.type_size - least) * n / 3, 2) for n in range(4))
        for smaller in (replace(close, type_size=size) for size in dict.fromkeys(sizes)):
            breaks = chosen_breaks(flow.measures(smaller), chapters[1:], (), self.columns, 0)
            whole = replace(smaller, breaks=breaks)
            if len(breaks) == self.columns - 1 and flow.fits(whole):
                columns, gap = flow.measures(whole), _WIDE_STRETCH * whole.type_size * MM_PER_POINT
                shortest = min(found.used + gap * found.gaps for found in columns)
                is_level = shortest >= _NEARLY_LEVEL * max(found.used for found in columns)
                return whole if is_level else None
        return None

    def levelled(self, sides: int, fit: Fit) -> Flow:
        """With the last side's columns no taller than they need be."""
        flow = self.flow(sides)
        last = flow.measures(fit)[(sides - 1) * self.columns :]
        if not flow.fits(fit) or not last or self.columns == 1:
            return flow
        room, mean = last[0].room, sum(found.used for found in last) / self.columns
        for slack in (3, 7, 13, 22, 40) if sides <= _WORTH_SQUEEZING else (13,):
            if mean + slack >= room:
                break
            if (level := self.flow(sides, round(room - mean - slack, 1))).fits(fit):
                return level
        return flow

    def _needed(self, fit: Fit, most: int = 0) -> int:
        """Sides, at this setting. The credits take room on whichever is last."""
        sides = ceil(len(self.flow(1).measures(fit)) / self.columns)
        if most and sides > most:
            return most
        while (taken := ceil(len(self.flow(sides).measures(fit)) / self.columns)) > sides != most:
            sides += 1
        return max(min(sides, taken), 1) if self.flow(taken).fits(fit) else sides

    def _columns(self) -> list[Frame]:
        whole = self.desk.size.frame
        step = (whole.text_width + GUTTER) / self.columns
        frames = [
            whole._replace(
                left=round(whole.left + n * step, 3),
                right=round(whole.right + (self.columns - 1 - n) * step, 3),
            )
            for n in range(self.columns)
        ]
        return frames[:: -1 if self.desk.writer.language.direction == "rtl" else 1]
