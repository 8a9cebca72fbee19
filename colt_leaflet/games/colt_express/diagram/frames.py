"""Finds what an example shows, and in which frames."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias

from colt_leaflet.diagrams.scene import WHOLE_STORY, Frame, Frames
from colt_leaflet.games.colt_express.state import MARSHAL, Happening, Loot, Space, State


class Slot(NamedTuple):
    space: Space
    thing: str | Loot


class Occupant(NamedTuple):
    """A pawn or a heap of loot. One that is `gone` is a shadow, where it was."""

    slot: Slot
    held: tuple[Loot, ...] = ()
    number: int = 1
    gone: bool = False


class Journey(NamedTuple):
    """Of a pawn, a blow or a piece of loot."""

    kind: Literal["move", "shot", "punch", "transfer"]
    start: Slot
    end: Slot


class Hit(NamedTuple):
    """Where a bullet was taken."""

    slot: Slot


Sight: TypeAlias = Occupant | Journey | Hit


def sights(states: Sequence[State]) -> dict[Sight, Frames]:
    stretches: dict[Frame, Sequence[State]] = {
        number: states[max(number - 1, 0) : number + 1] for number in range(len(states))
    }
    stretches[WHOLE_STORY] = states
    found: dict[Sight, Frames] = {}
    for frame, stretch in stretches.items():
        for sight in _frame(stretch):
            found[sight] = (*found.get(sight, ()), frame)
    return found


def _standing(state: State) -> Iterator[Occupant]:
    yield Occupant(Slot(Space(state.marshal, False), MARSHAL))
    for bandit in state.bandits:
        yield Occupant(Slot(bandit.at, bandit.id), bandit.loot)
    for (space, loot), number in Counter(state.floor).items():
        yield Occupant(Slot(space, loot), number=number)


def _frame(states: Sequence[State]) -> list[Sight]:
    """The last of these states, with how it came about."""
    story = [happening for state in states[1:] for happening in state.happened]
    journeys = [journey for happening in story if (journey := _journey(happening))]
    hits = [journey.end for journey in journeys if journey.kind == "shot"]
    hits += [Slot(h.end, h.who) for h in story if h.what == "takes-neutral" and h.end]
    occupants = {occupant.slot: occupant for occupant in _standing(states[-1])}
    for slot in (slot for journey in journeys for slot in (journey.start, journey.end)):
        occupants.setdefault(slot, Occupant(slot, gone=True))
    return list(dict.fromkeys([*occupants.values(), *journeys, *map(Hit, hits)]))


def _journey(happening: Happening) -> Journey | None:
    what, who, target, start, end, loot, *_ = happening
    if what in ("shoots", "punches") and start and end:
        return Journey("shot" if what == "shoots" else "punch", Slot(start, who), Slot(end, target))
    if what == "takes" and end and loot:
        return Journey("transfer", Slot(end, loot), Slot(end, who))
    if what == "drops":
        return None
    return Journey("move", Slot(start, who), Slot(end, who)) if start and end else None
