"""Builds one small font of just the symbols and emoji that a game uses.

Their own fonts differ in size and in the height of a line, and Pango and browsers would each pick
among them in their own way.
"""

import hashlib
import io
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

from colt_leaflet.document.assets.characters import SIGN, needs_no_glyph, without_selectors
from colt_leaflet.document.assets.faces import Face
from colt_leaflet.document.assets.outlines import EM, Outline, symbol_outline
from colt_leaflet.document.assets.packaged import fixed_face
from colt_leaflet.source.workspace import File

_SELECTORS = (0xFE0E, 0xFE0F)
_LICENCE = "This font is licensed under the SIL Open Font License, Version 1.1."
# In Unicode's names, black means solid and white hollow.
_UNTELLING = re.compile(r"\b(black|white|heavy|large|medium|small|suit|sign|symbol|mark|with)\b")
_ALSO_CALLED = {"die": "dice", "check": "tick", "ballot": "cross"}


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

    def taken_from(self, text: str) -> tuple[str, float]:
        """What is left of the text, and the width of the symbols that were in it."""
        parts = self.split(text)
        return "".join(parts[::2]), sum(map(self.widths.__getitem__, parts[1::2]))


@lru_cache(maxsize=8)
def draw_symbols(signs: tuple[str, ...], beside: Face, has_fixed_lines: bool) -> Symbols | None:
    """Of those `signs` that can be drawn, to share a line with `beside`."""
    outlines = {sign: outline for sign in signs if (outline := symbol_outline(sign))}
    if not outlines:
        return None
    faces = [_face("LeafletSymbols", outlines, beside)]
    if has_fixed_lines:
        fixed = fixed_face()
        narrow = {
            sign: outline.in_cells(_cells(sign))
            for sign, outline in outlines.items()
            if sign[1:] or ord(sign) not in fixed.characters
        }
        faces += [_face("LeafletFixedSymbols", narrow, fixed)] if narrow else []
    return Symbols(tuple(faces), {sign: one.advance / EM for sign, one in outlines.items()})


def _cells(sign: str) -> int:
    """As an editor shows it."""
    return 2 if sign[1:] or unicodedata.east_asian_width(sign) == "W" else 1


def _face(family: str, outlines: Mapping[str, Outline], beside: Face) -> Face:
    # A sequence is a ligature, so each of its parts needs a glyph too.
    parts = sorted(set("".join(outlines)) - set(outlines))
    drawings = {"": None, " ": None, **outlines}
    drawings |= {part: None if needs_no_glyph(part) else symbol_outline(part) for part in parts}
    names = {sign: f"g{number}" if sign else ".notdef" for number, sign in enumerate(drawings)}
    glyphs = {names[sign]: _glyph(outline) for sign, outline in drawings.items()}
    singles = {ord(sign): name for sign, name in names.items() if len(sign) == 1}

    builder = FontBuilder(EM, isTTF=True)
    builder.updateHead(created=0x7C259DC0, modified=0x7C259DC0)  # 1970: the same bytes each time
    builder.font.recalcTimestamp = False
    builder.setupGlyphOrder(list(glyphs))
    # Unless the font answers to a selector, a browser looks for a coloured one.
    selected = [(code, selector, None) for code in singles for selector in _SELECTORS]
    builder.setupCharacterMap(singles, selected)
    builder.setupGlyf(glyphs)
    advances = {names[sign]: round(one.advance) if one else 0 for sign, one in drawings.items()}
    advances[names[" "]] = round(_space(beside))
    builder.setupHorizontalMetrics({name: (advances[name], glyphs[name].xMin) for name in glyphs})
    above, below = (round(side * EM) for side in beside.line)
    builder.setupHorizontalHeader(ascent=above, descent=-below)
    builder.setupOS2(
        sTypoAscender=above, sTypoDescender=-below, usWinAscent=above, usWinDescent=below, fsType=0
    )
    notices = sorted({outline.face.get_name(0) or "" for outline in outlines.values()})
    builder.setupNameTable(
        {"familyName": family, "styleName": "Regular", "psName": family}
        | {"copyright": " ".join(notices), "licenseDescription": _LICENCE},
        mac=False,
    )
    builder.setupPost(keepGlyphNames=False)
    if rules := [
        f"sub {' '.join(map(names.__getitem__, sign))} by {names[sign]};"
        for sign in outlines
        if sign[1:]
    ]:
        builder.addOpenTypeFeatures(f"feature ccmp {{ {' '.join(rules)} }} ccmp;")
    builder.save(out := io.BytesIO())
    data, path = out.getvalue(), Path(f"{family}.ttf")
    return Face(family, path, file=File(path, data, hashlib.sha256(data).hexdigest()))


def _glyph(outline: Outline | None) -> Any:
    pen = TTGlyphPen(None)
    if outline:
        outline.strokes.replay(Cu2QuPen(pen, max_err=1))
    return pen.glyph()


def _space(face: Face) -> float:
    """Pango sets a space in the font of what it follows."""
    font = face.font
    return float(font.get_glyph_h_advance(font.get_nominal_glyph(32) or 0) * EM / font.face.upem)
