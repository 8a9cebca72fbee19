"""Rules with no plan that run to many pages: a cover, contents, the text as it falls, an index."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from colt_leaflet.document.contents import Item
from colt_leaflet.document.manuscript import PageContent
from colt_leaflet.document.plan import CONTENTS, COVER, INDEX
from colt_leaflet.document.sections import Section
from colt_leaflet.paper.fitting.fitter import (
    FLOW_GAP,
    MOST_NOTES,
    Fitter,
    Part,
    note_lines,
)
from colt_leaflet.paper.fitting.layouts import LaidOut
from colt_leaflet.paper.fitting.spare import spare_parts, useful_pages
from colt_leaflet.paper.pages.page import Fit, Page

LONG = 12  # pages; past this, a reader needs an index, and the chapter in the foot
_MOST_ON_A_COVER = 24  # chapters, in its list of contents
_WORTH_FINISHING = 16  # pages; a flow that short is worth laying out again to finish it neatly
_SHORTEST = 12  # pages, by `fewest_pages`: about twice that as they are really set
_LOOSEST = 2.6  # real pages, to each of those


def long_parts(fitter: Fitter) -> Iterator[Part]:
    fit = Fit(fitter.size.type_size, gap=FLOW_GAP)
    cover, bodies = _cover_and_bodies(fitter, fit)
    yield cover
    starts, last = cover.page.pages, bodies[-1]
    printed = [item for body in bodies for item in body.content.items]
    spare = [n for body in bodies for n in fitter.trial(body, fit).blanks(body.number)]
    laid_out = fitter.trial(last, fit)
    if last.is_in_long_book:
        yield from (Part(body, fit) for body in bodies)
        number = last.number + len(laid_out.measures)
        last = replace(last, number=number, content=PageContent([INDEX]), pages=starts, digits={})
        laid_out = fitter.trial(last, fit)
        printed.append(INDEX)
    if len(laid_out.measures) <= _WORTH_FINISHING:
        last, fit = _finished(fitter, Part(last, fit), laid_out, starts)
    yield Part(last, fit)
    count = last.number + len(laid_out.measures) - 1
    total = fitter.form.padded(count if last.is_last else count + 1)
    spare += range(count + 1, total + 1)
    useful = useful_pages(fitter, len(spare), cover.page, has_back=total in spare, printed=printed)
    yield from spare_parts(fitter, spare, useful, cover.page, total)


def _cover_and_bodies(fitter: Fitter, fit: Fit) -> tuple[Part, list[Page]]:
    """The contents go on the cover, if they fit and the book is not long; or else on page 2."""
    if bodies := _instalments(fitter, fit):
        page = fitter.page(1, [COVER], is_in_long_book=True, pages=bodies[0].stated)
        return fitter.filled(page, has_contents=False), bodies
    items = fitter.contents.flow
    is_long = fitter.writer.fewest_pages(fit) > LONG
    is_on_cover = not is_long and len(fitter.contents.chapters) <= _MOST_ON_A_COVER
    while True:
        opening = [] if is_on_cover else [CONTENTS]
        body = fitter.page(2, [*opening, *items], flows=True, is_in_long_book=is_long)
        laid_out = fitter.trial(body, fit)
        if not is_long and len(laid_out.measures) + 1 > LONG:
            is_long, is_on_cover = True, False
            continue
        # An entry that style.css hides has no anchor; the proof will report it.
        pages = dict.fromkeys(body.entries, body.number) | laid_out.starts(body.number)
        page = fitter.page(1, [COVER], is_in_long_book=is_long, pages=pages)
        cover = fitter.filled(page, has_contents=is_on_cover)
        if cover.fit.has_contents == is_on_cover:
            return cover, [body]
        is_on_cover = False


def _finished(fitter: Fitter, part: Part, plain: LaidOut, starts: Mapping[str, int]) -> Part:
    """End with a few lines for notes, leave out references to the page that they are on and,
    where it saves padding, end on the back cover; so long as no entry moves."""
    body, fit = replace(part.page, run_on=plain.run_on()), part.fit
    spare, end = plain.measures[-1].spare, body.number + len(plain.measures) - 1
    is_last = fitter.form.padded(end) == end
    if is_last:
        spare -= fitter.height(fitter.page(0, [], is_last=True, pages=starts), fit) + 5
    spare = min(spare, MOST_NOTES * plain.measures[-1].room) if fitter.has_notes else 0
    lines = note_lines(spare, fit.type_size, needs_heading=True)
    filled = replace(fit, note_lines=lines if lines > 2 else 0)
    for attempt in (
        Part(replace(body, is_last=is_last, pages=starts), filled),
        Part(replace(body, is_last=is_last), filled),
        Part(replace(body, pages=starts), fit),
    ):
        if fitter.is_unmoved(attempt, plain):
            return attempt
    return part


def _instalments(fitter: Fitter, fit: Fit) -> list[Page]:
    """Runs of pages, from the contents on page 2. None, if the book is better laid out whole.

    Laying out takes several times the memory of the pages that it leaves, so it is done a little at
    a time. The price is that each instalment begins a page, and that a cited page has a set width.
    """
    runs = list(_runs(fitter, fit))
    if not runs[1:]:
        return []
    digits = dict(_guessed_digits(fitter, fit))
    while True:
        pages, starts, number = [], dict[str, int](), 2
        for items in runs:
            page = fitter.page(number, items, flows=True, is_in_long_book=True, digits=digits)
            count, found = fitter.cache.survey(fitter.writer, page, fit)
            pages.append(page)
            # An entry that style.css hides has no anchor; the proof will report it.
            starts |= {name: found.get(name, number) for name in page.entries}
            number += count
        needed = {name: max(digits[name], len(str(start))) for name, start in starts.items()}
        if needed.items() <= digits.items():
            return [replace(page, stated=starts) for page in pages]
        digits = digits | needed


def _guessed_digits(fitter: Fitter, fit: Fit) -> Iterator[tuple[str, int]]:
    """On the high side: one too many is a small gap, but one too few is another survey."""
    reached = 3.0
    for chapter in fitter.contents.chapters:
        reached += _LOOSEST * fitter.writer.fewest_pages(fit, [chapter])
        yield from ((one.entry.id, len(str(round(reached)))) for one in chapter.walk())


def _runs(fitter: Fitter, fit: Fit) -> Iterator[list[Item]]:
    """Each but the first begins with a chapter; and none with a spread, which needs a left page."""
    run: list[Item] = [CONTENTS]
    length, left = 0.0, fitter.writer.fewest_pages(fit)
    for item in fitter.contents.flow:
        if isinstance(item, Section):
            if min(length, left) >= _SHORTEST and not item.entry.spread:
                yield run
                run, length = [], 0
            own = fitter.writer.fewest_pages(fit, [item])
            length, left = length + own, left - own
        run.append(item)
    yield run
