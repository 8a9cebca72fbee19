"""Where a text or a value is in a game, such as `gem.faq.1.a`."""

from typing import Self

from colt_leaflet.source.nodes import canonical


class Address(str):
    """It equals its spelling. What Leaders appends to `setup.text` is at `leaders/setup.text`."""

    __slots__ = ("names", "variant")
    names: tuple[str, ...]
    variant: str

    def __new__(cls, *names: str, variant: str = "") -> Self:
        address = super().__new__(cls, f"{variant}/" * bool(variant) + ".".join(names))
        address.names, address.variant = names, variant
        return address

    @classmethod
    def typed(cls, text: str) -> Self:
        return cls(*map(canonical, text.split(".")))

    def __truediv__(self, name: str | int) -> "Address":
        return Address(*self.names, str(name), variant=self.variant)

    def by(self, variant: str) -> "Address":
        """The same place, for what this variant writes there; with none, for the game's own."""
        return self if variant == self.variant else Address(*self.names, variant=variant)

    @property
    def owner(self) -> str:
        return self.names[0]

    @property
    def key(self) -> str:
        return self.names[-1]

    @property
    def inner(self) -> tuple[str, ...]:
        """The names after its owner's."""
        return self.names[1:]

    @property
    def parent(self) -> "Address":
        return Address(*self.names[:-1], variant=self.variant)
