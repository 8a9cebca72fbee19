"""Paints an SVG picture once, and copies the result wherever it is wanted again.

A form object would serve only one PDF, and each personal leaflet is a PDF of its own.
"""

import weakref
from collections.abc import Callable
from copy import copy
from dataclasses import dataclass
from typing import Any

import pydyf  # type: ignore[import-untyped]

from colt_leaflet.paper.weasy.boxes import TypesetPage, page_box_of

_OWN_TO_A_PDF = ("XObject", "Pattern", "Shading")  # named by their order in it


@dataclass(frozen=True)
class _Painting:
    operators: bytes
    opacities: dict[str, Any]
    fonts: dict[object, Any]  # each with the glyphs that were used

    def copy_to(self, stream: Any) -> None:
        stream.stream.append(self.operators)
        stream._resources["ExtGState"].update(self.opacities)
        for key, used in self.fonts.items():
            if key not in stream._fonts:
                font = stream._fonts[key] = copy(used)
                font.widths, font.to_unicode, font.missing = {}, {}, {}
            font = stream._fonts[key]
            font.widths = used.widths | font.widths
            font.to_unicode = used.to_unicode | font.to_unicode


class _Drawing:
    """Stands in for WeasyPrint's picture, in a box that is already laid out."""

    def __init__(self, picture: Any, font_files: dict[object, bytes]) -> None:
        self._picture, self._font_files = picture, font_files
        self._paintings: dict[tuple[float, float], _Painting | None] = {}
        self._has_only_groups = False  # of what is a PDF's own; a gradient also knows its place
        self._latest: dict[tuple[float, float], tuple[Callable[[], object], bytes]] = {}
        self.get_intrinsic_size = picture.get_intrinsic_size

    def draw(self, stream: Any, width: float, height: float, style: Any) -> None:
        size = round(width, 6), round(height, 6)
        if size not in self._paintings:
            self._paintings[size] = self._painted(stream, size, style)
        if painting := self._paintings[size]:
            painting.copy_to(stream)
        elif self._has_only_groups:
            stream.stream.append(self._for_its_pdf(stream, size, style))
        else:
            self._picture.draw(stream, width, height, style)

    def _for_its_pdf(self, like: Any, size: tuple[float, float], style: Any) -> bytes:
        """Its groups are written once, for all the pages that share these resources."""
        resources, operators = self._latest.get(size, (lambda: None, b""))
        if resources() is not like._resources:
            self._picture.draw(canvas := like.clone(tags=None), *size, style)
            operators = b"\n".join(map(pydyf._to_bytes, canvas.stream))
            self._latest[size] = weakref.ref(like._resources), operators
        return operators

    def _painted(self, like: Any, size: tuple[float, float], style: Any) -> _Painting | None:
        """Nothing, if it needs more of its PDF than opacities and glyphs."""
        resources = {name: pydyf.Dictionary() for name in ("ExtGState", *_OWN_TO_A_PDF)}
        resources["ColorSpace"] = like._resources["ColorSpace"]
        fonts: dict[object, Any] = {}
        canvas = like.clone(fonts=fonts, resources=resources, images={}, tags=None)
        self._picture.draw(canvas, *size, style)
        opacities = resources["ExtGState"]
        self._has_only_groups = not (resources["Pattern"] or resources["Shading"] or fonts)
        if (
            any(resources[name] for name in _OWN_TO_A_PDF)
            or any(name[0] not in "aA" for name in opacities)
            or any(font.missing for font in fonts.values())
        ):
            return None
        for key, font in fonts.items():  # or each painting would hold a copy of the file
            font.file_content = self._font_files.setdefault(key, font.file_content)
        return _Painting(b"\n".join(map(pydyf._to_bytes, canvas.stream)), opacities, fonts)


class Drawings:
    def __init__(self) -> None:
        self._known: dict[object, _Drawing] = {}
        self._font_files: dict[object, bytes] = {}

    def take_over(self, page: TypesetPage) -> TypesetPage:
        for box in page_box_of(page).descendants(placeholders=True):
            box = getattr(box, "_box", box)
            if type(picture := getattr(box, "replacement", None)).__name__ == "SVGImage":
                if picture not in self._known:
                    self._known[picture] = _Drawing(picture, self._font_files)
                box.replacement = self._known[picture]
        return page
