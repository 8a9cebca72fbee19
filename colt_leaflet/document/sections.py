"""Entries as a reader meets them. What an entry holds is decided here, once, for every medium."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from math import sqrt
from typing import NamedTuple

from colt_leaflet.diagnostics import AlreadyReported
from colt_leaflet.document.badges import badged, badges_of, opened_by
from colt_leaflet.document.blocks import (
    Blocks,
    Figure,
    ItemList,
    Paragraph,
    in_lines,
    is_one_paragraph,
    walk,
)
from colt_leaflet.document.differences import Differences
from colt_leaflet.document.inlines import Badge, Inline, Inlines, LineBreak, Styled
from colt_leaflet.document.plan import Medium, Placement, rule_numbers
from colt_leaflet.document.substitution import show_fact, show_prose
from colt_leaflet.model import values
from colt_leaflet.model.columns import column_of_sentences, columns_of, picture_columns
from colt_leaflet.model.deck import roles_of
from colt_leaflet.model.passages import marked_cells
from colt_leaflet.model.schema import Entry, Example
from colt_leaflet.play.edition import Edition
from colt_leaflet.source.cells import is_from_a_sheet
from colt_leaflet.source.literals import names_a_picture
from colt_leaflet.source.nodes import Node, title_from

_FEWEST_IN_A_KEY, _FEW_WORDS = 6, 30  # entries; letters
_FOR_ANYTHING = 17  # ems
_COUNTABLE = [(str(number),) for number in range(1, 7)]


class Column(NamedTuple):
    label: str
    fact: str
    players: range | None = None
    has_pips: bool = False

    def pips(self, content: Inlines) -> int:
        """How many small cards to draw: none, for what is no number or is too many to take in."""
        while len(content) == 1 and isinstance(content[0], Styled):
            content = content[0].content
        return int(str(content[0])) if self.has_pips and content in _COUNTABLE else 0


class Cell(NamedTuple):
    column: Column
    content: Inlines


class Question(NamedTuple):
    asked: Blocks
    answer: Blocks


class WorkedExample(NamedTuple):
    example: Example
    figure: Figure
    caption: Blocks


class Note(NamedTuple):
    """What a character changes about an entry."""

    character: Entry
    about: Entry
    content: Blocks


@dataclass(frozen=True)
class Section:
    """One that `is_continued` began on an earlier page, and repeats only its name."""

    entry: Entry
    name: str
    is_continued: bool = False
    number: str = ""  # in a game whose rules are numbered
    players: str = ""  # the counts at which it applies
    badges: tuple[Badge, ...] = ()  # of the variants that bring it, or change it
    step: int = 0  # its number, among steps
    cells: tuple[Cell, ...] = ()  # its facts, under its parent's columns
    cell_prose: Mapping[Column, Blocks] = field(default_factory=dict, hash=False)  # with markup
    summary: Blocks = ()
    text: Blocks = ()
    notes: tuple[Note, ...] = ()
    questions: tuple[Question, ...] = ()
    columns: tuple[Column, ...] = ()  # of its children
    children: tuple["Section", ...] = ()
    examples: tuple[WorkedExample, ...] = ()

    @property
    def has_headings(self) -> bool:
        """Over its table. A spreadsheet may have none."""
        labels = (self.entry.labels.get("name", ""), *(column.label for column in self.columns))
        return any(label.strip() for label in labels)

    @property
    def is_key(self) -> bool:
        """Is it a legend, or does it read as one: many icons, each with a few words at most?"""
        if self.entry.show or len(self.children) < _FEWEST_IN_A_KEY:
            return self.entry.show == "legend"
        return all(
            one.entry.icon
            and len(one.entry.summary or "") + len(one.entry.text or "") <= _FEW_WORDS
            and (not one.text or is_one_paragraph(one.text))
            and not (one.cells or one.children or one.examples or one.questions)
            for one in self.children
        )

    @property
    def width_as_a_choice(self) -> float:
        """The ems that each child needs to stand beside the others: more, the more that it says."""
        texts = [text for one in self.children for text in (one.summary, one.text)]
        kinds = (Paragraph, ItemList)
        if any(one.children or one.examples for one in self.children) or not all(
            isinstance(block, kinds) for text in texts for block in walk(text)
        ):
            return _FOR_ANYTHING
        own = [(one.entry.summary or "") + (one.entry.text or "") for one in self.children]
        words = (word for one in self.children for word in one.name.split())
        named = max(map(len, words), default=0) * 0.62 + 1.9
        return min(max(sqrt(max(map(len, own)) * 0.7), named, 6.5), _FOR_ANYTHING)

    def blocks_in(self, cell: Cell) -> Blocks:
        """For where there is room for a list."""
        return self.cell_prose.get(cell.column) or (Paragraph(cell.content),)

    def walk(self) -> Iterator["Section"]:
        yield self
        for child in self.children:
            yield from child.walk()


def sections_in(chapters: Iterable[Section]) -> Iterator[Section]:
    """Each of them and all under it, in reading order."""
    return (section for chapter in chapters for section in chapter.walk())


@dataclass
class SectionMaker:
    edition: Edition
    prose: Mapping[str, Blocks]
    badges: Mapping[str, tuple[Badge, ...]]  # by id
    medium: Medium
    differences: Differences | None = None
    notes: dict[str, list[Note]] = field(init=False, default_factory=dict)
    numbers: dict[str, str] = field(init=False)
    descriptions: dict[str, str] = field(init=False)  # a fact of the children, by their parent

    def __post_init__(self) -> None:
        game = self.edition.game
        self.numbers = rule_numbers(game)
        entries, apart = game.entries.values(), roles_of(game).values()
        self.descriptions = {one.id: column_of_sentences(one, apart) for one in entries}
        for character in (game.entries[name] for name in game.book.characters):
            for name in (name for name, _ in character.changes.items() if name in game.entries):
                content = self._badged(f"{character.id}.changes.{name}", name)
                self.notes.setdefault(name, []).append(Note(character, game.entries[name], content))

    def section(self, placed: Placement, step: int = 0, under: Sequence[Column] = ()) -> Section:
        entry, language = placed.entry, self.edition.language
        columns, steps = self._columns(entry), self._steps(entry)
        children = tuple(
            self.section(child, steps.get(child.entry.id, 0), columns) for child in placed.children
        )
        frame = Section(
            entry,
            language.name(entry),
            placed.is_continued,
            self.numbers.get(entry.id, ""),
            step=step,
            cells=tuple(Cell(column, ()) for column in under),
            columns=columns,
            children=children,
            examples=tuple(map(self._example, placed.examples)),
        )
        if placed.is_continued:
            return frame
        parent = self.edition.game.parents.get(entry.id)
        prose = {column: blocks for column in under if (blocks := self._compiled(entry, column))}
        contents = (
            in_lines(prose[one]) if one in prose else self._fact(entry, one) for one in under
        )
        return replace(
            frame,
            players=language.players(entry.players) if entry.players else "",
            badges=self._badges(entry.id, parent.id if parent else ""),
            cells=tuple(map(Cell, under, contents)),
            cell_prose=prose,
            summary=self.prose.get(f"{entry.id}.summary") or self._description(entry, parent),
            text=self.prose.get(f"{entry.id}.text", ()),
            notes=tuple(self.notes.get(entry.id, ())),
            questions=self._questions(entry),
        )

    def _description(self, entry: Entry, parent: Entry | None) -> Blocks:
        fact = self.descriptions[parent.id] if parent else ""
        return self.fact_as_prose(entry, fact) if fact else ()

    def _example(self, example: Example) -> WorkedExample:
        played, text = self.edition.played[example.id], self.edition.language.text
        steps = tuple(" ".join(map(text, view.narration)) for view in played.views)
        badges = self._badges(example.id, example.about or "")
        caption = opened_by(self.prose.get(f"{example.id}.text", ()), badges)
        return WorkedExample(example, Figure(played.draw, steps), caption)

    def _badges(self, name: str, parent: str) -> tuple[Badge, ...]:
        tags = self.differences.tags(name, parent) if self.differences else ()
        return (*self.badges.get(name, ()), *tags)

    def _badged(self, address: str, item: Node) -> Blocks:
        """With the badge of the variant that appended the item that it belongs to, if one did."""
        game, blocks = self.edition.game, self.prose.get(address, ())
        variant = game.edits.appender(item)
        return badged(blocks, badges_of(game)[variant]) if variant else blocks

    def _steps(self, parent: Entry) -> dict[str, int]:
        children = parent.entries.values() if parent.show == "steps" and not self.numbers else ()
        shown = (child for child in children if child.only in (None, self.medium))
        return {child.id: number for number, child in enumerate(shown, 1)}

    def _questions(self, entry: Entry) -> tuple[Question, ...]:
        leaflet = self.edition.game.book.leaflet
        if self.medium == "paper" and leaflet and not leaflet.faq:
            return ()
        addresses = ((f"{entry.id}.faq.{n}", one) for n, one in enumerate(entry.faq, 1))
        return tuple(
            Question(self._badged(f"{at}.q", one.node), self.prose.get(f"{at}.a", ()))
            for at, one in addresses
        )

    def _columns(self, parent: Entry) -> tuple[Column, ...]:
        """In a table, a fact that depends on the player count takes a column for each case."""
        found = []
        names = [name for name in columns_of(parent) if name != self.descriptions[parent.id]]
        if not parent.columns:
            names += (name for name in picture_columns(parent) if self._has_pictures(parent, name))
        for name in names:
            facts = (child.facts[name] for child in parent.entries.values() if name in child.facts)
            splits = {tuple(cases) for fact in facts if (cases := values.by_players(fact))}
            label = parent.labels.get(name) or title_from(name)
            label = self.differences.label(parent.id, name) if self.differences else label
            if len(splits) == 1 and parent.show == "table":
                # Alone in its table, the fact needs no name beside the counts.
                found += [
                    Column(self._case_label(label if names[1:] else "", counts), name, counts)
                    for counts in splits.pop()
                ]
            else:
                found.append(Column(label, name, has_pips=name in parent.pips))
        return tuple(found)

    def _has_pictures(self, parent: Entry, fact: str) -> bool:
        return any(f"{child}.facts.{fact}" in self.prose for child in parent.entries)

    def _case_label(self, label: str, counts: range) -> str:
        language = self.edition.language
        players = language.players(counts)
        return language.say("pair", key=label, value=players) if label else players

    def fact_as_prose(self, entry: Entry, fact: str) -> Blocks:
        if blocks := self._compiled(entry, column := Column("", fact)):
            return blocks
        return (Paragraph(content),) if (content := self._fact(entry, column)) else ()

    def _compiled(self, entry: Entry, column: Column) -> Blocks:
        """A cell with markup, or with a card's picture, is among the prose."""
        prose = self.prose.get(f"{entry.id}.facts.{column.fact}", ())
        return () if not prose or self._varies(entry, column) else prose

    def _varies(self, entry: Entry, column: Column) -> bool:
        """In a marked aid, do its words? A picture is the game's own."""
        editions = self.differences.editions.values() if self.differences else ()
        rows = filter(None, (one.original.entries.get(entry.id) for one in editions))
        cells = {str(row.facts.get(column.fact)) for row in rows}
        return len(cells) > 1 and not any(map(names_a_picture, cells))

    def _fact(self, entry: Entry, column: Column) -> Inlines:
        fact = entry.facts.get(column.fact)
        if fact is None:
            return ()
        if self.differences:
            home = self.differences.home_of(entry.id)
            shown = self.differences.both_ways(home, partial(_cell, entry.id, column))
        else:
            shown = _cell(entry.id, column, self.edition)
        if isinstance(shown, str) and is_from_a_sheet(fact):
            first, *rest = re.split("\n+", shown)
            return (first, *(part for line in rest for part in (LineBreak(), line)))
        return (shown,)


def _cell(name: str, column: Column, edition: Edition) -> Inline:
    entry = edition.game.entries.get(name)
    if entry is None:
        raise AlreadyReported
    fact = entry.facts.get(column.fact)
    if fact is None:
        return ""
    if prose := marked_cells(entry).get(column.fact):
        return show_prose(prose, edition.game, edition.language)
    fact = values.for_players(fact, column.players[0]) if column.players else fact
    return show_fact(fact, edition.game, edition.language)
