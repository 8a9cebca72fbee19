"""Which drawings WeasyPrint may print as vectors: plain shapes in plain colours.

It draws much else wrongly, or rightly only the first time. tests/document/test_pictures_match.py
compares all that is allowed here with a browser: allow nothing more without a case there.
"""

import re
from xml.etree.ElementTree import Element

from colt_leaflet.document.assets.svg.geometry import NUMBER, SHAPES, extent, magnification, numbers

_GAP = r"[\s,]*+"
_N = f"(?:{NUMBER}{_GAP})"
_SIZE = rf"(?:(?!-){NUMBER}(?:px)?{_GAP})"
_RADIUS = rf"(?:(?=[0.]*+[1-9]){_N})"
_ARC = f"({_RADIUS})({_RADIUS}){_N}[01]{_GAP}[01]{_GAP}{_N}{{2}}"
# Not an arc of no radius, nor a smooth quadratic that follows no quadratic.
_PATH = (
    rf"\s*(?=[Mm])(?:[MmLl]\s*(?:{_N}{{2}})++|[HhVv]\s*{_N}++|[Cc]\s*(?:{_N}{{6}})++"
    rf"|[Ss]\s*(?:{_N}{{4}})++|[Qq]\s*(?:{_N}{{4}})++(?:[Tt]\s*(?:{_N}{{2}})++)*+"
    rf"|[Aa]\s*(?:{_ARC})+|[Zz]\s*)+"
)
_TRANSFORM = (
    rf"\s*(?:(?:matrix\({_N}{{6}}|(?:translate|scale)\({_N}{{1,2}}|rotate\({_N}(?:{_N}{{2}})?"
    rf"|skew[XY]\({_N})\){_GAP})*"
)
_PAINT = "none|currentColor|#(?:[0-9a-fA-F]{3}){1,2}"
_ONE = r"1(?:\.0*)?"
# An attribute that is not here changes nothing in a drawing of plain shapes.
_RIGHT = {
    "d": _PATH,
    "points": rf"\s*(?:{_N}{{2}})++",
    "transform": _TRANSFORM,
    **dict.fromkeys(("fill", "stroke", "color"), _PAINT),
    **dict.fromkeys(("x", "y", "cx", "cy", "x1", "y1", "x2", "y2"), f"{NUMBER}(?:px)?"),
    **dict.fromkeys(("width", "height", "r", "rx", "ry", "stroke-width"), _SIZE),
    **dict.fromkeys(("opacity", "stroke-opacity"), _ONE),
    **dict.fromkeys(("fill-opacity", "stroke-miterlimit"), f"(?!-){NUMBER}"),
    **dict.fromkeys(("clip-path", "mask", "filter"), "none"),
    **dict.fromkeys(("marker-start", "marker-mid", "marker-end"), "none"),
    **dict.fromkeys(("transform-origin", "systemLanguage", "requiredExtensions"), "(?!)"),
    "fill-rule": "nonzero|evenodd",
    "stroke-linecap": "butt|round|square",
    "stroke-linejoin": "miter|round|bevel",
    "stroke-dasharray": f"none|{_SIZE}++",
    "stroke-dashoffset": _SIZE,
    "paint-order": "normal|fill(?: stroke)?(?: markers)?|markers(?: fill stroke)?",
    "visibility": "visible",
    "style": "(?:(?:mix-blend-mode:normal|isolation:\\w+|font-kerning:\\w+);?)*",
}
_FRAME = ("width", "height", "x", "y")
_NEVER_DRAWN = {"defs", "title", "desc", "style", "symbol", "clipPath", "mask", "marker", "pattern"}
_NEVER_DRAWN |= {"linearGradient", "radialGradient", "filter", "embedded-font"}
# WeasyPrint's wide arcs and rounded corners stray by these shares of their radius.
_ARC_ERROR, _CORNER_ERROR = 0.02, 0.04
_UNSEEN = 0.5  # millimetres


def as_vectors(root: Element, millimetres: float) -> Element | None:
    """What there is to draw of a flattened picture, if WeasyPrint draws it right at that size."""
    if "transform" in root.attrib or "slice" in root.get("preserveAspectRatio", ""):
        return None
    kept = _kept(root, millimetres / extent(root), is_root=True)
    if kept is not None:
        frame = ("xmlns", "viewBox", "preserveAspectRatio", "width", "height")
        kept.attrib.update({name: root.attrib[name] for name in frame if name in root.attrib})
    return kept


def clipped(root: Element, aspect: float) -> Element:
    """For a box of another shape: WeasyPrint cuts a drawing off at its box, not at its own edge."""
    width = numbers(root.attrib["viewBox"])[2]
    size = {"width": f"{width:g}", "height": f"{width / aspect:g}"}
    frame = Element("svg", xmlns=root.attrib.pop("xmlns"), viewBox=f"0 0 {' '.join(size.values())}")
    root.attrib.update(size)
    frame.append(root)
    return frame


def _kept(element: Element, scale: float, is_root: bool = False) -> Element | None:
    if not is_root and element.tag not in SHAPES and element.tag not in ("g", "a"):
        return None
    attributes = {
        name: value
        for name, value in element.items()
        if name in _RIGHT and not (is_root and name in _FRAME)
    }
    if not all(re.fullmatch(_RIGHT[name], value) for name, value in attributes.items()):
        return None
    scale *= 1 if is_root else magnification(element)
    if _strays(element) * scale > _UNSEEN or _is_misread(element, is_root):
        return None
    kept = Element("g" if element.tag == "a" else element.tag, attributes)
    for child in element:
        if child.tag not in _NEVER_DRAWN and child.get("display") != "none":
            if element.tag in SHAPES or (inner := _kept(child, scale)) is None:
                return None
            kept.append(inner)
    return kept


def _is_misread(element: Element, is_root: bool) -> bool:
    """WeasyPrint hands a group's sizes down to its shapes, and wants both radii of an ellipse."""
    names = set(element.attrib)
    if element.tag == "ellipse":
        return not names >= {"rx", "ry"}
    if element.tag in SHAPES:
        return "color" in names
    return bool(names & {"r", "rx", "ry", "cx", "cy", "d"}) or ("color" in names and not is_root)


def _strays(element: Element) -> float:
    if element.tag == "rect":
        radii = numbers(f"{element.get('rx', 0)} {element.get('ry', 0)}")
        return max(radii) * _CORNER_ERROR
    worst = 0.0
    for arcs in re.findall("[Aa][^A-DF-Za-df-z]*", element.get("d", "")):
        for radii in re.findall(_ARC, arcs):
            worst = max(worst, *numbers(" ".join(radii)))
    return worst * _ARC_ERROR
