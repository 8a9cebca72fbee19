"""Counts a document's lists as Word does, and spells each item's label."""

import re
from xml.etree.ElementTree import Element

from colt_leaflet.source.readers.word.account import NUMERALS, Account
from colt_leaflet.source.readers.word.elements import W, has, number, value
from colt_leaflet.source.readers.word.styles import Styles
from colt_leaflet.source.readers.word.symbols import as_shown

BOXES = ("☐", "☒")
_LEVELS = 9
_ROMAN = {
    "m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40,
    "x": 10, "ix": 9, "v": 5, "iv": 4, "i": 1,
}  # fmt: skip


class _List:
    """Each level's definitions, with this list's own before those of its kind."""

    def __init__(self, own: Element, kind: Element) -> None:
        self.kind = kind
        self.levels: list[list[Element]] = [[] for _ in range(_LEVELS)]
        for level in (*own.iter(W + "lvl"), *kind.iter(W + "lvl")):
            self.levels[_depth(level.get(W + "ilvl", ""))].append(level)
        self.restarts = {
            _depth(override.get(W + "ilvl", "")): number(value([override], "startOverride"), 0)
            for override in own.iter(W + "lvlOverride")
            if has(override, "startOverride")
        }
        self.firsts = [
            self.restarts.get(depth, number(value(level, "start"), 0))
            for depth, level in enumerate(self.levels)
        ]


class Numbering:
    def __init__(self, numbering: Element, styles: Styles, account: Account) -> None:
        self._styles, self._account = styles, account
        self._owns = {own.get(W + "numId"): own for own in numbering.iter(W + "num")}
        self._kinds = {k.get(W + "abstractNumId"): k for k in numbering.iter(W + "abstractNum")}
        self._lists: dict[str, _List | None] = {}
        self._counts: dict[Element, dict[int, int]] = {}

    def count(self, owners: list[Element]) -> tuple[str, int]:
        """The label and the indent of the next paragraph, which is given with its styles."""
        label, depth, level = "", 0, []
        if listed := self._list(value(owners, "pPr/numPr/numId")):
            linked = (n for n, one in enumerate(listed.levels) if _is_for(one, owners[1:]))
            depth = _depth(value(owners, "pPr/numPr/ilvl") or str(next(linked, 0)))
            label, level = self._label(listed, depth), listed.levels[depth]
        owners = [owners[0], *level, *owners[1:]]
        indent = value(owners, "pPr/ind", "left") or value(owners, "pPr/ind", "start")
        return label, number(indent, 720 * (depth + 1) if label else 0)

    def _list(self, key: str) -> _List | None:
        if key not in self._lists:
            own, kind = self._owns.get(key), self._kind(key)
            if kind is not None and (style := value([kind], "numStyleLink")):
                kind = self._kind(value(self._styles.chain(style), "pPr/numPr/numId"))
            self._lists[key] = None if own is None or kind is None else _List(own, kind)
        return self._lists[key]

    def _kind(self, key: str) -> Element | None:
        own = self._owns.get(key)
        return None if own is None else self._kinds.get(value([own], "abstractNumId"))

    def _label(self, listed: _List, depth: int) -> str:
        """Lists of one kind count on, unless one starts afresh. Any bullet is `-`."""
        counts, level = self._counts.setdefault(listed.kind, {}), listed.levels[depth]
        if listed.restarts.pop(depth, None) is not None:
            counts.pop(depth, None)
        counts[depth] = counts.get(depth, listed.firsts[depth] - 1) + 1
        for above in range(depth):  # a level that is skipped has used its first number
            counts.setdefault(above, listed.firsts[above])
        for below in range(depth + 1, _LEVELS):
            if depth < number(value(listed.levels[below], "lvlRestart"), below):
                counts.pop(below, None)
        pattern = value(level, "lvlText")[:100]
        if not level or value(level, "numFmt") == "bullet":
            mark = as_shown(pattern, value(level, "rPr/rFonts", "ascii")).strip()
            return mark if mark in BOXES or re.search(r"\w\w", mark) else "-"

        def spelt(mark: re.Match[str]) -> str:
            at = int(mark[1]) - 1
            style = value(listed.levels[at], "numFmt")
            is_legal = any(has(one, "isLgl") for one in level) and style != "decimalZero"
            return self._spelt(counts.get(at, listed.firsts[at]), "" if is_legal else style)

        return re.sub("%([1-9])", spelt, pattern).strip()

    def _spelt(self, count: int, style: str) -> str:
        if style in ("none", "bullet"):
            return ""
        if not style.endswith(("Letter", "Roman")) or not 0 < count < 4000:
            if style and not style.startswith("decimal"):
                self._account.say(NUMERALS)
            return str(count).zfill(2 if style == "decimalZero" else 1)
        letters = chr(ord("a") + (count - 1) % 26) * ((count + 25) // 26)
        if style.endswith("Roman"):
            letters = ""
            for numeral, worth in _ROMAN.items():
                times, count = divmod(count, worth)
                letters += numeral * times
        return letters.upper() if style.startswith("upper") else letters


def _depth(typed: str) -> int:
    return min(max(number(typed, 0), 0), _LEVELS - 1)


def _is_for(level: list[Element], styles: list[Element]) -> bool:
    return value(level, "pStyle") in (style.get(W + "styleId") for style in styles)
