"""What mammoth passes over: a list's numbers, and whatever a style says of a paragraph or a run.

A run is given its style's look as its own. For the rest a bookmark is left in the XML, by which
it is found again in mammoth's tree.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from xml.etree.ElementTree import Element

from colt_leaflet.source.readers.word import account as notes
from colt_leaflet.source.readers.word.account import Account
from colt_leaflet.source.readers.word.elements import W, found, new, number, texts, value
from colt_leaflet.source.readers.word.numbering import Numbering
from colt_leaflet.source.readers.word.styles import Languages, Look, Styles, is_on
from colt_leaflet.source.readers.word.symbols import as_shown

_CONTENTS = re.compile(r"(toc|contents) ?(\d|heading)")
_INK = re.compile(r"auto|([0-5][\da-f])\1\1")  # black, or a dark grey
_PAPER = ("", "auto", "ffffff")
_SHIFTED = 4  # half-points; less only nudges a run into line


@dataclass(frozen=True)
class Format:
    """Of a paragraph."""

    style: str = ""
    level: int = 0  # as a heading, from 1
    label: str = ""  # such as `3.`, or `-` for any bullet
    indent: int = 0


@dataclass(frozen=True)
class Picture:
    """Of the picture that follows."""

    millimetres: int = 0
    description: str = ""


class Marks(dict[str, Format | Picture]):
    def bookmark(self, mark: Format | Picture) -> Element:
        name = f"mark {len(self)}"
        self[name] = mark
        return new("bookmarkStart", name=name)


class Formatter:
    def __init__(self, styles: Element, numbering: Element, marks: Marks, account: Account) -> None:
        self._styles, self._marks, self._account = Styles(styles), marks, account
        self._numbering = Numbering(numbering, self._styles, account)
        self._in_font: dict[str, list[str]] = defaultdict(list)
        self.languages = Languages()

    def format(self, root: Element) -> None:
        for cell in root.iter(W + "tc"):
            if value([cell], "tcPr/shd", "fill").lower() not in _PAPER:
                self._account.say(notes.COLOURS, "".join(texts(*found([cell], "p"))))
        for paragraph in root.iter(W + "p"):
            style = self._styles.of(paragraph)
            owners = [paragraph, *self._styles.chain(style)]
            name = self._styles.name(style)
            named = re.fullmatch(r"heading ?(\d)|title", name)
            outline = number(value(owners, "pPr/outlineLvl"), 9) + 1
            level = int(named[1] or 1) if named else outline if 0 < outline < 10 else 0
            own = Format(name, level, *self._numbering.count(owners))
            if _CONTENTS.match(name):
                self._account.drop(notes.CONTENTS, paragraph)
                paragraph.clear()
            self._restyle(paragraph, style, is_heading=bool(level))
            paragraph[:] = [child for child in paragraph if child.tag != W + "pPr"]
            paragraph.append(self._marks.bookmark(own))

    def name_icon_fonts(self) -> None:
        """A font in which no word is ever set is likely to draw something other than letters."""
        for font, pieces in self._in_font.items():
            letters = " ".join(pieces)
            is_plain = letters.isascii() and re.search(r"\w", letters)
            if is_plain and len(self._in_font) > 1 and not re.search(r"\w{3}", letters):
                self._account.say(notes.ICON_FONTS, f"{font}: {letters}")

    def _restyle(self, paragraph: Element, style: str, is_heading: bool) -> None:
        runs = [(run, self._styles.look(run, style), is_link) for run, is_link in _runs(paragraph)]
        for is_hidden, group in groupby(runs, key=lambda one: is_on(one[1], "vanish")):
            if is_hidden:
                self._account.drop(notes.HIDDEN, *(hidden := [run for run, *_ in group]))
                for run in hidden:
                    run.clear()
        # A heading's colour, or a link's, is only the document's theme.
        for is_coloured, group in groupby(
            runs, key=lambda one: _is_coloured(one[1]) and not one[2]
        ):
            coloured = (run for run, *_ in group if is_coloured and not is_heading)
            if words := "".join(texts(*coloured)).strip():
                self._account.say(notes.COLOURS, words)
        for run, look, _ in runs:
            font = look.get("rFonts.ascii", "")
            for piece in (*run.findall(W + "t"), *run.findall(f"{W}hyperlink/{W}t")):
                typed = piece.text or ""
                piece.text = as_shown(typed, font)
                if piece.text != typed:
                    self._account.settle(typed)
                self._in_font[font].append(piece.text)
                self.languages.count(piece.text, look)
            run[:] = [_settings(look), *(piece for piece in run if piece.tag != W + "rPr")]


def _runs(parent: Element) -> Iterator[tuple[Element, bool]]:
    """With whether each is in a link. Those in its text boxes have paragraphs of their own."""
    for child in parent:
        if child.tag == W + "r":
            yield child, parent.tag == W + "hyperlink" or child.find(W + "hyperlink") is not None
        elif child.tag == W + "hyperlink":
            yield from _runs(child)


def _is_coloured(look: Look) -> bool:
    return (
        not _INK.fullmatch(look.get("color", "auto").lower())
        or look.get("highlight", "none") not in ("none", "white")
        or look.get("shd.fill", "").lower() not in _PAPER
    )


def _settings(look: Look) -> Element:
    settings = new("rPr", new("sz", val=str(number(look.get("sz", ""), 22))))
    settings.extend(new(name, val="1") for name in ("b", "i", "u") if is_on(look, name))
    if is_on(look, "strike") or is_on(look, "dstrike"):
        settings.append(new("strike"))
    shift, height = number(look.get("position", ""), 0), look.get("vertAlign", "baseline")
    if height == "baseline" and abs(shift) >= _SHIFTED:
        height = "superscript" if shift > 0 else "subscript"
    if height != "baseline":
        settings.append(new("vertAlign", val=height))
    return settings
