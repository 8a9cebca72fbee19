"""The author's texts by address: listed from a rulebook, and put back into one."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import groupby
from types import MappingProxyType
from typing import NamedTuple, TypeVar

from colt_leaflet.model.address import Address
from colt_leaflet.model.boards import Ability, Board, Sentence
from colt_leaflet.model.card_rows import CardRow
from colt_leaflet.model.leaflet import Leaflet
from colt_leaflet.model.overlay import Variant
from colt_leaflet.model.records import Record
from colt_leaflet.model.schema import (
    Check,
    Entry,
    Example,
    Outcome,
    Procedure,
    Question,
    Rulebook,
    split_at_commas,
    split_into_questions,
)
from colt_leaflet.source.cells import MARKUP, CellSpan, has_markup
from colt_leaflet.source.joined import Joined, in_a_row, parts_of
from colt_leaflet.source.nodes import Node, Pairs, Text

_R = TypeVar("_R", bound=Record)
# The keys that hold text, in the order that a translator meets them.
_KEYS: Mapping[type[Record], tuple[str, ...]] = {
    Rulebook: ("title", "tagline", "credits", "leaflet"),
    Leaflet: ("kind", "notice", "footer"),
    Entry: ("name", "labels", "summary", "text", "changes", "aliases", "asked", "faq", "can"),
    Question: ("q", "a", "asked"),
    Example: ("name", "text", "labels", "cards"),
    CardRow: ("label",),
    Board: ("labels",),
    Ability: ("says", "if_none", "why_not"),
    Sentence: ("say",),
    Procedure: ("name", "labels", "hints", "requires", "outcomes"),
    Check: ("message",),
    Outcome: ("text",),
}
# Lists that are translated as one text, and how that is taken apart again.
_WORD_LISTS = {"aliases": split_at_commas, "asked": split_into_questions}
_NOT_PROSE = ("title", "name", "label", "labels", "say", "kind", "footer", *_WORD_LISTS)
# The keys that hold records by id.
_BY_ID: Mapping[type[Record], tuple[str, ...]] = {
    Rulebook: ("rules", "characters", "actions", "examples", "procedures", "boards"),
    Entry: ("entries",),
}
_APART = ("procedures", "boards")  # their ids are their own, so their addresses start with this key


class Passage(NamedTuple):
    """One piece of the author's text. Only prose has Markdown and references."""

    address: Address
    text: Text
    owner: Record
    is_prose: bool
    appender: str = ""  # the variant that appends it to the text at `address.by("")`

    @property
    def is_word_list(self) -> bool:
        """Words for search to find, of which a translator may give any."""
        return self.address.key in _WORD_LISTS and not self.is_prose


def marked_cells(entry: Entry) -> dict[str, Text]:
    """The prose of its facts, where their sheet has `markup`. A variant may have changed one."""
    found: dict[str, Text] = {}
    for name, fact in entry.facts.items():
        if has_markup(name) and isinstance(fact, Text):
            if isinstance(fact.span, CellSpan) and fact.span.has_markup:
                found[name] = fact.rewritten(fact.span.prose)
            elif MARKUP.search(fact):
                found[name] = fact
    return found


def passages_of(record: Record, at: Address, owner: Record | None = None) -> Iterator[Passage]:
    """Its own, without its children's."""
    for name, text in marked_cells(record).items() if isinstance(record, Entry) else ():
        yield Passage(at / "facts" / name, text, record, is_prose=True)
    for key in _KEYS[type(record)]:
        if not (value := getattr(record, key)) and not isinstance(value, Text):
            continue
        address, is_prose = at / key, key not in _NOT_PROSE
        if key in _WORD_LISTS:
            # As one text, so that a translator can give more of them, or fewer.
            for where, words in _word_lists(record, key, address).items():
                yield Passage(where, words, owner or record, is_prose)
        elif isinstance(value, Text):
            yield from _parts(address, value, owner or record, is_prose)
        elif isinstance(value, Record):
            yield from passages_of(value, address, record)
        elif key == "can":
            for name, ability in value.items():
                yield Passage(address / name, ability.name, record, is_prose=False)
                yield from passages_of(ability, address / name, record)
        elif isinstance(value, Mapping):
            for name, text in value.items():
                yield from _parts(address / name, text, owner or record, is_prose)
        else:
            for number, item in enumerate(value, 1):
                # A question is part of its entry, while a check or an outcome stands alone.
                yield from passages_of(
                    item, address / number, record if key in ("faq", "cards") else owner
                )


