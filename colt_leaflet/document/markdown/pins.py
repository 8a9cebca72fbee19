"""Reads `{at="12,8"}` in a list's items, and ties the list to the picture before it."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from colt_leaflet.diagnostics import Place, Problem, Report
from colt_leaflet.diagrams.scene import Point
from colt_leaflet.document.blocks import (
    Block,
    ItemList,
    Paragraph,
    PinnedList,
    PlacedPicture,
)
from colt_leaflet.document.inlines import Illustration
from colt_leaflet.document.markdown.displays import displayed, trimmed
from colt_leaflet.source import limits

_NUMBER = r"([-−+]?(?:\d{1,9}(?:\.\d{1,20})?|\.\d{1,20}))\s?%?"
_SPOT = re.compile(rf"""[^=]*=\s*["'“„‘]?\s*{_NUMBER}\s*[,;\s]\s*{_NUMBER}\s*["'”“’]?\s*\}}""")


@dataclass
class PinReader:
    """For one text. What a variant appends to a pinned list `goes_on` with its picture."""

    place_of: Callable[[SyntaxTreeNode, str], Place]  # of a pattern, in a node
    goes_on: bool
    report: Report
    _found: dict[SyntaxTreeNode, tuple[Point, Place]] = field(default_factory=dict)  # by item

    def without_pins(self, line: SyntaxTreeNode, tokens: Sequence[Token]) -> Sequence[Token]:
        """The rest of a line's tokens. Its pin is kept for its item."""
        kept: list[Token] = []
        for token in tokens:
            if token.type != "pin":
                kept.append(token)
                continue
            with self.report.catching():
                self._read(line, token.content)
            while kept and kept[-1].type in ("softbreak", "hardbreak"):
                kept.pop()
            if kept and kept[-1].type == "text":
                kept[-1].content = kept[-1].content.rstrip(" ")
        return kept

    def tied(self, before: list[Block], items: ItemList, node: SyntaxTreeNode) -> list[Block]:
        """The blocks before a list, and then the list, which takes their last picture if pinned."""
        pins = {n: self._found[item] for n, item in enumerate(node.children) if item in self._found}
        if not pins:
            return [*before, items]
        first = pins[min(pins)][1]
        if len(pins) > limits.PINS:
            hint = "show the picture twice, with some of them on each"
            raise limits.exceeded(first, "pins on one picture", limits.PINS, hint)
        items = _with_spots(items, {n: spot for n, (spot, _) in pins.items()})
        match before[-1:]:
            case [PlacedPicture(picture)]:
                return [*before[:-1], PinnedList(items.items, picture)]
            case [Paragraph(content)] if isinstance(last := trimmed(content)[-1], Illustration):
                words = displayed(trimmed(trimmed(content)[:-1]))
                return [*before[:-1], *words, PinnedList(items.items, last)]
            case [] if self.goes_on and node.level == 0:
                return [items]
        hint = "put the picture straight before the list, as in `![A card](card.png)`"
        self.report.error(first, "bad-pin", "there is no picture for this pin", hint)
        return [*before, items]

    def _read(self, line: SyntaxTreeNode, typed: str) -> None:
        item, pattern = line.parent, r"(?<![\\`])" + r"\s+".join(map(re.escape, typed.split()))
        place = self.place_of(line if line.map else item or line, pattern)  # a cell has no line
        if item is None or item.type != "item" or not item.info:
            message = "only an item of a numbered or lettered list can be pinned"
            hint = "start its line with `1.` or `a.`, straight after a picture; or write `\\{at`"
            raise Problem(place, "bad-pin", message, hint)
        if item in self._found:
            raise Problem(place, "duplicate", "this item has two pins", "give each its own item")
        hint = 'give per cent from the left and from the top, as in `{at="12,8"}`'
        if not (match := _SPOT.fullmatch(typed)):
            raise Problem(place, "bad-pin", f"`{typed}` is not a place on a picture", hint)
        spot = Point(*(float(number.replace("−", "-")) for number in match.groups()))
        if outside := [number for number in spot if not 0 <= number <= 100]:
            message = f"this pin is off the picture: {outside[0]:g} is not from 0 to 100"
            raise Problem(place, "out-of-range", message, hint)
        self._found[item] = spot, place


def _with_spots(items: ItemList, spots: Mapping[int, Point]) -> ItemList:
    return ItemList(tuple(replace(item, at=spots.get(n)) for n, item in enumerate(items.items)))
