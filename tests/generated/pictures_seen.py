"""Counts the pictures on pages of a PDF: those that are drawn, and those that can be seen."""

from collections import Counter

from PIL import Image, ImageChops
from pypdfium2 import raw

from generated.pictures import BACKDROP, CORNERS


def faults_in_pictures(pages, game, wanted, is_low_ink):
    drawn = sum(map(_is_picture, (one for page in pages for one in page.get_objects())))
    if drawn != wanted.total():
        yield f"pictures drawn: {drawn}, not {wanted.total()}"
    coloured = [] if is_low_ink else [picture for picture in game.pictures if picture.colour]
    seen = Counter()
    for page in pages if coloured else ():
        channels = page.render(scale=2).to_pil().convert("RGB").split()
        for picture in coloured:
            seen[picture.file] += _patches(channels, picture.colour)
    for picture in coloured:
        if seen[picture.file] != wanted[picture.file]:
            count = f"{seen[picture.file]} times, not {wanted[picture.file]}"
            yield f"picture seen: {picture.file} {count}"


def _is_picture(found):
    if found.type == raw.FPDF_PAGEOBJ_PATH:
        return raw.FPDFPath_CountSegments(found.raw) in (CORNERS, CORNERS + 1)
    return found.type == raw.FPDF_PAGEOBJ_IMAGE and found.get_px_size() != BACKDROP


def _patches(channels, colour):
    mask = Image.new("L", channels[0].size, 255)
    for channel, level in zip(channels, colour, strict=True):
        near = [255 if abs(value - level) < 70 else 0 for value in range(256)]
        mask = ImageChops.darker(mask, channel.point(near))
    return _count(mask)


def _count(mask):
    """Cuts along empty rows and columns, until each piece is one patch."""
    if not (box := mask.getbbox()):
        return 0
    mask = mask.crop(box)
    for side in (mask, mask.transpose(Image.Transpose.TRANSPOSE)):
        if 0 in (filled := side.getprojection()[0]):
            cut = filled.index(0)
            halves = (0, 0, cut, side.height), (cut, 0, *side.size)
            return sum(_count(side.crop(half)) for half in halves)
    return int(min(mask.size) > max(2, max(mask.size) / 10))  # a JPEG's edge may echo as a sliver
