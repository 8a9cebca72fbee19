"""Rules with no plan that take few pages: they begin under the title, and fill what is folded."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil, floor

from colt_leaflet.document.plan import COVER
from colt_leaflet.paper.fitting.desk import Desk, Part
from colt_leaflet.paper.fitting.flow import USUAL_GAP, Flow
from colt_leaflet.paper.fitting.long_book import long_parts
from colt_leaflet.paper.fitting.spare import spare_parts, useful_pages
from colt_leaflet.paper.pages.page import Fit

_SHORT = 5.5  # pages, with the title; a longer booklet can give a whole one to its cover
_SMALL_ART = 0.6
_ROOMY = 1.3  # times their usual room, that the rules may take
_THINNEST = 0.45  # share of each page, past which they are spread no further


def flowing_parts(desk: Desk) -> Iterator[Part]:
    fit, fixed = Fit(desk.size.type_size, gap=USUAL_GAP), desk.form.most_pages
    if not fixed and desk.writer.fewest_pages(fit) > _SHORT - 1.5:
        return long_parts(desk)
    page = desk.page(1, [COVER, *desk.contents.flow], flows=True, is_last=True)
    flow = Flow(desk, page).within(fixed or desk.form.page_multiple)
    if not fixed and flow.load(fit) * flow.page.room_for > _SHORT:
        return long_parts(desk)
    if fixed or flow.might_fit(fit):
        tight = flow.tightened(fit, may_drop=bool(fixed))
        if fixed or flow.fits(tight):
            return _filled(flow, tight, may_grow=tight == fit)
    total = desk.form.padded(len(flow.measures(fit)))
    return _filled(flow.within(total), fit, may_grow=True)


def _filled(flow: Flow, fit: Fit, *, may_grow: bool) -> Iterator[Part]:
    desk, total = flow.desk, flow.page.room_for
    if not flow.fits(fit):
        yield Part(flow.page, fit)
        return
    filled, spare = flow.load(fit) * total, total - len(flow.measures(fit))
    if may_grow:  # larger type comes before any extra page but the back
        spare = min(spare, max(total - ceil(filled * _ROOMY), 1))
    like = replace(flow.page, pages=dict.fromkeys(flow.page.entries, total))
    useful = useful_pages(desk, spare, like, has_back=True, printed=flow.page.content.items)
    if spare:
        most = max(len(flow.measures(fit)), floor(filled / _THINNEST))
        flow = Flow(desk, replace(flow.page, is_last=False)).within(min(total - len(useful), most))
    if may_grow:
        fit = flow.grown(fit, desk.size.largest_type)
    fit = flow.broken(_with_rules_on_the_cover(flow, fit))
    laid_out = flow.laid_out(fit)
    count, starts = len(laid_out.measures), laid_out.starts(1)
    # Now that the pages are known, a reference to the one that it is on can go.
    pages = dict.fromkeys(flow.page.entries, 1) | starts
    page = replace(flow.page, pages=pages, run_on=laid_out.run_on())
    tidied = desk.trial(page, fit) if any(found.cited for found in laid_out.measures) else laid_out
    has_same_pages = (len(tidied.measures), tidied.starts(1)) == (count, starts)
    is_same = has_same_pages and tidied.run_on() <= page.run_on
    yield Part(page if is_same and tidied is not laid_out else flow.page, fit)
    numbers = [*laid_out.blanks(1), *range(count + 1, total + 1)]
    yield from spare_parts(desk, numbers, useful, page, total, fit.type_size)


def _with_rules_on_the_cover(flow: Flow, fit: Fit) -> Fit:
    """The picture gives way, if that lets the first chapter begin there, or be there whole."""

    def merit(fit: Fit) -> int:
        laid_out, first = flow.laid_out(fit), flow.page.content.chapters[:1]
        is_whole = not any(chapter.entry.id in laid_out.run_on() for chapter in first)
        return 1 + is_whole if laid_out.measures[0].tops else 0

    smaller = replace(fit, art=min(fit.art, _SMALL_ART))
    return smaller if merit(fit) < 2 and merit(smaller) > merit(fit) and flow.fits(smaller) else fit
