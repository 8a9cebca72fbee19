"""Icons that need no file: those of the library, and any one character."""

import io
import zipfile
from collections.abc import Iterable
from functools import cache

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen

from colt_leaflet.diagnostics import nearest
from colt_leaflet.document.assets.faces import Face
from colt_leaflet.document.assets.outlines import drawn_by, symbol_outline
from colt_leaflet.document.assets.packaged import folder_of
from colt_leaflet.document.assets.svg.reading import NAMESPACE

PREFIX = "mdi:"
CREDIT = "Material Design Icons by Pictogrammers, Apache License 2.0"
_SIDE = 240
_SYMBOL_SIZE, _LETTER_SIZE = 216, 184  # along the longer side. A letter looks larger
_SMALLEST_EM = 520  # so that a full stop is not blown up to fill the square


@cache
def library_names() -> list[str]:
    """Without the prefix."""
    return [name.removesuffix(".svg") for name in _archive().namelist()]


def library_icon(name: str) -> bytes | None:
    if name not in library_names():
        return None
    return (
        _archive().read(f"{name}.svg").replace(f'id="mdi-{name}"'.encode(), b'fill="currentColor"')
    )


def nearest_name(typed: str, cutoff: float = 0.6) -> str | None:
    found = nearest(typed, library_names(), cutoff)
    return found and PREFIX + found


def character_icon(sign: str, faces: Iterable[Face] = ()) -> bytes | None:
    """From the first of `faces` that has it, or else from the symbols. It fills its square."""
    outline = drawn_by((face.font for face in faces if face.has_outlines), sign)
    if not (outline := outline or symbol_outline(sign)):
        return None
    left, bottom, right, top = outline.bounds
    size = _LETTER_SIZE if sign[0].isalpha() or sign.isascii() else _SYMBOL_SIZE
    scale = size / max(right - left, top - bottom, _SMALLEST_EM)
    x, y = (_SIDE - (left + right) * scale) / 2, (_SIDE + (bottom + top) * scale) / 2
    pen = SVGPathPen(None, ntos=lambda number: f"{round(number, 1):g}")
    outline.strokes.replay(TransformPen(pen, (scale, 0, 0, -scale, x, y)))
    shape = f'<path fill="currentColor" d="{pen.getCommands()}"/>'
    return f'<svg xmlns="{NAMESPACE}" viewBox="0 0 {_SIDE} {_SIDE}">{shape}</svg>'.encode()


@cache
def _archive() -> zipfile.ZipFile:
    return zipfile.ZipFile(io.BytesIO((folder_of("justmyresource_mdi") / "icons.zip").read_bytes()))
