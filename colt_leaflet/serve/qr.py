"""Draws an address as a QR code for a terminal. Each letter is two squares high."""

from itertools import zip_longest

import segno

# Black on white from the 256 colours, which no theme changes as it does the first sixteen.
_BLACK, _WHITE = 16, 231
_BLOCKS = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}


def qr_code(address: str, *, has_colour: bool) -> str:
    """Without colour, nothing says whether ink is dark or light, so it is drawn both ways."""
    rows = list(segno.make_qr(address).matrix_iter())
    lines = [
        list(zip_longest(upper, lower, fillvalue=0))
        for upper, lower in zip_longest(rows[::2], rows[1::2], fillvalue=())
    ]
    return "\n".join(map(_coloured if has_colour else _both_ways, lines))


def _coloured(line: list[tuple[int, int]]) -> str:
    """Backgrounds do most of it, since they fill any gap that a terminal leaves between lines."""
    shade = (_WHITE, _BLACK)
    cells = (
        f"\x1b[38;5;{shade[lower]};48;5;{shade[upper]}m{' ' if upper == lower else '▄'}"
        for upper, lower in line
    )
    return "".join(cells) + "\x1b[0m"


def _both_ways(line: list[tuple[int, int]]) -> str:
    inverse = [(1 - upper, 1 - lower) for upper, lower in line]
    return "".join(_BLOCKS[pair] for pair in line + inverse)
