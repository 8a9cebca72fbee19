"""WeasyPrint's subsets lose their licence and keep their maker's name. This puts both right."""

from typing import Any

import pydyf  # type: ignore[import-untyped]
from weasyprint.text.fonts import get_hb_object_data

from colt_leaflet.document.assets.font_files import as_our_subset


def keep_licences(document: Any, pdf: Any) -> None:
    """`document` is WeasyPrint's, and `pdf` is what it has made of it."""
    fonts = {id(font.file_content): font for font in document.fonts.values()}
    for stream in pdf.objects:
        parts = stream.stream if isinstance(stream, pydyf.Stream) else ()
        if parts and (font := fonts.get(id(parts[0]))):
            # Not by its family: text in a picture may be in any font that the computer has.
            name, whole = f"Leaflet{font.hash}", get_hb_object_data(font.hb_face)
            parts[0] = as_our_subset(font.file_content, name, whole, font.index)
            if "Length1" in stream.extra:
                stream.extra["Length1"] = len(parts[0])
