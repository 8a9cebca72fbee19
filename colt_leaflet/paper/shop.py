"""Makes a leaflet's files for a print shop, and its pictures to upload, and proves them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from colt_leaflet.paper.forms.imposition import plan_sheets
from colt_leaflet.paper.impose import one_by_one, with_bleed
from colt_leaflet.paper.job import PrintJob
from colt_leaflet.paper.printer import flips, sides_by_file
from colt_leaflet.paper.proof import shop as proof
from colt_leaflet.paper.raster import true_size_pictures


class Uploads(NamedTuple):
    """Each is empty unless the job asks for it."""

    pages: bytes
    flat: bytes  # for one sheet that is folded, which a shop prints whole
    pictures: list[bytes]


def uploads(job: PrintJob, leaflet: bytes, order: Sequence[int]) -> Uploads:
    """`order` lists its pages as they are printed, a card's once for each copy.

    Raises `ProofFailed`.
    """
    bleed, form = job.bleed or 0, job.form
    pages, flat = with_bleed(leaflet, one_by_one(form, order), bleed), b""
    proof.prove_pages(pages, leaflet, order, bleed)
    if job.bleed is not None and form.most_pages:
        like_a_book, _ = flips(form)
        sides = sides_by_file(
            replace(job, duplex=like_a_book, ticks=False, back_shift=(0, 0)),
            plan_sheets(form, [len(order)]),
        )
        flat = with_bleed(leaflet, ((form.sheet_size, side) for side in sides[""]), bleed)
        proof.prove_flat(job, flat, leaflet)
    pictures = true_size_pictures(pages, order) if job.png else []
    if job.png:
        proof.prove_pictures(pictures, pages, order)
    return Uploads(b"" if job.bleed is None else pages, flat, pictures)
