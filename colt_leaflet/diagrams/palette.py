"""The colours that a page and its diagrams share."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Palette:
    ink: str
    accent: str
    wash: str
    low_ink: bool
