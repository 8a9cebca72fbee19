"""Finds the setting at which flowing text fills the pages or columns that it may have."""

from dataclasses import dataclass, field, replace
from math import sqrt

from colt_leaflet.paper.fitting.breaks import chosen_breaks
from colt_leaflet.paper.fitting.desk import Desk
from colt_leaflet.paper.fitting.layouts import LaidOut
from colt_leaflet.paper.pages.page import Fit, Page
from colt_leaflet.paper.weasy.measure import Measure

USUAL_GAP, STRETCH = 0.7, 0.5
_SNUG_GAP, _LEAST_GAP, _MOST_GAP = 0.45, 0.3, 1.1
_TIGHT_LEADING, _LOOSE_LEADING, _SMALL_ART = 1.19, 1.38, 0.55
_COMFORTABLE = 0.9  # of the type size: optional examples go before it shrinks any further
_FULL = 0.96  # breaks between pages waste the rest


@dataclass(frozen=True)
class Flow:
    """`page.room_for` is how many frames it has."""

    desk: Desk
    page: Page
    _trials: dict[Fit, LaidOut] = field(default_factory=dict)  # found without writing their HTML

    def laid_out(self, fit: Fit) -> LaidOut:
        if fit not in self._trials:
            self._trials[fit] = self.desk.trial(self.page, fit)
        return self._trials[fit]

    def measures(self, fit: Fit) -> list[Measure]:
        return self.laid_out(fit).measures

    def html(self, fit: Fit) -> str:
        return self.desk.writer.section(self.page, fit)

    def within(self, frames: int) -> "Flow":
        return Flow(self.desk, replace(self.page, room_for=frames), self._trials)

    def fits(self, fit: Fit) -> bool:
        measures = self.measures(fit)
        sticks_out = any(found.too_low or found.too_wide for found in measures)
        return len(measures) <= self.page.room_for and not sticks_out

    def load(self, fit: Fit) -> float:
        """The share of its room that the text takes."""
        return sum(found.used for found in self.measures(fit)) / self._room(fit)

    def might_fit(self, fit: Fit, times: int = 1) -> bool:
        """In so many `times` its room, at the tightest: a hopeful guess that lays nothing out."""
        scale = min(self.desk.size.smallest_type / fit.type_size, 1)
        return self.load(fit) * scale**2 * 0.8 < times

    def tightened(self, fit: Fit, *, may_drop: bool = True) -> Fit:
        """The setting that fits, or else the tightest there is."""
        smallest = min(self.desk.size.smallest_type, fit.type_size)
        comfortable = max(round(fit.type_size * _COMFORTABLE, 2), smallest)
        while not self.fits(fit):
            over = sum(found.used for found in self.measures(fit)[self.page.room_for :])
            share = self._room(fit) / (self._room(fit) + over) if over else 0.8
            scaled = round(fit.type_size * sqrt(share) - 0.05, 2)
            snug = replace(fit, gap=min(fit.gap, _SNUG_GAP), art=min(fit.art, _SMALL_ART))
            if fit.type_size > comfortable:
                fit = replace(snug, type_size=max(scaled, comfortable))
            elif may_drop and over and (dropped := self._dropped(fit, over)) != fit.dropped:
                fit = replace(snug, dropped=dropped)
            elif fit.leading > _TIGHT_LEADING:
                leading = max(round(fit.leading * share - 0.02, 3), _TIGHT_LEADING)
                fit = replace(snug, leading=leading if leading > 1.24 else _TIGHT_LEADING)
            elif fit.type_size > smallest:
                fit = replace(snug, type_size=max(scaled, smallest))
            elif fit.gap > _LEAST_GAP:
                fit = replace(snug, gap=_LEAST_GAP)
            else:
                break
        return fit

    def grown(self, fit: Fit, largest: float) -> Fit:
        """Larger type, and past that wider spacing, while it fits and nothing is cramped."""
        caution, strain = 1.0, self._strain(fit)
        for _ in range(3):
            gain = (_FULL / self.load(fit)) ** caution
            if gain < 1.025:
                break
            size = max(min(round(fit.type_size * sqrt(gain), 1), largest), fit.type_size)
            while size > fit.type_size and self._strain(replace(fit, type_size=size)) > strain:
                size = largest = max(round(size - 0.4, 1), fit.type_size)
            rest = gain / (size / fit.type_size) ** 2
            larger = replace(fit, type_size=size)
            if rest > 1.025:
                leading = min(round(fit.leading * rest**0.6, 2), _LOOSE_LEADING)
                larger = replace(
                    larger, leading=leading, gap=min(round(fit.gap * rest**3, 2), _MOST_GAP)
                )
            if larger == fit:
                break
            holds = self.fits(larger) and self._longest_spread(larger) <= 2
            fit, caution = (larger, caution) if holds else (fit, caution / 2)
        return fit

    def filled(self, fit: Fit, largest: float) -> Fit:
        return self.grown(fit, largest) if self.fits(fit) else self.tightened(fit)

    def broken(self, fit: Fit) -> Fit:
        """With chapters beginning pages, as far as there is room for that."""
        if not self.fits(fit):
            return fit
        content = self.page.content
        chapters = [chapter.entry.id for chapter in content.chapters]
        inner = [
            child.entry.id
            for section in content.sections()
            if section.entry.show not in ("table", "steps") and not section.is_key
            for child in section.children[1:]
        ]
        for slack in (0.01, 0.08):
            breaks = chosen_breaks(
                self.measures(fit), chapters[1:], inner, self.page.room_for, slack
            )
            if self.fits(attempt := replace(fit, breaks=breaks)):
                return attempt
        return fit

    def _strain(self, fit: Fit) -> int:
        """It rises as tables are split or set small, and as lists lose their indents."""
        return sum(map(self.html(fit).count, ("<table", ' tight"', 'flush"')))

    def _longest_spread(self, fit: Fit) -> int:
        spreads = [one.entry.id for one in self.page.content.sections() if one.entry.spread]
        measures = self.measures(fit) if spreads and self.desk.form.has_spreads else []
        return max((sum(name in m.heights for m in measures) for name in spreads), default=0)

    def _room(self, fit: Fit) -> float:
        frames, count = self.page.frames, self.page.room_for
        if len(frames) >= count:
            return sum(frame.text_height for frame in frames[:count])
        return self.measures(fit)[0].room * count

    def _dropped(self, fit: Fit, over: float) -> frozenset[str]:
        """Enough optional examples. An entry's last picture goes only after every spare one."""
        heights = {name: h for found in self.measures(fit) for name, h in found.heights.items()}
        ranked = [
            (rank, worked.example.id)
            for section in self.page.content.sections()
            for rank, worked in enumerate(fit.examples(section))
            if worked.example.optional
        ]
        dropped = set(fit.dropped)
        for _, name in sorted(ranked, key=lambda pair: pair[0])[::-1]:
            if over > 0:
                over -= heights.get(name, 0)
                dropped.add(name)
        return frozenset(dropped)
