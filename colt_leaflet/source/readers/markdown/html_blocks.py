"""Restates a file's blocks of HTML as Markdown.

An HTML5 parser nests the tags as a browser would. It is given only their names, with a number for
each tag and each run of text between, so that the text keeps its places and stays Markdown.
"""

import html
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from xml.etree.ElementTree import Element

from colt_leaflet.source import limits
from colt_leaflet.source.readers.markdown import fixed_lines
from colt_leaflet.source.readers.markdown.html_tables import Cell, one_line, piped
from colt_leaflet.source.readers.markdown.syntax import ALARMS, TAG, blocks_of, masked
from colt_leaflet.source.readers.markdown.tags import (
    Tag,
    anchor_of,
    is_inline,
    tags_in,
    warn_of_unknown,
)
from colt_leaflet.source.readers.markdown.traced import Page, Traced, joined

_HEADINGS = tuple(f"h{level}" for level in range(1, 7))
_NEED_NO_END = ("p", "li", "dt", "dd", "hr", "thead", "tbody", "tfoot", "tr", "td", "th")
_ONE_LINE = ("p", "summary", "dt", "caption", "figcaption", "legend", *_HEADINGS)
_PARSED = (*_NEED_NO_END, *_HEADINGS, "table", "caption", "ul", "ol", "pre")
_CALL_OUTS = ("aside", "admonition", "callout")
_KNOWN = (
    *_PARSED, *_ONE_LINE, *_CALL_OUTS, "dl", "blockquote", "details", "div", "center", "figure",
    "section", "article", "header", "footer", "main", "nav", "address", "fieldset", "form", "html",
    "body", "tabs", "tabitem", "tab", "steps",
)  # fmt: skip
_FOR_THE_PARSER = {"dl": "ul", "dt": "li", "dd": "li"}
_ROW = re.compile(r"(?m)^[ \t>]*\|.*<.*")
_CELL = re.compile(r"(?<=\|)(?:\\.|[^|])+")
_MARGIN = re.compile(r"(?:[ \t]*(?:>|[-*+](?= )|\d{1,9}[.)](?= )))*[ \t]*")
_HEADING = re.compile(r"(?m)^#+(?= )")
_OPENS_A_BLOCK = re.compile(r"^(?:\d{1,9}(?=[.)] )|(?=[-+*>] |#|[-=*_]{3}))")
_SPACE = re.compile(r"\s*\n\s*")


def without_html_blocks(body: Traced, page: Page) -> Traced:
    def cell(row: Traced, match: re.Match[str]) -> Traced:
        text = row.group(match)
        if not _block_tags(text):
            return text
        return text.saying(" ") + one_line(_Fragment(text, page).blocks()) + " "

    def row(match: re.Match[str]) -> Traced:
        typed = body.group(match)
        return typed.sub(_CELL, lambda found: cell(typed, found))

    body = body.sub(_ROW, row, masked(body.text))
    lines, found, done = body.lines(), [], 0
    for start, end, is_nested in _stretches(body, lines):
        found += [*lines[done:start], _restated(lines[start:end], is_nested, page)]
        done = end
    return joined([*found, *lines[done:]])


def _block_tags(body: Traced) -> list[Tag]:
    def is_block(tag: Tag) -> bool:
        if tag.name in _KNOWN:
            return tag.is_whole or tag.name in _NEED_NO_END or _has_a_line(tag, body.text)
        first = tag.partner if tag.is_end else tag.partner and tag
        return not is_inline(tag.name) and first is not None and _has_a_line(first, body.text)

    return list(filter(is_block, tags_in(body, masked(body.text))))


def _has_a_line(tag: Tag, text: str) -> bool:
    """But for other tags. One that we know need only start it."""
    before = text[max(tag.start - 80, 0) : tag.start].rpartition("\n")[2].rstrip()
    return before[-1:] in ("", ">") and (tag.name in _KNOWN or text[tag.end : tag.end + 1] == "\n")


def _stretches(body: Traced, lines: Sequence[Traced]) -> Iterator[tuple[int, int, bool]]:
    """Each runs until all that opens in it has closed. Is it inside a list or a quotation?"""
    tags = _block_tags(body)
    starts = [0, *accumulate(len(line.text) for line in lines)]
    rows, done = [bisect_right(starts, tag.start) - 1 for tag in tags], 0
    for token in blocks_of(body.text, reads_html=True) if tags else ():
        is_html = token.type == "code_block" and token.content.lstrip().startswith("<")
        if not token.map or not (is_html or token.type in ("html_block", "paragraph_open")):
            continue
        start, end = max(token.map[0], done), token.map[1]
        number = first = bisect_left(rows, start)
        while number < len(tags) and rows[number] < end:
            last = tags[number].partner or tags[number]
            end, number = max(end, bisect_left(starts, last.end)), number + 1
        if number > first:
            yield start, (done := end), token.level > 0


