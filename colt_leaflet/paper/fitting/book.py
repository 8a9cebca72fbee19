"""Rules with no plan that take few pages: they begin under the title, and fill what is folded."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil, floor

from colt_leaflet.document.contents import Item
from colt_leaflet.document.plan import COVER
from colt_leaflet.paper.fitting.fitter import (
    FLOW_GAP,
    Fitter,
    Part,
)
from colt_leaflet.paper.fitting.long_book import long_parts
from colt_leaflet.paper.fitting.spare import spare_parts, useful_pages
from colt_leaflet.paper.pages.page import Fit

_SHORT = 5.5  # pages, with the title; a longer booklet can give a whole one to its cover
_ROOMY = 1.3  # times their usual room, that the rules may take
_THINNEST = 0.45  # share of each page, past which they are spread no further


def flowing_parts(fitter: Fitter) -> Iterator[Part]:
    start, fixed = Fit(fitter.size.type_size, gap=FLOW_GAP), fitter.form.most_pages
    if not fixed and fitter.writer.fewest_pages(start) > _SHORT - 1.5:
        return long_parts(fitter)
    items = [COVER, *fitter.contents.flow]
    page = fitter.page(1, items, flows=True, is_last=True, room_for=fitter.form.page_multiple)
    galley = fitter.measure(page, start)
    count, length = len(galley.rooms), fitter.load(page, start)
    if not fixed and length > _SHORT:
        return long_parts(fitter)
    if count > page.room_for:
        if squeezed := fitter.fit(page, galley) if fixed else fitter.squeezed(page, galley):
            return _finished(fitter, squeezed, [], page.room_for)
        page = replace(page, room_for=fitter.form.padded(count))
    total = page.room_for
    # Larger type comes before any extra page but the back.
    spare = min(total - count, max(total - ceil(length * _ROOMY), 1))
    like = replace(page, pages=dict.fromkeys(page.entries, total))
    useful = useful_pages(fitter, spare, like, has_back=True, printed=items)
    if spare:
        most = max(count, floor(length / _THINNEST))
        page = replace(page, is_last=False, room_for=min(total - len(useful), most))
    part = fitter.fit(page, galley, fitter.size.largest_type, may_drop=bool(fixed))
    return _finished(fitter, part, useful, total)


def _finished(fitter: Fitter, part: Part, useful: list[list[Item]], total: int) -> Iterator[Part]:
    if not fitter.fits(part):
        yield part
        return
    laid_out, fit = fitter.trial(*part), part.fit
    # Now that the pages are known, a reference to the one that it is on can go.
    pages = dict.fromkeys(part.page.entries, 1) | laid_out.starts(1)
    tidied = Part(replace(part.page, pages=pages, run_on=laid_out.run_on()), fit)
    cites = any(found.cited for found in laid_out.measures)
    yield tidied if cites and fitter.is_unmoved(tidied, laid_out) else part
    numbers = [*laid_out.blanks(1), *range(len(laid_out.measures) + 1, total + 1)]
    yield from spare_parts(fitter, numbers, useful, tidied.page, total, fit.type_size)
