"""Writes a Word file as a Markdown file and its pictures."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple, TypeAlias

from mammoth import documents  # type: ignore[import-untyped]

from colt_leaflet.diagnostics import Place, Problem, Report
from colt_leaflet.source import limits
from colt_leaflet.source.nodes import id_from
from colt_leaflet.source.readers.word.account import STRUCK, Account
from colt_leaflet.source.readers.word.formats import Format
from colt_leaflet.source.readers.word.headings import heading_levels
from colt_leaflet.source.readers.word.links import Target, with_addresses
from colt_leaflet.source.readers.word.package import Opened, opened
from colt_leaflet.source.readers.word.runs import BREAK, Line, RunReader, escaped
from colt_leaflet.source.readers.word.writing import (
    as_list,
    as_paragraph,
    grid,
    markdown,
    marker_of,
)

_MOST_COLUMNS = 63  # as in Word
_LONGEST_ID = 60
_Item: TypeAlias = Line | documents.Table


class Converted(NamedTuple):
    markdown: str
    pictures: dict[str, bytes]


def convert(data: bytes, title: str, place: Place, report: Report) -> Converted:
    """`title` is for a document that has none."""
    account = Account(place)
    word = opened(data, account)
    writer = _Writer(word, account)
    body = writer.document(title)
    account.close(report)
    if not body:
        raise Problem(place, "bad-document", "this document is empty", "write the rules in it")
    text = f"---\nlanguage: {word.language}\n---\n" * bool(word.language) + body
    if len(text.encode()) > limits.FILE_BYTES:
        raise limits.exceeded(place, "bytes of text", limits.FILE_BYTES, "split the document")
    return Converted(text, {name: picture for picture, name in writer.runs.pictures.items()})


class _Writer:
    def __init__(self, word: Opened, account: Account) -> None:
        self._word, self._account, self.runs = word, account, RunReader(word.marks, account)
        self._targets: dict[str, Target] = {}
        self._own_ids: dict[int, str] = {}

    def document(self, title: str) -> str:
        items = self._items(self._word.document)
        if not items:
            return ""
        levels = heading_levels([item if isinstance(item, Line) else None for item in items])
        self._find_targets(items, levels)
        blocks = [] if 1 in levels.values() else [f"# {escaped(title)}"]
        blocks += self._blocks(items, levels)
        return "\n\n".join([*blocks, *self._notes()]) + "\n"

    def _items(self, parent: Any) -> list[_Item]:
        items: list[_Item] = []
        bookmarks: list[str] = []  # those between paragraphs belong to the next
        for child in parent.body if isinstance(parent, documents.Note) else parent.children:
            if isinstance(child, documents.Bookmark):
                bookmarks.append(child.name)
            elif not isinstance(child, documents.Table):
                line = self.runs.line(child)
                bookmarks += line.bookmarks
                if markdown(line.stretches):
                    line.bookmarks, bookmarks = bookmarks, []
                    items.append(line)
            elif _is_a_box(child) and any(map(self._is_of_a_heading, _bookmarks_in(child))):
                items += (one for cell in _cells(child) for one in self._items(cell))
            else:
                items.append(child)
        return items

    def _is_of_a_heading(self, bookmark: str) -> bool:
        return isinstance(mark := self._word.marks.get(bookmark), Format) and mark.level > 0

    def _find_targets(self, items: Sequence[_Item], levels: dict[int, int]) -> None:
        """A bookmark leads to the heading above it, which is given an id if its name won't do."""
        target, seen, heading, is_usual = None, Counter[str](), 0, True
        for number, item in enumerate(items):
            if isinstance(item, Line) and number in levels:
                usual = id_from(name := _name(item))
                seen[short := usual[:_LONGEST_ID].rstrip("-")] += 1
                is_usual = seen[short] == 1 and usual == short != ""
                own = usual if is_usual else f"{short or 'section'}-at-{number}"
                heading, target = number, Target(own, name) if levels[number] > 1 else None
            bookmarks = item.bookmarks if isinstance(item, Line) else _bookmarks_in(item)
            for bookmark in bookmarks:
                if target and bookmark not in self._word.marks:
                    self._targets[bookmark] = target
                    self._own_ids[heading] = "" if is_usual else f" {{#{target.id}}}"

    def _settled(self, items: Sequence[_Item]) -> Sequence[_Item]:
        """Once for each, as it is about to be written."""
        for line in items:
            if isinstance(line, Line):
                self._account.settle(" ".join(s.words for s in line.stretches if not s.is_markup))
                line.stretches = with_addresses(line.stretches, self._targets, self._account)
        return items

    def _blocks(self, items: Sequence[_Item], levels: dict[int, int]) -> Iterator[str]:
        def kind(number: int) -> str:
            item = items[number]
            if not isinstance(item, Line) or number in levels:
                return "single"
            if marker_of(item)[0]:
                return "list"
            return f"{len(_tabbed(item))} columns" if _tabbed(item)[1:] else "single"

        for name, group in groupby(range(len(self._settled(items))), key=kind):
            numbers = list(group)
            lines = [item for n in numbers if isinstance(item := items[n], Line)]
            if name == "list":
                yield as_list(lines)
            elif name != "single" and lines[1:]:
                rows = list(map(_tabbed, lines))
                has_heading = all(cell.startswith("**") for cell in rows[0])
                yield grid(rows if has_heading else [[""] * len(rows[0]), *rows])
            else:
                for number in numbers:
                    item = items[number]
                    if not isinstance(item, Line):
                        yield from self._table(item)
                    elif number in levels:
                        yield self._heading(item, levels[number]) + self._own_ids.get(number, "")
                    else:
                        yield _paragraph(item)

    def _heading(self, line: Line, level: int) -> str:
        if struck := "".join(s.words for s in line.stretches if "s" in s.tags).strip():
            self._account.say(STRUCK, struck)
        extras = "".join(s.words for s in line.stretches if s.is_markup and s.words != BREAK)
        name = re.sub(r"#$|(?<!\S)\^(?=[\w-]+$)", r"\\\g<0>", escaped(_name(line)))
        return f"{'#' * level} {name} {extras}".rstrip()

    def _table(self, table: Any) -> Iterator[str]:
        """A merged cell is repeated, so that each row reads alone; a whole row's is said once."""
        rows = [row.children for row in table.children]
        if _is_a_box(table):
            boxes = map(self._items, _cells(table))
            inside = (block for box in boxes for block in self._blocks(box, {}))
            yield from filter(str.strip, [re.sub("(?m)^(?=.|\n)", "> ", "\n\n".join(inside))])
            return
        filled: list[dict[int, str]] = [{} for _ in rows]
        for number, row in enumerate(rows):
            column = 0
            for cell in row:
                while column in filled[number]:
                    column += 1
                is_whole_row = len(row) == 1 and not filled[number]
                stop = max(min(column + cell.colspan, _MOST_COLUMNS), column + 1)
                text, span = self._in_one_cell(cell), range(column, stop)
                for below in filled[number : number + cell.rowspan]:
                    below.update(dict.fromkeys(span[:1] if is_whole_row else span, text))
                column = stop
        width = max((max(row, default=0) for row in filled), default=0) + 1
        cells = [[row.get(column, "") for column in range(width)] for row in filled]
        if len(rows[0]) == 1 and cells[1:]:  # a title across the top
            yield as_paragraph(cells.pop(0)[0])
        yield grid(cells)

    def _in_one_cell(self, parent: Any) -> str:
        lines = []
        for item in self._settled(self._items(parent)):
            if isinstance(item, Line):
                label = "•" if item.format.label == "-" else escaped(item.format.label)
                lines.append(f"{label} {markdown(item.stretches)}".replace("\t", " ").lstrip())
            else:
                rows = item.children
                lines += (" / ".join(map(self._in_one_cell, row.children)) for row in rows)
        return BREAK.join(lines)

    def _notes(self) -> Iterator[str]:
        for key, number in list(self.runs.notes.items()):
            try:
                note = self._word.document.notes.find_note(*key)
            except KeyError:
                message, hint = "a footnote is missing from this document", "save it again in Word"
                raise Problem(self._account.place, "bad-document", message, hint) from None
            text = as_paragraph(self._in_one_cell(note)).replace("\\\n", BREAK)
            yield f"[^{number}]: {text or '…'}"


def _name(heading: Line) -> str:
    return f"{heading.format.label.removeprefix('-')} {heading.name}".strip().removesuffix(":")


def _paragraph(line: Line) -> str:
    text = as_paragraph(f"{escaped(line.format.label)} {markdown(line.stretches)}".lstrip())
    if line.format.style == "subtitle" and "*" not in text:
        text = f"*{text}*"
    return re.sub("(?m)^", "> ", text) if re.search("quot|block text", line.format.style) else text


def _tabbed(line: Line) -> list[str]:
    """Its cells, if tabs set it out in columns."""
    groups = groupby(line.stretches, key=lambda stretch: stretch.words == "\t")
    cells = (markdown(list(group)) for is_tab, group in groups if not is_tab)
    return [] if line.format.label else list(filter(None, cells))


def _is_a_box(table: Any) -> bool:
    return all(len(row.children) <= 1 for row in table.children)


def _cells(table: Any) -> Iterator[Any]:
    return (cell for row in table.children for cell in row.children)


def _bookmarks_in(element: Any) -> Iterator[str]:
    if isinstance(element, documents.Bookmark):
        yield element.name
    for child in getattr(element, "children", ()):
        yield from _bookmarks_in(child)
