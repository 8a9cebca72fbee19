"""A picture's file in; out, copies for the web page and for paper that look alike.

Both are safe to embed: no script, and nothing fetched. Each is scaled to the picture's use.
"""

import base64
import re
from dataclasses import dataclass
from typing import Literal, NamedTuple
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element

from colt_leaflet.diagnostics import Place, Problem, Report
from colt_leaflet.document.assets.svg.flattening import flatten, is_one_colour
from colt_leaflet.document.assets.svg.geometry import length, settle_size
from colt_leaflet.document.assets.svg.reading import SVG as SVG
from colt_leaflet.document.assets.svg.reading import place_in, read_svg, written
from colt_leaflet.document.assets.svg.vectors import as_vectors, clipped
from colt_leaflet.source import limits
from colt_leaflet.source.files import shown
from colt_leaflet.source.folder import GameFiles
from colt_leaflet.templating import data_url

Use = Literal["icon", "illustration", "cover", "background"]


class Size(NamedTuple):
    """The most that a picture's longer side needs."""

    millimetres: float
    paper_pixels: int
    web_pixels: int


SIZES: dict[Use, Size] = {
    "icon": Size(12, 288, 132),
    "illustration": Size(125, 1500, 1500),
    "cover": Size(125, 1500, 1500),
    "background": Size(210, 2000, 1500),
}
_DEEPEST = 3  # drawings embedded in drawings


@dataclass(frozen=True)
class Picture:
    """`data` is for the web page, and for paper too if there is no `paper_data`."""

    data: bytes
    media_type: str
    aspect: float  # width over height
    pixels_wide: int | None = None  # of the original, upright; a drawing has no size of its own
    use: Use = "cover"
    paper_data: bytes | None = None  # a flattened SVG, or else a still of `paper_type`
    paper_type: str = SVG
    is_vector: bool = True  # can WeasyPrint draw that SVG?
    takes_tint: bool = False  # is it drawn in `currentColor` alone, to take any one colour?


def load_picture(files: GameFiles, name: str, place: Place, use: Use, report: Report) -> Picture:
    if re.match(r"[a-z][a-z0-9+.-]+:|//", name, re.IGNORECASE):
        hint = "save the picture in the game's folder, and name that file"
        raise Problem(place, "outside-folder", f"`{name[:60]}` is not in the game's folder", hint)
    path, data, _ = files.asset(name, place)
    differences: set[str] = set()
    if path.suffix.lower() == ".svg":
        picture = _drawing(data, shown(path), use, differences)
    else:
        picture = _raster(data, name, place, use, differences)
    if differences:
        message = f"paper cannot draw all of `{name}`: {'; '.join(sorted(differences)[:5])}"
        hint = "look at it in the leaflet; then change it, or save it as a still PNG"
        report.warning(place, "picture-differs", message, hint)
    return picture


def _raster(data: bytes, name: str, place: Place, use: Use, differences: set[str]) -> Picture:
    from colt_leaflet.document.assets.rasters import read_raster

    size = SIZES[use]
    raster = read_raster(data, name, place, size.paper_pixels, size.web_pixels)
    if raster.is_animated:
        differences.add("animation")
    return Picture(*raster.web, raster.width / raster.height, raster.width, use, *raster.paper)


def _drawing(data: bytes, file: str, use: Use, differences: set[str], depth: int = 0) -> Picture:
    root, top = read_svg(data, file), place_in(data, file)
    aspect = settle_size(root)
    if aspect is None:
        hint = 'give the `<svg>` a `viewBox`, such as viewBox="0 0 24 24"'
        raise Problem(top, "bad-picture", "this picture has no size", hint)
    for element in root.iter():
        for key in ("href", "src"):
            if element.get(key, "").startswith("data:"):
                _embed_afresh(element, key, top, use, differences, depth)
    web = written(root)
    differences |= flatten(root, top)
    vectors = as_vectors(root, SIZES[use].millimetres)
    if vectors is None:
        _try_rendering(root, aspect, top, differences)
    elif use == "icon" and aspect != 1:
        vectors = clipped(vectors, aspect)
    paper = written(root if vectors is None else vectors)
    return Picture(
        web, SVG, aspect, None, use, paper, SVG, vectors is not None, is_one_colour(root)
    )


def _embed_afresh(
    element: Element, key: str, top: Place, use: Use, differences: set[str], depth: int
) -> None:
    """A picture within a drawing is checked and scaled like any other."""
    from colt_leaflet.document.assets.rasters import read_raster

    kind, _, payload = element.attrib.pop(key).partition(",")
    if element.tag == "color-profile":
        return
    try:
        data = unquote_to_bytes(payload)
        data = base64.b64decode(data + b"==") if kind.endswith("base64") else data
    except ValueError:
        data = b""
    if "svg" in kind:
        if depth >= _DEEPEST:
            raise limits.exceeded(top, "drawings within each other", _DEEPEST, "simplify it")
        inner = _drawing(data, f"{top.file} (a drawing inside it)", use, differences, depth + 1)
        element.set(key, data_url(inner.paper_data or inner.data, SVG))
        return
    # Some to spare, since the drawing may show only part of it.
    pixels = max(SIZES[use].paper_pixels, 400)
    raster = read_raster(data, "<image>", top, pixels, pixels)
    element.set(key, data_url(*raster.paper))
    if element.tag == "image":
        _keep_size(element, raster.width, raster.height)


def _keep_size(image: Element, pixels_wide: int, pixels_high: int) -> None:
    """An `<image>` with no size takes that of its pixels, which scaling has changed."""
    width, height = (length(image.get(side)) for side in ("width", "height"))
    scale = width / pixels_wide if width else height / pixels_high if height else 1
    image.attrib.setdefault("width", f"{pixels_wide * scale:g}")
    image.attrib.setdefault("height", f"{pixels_high * scale:g}")


def _try_rendering(root: Element, aspect: float, top: Place, differences: set[str]) -> None:
    """In miniature, so that a fault is found now, and at its file."""
    from colt_leaflet.document.assets.svg.rendering import CannotRender, missing_letters, render

    try:
        render(written(root), aspect, 32)
    except CannotRender as error:
        hint = "save it again from the drawing program, as plain SVG or as PNG"
        raise Problem(top, "bad-picture", f"this SVG cannot be drawn: {error}", hint) from None
    if letters := missing_letters(root):
        differences.add(f"`{letters[:10]}`, which no font on this computer has")
