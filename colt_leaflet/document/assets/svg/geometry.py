"""Lengths and sizes in an SVG, in its own units."""

import math
import re
from xml.etree.ElementTree import Element

NUMBER = r"[-+]?(?:\d++(?:\.\d++)?+|\.\d++)(?:[eE][-+]?\d++)?+"
SHAPES = {"path", "rect", "circle", "ellipse", "polygon", "polyline", "line"}
_PIXELS = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}


def numbers(text: str) -> list[float]:
    return list(map(float, re.findall(NUMBER, text)))


def length(text: str | None, em: float = 16, whole: float | None = None) -> float | None:
    """None if it is no length, or a percentage of an unknown `whole`."""
    match = re.fullmatch(rf"\s*({NUMBER})\.?([a-z%]*)\s*", (text or "").lower())
    units = {**_PIXELS, "em": em, "rem": 16, "ex": em / 2, "%": whole and whole / 100}
    unit = units.get(match[2]) if match else None
    return float(match[1]) * unit if match and unit and math.isfinite(float(match[1])) else None


def settle_size(root: Element) -> float | None:
    """Gives the picture a `viewBox`, so that it scales. Returns its width over its height."""
    width, height = length(root.get("width")), length(root.get("height"))
    box = numbers(root.get("viewBox", ""))
    if len(box) != 4:
        box = [0, 0, *(length(root.get(side), whole=100) or 0 for side in ("width", "height"))]
    if not all(map(math.isfinite, box)) or min(box[2:]) <= 0:
        return None
    root.set("viewBox", " ".join(f"{number:.10g}" for number in box))
    aspect = width / height if width and height and min(width, height) > 0 else box[2] / box[3]
    return aspect if 0 < aspect < math.inf else None


def extent(root: Element) -> float:
    """The longer side of the `viewBox`."""
    return max(numbers(root.get("viewBox", ""))[2:])


def magnification(element: Element) -> float:
    """How much larger its `transform` or its own `viewBox` makes what is in it."""
    area = 1.0
    for name, inside in re.findall(r"(matrix|scale)\s*\(([^)]*)\)", element.get("transform", "")):
        values = numbers(inside)
        if name == "scale" and values:
            area *= values[0] * values[-1]
        elif len(values) == 6:
            area *= values[0] * values[3] - values[1] * values[2]
    box, width = numbers(element.get("viewBox", "")), length(element.get("width"))
    fitted = width / box[2] if width and len(box) == 4 and box[2] > 0 else 1
    return math.sqrt(abs(area)) * fitted or 1
