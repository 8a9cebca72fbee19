"""One font at one weight and slant, and how to come by the bold and italic of it."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz

from colt_leaflet.document.assets import font_files
from colt_leaflet.document.assets.characters import SIGN, without_selectors
from colt_leaflet.source.workspace import File

Style = tuple[int, str]
REGULAR, BOLD = (400, "normal"), (700, "normal")
ITALIC, BOLD_ITALIC = (400, "italic"), (700, "italic")
STYLES = (REGULAR, BOLD, ITALIC, BOLD_ITALIC)

_LIGHTEST_BOLD = 600
_THICKENING = (0.04, 0.02)  # in ems, across and down: more down would close up small letters
_SLANT = 0.21  # about twelve degrees
_TEXT_SIZE = 12  # for a variable font that is drawn differently at each size
# In Unicode's names, black means solid and white hollow.
_UNTELLING = re.compile(r"\b(black|white|heavy|large|medium|small|suit|sign|symbol|mark|with)\b")
_ALSO_CALLED = {"die": "dice", "check": "tick", "ballot": "cross"}


@dataclass(frozen=True)
class Face:
    """A face of the game's own has the `file` that the workspace read. Ours have only a path."""

    family: str
    path: Path
    weight: int = 400
    style: str = "normal"
    file: File | None = field(default=None, repr=False)
    index: int = 0  # in a collection
    axes: tuple[tuple[str, float], ...] = ()  # of a variable font
    is_thickened: bool = False
    is_slanted: bool = False
    has_any_weight: bool = False  # so that a browser does not thicken it
    line_given: tuple[float, float] | None = None  # on paper, in place of its own `line`

    @property
    def is_faked(self) -> bool:
        return self.is_thickened or self.is_slanted

    @property
    def shares_its_file(self) -> bool:
        return bool(self.axes) or (self.file is not None and self.data.startswith(b"ttcf"))

    @property
    def data(self) -> bytes:
        return _unpacked(self.file) if self.file else _bundled(self.path)

    @cached_property
    def font(self) -> Any:
        """HarfBuzz's."""
        font = self._drawing(self.data, self.index)
        font.set_variations(dict(self.axes))
        return font

    @cached_property
    def characters(self) -> frozenset[int]:
        return frozenset(self.font.face.unicodes) | frozenset(self.font.face.variation_selectors)

    @property
    def line(self) -> tuple[float, float]:
        """How far a line of it reaches above and below the baseline, in ems."""
        extents, em = self.font.get_font_extents("ltr"), self.font.face.upem
        return abs(extents.ascender) / em, abs(extents.descender) / em

    @property
    def has_outlines(self) -> bool:
        """Rather than pictures, which cannot be thickened or slanted."""
        tables = set(self.font.face.table_tags)
        return bool(tables & {"glyf", "CFF ", "CFF2"}) and not (
            tables & {"COLR", "SVG ", "CBDT", "sbix"}
        )

    def width(self, text: str) -> float:
        """In ems. A character that it lacks counts as square."""
        font = self.font
        glyphs = (font.get_nominal_glyph(ord(character)) for character in text)
        return float(sum(font.get_glyph_h_advance(g) / font.face.upem if g else 1 for g in glyphs))

    def for_web(self, text: str) -> bytes:
        """As WOFF, with only what `text` needs."""
        return self._renamed(font_files.cut_down(self.font.face, dict(self.axes), text), "woff")

    def for_paper(self, text: str) -> bytes:
        """With only what `text` needs. A fake has no small capitals: each glyph costs time."""
        data = font_files.cut_down(self.font.face, dict(self.axes), text, not self.is_faked)
        if self.is_faked:
            data = font_files.redrawn(data, self._drawing(data))
        if self.line_given:
            data = font_files.with_line(data, *self.line_given)
        return self._renamed(data, None)

    def _renamed(self, subset: bytes, flavour: str | None) -> bytes:
        name = f"{self.family}{self.weight}{self.style.title()}"
        return font_files.as_our_subset(subset, name, self.data, self.index, flavour)

    def _drawing(self, data: bytes, index: int = 0) -> Any:
        font = uharfbuzz.Font(uharfbuzz.Face(data, index))
        if self.is_thickened:
            font.synthetic_bold = _THICKENING
        if self.is_slanted:
            font.synthetic_slant = _SLANT
        return font


