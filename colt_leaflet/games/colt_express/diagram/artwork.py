"""The shapes of the pieces, and of the train."""

from collections.abc import Sequence

from colt_leaflet.diagrams.scene import Colour, Scenery

PAWN_WIDTH, PAWN_HEIGHT, STAR_WIDTH, LOOT_SIZE = 13, 18, 15, 11
NOSE = 34  # of the locomotive, in front of its cab

# Each is drawn from its bottom left corner.
PAWN = (
    "M1 0c0-4 1.5-7 3.7-8.6a3.2 3.2 0 0 1-1.2-4.2H.6v-1.5h3l.9-3h4l.9 3h3v1.5H9.5"
    "a3.2 3.2 0 0 1-1.2 4.2C10.5-7 12-4 12 0z"
)
STAR = "m6.5-16.5 2.2 4.2h4.6L11-8.3l2.3 4H8.7L6.5 0 4.3-4.3H-.3L2-8.3l-2.3-4h4.6z"
LOOT = {
    "purse": "M2.5-.5C-.5-2 1-6 4-8L2.8-11h5.4L7-8c3 2 4.5 6 1.5 7.5zM4-8h3",
    "gem": "m5.5-.5-5-6.3 2.3-3.4h5.4l2.3 3.4zm-5-6.3h10",
    "strongbox": "M.5-.5v-8h10v8zm3-8v-2h4v2m-7 3.5h10M5.5-6v2.5",
}
GOLD, ICE, LEATHER = Colour("#f0c23b"), Colour("#8fd3e8"), Colour("#dcb877")

_DRIVING_WHEELS = (27, 40, 53)


def car_outline(left: float, width: float, roof: int, floor: int) -> str:
    return f"M{left:g} {roof}h{width:g}V{floor}H{left:g}z"


def rolling_stock(
    cars: Sequence[tuple[float, float]], length: float, roof: int, floor: int, rail: int
) -> tuple[Scenery, ...]:
    """`cars` has each one's left edge and width, the locomotive's cab first."""
    (cab, cab_width), *coaches = cars
    top = floor - 17
    boiler = f"M{cab:g} {top}H12q-4 0-4 4v9q0 4 4 4H{cab:g}z"
    funnel = f"M13 {top}v-5l-4-7 2-3h9l2 3-4 7v5z"
    dome = f"M24 {top}v-2a3 3 0 0 1 6 0v2z"
    cowcatcher = f"M10 {floor}l-9 9h9z"
    roofs = "".join(f"M{x - 1.5:g} {roof}h{width + 3:g}v1h-{width + 3:g}z" for x, width in cars)
    axles = [(16, 3.5), *((x, 5.5) for x in _DRIVING_WHEELS), (cab + cab_width - 6, 3.5)]
    axles += [(axle, 4.5) for x, width in coaches for axle in (x + 7, x + width - 7)]
    chassis = f"M10 {floor}H{length - 2:g}"
    cab_frame = f"M{cab:g} {floor}V{roof}h{cab_width:g}V{floor}z"
    rod = f"M{_DRIVING_WHEELS[0]} {rail - 4.5}H{_DRIVING_WHEELS[-1]}"
    track = f"M0 {rail + 0.8:g}H{length:g}"
    return (
        Scenery(boiler + funnel + dome + cowcatcher + roofs, "ink"),
        Scenery(chassis, line_width=1.4),
        Scenery("".join(_wheel(x, radius, rail) for x, radius in axles), "blank", 1.2),
        Scenery(cab_frame, line_width=2.4),
        Scenery(rod, line_width=1.2),
        Scenery(track, line_width=0.6),
    )


def _wheel(x: float, radius: float, rail: int) -> str:
    half = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius:g} {rail - radius}{half} {2 * radius:g} 0{half}-{2 * radius:g} 0"
