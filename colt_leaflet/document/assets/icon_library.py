"""Icons that need no file: those of the library, and any one character. And their search."""

import io
import re
import unicodedata
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from functools import cache

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen

from colt_leaflet.diagnostics import nearest
from colt_leaflet.document.assets.faces import Face
from colt_leaflet.document.assets.outlines import drawn_by, symbol_outline
from colt_leaflet.document.assets.packaged import folder_of
from colt_leaflet.document.assets.svg.reading import NAMESPACE

PREFIX = "mdi:"
CREDIT = (  # as HTML
    "Material Design Icons by Pictogrammers, "
    '<a href="https://www.apache.org/licenses/LICENSE-2.0">Apache License 2.0</a>'
)
_SIDE = 240
_SYMBOL_SIZE, _LETTER_SIZE = 216, 184  # along the longer side. A letter looks larger
_SMALLEST_EM = 520  # so that a full stop is not blown up to fill the square
# What games call things, and what the library and Unicode do.
_ALIKE = (
    "dice die; coin money cash gold currency; meeple pawn; player person account; card cards deck; "
    "timer hourglass sand; time clock; gem jewel diamond; skull death; health life heart; "
    "attack sword; defence defense armour armor shield; potion flask; treasure chest; "
    "victory win winner trophy; wood tree forest; wheat grain barley; ship boat ferry; "
    "gun pistol; tick check; house home; magic wand wizard mage; token chip counter; "
    "tile hexagon; king queen crown; colour color; grey gray; bin trash discard; "
    "swap trade exchange; foot shoe move; lightning energy flash; stone rock; fire flame"
)
_SYMBOLS = ((0x2600, 0x27C0), (0x1F300, 0x1F700), (0x1F90C, 0x1FA00), (0x1FA70, 0x1FB00))
_SAME, _INFLECTED, _AKIN, _BEGUN = 8, 6, 4, 2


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


def find_icons(query: str) -> Iterator[tuple[str, str, bytes]]:
    """The likeliest first: what to write after `icon:`, a character's name, and the picture."""
    symbols = (chr(code) for ends in _SYMBOLS for code in range(*ends))
    named = {PREFIX + name: name for name in library_names()}
    named |= {sign: unicodedata.name(sign, "").lower() for sign in symbols}
    words = {name: _words(called) for name, called in named.items()}
    known = sorted({word for found in words.values() for word in found})
    typed = " ".join(named.get(part.rstrip("\ufe0f"), part) for part in query.lower().split())
    meanings = [_meanings(word, known) for word in _words(typed.replace(PREFIX, ""))[:10]]
    ranked = []
    for name, own in words.items():
        scores = [max((found.get(word, 0) for word in own), default=0) for found in meanings]
        if any(scores):
            ranked.append((scores.count(0), -sum(scores), len(own), name))
    for *_, name in sorted(ranked):
        if name.startswith(PREFIX):
            called, svg = "", library_icon(named[name])
        else:
            called, svg = named[name], character_icon(name)
        if svg:
            yield name, called, svg


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text)


def _meanings(typed: str, known: Sequence[str]) -> dict[str, int]:
    """The words that it may stand for, each with how surely."""
    forms = {f"{typed}s", *(typed.removesuffix(end) for end in ("s", "es") if typed[3:])}
    groups = (group.split() for group in _ALIKE.split(";"))
    found = {word: _BEGUN for word in known if typed[3:] and word.startswith(typed)}
    found |= {word: _AKIN for group in groups if {typed, *forms} & set(group) for word in group}
    found |= dict.fromkeys(forms, _INFLECTED) | {typed: _SAME}
    if found.keys().isdisjoint(known):
        return dict.fromkeys(get_close_matches(typed, known, cutoff=0.75), _BEGUN)
    return found
