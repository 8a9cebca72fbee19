"""A file's outline in, nested entries out."""

import re
from collections.abc import Collection, Iterable

from colt_leaflet.diagnostics import Report, nearest
from colt_leaflet.source import limits
from colt_leaflet.source.budget import Budget
from colt_leaflet.source.nodes import Pairs, Source, Text, canonical, duplicate
from colt_leaflet.source.readers.markdown.headings import Anchors, Heading, Ids, named
from colt_leaflet.source.readers.markdown.links import Restater
from colt_leaflet.source.readers.markdown.outline import Outline, Piece
from colt_leaflet.source.readers.markdown.syntax import FOOTNOTE, label_key
from colt_leaflet.source.readers.markdown.traced import Page, Traced, joined

_NAMED = re.compile(
    r"(?:\{\{|\[\[)\s*([^\s|(){}\[\]\\,\"'<>$%=/][^|(){}\[\]\\,\"'<>$%=/]*)[|(\\}\]]"
)
_BLANK_LINES = re.compile(r"\n{3,}")


class Document:
    """Set aside any title from `headings`, then call `give_ids`, and then ask for its texts."""

    def __init__(self, source: Source, first_line: int, report: Report, budget: Budget) -> None:
        self.page, self._report, self._budget = Page(source), report, budget
        self._outline = outline = Outline(self.page, first_line)
        self.opening = Heading(outline.sections[0], outline.sections[0].heading, None)
        self.headings: list[Heading] = []
        for section in outline.sections[1:]:
            if (heading := named(section, outline)).name:
                self.headings.append(heading)
            else:
                (self.headings or [self.opening])[-1].section.pieces += section.pieces
        self._all = [self.opening, *self.headings]
        self._facts: Collection[str] | None = None

    @property
    def top_heading(self) -> Heading | None:
        """The first heading, if all the others are below it."""
        levels = [heading.section.level for heading in self.headings]
        return self.headings[0] if levels and levels[0] < min(levels[1:], default=7) else None

    def drop_top_heading(self) -> None:
        """Its text joins the opening."""
        section = self.headings.pop(0).section
        self.opening.section.pieces += section.pieces
        section.pieces = []

    def give_ids(self, taken: Iterable[str], facts: Collection[str] | None) -> Ids:
        """With no `facts`, the game is elsewhere, and may have any fact and any entry."""
        self._ids, self._facts = Ids(taken), facts
        self._ids.give(self.headings)
        self._anchors = Anchors(self._all)
        prose = (p.text.text for h in self._all for p in h.section.pieces if p.kind == "prose")
        links = (link for text in prose for link in re.findall(r"\[\[([^\[\]|\\]+)[|\\\]]", text))
        self._has_links = any(canonical(link) in self._ids.taken for link in links)
        return self._ids

    def entries(self) -> Pairs:
        top = Pairs(self.page.text(self.opening.name).span)
        above: list[tuple[int, Pairs]] = []
        names: set[tuple[int, str]] = set()
        for heading in self.headings:
            while above and above[-1][0] >= heading.section.level:
                above.pop()
            entry = self.entry(heading.name, self.text(heading.section.pieces))
            key = self.page.text((heading.own_id or heading.name).saying(heading.id))
            if above and above[-1][1].key("entries") is None:
                above[-1][1].put(key.rewritten("entries"), Pairs(key.span))
            siblings = above[-1][1].pairs("entries") if above else top
            if first := siblings.key(key):
                raise duplicate(key, first)
            # Two headings called "Example" are no slip, as two entries in YAML may be.
            if (name := (id(siblings), heading.name.text.casefold())) in names:
                entry.put(key.rewritten("allow"), key.rewritten("same-name"))
            names.add(name)
            siblings.put(key, entry)
            above.append((heading.section.level, entry))
        return top

    def entry(self, name: Traced, text: Text) -> Pairs:
        words = self.page.text(name)
        pairs = [(words.rewritten("name"), words), (words.rewritten("text"), text)]
        return Pairs(words.span, pairs)

    def text(self, pieces: list[Piece]) -> Text:
        """With the footnotes that it uses, and with no divider at either end."""
        restater = Restater(self.page, self._anchors, self._outline.addresses, self._is_meant)
        filled = [n for n, p in enumerate(pieces) if p.kind != "divider" and p.text.text.strip()]
        pieces = pieces[filled[0] : filled[-1] + 1] if filled else []
        parts, notes = [], set[str]()
        for kind, typed in pieces:  # which grows, since a footnote may have footnotes
            if kind == "code":
                parts.append(restater.code(typed))
            else:
                parts.append(restater.prose(typed).sub(_BLANK_LINES, lambda _: "\n\n"))
            for key in map(label_key, FOOTNOTE.findall(typed.text)):
                if key not in notes and (note := self._outline.footnotes.get(key)):
                    notes.add(key)
                    pieces.append(Piece("prose", note.saying("\n") + note))
        whole = joined(parts)
        start = re.match(r"(?:[ \t]*\n)*", whole.text)
        assert start
        text = self.page.text(whole[start.end() : len(whole.text.rstrip())], restater.warnings)
        if not text:  # then it is left out, and its warnings would go with it
            self._report.extend(restater.warnings)
        self._spend(text)
        return text

    def _spend(self, text: Text) -> None:
        self._budget.nodes += 6
        self._budget.characters += len(text)
        if self._budget.characters > limits.GAME_CHARACTERS:
            hint = "make the game smaller"
            raise limits.exceeded(text.place, "characters", limits.GAME_CHARACTERS, hint)

    def _is_meant(self, typed: str, in_code: bool) -> bool:
        """As a reference? A slip in one must be reported, and anything else printed as it is."""
        is_link, ids = typed.startswith("[["), self._ids.taken
        is_in_use = not in_code and (self._has_links if is_link else bool(self._facts))
        match = _NAMED.match(typed)
        if match is None:
            return is_in_use and typed == "{{"
        name = canonical(match[1]).replace(" ", "-")
        if self._facts is None:
            return name in ids or not in_code
        if is_link:
            return (
                name in ids or is_in_use or (not in_code and bool(nearest(name, ids, cutoff=0.85)))
            )
        first, dot, _ = name.partition(".")
        return is_in_use or first in self._facts or (first in ids and bool(dot or "(" in typed))
