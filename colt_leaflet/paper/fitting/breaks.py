"""Works out from a galley how tall text is at another setting, and where it is best broken.

The cost of a page or column is the square of the share of it that is empty, plus the price of the
break that ends it. Nothing here lays anything out.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from math import ceil, inf
from typing import NamedTuple

from colt_leaflet.paper.pages.look import MM_PER_POINT
from colt_leaflet.paper.pages.page import Fit, Page
from colt_leaflet.paper.weasy.galley import ART, CHAPTER_LIST, CREDITS, Slice

_BEFORE_AN_ENTRY = 0.12  # and nothing, before a chapter
_ELSEWHERE = {"between-blocks": 0.25, "in-text": 0.28, "forced": 0, "spread": 0}
_BESIDE_OTHERS = 12  # how much more a column's emptiness shows than a page's


@dataclass(frozen=True)
class Galley:
    """Some text as it was laid out at `fit`, on pages of these heights."""

    slices: Sequence[Slice]
    fit: Fit
    rooms: Sequence[float]


class Placing(NamedTuple):
    cost: float  # for each page or column
    fit: Fit


class Strip:
    """A galley at some setting, for the frames that `page` has. `reserve` of each is kept spare."""

    def __init__(self, galley: Galley, page: Page, fit: Fit, reserve: float = 0) -> None:
        self._page, self._fit = page, fit
        gone = {
            *fit.dropped,
            "" if fit.has_contents else CHAPTER_LIST,
            "" if page.is_last else CREDITS,
        }
        self._slices = [one for one in galley.slices if not (one.part and one.part in gone)]
        rooms = [frame.text_height for frame in page.frames] or galley.rooms
        count = page.room_for or 1
        self._rooms = [rooms[min(n, len(rooms) - 1)] for n in range(count)]
        self._usable = 1 - reserve
        spans = list(_spans(self._slices, galley.fit, fit))
        self._tops = [top for top, _ in spans]
        self._feet = [0, *accumulate((foot for _, foot in spans), max)]
        self.load = self._feet[-1] / sum(self._rooms)  # the share of its room that it takes
        self._weight = _BESIDE_OTHERS if page.columns > 1 else 1

    @property
    def least_cost(self) -> float:
        return self._weight * (1 - self.load) ** 2 if self.load <= self._usable else inf

    def best(self) -> Placing | None:
        """Its cheapest breaks, if it fits."""
        end, page = len(self._slices), self._page
        if self.least_cost == inf or len(self._rooms) == 1:
            is_broken = page.flows and any(one.before in _FORCED for one in self._slices)
            return (
                None if is_broken or self.least_cost == inf else Placing(self.least_cost, self._fit)
            )
        named = _named_breaks(page)
        prices = self._prices(named)
        allowed = [n for n, one in enumerate(self._slices) if not one.avoided] + [end]
        forced = [n for n, one in enumerate(self._slices) if one.before in _FORCED] + [end]
        # A page ends early only where an entry begins. A column may end anywhere, to be level.
        early = [n for n in allowed[:-1] if page.is_levelled or self._slices[n].opens in named]
        # By the slice that begins the next frame: the least cost, and each frame's end and reach.
        ways: dict[int, tuple[float, tuple[tuple[int, int], ...]]] = {0: (0, ())}
        for frame, room in enumerate(self._rooms):
            earliest = bisect_left(self._feet, self._feet[-1] - sum(self._rooms[frame + 1 :])) - 1
            onward: dict[int, tuple[float, tuple[tuple[int, int], ...]]] = {}
            for first, (cost, ends) in ways.items():
                reach = self._reach(first, frame, allowed, forced)
                lower = bisect_left(early, max(first + 1, earliest))
                stops = early[lower : bisect_left(early, reach or 0)]
                for stop in () if reach is None else (*stops, reach):
                    empty = 1 - self._used(first, stop) / room
                    total = cost + self._weight * empty**2 + prices[stop]
                    if total < onward.get(stop, (inf,))[0]:
                        onward[stop] = total, (*ends, (stop, reach or 0))
            ways = onward
        if end not in ways:
            return None
        cost, ends = ways[end]
        breaks, depths, first = set(), [], 0
        for frame, (stop, reach) in enumerate(ends):
            if first < stop < end and self._slices[stop].opens in named and stop not in forced:
                breaks.add(self._slices[stop].opens)
            elif stop < reach:  # halfway to the next break, so that a small error does not matter
                halfway = self._used(first, stop) + self._used(
                    first, allowed[bisect_right(allowed, stop)]
                )
                depths.append((frame, round(self._rooms[frame] - halfway / 2, 1)))
            first = stop
        fit = replace(self._fit, breaks=frozenset(breaks), shortened=tuple(depths))
        return Placing(cost / len(self._rooms), fit)

    def cost_as_laid_out(self) -> float:
        frames = [one.frame for one in self._slices]
        stops = [bisect_left(frames, n) for n in range(len(self._rooms) + 1)]
        prices = self._prices(_named_breaks(self._page))
        return sum(
            self._weight * (1 - self._used(first, stop) / room) ** 2 + prices[stop]
            for (first, stop), room in zip(pairwise(stops), self._rooms, strict=True)
        ) / len(self._rooms)

    def _prices(self, named: dict[str, float]) -> list[float]:
        return [min(named.get(one.opens, inf), _ELSEWHERE[one.before]) for one in self._slices] + [
            0
        ]

    def _used(self, first: int, stop: int) -> float:
        return self._feet[stop] - self._tops[first] if stop > first else 0

    def _reach(self, first: int, frame: int, allowed: list[int], forced: list[int]) -> int | None:
        """Where WeasyPrint would end a frame that begins at `first`. None, if nothing fits it."""
        if first == len(self._slices):
            return first
        if first and self._slices[first].before == "spread" and self._page.lands(frame) % 2:
            return first
        foot = self._tops[first] + self._rooms[frame] * self._usable
        furthest = min(bisect_right(self._feet, foot) - 1, forced[bisect_right(forced, first)])
        last = allowed[max(bisect_right(allowed, furthest) - 1, 0)]
        if first < last <= furthest:
            return last
        last_resorts = range(furthest, first, -1)
        return min(last_resorts, key=lambda n: self._slices[n].avoided, default=None)


_FORCED = ("forced", "spread")


def _spans(slices: Sequence[Slice], measured: Fit, fit: Fit) -> Iterator[tuple[float, float]]:
    """Each one's top, with any heading that a page would need above it, and its foot."""
    scale, gap = fit.type_size / measured.type_size, fit.gap * fit.type_size * MM_PER_POINT
    art = fit.art / measured.art if measured.art else 1
    y = 0.0
    for n, one in enumerate(slices):
        top = y + (one.space * scale + one.gaps * gap if n else 0)
        asked, most = one.scale
        height = one.height + one.font_size * (fit.leading - measured.leading)
        height *= min(asked * scale * (art if one.part == ART else 1), most)
        if one.length and scale != 1:
            lines = max(ceil(one.length * scale - one.overhang), 1)
            height *= (min if scale < 1 else max)(lines / one.lines, 1)
        y = top + height + one.inner_gaps * gap
        yield top - one.heading * scale, y


def _named_breaks(page: Page) -> dict[str, float]:
    """The entries that may be made to begin a page, at what price. The game's own breaks stand."""
    if page.breaks:
        return {}
    sections = list(page.content.sections())
    facing = {id(inner) for one in sections if one.entry.spread for inner in one.walk()}
    inner = (
        child.entry.id
        for one in sections
        if one.entry.show not in ("table", "steps") and not one.is_key and id(one) not in facing
        for child in one.children[1:]
    )
    chapters = (one.entry.id for one in page.content.chapters[1:])
    return dict.fromkeys(inner, _BEFORE_AN_ENTRY) | dict.fromkeys(chapters, 0.0)
