"""The author's texts by address: listed from a rulebook, and put back into one."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import groupby
from types import MappingProxyType
from typing import NamedTuple, TypeVar

from colt_leaflet.model.boards import Ability, Board, Sentence
from colt_leaflet.model.card_rows import CardRow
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
from colt_leaflet.source.joined import by_address, with_parts
from colt_leaflet.source.nodes import Pairs, Text

_R = TypeVar("_R", bound=Record)
# The keys that hold text, in the order that a translator meets them.
_KEYS: Mapping[type[Record], tuple[str, ...]] = {
    Rulebook: ("title", "tagline", "credits"),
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
_NOT_PROSE = ("title", "name", "label", "labels", "say", *_WORD_LISTS)
# The keys that hold records by id, and what those records' addresses start with.
_BY_ID: Mapping[type[Record], Mapping[str, str]] = {
    Rulebook: {
        "rules": "",
        "characters": "",
        "actions": "",
        "examples": "",
        "procedures": "procedures.",
        "boards": "boards.",
    },
    Entry: {"entries": ""},
}


class Passage(NamedTuple):
    """One piece of the author's text. Only prose has Markdown and references."""

    address: str
    text: Text
    owner: Record
    is_prose: bool
    appender: str = ""  # the variant that appends it to another text, whose address follows a `/`

    @property
    def is_word_list(self) -> bool:
        """Words for search to find, of which a translator may give any."""
        return self.address.rpartition(".")[2] in _WORD_LISTS and not self.is_prose


def passages_of(record: Record, prefix: str, owner: Record | None = None) -> Iterator[Passage]:
    """Its own, without its children's."""
    for key in _KEYS[type(record)]:
        value, address, is_prose = getattr(record, key), prefix + key, key not in _NOT_PROSE
        if key in _WORD_LISTS and value:
            # As one text, so that a translator can give more of them, or fewer.
            for at, words in _word_lists(record, key, address).items():
                yield Passage(at, words, owner or record, is_prose)
        elif isinstance(value, Text):
            yield from _parts(address, value, owner or record, is_prose)
        elif key == "can":
            for name, ability in value.items():
                yield Passage(f"{address}.{name}", ability.name, record, is_prose=False)
                yield from passages_of(ability, f"{address}.{name}.", record)
        elif isinstance(value, Mapping):
            for name, text in value.items():
                yield from _parts(f"{address}.{name}", text, owner or record, is_prose)
        elif value:
            for number, item in enumerate(value, 1):
                # A question is part of its entry, while a check or an outcome stands alone.
                yield from passages_of(
                    item, f"{address}.{number}.", record if key in ("faq", "cards") else owner
                )


def _parts(address: str, text: Text, owner: Record, is_prose: bool) -> Iterator[Passage]:
    for at, part in by_address(text, address).items():
        yield Passage(at, part.text, owner, is_prose, part.variant)


def _word_lists(record: Record, key: str, address: str) -> dict[str, Text]:
    """By address: the record's own, and then those that each variant appends."""
    found: dict[str, Text] = {}
    for variant, group in groupby(getattr(record, key), lambda word: word.span.source.variant):
        words = list(group)
        span = words[0].span if found else (record.node.find(key) or words[0]).span
        line = ", ".join(words) if key == "aliases" else "; ".join(words).replace("?; ", "? ")
        found[f"{variant}/{address}" if found else address] = Text(line, span)
    return found


def with_texts(record: _R, prefix: str, texts: Mapping[str, Text]) -> _R:
    """A copy of it and its children, with these texts in place of those at their addresses."""
    new: dict[str, object] = {}
    for key in _KEYS[type(record)]:
        value, address = getattr(record, key), prefix + key
        if key in _WORD_LISTS:
            lists = _word_lists(record, key, address)
            new[key] = _WORD_LISTS[key](tuple(texts.get(at, old) for at, old in lists.items()))
            if text := texts.get(address):
                new["node"] = _with_value(record.node, key, text)
        elif isinstance(value, Text):
            new[key] = with_parts(value, address, texts)
        elif key == "can":
            new[key] = MappingProxyType(
                {
                    name: with_texts(one, f"{address}.{name}.", texts).model_copy(
                        update={"name": texts.get(f"{address}.{name}", one.name)}
                    )
                    for name, one in value.items()
                }
            )
        elif isinstance(value, Mapping):
            named = {n: with_parts(text, f"{address}.{n}", texts) for n, text in value.items()}
            new[key] = MappingProxyType(named)
        elif value:
            items = enumerate(value, 1)
            new[key] = tuple(with_texts(item, f"{address}.{n}.", texts) for n, item in items)
    for key, start in _BY_ID.get(type(record), {}).items():
        children = getattr(record, key).items()
        new[key] = MappingProxyType(
            {name: with_texts(child, f"{start}{name}.", texts) for name, child in children}
        )
    return record.model_copy(update=new)


def variant_passages(variant: Variant, book: Rulebook) -> Iterator[Passage]:
    for key in ("name", "summary"):
        if isinstance(text := variant.tree.find(key), Text):
            yield Passage(f"{variant.id}/{key}", text, book, is_prose=key == "summary")


def variant_with_texts(variant: Variant, texts: Mapping[str, Text]) -> Variant:
    tree = variant.tree
    for key in ("name", "summary"):
        if text := texts.get(f"{variant.id}/{key}"):
            tree = _with_value(tree, key, text)
    return replace(variant, tree=tree)


def _with_value(table: Pairs, key: str, text: Text) -> Pairs:
    return Pairs(table.span, [*table.items(), (text.rewritten(key), text)])
