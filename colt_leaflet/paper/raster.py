"""Makes pictures of a PDF's pages."""

import io
from collections.abc import Sequence
from contextlib import closing
from typing import Any

import pypdfium2

from colt_leaflet.paper.job import DPI

_OPTIONS = {"PNG": {"compress_level": 3}, "JPEG": {"quality": 90, "subsampling": 0}}


def page_picture(pdf: bytes, index: int, width: int, kind: str = "PNG") -> bytes:
    with closing(pypdfium2.PdfDocument(pdf)) as document, closing(document[index]) as page:
        out = io.BytesIO()
        with closing(page.render(scale=width / page.get_width())) as bitmap:
            bitmap.to_pil().save(out, kind, **_OPTIONS[kind])
        return out.getvalue()


def true_size_pictures(pdf: bytes, originals: Sequence[int]) -> list[bytes]:
    """A PNG of each page, that knows its size on paper. Copies of one original are drawn once."""
    places = {original: index for index, original in enumerate(originals)}
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        drawn = {original: _true_size(document[index]) for original, index in places.items()}
    return [drawn[original] for original in originals]


def _true_size(page: Any) -> bytes:
    # `render` would round up, and card printers ask for an exact number of pixels.
    size = [round(length / 72 * DPI) for length in page.get_size()]
    bitmap, out = pypdfium2.PdfBitmap.new_native(*size, pypdfium2.raw.FPDFBitmap_BGR), io.BytesIO()
    with closing(page), closing(bitmap):
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, *size)
        pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, 0, 0)
        bitmap.to_pil().save(out, "PNG", dpi=(DPI, DPI), **_OPTIONS["PNG"])
    return out.getvalue()