@dataclass(frozen=True, eq=False)
class Symbols:
    """`faces` has one for text, and perhaps one for fixed-width lines. `widths` are in ems."""

    faces: tuple[Face, ...]
    widths: Mapping[str, float]

    @property
    def names(self) -> dict[str, str]:
        names = {}
        for part in sorted(set("".join(self.widths))):
            if unicodedata.category(part) == "So":
                words = re.findall(r"\w+", _UNTELLING.sub("", unicodedata.name(part, "").lower()))
                names[part] = " ".join([*words, *filter(None, map(_ALSO_CALLED.get, words))])
        return names

    def split(self, text: str) -> list[str]:
        """Other text and one of these symbols, by turns."""
        parts, done = [], 0
        for match in SIGN.finditer(text):
            if (sign := without_selectors(match[0])) in self.widths:
                parts += [text[done : match.start()], sign]
                done = match.end()
        return [*parts, text[done:]]


class Borrowed(NamedTuple):
    """Fonts of the computer's, in every style. Those `refused` forbid embedding."""

    faces: tuple[Face, ...] = ()
    names: tuple[str, ...] = ()
    refused: tuple[str, ...] = ()

    @property
    def display(self) -> list[Face]:
        """Each one's bold, as the regular of a family for headings."""
        bold = (face for face in self.faces if (face.weight, face.style) == BOLD)
        return [replace(face, family=f"{face.family}Heading", weight=400) for face in bold]


@lru_cache(maxsize=16)
def _unpacked(file: File) -> bytes:
    return font_files.unpacked(file.data)


@lru_cache(maxsize=16)
def _bundled(path: Path) -> bytes:
    return path.read_bytes()


def boldest(faces: Sequence[Face]) -> Face:
    return next((face for face in faces if (face.weight, face.style) == BOLD), faces[0])


def nearest_in(family: str, file: File, style: Style, like: int = 0) -> Face:
    """The face that comes nearest to a style, of all that a collection or a variable font holds.

    In a collection, it is of the same family as the member numbered `like`.
    """
    data, (weight, slant) = _unpacked(file), style
    members = [uharfbuzz.Face(data, n) for n in range(uharfbuzz.Face(data).count)]
    wanted = {"wght": weight, "opsz": _TEXT_SIZE}
    if slant == "italic":
        wanted |= {"ital": 1, "slnt": -12}
    faces = [
        Face(family, file.path.resolve(), weight, slant, file, index, _position(member, wanted))
        for index, member in enumerate(members)
        if _family_of(member) == _family_of(members[like])
    ]
    return min(
        faces, key=lambda face: (_slants(face) != (slant == "italic"), abs(_weighs(face) - weight))
    )


def in_style(given: Sequence[Face], style: Style) -> Face | None:
    """One of those `given`, regular first; or else another face of their files; or else a fake.

    There is none if the font cannot be faked.
    """
    known = {(face.weight, face.style): face for face in given}
    if style in known:
        return known[style]
    weight, slant = style
    regular, order = given[0], (ITALIC, BOLD) if style == BOLD_ITALIC else ()
    base = next((known[other] for other in order if other in known), regular)
    face = nearest_in(base.family, base.file, style, base.index) if base.file else base
    is_heavier = _weighs(face) >= _LIGHTEST_BOLD and _weighs(face) > _weighs(base)
    face = replace(
        face,
        weight=weight,
        style=slant,
        is_thickened=weight > base.weight and not is_heavier,
        is_slanted=slant != base.style and not (_slants(face) and not _slants(base)),
    )
    return face if face.has_outlines or not face.is_faked else None


def _position(member: Any, wanted: dict[str, int]) -> tuple[tuple[str, float], ...]:
    return tuple(
        (a.tag, min(max(wanted.get(a.tag, a.default_value), a.min_value), a.max_value))
        for a in member.axis_infos
    )


def _family_of(member: Any) -> str | None:
    return member.get_name(16) or member.get_name(1) or None


def _weighs(face: Face) -> float:
    return float(face.font.get_style_value(uharfbuzz.StyleTag.WEIGHT))


def _slants(face: Face) -> bool:
    tags = (uharfbuzz.StyleTag.ITALIC, uharfbuzz.StyleTag.SLANT_ANGLE)
    return any(map(face.font.get_style_value, tags))
