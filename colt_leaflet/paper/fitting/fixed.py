"""Finds the setting at which a planned page is full, but not too full."""

from collections.abc import Callable
from dataclasses import replace
from math import floor, inf, sqrt

from colt_leaflet.document.manuscript import PageContent
from colt_leaflet.document.plan import COVER, NOTES
from colt_leaflet.paper.forms.page_size import PageSize
from colt_leaflet.paper.pages.look import MM_PER_POINT
from colt_leaflet.paper.pages.page import GAP, NOTE_LINE, Fit
from colt_leaflet.paper.weasy.measure import Measure

_LEAST_GAP, _SNUG_GAP, _MOST_GAP = 0.18, 0.35, 1.3
_TIGHT_LEADING, _LEAST_LEADING_STEP, _SMALLEST_ART = 1.19, 0.055, 0.45
_TOO_EMPTY, MOST_NOTES = 0.2, 0.25  # of the page
_MOST_LENGTHENED = 4  # times, from one step in type size to the next
_NOTES_HEADING = 4.2  # in ems, with the gap above it


def fit_page(
    set_at: Callable[[Fit], Measure],
    fit: Fit,
    size: PageSize,
    content: PageContent,
    has_notes: bool,
) -> Fit:
    """The setting that fits, or else the tightest there is.

    Every trial has the usual gaps: what other gaps would do can be worked out. With `has_notes`,
    a page that would be too empty gets lines for them.
    """
    items, page, stride = content.items, set_at(fit), 1.0
    while (over := -_spare(fit, page, _SNUG_GAP)) > 0 or page.too_wide:
        tighter = _tighter(fit, page, size, content, stride)
        if tighter is None:
            return _filled(fit, page, GAP)
        page = set_at(tighter)
        if over > 0 and tighter.type_size < fit.type_size:
            # Pictures do not shrink with the type, so a step may gain a part of what it should.
            gained = over + _spare(tighter, page, _SNUG_GAP)
            stride *= over / min(max(gained, over / _MOST_LENGTHENED), over)
        fit = tighter
    if COVER in items and NOTES not in items:
        return _filled(fit, page, inf if items == [COVER] else 2 * _MOST_GAP)
    if NOTES in items or (has_notes and _spare(fit, page, _MOST_GAP) > _TOO_EMPTY * page.room):
        spare = page.spare if NOTES in items else min(page.spare, MOST_NOTES * page.room)
        ruled = replace(fit, note_lines=note_lines(spare, fit.type_size, NOTES not in items))
        if _spare(ruled, ruled_page := set_at(ruled), _SNUG_GAP) >= 0:
            fit, page = ruled, ruled_page
    return _filled(fit, page, _MOST_GAP)


def with_credits_at_the_foot(fit: Fit, page: Measure) -> Fit:
    spare = floor(_spare(fit, page, fit.gap)) - 1
    return replace(fit, lowered=spare) if spare > 2 else fit


def note_lines(spare: float, type_size: float, needs_heading: bool) -> int:
    ems = spare / (type_size * MM_PER_POINT) - _NOTES_HEADING * needs_heading
    return max(floor(ems / NOTE_LINE), 0)


def _spare(fit: Fit, page: Measure, gap: float) -> float:
    """The millimetres that would be left with gaps of `gap` ems."""
    return page.spare - (gap - GAP) * page.gaps * fit.type_size * MM_PER_POINT


def _filled(fit: Fit, page: Measure, most: float) -> Fit:
    if not page.gaps:
        return fit
    gap = GAP + (page.spare - 0.1) / (page.gaps * fit.type_size * MM_PER_POINT)
    return replace(fit, gap=floor(min(max(gap, _LEAST_GAP), most) * 1000) / 1000)


def _tighter(
    fit: Fit, page: Measure, size: PageSize, content: PageContent, stride: float
) -> Fit | None:
    """In order: later optional examples, the cover picture, the contents, leading, type, and
    the equal heights of panels.

    A tile or poster without its picture is a hole beside its neighbour, so there examples go last.
    """
    over, can_shrink = -_spare(fit, page, _SNUG_GAP), fit.type_size > size.smallest_type
    if over <= 0:
        return replace(fit, type_size=size.smallest_type) if can_shrink else None
    is_boxed = any(one.entry.show in ("tiles", "posters") for one in content.sections())
    optional = _optional(fit, page, content)
    if optional and not (is_boxed and (can_shrink or fit.leading > _TIGHT_LEADING)):
        dropped = set(fit.dropped)
        while optional and over > 0:
            over -= page.heights.get(optional[-1], 0)
            dropped.add(optional.pop())
        return replace(fit, dropped=frozenset(dropped))
    if COVER in content.items and fit.art > _SMALLEST_ART:
        scale = fit.art - max(over / (0.3 * page.room), 0.05)
        return replace(fit, art=round(max(scale, _SMALLEST_ART), 2))
    if list(content.items) == [COVER] and fit.has_contents:
        return replace(fit, art=1, has_contents=False)
    share = page.room / (page.room + over * stride)
    if fit.leading > _TIGHT_LEADING:
        leading = min(fit.leading * share - 0.02, fit.leading - _LEAST_LEADING_STEP)
        return replace(fit, leading=round(max(leading, _TIGHT_LEADING), 3))
    scaled = round(max(fit.type_size * sqrt(share) - 0.05, size.smallest_type), 2)
    if can_shrink:
        return replace(fit, type_size=scaled)
    has_panels = any(one.entry.show == "panels" for one in content.chapters)
    return replace(fit, has_equal_panels=False) if has_panels and fit.has_equal_panels else None


def _optional(fit: Fit, page: Measure, content: PageContent) -> list[str]:
    """Examples that could go. Of panels that share a page, only the tallest gains by it."""
    sections = list(content.sections())
    shared = content.chapters[0] if len(content.items) == 1 and content.chapters else None
    if shared and shared.entry.show == "panels":
        tallest_last = sorted(shared.children, key=lambda one: page.heights.get(one.entry.id, 0))
        sections = [shared, *(inner for one in tallest_last for inner in one.walk())]
    examples = (worked.example for one in sections for worked in fit.examples(one))
    return [example.id for example in examples if example.optional]
