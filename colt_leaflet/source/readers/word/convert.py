"""A Word file in, a Markdown file and its pictures out."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any, NamedTuple

from mammoth import documents  # type: ignore[import-untyped]

from colt_leaflet.diagnostics import Place, Problem, Report
from colt_leaflet.source import limits
from colt_leaflet.source.ledger import Ledger, Note
from colt_leaflet.source.nodes import id_from
from colt_leaflet.source.readers.word.formats import BOXES
from colt_leaflet.source.readers.word.headings import heading_levels
from colt_leaflet.source.readers.word.package import Opened, opened
from colt_leaflet.source.readers.word.runs import BREAK, Line, RunReader, escaped, markdown

_MARKER = re.compile(r"\(?(\d{1,9}|[a-zA-Z]|[ivx]{2,6}|[IVX]{2,6})([.)]?)")
_TYPED_BULLET = re.compile(r"[•◦▪‣·\uf0b7]\s+|[-–]\s+(?=\D)")
_STARTS_A_BLOCK = re.compile(r"^(?=[#>]|[-+]\s|[-=+\s]+$)")
_MOST_COLUMNS = 63  # as in Word


class Converted(NamedTuple):
    markdown: str
    pictures: dict[str, bytes]


def convert(data: bytes, title: str, place: Place, report: Report) -> Converted:
    """`title` is for a document that has none."""
    word = opened(data, place)
    writer = _Writer(word, place)
    text = writer.document(title)
    if len(text.encode()) > limits.FILE_BYTES:
        raise limits.exceeded(place, "bytes of text", limits.FILE_BYTES, "split the document")
    pictures = {name: picture for picture, name in writer.runs.pictures.items()}
    ledger = Ledger()
    for remark in sorted(word.remarks):
        ledger.note(Note(remark, "compare game.md with the document"), lambda: place)
    ledger.close(report)
    return Converted(text, pictures)


class _Table(NamedTuple):
    element: Any


class _Writer:
    def __init__(self, word: Opened, place: Place) -> None:
        self._word, self._place, self.runs = word, place, RunReader(word)
        self._anchors: dict[str, str] = {}

    def document(self, title: str) -> str:
        items = self._items(self._word.document)
        if not items:
            raise Problem(
                self._place, "bad-document", "this document is empty", "write the rules in it"
            )
        levels = heading_levels([item if isinstance(item, Line) else None for item in items])
        for number, item in enumerate(items):
            if number in levels and isinstance(item, Line):
                anchor = "#" + id_from(f"{item.format.label} {item.words}")
                self._anchors |= {f"#{name}": anchor for name in item.bookmarks}
        blocks = [] if 1 in levels.values() else [f"# {escaped(title)}"]
        blocks += self._blocks(items, levels)
        return "\n\n".join([*blocks, *self._notes()]) + "\n"

    def _items(self, parent: Any) -> list[Line | _Table]:
        items: list[Line | _Table] = []
        bookmarks: list[str] = []  # those between paragraphs belong to the next
        for child in parent.body if isinstance(parent, documents.Note) else parent.children:
            if isinstance(child, documents.Table):
                items.append(_Table(child))
            elif isinstance(child, documents.Paragraph):
                line = self.runs.line(child)
                if re.match(r"toc ?(\d|heading)", line.style):
                    self._word.remarks.add("Word's table of contents is left out.")
                elif markdown(line.stretches, {}):
                    line.bookmarks, bookmarks = line.bookmarks + bookmarks, []
                    items.append(line)
            elif isinstance(child, documents.Bookmark):
                bookmarks.append(child.name)
            elif isinstance(child, documents.Image):  # from an old kind of drawing
                items.append(self.runs.line(documents.paragraph([child])))
        return items

    def _blocks(self, items: Sequence[Line | _Table], levels: dict[int, int]) -> Iterator[str]:
        def kind(number: int) -> str:
            item = items[number]
            if isinstance(item, _Table) or number in levels:
                return "single"
            if _marker(item, self._text(item))[0]:
                return "list"
            return f"{len(self._tabbed(item))} columns" if self._tabbed(item)[1:] else "single"

        for name, group in groupby(range(len(items)), key=kind):
            numbers = list(group)
            lines = [item for n in numbers if isinstance(item := items[n], Line)]
            if name == "list":
                yield self._list(lines)
            elif name != "single" and lines[1:]:
                rows = list(map(self._tabbed, lines))
                has_heading = all(cell.startswith("**") for cell in rows[0])
                yield _grid(rows if has_heading else [[""] * len(rows[0]), *rows])
            else:
                for number in numbers:
                    yield from self._single(items[number], levels.get(number, 0))

    def _single(self, item: Line | _Table, level: int) -> Iterator[str]:
        if isinstance(item, _Table):
            yield from self._table(item.element)
        elif level:
            plain = [replace(s, tags=(), link="") for s in item.stretches]
            label = item.format.label.removeprefix("-")
            words = f"{escaped(label)} {markdown(plain, {})}".replace(BREAK, " ").removesuffix(":")
            yield f"{'#' * level} " + re.sub("#$", r"\\#", " ".join(words.split()))
        else:
            text = _as_paragraph(f"{escaped(item.format.label)} {self._text(item)}".lstrip())
            if item.style == "subtitle" and "*" not in text:
                text = f"*{text}*"
            yield re.sub("(?m)^", "> ", text) if re.search("quot|block text", item.style) else text

    def _text(self, line: Line) -> str:
        return markdown(line.stretches, self._anchors)

    def _tabbed(self, line: Line) -> list[str]:
        """Its cells, if tabs set it out in columns."""
        groups = groupby(line.stretches, key=lambda stretch: stretch.words == "\t")
        cells = (markdown(list(group), self._anchors) for is_tab, group in groups if not is_tab)
        return [] if line.format.label else list(filter(None, cells))

    def _list(self, lines: Sequence[Line]) -> str:
        written, above = [], list[tuple[int, str]]()
        for line in lines:
            marker, text = _marker(line, self._text(line))
            # Typed letters stand under typed numbers, though both start at the margin.
            indent = line.format.indent + (marker[0].isalpha() and not line.format.label)
            while above and above[-1][0] >= indent:
                above.pop()
            margin = above[-1][1] if above else ""
            above.append((indent, margin + " " * len(f"{marker} ")))
            text = re.sub(r"^(\d+)([.)]\s)", r"\1\\\2", _as_paragraph(text))
            written.append(f"{margin}{marker} " + text.replace("\n", f"\n{above[-1][1]}"))
        return "\n".join(written)

    def _table(self, table: Any) -> Iterator[str]:
        """A merged cell is repeated, so that each row reads alone; a whole row's is said once."""
        rows = [_cells(row) for row in table.children if isinstance(row, documents.TableRow)]
        if all(len(row) == 1 for row in rows):  # a box round some text
            inside = (block for row in rows for block in self._blocks(self._items(row[0]), {}))
            yield from filter(str.strip, [re.sub("(?m)^(?=.|\n)", "> ", "\n\n".join(inside))])
            return
        filled: list[dict[int, str]] = [{} for _ in rows]
        for number, row in enumerate(rows):
            column = 0
            for cell in row:
                while column in filled[number]:
                    column += 1
                is_whole_row = len(row) == 1 and not filled[number]
                span = range(column, min(column + cell.colspan, max(_MOST_COLUMNS, column + 1)))
                text = self._in_one_cell(cell)
                for below in filled[number : number + cell.rowspan]:
                    below.update(dict.fromkeys(span[:1] if is_whole_row else span, text))
                column = span.stop
        width = max((max(row, default=0) for row in filled), default=0) + 1
        grid = [[row.get(column, "") for column in range(width)] for row in filled]
        if len(rows[0]) == 1 and grid[1:]:  # a title across the top
            yield _as_paragraph(grid.pop(0)[0])
        yield _grid(grid)

    def _in_one_cell(self, parent: Any) -> str:
        lines = []
        for item in self._items(parent):
            if isinstance(item, Line):
                label = "•" if item.format.label == "-" else escaped(item.format.label)
                lines.append(f"{label} {self._text(item)}".replace("\t", " ").lstrip())
            else:
                rows = (r for r in item.element.children if isinstance(r, documents.TableRow))
                lines += (" / ".join(map(self._in_one_cell, _cells(row))) for row in rows)
        return BREAK.join(lines)

    def _notes(self) -> Iterator[str]:
        for key, number in list(self.runs.notes.items()):
            try:
                note = self._word.document.notes.find_note(*key)
            except KeyError:
                message, hint = "a footnote is missing from this document", "save it again in Word"
                raise Problem(self._place, "bad-document", message, hint) from None
            yield f"[^{number}]: {self._in_one_cell(note)}"


