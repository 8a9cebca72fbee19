"""Where everything on the train goes.

Everything that ever stands in a space has a slot of its own there, so nothing overlaps and
nothing jumps between steps.
"""

from collections.abc import Mapping

from colt_leaflet.diagrams.scene import EM, Arrow, Frames, Point
from colt_leaflet.games.colt_express.diagram.artwork import LOOT_SIZE, NOSE, PAWN_HEIGHT, PAWN_WIDTH
from colt_leaflet.games.colt_express.diagram.frames import Journey, Slot
from colt_leaflet.games.colt_express.state import Loot

_LANE, _PADDING, _COUPLING, _SHORTEST_CAR = 6, 5, 5, 34
_USUAL_WIDTH = 24 * EM


class Layout:
    def __init__(self, cars: int, widths: Mapping[Slot, float], journeys: list[Journey]) -> None:
        self.widths, self.journeys = widths, journeys
        self.x: dict[Slot, float] = {}
        self.cars = self._lay_out(cars, journeys)
        self.width = round(sum(self.cars[-1]) + 2, 1)
        self.lanes = self._share_lanes(journeys)
        inside, above = (
            max((n for one, n in self.lanes.items() if one.start.space.on_roof == up), default=0)
            for up in (False, True)
        )
        for_climbs = 9 if any(journey not in self.lanes for journey in journeys) else 0
        is_roof_used = any(slot.space.on_roof for slot in widths)
        self.roof = PAWN_HEIGHT + above * _LANE + 3 if is_roof_used else 8
        self.floor = self.roof + PAWN_HEIGHT + max(inside * _LANE, for_climbs) + 7
        self.rail = self.floor + 11

    def feet(self, slot: Slot) -> Point:
        return Point(round(self.x[slot], 1), (self.roof if slot.space.on_roof else self.floor) - 1)

    def head(self, slot: Slot) -> Point:
        is_pawn = isinstance(slot.thing, str)
        width, height = (PAWN_WIDTH, PAWN_HEIGHT) if is_pawn else (LOOT_SIZE, LOOT_SIZE + 1)
        return Point(round(self.x[slot] + width / 2, 1), self.feet(slot).y - height)

    def arrow(self, journey: Journey, frames: Frames) -> Arrow:
        (x1, y1), (x2, y2) = self.head(journey.start), self.head(journey.end)
        if journey in self.lanes:
            way = 1 if x2 > x1 else -1
            x1, x2 = x1 + 4 * way, x2 - 5 * way
            top = self.feet(journey.start).y - PAWN_HEIGHT - self.lanes[journey] * _LANE * 1.25
            reach = min(abs(x2 - x1) / 4, 16) * way
            bend = Point(x1 + reach, top), Point(x2 - reach, top)
            return Arrow(journey.kind, Point(x1, y1), Point(x2, y2), frames, bend)
        is_down = journey.start.space.on_roof
        y1, y2 = (self.roof + 1, y2 - 1) if is_down else (y1 - 1, self.roof + 1)
        if journey._replace(start=journey.end, end=journey.start) in self.journeys:
            x1 = x2 = x1 + (3 if is_down else -3)
        return Arrow(journey.kind, Point(x1, y1), Point(x2, y2), frames)

    def _lay_out(self, count: int, journeys: list[Journey]) -> list[tuple[float, float]]:
        """Each car's left edge and width."""
        needed = [self._fill_car(car, journeys) + 2 * _PADDING - 5 for car in range(count + 1)]
        widths = [max(width, _SHORTEST_CAR) for width in needed]
        while sum(widths) + NOSE + count * _COUPLING + 2 < _USUAL_WIDTH - 1:
            widths[widths.index(min(widths))] += 1
        lefts = [NOSE + sum(widths[:car]) + car * _COUPLING for car in range(count + 1)]
        for slot in self.x:
            car = slot.space.car
            self.x[slot] += lefts[car] + _PADDING + (widths[car] - needed[car]) / 2
        return [(round(x, 1), round(width, 1)) for x, width in zip(lefts, widths, strict=True)]

    def _fill_car(self, car: int, journeys: list[Journey]) -> float:
        """Whatever has business further forward stands at the front, so that arrows stay short.
        Then come the two ends of each climb, in line, and then the rest."""
        edges = [0.0, 0.0]

        def place(slot: Slot) -> None:
            self.x[slot] = edges[slot.space.on_roof]
            edges[slot.space.on_roof] += self.widths[slot]

        def pull(slot: Slot) -> int:
            ends = (end for a in journeys if slot in a[1:] for end in (a.start, a.end))
            return sum(end.space.car - car for end in ends)

        slots = [slot for slot in self.widths if slot.space.car == car]
        slots.sort(key=lambda slot: (isinstance(slot.thing, Loot), pull(slot)))
        climbs = [
            a[1:] for a in journeys if a.start in slots and a.start.space == a.end.space.other_level
        ]
        for slot in slots:
            if pull(slot) < 0 and not any(slot in ends for ends in climbs):
                place(slot)
        for ends in climbs:
            edges[:] = [max(edges)] * 2
            for slot in ends:
                if slot not in self.x:
                    place(slot)
        for slot in slots:
            if slot not in self.x:
                place(slot)
        return max(edges)

    def _share_lanes(self, journeys: list[Journey]) -> dict[Journey, int]:
        """How high each level arrow arches, from 1: a longer one passes over a shorter."""
        spans = {
            journey: sorted((self.x[journey.start], self.x[journey.end]))
            for journey in journeys
            if journey.start.space.on_roof == journey.end.space.on_roof
        }
        lanes: dict[Journey, int] = {}
        for journey in sorted(spans, key=lambda journey: spans[journey][1] - spans[journey][0]):
            left, right = spans[journey]
            level = [
                other for other in lanes if other.start.space.on_roof == journey.start.space.on_roof
            ]
            under = [lanes[o] for o in level if spans[o][0] < right and left < spans[o][1]]
            lanes[journey] = max(under, default=0) + 1
        return lanes
