"""Stands pins on a picture: each on its spot, or as near as the others allow, with a leader."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from math import cos, dist, hypot, sin, tau

from colt_leaflet.diagrams.lettering import Lettering
from colt_leaflet.diagrams.scene import (
    WHOLE_STORY,
    Colour,
    Group,
    Label,
    Point,
    Scene,
    Scenery,
    Token,
)

_LABEL = 11
RADIUS = 0.8  # times the size of its label
# The rest are in radii.
_APART = 2.12  # between two centres
_CLEAR = 1.6  # from a pin that has moved to any spot, so that its leader shows
_RIM, _LEADER = 0.17, 0.3
# What a place costs, beside its distance.
_CROSSING, _OFF_THE_PICTURE = 4, 100


@dataclass(frozen=True)
class PinBoard:
    """Draws what lies over a picture of this size. Each spot is in per cent."""

    pins: tuple[tuple[str, Point], ...]
    width: float
    height: float
    ink: str = ""  # of the labels

    def __call__(self, lettering: Lettering) -> Scene:
        """It is deeper than the picture, if that is too small to hold them all."""
        size = max(lettering.room.label, _LABEL)
        radius = size * max(RADIUS, *(lettering.width(text) * 0.7 for text, _ in self.pins))
        spots = [Point(x * self.width / 100, y * self.height / 100) for _, (x, y) in self.pins]
        scaled = tuple(Point(x / radius, y / radius) for x, y in spots)
        stood = spread(scaled, self.width / radius, self.height / radius)
        centres = [Point(x * radius, y * radius) for x, y in stood]
        # Its rim is light and its edge dark, so that one of them shows on any picture.
        disc = (
            Token(_circle(radius - 0.4), "blank"),
            Token(_circle(radius * (1 - _RIM) - 0.4), "paint", has_edge=False),
        )
        tags = (
            Group(at, disc, (self._label(text, size),), (WHOLE_STORY,))
            for (text, _), at in zip(self.pins, centres, strict=True)
        )
        leaders = (
            Scenery(_needle(at, spot, radius * _LEADER), "blank", line_width=radius / 12)
            for at, spot in zip(centres, spots, strict=True)
            if dist(at, spot) > radius
        )
        depth = max(self.height, *(at.y + radius for at in centres))
        return Scene(self.width, depth, scenery=tuple(leaders), tags=tuple(tags))

    def _label(self, text: str, size: float) -> Label:
        drop = size * (0.27 if text.islower() else 0.34)
        return Label(text, Point(0, drop), size, True, "middle", Colour(self.ink))


@lru_cache(256)
def spread(spots: tuple[Point, ...], width: float, height: float) -> tuple[Point, ...]:
    """The centre of each spot's pin. Lengths are in radii."""
    homes = [Point(min(max(x, 1), width - 1), max(min(y, height - 1), 1)) for x, y in spots]
    stood: dict[int, Point] = {}
    for number, home in enumerate(homes):
        if all(dist(home, other) >= _APART for other in (*homes[:number], *homes[number + 1 :])):
            stood[number] = home
    for number, spot in enumerate(spots):
        if number not in stood:
            others = [(spots[n], at) for n, at in stood.items()]
            stood[number] = _best_place(spot, spots, others, max(width, 2), height)
    return tuple(stood[number] for number in range(len(spots)))


def _best_place(
    spot: Point,
    spots: Sequence[Point],
    others: Sequence[tuple[Point, Point]],
    width: float,
    height: float,
) -> Point:
    """`others` has the spot and the centre of each pin that already stands."""
    near = [other for other in spots if dist(other, spot) < 2 * _APART]

    def cost(at: Point) -> float:
        crosses = any(
            _crosses(spot, at, *other) or _gap(other[1], spot, at) < 1 or _gap(at, *other) < 1
            for other in others
        )
        # Of places as near, the one that faces away from the crowd.
        openness = sum(dist(at, other) for other in near) / len(near) - dist(at, spot)
        is_off = at.y > height - 1
        return dist(at, spot) + _CROSSING * crosses + _OFF_THE_PICTURE * is_off - openness / 4

    best, least = spot, float("inf")
    for reach in count(_CLEAR + 0.5, 0.5):
        if reach > least + 1 or (best != spot and reach > hypot(width, height)):
            break
        for at in _ring(spot, reach, width):
            is_free = all(dist(at, centre) >= _APART for _, centre in others)
            is_clear = is_free and all(dist(at, other) >= _CLEAR for other in spots)
            if is_clear and (price := cost(at)) < least:
                best, least = at, price
    return best


def _ring(centre: Point, reach: float, width: float) -> Iterator[Point]:
    """Places round a spot, held in at the top and the sides. Below, there is always room."""
    for turn in range(24):
        x, y = (reach * part(tau * turn / 24) for part in (cos, sin))
        yield Point(min(max(centre.x + x, 1), width - 1), max(centre.y + y, 1))


def _crosses(a: Point, b: Point, c: Point, d: Point) -> bool:
    def side(start: Point, end: Point, at: Point) -> float:
        return (end.x - start.x) * (at.y - start.y) - (end.y - start.y) * (at.x - start.x)

    return side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0


def _gap(at: Point, start: Point, end: Point) -> float:
    """From a point to a line."""
    across, down = end.x - start.x, end.y - start.y
    along = ((at.x - start.x) * across + (at.y - start.y) * down) / (across**2 + down**2 or 1)
    along = min(max(along, 0), 1)
    return dist(at, (start.x + along * across, start.y + along * down))


def _circle(radius: float) -> str:
    arc = f"A{radius:.2f} {radius:.2f} 0 0 0"
    return f"M0 {radius:.2f}{arc} 0 {-radius:.2f}{arc} 0 {radius:.2f}z"


def _needle(at: Point, spot: Point, half_width: float) -> str:
    """Broadest where it leaves the pin, however long it is."""
    share = half_width * 1.4 / dist(at, spot)
    x, y = (spot.y - at.y) * share, (at.x - spot.x) * share
    corners = ((at.x + x, at.y + y), spot, (at.x - x, at.y - y))
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in corners) + "z"
