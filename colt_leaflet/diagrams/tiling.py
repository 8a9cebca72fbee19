"""A field of patterned tiles, for a game that has no picture. Each title lays its own."""

from collections.abc import Callable
from functools import cache
from random import Random

from colt_leaflet.diagrams.colours import BLACK, WHITE, mix, readable, text_on
from colt_leaflet.model.looks import NamedLook


def _dot(x: float, y: float, radius: float) -> str:
    arc = f"a{radius} {radius} 0 0 0"
    return f"M{x - radius:g} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0z"


# Each is in a square of ten, about the origin.
_SHAPES = {
    "quarter": "M-5 5V-5A10 10 0 0 1 5 5z",
    "half": "M-5 5A5 5 0 0 1 5 5zM-5 0A5 5 0 0 1 5 0z",
    "disc": _dot(0, 0, 3.4),
    "wedge": "M-5-5L5 5H-5z",
    "pips": _dot(-2.5, -2.5, 1.1) + _dot(0, 0, 1.1) + _dot(2.5, 2.5, 1.1),
    "lozenge": "M0-5L5 0L0 5L-5 0z",
    "leaf": "M-5 5A10 10 0 0 1 5-5A10 10 0 0 1-5 5z",
    "sparkle": "M0-5A5 5 0 0 0 5 0A5 5 0 0 0 0 5A5 5 0 0 0-5 0A5 5 0 0 0 0-5z",
    "teeth": "M-5 5L0 0L5 5zM-5 0L0-5L5 0z",
    "star": "M0-4L.9-1.2H3.8L1.5 .5L2.4 3.2L0 1.5L-2.4 3.2L-1.5 .5L-3.8-1.2H-.9z",
    "fan": "M-5 5V-5A10 10 0 0 1 5 5H2.5A7.5 7.5 0 0 0-5-2.5V0A5 5 0 0 1 0 5z",
    "bars": "M-5-5h10v2h-10zM-5-1h10v2h-10zM-5 3h10v2h-10z",
}


@cache
def tiling(
    title: str, look: NamedLook, colour: str, across: int, down: int, fades: str = ""
) -> str:
    """An SVG in tones of `colour`. The tiles thin out towards the side at which it `fades`."""
    dark, light, pale = mix(colour, BLACK, 0.25), mix(colour, WHITE, 0.16), mix(colour, WHITE, 0.55)
    if text_on(colour) == BLACK:  # black would dirty a bright colour
        dark, light = readable(colour, colour, 1.3), mix(colour, WHITE, 0.35)
    bold = [(dark, look.trim), (light, pale), (look.trim, dark), (colour, look.trim), (dark, pale)]
    calm = [(dark, colour), (colour, light), (colour, dark), (light, colour), (dark, light)]
    from_edge: dict[str, Callable[[int, int], float]] = {
        "left": lambda x, _: x,
        "right": lambda x, _: across - 1 - x,
        "bottom": lambda _, y: (down - 1 - y) * 2.2,
        "": lambda *_: 9,
    }
    chance, tiles = Random(title), []
    for y in reversed(range(down)):
        for x in range(across):
            depth = from_edge[fades](x, y)
            if chance.random() > 0.45 + depth * 0.25:
                continue
            is_bold = depth > 1 and (x + 2 * y + chance.randrange(2)) % 3 == 0
            ground, shape = chance.choice(bold if is_bold else calm if depth else calm[1:3])
            outline = _SHAPES[chance.choice(look.tiles.split())]
            tiles.append(
                f'<g transform="translate({x}5 {y}5)rotate({90 * chance.randrange(4)})">'
                f'<path d="M-5-5H5V5H-5z" fill="{ground}"/><path d="{outline}" fill="{shape}"/></g>'
            )
    box = f"0 0 {across}0 {down}0"
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{"".join(tiles)}</svg>'
