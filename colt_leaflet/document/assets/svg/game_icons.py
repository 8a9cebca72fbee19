"""Lifts the shape off a download from game-icons.net, to take the theme's colour.

They come white, on a black square or on nothing. Only that exact make is changed: any other colour
or ground was somebody's choice.
"""

import re
from xml.etree.ElementTree import Element

from colt_leaflet.document.assets.svg.geometry import numbers

_SQUARE = re.compile(r"M0[ ,]0 ?h512 ?v512 ?H0 ?z", re.IGNORECASE)
_BLACK, _WHITE = ("#000", "#000000", "black"), ("#fff", "#ffffff", "white")
_PLAIN = {"d", "fill", "fill-opacity", "fill-rule", "opacity", "transform", "class", "id"}


def lift_from_tile(root: Element) -> None:
    if numbers(root.get("viewBox", "")) != [0, 0, 512, 512] or "fill" in root.attrib:
        return
    parts = [part for child in root if child.tag != "defs" for part in child.iter()]
    if root.find(".//style") is not None or not all(map(_is_plain, parts)):
        return
    shapes = [part for part in parts if part.tag == "path"]
    has_square = bool(shapes) and shapes[0] in root and _SQUARE.fullmatch(shapes[0].get("d", ""))
    square = shapes.pop(0) if has_square else None
    if not shapes or any(_fill(shape) not in _WHITE for shape in shapes):
        return
    if square is not None:
        is_clear = _fill(square) in ("none", "transparent") or square.get("fill-opacity") == "0"
        if _fill(square) not in _BLACK and not is_clear:
            return
        root.remove(square)
    for shape in shapes:
        shape.set("fill", "currentColor")


def _is_plain(part: Element) -> bool:
    given = {name for name, value in part.items() if value}
    is_painted_group = part.tag == "g" and "fill" in given
    return part.tag in ("g", "path") and given <= _PLAIN and not is_painted_group


def _fill(shape: Element) -> str:
    return shape.get("fill", "black").lower()
