"""Finds the setting at which a planned page is full, but not too full."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import floor, sqrt

from colt_leaflet.job import PageSize
from colt_leaflet.press.measure import Measure
from colt_leaflet.render.leaflet import AIR, NOTE_LINE, Fit

_MM_PER_POINT = 25.4 / 72
_SNUG_AIR, _LEAST_AIR, _MOST_AIR = 0.35, 0.18, 1.25
_TIGHT_LEADING, _SMALLEST_ART = 1.19, 0.45
_FULL_ENOUGH, _TOO_EMPTY = 0.05, 0.2  # shares of the page left over
_NOTES_HEADING = 4.2  # in ems, with the gap above it


def fit_page(
    set_at: Callable[[Fit], Measure],
    size: PageSize,
    optional: Sequence[str],
    has_cover: bool,
    has_notes: bool,
    is_cover: bool,
) -> Fit:
    """The setting that fits, or else the tightest there is. Later examples give way first."""
    fit = Fit(size.type_size)
    while (page := set_at(fit)).spare < 0 or page.too_wide:
        tighter = _tighter(
            fit, page, size, [n for n in optional if n not in fit.dropped], has_cover
        )
        if tighter is None:
            return fit
        fit = tighter
    fuller = _fuller(fit, page, has_notes, has_cover, is_cover)
    return fuller if set_at(fuller).spare >= 0 else fit


def note_lines(spare: float, type_size: float, needs_heading: bool) -> int:
    ems = spare / (type_size * _MM_PER_POINT) - _NOTES_HEADING * needs_heading
    return max(floor(ems / NOTE_LINE), 0)


def _air_to_fill(fit: Fit, page: Measure) -> float:
    per_em = page.air * fit.type_size * _MM_PER_POINT
    return round(fit.air + (page.spare - 0.6) / per_em, 3) if per_em else -1


def _tighter(
    fit: Fit, page: Measure, size: PageSize, optional: list[str], has_cover: bool
) -> Fit | None:
    smaller = fit.type_size > size.smallest_type
    if page.spare >= 0:
        return replace(fit, type_size=size.smallest_type) if smaller else None
    air = _air_to_fill(fit, page)
    if air >= _SNUG_AIR:
        return replace(fit, air=air)
    if optional:
        dropped, needed = set(fit.dropped), -page.spare
        needed -= (fit.air - _SNUG_AIR) * page.air * fit.type_size * _MM_PER_POINT
        while optional and (needed > 0 or dropped == fit.dropped):
            needed -= page.heights.get(optional[-1], 0)
            dropped.add(optional.pop())
        return replace(fit, dropped=frozenset(dropped), air=AIR)
    if has_cover and fit.art > _SMALLEST_ART:
        scale = fit.art - max(-page.spare / (0.3 * page.room), 0.05)
        return replace(fit, art=round(max(scale, _SMALLEST_ART), 2))
    if fit.leading > _TIGHT_LEADING:
        leading = fit.leading * page.room / page.used - 0.01
        return replace(
            fit, leading=round(max(leading, _TIGHT_LEADING), 3), air=min(fit.air, _SNUG_AIR)
        )
    if smaller:
        scaled = fit.type_size * sqrt(page.room / page.used) - 0.05
        return replace(fit, type_size=round(max(scaled, size.smallest_type), 2))
    return replace(fit, air=max(air, _LEAST_AIR)) if fit.air > _LEAST_AIR else None


def _fuller(fit: Fit, page: Measure, has_notes: bool, has_cover: bool, is_cover: bool) -> Fit:
    if is_cover:
        return replace(fit, air=max(_air_to_fill(fit, page), fit.air))
    if has_notes:
        return replace(fit, note_lines=note_lines(page.spare, fit.type_size, needs_heading=False))
    if page.spare < _FULL_ENOUGH * page.room:
        return fit
    air = min(max(_air_to_fill(fit, page), fit.air), _MOST_AIR * (1 + has_cover))
    left = page.spare - (air - fit.air) * page.air * fit.type_size * _MM_PER_POINT
    if left > _TOO_EMPTY * page.room and not has_cover:
        return replace(fit, note_lines=note_lines(page.spare, fit.type_size, needs_heading=True))
    return replace(fit, air=air)
