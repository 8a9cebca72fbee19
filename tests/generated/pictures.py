"""Pictures of every kind, each in a colour of its own so that its uses can be counted."""

import io
import math
from typing import NamedTuple

from PIL import Image

BACKDROP = 97, 131
CORNERS = 23  # every drawing has an outline with this many, which nothing else on paper has
_COLOURS = [(255, 0, 255), (0, 255, 0), (0, 255, 255), (255, 255, 0), (255, 0, 0), (0, 0, 255)]
_RASTERS = [
    *(("png", mode) for mode in ("RGB", "RGBA", "P")),
    *(("jpg", mode) for mode in ("RGB", "turned")),
    ("gif", "P"),
    *(("webp", mode) for mode in ("RGB", "RGBA")),
]
_DRAWINGS = [("svg", kind) for kind in ("flat", "gradient", "millimetres", "used", "tinted")]


class Picture(NamedTuple):
    file: str
    data: bytes
    colour: tuple | None  # none, if it takes the theme's


def pictures(dice, words, count):
    kinds = dice.sample(_RASTERS + _DRAWINGS, count)
    for (suffix, kind), colour in zip(kinds, dice.sample(_COLOURS, count), strict=True):
        width = dice.choice((24, 60, 150, 400, 900))
        size = width, round(width * dice.uniform(0.6, 1.4))
        data = _drawing(kind, colour) if suffix == "svg" else _raster(suffix, kind, colour, size)
        yield Picture(f"{words.id()}.{suffix}", data, None if kind == "tinted" else colour)


def backdrop():
    """For a paper or a banner. It is grey, and is known by its size."""
    return Image.linear_gradient("L").resize(BACKDROP)


def _raster(suffix, mode, colour, size):
    """It has a border, so that two side by side are two patches of colour."""
    image = Image.new("RGBA", size, (255, 255, 255, 0))
    image.paste((*colour, 255), (size[0] // 6, size[1] // 6, size[0] * 5 // 6, size[1] * 5 // 6))
    image = image if mode == "RGBA" else image.convert("RGB")
    image = image.quantize() if mode == "P" else image
    out, exif = io.BytesIO(), Image.Exif()
    if mode == "turned":
        exif[0x0112] = 6
    image.save(out, "JPEG" if suffix == "jpg" else suffix, exif=exif, quality=95)
    return out.getvalue()


def _drawing(kind, colour):
    paint = "currentColor" if kind == "tinted" else "#{:02x}{:02x}{:02x}".format(*colour)
    angles = (2 * math.pi * corner / CORNERS for corner in range(CORNERS))
    points = " ".join(f"{24 + 20 * math.cos(a):.2f},{24 + 20 * math.sin(a):.2f}" for a in angles)
    square = '<rect id="r" x="11" y="11" width="26" height="26" fill="{}"/>'.format
    body = square(paint)
    if kind == "gradient":
        darker = paint.replace("ff", "e8")
        stops = f'<stop stop-color="{paint}"/><stop offset="1" stop-color="{darker}"/>'
        body = f'<defs><linearGradient id="g">{stops}</linearGradient></defs>{square("url(#g)")}'
    elif kind == "used":
        body = f'<defs>{body}</defs><use href="#r"/>'
    size = ' width="210mm" height="210mm"' if kind == "millimetres" else ""
    stroke = paint if kind == "tinted" else "#444"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 48 48"{size}>{body}'
        f'<polygon points="{points}" fill="none" stroke="{stroke}"/></svg>'
    ).encode()
