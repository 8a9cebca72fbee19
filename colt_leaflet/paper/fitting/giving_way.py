"""The one order in which text gives way to its room, from the loosest setting to the tightest."""

from collections.abc import Iterator
from dataclasses import replace
from math import inf
from typing import NamedTuple

from colt_leaflet.document.plan import COVER
from colt_leaflet.paper.fitting.strip import Galley
from colt_leaflet.paper.pages.page import Fit, Page
from colt_leaflet.paper.weasy.galley import ART

LEAST_GAP, SNUG_GAP = 0.18, 0.35  # in ems
_LOOSER = ((1.38, 1.1), (1.34, 0.9))  # leading and gap, once type is as large as it may be
_TIGHTER = (1.245, 1.22, 1.19)  # leading
_SMALL_ART, _SMALLEST_ART = 0.6, 0.45
_LARGE_ART = 2, 3.5, 5.5  # for a banner, which can be any height
_A_LITTLE = 0.9  # of the type size

# What a step costs on each page. breaks.py has what these are weighed against.
_LESS_GROWTH, _CLOSER_GAPS, _CONCESSION, _LOSS = 0.015, 0.03, 0.1, 10


class Step(NamedTuple):
    price: float
    fit: Fit


def steps(
    page: Page, galley: Galley, start: Fit, sizes: tuple[float, float], *, may_drop: bool
) -> list[Step]:
    """Each is dearer than the last. `sizes` are the smallest type and the largest."""
    found, price = [], 0.0
    larger = (
        _LARGE_ART if any(one.part == ART and one.scale[1] == inf for one in galley.slices) else ()
    )
    for fit in _growth(page, start, sizes[1]):
        found.append(Step(price, fit))
        if page.flows and COVER in page.content.items:  # for the rules to begin under it
            found.append(Step(price + _LESS_GROWTH * 2, replace(fit, art=_SMALL_ART)))
            found += [Step(price + _LESS_GROWTH * art, replace(fit, art=art)) for art in larger]
        price += _LESS_GROWTH
    last = start
    optional = _optional(page, galley) if may_drop else []
    for fit in (start, *_concessions(page, start, min(sizes[0], start.type_size), optional)):
        is_loss = (fit.dropped, fit.has_contents) != (last.dropped, last.has_contents)
        price += _LOSS if is_loss else _CONCESSION * (fit is not start)
        for n, gap in enumerate((start.gap, round((start.gap + SNUG_GAP) / 2, 2), SNUG_GAP)):
            found.append(Step(price + n * _CLOSER_GAPS, replace(fit, gap=gap)))
        last = fit
    found.append(Step(price + _CONCESSION, replace(last, gap=LEAST_GAP)))
    return sorted(found, key=lambda step: step.price)


def _growth(page: Page, start: Fit, largest: float) -> Iterator[Fit]:
    for leading, gap in _LOOSER if largest and page.flows else ():
        yield replace(start, type_size=max(largest, start.type_size), leading=leading, gap=gap)
    yield from (replace(start, type_size=size) for size in _tenths(largest, start.type_size))


def _concessions(page: Page, fit: Fit, smallest: float, optional: list[str]) -> Iterator[Fit]:
    """Gaps close before each of these: optional examples, the cover's picture, its list of
    chapters, leading, type, and the equal heights of panels.

    Examples go first only to keep a page in the same type as the one that it faces. They wait for
    a little shrinking where all pages shrink together, or a box would be left with a hole.
    """
    content, first = page.content, fit.type_size
    shows = {one.entry.show for one in content.sections()}
    examples_wait = page.flows or bool(shows & {"tiles", "posters"})
    for name in () if examples_wait else optional:
        yield (fit := replace(fit, dropped=fit.dropped | {name}))
    is_listing = list(content.items) == [COVER] and fit.has_contents
    for has_contents in (True, False) if is_listing else (fit.has_contents,):
        if has_contents != fit.has_contents:
            yield (fit := replace(fit, art=1, has_contents=False))
        while COVER in content.items and fit.art > _SMALLEST_ART:
            yield (fit := replace(fit, art=round(fit.art - 0.05, 2)))
    for leading in (one for one in _TIGHTER if one < fit.leading):
        yield (fit := replace(fit, leading=leading))
    for size in [*_tenths(first, smallest), smallest][1:]:
        if size < first * _A_LITTLE and examples_wait:
            for name in (one for one in optional if one not in fit.dropped):
                yield (fit := replace(fit, dropped=fit.dropped | {name}))
        yield (fit := replace(fit, type_size=size))
    for name in (one for one in optional if one not in fit.dropped):
        yield (fit := replace(fit, dropped=fit.dropped | {name}))
    if "panels" in shows and not page.flows:
        yield replace(fit, has_equal_panels=False)


def _tenths(upper: float, lower: float) -> Iterator[float]:
    """Sizes of type, from `upper` to just above `lower`."""
    while upper > lower:
        yield upper
        upper = round(upper - 0.1, 2)


def _optional(page: Page, galley: Galley) -> list[str]:
    """Examples in the order that they go: later ones first, but an entry's only one after every
    spare one, and last of all any in a panel that has room to spare."""
    sections, telling = list(page.content.sections()), {one.part for one in galley.slices}
    panels = {id(one) for outer in sections if outer.entry.show == "panels" for one in outer.walk()}
    ranked = [
        (id(section) not in panels or example.id in telling, rank, example.id)
        for section in sections
        for rank, (example, *_) in enumerate(section.examples)
        if example.optional
    ]
    return [name for *_, name in sorted(ranked, key=lambda one: one[:2])[::-1]]
