"""Which variants can be on together. A mix is a set of them that holds all that they need."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations
from typing import NamedTuple, TypeAlias

from colt_leaflet.editions.variant_files import clashes
from colt_leaflet.model.overlay import Variant

Mix: TypeAlias = frozenset[str]
PLAIN = Mix()
_MOST_MIXES = 2**8


class Limit(NamedTuple):
    among: Mix
    most: int


def by_size(mix: Mix) -> tuple[int, list[str]]:
    """A key that sorts each mix after all that it contains."""
    return len(mix), sorted(mix)


class Mixes:
    def __init__(self, alone: Mapping[str, tuple[Variant, ...]]) -> None:
        """From each variant's id to itself and all that it needs."""
        self.variants = {one.id: one for group in alone.values() for one in group}
        self.alone = {name: Mix(one.id for one in group) for name, group in sorted(alone.items())}
        self.limits: list[Limit] = []
        for first, second in combinations(self.alone, 2):
            if any(clashes([self.variants[first], self.variants[second]])):
                self.forbid(Mix((first, second)))

    def forbid(self, mix: Mix) -> None:
        self.limits.append(Limit(mix, len(mix) - 1))

    def allows(self, mix: Mix) -> bool:
        if any(len(mix & among) > most for among, most in self.limits):
            return False
        return not any(clashes([self.variants[name] for name in mix]))

    def closed(self, names: Iterable[str]) -> Mix:
        return PLAIN.union(*(self.alone[name] for name in names))

    def of(self, count: int, among: Iterable[str] | None = None) -> list[Mix]:
        """Every allowed choice of so many."""
        names = sorted(self.alone if among is None else among)
        found = dict.fromkeys(map(self.closed, combinations(names, count)))
        return list(filter(self.allows, found))

    def within(self, among: Mix) -> set[Mix] | None:
        """Every allowed mix of these. None, if there are too many to open."""
        found, count = {PLAIN}, 1
        while more := self.of(count, among):
            found, count = found.union(more), count + 1
            if count > 3 and len(found) > _MOST_MIXES:
                return None
        return found

    def less_one(self, mix: Mix) -> Iterator[Mix]:
        """Without each variant in turn that no other here needs."""
        for name in sorted(mix):
            if self.closed(mix - {name}) != mix:
                yield mix - {name}

    def fullest(self) -> list[Mix]:
        """Mixes that no more can join, and enough of them to hold every allowed pair."""
        found: list[Mix] = []
        for full in self.of(2):
            if not any(full <= mix for mix in found):
                # Those seen least come first, so that fewer mixes hold them all.
                seen = {name: sum(name in mix for mix in found) for name in self.alone}
                for name in sorted(seen, key=seen.__getitem__):
                    if self.allows(more := full | self.alone[name]):
                        full = more
                found.append(full)
        return found
