"""A very long book's chapters in, a few runs of pages out, each to be laid out by itself.

Laying out takes several times the memory of the pages that it leaves, so it is done a little at a
time. The price is that each instalment begins a page, and that a cited page has a set width.
"""

from collections.abc import Iterator
from dataclasses import replace

from colt_leaflet.document.contents import Item
from colt_leaflet.document.plan import CONTENTS
from colt_leaflet.document.sections import Section
from colt_leaflet.paper.fitting.desk import Desk
from colt_leaflet.paper.pages.page import Fit, Page

_SHORTEST = 12  # pages, by `fewest_pages`: about twice that as they are really set
_LOOSEST = 2.6  # real pages, to each of those


def instalments(desk: Desk, fit: Fit) -> list[Page]:
    """From the contents, on page 2. None, if the book is better laid out whole."""
    runs = list(_runs(desk, fit))
    if not runs[1:]:
        return []
    digits = dict(_guessed_digits(desk, fit))
    while True:
        pages, starts, number = [], dict[str, int](), 2
        for items in runs:
            page = desk.page(number, items, flows=True, is_in_long_book=True, digits=digits)
            count, found = desk.cache.survey(desk.writer, page, fit)
            pages.append(page)
            # An entry that style.css hides has no anchor; the proof will report it.
            starts |= {name: found.get(name, number) for name in page.entries}
            number += count
        needed = {name: max(digits[name], len(str(start))) for name, start in starts.items()}
        if needed.items() <= digits.items():
            return [replace(page, stated=starts) for page in pages]
        digits = digits | needed


def _guessed_digits(desk: Desk, fit: Fit) -> Iterator[tuple[str, int]]:
    """On the high side: one too many is a small gap, but one too few is another survey."""
    reached = 3.0
    for chapter in desk.contents.chapters:
        reached += _LOOSEST * desk.writer.fewest_pages(fit, [chapter])
        yield from ((one.entry.id, len(str(round(reached)))) for one in chapter.walk())


def _runs(desk: Desk, fit: Fit) -> Iterator[list[Item]]:
    """Each but the first begins with a chapter; and none with a spread, which needs a left page."""
    run: list[Item] = [CONTENTS]
    length, left = 0.0, desk.writer.fewest_pages(fit)
    for item in desk.contents.flow:
        if isinstance(item, Section):
            if min(length, left) >= _SHORTEST and not item.entry.spread:
                yield run
                run, length = [], 0
            own = desk.writer.fewest_pages(fit, [item])
            length, left = length + own, left - own
        run.append(item)
    yield run
