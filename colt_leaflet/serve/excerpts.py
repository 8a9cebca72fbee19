"""Finds the lines that something on the pages was written on."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from colt_leaflet.model.address import Address
from colt_leaflet.model.game import Game
from colt_leaflet.model.lookups import whole_fact
from colt_leaflet.model.references import Lookup, references
from colt_leaflet.model.schema import Entry
from colt_leaflet.play.edition import Edition
from colt_leaflet.source.cells import HeadingSpan, Sheet, column_letters
from colt_leaflet.source.joined import parts_of
from colt_leaflet.source.nodes import Node, Source, Text, canonical, texts_in
from colt_leaflet.source.readers.markdown.traced import MarkdownSpan

# What `data-from` may name, besides an entry and `procedures.ID`. No id has a full stop.
_OF_THE_GAME = {
    "game.cover": ("Title", ("title", "tagline", "players")),
    "game.credits": ("Credits", ("credits", "version", "url")),
}
_SAYS_NOTHING = re.compile(r"\s*(#( .*)?)?")


def name_of(edition: Edition, owner: str) -> str:
    game = edition.game
    if owner in _OF_THE_GAME:
        return _OF_THE_GAME[owner][0]
    if owner in game.entries:
        return str(edition.language.name(game.entries[owner]))
    if example := game.examples.get(owner):
        return f"Example: {example.name or owner}"
    procedure = game.book.procedures.get(Address.typed(owner).key)
    return str((procedure and procedure.name) or owner)


def source_of(edition: Edition, owner: str) -> dict[str, Any]:
    """The `Source` of templates/serve/types.js. What the edition lacks has no excerpts."""
    written, passages = _texts(edition.game, owner)
    own = {text.span for text in written}
    kinds = {
        "rule": written,
        "translation": [t for t in passages if t.span not in own and _is_translated(t)],
        "fact": [t for t in _facts_quoted(edition.game, passages) if t.span not in own],
    }
    excerpts = [one for kind, texts in kinds.items() for one in _excerpts(texts, kind)]
    return {"name": name_of(edition, owner), "excerpts": excerpts}


def _texts(game: Game, owner: str) -> tuple[list[Text], list[Text]]:
    """As it was written, without its children; and its passages, in the reader's language."""
    if owner in _OF_THE_GAME:
        keys = _OF_THE_GAME[owner][1]
        nodes = filter(None, map(game.book.node.find, keys))
        passages = [passage.text for passage in game.passages if passage.address in keys]
        return [text for node in nodes for text in _parts(node)], passages
    procedures = {f"procedures.{name}": one for name, one in game.book.procedures.items()}
    record = game.entries.get(owner) or game.examples.get(owner) or procedures.get(owner)
    if record is None:
        return [], []
    written = [record.id]
    for key, value in record.node.items():
        if not (isinstance(record, Entry) and canonical(key) == "entries"):
            written += [key, *_parts(value)]
    names = Address.typed(owner).names
    printed = (p for p in game.passages if p.address.inner and not p.is_word_list)
    passages = [p.text for p in printed if p.address.names[: len(names)] == names]
    return [text for text in written if not _is_translated(text)], passages


def _parts(node: Node) -> Iterator[Text]:
    return (part.text for text in texts_in(node) for part in parts_of(text))


def _is_translated(text: Text) -> bool:
    return text.span.source.name.lower().endswith(".po")


def _facts_quoted(game: Game, passages: Sequence[Text]) -> Iterator[Text]:
    """Who clicks on "bank 100 points" may well be after the 100."""
    for found in (one for text in passages for one in references(text)):
        if isinstance(found, Lookup) and (fact := whole_fact(found.path, game)) is not None:
            yield from _parts(fact)


def _excerpts(texts: Sequence[Text], kind: str) -> Iterator[dict[str, Any]]:
    """One for each row of a spreadsheet, and for each file. Markdown's prose comes first, apart
    from its front matter."""
    files: dict[tuple[bool, str], list[Text]] = defaultdict(list)
    rows: dict[tuple[Sheet, int], None] = {}
    for text in texts:
        span = text.span
        if isinstance(span.source, Sheet):
            if not isinstance(span, HeadingSpan):
                rows[span.source, span.line] = None
        elif _lines_of(text):
            files[not isinstance(span, MarkdownSpan), span.source.name].append(text)
    found: list[tuple[Source, dict[str, Any]]] = [(s, _row(s, row, texts)) for s, row in rows]
    for key in sorted(files, key=lambda key: key[0]):
        source = files[key][0].span.source
        found.append((source, _quoted(source, {n for text in files[key] for n in _lines_of(text)})))
    for source, excerpt in sorted(found, key=lambda pair: bool(pair[0].variant)):
        yield {"kind": kind, "file": source.name, "variant": source.variant, **excerpt}


def _lines_of(text: Text) -> list[int]:
    """Counted from 0. Markdown's may lie apart, as a footnote does from its mark."""
    span = text.span
    if isinstance(span, MarkdownSpan):
        words, page = span.traced, span.page
        return [page.place(words.group(word)).line - 1 for word in re.finditer(r"\S+", words.text)]
    return list(range(span.line, min(span.last_line + 1, len(span.source.lines))))


def _quoted(source: Source, lines: set[int]) -> dict[str, Any]:
    """With the blank lines and comments between them. Each longer gap is one unnumbered line."""
    numbers = [n for n in sorted(lines) if source.lines[n].strip()] or sorted(lines)
    shown: list[int | None] = [numbers[0]]
    for before, number in pairwise(numbers):
        between = range(before + 1, number)
        is_filler = all(_SAYS_NOTHING.fullmatch(source.lines[n]) for n in between)
        shown += [*(between if is_filler else [None]), number]
    quoted = [("", "") if n is None else (str(n + 1), source.place(n, 0).excerpt) for n in shown]
    return {"line": numbers[0] + 1, "sheet": None, "lines": quoted}


def _row(sheet: Sheet, row: int, texts: Sequence[Text]) -> dict[str, Any]:
    """A line for each cell, after its column's heading."""
    keys = (t.span for t in texts if t.span.source is sheet and isinstance(t.span, HeadingSpan))
    headings = next((sheet.cells.get(span.line, {}) for span in keys), {})
    cells = [
        (f"{column_letters(n)}{row + 1}", f"{headings[n]}: {text}" if n in headings else text)
        for n, text in sorted(sheet.cells.get(row, {}).items())
    ]
    return {"line": row + 1, "sheet": sheet.tab, "lines": cells}
