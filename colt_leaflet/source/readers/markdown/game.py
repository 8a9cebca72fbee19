"""A Markdown file as a whole game."""

import re
from collections.abc import Iterator
from pathlib import Path

from colt_leaflet.diagnostics import Problem
from colt_leaflet.source.limits import Budget
from colt_leaflet.source.nodes import Pairs, Text, canonical, duplicate, is_blank
from colt_leaflet.source.readers.markdown.additions import add_to_headings, split
from colt_leaflet.source.readers.markdown.document import Document
from colt_leaflet.source.readers.markdown.front_matter import read_front_matter
from colt_leaflet.source.readers.markdown.outline import Chunk
from colt_leaflet.source.readers.markdown.titles import Borrowed, title_of
from colt_leaflet.source.readers.markdown.traced import Page, Traced

_SECTIONS = ("rules", "characters", "actions", "examples")
_FIRST_LINE = re.compile(r"\s*(?:> ?)?(?P<line>(?![-+#|<>]|\* |\d+[.)] |\[!).+)\n(?:\n|\Z)")
_EMPHASISED = re.compile(r"(\*{1,3}|_{1,3})(?P<words>[^*_]+)\1")
_LONGEST_TAGLINE = 140


def read_game(page: Page, path: Path, budget: Budget) -> Pairs | None:
    """Nothing, if the front matter cannot be read. The title of last resort is in `path`."""
    game = read_front_matter(page, budget)
    if game is None:
        return None
    document = Document(page, budget)
    title = title_of(game.find("title"), document, path)
    document.take_chapters()
    ids = document.give_ids(_ids_in(game), {canonical(fact) for fact in game.pairs("facts")})
    own_rules, additions = split(game.pairs("rules"), [one.id for one in document.headings])
    pieces = document.opening.section.pieces
    if document.headings and is_blank(game.find("tagline")) and (line := _take_tagline(pieces)):
        game.put(title.rewritten("tagline"), document.text([Chunk("prose", line)]))
    rules = Pairs(title.span)
    if opening := document.text(pieces):
        entry = Pairs(opening.span, [(opening.rewritten("text"), opening)])
        entry.put(title.rewritten("name"), _opening_name(game, title, bool(document.headings)))
        entry.put(title.rewritten("allow"), title.rewritten("same-name"))
        rules.put(opening.rewritten(ids.new("introduction")), entry)
    headings = document.entries()
    document.close()
    add_to_headings(headings, additions)
    for key, value in (*headings.items(), *own_rules.items()):
        if first := rules.key(key):
            raise duplicate(key, first)
        rules.put(key, value)
    if not any((rules, *map(game.find, _SECTIONS))):
        hint = "write the rules, with a heading such as `## Set-up` above each part"
        raise Problem(title.place, "no-game", "this file has no rules in it", hint)
    if is_blank(game.find("title")) or isinstance(title, Borrowed):
        game.put(title.rewritten("title"), title)
    if is_blank(own := game.find("rules")) or isinstance(own, Pairs):
        game.put(title.rewritten("rules"), rules)
    return game


def _opening_name(game: Pairs, title: Text, has_headings: bool) -> Text:
    """The title stands just above it, so is its name only for want of a word in the language."""
    has_word = re.match(r"(?i)(en|fr)(?![a-z])", str(game.find("language") or "en"))
    return title.rewritten("Introduction") if has_headings and has_word else title


def _take_tagline(pieces: list[Chunk]) -> Traced | None:
    """A short line that is the whole of the opening, or is set apart from the rest by emphasis."""
    filled = [n for n, piece in enumerate(pieces) if piece.text.text.strip("-\n")]
    if not filled or pieces[filled[0]].kind != "prose":
        return None
    text = pieces[filled[0]].text
    match = _FIRST_LINE.match(text.text)
    if (
        match is None
        or len(match["line"]) > _LONGEST_TAGLINE
        or re.search(r"!\[|\[\^|\]\(|<img|:$", match["line"])
    ):
        return None
    line, rest = text.group(match, "line"), text[match.end() :]
    emphasised = _EMPHASISED.fullmatch(line.text)
    if not emphasised and (rest.text.strip() or filled[1:]):
        return None
    pieces[filled[0]] = Chunk("prose", rest)
    return line.group(emphasised, "words") if emphasised else line


def _ids_in(game: Pairs) -> Iterator[str]:
    """A rule with no name takes no id, since it may be adding to the heading that has it."""
    tables = [game.pairs(section) for section in _SECTIONS]
    yield from map(canonical, game.pairs("examples"))
    for table in tables:  # which grows
        yield from (canonical(key) for key in table if table.pairs(key).key("name"))
        tables += (entry.pairs("entries") for entry in table.values() if isinstance(entry, Pairs))
