"""Makes one page of the page in several mixes, with each slot's distinct versions held once.

The templates mark the slots, and templates/web/scripts/variants/slots.js fills them.
"""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from html import escape
from itertools import combinations, pairwise
from typing import Any, NamedTuple, TypeAlias

from colt_leaflet.editions.mixes import PLAIN, Mix
from colt_leaflet.templating import SLOT_MARK, slot

_NUMBER = re.compile(r"[1-9][0-9]{0,8}|0")
_Rules: TypeAlias = dict[Mix, int]  # each holds where all its variants are on
_Key: TypeAlias = tuple[str, int]  # with its count among its namesakes
_Layout: TypeAlias = tuple[tuple[int, _Key], ...]  # the slots in a frame, by offset


class _Slot(NamedTuple):
    """The last of its `rules` that holds chooses a version. Rules within one are added up."""

    rules: _Rules
    versions: list[list["str | _Rules | _Slot"]]
    is_in_a_tag: bool
    is_in_the_page: bool


class _Content(NamedTuple):
    frame: str  # without its slots, and with a 0 for each number
    numbers: list[int]
    layout: _Layout
    inner: dict[_Key, str]


def without_slots(html: str) -> str:
    return SLOT_MARK.sub("", html)


class Slots:
    """`groups` has the variants that meet in each slot. Until every mix of each group has been
    given, the slot may be wrong for the others.
    """

    def __init__(self, alone: Mapping[str, Mix]) -> None:
        self._alone, self._numbers = alone, {name: n for n, name in enumerate(alone)}
        self._places: dict[int, int] = {}
        self.shipped: list[Any] = []
        self.groups: set[Mix] = set()

    def merged(self, pages: Mapping[Mix, str]) -> str:
        """The plain game's, with its slots marked. Each mix must come after those within it."""
        self._places.clear()
        return self._in_page(_opened(self._slot(pages, False)))

    def _slot(self, given: Mapping[Mix, str], is_in_a_tag: bool) -> _Slot:
        if len(distinct := set(given.values())) == 1:
            return _Slot({PLAIN: 0}, [[without_slots(*distinct)]], is_in_a_tag, PLAIN in given)
        cut = {html: _cut(html) for html in distinct}
        contents = {mix: cut[html] for mix, html in given.items()}
        shapes = _shapes(contents)
        kinds = list(dict.fromkeys(shapes.values()))
        rules = _choosing({mix: kinds.index(shape) for mix, shape in shapes.items()})
        homes: dict[_Key, dict[Mix, str]] = {}
        for mix, (_, layout) in shapes.items():
            for _, key in layout:
                homes.setdefault(key, {})[mix] = contents[mix].inner.get(key, "")
        inner = {key: self._slot(home, key[0][0] == "=") for key, home in homes.items()}
        versions, sums = [], list[_Rules]()
        for kind in kinds:
            own = {mix: one.numbers for mix, one in contents.items() if shapes[mix] == kind}
            columns = zip(*own.values(), strict=True)
            numbers = [_adding(dict(zip(own, column, strict=True))) for column in columns]
            sums += numbers
            # A slot that several versions hold stays one, however little it varies.
            versions.append(_filled(*kind, numbers, inner, keeps_slots=len(kinds) > 1))
        self._note_groups(rules, sums, homes.values(), next(iter(given)))
        return _Slot(rules, versions, is_in_a_tag, PLAIN in given)

    def _note_groups(
        self, rules: _Rules, sums: list[_Rules], inner: Collection[dict[Mix, str]], first: Mix
    ) -> None:
        """Variants do not meet where each has the same effect, or each adds to a number."""
        adding = {mix for terms in sums for mix in terms if mix}
        is_simple = len(set(rules.values())) <= 2 and self._are_single(rules, first)
        if adding and (
            len(rules) > (1 if first else 2) or not self._are_single(adding, first.union(*rules))
        ):
            is_simple = False
        group = first if is_simple else first.union(*rules, *adding)
        # Whatever holds a list may go with the last of its items.
        items = [_choosing({m: bool(h) for m, h in one.items()}) for one in inner if one.get(first)]
        if all(len(presence) > 1 for presence in items):
            group = group.union(*(mix for presence in items for mix in presence))
        # Only a mix that has two items can say which comes first.
        bringers = {next(mix for mix, html in one.items() if html) for one in inner}
        self.groups |= {a | b for a, b in combinations(bringers, 2)}
        self.groups |= {group, *(group | mix for mix in bringers)}

    def _are_single(self, mixes: Iterable[Mix], base: Mix) -> bool:
        return all(any(mix <= base | one for one in self._alone.values()) for mix in mixes)

    def _in_page(self, parts: Iterable[str | _Rules | _Slot]) -> str:
        def html(part: str | _Rules | _Slot) -> str:
            if not isinstance(part, _Slot):
                return part if isinstance(part, str) else str(part[PLAIN])
            inside = self._in_page(part.versions[0])
            return inside if part.is_in_a_tag else f"<!--{self._place(part)}-->{inside}<!--/-->"

        return "".join(map(html, parts))

    def _place(self, one: _Slot) -> int:
        """Its number among those that are shipped. A version that the page holds is left out."""
        if id(one) not in self._places:
            versions: list[Any] = [list(map(self._as_data, parts)) for parts in one.versions]
            is_fixed = all(isinstance(part, str) for part in versions[0])
            if one.is_in_the_page and is_fixed and not one.is_in_a_tag:
                versions[0] = None
            self._places[id(one)] = len(self.shipped)
            self.shipped.append([self._as_data(one.rules), *versions])
        return self._places[id(one)]

    def _as_data(self, part: str | _Rules | _Slot) -> Any:
        if isinstance(part, _Slot):
            place = self._place(part)
            return place if part.is_in_a_tag else f"<!--{place}--><!--/-->"
        if isinstance(part, str):
            return part
        return [[value, *sorted(self._numbers[n] for n in mix)] for mix, value in part.items()]


