"""Are a shop's file and the pictures to upload the reading copy's pages, with a sound bleed?"""

import io
from collections.abc import Hashable, Iterable, Sequence
from contextlib import closing
from dataclasses import replace

import pikepdf
import pypdfium2
from pikepdf import Rectangle
from PIL import Image, ImageChops

from colt_leaflet.paper.job import DPI, Duplex, PrintJob
from colt_leaflet.paper.proof.bleed import prove_bleed
from colt_leaflet.paper.proof.drawings import MM, Likeness, ProofFailed, pages_of, rendered, side_of
from colt_leaflet.paper.proof.fold import fault_of, prove
from colt_leaflet.paper.proof.handling import SLIP, Face, grown

_NOISE = 8  # of 255, between two renderings of one page


def prove_pages(file: bytes, leaflet: bytes, order: Sequence[int], bleed: float) -> None:
    """Raises `ProofFailed` if not, as do the others. `order` lists the pages wanted."""
    with pikepdf.open(io.BytesIO(file)) as shop, pikepdf.open(io.BytesIO(leaflet)) as reading:
        originals, likeness = pages_of(reading), Likeness()
        pages = [originals[number - 1] for number in order]
        if len(shop.pages) != len(pages):
            raise ProofFailed(f"it has {len(shop.pages)} pages, not {len(pages)}")
        for number, (side, page) in enumerate(zip(shop.pages, pages, strict=True), 1):
            size = page.box.width * MM, page.box.height * MM
            found, has_marks = side_of(side, size, bleed)
            trim = Rectangle(0, 0, *size)
            if fault := fault_of(Face(0, found, trim), page, likeness):
                raise ProofFailed(fault.format(f"page {number}"))
            if has_marks or len(found) > 1:
                raise ProofFailed(f"something else is printed with page {number}")
            if not grown(trim, bleed - SLIP) <= found[0].window:
                raise ProofFailed(f"page {number} is cut off short of its bleed")
    if bleed:
        prove_bleed(file, bleed, _first_of_each(order))


def prove_flat(job: PrintJob, file: bytes, leaflet: bytes) -> None:
    """A shop turns a sheet like the page of a book, and its backs need no shifting."""
    duplex: Duplex = "short-edge" if job.form.is_landscape else "long-edge"
    prove(replace(job, duplex=duplex, back_shift=(0, 0)), [file], [leaflet], job.bleed)
    if job.bleed:
        prove_bleed(file, job.bleed, range(1, 2 + job.form.is_two_sided))


def prove_pictures(pictures: Sequence[bytes], file: bytes, order: Sequence[int]) -> None:
    """Each shows its page of the shop's file, and says how large that is."""
    with closing(pypdfium2.PdfDocument(file)) as document:
        if len(pictures) != len(document):
            raise ProofFailed(f"there are {len(pictures)} pictures of {len(document)} pages")
        for number in _first_of_each(zip(order, pictures, strict=True)):
            data, page = pictures[number - 1], document[number - 1]
            with closing(page), Image.open(io.BytesIO(data)) as picture:
                wanted = (length / 72 * DPI for length in page.get_size())
                said = [round(dots) for dots in picture.info.get("dpi", ())]
                is_off = any(abs(a - b) > 0.51 for a, b in zip(picture.size, wanted, strict=True))
                if is_off or said != [DPI, DPI]:
                    raise ProofFailed(f"picture {number} is not its page's size at {DPI} dpi")
                difference = ImageChops.difference(picture, rendered(page, *picture.size))
                if difference.point(lambda value: value > _NOISE).getbbox():
                    raise ProofFailed(f"picture {number} does not show page {number}")


def _first_of_each(pages: Iterable[Hashable]) -> list[int]:
    """Their numbers. What holds for a page holds for its copies."""
    first: dict[Hashable, int] = {}
    return [n for n, page in enumerate(pages, 1) if first.setdefault(page, n) == n]
