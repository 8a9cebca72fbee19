"""Builds one small font of just the symbols and emoji that a game uses.

Their own fonts differ in size and in the height of a line, and Pango and browsers would each pick
among them in their own way.
"""

import hashlib
import io
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

from colt_leaflet.document.assets.characters import needs_no_glyph
from colt_leaflet.document.assets.faces import Face, Symbols
from colt_leaflet.document.assets.outlines import EM, Outline, symbol_outline
from colt_leaflet.document.assets.packaged import fixed_face
from colt_leaflet.source.workspace import File

_SELECTORS = (0xFE0E, 0xFE0F)
_LICENCE = "This font is licensed under the SIL Open Font License, Version 1.1."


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
    advances[names[" "]] = round(beside.width(" ") * EM)  # Pango sets it in the font before it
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
