"""Finds the value that a `{{ look-up }}` stands for."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from colt_leaflet.diagnostics import AlreadyReported, Problem, Report
from colt_leaflet.model.address import Address
from colt_leaflet.model.game import Game, Passage
from colt_leaflet.model.references import Lookup, Plain, references, scan
from colt_leaflet.model.schema import Entry
from colt_leaflet.model.values import Value
from colt_leaflet.source.nodes import Node, Pairs, Text, canonical

_IN_AN_ICON = re.compile(r"([\w-]+)\s*\(\s*+([^()]*?)\s*\)")
_NUMBER_OR_SIGN = re.compile(r"[-+−×x]?[0-9]{1,3}[+×x]?|[-+−×÷=?!*½X]")


@dataclass(frozen=True)
class Run:
    """What an example's prose may quote. Empty if the example could not be run."""

    before: Mapping[str, Value] = field(default_factory=dict)
    after: Mapping[str, Value] = field(default_factory=dict)


class InIcon(NamedTuple):
    """`coin(3)` holds its number as typed, and `coin(price)` a look-up."""

    icon: str
    held: str | Lookup


def in_icon(lookup: Lookup, game: Game) -> InIcon | None:
    """None for any other look-up, and for a fact that has brackets in its name."""
    match = _IN_AN_ICON.fullmatch(lookup.text, lookup.start, lookup.end)
    if match is None or lookup.path[0] in game.book.facts:
        return None
    icon, held = canonical(match[1]), match[2]
    if _NUMBER_OR_SIGN.fullmatch(held):
        return InIcon(icon, held)
    if not re.search(r"[^\W\d]", held):
        message = "an icon holds up to three digits, a sign, or a fact"
        hint = f"write `{icon}(3)`, or put the number beside `{{{{ {icon}.icon }}}}`"
        raise Problem(lookup.place, "bad-reference", message, hint)
    path = Address.typed(held).names
    return InIcon(icon, replace(lookup, path=path, start=match.start(2), end=match.end(2)))


def in_a_message(text: Text, game: Game, report: Report | None = None) -> str:
    """An author's message for the terminal, with the plain facts that it quotes filled in."""
    parts = []
    for part in scan(text, report):
        if isinstance(part, Lookup):
            parts.append(_as_typed(part, game))
        else:
            parts.append(part.text if isinstance(part, Plain) else part.label or part.target)
    return " ".join("".join(parts).split())


def _as_typed(lookup: Lookup, game: Game) -> str:
    if inside := in_icon(lookup, game):
        icon, held = inside
        return f"{held if isinstance(held, str) else _as_typed(held, game)} {icon}"
    found = find(lookup, game, None)
    return found[:200] if isinstance(found, Text) else ".".join(lookup.path)


def lookups_in(game: Game) -> Iterator[tuple[Passage, Lookup]]:
    for passage in game.passages:
        for found in references(passage.text) if passage.is_prose else ():
            if isinstance(found, Lookup):
                yield passage, found


def quotations(game: Game) -> Iterator[tuple[Passage, Address]]:
    """What each of its look-ups names, inside an icon too."""
    for passage, found in lookups_in(game):
        inside = in_icon(found, game)
        named = inside.held if inside and isinstance(inside.held, Lookup) else found
        yield passage, Address(*named.path)


def whole_fact(path: tuple[str, ...], game: Game) -> Node | None:
    """The fact that a look-up reads, or reads a part of."""
    entry = game.entries.get(path[0])
    if entry and path[1:] and path[1] in entry.facts:
        return entry.facts[path[1]]
    return game.book.facts.get(path[0])


def find(lookup: Lookup, game: Game, run: Run | None) -> Node | Value | Entry:
    """The fact or result that is named; or the entry, for its `name` or `icon`."""
    first, *rest = lookup.path
    if run is not None and first in ("before", "after") and rest:
        results, name = getattr(run, first), ".".join(rest)
        if not run.after:
            raise AlreadyReported
        if name not in results:
            message = f"this example has no `{name}` {first} its run"
            raise game.unknown(name, lookup.place, "unknown-result", message, results, f"{first}.")
        return results[name]  # type: ignore[no-any-return]
    entry = game.entries.get(first)
    if entry and rest and (rest[0] in entry.facts or first not in game.book.facts):
        if rest in (["name"], ["icon"]):
            return entry
        return _inside(_fact(game, entry, rest[0], lookup), rest[1:], lookup, game)
    if entry and first not in game.book.facts:
        message = f"`{first}` is an entry, not a fact"
        choices = [f"`{{{{ {first}.{name} }}}}`" for name in [*entry.facts, "name"][:3]]
        hint = f"write `[[{first}]]` for a link, or {' or '.join(choices)}"
        raise Problem(lookup.place, "unknown-fact", message, hint)
    if rest and first not in game.book.facts:
        message = f"no entry has the id `{first}`"
        raise game.unknown(
            first, lookup.place, "unknown-id", message, [*game.entries, *game.book.facts]
        )
    if first not in game.book.facts:
        owners = [entry.id for entry in game.entries.values() if first in entry.facts]
        if owners:
            hint = f"did you mean `{owners[0]}.{first}`?"
            raise Problem(lookup.place, "unknown-fact", f"the game has no fact `{first}`", hint)
    return _inside(_fact(game, None, first, lookup), rest, lookup, game)


def _fact(game: Game, entry: Entry | None, name: str, lookup: Lookup) -> Node:
    # Finding a place is slow, so only a mistake pays for it.
    facts = (entry or game.book).facts
    return facts[name] if name in facts else game.fact(entry, name, lookup.place)


def _inside(node: Node, path: list[str], lookup: Lookup, game: Game) -> Node:
    for name in path:
        inner = node.find(name) if isinstance(node, Pairs) else None
        if inner is None:
            keys = map(canonical, node) if isinstance(node, Pairs) else ()
            message = f"that fact has no part `{name}`"
            raise game.unknown(name, lookup.place, "unknown-fact", message, keys)
        node = inner
    return node