def _cells(row: Any) -> list[Any]:
    return [cell for cell in row.children if isinstance(cell, documents.TableCell)]


def _marker(line: Line, text: str) -> tuple[str, str]:
    """Markdown's marker for an item of a list, and its words. A label such as `1.2` has none."""
    label = line.format.label
    if not label and (bullet := _TYPED_BULLET.match(text)):
        label, text = "-", text[bullet.end() :]
    elif not label and (typed := re.match(r"(\w{1,3}[.)])\t|(\d{1,3}[.)]) ", text)):
        label, text = typed[1] or typed[2], text[typed.end() :]
    if label in BOXES:
        label, text = "-", label + text
    if label == "-":
        # Before a number, a hyphen could be taken for its sign.
        return "*", re.sub(r"^([☐☒])\s*", lambda box: "[ ] " if box[1] == "☐" else "[x] ", text)
    count = _MARKER.fullmatch(label)
    return (count[1] + (count[2] or ".") if count else ""), text


def _as_paragraph(text: str) -> str:
    lines = (
        _STARTS_A_BLOCK.sub(r"\\", line.strip()) for line in text.replace("\t", " ").split(BREAK)
    )
    first, *rest = [line for line in lines if line.strip("\\")] or [""]
    # After a line break, a number or a bullet would start a list and leave the backslash behind.
    return first + "".join(
        BREAK + line if re.match(r"\w{1,6}[.)] |[•◦▪‣]", line) else f"\\\n{line}" for line in rest
    )


def _grid(rows: list[list[str]]) -> str:
    heading = [re.sub(r"^\*\*([^*]+)\*\*$", r"\1", cell) for cell in rows[0]]
    return "\n".join(
        f"| {' | '.join(row)} |" for row in [heading, ["---"] * len(heading), *rows[1:]]
    )