def _restated(lines: Sequence[Traced], is_nested: bool, page: Page) -> Traced:
    margin = _MARGIN.match(lines[0].text if is_nested else "")
    assert margin
    lead, below = lines[0].group(margin), re.sub(r"[^\s>]", " ", margin[0])
    quoting = re.compile(rf"^(?:[ \t]*> ?){{0,{below.count('>')}}}")
    inside = [lines[0][margin.end() :], *(one.sub(quoting, "") for one in lines[1:])]
    text = _paragraphs(_Fragment(joined(inside), page).blocks())
    gap = lines[0].saying(below.rstrip() + "\n")
    if not text:
        return lead + gap if lead.text.strip(" \t>") else gap
    return (lead if margin[0] != below else gap + lead) + _under(text, below) + "\n" + gap


def _paragraphs(blocks: Sequence[Traced]) -> Traced:
    return joined(block + "\n\n" for block in blocks if block)[:-2]


def _under(text: Traced, margin: str) -> Traced:
    return text.sub(re.compile("\n"), f"\n{margin}")


class _Fragment:
    def __init__(self, text: Traced, page: Page) -> None:
        self._page, self._tags = page, _block_tags(text)
        self._runs: list[Traced] = []
        skeleton, done, depth = [], 0, 0
        for number, tag in enumerate(self._tags):
            page.pass_over(tag.typed)
            name = _FOR_THE_PARSER.get(tag.name, tag.name if tag.name in _PARSED else "section")
            is_empty = tag.typed.text.endswith("/>")
            skeleton += [
                self._numbered(text[done : tag.start]),
                f"<{name} n={number}>" * (not tag.is_end),
            ]
            skeleton.append(f"</{name}>" * (tag.is_end or is_empty))
            if tag.name not in _NEED_NO_END and not is_empty:
                depth += -bool(tag.partner) if tag.is_end else 1
            if depth > limits.HTML_LEVELS:
                place, hint = page.place(tag.typed), "close each tag, or nest them less deeply"
                raise limits.exceeded(place, "levels of HTML", limits.HTML_LEVELS, hint)
            done = tag.end
        self._skeleton = "".join(["<!doctype html>", *skeleton, self._numbered(text[done:])])

    def blocks(self) -> list[Traced]:
        from tinyhtml5 import parse

        return self._inside(parse(self._skeleton, namespace_html_elements=False).find("body"))

    def _numbered(self, run: Traced) -> str:
        self._runs.append(run)
        return f"{len(self._runs) - 1} " if run.text.strip() else ""

    def _tag(self, element: Element) -> Tag | None:
        """None, for one that the parser implied."""
        return self._tags[int(element.attrib["n"])] if element.attrib else None

    def _name(self, element: Element) -> str:
        return tag.name if (tag := self._tag(element)) else element.tag

    def _parts(self, element: Element) -> Iterator[Traced | Element]:
        yield from (self._runs[int(number)] for number in (element.text or "").split())
        for child in element:
            yield child
            yield from (self._runs[int(number)] for number in (child.tail or "").split())

    def _inside(self, element: Element) -> list[Traced]:
        is_one_line, blocks = self._name(element) in _ONE_LINE, []
        for part in self._parts(element):
            blocks += [_run(part, is_one_line)] if isinstance(part, Traced) else self._block(part)
        return [block for block in blocks if block]

    def _block(self, element: Element) -> list[Traced]:
        tag = self._tag(element)
        if tag is None:
            return self._inside(element)
        at, name = tag.typed, tag.name
        if name in _HEADINGS:
            return [at.saying("#" * int(name[1]) + " ") + anchor_of(tag) + self._words(element)]
        match name:
            case "hr":
                found = [at.saying("***")]
            case "ul" | "ol":
                found = self._list(element, tag)
            case "li":
                found = [_item(at.saying("- "), self._inside(element))]
            case "table":
                found = self._table(element, at)
            case "pre":
                found = [self._fixed(element)]
            case "summary" | "dt" | "caption" | "legend":
                found = _labelled(self._words(element), [])
            case _:
                found = self._box(element, tag)
        return [anchor_of(tag), *found]

    def _words(self, element: Element) -> Traced:
        words = joined(block + " " for block in self._inside(element)).stripped()
        return words.sub(_SPACE, " ").sub(_HEADING, "").stripped()

    def _box(self, element: Element, tag: Tag) -> list[Traced]:
        """A call-out, a quotation, a labelled part such as a tab, or a mere wrapper."""
        if tag.name not in _KNOWN:
            warn_of_unknown(tag, self._page)
        title = tag.get("label", *["title"] * (tag.name not in ("div", "p")))
        first = next(self._parts(element), None)
        if isinstance(first, Element) and self._name(first) == "summary":
            title = self._words(first)
            element.text = first.tail
            element.remove(first)
        blocks = self._inside(element)
        classes = re.findall(r"[a-z]+", tag.get("class").text) if tag.name == "div" else []
        kind = next((word for word in classes if word in ALARMS), "")
        if tag.name in _CALL_OUTS:
            kind = re.sub(r"[^\w-]", "", tag.get("type").text) or "note"
        if kind:
            opening = tag.typed.saying(f"> [!{kind}] ") + title
            return [_under(opening + "\n\n" + _paragraphs(blocks), "> ")]
        if tag.name == "blockquote" and blocks:
            return [tag.typed.saying("> ") + _under(_paragraphs(blocks), "> ")]
        return _labelled(title, blocks)

    def _list(self, element: Element, tag: Tag) -> list[Traced]:
        items: list[list[Traced]] = []
        before: list[Traced] = []
        for part in self._parts(element):
            if isinstance(part, Element) and self._name(part) == "li":
                items.append(self._inside(part))
            else:  # as a list often is, that was meant to be in the item above it
                more = [_run(part, False)] if isinstance(part, Traced) else self._block(part)
                (items or [before])[-1] += more
        start, style = tag.get("start").text, tag.get("type").text
        first = int(start) if re.fullmatch("[0-9]{1,6}", start) else 1

        def marker(count: int) -> Traced:
            is_lettered = style in ("a", "A") and first == 1 and 1 < len(items) <= 26
            label = chr(ord(style) + count - 1) if is_lettered else count
            return tag.typed.saying("- " if tag.name == "ul" else f"{label}. ")

        lines = (_item(marker(n), item) + "\n" for n, item in enumerate(items, first) if item)
        return [*before, joined(lines)[:-1]]

    def _table(self, element: Element, at: Traced) -> list[Traced]:
        def cell(found: Element) -> Cell:
            return Cell.of(self._tag(found), self._inside(found))

        captions = [one for found in element.findall("caption") for one in self._block(found)]
        rows = [list(map(cell, row)) for row in element.iterfind("*/tr")]
        return [*captions, *piped(rows, at, self._page)]

    def _fixed(self, element: Element) -> Traced:
        numbers = " ".join(element.itertext()).split()
        text = joined(self._runs[int(number)] for number in numbers)
        self._page.pass_over(text)
        text = text.sub(TAG, lambda tag: _in_fixed_lines(text.group(tag), tag["name"].lower()))
        text = text.sub(re.compile(r"&#?\w+;"), lambda entity: html.unescape(entity[0]))
        text = text.sub(re.compile(r"\A\s*\n|\s+\Z"), "")
        return fixed_lines.fenced([text + "\n"], "")[:-1] if text else text


