"""Loads a picture, as copies for the web page and for paper that look alike.

Both are safe to embed: no script, and nothing fetched. Each is scaled to the picture's use.
"""

import base64
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element

from colt_leaflet.diagnostics import Place, Problem, Report
from colt_leaflet.document.assets.svg.flattening import flatten, is_one_colour
from colt_leaflet.document.assets.svg.game_icons import lift_from_tile
from colt_leaflet.document.assets.svg.geometry import length, settle_size
from colt_leaflet.document.assets.svg.reading import SVG as SVG
from colt_leaflet.document.assets.svg.reading import place_in, read_svg, written
from colt_leaflet.document.assets.svg.vectors import as_vectors, clipped
from colt_leaflet.source import limits
from colt_leaflet.source.files import shown
from colt_leaflet.source.folder import GameFiles
from colt_leaflet.templating import data_url

Use = Literal["icon", "illustration", "cover", "background", "paper", "banner", "card"]


class Size(NamedTuple):
    """The most that a picture's longer side needs."""

    millimetres: float
    paper_pixels: int
    web_pixels: int


SIZES: dict[Use, Size] = {
    "icon": Size(12, 288, 132),
    "illustration": Size(125, 1500, 1500),
    "card": Size(88, 1040, 240),  # the web page has it small
    "cover": Size(125, 1500, 1500),
    "background": Size(210, 2000, 1500),
    "paper": Size(297, 1800, 1800),
    "banner": Size(210, 2400, 1200),
}
_DEEPEST = 3  # drawings embedded in drawings
_MOST_EMBEDDED_PIXELS = 10 * limits.IMAGE_PIXELS
_LARGEST_VECTOR_ICON = 30_000  # bytes: WeasyPrint draws a vector afresh at each use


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
    stays_solid: bool = False  # in low ink too: as an outline, ♜ would be ♖
    credit: str = ""  # what its licence asks to be said


def load_picture(files: GameFiles, name: str, place: Place, use: Use, report: Report) -> Picture:
    if re.match(r"[a-z][a-z0-9+.-]+:|//", name, re.IGNORECASE):
        hint = "save the picture in the game's folder, and name that file"
        raise Problem(place, "outside-folder", f"`{name[:60]}` is not in the game's folder", hint)
    file = files.asset(name, place)

    def load() -> tuple[Picture, list[str]]:
        loader = _Loader(use)
        if file.path.suffix.lower() == ".svg":
            return loader.drawing(file.data, shown(file.path)), sorted(loader.differences)
        return loader.raster(file.data, name, place), sorted(loader.differences)

    picture, differences = files.workspace.made_from(file, use, load)
    if differences:
        message = f"paper cannot draw all of `{name}`: {'; '.join(differences[:5])}"
        hint = "look at it in the leaflet; then change it, or save it as a still PNG"
        report.warning(place, "picture-differs", message, hint)
    return picture


def drawn_icon(svg: bytes, name: str) -> Picture:
    """One that the tool supplies."""
    return replace(_Loader("icon").drawing(svg, name), stays_solid=True)


class _Loader:
    """For one file, with any pictures that are embedded in it."""

    def __init__(self, use: Use) -> None:
        self.use, self.size = use, SIZES[use]
        self.differences: set[str] = set()  # what paper cannot draw as a browser does
        self._embedded_pixels = 0

    def raster(self, data: bytes, name: str, place: Place) -> Picture:
        from colt_leaflet.document.assets.rasters import read_raster

        raster = read_raster(data, name, place, self.size.paper_pixels, self.size.web_pixels)
        if raster.is_animated:
            self.differences.add("animation")
        aspect = raster.width / raster.height
        return Picture(*raster.web, aspect, raster.width, self.use, *raster.paper)

    def drawing(self, data: bytes, file: str, depth: int = 0) -> Picture:
        root, top = read_svg(data, file), place_in(data, file)
        aspect = settle_size(root)
        if aspect is None:
            hint = 'give the `<svg>` a `viewBox`, such as viewBox="0 0 24 24"'
            raise Problem(top, "bad-picture", "this picture has no size", hint)
        for element in root.iter():
            for key in ("href", "src"):
                if element.get(key, "").startswith("data:"):
                    element.set(key, self._embedded(element, element.attrib[key], top, depth))
        if self.use == "icon" and not depth:
            lift_from_tile(root)
        web = written(root)
        try:
            self.differences |= flatten(root, top)
        except RecursionError:
            raise Problem(
                top, "limit", "its styles are nested too deeply", "flatten them"
            ) from None
        is_icon = self.use == "icon"
        is_intricate = is_icon and len(web) > _LARGEST_VECTOR_ICON
        vectors = None if is_intricate else as_vectors(root, self.size.millimetres)
        if vectors is None:
            self._try_rendering(root, aspect, top)
        elif is_icon and aspect != 1:
            vectors = clipped(vectors, aspect)
        return Picture(
            web,
            SVG,
            aspect,
            use=self.use,
            paper_data=written(root if vectors is None else vectors),
            is_vector=vectors is not None,
            takes_tint=is_one_colour(root),
        )

    def _embedded(self, element: Element, address: str, top: Place, depth: int) -> str:
        """A picture within a drawing is checked and scaled like any other."""
        from colt_leaflet.document.assets.rasters import read_raster

        kind, _, payload = address.partition(",")
        data = unquote_to_bytes(payload)
        with suppress(ValueError):  # and then it is found to be no picture
            data = base64.b64decode(data + b"==") if kind.endswith("base64") else data
        if "svg" in kind:
            if depth >= _DEEPEST:
                raise limits.exceeded(top, "drawings within each other", _DEEPEST, "simplify it")
            inner = self.drawing(data, f"{top.file} (a drawing inside it)", depth + 1)
            return data_url(inner.paper_data or inner.data, SVG)
        pixels = max(self.size.paper_pixels, 400)  # some to spare: only part of it may show
        raster = read_raster(data, f"<{element.tag}>", top, pixels, pixels)
        self._embedded_pixels += raster.width * raster.height
        if self._embedded_pixels > _MOST_EMBEDDED_PIXELS:
            what, hint = "pixels in this drawing's images", "scale them down"
            raise limits.exceeded(top, what, _MOST_EMBEDDED_PIXELS, hint)
        if raster.is_animated:
            self.differences.add("animation")
        if element.tag == "image":
            _keep_size(element, raster.width, raster.height)
        return data_url(*raster.paper)

    def _try_rendering(self, root: Element, aspect: float, top: Place) -> None:
        """In miniature, so that a fault is found now, and at its file."""
        from colt_leaflet.document.assets.svg import rendering

        try:
            rendering.render(written(root), aspect, 32)
        except rendering.CannotRender as error:
            hint = "save it again from the drawing program, as plain SVG or as PNG"
            raise Problem(top, "bad-picture", f"this SVG cannot be drawn: {error}", hint) from None
        if letters := rendering.missing_letters(root):
            self.differences.add(f"`{letters[:10]}`, which no font on this computer has")


def _keep_size(image: Element, pixels_wide: int, pixels_high: int) -> None:
    """An `<image>` with no size takes that of its pixels, which scaling has changed."""
    width, height = (length(image.get(side)) for side in ("width", "height"))
    scale = width / pixels_wide if width else height / pixels_high if height else 1
    image.attrib.setdefault("width", f"{pixels_wide * scale:g}")
    image.attrib.setdefault("height", f"{pixels_high * scale:g}")
