"""Holds every letter against the pixels that are really behind it, on paper and in a browser.

Each page is drawn again with its letters hidden. A few pixels may fail, where a rule crosses.
"""

import ctypes
import io
import re
from contextlib import closing
from functools import cache

import pypdfium2
from PIL import Image
from pypdfium2 import raw

LEAST = 4.5
_SCALE = 2.5
_LETTERS = """() => {
  const found = [], range = new Range(), walker = document.createTreeWalker(document.body, 4);
  while (walker.nextNode()) {
    const node = walker.currentNode, parent = node.parentElement, style = getComputedStyle(parent);
    if (!node.data.trim() || !parent.checkVisibility({visibilityProperty: true})) continue;
    range.selectNode(node);
    const colour = parent instanceof SVGElement ? style.fill : style.color;
    for (const {left, top, right, bottom, height} of range.getClientRects())
      found.push([node.data, colour, [left, top + height * .3, right, bottom - height * .25]]);
  }
  return found;
}"""
_HIDDEN = "* { -webkit-text-fill-color: transparent !important; text-decoration: none !important }"


@cache
def _luminance(colour):
    shares = (level / 255 for level in colour)
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05


def contrast(colour, other):
    darker, lighter = sorted((_luminance(colour), _luminance(other)))
    return lighter / darker


def _worst(colour, picture, box):
    """The contrast that all but a sixth of the box has."""
    patch = picture.crop([round(side) for side in box])
    left = patch.width * patch.height / 6
    counted = patch.getcolors(patch.width * patch.height) if left else []
    for ratio, count in sorted((contrast(colour, pixel), count) for count, pixel in counted):
        if (left := left - count) < 0:
            return round(ratio, 2)
    return 21


def _faults(found, where):
    assert found, "there are no words to look at"
    faults = {}
    for words, colour, ratio in found:
        if ratio < LEAST:
            faults[colour, ratio] = faults.get((colour, ratio), "") + words
    return [f"{where}: {words[:40]!r} in {key[0]}, {key[1]}:1" for key, words in faults.items()]


def faint_on_paper(pdf):
    found = []
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        for page in document:
            text, letters, height = page.get_textpage(), [], page.get_height()
            for index in range(text.count_chars()):
                letter = chr(raw.FPDFText_GetUnicode(text, index))
                if letter.isalnum() or letter in "♥♠":
                    parts = [ctypes.c_uint() for _ in "rgba"]
                    raw.FPDFText_GetFillColor(text, index, *parts)
                    left, foot, right, top = text.get_charbox(index)
                    box = [_SCALE * n for n in (left, height - top, right, height - foot)]
                    letters.append((letter, tuple(part.value for part in parts[:3]), box))
            for one in page.get_objects([raw.FPDF_PAGEOBJ_TEXT]):
                raw.FPDFTextObj_SetTextRenderMode(one, raw.FPDF_TEXTRENDERMODE_INVISIBLE)
            bare = page.render(scale=_SCALE).to_pil().convert("RGB")
            found += [(letter, ink, _worst(ink, bare, box)) for letter, ink, box in letters]
    return _faults(found, pdf.parent.name)


def faint_on_screen(page):
    size = page.viewport_size | {"height": page.evaluate("document.body.scrollHeight")}
    page.set_viewport_size(size)
    letters = page.evaluate(_LETTERS)
    shot = page.screenshot(style=_HIDDEN + "text { visibility: hidden }")
    bare, found = Image.open(io.BytesIO(shot)).convert("RGB"), []
    for words, colour, box in letters:
        if box[0] >= 0 and box[1] >= 0 and box[2] <= bare.width:
            ink = tuple(map(int, re.findall(r"\d+", colour)[:3]))
            found.append((words, ink, _worst(ink, bare, box)))
    return _faults(found, page.url.split("/")[-2])