def _cut(html: str) -> _Content:
    frame, numbers, layout, inner = "", list[str](), [], {}
    depth, start, name, seen = 0, 0, "", Counter[str]()
    for mark in SLOT_MARK.finditer(html):
        if not depth:
            frame += _NUMBER.sub("0", html[start : mark.start()])
            numbers += _NUMBER.findall(html, start, mark.start())
            start, name = mark.end(), mark[1]
        depth += 1 if mark[1] else -1
        if not depth:
            if content := html[start : mark.start()]:
                seen[name] += 1
                layout.append((len(frame), (name, seen[name])))
                inner[name, seen[name]] = content
            start = mark.end()
    frame += _NUMBER.sub("0", html[start:])
    numbers += _NUMBER.findall(html, start)
    return _Content(frame, list(map(int, numbers)), tuple(layout), inner)


def _shapes(contents: Mapping[Mix, _Content]) -> dict[Mix, tuple[str, _Layout]]:
    """Those of one frame share a layout that has all their slots, unless they disagree on it."""
    shared: dict[str, _Layout] = {}
    for frame in {one.frame for one in contents.values()}:
        layouts = dict.fromkeys(one.layout for one in contents.values() if one.frame == frame)
        sorter = TopologicalSorter({place: () for layout in layouts for place in layout})
        for before, after in (pair for layout in layouts for pair in pairwise(layout)):
            sorter.add(after, before)
        try:
            order = sorted(sorter.static_order(), key=lambda place: place[0])
        except CycleError:
            continue
        if len({key for _, key in order}) == len(order):
            shared[frame] = tuple(order)
    return {mix: (one.frame, shared.get(one.frame, one.layout)) for mix, one in contents.items()}


def _choosing(values: Mapping[Mix, int]) -> _Rules:
    """A rule for each mix that differs from what the mixes within it say."""
    rules = {PLAIN: next(iter(values.values()))}
    for mix, value in values.items():
        if value != next(rules[when] for when in reversed(rules) if when <= mix):
            rules[mix] = value
    return rules


def _adding(values: Mapping[Mix, int]) -> _Rules:
    """What each mix adds, over and above what the mixes within it add."""
    terms = {PLAIN: next(iter(values.values()))}
    for mix, value in values.items():
        if more := value - sum(term for when, term in terms.items() if when <= mix):
            terms[mix] = more
    return terms


def _filled(
    frame: str,
    layout: _Layout,
    numbers: Sequence[_Rules],
    inner: Mapping[_Key, _Slot],
    *,
    keeps_slots: bool,
) -> list[str | _Rules | _Slot]:
    sums = (terms if len(terms) > 1 else str(terms[PLAIN]) for terms in numbers)
    parts: list[str | _Rules | _Slot] = [""]
    for (start, _), (end, key) in pairwise([(0, None), *layout, (len(frame), None)]):
        first, *rest = frame[start:end].split("0")
        more: list[str | _Rules | _Slot] = [first]
        more += (part for text in rest for part in (next(sums), text))
        if key:
            more += [inner[key]] if keeps_slots else _opened(inner[key])
        for part in more:
            if isinstance(part, str) and isinstance(parts[-1], str):
                parts[-1] += part
            else:
                parts.append(part)
    return parts


def _opened(one: _Slot) -> list[str | _Rules | _Slot]:
    """What it holds, if only the slots inside it vary."""
    parts, *others = one.versions
    is_fixed = (isinstance(p, str) or (isinstance(p, _Slot) and not p.is_in_a_tag) for p in parts)
    return parts if not others and all(is_fixed) else [one]


def as_markup(value: Any, key: str | None = None) -> str:
    """The scripts' data, in slots as the page is. slots.js reads it back."""
    if isinstance(value, dict):
        tag, content = "o", "".join(as_markup(item, str(name)) for name, item in value.items())
    elif _is_formula(value):
        # `(a + b) - c` as `a`, `+ b`, `- c`: what a variant appends is then one more link.
        links, rest = [], value
        while rest[1:] and _is_formula(rest[1]):
            links.append([rest[0], *rest[2:]])
            rest = rest[1]
        arrays = ((f"<x-a>{''.join(map(as_markup, one))}</x-a>", one) for one in [*links, rest])
        tag, content = "f", "".join([slot(html, _name_of(one)) for html, one in arrays][::-1])
    elif isinstance(value, list | tuple):
        tag, content = "a", "".join(map(as_markup, value))
    else:
        tag, content = "v", escape(json.dumps(value, ensure_ascii=False), quote=False)
    attribute = "" if key is None else f' data-key="{escape(key)}"'
    return str(slot(f"<x-{tag}{attribute}>{content}</x-{tag}>", key or _name_of(value)))


def _name_of(value: Any) -> str:
    """What tells it from the others in its list, whatever a variant does to its tables."""
    if isinstance(value, list | tuple):
        return " ".join(map(_name_of, value))
    return str(value.get("name") if isinstance(value, dict) else value)


def _is_formula(value: Any) -> bool:
    return isinstance(value, list | tuple) and bool(value) and isinstance(value[0], str)
