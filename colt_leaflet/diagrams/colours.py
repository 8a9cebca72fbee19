"""Colours, written as #rrggbb: mixing, contrast, and the palette that pages and diagrams share."""

import colorsys
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache

INK, WHITE, NIGHT = "#231a14", "#ffffff", "#2a2521"


@dataclass(frozen=True)
class Palette:
    ink: str
    accent: str
    wash: str
    low_ink: bool


def channels(colour: str) -> list[float]:
    return [int(colour[start : start + 2], 16) / 255 for start in (1, 3, 5)]


def as_hex(parts: Iterable[float]) -> str:
    return "#" + "".join(f"{round(channel * 255):02x}" for channel in parts)


def mix(colour: str, other: str, share: float) -> str:
    """`share` of the way from `colour` to `other`."""
    pairs = zip(channels(colour), channels(other), strict=True)
    return as_hex(a + (b - a) * share for a, b in pairs)


def contrast(colour: str, other: str) -> float:
    """As WCAG 2 defines it."""

    def luminance(of: str) -> float:
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels(of)]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return max(luminance(colour), luminance(other)) / min(luminance(colour), luminance(other))


def text_on(background: str) -> str:
    return max((WHITE, "#000000"), key=lambda colour: contrast(colour, background))


@cache
def by_name() -> Mapping[str, str]:
    """Every colour that CSS has a name for."""
    from PIL import ImageColor

    return {name: f"#{bytes(ImageColor.getrgb(name)).hex()}" for name in ImageColor.colormap}


def readable(colour: str, background: str, least: float = 5.5) -> str:
    """The same hue, made just dark or light enough."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*channels(colour))
    end = text_on(background) == WHITE
    levels = (lightness + (end - lightness) * step / 40 for step in range(41))
    steps = (as_hex(colorsys.hls_to_rgb(hue, level, saturation)) for level in levels)
    return next(
        (step for step in steps if contrast(step, background) >= least), text_on(background)
    )
