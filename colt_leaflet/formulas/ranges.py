"""Reads the numbers that each key of a table covers: `1-3`, `7+`, `up to 2`."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from colt_leaflet.diagnostics import Report
from colt_leaflet.model import values
from colt_leaflet.source import limits
from colt_leaflet.source.nodes import Text

_END = r"[-−]?[^\s\-−–—+<>=a-z][^\-−–—+a-z]*?"
_SPELLINGS = (
    re.compile(rf"(?P<least>{_END}) *(?:[-−–—…]|\.\.\.?|to) *(?P<most>{_END})"),
    re.compile(rf"(?P<least>{_END}) *(?:\+|or more)"),
    re.compile(rf"(?:>=|≥|at least) *(?P<least>{_END})"),
    re.compile(rf"(?P<most>{_END}) +or (?:less|fewer)"),
    re.compile(rf"(?:<=|≤|up to|at most) *(?P<most>{_END})"),
)
_LONGEST_KEY = 60
_ALLOW = "if it is meant, add `allow: bad-ranges`"


class Range(NamedTuple):
    least: int
    most: int
    key: str

    def __str__(self) -> str:
        if self.least == self.most:
            return str(self.least)
        if self.most == limits.NUMBER:
            return f"{self.least}+"
        if self.least == -limits.NUMBER:
            return f"up to {self.most}"
        return f"{self.least}{' to ' if self.least < 0 else '-'}{self.most}"


def range_of(key: str) -> Range | None:
    """None for a word, and for a single number."""
    words = key.strip().lower() if len(key) <= _LONGEST_KEY else ""
    for spelling in _SPELLINGS:
        if match := spelling.fullmatch(words):
            ends = {"least": -limits.NUMBER, "most": limits.NUMBER}
            for end, typed in match.groupdict().items():
                if (number := values.parse_number(typed)) is None:
                    return None
                ends[end] = values.magnitude(number)
            return Range(min(ends.values()), max(ends.values()), key)
    return None


def in_order_of_trial(keys: Iterable[str]) -> list[Range]:
    """Where two overlap, the one that starts later is tried first: `5+` before `3+`."""
    return sorted(filter(None, map(range_of, keys)), key=lambda one: (-one.least, one.most))


def check_ranges(keys: Iterable[Text], report: Report) -> None:
    """Warns of each number that two keys cover, and of each between them that none does."""
    covered = [(found, key) for key in keys if (found := range_of(key) or _single(key))]
    covered.sort(key=lambda pair: pair[0][:2])
    furthest = covered[0][0]
    for this, key in covered[1:]:
        if this.least <= furthest.most:
            both = Range(this.least, min(this.most, furthest.most), "")
            message = f"`{furthest.key}` and `{key}` both cover {both}"
            hint = f"end one where the other starts; {_ALLOW}"
            report.warning(key.place, "bad-ranges", message, hint)
        elif this.least > furthest.most + 1:
            gap = Range(furthest.most + 1, this.least - 1, "")
            message = f"nothing covers {gap}, between `{furthest.key}` and `{key}`"
            report.warning(key.place, "bad-ranges", message, f"add `{gap}:`; {_ALLOW}")
        furthest = max(furthest, this, key=lambda one: one.most)


def _single(key: str) -> Range | None:
    if (number := values.parse_number(key)) is None:
        return None
    return Range(values.magnitude(number), values.magnitude(number), key)
