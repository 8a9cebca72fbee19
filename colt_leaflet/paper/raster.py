"""Makes a picture of a PDF's page."""

import io
from contextlib import closing

import pypdfium2

_OPTIONS = {"PNG": {"compress_level": 3}, "JPEG": {"quality": 90, "subsampling": 0}}


def page_picture(pdf: bytes, index: int, width: int, kind: str = "PNG") -> bytes:
    with closing(pypdfium2.PdfDocument(pdf)) as document, closing(document[index]) as page:
        out = io.BytesIO()
        with closing(page.render(scale=width / page.get_width())) as bitmap:
            bitmap.to_pil().save(out, kind, **_OPTIONS[kind])
        return out.getvalue()
