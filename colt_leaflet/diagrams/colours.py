"""Colours, written as #rrggbb: mixing, contrast, and the palette that pages and diagrams share."""

import colorsys
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from functools import cache

INK, WHITE, BLACK, NIGHT = "#231a14", "#ffffff", "#000000", "#2a2521"
LEGIBLE = 4.5  # the least contrast for words
_LIGHT_INK = "#f6f1e8"
# What `red`, `blue` and `yellow` mean on a screen glares on paper.
_AS_INK = {"#ff0000": "#c0322b", "#0000ff": "#1f5fa8", "#ffff00": "#f2c531"}


@dataclass(frozen=True)
class Palette:
    """`ink`, `quiet` and `accent` can each be read on `paper`, `wash`, `stripe` and `card`."""

    paper: str  # what is really behind the words
    ink: str
    quiet: str  # small print
    faint: str  # thin lines
    accent: str  # the colour, made dark or light enough for words
    on_accent: str
    band: str  # the colour itself, for a large area
    on_band: str
    wash: str  # behind a table's head, or a call-out
    stripe: str
    card: str  # a tile that lies on the paper
    low_ink: bool = False

    @property
    def is_dark(self) -> bool:
        return text_on(self.paper) == WHITE

    @property
    def css(self) -> str:
        """For the `style` of an element, so that style sheets colour all within it from this."""
        properties = (f"--{name.replace('_', '-')}:{getattr(self, name)};" for name in _PARTS)
        return f"{''.join(properties)}color:{self.ink};"


_PARTS = [part.name for part in fields(Palette) if part.type is str]
# For style sheets, where a colour is that of the nearest element with a palette's `css`.
INHERITED = Palette(**{n: f"var(--{n.replace('_', '-')})" for n in _PARTS}, low_ink=False)


@cache
def palette_for(paper: str, colour: str, low_ink: bool = False) -> Palette:
    if low_ink:
        blank = dict.fromkeys(("paper", "band", "wash", "stripe", "card"), WHITE)
        return Palette(**dict.fromkeys(_PARTS, BLACK) | blank | {"on_accent": WHITE}, low_ink=True)
    is_dark, band = text_on(paper) == WHITE, _AS_INK.get(colour, colour)
    ink, accent = ink_on(paper), readable(band, paper, 6.5 if is_dark else 5.5)
    quiet = readable(mix(ink, paper, 0.25), paper, 6.5)

    def ground(wanted: str, share: float) -> str:
        """A paper of a middle tone has no contrast to spare, so its tints go the other way."""
        is_legible = all(contrast(one, wanted) >= LEGIBLE for one in (ink, quiet, accent))
        return wanted if is_legible else mix(paper, BLACK if is_dark else WHITE, share)

    wash = ground(mix(accent, paper, 0.86 if is_dark else 0.9), 0.3)
    card = ground(mix(paper, WHITE, 0.06 if is_dark else 0.7), 0.2)
    if contrast(band, WHITE) > 3.4:  # a shade darker, and it can have white words
        band = readable(band, WHITE, 4.7)
    on_accent, on_band = (ink_on(one, light=WHITE) for one in (accent, band))
    faint, stripe = mix(ink, paper, 0.62), mix(wash, paper, 0.45)
    return Palette(paper, ink, quiet, faint, accent, on_accent, band, on_band, wash, stripe, card)


def ink_on(ground: str, light: str = _LIGHT_INK) -> str:
    return readable(light if text_on(ground) == WHITE else INK, ground, 7)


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
    return max((WHITE, BLACK), key=lambda colour: contrast(colour, background))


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
