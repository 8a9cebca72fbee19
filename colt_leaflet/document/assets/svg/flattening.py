"""Restates a picture in plain SVG, and names whatever that cannot hold."""

import re
from xml.etree.ElementTree import Element

from colt_leaflet.diagnostics import Place
from colt_leaflet.document.assets.svg.geometry import numbers
from colt_leaflet.document.assets.svg.references import copy_out_uses, count_drawn
from colt_leaflet.document.assets.svg.values import COLOURS, resolve_values

BACKGROUND = "_background"  # the id of the shape that stands for a CSS background
_LOST_TAGS = {
    "animateTransform": "animation",
    "animateMotion": "animation",
    "flowRoot": "Inkscape's flowed text, which no browser shows either",
}
# Each attribute, and the values of it that the renderer would draw unlike a browser.
_LOST_VALUES = {
    "vector-effect": "non-scaling",
    "transform-box": "fill|stroke|content|border",
    "transform": r"%|3d|rotate[XY]|perspective|skew\(",
    "clip-path": r"^(?!url\(|none|inherit)",
    "mask": r"gradient\(",
    "text-transform": "case|capital",
    "pathLength": "",
    "side": "right",
    **dict.fromkeys(("text-shadow", "mask-image", "backdrop-filter"), "^(?!none)"),
    **dict.fromkeys(("css-rotate", "css-scale", "css-translate"), "^(?!none)"),
    **dict.fromkeys(("animation", "animation-name"), "^(?!none)"),
}
_ONLY_AS_STYLE = ("mix-blend-mode", "isolation", "font-kerning")
_MOST_OCTAVES = 10  # of noise: any more are too faint to see, and each takes as long


def flatten(root: Element, place: Place) -> set[str]:
    """Changes the tree, and returns the features that paper will not draw as a browser does."""
    differences: set[str] = set()
    if any(part.tag == "style" or "style" in part.attrib for part in root.iter()):
        from colt_leaflet.document.assets.svg.cascade import apply_styles

        apply_styles(root, differences)
    count_drawn(root, place)
    copy_out_uses(root)
    resolve_values(root, {}, differences)
    count_drawn(root, place)  # a variable may have named a pattern
    if root.find(".//foreignObject") is not None:
        from colt_leaflet.document.assets.svg.labels import set_labels

        set_labels(root, differences)
    _paint_background(root, differences)
    heeds_colour = any("currentcolor" in " ".join(p.attrib.values()).lower() for p in root.iter())
    for element in root.iter():
        if not heeds_colour:
            element.attrib.pop("color", None)  # Inkscape gives one to every shape
        differences.update(_lost(element))
        _respell(element)
    return differences


def is_one_colour(root: Element) -> bool:
    """Is the flattened picture drawn in `currentColor` alone?"""
    paints, waiting = set[str](), [root]
    while waiting:
        element = waiting.pop()
        if element.tag in ("image", "feImage", "feColorMatrix", "feTurbulence"):
            return False
        paints.update(value for name, value in element.items() if name in COLOURS)
        waiting += [child for child in element if child.tag not in ("mask", "clipPath")]
    shown = {
        paint for paint in paints if not re.match(r"none|inherit|url\(|context-|#.{6}00", paint)
    }
    return shown == {"currentColor"}


def _paint_background(root: Element, differences: set[str]) -> None:
    given = [root.attrib.pop(name, "") for name in ("background", "background-color")]
    if "gradient(" in given[0] + root.get("background-image", ""):
        differences.add("a CSS gradient")
    elif colour := given[1] or given[0]:
        # A background also fills whatever the picture's shape leaves round its `viewBox`.
        x, y, width, height = numbers(root.attrib["viewBox"])
        box = {"x": x - 9 * width, "y": y - 9 * height, "width": 19 * width, "height": 19 * height}
        sheet = Element("rect", {name: f"{value:g}" for name, value in box.items()})
        sheet.attrib.update(fill=colour, stroke="none", id=BACKGROUND)
        resolve_values(sheet, {}, differences)
        if not re.fullmatch("none|#.{6}00", sheet.get("fill", "none")):
            root.insert(0, sheet)


def _lost(element: Element) -> list[str]:
    found = [_LOST_TAGS[element.tag]] if element.tag in _LOST_TAGS else []
    if element.tag == "flowRoot" and not "".join(element.itertext()).strip():
        return []
    for name, value in element.items():
        if name in _LOST_VALUES and re.search(_LOST_VALUES[name], value):
            shown = f"`{name.removeprefix('css-')}: {value[:30]}`"
            found.append("animation" if name.startswith("animation") else shown)
        elif "calc(" in value:
            found.append("`calc()`")
    return found


def _respell(element: Element) -> None:
    """Says in the renderer's way what it would otherwise take differently."""
    attributes = element.attrib
    attributes.pop("requiredFeatures", None)  # browsers take every feature as present
    if style := [f"{name}:{attributes.pop(name)}" for name in _ONLY_AS_STYLE if name in attributes]:
        attributes["style"] = ";".join(style)
    if attributes.get("white-space", "").startswith(("pre", "break")):
        attributes["xml:space"] = "preserve"
    if element.tag == "svg" and "xmlns" not in attributes:
        attributes.update({"width": "100%", "height": "100%", **attributes})
    if octaves := numbers(attributes.get("numOctaves", "")):
        attributes["numOctaves"] = f"{min(octaves[0], _MOST_OCTAVES):g}"
