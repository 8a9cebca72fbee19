"""What a person does to printed paper. The proof plays these steps, and the instructions tell them.

Each `word` names a sentence among the tool's words, and a picture in templates/paper/recipe/.
"""

from dataclasses import dataclass
from typing import ClassVar

_THICKNESS = 0.1  # of office paper, in mm


@dataclass(frozen=True)
class Cut:
    """Cut across the pile, `y` from its top edge, and lay the upper part on the lower."""

    y: float
    word: ClassVar[str] = "cut"


@dataclass(frozen=True)
class CutOut:
    """Cut along every line of a grid, and throw away what lies outside it."""

    xs: tuple[float, ...]
    ys: tuple[float, ...]
    has_strips: bool = False  # between the cards, to throw away too
    word: ClassVar[str] = "cut-out"


@dataclass(frozen=True)
class Slit:
    """Cut across the sheet at `y`, from `start` to `end` only."""

    y: float
    start: float
    end: float
    word: ClassVar[str] = "slit"


@dataclass(frozen=True)
class Fold:
    """Crease the pile `x` from its left edge, and fold the left part away behind the rest."""

    x: float
    word: str = "fold"
    most_creep: float = 0  # that its pages' inner margins can make up for

    def creep(self, depth: int) -> float:
        """How far a piece sticks out when `depth` others are folded round it. One alone gives."""
        return min(max(depth - 1, 0) * _THICKNESS, self.most_creep)


@dataclass(frozen=True)
class FoldOver:
    """Crease a sheet `y` from its top edge, and fold the upper part away behind the rest."""

    y: float
    word: ClassVar[str] = "fold-over"


@dataclass(frozen=True)
class PushIn:
    """Push the ends of a slit strip together into a cross, and close its arms to the right."""

    word: ClassVar[str] = "push-in"


Step = Cut | CutOut | Slit | Fold | FoldOver | PushIn
