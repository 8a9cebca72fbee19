"""Draws playing cards and dice, in lines that fit the room. Each line is an SVG.

Lengths are in tenths of the body text's size. Nothing is scaled to fit: cards overlap as they do
in the hand, and then go on to another line, so that their ranks stay as large as the text.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import ceil
from typing import Literal, NamedTuple

from colt_leaflet.diagrams.colours import INK, WHITE, Palette, contrast, mix, palette_for

UNITS_TO_AN_EM = 10
INDEX_SIZE = 10.5
_CARD, _DIE = (31.0, 43.0), (22.0, 22.0)
_GAP, _EDGE, _LIFT = 3.5, 1, 7
_WIDEST_OVERLAP = 17  # of what shows: any more, and the large pip would peep out
_MOST_SPREAD = 7  # more than these are a hand, and overlap even where there is room
_LEAST_CONTRAST = 4.5
_RED = "#c4161c"

# Each is 10 high, about the origin.
SUIT_OUTLINES = {
    "♥": "M0 5C-1.6 2.6-4.8.5-4.8-2.2C-4.8-5.4-.9-5.9 0-2.7C.9-5.9 4.8-5.4 4.8-2.2"
    "C4.8.5 1.6 2.6 0 5z",
    "♦": "M0-5.2Q1.7-2.3 4 0Q1.7 2.3 0 5.2Q-1.7 2.3-4 0Q-1.7-2.3 0-5.2z",
    "♠": "M0-5.2C1.5-2.9 4.6-1.4 4.6 1C4.6 3.5 1.6 3.9.5 2.1Q.7 4 1.9 5H-1.9Q-.7 4-.5 2.1"
    "C-1.6 3.9-4.6 3.5-4.6 1C-4.6-1.4-1.5-2.9 0-5.2z",
    "♣": "M-1.2-.8A2.25 2.25 0 1 1 1.2-.8A2.3 2.3 0 1 1 .5 1.8Q.6 4 1.9 5H-1.9Q-.6 4-.5 1.8"
    "A2.3 2.3 0 1 1-1.2-.8z",
}
_CORNERS, _OTHER_CORNERS = ((-1, 1), (1, -1)), ((-1, -1), (1, 1))
_PIPS = {
    "1": ((0, 0),),
    "2": _CORNERS,
    "3": (*_CORNERS, (0, 0)),
    "4": (*_CORNERS, *_OTHER_CORNERS),
    "5": (*_CORNERS, *_OTHER_CORNERS, (0, 0)),
    "6": (*_CORNERS, *_OTHER_CORNERS, (-1, 0), (1, 0)),
}


class Face(NamedTuple):
    """`corner` is its rank or a number, `width` its width in ems, and `said` the whole in words.

    On a card of the game's `own`, the `suit` and the large `emblem` are entries with icons.
    """

    kind: Literal["pips", "court", "own", "joker", "back", "number", "die"]
    said: str
    corner: str = ""
    width: float = 0
    suit: str = ""
    emblem: str = ""
    colour: str | None = None
    is_picked: bool = False

    @property
    def pips(self) -> Sequence[tuple[int, int]]:
        return _PIPS.get(self.corner, ())


class Line(NamedTuple):
    faces: Sequence[Face]
    size: tuple[float, float]  # of each
    step: float
    lift: float  # of one that is picked out

    @property
    def width(self) -> float:
        return round(self.step * (len(self.faces) - 1) + self.size[0] + 2 * _EDGE, 2)

    @property
    def height(self) -> float:
        return self.size[1] + self.lift + 2 * _EDGE

    @property
    def placed(self) -> Iterator[tuple[Face, float, float, float]]:
        """Each face, its top left corner, and the width of it that shows."""
        for number, face in enumerate(self.faces, 1):
            shown = self.size[0] if number == len(self.faces) else min(self.step, self.size[0])
            x, y = _EDGE + self.step * (number - 1), _EDGE + (0 if face.is_picked else self.lift)
            yield face, round(x, 2), y, round(shown, 2)


def lines_of(faces: Sequence[Face], room: float, any_is_picked: bool) -> Iterator[Line]:
    """`room` is in ems. Every line of a picture in which `any_is_picked` leaves room to lift it."""
    lift, across = _LIFT if any_is_picked else 0, room * UNITS_TO_AN_EM - 2 * _EDGE
    for are_dice, alike in groupby(faces, lambda face: face.kind == "die"):
        run = list(alike)
        index = max(face.width for face in run) * INDEX_SIZE
        can_overlap = not are_dice and all(face.kind != "number" for face in run)
        width, height = _DIE if are_dice else _CARD
        width = width if can_overlap else max(width, index * 1.3 + 5)
        least = max(index + 2.2, 13.5) if can_overlap else width + _GAP
        count = ceil(len(run) / ceil(len(run) / (max(across - width, 0) // least + 1)))
        step = min((across - width) / max(count - 1, 1), width + _GAP)
        if can_overlap and (step <= width + 1 or len(run) > _MOST_SPREAD):
            step = min(step, max(_WIDEST_OVERLAP, least))
        for start in range(0, len(run), count):
            yield Line(run[start : start + count], (width, height), step, lift)


class Inks(NamedTuple):
    """With little ink, a red suit is hollow."""

    black: str
    red: str
    accent: str
    back: str
    low_ink: bool = False

    def of(self, face: Face) -> str:
        """For its rank and suit: its own colour, made dark enough to read on white."""
        if self.low_ink or not face.colour:
            return self.red if face.suit in ("♥", "♦") else self.black
        shades = (mix(face.colour, INK, tenths / 10) for tenths in range(11))
        return next(shade for shade in shades if contrast(shade, WHITE) >= _LEAST_CONTRAST)


def inks_for(palette: Palette | None) -> Inks:
    if palette is None:
        return Inks(INK, _RED, "var(--accent)", "var(--accent)")  # a card is white in the dark too
    if palette.low_ink:
        return Inks(palette.ink, palette.ink, palette.ink, "none", low_ink=True)
    return Inks(INK, _RED, palette.accent, palette_for(WHITE, palette.band).accent)
