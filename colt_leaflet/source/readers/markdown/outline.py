"""Splits a file's body into the text under each heading, and the definitions that they share."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from markdown_it.common.utils import normalizeReference
from markdown_it.token import Token

from colt_leaflet.source import limits
from colt_leaflet.source.readers.markdown import fixed_lines, sites
from colt_leaflet.source.readers.markdown.comments import without_comments
from colt_leaflet.source.readers.markdown.front_matter import body_start
from colt_leaflet.source.readers.markdown.html_blocks import without_html_blocks
from colt_leaflet.source.readers.markdown.line_ends import meant_ends
from colt_leaflet.source.readers.markdown.syntax import (
    FOOTNOTE,
    MORE_THAN,
    blocks_of,
    masked,
)
from colt_leaflet.source.readers.markdown.tags import with_plain_tags, without_scripts
from colt_leaflet.source.readers.markdown.traced import Page, Traced, joined
from colt_leaflet.source.readers.mermaid import NOT_DRAWN, charts_in

_TIGHT_HEADING = re.compile(r"^#{1,6}(?=[^\W\d]|\d+\. )", re.MULTILINE)
_ORNAMENT = re.compile(r"(?m)^(?=~{3,}+[^~\n]+~{3,}$)")  # would open a fence that never ends
_ODD_SPACE = re.compile(r"(?m)^(#{1,6}| *[-*]| *\d{1,3}\.)[\xa0\u202f\u3000]")
_TIGHT_BULLET = re.compile(r"\*\w[^*]*|-[^\W\d].*\n")  # `-2` is a number
_HEADING_WORDS = re.compile(r"\s*#+\s*(.*?)(?:[ \t]#+)?$")
_CONTENTS_MARKER = re.compile(r"(?i)(\[toc\]|\[\[_?toc_?\]\]|\\newpage|\\pagebreak)\n")
_ENDS_A_TABLE = re.compile(r"\n|#+ \S")
_HIDES_BARS = re.compile(r"\\\||`[^`]*`|\[\[[^\[\]]*\]\]|\{\{[^{}]*\}\}")
_CALL_OUT = re.compile(r"[ \t>]*\[![\w-]+\]")
_LABEL = re.compile(r"(?<!\S)#{7,} ")  # too deep for an entry: prose sets it as a label
STRUCK = re.compile(r"~~(?:[^~]|~(?!~))+~~|<s>(?:[^<]|<(?!/s>))*</s>")
_DRAWN_BY_SITES = ("plantuml", "graphviz", "math", "dataview")
_LONGEST_UNDERLINED = 100


class Chunk(NamedTuple):
    kind: Literal["prose", "code", "divider"]
    text: Traced


@dataclass
class Section:
    """The text before the first heading has level 0."""

    level: int
    heading: Traced
    pieces: list[Chunk] = field(default_factory=list)


class Address(NamedTuple):
    url: Traced
    title: str


class Outline:
    def __init__(self, page: Page) -> None:
        self.page, self.first_line = page, body_start(page.source)
        body = _as_markdown(page.from_line(self.first_line), page)
        self.sections = [Section(0, body[:0])]
        self.addresses: dict[str, Address] = {}
        self.footnotes: dict[str, Traced] = {}
        self._lines, self._done = body.lines(), 0
        self._uses = _uses_of_footnotes(body.text)
        self._read(blocks_of(body.text))
        self._add_prose(len(self._lines))

    def _read(self, tokens: Sequence[Token]) -> None:
        runs = _runs(tokens)
        for token in tokens:
            if token.map is None or token.map[0] < self._done:
                continue
            start, end = token.map
            if token.level == 0 and start in runs and self._columns(start, runs[start]):
                continue
            match token.type:
                case "heading_open" if token.level == 0:
                    self._heading(token, start, end)
                case "paragraph_open":
                    self._paragraph(start, end)
                case "fence":
                    self._fence(token, start, end)
                case "code_block":
                    if fenced := fixed_lines.from_indented(self._lines[start:end], token):
                        self._replace(start, end, Chunk("code", fenced))
                case "table_open":
                    self._widen(start, end)
                case "hr" if token.level == 0:
                    self._divider(start)
                case "definition":
                    self._definition(token, start, end)
                case "footnote":
                    self._footnote(normalizeReference(token.info), start, end)

    def _add_prose(self, end: int) -> None:
        if self._done < end:
            self.sections[-1].pieces.append(Chunk("prose", joined(self._lines[self._done : end])))

    def _replace(self, start: int, end: int, *pieces: Chunk) -> None:
        self._add_prose(start)
        self.sections[-1].pieces += pieces
        self._done = end

    def _heading(self, token: Token, start: int, end: int) -> None:
        line = self._lines[start]
        if token.markup.startswith("#"):
            match = _HEADING_WORDS.match(line.text)
            assert match
            words = line.group(match, 1).stripped()
        else:
            words = joined(self._lines[start : end - 1]).stripped()
            is_sentence = len(words.text) > _LONGEST_UNDERLINED or "\n" in words.text
            if token.markup == "-" and is_sentence:
                self._paragraph(start, end - 1)
                self._divider(end - 1)
                return
        if STRUCK.fullmatch(words.text):  # no name can be, so it is only a label
            self._replace(start, end, Chunk("prose", line.saying("\n## ") + words + "\n\n"))
            return
        self._replace(start, end, Chunk("prose", line.saying("\n")))
        if words.text.strip("#"):
            if len(self.sections) > limits.ENTRIES:
                place = self.page.place(words)
                raise limits.exceeded(place, "headings", limits.ENTRIES, "split the game")
            self.sections.append(Section(int(token.tag[1]), words))

    def _fence(self, token: Token, start: int, end: int) -> None:
        self.page.pass_over(opening := self._lines[start])
        lines, kind = self._lines[start:end], token.info.strip().lower()
        if re.match(r"\{?mermaid\b", kind):
            if charts_in((chart := fixed_lines.refenced(lines, token, "mermaid")).text):
                self._replace(start, end, Chunk("code", chart))
                return
            self.page.warn(opening.stripped(), *NOT_DRAWN)
        elif kind in _DRAWN_BY_SITES:
            message = f"`{token.info.strip()}` is not drawn, so its source prints"
            self.page.warn(opening.stripped(), message, "save it as a picture")
        self._replace(start, end, Chunk("code", fixed_lines.refenced(lines, token)))

    def _divider(self, line: int) -> None:
        self._replace(line, line + 1, Chunk("divider", self._lines[line].saying("\n---\n")))

    def _paragraph(self, start: int, end: int) -> None:
        self._lines[start] = self._lines[start].sub(_LABEL, "###### ")
        if end == start + 1 and _CONTENTS_MARKER.fullmatch(self._lines[start].text):
            self.page.pass_over(self._lines[start])
            self._replace(start, end)
        tight = [n for n in range(start, end) if _TIGHT_BULLET.fullmatch(self._lines[n].text)]
        if len(tight) > 1 and len(tight) >= end - start - 1:
            for number in tight:
                self._lines[number] = self._lines[number][:1] + " " + self._lines[number][1:]
        meant = meant_ends([line.text for line in self._lines[start:end]])
        for number in range(start, end - 1):
            line, below = self._lines[number : number + 2]
            if (
                (line.origins[-1] in self.page.breaks or number - start in meant)
                and not re.search(r"(?i)(\\|<br ?/?>)\n", line.text)
                and not _CALL_OUT.match(line.text)
            ):
                # If the next line turns out to start a lettered list, a backslash would print.
                mark = "<br>" if fixed_lines.LIST_ITEM.match(below.text) else "\\"
                self._lines[number] = line[:-1] + f"{mark}\n"

    def _widen(self, start: int, end: int) -> None:
        """GitHub hides the cells of a row that is longer than the heading. Here they are kept."""
        counts = [len(_cells(line.text)) for line in self._lines[start + 1 : end]]
        extra = max(counts) - counts[0]
        for number, cell in ((start, " |"), (start + 1, "---|")) if extra else ():
            line = self._lines[number][:-1]
            self._lines[number] = line + f"{'' if line.text.endswith('|') else '|'}{cell * extra}\n"

    def _columns(self, start: int, end: int) -> bool:
        if start + 1 < end and fixed_lines.RULE.fullmatch(self._lines[start + 1].text):
            below = range(start + 2, len(self._lines))
            end = next((n for n in below if _ENDS_A_TABLE.match(self._lines[n].text)), below.stop)
            if end > start + 2 and (table := fixed_lines.from_ruled(self._lines[start:end])):
                self._replace(start, end, Chunk("prose", table))
                return True
        rows = fixed_lines.columns_in(self._lines[start:end])
        if rows:
            code = fixed_lines.from_columns(self._lines[start + rows.start : end])
            self._replace(start + rows.start, end, Chunk("code", code))
        return bool(rows)

    def _definition(self, token: Token, start: int, end: int) -> None:
        typed, url = joined(self._lines[start:end]), token.meta["url"]
        at = typed.text.find(url, typed.text.find("]:"))
        traced = typed[at : at + len(url)] if at >= 0 else typed.saying(url)
        self.page.pass_over(typed)
        self.addresses.setdefault(token.meta["id"], Address(traced, token.meta["title"]))
        self._replace(start, end)

    def _footnote(self, key: str, start: int, end: int) -> None:
        """One that nothing uses stays where it is, so that its words are not lost."""
        inside = _uses_of_footnotes(joined(self._lines[start:end]).text)
        if self._uses[key] > inside[key] and key not in self.footnotes:
            self._paragraph(start, end)
            note = joined(self._lines[start:end])
            self.footnotes[key] = note[note.text.index("[^") :]
            self._replace(start, end)


def _uses_of_footnotes(text: str) -> Counter[str]:
    uses = re.sub(rf"(?m)^[ \t>]*{FOOTNOTE.pattern}:", "", text)
    return Counter(map(normalizeReference, FOOTNOTE.findall(uses)))


def _cells(row: str) -> list[str]:
    inside = _HIDES_BARS.sub("x", row).lstrip(" \t>").removeprefix("|").rstrip("| \t\n")
    return inside.split("|")


def _runs(tokens: Sequence[Token]) -> dict[int, int]:
    """Where each paragraph starts and ends, with any rules of dashes that touch it."""
    runs: dict[int, int] = {}
    start = -1
    for token in tokens:
        if token.map and token.level == 0 and token.type in ("paragraph_open", "hr"):
            start = start if runs.get(start) == token.map[0] else token.map[0]
            runs[start] = token.map[1]
    return runs


def _as_markdown(body: Traced, page: Page) -> Traced:
    """With comments, HTML and each site's own markup gone or restated."""
    body = body.sub(_ODD_SPACE, lambda mark: f"{mark[1]} ").sub(_ORNAMENT, "\\")
    body = without_comments(sites.with_indented_blocks_tagged(body, page), page)
    body = sites.without_site_markup(body, page)
    if "<" in body.text:
        body = with_plain_tags(without_html_blocks(without_scripts(body, page), page), page)
    if re.search(r">[=\d]", body.text):
        body = body.sub(
            MORE_THAN, lambda m: body.group(m) if m[1] else m[0] + "\\", masked(body.text)
        )
    # `##Setup` was once a heading on GitHub. `#Setup` is one only beside those, or at the top.
    if any(len(marks[0]) > 1 or not marks.start() for marks in _TIGHT_HEADING.finditer(body.text)):
        return body.sub(_TIGHT_HEADING, lambda marks: body.group(marks) + " ", masked(body.text))
    return body
