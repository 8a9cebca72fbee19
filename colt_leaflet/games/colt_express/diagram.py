"""An example's states in, a side view of the train out.

Everything that ever stands in a space has a slot of its own there, so nothing overlaps and
nothing jumps between steps. Frame `n` is the state after `n` moves; `all` is the whole story.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import atan2, degrees
from typing import Any, NamedTuple

from colt_leaflet.games.colt_express.state import MARSHAL, Happening, Loot, Space, State
from colt_leaflet.model.values import Amount, EntryId, Phrase
from colt_leaflet.play.protocol import Drawing, Pen

# In units of a twelfth of the body text's size.
_EM, _LABEL = 12, 10
_PAWN, _PAWN_HEIGHT, _PIECE, _LANE = 13, 18, 11, 6
_PADDING, _COUPLING, _NOSE, _SHORTEST_CAR = 5, 5, 34, 34
_USUAL_WIDTH, _WIDEST = 24 * _EM, 36 * _EM
_CARD_WIDTH, _CARD_HEIGHT = 72, 29


class _Slot(NamedTuple):
    space: Space
    thing: str | Loot


class _Figure(NamedTuple):
    """A pawn or a heap of loot. One that is `gone` is drawn hollow, where it was."""

    slot: _Slot
    held: tuple[Loot, ...] = ()
    number: int = 1
    gone: bool = False


class _Arrow(NamedTuple):
    kind: str  # move, blow or loot
    start: _Slot
    end: _Slot


def draw_train(states: Sequence[State], pen: Pen, symbol: str) -> Drawing:
    frames = {str(n): _frame(states[max(n - 1, 0) : n + 1]) for n in range(len(states))}
    frames["all"] = _frame(states)
    shown: dict[_Figure | _Arrow | _Slot, list[str]] = {}
    for name, marks in frames.items():
        for mark in marks:
            shown.setdefault(mark, []).append(name)
    for detail in ("everything", "names", "initials"):
        train = _Train(states[0].cars, list(shown), pen, symbol, detail)
        if train.width <= _WIDEST:
            break
    cards, height = _cards(states, pen, train.width, train.rail + 5)
    context = {
        "train": train,
        "height": height,
        "figures": [(train.figure(m), f) for m, f in shown.items() if isinstance(m, _Figure)],
        "arrows": [(train.arrow(m), f) for m, f in shown.items() if isinstance(m, _Arrow)],
        "hits": [(train.head(m), f) for m, f in shown.items() if isinstance(m, _Slot)],
        "cards": cards,
    }
    return Drawing("games/colt-express/train.svg", context, train.width / _EM)


def _standing(state: State) -> Iterator[_Figure]:
    yield _Figure(_Slot(Space(state.marshal, False), MARSHAL))
    for bandit in state.bandits:
        yield _Figure(_Slot(bandit.at, bandit.id), bandit.loot)
    for (space, loot), number in Counter(state.floor).items():
        yield _Figure(_Slot(space, loot), number=number)


def _frame(states: Sequence[State]) -> list[_Figure | _Arrow | _Slot]:
    """The last of these states, with how it came about. A bare slot is a hit on its pawn."""
    story = [happening for state in states[1:] for happening in state.happened]
    arrows = [arrow for happening in story if (arrow := _arrow(happening))]
    hits = [arrow.end for arrow in arrows if arrow.kind == "blow"]
    hits += [_Slot(h.end, h.who) for h in story if h.what == "takes-neutral" and h.end]
    figures = {figure.slot: figure for figure in _standing(states[-1])}
    for slot in (slot for arrow in arrows for slot in (arrow.start, arrow.end)):
        figures.setdefault(slot, _Figure(slot, gone=True))
    return list(dict.fromkeys([*figures.values(), *arrows, *hits]))


def _arrow(happening: Happening) -> _Arrow | None:
    what, who, target, start, end, loot, _ = happening
    if what in ("shoots", "punches") and start and end:
        return _Arrow("blow", _Slot(start, who), _Slot(end, target))
    if what == "takes" and end and loot:
        return _Arrow("loot", _Slot(end, loot), _Slot(end, who))
    if what == "drops" and start and loot:
        return _Arrow("loot", _Slot(start, who), _Slot(start, loot))
    return _Arrow("move", _Slot(start, who), _Slot(end, who)) if start and end else None


class _Train:
    """Where everything goes. With less `detail`, a crowded train still fits the page."""

    def __init__(
        self, cars: int, marks: list[_Figure | _Arrow | _Slot], pen: Pen, symbol: str, detail: str
    ) -> None:
        self.pen, self.symbol, self.detail = pen, symbol, detail
        figures = [mark for mark in marks if isinstance(mark, _Figure)]
        arrows = self.arrows = [mark for mark in marks if isinstance(mark, _Arrow)]
        self.names = {
            f.slot.thing: pen.text(EntryId(f.slot.thing))
            for f in figures
            if isinstance(f.slot.thing, str)
        }
        self.names[MARSHAL] = pen.text(Phrase("the-marshal"))
        self.widths: dict[_Slot, float] = {}
        for figure in figures:
            self.widths[figure.slot] = max(self.widths.get(figure.slot, 0), self._parts(figure)[1])
        self.x: dict[_Slot, float] = {}
        self.cars = self._lay_out(cars, arrows)
        self.width = round(sum(self.cars[-1]) + 2, 1)
        self.lanes = self._share_lanes(arrows)
        inside, above = (
            max(
                (n for arrow, n in self.lanes.items() if arrow.start.space.on_roof == up), default=0
            )
            for up in (False, True)
        )
        climbs = any(arrow not in self.lanes for arrow in arrows)
        is_roof_used = any(slot.space.on_roof for slot in self.widths)
        self.roof = _PAWN_HEIGHT + above * _LANE + 3 if is_roof_used else 8
        self.floor = self.roof + _PAWN_HEIGHT + max(inside * _LANE, climbs * 9) + 7
        self.rail = self.floor + 11

    def figure(self, figure: _Figure) -> dict[str, Any]:
        thing = figure.slot.thing
        return {
            "x": round(self.x[figure.slot], 1),
            "y": self._feet(figure.slot),
            "parts": self._parts(figure)[0],
            "colour": self.pen.colour(thing) if isinstance(thing, str) else None,
            "gone": figure.gone,
        }

    def head(self, slot: _Slot) -> tuple[float, float]:
        is_pawn = isinstance(slot.thing, str)
        x = self.x[slot] + (_PAWN if is_pawn else _PIECE) / 2
        return round(x, 1), self._feet(slot) - (_PAWN_HEIGHT if is_pawn else _PIECE + 1)

    def arrow(self, arrow: _Arrow) -> dict[str, Any]:
        (x1, y1), (x2, y2) = self.head(arrow.start), self.head(arrow.end)
        if arrow in self.lanes:
            way = 1 if x2 > x1 else -1
            x1, x2 = x1 + 4 * way, x2 - 5 * way
            top = self._feet(arrow.start) - _PAWN_HEIGHT - self.lanes[arrow] * _LANE * 1.25
            bend = min(abs(x2 - x1) / 4, 16) * way
            path = f"M{x1:.1f} {y1}C{x1 + bend:.1f} {top} {x2 - bend:.1f} {top} {x2:.1f} {y2}"
            angle = atan2((y2 - top) * 0.8, bend)
        else:
            y1, y2 = (
                (self.roof + 1, y2 - 1) if arrow.start.space.on_roof else (y1 - 1, self.roof + 1)
            )
            if arrow._replace(start=arrow.end, end=arrow.start) in self.arrows:
                x1 = x2 = x1 + (3 if arrow.start.space.on_roof else -3)
            path, angle = f"M{x1} {y1}L{x2} {y2}", atan2(y2 - y1, x2 - x1)
        tip = f"translate({x2:.1f} {y2}) rotate({degrees(angle):.0f})"
        return {"kind": arrow.kind, "path": path, "tip": tip}

    def _feet(self, slot: _Slot) -> float:
        return self.roof - 1 if slot.space.on_roof else self.floor - 1

    def _parts(self, figure: _Figure) -> tuple[list[dict[str, Any]], float]:
        """Its shapes, each with a label beside it, and the width of them all."""
        thing = figure.slot.thing
        if isinstance(thing, str):
            shapes = [
                (
                    MARSHAL if thing == MARSHAL else "pawn",
                    _PAWN + 2 * (thing == MARSHAL),
                    self._name(thing),
                )
            ]
            heaps = Counter(figure.held if self.detail == "everything" else ())
        else:
            shapes, heaps = [], Counter({thing: figure.number})
        for loot, number in heaps.items():
            is_priced = loot.kind == "purse" and self.detail != "initials"
            label = self.pen.text(Amount(loot.value, self.symbol)) if is_priced else ""
            shapes.append((loot.kind, _PIECE, label + (f"×{number}" if number > 1 else "")))
        parts, x = [], 0.0
        for shape, width, label in shapes:
            parts.append(
                {
                    "shape": shape,
                    "x": round(x, 1),
                    "label": label,
                    "label_x": round(x + width + 1, 1),
                }
            )
            x += width + self.pen.width(label) * _LABEL + 3
        return parts, x + 3

    def _name(self, pawn: str) -> str:
        name = self.names[pawn]
        if self.detail != "initials":
            return name
        others = [other for other in self.names.values() if other != name]
        sizes = range(2, len(name))
        return next(
            (name[:n] for n in sizes if not any(o.startswith(name[:n]) for o in others)), name
        )

    def _lay_out(self, count: int, arrows: list[_Arrow]) -> list[tuple[float, float]]:
        """Each car's left edge and width."""
        needed = [self._fill_car(car, arrows) + 2 * _PADDING - 5 for car in range(count + 1)]
        widths = [max(width, _SHORTEST_CAR) for width in needed]
        while sum(widths) + _NOSE + count * _COUPLING + 2 < _USUAL_WIDTH - 1:
            widths[widths.index(min(widths))] += 1
        lefts = [_NOSE + sum(widths[:car]) + car * _COUPLING for car in range(count + 1)]
        for slot in self.x:
            car = slot.space.car
            self.x[slot] += lefts[car] + _PADDING + (widths[car] - needed[car]) / 2
        return [(round(x, 1), round(width, 1)) for x, width in zip(lefts, widths, strict=True)]

    def _fill_car(self, car: int, arrows: list[_Arrow]) -> float:
        """Whatever has business further forward stands at the front, so that arrows stay short.
        Then come the two ends of each climb, in line, and then the rest."""
        edges = [0.0, 0.0]

        def place(slot: _Slot) -> None:
            self.x[slot] = edges[slot.space.on_roof]
            edges[slot.space.on_roof] += self.widths[slot]

        def pull(slot: _Slot) -> int:
            ends = (end for a in arrows if slot in a[1:] for end in (a.start, a.end))
            return sum(end.space.car - car for end in ends)

        slots = [slot for slot in self.widths if slot.space.car == car]
        slots.sort(key=lambda slot: (isinstance(slot.thing, Loot), pull(slot)))
        climbs = [
            a[1:] for a in arrows if a.start in slots and a.start.space == a.end.space.other_level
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

    def _share_lanes(self, arrows: list[_Arrow]) -> dict[_Arrow, int]:
        """How high each level arrow arches, from 1: a longer one passes over a shorter."""
        spans = {
            arrow: sorted((self.x[arrow.start], self.x[arrow.end]))
            for arrow in arrows
            if arrow.start.space.on_roof == arrow.end.space.on_roof
        }
        lanes: dict[_Arrow, int] = {}
        for arrow in sorted(spans, key=lambda arrow: spans[arrow][1] - spans[arrow][0]):
            left, right = spans[arrow]
            level = [
                other for other in lanes if other.start.space.on_roof == arrow.start.space.on_roof
            ]
            under = [lanes[o] for o in level if spans[o][0] < right and left < spans[o][1]]
            lanes[arrow] = max(under, default=0) + 1
        return lanes


def _cards(
    states: Sequence[State], pen: Pen, width: float, top: float
) -> tuple[list[tuple[dict[str, Any], list[str]]], float]:
    """The cards laid, in order, each with the frames that show it; and the picture's height."""
    laid: list[tuple[dict[str, Any], list[str]]] = []
    across = max(int(width // _CARD_WIDTH), 1)
    for number, state in enumerate(states):
        if number and len(state.pile) > len(states[number - 1].pile):
            card, (row, column) = state.pile[-1], divmod(len(laid), across)
            mark = {
                "x": column * _CARD_WIDTH + 1,
                "y": top + row * _CARD_HEIGHT,
                "who": pen.text(EntryId(state.bandits[card.seat].id)),
                "action": pen.text(EntryId(card.action)),
                "face_down": card.face_down,
            }
            laid.append((mark, ["all"]))
        for _, frames in laid[len(laid) - len(state.pile) :]:
            frames.append(str(number))
    return laid, top - 3 + -(-len(laid) // across) * _CARD_HEIGHT + 2 * bool(laid)
