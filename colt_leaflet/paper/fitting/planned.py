"""Pages as the game's plan gives them, and spare ones wherever the form needs more."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from math import inf

from colt_leaflet.document.manuscript import PageContent
from colt_leaflet.paper.fitting.desk import Desk, Part
from colt_leaflet.paper.fitting.flow import USUAL_GAP
from colt_leaflet.paper.fitting.long_book import LONG
from colt_leaflet.paper.fitting.spare import spare_parts, useful_pages
from colt_leaflet.paper.pages.look import MM_PER_POINT
from colt_leaflet.paper.pages.page import Fit, Page

TOO_FEW_TO_LIST = 4  # pages, on a cover
_GROWTH = 0.3  # points, at each try
_SHORTEST_LINE = 24.2  # ems: in less, entries shown as cards lose their roundels
_FULL = 0.96  # of a panel, which leaves its gaps room to open


def planned_parts(desk: Desk) -> Iterator[Part]:
    plan = desk.contents.plan
    lengths = [1] * len(plan)
    parts, total = _set(desk, plan, lengths)
    if desk.writer.manuscript.runs_on and not desk.form.most_pages:
        # Longer pages change the numbers, which may lengthen a page again; none is shortened.
        while (
            found := [max(n, _length(desk, p)) for n, p in zip(lengths, parts, strict=True)]
        ) != lengths:
            parts, total = _set(desk, plan, lengths := found)
    like, printed = parts[0].page, [item for page in plan for item in page.items]
    reached = {
        part.page.number + n
        for part in parts
        for n in range(_length(desk, part) if part.page.flows else 1)
    }
    spare = [number for number in range(1, total + 1) if number not in reached]
    useful = useful_pages(desk, len(spare), like, has_back=total in spare, printed=printed)
    yield from parts
    yield from spare_parts(desk, spare, useful, like, total)


def _set(desk: Desk, plan: Sequence[PageContent], lengths: list[int]) -> tuple[list[Part], int]:
    """Each of the plan's pages, and how many the leaflet has."""
    numbers, total = _numbers(desk, plan, lengths)
    pages: dict[str, int] = {}
    for number, content in zip(numbers, plan, strict=True):
        pages |= {one.entry.id: number for one in content.sections() if not one.is_continued}
    made = [
        desk.page(
            number,
            content,
            is_last=number + length - 1 == total,
            flows=length > 1,
            is_in_long_book=total > LONG,
        )
        for number, length, content in zip(numbers, lengths, plan, strict=True)
    ]
    running = Fit(desk.size.type_size, gap=USUAL_GAP)
    for page in (page for page in made if page.flows):
        starts = desk.trial(replace(page, pages=dict(pages)), running).starts(page.number)
        pages |= {name: starts[name] for name in page.entries if name in starts}
    size = _panel_type(desk, [replace(page, pages=pages) for page in made])
    parts = [
        Part(replace(page, pages=pages), running)
        if page.flows
        else desk.fitted(
            replace(page, pages=pages),
            type_size=size,
            has_notes=page.is_last,
            has_contents=total > TOO_FEW_TO_LIST,
        )
        for page in made
    ]
    return parts, total


def _panel_type(desk: Desk, pages: Sequence[Page]) -> float:
    """A tri-fold or zine cannot be shorter, so its type grows until one panel is full."""
    least = desk.size.type_size
    if not desk.form.most_pages:
        return least

    def load(page: Page, size: float) -> float:
        found = desk.trial(page, Fit(size)).measures[0]
        return inf if found.too_wide else found.used / found.room

    fullest = max(load(page, least) for page in pages)
    largest = min(desk.size.largest_type, desk.size.text_width / _SHORTEST_LINE / MM_PER_POINT)
    size = round(min(least * (_FULL / fullest) ** 0.6, largest), 1)
    while size > least and any(load(page, size) > 1 for page in pages):
        size = round(size - _GROWTH, 1)
    return max(size, least)


def _length(desk: Desk, part: Part) -> int:
    if part.page.flows:
        return len(desk.trial(*part).measures)
    return 1 if desk.fits(part) else 2


def _numbers(desk: Desk, plan: Sequence[PageContent], lengths: list[int]) -> tuple[list[int], int]:
    """A spare page goes before a spread that needs one, and the rest go before the back."""
    gaps, number = [], 1
    for at, length in enumerate(lengths):
        gaps.append(int(number > 1 and number % 2 == 1 and _opens_a_spread(plan[at:])))
        number += gaps[-1] + length
    total = desk.form.padded(number - 1)
    if plan[1:] and not _opens_a_spread(plan[-2:]):
        gaps[-1] += total - (number - 1)
    ends = accumulate(gap + length for gap, length in zip(gaps, lengths, strict=True))
    return [end - length + 1 for end, length in zip(ends, lengths, strict=True)], total


def _opens_a_spread(pages: Sequence[PageContent]) -> bool:
    """Does an entry with `spread` begin on the first of these, and go on to the second?"""
    begun = {
        one.entry.id for one in pages[0].sections() if one.entry.spread and not one.is_continued
    }
    return any(one.entry.id in begun for page in pages[1:2] for one in page.sections())
