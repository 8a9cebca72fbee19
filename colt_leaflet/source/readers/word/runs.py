"""A paragraph of mammoth's tree in, one line of Markdown out, which prints what Word showed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Any
from urllib.parse import quote

from mammoth import documents  # type: ignore[import-untyped]

from colt_leaflet.source.readers.word.formats import Format
from colt_leaflet.source.readers.word.package import Opened

BREAK = "<br>"
_SIGNS = re.compile(
    r"[\\*`\[\]|~{]|(?<![^\W_])_|_(?![^\W_])|<(?=[\w/!])|&(?=#?\w+;)|(?<!\w):(?=[\w+-]+:)"
)
_SUFFIXES = {
    "png": "png",
    "jpeg": "jpg",
    "jpg": "jpg",
    "gif": "gif",
    "webp": "webp",
    "svg+xml": "svg",
}
_MARKS = {"s": "~~", "b": "**", "i": "*"}
_WIDEST_SIZED = 110  # millimetres: a wider picture fills the page anyway


@dataclass(frozen=True)
class Stretch:
    """`words` are as they read, unless it `is_markup`."""

    words: str
    tags: tuple[str, ...] = ()
    size: float = 0
    link: str = ""
    is_markup: bool = False


@dataclass
class Line:
    """One paragraph."""

    style: str
    format: Format = field(default_factory=Format)
    stretches: list[Stretch] = field(default_factory=list)
    bookmarks: list[str] = field(default_factory=list)

    @property
    def words(self) -> str:
        """Without its pictures and notes."""
        kept = (
            " " if s.words == BREAK else s.words
            for s in self.stretches
            if not s.is_markup or s.words == BREAK
        )
        return " ".join("".join(kept).split())


class RunReader:
    """Gathers the pictures and notes that it meets."""

    def __init__(self, opened: Opened) -> None:
        self._opened = opened
        self.pictures: dict[bytes, str] = {}
        self.notes: dict[tuple[str, str], int] = {}
        self._width = 0

    def line(self, paragraph: Any) -> Line:
        line = Line((paragraph.style_name or paragraph.style_id or "").lower())
        line.stretches = list(self._stretches(paragraph, Stretch(""), line))
        return line

    def _stretches(self, parent: Any, look: Stretch, line: Line) -> Iterator[Stretch]:
        for child in parent.children:
            match child:
                case documents.Run():
                    styled = replace(look, tags=_tags(child), size=child.font_size or 0)
                    yield from self._stretches(child, styled, line)
                case documents.Hyperlink():
                    linked = replace(look, link=child.href or f"#{child.anchor}")
                    yield from self._stretches(child, linked, line)
                case documents.Text():
                    yield replace(look, words=re.sub(r"[\r\n]", " ", child.value))
                case documents.Tab():
                    yield Stretch("\t")
                case documents.Checkbox():
                    yield Stretch("☒" if child.checked else "☐")
                case documents.Break():
                    yield (
                        Stretch(BREAK, is_markup=True)
                        if child.break_type == "line"
                        else Stretch(" ")
                    )
                case documents.NoteReference():
                    number = self.notes.setdefault(
                        (child.note_type, child.note_id), len(self.notes) + 1
                    )
                    yield Stretch(f"[^{number}]", is_markup=True)
                case documents.Image():
                    yield Stretch(self._picture(child), is_markup=True)
                case documents.Bookmark():
                    self._bookmark(child.name, line)

    def _bookmark(self, name: str, line: Line) -> None:
        found = self._opened.formats.get(name)
        if found is None:
            line.bookmarks.append(name)
        elif found.size:
            line.format = found
        else:
            self._width = found.millimetres

    def _picture(self, image: Any) -> str:
        width, self._width = self._width, 0
        description = escaped(" ".join((image.alt_text or "").split()))
        kind = (image.content_type or "unknown").rpartition("/")[2].removeprefix("x-")
        try:
            with image.open() as file:
                data = file.read()
        except (KeyError, ValueError):
            self._opened.remarks.add("A picture that is not inside the document is left out.")
            return description
        if kind not in _SUFFIXES:
            remark = f"A picture in {kind.upper()} format is left out: save it as a PNG."
            self._opened.remarks.add(remark)
            return description
        name = self.pictures.setdefault(
            data, f"pictures/{len(self.pictures) + 1}.{_SUFFIXES[kind]}"
        )
        size = f"{{width={width}mm}}" if 0 < width <= _WIDEST_SIZED else ""
        return f"![{description}]({name}){size}"


def escaped(words: str) -> str:
    return _SIGNS.sub(r"\\\g<0>", words)


def markdown(stretches: list[Stretch], anchors: dict[str, str]) -> str:
    """`anchors` leads from Word's bookmarks to the headings that hold them."""
    written = ""
    for link, group in groupby(stretches, key=lambda stretch: stretch.link):
        words, address = _styled(list(group)), anchors.get(link, link)
        if words.strip() and (link in anchors or re.match("(?i)https?://|mailto:", link)):
            address = address if link in anchors else quote(address, safe="%/:?#@!$&'*+,;=")
            written = re.sub("!$", r"\\!", written)
            words = words.replace(words.strip(), f"[{words.strip()}]({address})")
        written += words
    written = re.sub(r"(\[\^\d+\])([(:])", r"\1\\\2", written)
    return re.sub(rf"^(?:\s|{BREAK})+|(?<!\s)(?:\s|{BREAK})+$", "", re.sub("  +", " ", written))


def _tags(run: Any) -> tuple[str, ...]:
    style = (run.style_name or "").lower()
    has = {
        "sup": run.vertical_alignment == "superscript",
        "sub": run.vertical_alignment == "subscript",
        "i": run.is_italic or "emphasis" in style,
        "b": run.is_bold or style == "strong",
        "s": run.is_strikethrough,
    }
    return tuple(tag for tag in has if has[tag])


def _styled(stretches: list[Stretch]) -> str:
    """Asterisks where they are sure to work, and tags in the middle of a word."""
    parts = []
    for (tags, is_markup), group in groupby(stretches, key=lambda s: (s.tags, s.is_markup)):
        words = "".join(stretch.words for stretch in group)
        parts.append((tags if words.strip() else (), words if is_markup else escaped(words)))

    def is_clear(neighbour: int, edge: str) -> bool:
        if not 0 <= neighbour < len(parts):
            return True
        return edge.isspace() or (not parts[neighbour][0] and edge in '.,;:!?()[<“”"')

    written = []
    for number, (tags, words) in enumerate(parts):
        inner = words.strip()
        before, after = words[: words.find(inner)], words[len(words.rstrip()) :] if inner else words
        stands_apart = bool(tags) and (
            bool(before or is_clear(number - 1, parts[number - 1][1][-1:]))
            and bool(after or is_clear(number + 1, parts[(number + 1) % len(parts)][1][:1]))
        )
        for tag in tags:
            if tag == "s" or (tag in _MARKS and stands_apart):
                inner = f"{_MARKS[tag]}{inner}{_MARKS[tag]}"
            else:
                inner = f"<{tag}>{inner}</{tag}>"
        written.append(before + inner + after)
    return "".join(written)
