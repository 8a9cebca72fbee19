"""A drawing in, the same in one colour, or as black line work, out."""

import base64
import re
from xml.etree.ElementTree import Element

from colt_leaflet.document.assets.svg.geometry import SHAPES, extent, magnification, numbers
from colt_leaflet.document.assets.svg.reading import SVG, reread, written
from colt_leaflet.templating import data_url

_PAINTS = ("fill", "stroke", "fill-opacity")
_EFFECTS = ("filter", "style")  # what is left of `style` is the blend mode
_LETTERING = {"text", "tspan", "textPath"}


def tinted(svg: bytes, colour: str) -> bytes:
    """A `color` that the drawing gives itself is kept, as it is in a browser."""
    if b' color="' in svg[: svg.index(b">")]:
        return svg
    return svg.replace(b"<svg", f'<svg color="{colour}"'.encode(), 1)


def line_work(flattened: bytes, is_icon: bool) -> bytes:
    """It loses its fills and keeps their outlines. A photograph in it goes pale grey."""
    root = reread(flattened)
    size = extent(root)
    hairline = size / 30 if is_icon else max(size / 700, min(size / 300, 0.8))
    root[:] = [child for child in root if child.get("id") != "_background"]
    _outline(root, {"fill": "black", "stroke": "none"}, hairline, 1)
    return written(root)


def _outline(element: Element, inherited: dict[str, str], hairline: float, scale: float) -> None:
    attributes = element.attrib
    paint = inherited | {key: attributes.pop(key) for key in _PAINTS if key in attributes}
    for effect in _EFFECTS:
        attributes.pop(effect, None)
    if element.tag in _LETTERING:
        attributes.update(fill="#000", stroke="none")
    elif element.tag == "image" and "href" in attributes:
        attributes["href"] = _embedded(attributes["href"])
    elif element.tag in SHAPES:
        is_filled = _shows(paint["fill"])
        is_wash = min(numbers(f"1 {paint.get('fill-opacity', '')}")) < 1
        is_highlight = not is_filled and paint["stroke"].lower() in ("#fff", "#ffffff")
        has_outline = (is_filled or _shows(paint["stroke"])) and not is_highlight
        element.set("fill", "#fff" if is_filled and not is_wash else "none")
        element.set("stroke", "#000" if has_outline else "none")
        if not _shows(paint["stroke"]) or attributes.get("stroke-width") == "0":
            # A slight change of scale may show in the line, as it does in the drawing's own.
            element.set("stroke-width", f"{hairline / (1 if 0.75 < scale < 1.25 else scale):.3g}")
    for child in element:
        if child.tag not in ("mask", "clipPath"):  # their colours are no ink
            _outline(child, paint, hairline, scale * magnification(child))


def _shows(paint: str) -> bool:
    return not re.fullmatch("none|#.{6}00", paint)


def _embedded(address: str) -> str:
    from colt_leaflet.document.assets.rasters import pale

    kind, _, payload = address.partition(";base64,")
    data = base64.b64decode(payload)
    if kind == f"data:{SVG}":
        return data_url(line_work(data, is_icon=True), SVG)
    return data_url(*pale(data)) if data else address
