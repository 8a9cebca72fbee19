"""Unpacks, cuts down, redraws and renames font files."""

import io
import logging
from collections.abc import Mapping
from typing import Any

import uharfbuzz

# It remarks on every oddity of a font, and would do so on the terminal.
logging.getLogger("fontTools").addHandler(logging.NullHandler())

# Name records: copyright, trademark, maker, designer, their addresses, and the licence and its.
_CREDITS = (0, 7, 8, 9, 11, 12, 13, 14)
_WINDOWS_ENGLISH = (3, 1, 0x409)
_FIGURES = [int.from_bytes(tag) for tag in (b"lnum", b"tnum")]


def unpacked(data: bytes) -> bytes:
    """A web font as an ordinary one; any other file as it is."""
    if not data.startswith((b"wOFF", b"wOF2")):
        return data
    font = _opened(data)
    font.flavor = None
    return _saved(font)


def cut_down(face: Any, axes: Mapping[str, float], text: str, every_feature: bool = False) -> bytes:
    """One font of one weight, with only what `text` needs."""
    wanted = uharfbuzz.SubsetInput()
    wanted.unicode_set.update(sorted(map(ord, set(text))))
    wanted.layout_feature_tag_set.update(_FIGURES)
    if every_feature:
        wanted.layout_feature_tag_set.clear()
        wanted.layout_feature_tag_set.invert()
    wanted.drop_table_tag_set.add(int.from_bytes(b"STAT"))
    flags = uharfbuzz.SubsetFlags
    # A PDF finds the glyphs of a Chinese, Japanese or Korean font by its charset, not their order.
    wanted.flags = flags.NO_HINTING | flags.DOWNGRADE_CFF2 | flags.CFF_IDENTITY_CHARSET
    for tag, value in axes.items():
        wanted.pin_axis_location(face, tag, value)
    return bytes(uharfbuzz.subset(face, wanted).blob.data)


def redrawn(data: bytes, drawing: Any) -> bytes:
    """With each glyph as the HarfBuzz font `drawing`, which is of the same file, draws it."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    font, glyphs = _opened(data), {}
    names = font.getGlyphOrder()
    for number, name in enumerate(names):
        pen = TTGlyphPen(None)
        drawing.draw_glyph_with_pen(number, Cu2QuPen(pen, max_err=1) if "CFF " in font else pen)
        glyphs[name] = pen.glyph()
    for tag in {"CFF ", "VORG"} & set(font.keys()):
        del font[tag]
    font.sfntVersion, font.recalcBBoxes = "\0\1\0\0", True
    builder = FontBuilder(font=font)
    builder.isTTF = True
    builder.setupGlyphOrder(names)
    builder.setupMaxp()
    builder.setupGlyf(glyphs)
    advances = map(drawing.get_glyph_h_advance, range(len(names)))
    builder.setupHorizontalMetrics(
        {name: (advance, glyphs[name].xMin) for name, advance in zip(names, advances, strict=True)}
    )
    return _saved(font)


def with_line(data: bytes, above: float, below: float) -> bytes:
    """Reaching so many ems from the baseline: a taller font would push its lines apart."""
    font = _opened(data)
    up, down = (round(side * font["head"].unitsPerEm) for side in (above, below))
    font["hhea"].ascent, font["hhea"].descent, font["hhea"].lineGap = up, -down, 0
    if metrics := font.get("OS/2"):
        metrics.sTypoAscender, metrics.sTypoDescender, metrics.sTypoLineGap = up, -down, 0
    return _saved(font)


def as_our_subset(
    subset: bytes, name: str, whole: bytes, index: int = 0, flavour: str | None = None
) -> bytes:
    """Under `name`, with the credits of the `whole` font.

    The Open Font License asks that a changed font keep its notices and give up any Reserved Font
    Name. A font need not say in its own records that it has one, so every subset is renamed.
    """
    from fontTools.ttLib import newTable

    font, original = _opened(subset), uharfbuzz.Face(whole, index)
    records = {entry.name_id: entry.language for entry in reversed(original.list_names())}
    texts = {1: name, 2: "Regular", 3: name, 4: name, 5: "Version 1.0", 6: name}
    for number in filter(records.__contains__, _CREDITS):
        texts[number] = original.get_name(number) or original.get_name(number, records[number])
    font["name"] = newTable("name")
    font["name"].names = []
    for number, text in texts.items():
        font["name"].setName(text or "", number, *_WINDOWS_ENGLISH)
    if "CFF " in font:
        outlines = font["CFF "].cff
        top = outlines.topDictIndex[0]
        outlines.fontNames, top.FullName, top.FamilyName = [name], name, name
        for part in getattr(top, "FDArray", ()):
            part.FontName = name
    font.flavor = flavour
    return _saved(font)


def _opened(data: bytes) -> Any:
    from fontTools.ttLib import TTFont

    return TTFont(io.BytesIO(data), fontNumber=0, recalcBBoxes=False, recalcTimestamp=False)


def _saved(font: Any) -> bytes:
    font.save(out := io.BytesIO())
    return out.getvalue()
