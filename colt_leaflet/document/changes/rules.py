"""Reads an edition as rules to compare, and finds which of them are the same in two editions."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import cached_property
from itertools import product
from typing import NamedTuple

from colt_leaflet.document.blocks import Paragraph
from colt_leaflet.document.changes.lines import Line, Lines
from colt_leaflet.document.changes.words import Words, bag, keys, likeness, split
from colt_leaflet.document.manuscript import Manuscript
from colt_leaflet.document.sections import Section, sections_in
from colt_leaflet.document.substitution import show_fact
from colt_leaflet.model.columns import columns_of
from colt_leaflet.model.game import Game, Passage
from colt_leaflet.model.lookups import quotations
from colt_leaflet.model.schema import Entry, Example, Rulebook
from colt_leaflet.source.nodes import title_from

GAME = ""  # stands for an id, for what belongs to no entry
_NUMBERED = re.compile(r"^\d+(?:\.\d+)*[.)]\s+|^\d+(?:\.\d+)+\s+")
_IN_A_SECTION = ("name", "summary", "text", "faq", "labels", "asked")
# For an entry with another name to be the same one.
_ALIKE, _FEWEST_SHARED, _MOST_PAIRS = 0.6, 4, 250_000


class Value(NamedTuple):
    label: str
    words: Words
    is_shown: bool = True  # beside the entry's name
    is_quoted: bool = False


@dataclass(eq=False)
class Rule:
    """An entry, or else the game itself."""

    section: Section | None
    parent: "Rule | None"
    lines: list[Line] = field(default_factory=list)
    asides: list[Line] = field(default_factory=list)  # for search and Try it, and never printed
    values: dict[Hashable, Value] = field(default_factory=dict)
    children: list["Rule"] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.section.name if self.section else ""

    @property
    def bare_name(self) -> str:
        """Without a number typed before it, which changes whenever another is put in."""
        return _NUMBERED.sub("", self.name)

    @property
    def chapter(self) -> "Rule":
        return self.parent.chapter if self.parent else self

    @cached_property
    def words(self) -> Words:
        own = (*(line.words for line in self.lines), *(one.words for one in self.values.values()))
        return tuple(word for words in own for word in words)

    @cached_property
    def bag(self) -> Counter[str]:
        return bag(self.words) + Counter(w for one in self.children for w in one.name.split())


def rules_of(manuscript: Manuscript) -> dict[str, Rule]:
    """By id, in reading order."""
    game, language = manuscript.edition.game, manuscript.edition.language
    chapters = (*manuscript.chapters("paper"), *manuscript.chapters("web"))
    sections = {str(section.entry.id): section for section in sections_in(chapters)}
    rules, lines = {GAME: Rule(None, None)}, {GAME: Lines(language)}
    for name in filter(sections.__contains__, game.entries):
        section, above = sections[name], game.parents.get(name)
        rule = rules[name] = Rule(section, rules[above.id] if above else None)
        if rule.parent:
            rule.parent.children.append(rule)
        own = lines[name] = Lines(language)
        own.read(section.summary + section.text)
        for asked, answer in section.questions:
            words = (
                one for block in asked if isinstance(block, Paragraph) for one in block.content
            )
            own.read(answer, own.label(tuple(words)))
    labels: dict[str, Line] = {}
    for passage in game.passages:
        if (owner := _owner_of(passage, game)) not in lines:
            continue
        kind = passage.address.names[isinstance(passage.owner, Entry)]
        if kind in ("aliases", "can", "boards"):
            rules[owner].asides += [
                Line("prose", (split((f"{title_from(kind)}: {passage.text}",), language),))
            ]
        else:
            _read_other(passage, manuscript, lines[owner], labels)
    for name, rule in rules.items():
        rule.lines = lines[name].found
    for name, key, value in _values(manuscript, sections):
        if name in rules:
            rules[name].values.setdefault(key, value)
    return rules


def _owner_of(passage: Passage, game: Game) -> str | None:
    """Nobody, for what a section holds."""
    owner, address = passage.owner, passage.address
    if address.variant:
        return None
    if isinstance(owner, Entry):
        return None if address.inner[0] in _IN_A_SECTION else owner.id
    if isinstance(owner, Example):
        return owner.about
    return (address.owner == "procedures" and game.book.procedures[address.names[1]].about) or GAME


def _read_other(
    passage: Passage, manuscript: Manuscript, lines: Lines, labels: dict[str, Line]
) -> None:
    """An example's caption, a character's note, a calculator's label and so on, under its name."""
    edition, address, owner = manuscript.edition, passage.address, passage.owner
    say, label = edition.language.say, ""
    if isinstance(owner, Example):
        label = say("pair", key=say("example"), value=owner.name) if owner.name else say("example")
    elif address.owner == "procedures" and (found := edition.calculations.get(address.names[1])):
        label = say("pair", key=say("calculator"), value=found.name)
    elif address.inner[:1] == ("changes",) and address.key in edition.game.entries:
        label = edition.language.name(edition.game.entries[address.key])
    if label and (key := f"{owner.id} {label}") not in labels:
        labels[key] = lines.label((label,))
    if not label or address.key != "name":
        blocks = manuscript.text(address) if passage.is_prose else (Paragraph((passage.text,)),)
        lines.read(blocks, labels[key] if label else None)


