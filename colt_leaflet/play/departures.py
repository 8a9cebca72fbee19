"""Finds what each variant makes read differently from the games that it builds on."""

from collections.abc import Callable, Iterator, Mapping
from typing import TypeVar

from colt_leaflet.play.edition import Edition

_T = TypeVar("_T")


class Editions(dict[str, Edition]):
    """The game with each variant and only what that needs. The plain game is under the empty id.

    `found` is how one thing reads in each of them: None, where it does not arise.
    """

    def each(self, read: Callable[[Edition], _T]) -> dict[str, _T]:
        return {name: read(edition) for name, edition in self.items()}

    def first_with(self, read: Callable[[Edition], object]) -> str:
        return next((name for name, edition in self.items() if read(edition)), "")

    def beside_inherited(
        self, found: Mapping[str, _T | None], home: str = ""
    ) -> Iterator[tuple[str, _T, list[_T]]]:
        """Each variant, its reading, and those of all that it builds on, from `home` up."""
        for variant, own in found.items():
            if variant and own is not None:
                below = ["", *(one.id for one in self[variant].game.variants if one.id != variant)]
                below = below[below.index(home) :] if home in below else []
                yield variant, own, [old for one in below if (old := found.get(one)) is not None]

    def departures(
        self, found: Mapping[str, _T | None], home: str = ""
    ) -> Iterator[tuple[str, _T]]:
        """Each variant in which something reads otherwise than in what it builds on."""
        for variant, own, inherited in self.beside_inherited(found, home):
            if inherited and (own not in inherited or undoes(own, inherited)):
                yield variant, own


def undoes(own: _T, inherited: list[_T]) -> bool:
    """Does it put back the first reading, which a variant that it needs had changed?"""
    return bool(own) and inherited[:1] == [own] and any(old != own for old in inherited)