def _in_fixed_lines(tag: Traced, name: str) -> Traced | str:
    return "\n" if name == "br" else "" if is_inline(name) else tag


def _run(run: Traced, is_one_line: bool) -> Traced:
    """On lines of its own it is Markdown, as on most sites. Beside a tag it is one line of it."""
    if "\n\n" not in run.text.rstrip() and (
        is_one_line or not run.text.lstrip(" \t").startswith("\n")
    ):
        line = run.sub(_SPACE, " ").stripped()
        return line.sub(_OPENS_A_BLOCK, lambda mark: line.group(mark) + line.saying("\\"))
    indents = (len(indent) for indent in re.findall(r"\n([ \t]*)[^\s<]", run.text))
    common = min(indents, default=99)
    return run.sub(
        re.compile(rf"(?<=\n)(?:[ \t]+(?=<)|[ \t]{{1,{common}}})" if common else r"\A\Z"),
        "",
    ).stripped()


def _item(marker: Traced, blocks: Sequence[Traced]) -> Traced:
    return marker + _under(_paragraphs(blocks), " " * len(marker.text))


def _labelled(label: Traced, blocks: Sequence[Traced]) -> list[Traced]:
    """Over headings it is a heading itself, or it would end the section above."""
    if not label:
        return list(blocks)
    text = _paragraphs(blocks)
    hidden = masked(text.text)
    marks = min(_HEADING.findall(hidden), key=len, default="#######")
    deeper = text.sub(_HEADING, lambda heading: "#" * min(len(heading[0]) + 1, 7), hidden)
    return [label.saying(f"{marks} ") + label, deeper]
