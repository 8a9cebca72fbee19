"""Rules with no plan that run to many pages: a cover, contents, the text as it falls, an index."""

from collections.abc import Iterator
from dataclasses import replace

from colt_leaflet.document.manuscript import Item, PageContent
from colt_leaflet.document.plan import CONTENTS, COVER, INDEX
from colt_leaflet.document.sections import Section
from colt_leaflet.paper.fitting.fitter import FLOW_GAP, Fitter, Part
from colt_leaflet.paper.fitting.spare import spare_parts, useful_pages
from colt_leaflet.paper.pages.page import Fit, Page

LONG = 12  # pages; past this, a reader needs an index, and the chapter in the foot
_SHORTEST = 12  # pages, by `fewest_pages`: about twice that as they are really set
_LOOSEST = 2.6  # real pages, to each of those


def long_parts(fitter: Fitter) -> Iterator[Part]:
    fit = Fit(fitter.size.type_size, gap=FLOW_GAP)
    if bodies := _instalments(fitter, fit):
        starts = bodies[0].stated
    else:
        body = fitter.page(2, [CONTENTS, *fitter.contents.flow], flows=True, is_in_long_book=True)
        # An entry that style.css hides has no anchor; the proof will report it.
        bodies, starts = [body], dict.fromkeys(body.entries, 2) | fitter.trial(body, fit).starts(2)
    cover = fitter.page(1, [COVER], is_in_long_book=True, pages=starts)
    yield fitter.filled(cover, has_contents=False)
    yield from (Part(body, fit) for body in bodies)
    number = bodies[-1].number + len(fitter.trial(bodies[-1], fit).measures)
    index = replace(cover, number=number, content=PageContent([INDEX]), flows=True)
    count = number + len(fitter.trial(index, fit).measures) - 1
    with_credits = Part(replace(index, is_last=True), fit)  # where that saves padding
    if fitter.form.padded(count) == count and fitter.is_unmoved(
        with_credits, fitter.trial(index, fit)
    ):
        index = with_credits.page
    yield Part(index, fit)
    total = fitter.form.padded(count if index.is_last else count + 1)
    spare = [n for body in bodies for n in fitter.trial(body, fit).blanks(body.number)]
    spare += range(count + 1, total + 1)
    printed = [INDEX, *(item for body in bodies for item in body.content.items)]
    useful = useful_pages(fitter, len(spare), cover, has_back=total in spare, printed=printed)
    yield from spare_parts(fitter, spare, useful, cover, total)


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
