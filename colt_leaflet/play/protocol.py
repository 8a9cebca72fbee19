"""The boundary between the tool and a game's rules."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Protocol, TypeVar

from colt_leaflet.model.values import Phrase, Value
from colt_leaflet.source.nodes import Node, Text

State = TypeVar("State")
Move = TypeVar("Move")


@dataclass(frozen=True)
class View:
    """One state as its readers see it. Expectations, prose and diagrams all read this."""

    values: Mapping[str, Value]
    narration: tuple[Phrase, ...]  # of the move that led here
    exercised: frozenset[str]  # ids of the entries whose rule that move used
    scene: Any  # whatever the same engine's `draw` needs


@dataclass(frozen=True)
class Drawing:
    """A template and what it needs. An SVG's `width` is in ems of the body text."""

    template: str
    context: Mapping[str, Any]
    width: float | None = None


class Pen(Protocol):
    """What drawing needs to know of language and type."""

    def text(self, value: Value) -> str: ...
    def width(self, text: str) -> float: ...  # in ems
    def colour(self, entry_id: str) -> str | None: ...


class Engine(Protocol[State, Move]):
    """`str(move)` is the move as an author writes it, and `moves` alone decides what is legal."""

    def start(self, given: Node) -> State: ...
    def moves(self, state: State) -> Sequence[Move]: ...
    def apply(self, state: State, move: Move) -> State: ...
    def view(self, state: State) -> View: ...
    def draw(self, views: Sequence[View], pen: Pen) -> Drawing: ...


class GameEngine(Engine[State, Move], Protocol):
    """An engine that plays whole games. At the end, a view has `seats` and `winners`."""

    @property
    def players(self) -> range: ...
    @property
    def to_exercise(self) -> Sequence[str]: ...
    def check_notation(self, state: State, typed: Text) -> None:
        """Raise `Problem` if this is no move at all, lest a typo pass for an illegal move."""

    def deal(self, players: int, rng: Random) -> State: ...
    def faults(self, state: State) -> list[str]: ...
    def is_over(self, state: State) -> bool: ...
