"""A text that variants have added to. Each part keeps its own place, and its own translation."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from colt_leaflet.diagnostics import Place
from colt_leaflet.source.nodes import Text


class Part(NamedTuple):
    variant: str  # that appended it; none, for the text that was there
    text: Text
    start: int = 0  # in the whole


class Joined(Text):
    parts: tuple[Part, ...]

    def __new__(cls, whole: str, parts: Iterable[Part]) -> Self:
        kept = tuple(parts)
        joined = super().__new__(cls, whole, kept[0].text.span)
        joined.parts = kept
        return joined

    @property
    def place(self) -> Place:
        return self.parts[-1].text.place

    def place_of(self, start: int, end: int) -> Place:
        """In the last part that the stretch reaches, since the text was sound before that came."""
        _, text, offset = next((p for p in self.parts[::-1] if p.start < end), self.parts[0])
        return text.place_of(max(start - offset, 0), min(end - offset, len(text)))


def parts_of(text: Text) -> tuple[Part, ...]:
    return text.parts if isinstance(text, Joined) else (Part("", text),)


def in_a_row(parts: Iterable[Part]) -> Joined:
    """With a space between each and the next."""
    whole, placed = "", []
    for part in parts:
        whole += " " if whole else ""
        placed.append(part._replace(start=len(whole)))
        whole += part.text
    return Joined(whole, placed)
