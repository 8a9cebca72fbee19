"""A file in, what it says of itself as a PDF out."""

from contextlib import closing

import pypdfium2


def pdf_info(data: bytes) -> dict[str, str]:
    """`Title`, `Producer` and the like, each empty if it is not given. Of other files, nothing."""
    try:
        with closing(pypdfium2.PdfDocument(data)) as document:
            return dict(document.get_metadata_dict())
    except pypdfium2.PdfiumError:
        return {}
