"""An icon with a number in it: how large it must be, and what the number stands on."""

import io
from dataclasses import replace
from functools import lru_cache
from typing import Literal

from colt_leaflet.diagrams import colours
from colt_leaflet.document.assets.pictures import SVG, Picture
from colt_leaflet.document.assets.svg.reading import reread, written
from colt_leaflet.document.assets.svg.vectors import clipped

Ground = Literal["light", "dark", "busy"]
_PIXELS = 40
_DIGIT_WIDTH, _DIGIT_HEIGHT = 0.56, 0.72  # in ems


def icon_size(number: str) -> float:
    """How large an icon must be to hold this, in the number's ems."""
    return (1.7, 2, 2.4)[min(len(number), 3) - 1]


@lru_cache(maxsize=256)
def self_clipping(icon: Picture) -> Picture:
    """WeasyPrint paints a picture that it has to clip after all text, and so over the number."""
    if icon.paper_data is None or icon.paper_type != SVG or not icon.is_vector or icon.aspect != 1:
        return icon
    return replace(icon, paper_data=written(clipped(reread(icon.paper_data), 1)))


@lru_cache(maxsize=256)
def ground_under(icon: Picture, number: str) -> Ground:
    from PIL import Image, ImageOps

    from colt_leaflet.document.assets.svg.rendering import render

    data, is_drawing = icon.paper_data or icon.data, icon.paper_type == SVG
    drawn = Image.open(io.BytesIO(render(data, icon.aspect, _PIXELS) if is_drawing else data))
    square = ImageOps.pad(drawn.convert("RGBA"), (_PIXELS, _PIXELS), color=(0, 0, 0, 0))
    on_paper = Image.alpha_composite(Image.new("RGBA", square.size, "white"), square)
    middle, half_em = _PIXELS / 2, _PIXELS / icon_size(number) / 2
    across, down = min(len(number) * _DIGIT_WIDTH * half_em, middle), _DIGIT_HEIGHT * half_em
    under = on_paper.crop((middle - across, middle - down, middle + across, middle + down))
    rgb = under.convert("RGB").tobytes()
    pixels = [f"#{rgb[at : at + 3].hex()}" for at in range(0, len(rgb), 3)]

    def shows(ink: str) -> bool:
        return sum(colours.contrast(ink, pixel) >= 4.5 for pixel in pixels) > 0.96 * len(pixels)

    return "dark" if shows(colours.WHITE) else "light" if shows("#000000") else "busy"
