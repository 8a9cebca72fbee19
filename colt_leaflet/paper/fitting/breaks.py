"""A flow's measures in, the entries that should begin pages out."""

from collections.abc import Sequence
from itertools import accumulate
from math import ceil, inf

from colt_leaflet.paper.weasy.measure import Measure

# Each is weighed against the square of the share of a page that is left empty.
_WITHIN_A_CHAPTER, _ANYWHERE, _PAGE_UNUSED = 0.12, 0.25, 1.2
_MOST_CHOICES = 60


def chosen_breaks(
    measures: Sequence[Measure],
    chapters: Sequence[str],
    inner: Sequence[str],
    count: int,
    slack: float,
) -> frozenset[str]:
    """Those that share the text most evenly over `count` pages, with `slack` of each kept spare."""
    room = measures[0].room
    before = [0, *accumulate(found.used / room for found in measures)]
    tops = {
        name: start + top / room
        for start, found in zip(before, measures, strict=False)
        for name, top in found.tops.items()
    }
    costs = dict.fromkeys(inner if len(inner) < _MOST_CHOICES else (), _WITHIN_A_CHAPTER)
    costs |= dict.fromkeys(chapters[:_MOST_CHOICES], 0.0)
    choices = sorted((tops[name], name) for name in costs if name in tops)
    stops = [(0.0, ""), *choices, (before[-1], "")]
    # For each stop, by the number of pages used to get there: the least cost, and its breaks.
    best: list[dict[int, tuple[float, tuple[str, ...]]]] = [{0: (0, ())}]
    for end, name in stops[1:]:
        ways: dict[int, tuple[float, tuple[str, ...]]] = {}
        for (start, _), earlier in zip(stops, best, strict=False):
            taken = max(ceil((end - start) * (1 + slack)), 1)
            cost = (taken - (end - start)) ** 2 + (taken - 1) * _ANYWHERE + costs.get(name, 0)
            for used, (so_far, breaks) in earlier.items():
                if used + taken <= count and so_far + cost < ways.get(used + taken, (inf,))[0]:
                    ways[used + taken] = so_far + cost, (*breaks, name)
        best.append(ways)
    endings = [
        (cost + (count - used) * _PAGE_UNUSED, way) for used, (cost, way) in best[-1].items()
    ]
    return frozenset(filter(None, min(endings)[1])) if endings else frozenset()
