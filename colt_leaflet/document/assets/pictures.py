"""A picture's file in, bytes that are safe to embed out: no script, and nothing fetched."""

import io
import re
import warnings
from dataclasses import dataclass
from pathlib import Path
from typing import Literal
from xml.etree import ElementTree
from xml.parsers import expat

from colt_leaflet.diagnostics import Place, Problem, Report
from colt_leaflet.source import limits
from colt_leaflet.source.files import shown
from colt_leaflet.source.folder import GameFiles
from colt_leaflet.source.nodes import Source

Use = Literal["icon", "illustration", "cover", "background"]
SVG = "image/svg+xml"
NAMESPACE = "http://www.w3.org/2000/svg"
_ACTIVE = {"script", "foreignobject", "iframe", "embed", "object", "handler", "set", "animate"}
_INSIDE = re.compile(r"\s*(#|data:image/(png|jpeg|gif|webp)[;,])", re.IGNORECASE)
_FETCHES = re.compile(r"url\((?!\s*['\"]?\s*#)|@import|image-set|\\", re.IGNORECASE)


@dataclass(frozen=True)
class Picture:
    data: bytes
    media_type: str
    aspect: float  # width over height
    pixels_wide: int | None = None  # a drawing has no size of its own

    @property
    def takes_tint(self) -> bool:
        """Is it drawn in `currentColor` alone, so that it can take any one colour?"""
        paints = set(re.findall(rb'(?:fill|stroke|color)(?:="|:\s*)([^";]+)', self.data))
        return self.media_type == SVG and paints - {b"none"} == {b"currentColor"}


def load_picture(files: GameFiles, name: str, place: Place, use: Use, report: Report) -> Picture:
    if re.match(r"[a-z][a-z0-9+.-]+:|//", name, re.IGNORECASE):
        hint = "save the picture in the game's folder, and name that file"
        raise Problem(place, "outside-folder", f"`{name[:60]}` is not in the game's folder", hint)
    path, data, _ = files.asset(name, place)
    return _svg(data, path) if path.suffix.lower() == ".svg" else _raster(data, name, place)


def _raster(data: bytes, name: str, place: Place) -> Picture:
    from PIL import Image

    too_big = limits.exceeded(place, f"pixels in `{name}`", limits.IMAGE_PIXELS, "scale it down")
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "GIF", "WEBP"))
            if image.width * image.height > limits.IMAGE_PIXELS:
                raise too_big
            image.load()
    except Image.DecompressionBombError:
        raise too_big from None
    except (OSError, ValueError, SyntaxError):
        hint = "save it again as SVG, PNG, JPEG, GIF or WebP"
        raise Problem(place, "bad-picture", f"`{name}` is not a picture", hint) from None
    media_type = Image.MIME["JPEG" if image.format == "MPO" else image.format or ""]
    return Picture(data, media_type, image.width / image.height, image.width)


def _svg(data: bytes, path: Path) -> Picture:
    source = Source(shown(path), tuple(data.decode("utf-8", "replace").split("\n")))
    root = _read_svg(data, source)
    top = source.place(0, 0)
    if root.tag != "svg":
        raise Problem(top, "bad-picture", "this is not an SVG picture", "start it with `<svg`")
    root.set("xmlns", NAMESPACE)
    _count_drawn(root, top)
    size = re.findall(r"\d*\.?\d+", root.get("viewBox", ""))[2:]
    if len(size) != 2:
        size = [re.sub(r"[^\d.]", "", root.get(side, "")) for side in ("width", "height")]
        root.set("viewBox", "0 0 " + " ".join(size))
    try:
        aspect = float(size[0]) / float(size[1])
        1 / aspect
        round(aspect)  # neither infinite nor not a number
    except (ValueError, ArithmeticError):
        hint = 'give the `<svg>` a `viewBox`, such as viewBox="0 0 24 24"'
        raise Problem(top, "bad-picture", "this picture has no size", hint) from None
    text = re.sub(r">\s*\n\s*<", "><", ElementTree.tostring(root, encoding="unicode"))
    return Picture(text.encode(), SVG, aspect)


def _read_svg(data: bytes, source: Source) -> ElementTree.Element:
    parser, builder = expat.ParserCreate(namespace_separator="}"), ElementTree.TreeBuilder()
    open_tags: list[str] = []

    def refuse(what: str) -> Problem:
        place = source.place(parser.CurrentLineNumber - 1, parser.CurrentColumnNumber)
        hint = "delete it, or save the picture again as plain SVG"
        return Problem(place, "unsafe-picture", f"a picture may not hold {what}", hint)

    def start(tag: str, attributes: dict[str, str]) -> None:
        open_tags.append(tag.rpartition("}")[2].lower())
        if open_tags[-1] in _ACTIVE:
            raise refuse(f"`<{open_tags[-1]}>`")
        if len(open_tags) > limits.NESTING:
            raise refuse(f"more than {limits.NESTING} levels of nesting")
        for name, value in attributes.items():
            local = name.rpartition("}")[2].lower()
            if local.startswith("on"):
                raise refuse(f"the script `{local}`")
            is_paint = "}" not in name and _FETCHES.search(value)
            if is_paint or (local in ("href", "src") and not _INSIDE.match(value)):
                raise refuse("a reference to another file")
        plain = {"href" if k.endswith("}href") else k: v for k, v in attributes.items()}
        builder.start(_plain_tag(tag), {k: v for k, v in plain.items() if "}" not in k})

    def end(tag: str) -> None:
        element = builder.end(_plain_tag(tag))
        if open_tags.pop() == "style" and _FETCHES.search("".join(element.itertext())):
            raise refuse("a reference to another file")

    def entity(*_: object) -> None:
        raise refuse("XML entities")

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.EntityDeclHandler = builder.data, entity
    try:
        parser.Parse(data.lstrip(), True)
    except (expat.ExpatError, ValueError, LookupError):
        place = source.place(parser.ErrorLineNumber - 1, parser.ErrorColumnNumber)
        hint = "mend it here, or save it again from the drawing program"
        raise Problem(place, "bad-picture", "this SVG is not well formed", hint) from None
    return builder.close()


def _plain_tag(tag: str) -> str:
    """With no namespace, since ElementTree's prefixes are global and other libraries change them.

    What a drawing program adds of its own is never drawn.
    """
    namespace, _, local = tag.rpartition("}")
    return local if namespace in ("", NAMESPACE) else "metadata"


def _count_drawn(root: ElementTree.Element, place: Place) -> None:
    """Refuse a picture that `<use>` multiplies without end."""
    by_id = {element.get("id"): element for element in root.iter()}
    waiting, drawn = [root], 0
    while waiting:
        element, drawn = waiting.pop(), drawn + 1
        if drawn + len(waiting) > limits.SVG_ELEMENTS:
            raise limits.exceeded(
                place, "shapes in one picture", limits.SVG_ELEMENTS, "simplify it"
            )
        targets = [value[1:] for name, value in element.items() if name.endswith("href")]
        waiting += [*element, *(by_id[target] for target in targets if target in by_id)]
