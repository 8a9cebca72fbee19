"""Reads a paragraph of mammoth's tree as stretches of words, each with one look."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Any

from mammoth import documents  # type: ignore[import-untyped]

from colt_leaflet.source.readers.word.account import PICTURES, Account
from colt_leaflet.source.readers.word.formats import Format, Marks, Picture
from colt_leaflet.source.superscripts import shifted

BREAK = "<br>"
_SIGNS = re.compile(
    r"[\\*`\[\]|~{]|(?<![^\W_])_|_(?![^\W_])|<(?=[\w/!])|&(?=#?\w+;)|(?<!\w):(?=[\w+-]+:)"
    r"|(?P<twice>[=%+$^])(?=(?P=twice))"
)
_SUFFIXES = {
    "png": "png",
    "jpeg": "jpg",
    "jpg": "jpg",
    "gif": "gif",
    "webp": "webp",
    "svg+xml": "svg",
}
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

    format: Format = field(default_factory=Format)
    stretches: list[Stretch] = field(default_factory=list)
    bookmarks: list[str] = field(default_factory=list)

    @property
    def words(self) -> str:
        """Without its pictures and notes."""
        return " ".join("".join(stretch.words for stretch in self._printed).split())

    @property
    def name(self) -> str:
        """Its words as a heading must have them: plain, and so with none that are struck."""
        kept = (stretch for stretch in self._printed if "s" not in stretch.tags)
        groups = groupby(kept, lambda s: "sup" * ("sup" in s.tags) + "sub" * ("sub" in s.tags))
        parts = (shifted("".join(s.words for s in group), tag) for tag, group in groups)
        return " ".join("".join(parts).split())

    @property
    def _printed(self) -> Iterator[Stretch]:
        spaced = (Stretch(" ") if s.is_markup and s.words == BREAK else s for s in self.stretches)
        return (stretch for stretch in spaced if not stretch.is_markup)


class RunReader:
    """Gathers the pictures and notes that it meets."""

    def __init__(self, marks: Marks, account: Account) -> None:
        self._marks, self._account = marks, account
        self.pictures: dict[bytes, str] = {}
        self.notes: dict[tuple[str, str], int] = {}
        self._next = Picture()

    def line(self, paragraph: Any) -> Line:
        """An equation or a picture may stand outside any paragraph."""
        line = Line()
        if not isinstance(paragraph, documents.Paragraph):
            paragraph = documents.paragraph([paragraph])
        line.stretches = list(self._stretches(paragraph, Stretch(""), line))
        return line

    def _stretches(self, parent: Any, look: Stretch, line: Line) -> Iterator[Stretch]:
        for child in parent.children:
            match child:
                case documents.Run():
                    styled = replace(look, tags=_tags(child), size=child.font_size or 0)
                    yield from self._stretches(child, styled, line)
                case documents.Hyperlink():
                    linked = replace(look, link=child.href or child.anchor or "")
                    yield from self._stretches(child, linked, line)
                case documents.Text() if child.value:
                    yield replace(look, words=re.sub(r"[\r\n]", " ", child.value))
                case documents.Tab():
                    yield Stretch("\t")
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
        match self._marks.get(name):
            case Format() as own:
                line.format = own
            case Picture() as picture:
                self._next = picture
            case _:
                line.bookmarks.append(name)

    def _picture(self, image: Any) -> str:
        width, words = self._next.millimetres, " ".join(self._next.description.split())
        description = escaped(words)
        kind = (image.content_type or "unknown").rpartition("/")[2].removeprefix("x-")
        try:
            with image.open() as file:
                data = file.read()
        except (KeyError, ValueError):
            kind = "linked"
        if kind not in _SUFFIXES:
            self._account.say(PICTURES, f"{kind} picture {words}")
            return description
        name = self.pictures.setdefault(
            data, f"pictures/{len(self.pictures) + 1}.{_SUFFIXES[kind]}"
        )
        size = f"{{width={width}mm}}" if 0 < width <= _WIDEST_SIZED else ""
        return f"![{description}]({name}){size}"


def escaped(words: str) -> str:
    return _SIGNS.sub(r"\\\g<0>", words)


def _tags(run: Any) -> tuple[str, ...]:
    has = {
        "sup": run.vertical_alignment == "superscript",
        "sub": run.vertical_alignment == "subscript",
        "u": run.is_underline,
        "i": run.is_italic,
        "b": run.is_bold,
        "s": run.is_strikethrough,
    }
    return tuple(tag for tag in has if has[tag])
