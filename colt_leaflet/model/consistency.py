"""The checks on a game that need more than one key: facts, ids that are named, and prose."""

import re
from collections.abc import Iterator, Mapping
from urllib.parse import urlsplit

from colt_leaflet.diagnostics import Problem, Report, quoted, suggest
from colt_leaflet.model import values
from colt_leaflet.model.format import Entry
from colt_leaflet.model.game import Game, Passage
from colt_leaflet.model.references import Link, Lookup, Plain, references, scan
from colt_leaflet.source.nodes import Items, Node, Table, Text, is_blank

_AMOUNT = re.compile(
    rf"[{values.SYMBOLS}](?:{values.DIGITS})(?![.,]?\d)"
    rf"|(?<![\d.,])(?:{values.DIGITS})\s?[{values.SYMBOLS}](?!\d)"
)


def check_consistency(game: Game, report: Report) -> None:
    book = game.book
    for entry in (None, *game.entries.values()):
        _check_facts(game, entry, report)
    _check_siblings(game.chapters, report)
    for entry in game.entries.values():
        _check_siblings(tuple(entry.entries.values()), report)
        _check_columns(game, entry, report)
    for name in _named_entries(game):
        with report.catching():
            game.entry(name, name.place)
    if book.url and not is_web_address(book.url):
        message, hint = f"`{book.url}` is not a web address", "start it with https://"
        report.error(book.url.place, "bad-link", message, hint)
    if not game.entries and not book.broken and not game.lost:
        hint = "add `rules:`, and under it an entry with a `name` and a `text`"
        report.error(book.title.place, "missing-key", "the game has no rules", hint)
    amounts = _amounts(game)
    for passage in game.passages:
        if passage.is_prose:
            _check_prose(game, passage, amounts, report)


def is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and bool(parts.netloc) and len(url) < 1000


def columns_of(entry: Entry) -> list[str]:
    """The facts shown for an entry's children. A table that names none shows them all."""
    if entry.columns or entry.show != "table":
        return list(entry.columns)
    return list(dict.fromkeys(name for child in entry.entries.values() for name in child.facts))


def scalars(node: Node) -> Iterator[Text]:
    if isinstance(node, Text):
        yield node
    else:
        for child in node.values() if isinstance(node, Table) else node:
            yield from scalars(child)


def _named_entries(game: Game) -> Iterator[Text]:
    removed = game.edits.removed
    yield from (name for name in game.book.phone if name not in removed)
    yield from (name for entry in game.entries.values() for name in entry.changes)
    yield from (item.about for item in game.examples.values() if item.about)
    yield from (item.about for item in game.book.procedures.values() if item.about)


def _check_facts(game: Game, entry: Entry | None, report: Report) -> None:
    for name, fact in (entry or game.book).facts.items():
        if entry and name in Entry.known_keys():
            message = f"a fact cannot be called `{name}`, which is a key of every entry"
            report.error(name.place, "reserved-name", message, "give the fact another name")
        if is_blank(fact) and not any(d.line == name.place.line for d in report):
            hint = "give it one, or write `unknown`"
            report.error(name.place, "missing-key", f"the fact `{name}` has no value", hint)
        for text in scalars(fact):
            if found := references(text):
                hint = "a fact is a plain value; put the sentence under `summary` or `text`"
                report.error(found[0].place, "bad-reference", "a fact holds a reference", hint)
        with report.catching():
            _check_player_counts(fact, (entry.players if entry else None) or game.book.players)


def _check_player_counts(fact: Node, allowed: range | None) -> None:
    if isinstance(fact, Items):
        values.repeated(fact)
    if not isinstance(fact, Table) or not any(map(values.names_players, fact)):
        return
    covered: dict[int, Text] = {}
    for key in fact:
        if not values.names_players(key):
            raise values.expected(key, "a number of players", "write it as `2-4 players`")
        for count in values.as_players(key):
            if covered.setdefault(count, key) is not key:
                message = f"`{key}` and `{covered[count]}` both cover {count} players"
                raise Problem(key.place, "player-counts", message, "make the ranges meet")
    for count in allowed or range(min(covered), max(covered)):
        values.for_players(fact, count)


def _check_siblings(siblings: tuple[Entry, ...], report: Report) -> None:
    seen: dict[str, Entry] = {}
    for entry in siblings:
        first = seen.setdefault(entry.name.casefold(), entry)
        if first is not entry and entry.name:
            message = f"`{entry.id}` and `{first.id}` are both called “{entry.name}”"
            hint = "rename one; if it is meant, add `allow: same-name`"
            report.warning(entry.name.place, "same-name", message, hint)


def _check_columns(game: Game, entry: Entry, report: Report) -> None:
    known = {name for child in entry.entries.values() for name in child.facts}
    for name in (*entry.columns, *(label for label in entry.labels if label != "name")):
        if name and name not in known and name not in game.lost and not game.edits.removed:
            message = f"no child of `{entry.id}` has a fact `{name}`"
            report.error(name.place, "unknown-fact", message, suggest(name, sorted(known)))


def _amounts(game: Game) -> Mapping[values.Amount, list[str]]:
    found: dict[values.Amount, list[str]] = {}
    for entry in (None, *game.entries.values()):
        for name, fact in (entry or game.book).facts.items():
            amount = values.parse_number(fact) if isinstance(fact, Text) else None
            if isinstance(amount, values.Amount):
                address = f"{entry.id}.{name}" if entry else name
                found.setdefault(amount, []).append(f"{{{{ {address} }}}}")
    return found


def _check_prose(
    game: Game, passage: Passage, amounts: Mapping[values.Amount, list[str]], report: Report
) -> None:
    """Look-ups are checked where they are rendered, once the examples have run."""
    text, owner = passage.text, passage.owner
    for part in scan(text, report):
        if isinstance(part, Link) and part.target not in game.entries:
            with report.catching():
                game.entry(part.target, part.place, "unknown-link")
        elif isinstance(part, Lookup) and isinstance(owner, Entry):
            name = part.path[0]
            if len(part.path) == 1 and name in owner.facts and name in game.book.facts:
                message = f"this is the game's `{name}`, though `{owner.id}` has its own"
                hint = f"for its own, write `{owner.id}.{name}`; or add `allow: shadowed-fact`"
                report.warning(part.place, "shadowed-fact", message, hint)
        elif isinstance(part, Plain):
            for match in _AMOUNT.finditer(part.text):
                amount = values.parse_number(match[0])
                if isinstance(amount, values.Amount) and amount in amounts:
                    place = text.place_of(part.start + match.start(), part.start + match.end())
                    message = f"`{match[0]}` is typed out, and will not follow a change to the fact"
                    hint = f"if it is the same thing, write {quoted(amounts[amount])}"
                    report.warning(place, "typed-fact", message, hint)
