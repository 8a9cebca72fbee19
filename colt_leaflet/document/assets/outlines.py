"""Finds the outline of a symbol or an emoji, sized to stand among letters."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

import uharfbuzz
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.recordingPen import RecordingPen
from fontTools.pens.transformPen import TransformPen

from colt_leaflet.document.assets.packaged import fixed_face, folder_of

EM = 1000
CELL = 600  # of the fixed-width font. An emoji takes two
_MIDDLE = 345  # of a capital
_TALLEST = 960
_EMOJI = "NotoEmoji[wght].ttf"
_SOURCES = ("symbol2", "NotoSansSymbols[wght].ttf", "math", "NotoSans[wght].ttf", "music", "fixed")
# Also emoji, but wanted solid and plain like the rest of their sets: arrows, shapes, suits, ticks.
_PLAIN = re.compile("[‼⁉↔-↪■-◿♟-♧⚪⚫☑✔✖❤➡⬅-⬜⤴⤵🀄🃏]")
# East Asian and Arabic letters and punctuation belong with the rest of their text.
_OF_A_SCRIPT = re.compile("[\0-\u1fff\u2c00-\u2dff\u2e80-\uffff]")
_JOINS_UP = re.compile("[\u2500-\u259f]")
# Each set's scale, and how much thicker its lines are drawn, in ems.
_SIZES = (
    (re.compile("[⚀-⚅]"), 1.25, 0.022),
    (re.compile("[♔-♙]"), 1.1, 0.012),
    (re.compile("[♚-♟]"), 1.1, 0),
    (re.compile("[◆-◈]"), 0.74, 0),
    (re.compile("[■-◿⚪⚫⬛⬜]"), 0.85, 0),
    (re.compile("[★☆]"), 0.92, 0),
    (re.compile("[\U0001f000-\U0001f0ff]"), 1.25, 0.008),
    (re.compile("[\u2190-\u22ff\u27f0-\u297f]"), 1, 0.015),
)


class Outline(NamedTuple):
    """In thousandths of an em, upwards from the baseline."""

    strokes: Any  # a `RecordingPen`
    advance: float
    face: Any  # HarfBuzz's, for its credits

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, bottom, right and top."""
        self.strokes.replay(pen := BoundsPen(None))
        return pen.bounds or (0, 0, 0, 0)

    def scaled(self, scale: float, advance: float | None = None) -> "Outline":
        """About the middle of a capital, and centred in its new `advance`."""
        advance = self.advance * scale if advance is None else advance
        shift = ((advance - self.advance * scale) / 2, _MIDDLE * (1 - scale))
        self.strokes.replay(TransformPen(pen := RecordingPen(), (scale, 0, 0, scale, *shift)))
        return Outline(pen, advance, self.face)

    def in_cells(self, cells: int) -> "Outline":
        left, _, right, _ = self.bounds
        return self.scaled(min(1, 0.96 * cells * CELL / max(right - left, 1)), cells * CELL)


def symbol_outline(sign: str) -> Outline | None:
    """None if no font that comes with the tool has it."""
    first = sign[0]
    if not sign[1:] and unicodedata.category(first) in ("Mn", "Mc", "Me", "Co", "Zl", "Zp"):
        return None
    is_in_a_script = _OF_A_SCRIPT.match(first) and not sign[1:]
    if is_in_a_script and unicodedata.category(first) not in ("So", "Pd", "Po"):
        return None
    order = (*_SOURCES, _EMOJI) if _PLAIN.fullmatch(sign) else (_EMOJI, *_SOURCES)
    for name in (_EMOJI,) if is_in_a_script else order:
        font = uharfbuzz.Font(_face(name))
        size = next((size for signs, *size in _SIZES if signs.fullmatch(sign)), (1, 0))
        if name == _EMOJI:
            font.set_variations({"wght": 500})
        else:
            font.synthetic_bold = size[1]
        if outline := drawn_by([font], sign):
            return _sized(outline, sign, name == _EMOJI, size[0])
    return None


def drawn_by(fonts: Iterable[Any], sign: str) -> Outline | None:
    """As it is in the first of these HarfBuzz fonts that has all of it."""
    for font in fonts:
        text = uharfbuzz.Buffer()
        text.add_str(sign)
        text.guess_segment_properties()
        text.direction = "ltr"
        uharfbuzz.shape(font, text)
        if all(glyph.codepoint for glyph in text.glyph_infos):
            pen, scale, x = RecordingPen(), EM / font.face.upem, 0
            for glyph, at in zip(text.glyph_infos, text.glyph_positions, strict=True):
                place = (scale, 0, 0, scale, (x + at.x_offset) * scale, at.y_offset * scale)
                font.draw_glyph_with_pen(glyph.codepoint, TransformPen(pen, place))
                x += at.x_advance
            return Outline(pen, x * scale, font.face)
    return None


def _sized(outline: Outline, sign: str, is_emoji: bool, scale: float) -> Outline:
    if is_emoji:  # a sequence that the font does not know stands as its parts
        count = max(round(outline.advance / (2 * CELL)), 1)
        return outline.scaled(2 * CELL * count / max(outline.advance, 2 * CELL))
    if _JOINS_UP.match(sign):
        return outline
    _, bottom, _, top = outline.bounds
    return outline.scaled(min(scale, _TALLEST / max(top - bottom, 1)))


@cache
def _face(name: str) -> Any:
    if name == "fixed":
        return fixed_face().font.face
    if name.endswith(".ttf"):
        return uharfbuzz.Face((folder_of("manimgx_fonts") / name).read_bytes())
    import pymupdf_fonts  # type: ignore[import-untyped]

    return uharfbuzz.Face(pymupdf_fonts.myfont(name))
