"""What the cards of a deck share: what each column is, and how large their names are."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import ceil
from typing import Literal

from colt_leaflet.document.inlines import Icons, Inline, LineBreak, NumberedIcon, Styled
from colt_leaflet.document.sections import Cell, Column, Section
from colt_leaflet.document.wording import words_of
from colt_leaflet.model.columns import WORDY
from colt_leaflet.paper.forms.page_size import MM_PER_POINT
from colt_leaflet.paper.pages.look import Look

Kind = Literal["figure", "word", "tag", "passage"]

TICK = re.compile(r"(?i)x|y|yes|true|[✓✔☑✅]\ufe0f?")
_NO_TICK = re.compile(r"(?i)n|no|false|[-–—]")
_ICON = "00"  # as wide as one
_WIDEST_FIGURE, _WIDEST_WORD, _WIDEST_LABEL, _WIDEST_LINE = 4.4, 11.5, 6, 9  # in ems
_LEADING, _SLACK = 1.1, 1.06  # of a name; and how far a measured width may be out
_UNUSUAL = 10  # one name in so many may be smaller than the others


@dataclass(frozen=True, eq=False)
class Arrangement:
    look: Look
    cards: Sequence[Section]
    aspect: float = 0  # of most of their pictures, if they have any
    _sizes: dict[tuple[float, float, float], float] = field(default_factory=dict)

    @cached_property
    def scale(self) -> float:
        """Of its cards, against a poker card."""
        size = self.look.size
        return min(max(min(size.width / 63, size.height / 78), 0.78), 1.6)

    @cached_property
    def has_icons(self) -> bool:
        return any(card.entry.icon for card in self.cards)

    @cached_property
    def kinds(self) -> Mapping[Column, Kind]:
        kinds = {column: self._kind(column) for column in self._filled}
        phrases = [one for one, kind in kinds.items() if kind == "word" and self._is_phrases(one)]
        if phrases and "passage" not in kinds.values() and not self._has_prose:
            kinds[phrases[-1]] = "passage"  # such as "+2 Attack Power": all that the card says
        return kinds

    @cached_property
    def has_labels(self) -> bool:
        """A lone column of sentences needs none."""
        passages = {column for column, kind in self.kinds.items() if kind == "passage"}
        return len(passages) > 1 or any(
            cell.content and cell.column in passages and (card.summary or card.text)
            for card in self.cards
            for cell in card.cells
        )

    def kind_of(self, cell: Cell) -> Kind | None:
        """Its column's, unless it is a sentence among numbers. A column may be empty."""
        kind = self.kinds.get(cell.column)
        return "passage" if kind in ("figure", "word") and self._is_wordy(cell) else kind

    def is_labelled(self, cell: Cell) -> bool:
        return self.has_labels or self.kinds[cell.column] != "passage"

    def is_usual(self, column: Column) -> bool:
        return 3 * len(self._filled.get(column, ())) > 2 * len(self.cards)

    @cached_property
    def widths(self) -> Mapping[Column, tuple[float, float]]:
        """In ems: of each label, and of its widest value. Either may take two lines."""
        found = {}
        for column, cells in self._filled.items():
            short = (one for _, one in cells if not self._is_wordy(one))
            values = ["", *(self._words(one) + _ICON * column.pips(one.content) for one in short)]
            label = self._wrapped(label_of(column), _WIDEST_LABEL)
            found[column] = label, max(self._wrapped(one, _WIDEST_LINE) for one in values)
        return found

    def name_size(self, width: float, height: float, most: float) -> float:
        """In points, for all but the longest names, in a box of so many millimetres."""
        if (box := (width, height, most)) not in self._sizes:
            sizes = sorted(largest_size(self.look, title_of(card), *box) for card in self.cards)
            self._sizes[box] = sizes[(len(sizes) + _UNUSUAL // 2) // _UNUSUAL] if sizes else most
        return self._sizes[box]

    @cached_property
    def _has_prose(self) -> bool:
        return any(card.summary or card.text for card in self.cards)

    @cached_property
    def _filled(self) -> Mapping[Column, list[tuple[Section, Cell]]]:
        found = defaultdict(list)
        for card in self.cards:
            for cell in card.cells:
                if cell.content:
                    found[cell.column].append((card, cell))
        return dict(found)

    def _wrapped(self, text: str, most: float) -> float:
        whole, *words = map(self.look.fonts.width, [text, *text.split(" ")])
        return (whole if whole < most else max(*words, whole * 0.62)) * _SLACK

    def _kind(self, column: Column) -> Kind:
        cells, (_, width) = self._filled[column], self.widths[column]
        typed = {str(card.entry.facts[column.fact]) for card, _ in cells}
        ticks = set(filter(TICK.fullmatch, typed))
        is_marked = self.look.manuscript.differences is not None  # a variant may take a tick away
        are_ticks = ticks and all(map(_NO_TICK.fullmatch, typed - ticks))
        if are_ticks and column.label.strip() and not is_marked:
            return "tag"
        words = [self._words(cell) for _, cell in cells if not self._is_wordy(cell)]
        are_numbers = 4 * sum(map(str.isdigit, words)) >= 3 * len(cells)
        if len(words) < len(cells) and not are_numbers:
            return "passage"
        has_a_word = any(re.search(r"[^\W\dIVX]{2}", one) for one in words)
        return "word" if has_a_word or width > _WIDEST_FIGURE else "figure"

    def _is_wordy(self, cell: Cell) -> bool:
        words = self._words(cell)
        is_wide = len(words) > _WIDEST_WORD and self._wrapped(words, _WIDEST_LINE) > _WIDEST_WORD
        return is_wide or "\n" in words or WORDY.search(words) is not None

    def _is_phrases(self, column: Column) -> bool:
        words = [self._words(cell) for _, cell in self._filled[column]]
        phrases = {one for one in words if one.count(" ") > 1}
        return self.is_usual(column) and 4 * len(phrases) > len(words)

    def _words(self, cell: Cell) -> str:
        def of(inline: Inline) -> str:
            if isinstance(inline, Styled):
                return "".join(map(of, inline.content))
            if isinstance(inline, LineBreak):
                return "\n"
            if isinstance(inline, Icons | NumberedIcon):
                return _ICON * (len(inline.entries) if isinstance(inline, Icons) else 1)
            return words_of((inline,), self.look.manuscript.edition.language)

        return "".join(map(of, cell.content))


def label_of(column: Column) -> str:
    """A heading such as `build_time` or `cardType` was not written for a player."""
    label = column.label.strip().replace("_", " ")
    if re.fullmatch(r"[a-z]+(?:[A-Z][a-z]+)+", label):
        label = re.sub("[A-Z]", lambda capital: f" {capital[0].lower()}", label)
    return label[:1].upper() + label[1:] if label.islower() else label


def title_of(card: Section) -> str:
    return f"{card.number} {card.name}".strip()


def largest_size(look: Look, name: str, width: float, height: float, most: float) -> float:
    """In points, at which a name fits with its words whole; or else the smallest type."""
    words, size = _word_widths(look, name), most
    while size > look.size.smallest_type:
        is_whole = max(words) * size * MM_PER_POINT <= width or size < most * 0.62
        if is_whole and name_height(look, name, width, size) <= height:
            return size
        size -= 0.5
    return look.size.smallest_type


def name_height(look: Look, name: str, width: float, size: float) -> float:
    """In millimetres."""
    room, space = width / (size * MM_PER_POINT), look.fonts.width(" ", look.fonts.heading) + 0.05
    lines, used = 0, room
    for word in _word_widths(look, name):
        if used + space + word <= room:
            used += space + word
        else:
            lines, used = lines + max(ceil(word / room), 1), word % room
    return lines * size * _LEADING * MM_PER_POINT


def _word_widths(look: Look, name: str) -> list[float]:
    return [look.fonts.width(word, look.fonts.heading) * _SLACK for word in name.split(" ")]