def _values(
    manuscript: Manuscript, sections: Mapping[str, Section]
) -> Iterator[tuple[str, Hashable, Value]]:
    """Each with its owner's id and its key. A marked aid also has each variant's own."""
    game, language = manuscript.edition.game, manuscript.edition.language
    holders: dict[str, Rulebook | Entry] = {
        GAME: game.book,
        **{name: one.entry for name, one in sections.items()},
    }
    for name, holder in holders.items():
        if holder.players:
            words = split((language.counts(holder.players),), language)
            yield name, "player-count", Value(language.say("player-count"), words)
    for name, section in sections.items():
        for column, content in (cell for cell in section.cells if cell.content):
            key = column.fact if column.players is None else (column.fact, column.players)
            yield name, key, Value(column.label, split(content, language))
    quoted = {address.names[:size] for _, address in quotations(game) for size in (1, 2)}
    columns = {name: columns_of(entry) for name, entry in game.entries.items()}
    listed = {name: columns[parent.id] for name, parent in game.parents.items()}
    editions = manuscript.differences.editions if manuscript.differences else {}
    plain: dict[str, tuple[str, ...]] = {}
    for variant, edition in {"": manuscript.edition, **editions}.items():
        for address, fact in edition.game.facts():
            name = address.owner if address.inner else GAME
            words = split((show_fact(fact, edition.game, language),), language)
            label = title_from(address.key)
            if not variant:
                plain[address] = keys(words)
                if address.key not in listed.get(name, ()):
                    yield name, address.key, Value(label, words, False, address.names in quoted)
            elif keys(words) != plain.get(address):
                label = f"{label} ({manuscript.badges[variant].entry.name})"
                yield name, (address.key, variant), Value(label, words, False)


def same_rules(old: Mapping[str, Rule], new: Mapping[str, Rule]) -> dict[Rule, Rule]:
    """What each new one was. Markdown and spreadsheets make ids from names, so ids may change."""
    found = {new[GAME]: old[GAME]}

    def unpaired() -> tuple[dict[str, Rule], dict[str, Rule]]:
        taken = {*found, *found.values()}
        return {k: r for k, r in old.items() if r not in taken}, {
            k: r for k, r in new.items() if r not in taken
        }

    def pair_by(key: Callable[[str, Rule], Hashable]) -> None:
        (before, after), waiting = unpaired(), defaultdict(list)
        for name, rule in reversed(before.items()):
            waiting[key(name, rule)].append(rule)
        for name, rule in after.items():
            if alike := waiting[key(name, rule)]:
                found[rule] = alike.pop()

    pair_by(lambda _, rule: (rule.bare_name, rule.parent and rule.parent.name, keys(rule.words)))
    pair_by(lambda _, rule: (rule.bare_name, rule.parent and rule.parent.bare_name))
    pair_by(lambda _, rule: (rule.bare_name, keys(rule.words)))
    pair_by(lambda name, _: name)
    pair_by(lambda _, rule: rule.bare_name)
    before, after = unpaired()
    pairs = (
        product(before.values(), after.values()) if len(before) * len(after) < _MOST_PAIRS else ()
    )
    taken = set[Rule]()
    for one, other in sorted(
        filter(_is_renamed, pairs), key=lambda p: -likeness(p[0].bag, p[1].bag)
    ):
        if other not in found and one not in taken:
            found[other] = one
            taken.add(one)
    return found


def _is_renamed(pair: tuple[Rule, Rule]) -> bool:
    """Any two cards may cost the same, so one that says little needs a name like its old one."""
    old, new = pair
    return likeness(old.bag, new.bag) >= _ALIKE and (
        (old.bag & new.bag).total() >= _FEWEST_SHARED
        or SequenceMatcher(None, old.name, new.name).ratio() >= _ALIKE
    )
