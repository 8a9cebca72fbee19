"""Draws a flattened SVG as a PNG, with resvg."""

import base64
import io
import re
import tempfile
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

import resvg_py

from colt_leaflet.document.assets.fonts import standard_fonts
from colt_leaflet.document.assets.svg.geometry import extent, numbers
from colt_leaflet.document.assets.svg.reading import NAMESPACE, reread, written

# resvg takes a font's name to the letter, so it is told the stand-ins that a browser finds.
_SANS = "Arial, Helvetica, 'Liberation Sans', 'Nimbus Sans', 'DejaVu Sans', 'Fira Sans'"
_SERIF = "'Times New Roman', Times, 'Liberation Serif', 'Nimbus Roman', 'DejaVu Serif'"
_MONO = "'Courier New', Courier, 'Liberation Mono', 'Nimbus Mono PS', 'DejaVu Sans Mono'"
_STAND_INS = {
    "sans|arial|helvetica|system-ui": _SANS,
    "serif|times": _SERIF,
    "mono|courier": _MONO,
}
_MORPHOLOGY_STEPS = 2e8  # a second or two
_CELL = 24  # pixels


class CannotRender(Exception):
    pass


def render(svg: bytes, aspect: float, pixels: int) -> bytes:
    """`pixels` is the length of the longer side."""
    root = reread(svg)
    pixels = _affordable(root, pixels)
    width, height = (pixels, pixels / aspect) if aspect > 1 else (pixels * aspect, pixels)
    root.attrib.update(width=str(max(round(width), 1)), height=str(max(round(height), 1)))
    has_text = any(part.tag in ("text", "image") for part in root.iter())
    root.attrib.setdefault("font-family", "serif")
    for element in root.iter():
        if (families := element.get("font-family", "inherit")) != "inherit":
            element.set("font-family", ", ".join([*_families(families), _SERIF, _SANS]))
    with tempfile.TemporaryDirectory() as folder:
        fonts = [face.path for face in standard_fonts().text] if has_text else []
        try:
            return resvg_py.svg_to_bytes(
                svg_string=written(root).decode(),
                dpi=96,
                resources_dir=folder,
                skip_system_fonts=not has_text,
                font_files=list(map(str, (*fonts, *_embedded_fonts(root, Path(folder))))),
                serif_family="Fira Sans",
            )
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException as error:  # a panic in Rust is no `Exception`
            raise CannotRender(str(error)) from None


def missing_letters(root: Element) -> str:
    """Those in the picture's text that no font here has: each is drawn as a non-character is."""
    from PIL import Image

    known = standard_fonts().text[0].characters
    words = "".join(part for text in root.iter("text") for part in text.itertext())
    letters = [c for c in dict.fromkeys(words) if ord(c) not in known and _is_ink(c)][:200]
    if not letters:
        return ""
    count = len(letters) + 1
    strip = Element("svg", xmlns=NAMESPACE, viewBox=f"0 0 {count * _CELL} {_CELL}")
    strip.extend(root.iter("embedded-font"))
    for index, letter in enumerate(["\U000effff", *letters]):
        SubElement(strip, "text", x=str(index * _CELL + 2), y="17").text = letter
    image = Image.open(io.BytesIO(render(written(strip), count, count * _CELL)))
    none, *cells = (image.crop((n * _CELL, 0, (n + 1) * _CELL, _CELL)) for n in range(count))
    return "".join(c for c, cell in zip(letters, cells, strict=True) if cell == none)


def _is_ink(letter: str) -> bool:
    return unicodedata.category(letter)[0] in "LNPS" or unicodedata.category(letter) == "Co"


def _families(families: str) -> Iterator[str]:
    for family in families.split(","):
        name = re.sub(r"""["'\\]""", "", family).strip()
        # Illustrator gives a face's PostScript name, such as Arial-BoldMT.
        yield from (f"'{one}'" for one in dict.fromkeys((name, name.partition("-")[0])) if one)
        for pattern, stand_ins in _STAND_INS.items():
            if re.match(f"(ui-)?({pattern})", name, re.IGNORECASE):
                yield stand_ins


def _embedded_fonts(root: Element, folder: Path) -> Iterator[Path]:
    """As files that resvg can open, under the names that the picture calls them by."""
    for number, embedded in enumerate(root.iter("embedded-font")):
        from fontTools.ttLib import TTFont

        path = folder / f"{number}.ttf"
        try:
            font = TTFont(io.BytesIO(base64.b64decode(embedded.text or "")))
            font.flavor, font["name"].names = None, []
            for name_id in (1, 6):
                font["name"].setName(embedded.get("family", ""), name_id, 3, 1, 0x409)
            font.save(path)
        except Exception:  # a browser too passes over a damaged font
            continue
        yield path


def _affordable(root: Element, pixels: int) -> int:
    """Fewer pixels where a filter spreads an edge: that takes the fourth power of their number."""
    radii = (max(numbers(f"0 {one.get('radius', '')}")) for one in root.iter("feMorphology"))
    work = sum(min(2 * radius / extent(root), 1) ** 2 for radius in radii)
    return min(pixels, int((_MORPHOLOGY_STEPS / work) ** 0.25)) if work else pixels
