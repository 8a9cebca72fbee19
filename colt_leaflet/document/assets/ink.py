"""A picture in, the same in one colour, or as black line work, out."""

import io
import re
from dataclasses import replace
from functools import lru_cache
from xml.etree import ElementTree

from colt_leaflet.document.assets.pictures import NAMESPACE, SVG, Picture

_PAINTS = ("fill", "stroke", "fill-opacity", "stop-color")
_SHAPES = {"path", "rect", "circle", "ellipse", "polygon", "polyline", "line", "use"}


def tinted(picture: Picture, colour: str) -> Picture:
    if picture.media_type != SVG:
        return picture
    return replace(picture, data=picture.data.replace(b"currentColor", colour.encode()))


@lru_cache(maxsize=256)
def line_work(picture: Picture) -> Picture:
    """A drawing loses its fills and keeps their outlines. A photograph goes pale grey."""
    if picture.media_type != SVG:
        return _pale(picture)
    root = ElementTree.fromstring(picture.data)
    size = max(map(float, re.findall(r"\d*\.?\d+", root.get("viewBox", ""))[2:]))
    _outline(root, {"fill": "black", "stroke": "none"}, max(size / 700, min(size / 30, 0.8)))
    root.set("xmlns", NAMESPACE)
    return replace(picture, data=ElementTree.tostring(root))


def _outline(element: ElementTree.Element, inherited: dict[str, str], hairline: float) -> None:
    tag = element.tag = element.tag.rpartition("}")[2]
    style = dict(re.findall(r"([\w-]+)\s*:\s*([^;]+)", element.attrib.pop("style", "")))
    element.attrib.update(style)
    paint = inherited | {key: element.attrib.pop(key) for key in _PAINTS if key in element.attrib}
    if tag == "style":
        element.text = ""
    elif tag == "text":
        element.attrib.update(fill="#000", stroke="none")
    elif tag in _SHAPES:
        is_filled, is_wash = paint["fill"] != "none", "fill-opacity" in paint
        is_highlight = not is_filled and paint["stroke"] in ("#fff", "#ffffff", "white")
        element.set("fill", "#fff" if is_filled and not is_wash else "none")
        element.set("stroke", "none" if is_highlight else "#000")
        if paint["stroke"] == "none":
            element.set("stroke-width", f"{hairline:.3g}")
    for child in element:
        _outline(child, paint, hairline)


def _pale(picture: Picture) -> Picture:
    from PIL import Image

    image = Image.open(io.BytesIO(picture.data)).convert("RGBA")
    flat = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("L")
    out = io.BytesIO()
    flat.point(lambda level: 96 + level * 159 // 255).save(out, "PNG")
    return replace(picture, data=out.getvalue(), media_type="image/png")
