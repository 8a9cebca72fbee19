"""Outlines round the origin, or round a point, as path data."""

from collections.abc import Iterable
from math import cos, radians, sin

from colt_leaflet.diagrams.scene import Point

ORIGIN = Point(0, 0)


def line(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{round(x, 1):g} {round(y, 1):g}" for x, y in points)


def polygon(points: Iterable[Point], at: Point = ORIGIN) -> str:
    return line(Point(at.x + x, at.y + y) for x, y in points) + "z"


def corners(count: int, radius: float, first: float) -> list[Point]:
    """Of a regular polygon, clockwise from `first` degrees past three o'clock."""
    angles = (radians(first + 360 * n / count) for n in range(count))
    return [Point(radius * cos(angle), radius * sin(angle)) for angle in angles]


def circle(radius: float, at: Point = ORIGIN) -> str:
    r = round(radius, 1)
    halves = (f"a{r:g} {r:g} 0 1 0 {across:g} 0" for across in (2 * r, -2 * r))
    return f"{line([Point(at.x - r, at.y)])}{''.join(halves)}z"


def box(width: float, height: float, rounding: float, at: Point = ORIGIN) -> str:
    r = round(rounding, 1)
    across, down = round(width - 2 * r, 1), round(height - 2 * r, 1)
    start = line([Point(at.x - width / 2 + r, at.y - height / 2)])
    return (
        f"{start}h{across:g}q{r:g} 0 {r:g} {r:g}v{down:g}q0 {r:g} {-r:g} {r:g}"
        f"h{-across:g}q{-r:g} 0 {-r:g} {-r:g}v{-down:g}q0 {-r:g} {r:g} {-r:g}z"
    )


def cross(reach: float) -> str:
    return "".join(line([Point(-reach, y), Point(reach, -y)]) for y in (-reach, reach))


def nth_shape(number: int, radius: float) -> str:
    """Shapes that look as large as each other, and differ in grey."""
    shapes = (
        circle(radius),
        box(radius * 1.84, radius * 1.84, radius * 0.3),
        polygon(corners(4, radius * 1.22, 0)),
        polygon(corners(5, radius * 1.12, 90)),
        polygon(corners(6, radius * 1.08, 0)),
        polygon(corners(3, radius * 1.3, -90)),
    )
    return shapes[number % len(shapes)]


def middle(start: Point, end: Point) -> Point:
    return Point((start.x + end.x) / 2, (start.y + end.y) / 2)


def to_the_left(point: Point, start: Point, end: Point, length: float) -> Point:
    """As seen on the way from `start` to `end`."""
    return point.towards(moved(point, end.y - start.y, start.x - end.x), length)


def moved(point: Point, right: float, down: float) -> Point:
    return Point(point.x + right, point.y + down)
