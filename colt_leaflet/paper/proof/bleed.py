"""Does a shop's file have only background in its bleed, and does that reach all the way out?

Then a cut may fall anywhere in the bleed and look right. So with the detail taken out of its
pictures, a page has no straight edge there that runs along the trim: not the end of a colour that
stops short, nor the side of a thing that has strayed.
"""

import io
from collections.abc import Iterable, Iterator
from contextlib import closing

import pikepdf
import pypdfium2
from pikepdf import Name, Rectangle, Stream
from PIL import Image, ImageChops

from colt_leaflet.paper.proof.drawings import MM, ProofFailed, rendered, text_box

_PIXELS = 4  # to the millimetre
_INSIDE, _LONG = 0.5, 2  # mm: where the search begins, within the trim; and an edge that counts
_STEP = 3  # of 255, between one colour and another
_TURNS = {"top": 0, "right": 90, "bottom": 180, "left": 270}


class BadBleed(ProofFailed):
    pass


def prove_bleed(file: bytes, bleed: float, pages: Iterable[int]) -> None:
    with closing(pypdfium2.PdfDocument(_without_detail(file))) as document:
        for number in pages:
            with closing(document[number - 1]) as page:
                text = text_box(page)
                if text and not text <= Rectangle(*page.get_trimbox()):
                    raise BadBleed(f"some text of page {number} lies in the bleed")
                picture = rendered(page, *(round(n * MM * _PIXELS) for n in page.get_size()))
            for side in _broken_sides(picture, bleed):
                what = "a colour stops short, or something sticks out"
                raise BadBleed(f"{what}, in the bleed at the {side} of page {number}")


def _broken_sides(page: Image.Image, bleed: float) -> Iterator[str]:
    depth = round((bleed + _INSIDE) * _PIXELS)
    for side, turn in _TURNS.items():
        turned = page.rotate(turn, expand=True)
        # The outermost row may be only partly covered.
        upper, lower = (turned.crop((0, n, turned.width, depth + n - 1)) for n in (1, 2))
        steps = ImageChops.difference(upper, lower).point(lambda step: 255 * (step > _STEP))
        if any(b"\xff" * _LONG * _PIXELS in band.tobytes() for band in steps.split()):
            yield side


def _without_detail(file: bytes) -> bytes:
    """Each image becomes one colour. Drawings and patterns, which are kept apart, are dropped."""
    with pikepdf.open(io.BytesIO(file)) as pdf:
        for one in (one for one in pdf.objects if isinstance(one, Stream)):
            if one.get(Name.Subtype) == Name.Image:
                one.write(b"\xff\x00\xff")
                one.Width = one.Height = 1
                one.ColorSpace, one.BitsPerComponent = Name.DeviceRGB, 8
                for key in {"/SMask", "/Mask", "/Decode"}.intersection(one.keys()):
                    del one[key]
            elif Name.BBox in one and Name.TrimBox not in one and not _places_others(one):
                one.write(b"")
        pdf.save(out := io.BytesIO())
        return out.getvalue()


def _places_others(group: Stream) -> bool:
    return Name.PatternType not in group and bool(pikepdf.parse_content_stream(group, "Do"))