def _parts(address: Address, text: Text, owner: Record, is_prose: bool) -> Iterator[Passage]:
    for part in {part.variant: part for part in parts_of(text)}.values():
        yield Passage(address.by(part.variant), part.text, owner, is_prose, part.variant)


def _with_parts(text: Text, address: Address, texts: Mapping[str, Text]) -> Text:
    if not isinstance(text, Joined):
        return texts.get(address, text)
    parts = {address.by(part.variant): part for part in text.parts}.items()
    return in_a_row(part._replace(text=texts.get(at, part.text)) for at, part in parts)


def _word_lists(record: Record, key: str, address: Address) -> dict[Address, Text]:
    """By address: the record's own, and then those that each variant appends."""
    found: dict[Address, Text] = {}
    for variant, group in groupby(getattr(record, key), lambda word: word.span.source.variant):
        words = list(group)
        span = words[0].span if found else (record.node.find(key) or words[0]).span
        line = ", ".join(words) if key == "aliases" else "; ".join(words).replace("?; ", "? ")
        found[address.by(variant) if found else address] = Text(line, span)
    return found


def with_texts(record: _R, at: Address, texts: Mapping[str, Text]) -> _R:
    """A copy of it and its children, with these texts in place of those at their addresses."""
    new: dict[str, object] = {}
    for key in _KEYS[type(record)]:
        value, address = getattr(record, key), at / key
        if key in _WORD_LISTS:
            lists = _word_lists(record, key, address)
            new[key] = _WORD_LISTS[key](tuple(texts.get(k, old) for k, old in lists.items()))
            if text := texts.get(address):
                new["node"] = _with_value(record.node, key, text)
        elif isinstance(value, Text):
            new[key] = _with_parts(value, address, texts)
        elif isinstance(value, Record):
            new[key] = with_texts(value, address, texts)
        elif key == "can":
            new[key] = MappingProxyType(
                {
                    name: with_texts(one, address / name, texts).model_copy(
                        update={"name": texts.get(address / name, one.name)}
                    )
                    for name, one in value.items()
                }
            )
        elif isinstance(value, Mapping):
            named = {n: _with_parts(text, address / n, texts) for n, text in value.items()}
            new[key] = MappingProxyType(named)
        elif value:
            items = enumerate(value, 1)
            new[key] = tuple(with_texts(item, address / n, texts) for n, item in items)
    if isinstance(record, Entry) and (cells := marked_cells(record)):
        said = {n: _saying(record.facts[n], texts.get(at / "facts" / n, cells[n])) for n in cells}
        new["facts"] = MappingProxyType({**record.facts, **said})
    for key in _BY_ID.get(type(record), ()):
        children, home = getattr(record, key).items(), Address(key) if key in _APART else Address()
        new[key] = MappingProxyType(
            {name: with_texts(child, home / name, texts) for name, child in children}
        )
    return record.model_copy(update=new)


def _saying(fact: Node, prose: Text) -> Text:
    """A cell keeps its value, for formulas."""
    span = fact.span
    return Text(str(fact), replace(span, prose=prose)) if isinstance(span, CellSpan) else prose


def variant_passages(variant: Variant, book: Rulebook) -> Iterator[Passage]:
    for key in ("name", "summary"):
        if isinstance(text := variant.tree.find(key), Text):
            yield Passage(Address(key, variant=variant.id), text, book, is_prose=key == "summary")


def variant_with_texts(variant: Variant, texts: Mapping[str, Text]) -> Variant:
    tree = variant.tree
    for key in ("name", "summary"):
        if text := texts.get(Address(key, variant=variant.id)):
            tree = _with_value(tree, key, text)
    return replace(variant, tree=tree)


def _with_value(table: Pairs, key: str, text: Text) -> Pairs:
    return Pairs(table.span, [*table.items(), (text.rewritten(key), text)])
