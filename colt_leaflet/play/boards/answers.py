"""Finds the spaces that answer a piece's question in a position.

templates/web/scripts/boards/answers.js does the same for Try it.
"""

from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from heapq import heappop, heappush
from typing import Any, NamedTuple, TypeAlias

from colt_leaflet.diagnostics import Problem
from colt_leaflet.formulas.evaluate import Scope, evaluate
from colt_leaflet.formulas.operands import PLAYERS
from colt_leaflet.formulas.tree import names_in
from colt_leaflet.play.boards.compass import compass
from colt_leaflet.play.boards.questions import PLACE, Question, abilities_of
from colt_leaflet.play.boards.rules import BoardRules


class Piece(NamedTuple):
    side: str  # or nobody's
    kind: str  # an entry's id
    space: int
    facing: str = ""  # a point of the compass

    @property
    def sort(self) -> "Piece":
        """Wherever it stands, and however it faces."""
        return Piece(self.side, self.kind, 0)

    @property
    def notation(self) -> str:
        return f"{self.side} {self.kind}".strip()


class Position(NamedTuple):
    pieces: tuple[Piece, ...]
    players: int = 0  # where a fact depends on it

    def on(self, space: int) -> list[Piece]:
        return [piece for piece in self.pieces if piece.space == space]


# Each space that can be reached, with the cost of it and the space before it.
_Paths: TypeAlias = dict[int, tuple[int, int]]


class Asking:
    """One question, put by one piece."""

    def __init__(
        self, rules: BoardRules, position: Position, piece: Piece, question: Question
    ) -> None:
        self.rules, self.surface, self.piece, self.question = rules, rules.surface, piece, question
        self._standing: dict[int, list[Piece]] = {}
        for other in position.pieces:
            self._standing.setdefault(other.space, []).append(other)
        names = self._names(position.players)
        self._readers = {
            key: [(name, names[name]) for name in names_in(op)]
            for key, op in question.formulas.items()
        }

    @cached_property
    def answers(self) -> list[int]:
        return list(filter(self.allows, range(len(self.surface.spaces))))

    def allows(self, space: int) -> bool:
        return space != self.piece.space and space in self._within and self._value("to", space)

    def may_stand(self) -> bool:
        """For a question that places a piece, in a position that does not have it yet."""
        return bool(self._value("to", self.piece.space))

    def path(self, end: int) -> list[int]:
        """A cheapest one, if the question follows paths and there is one."""
        if not self.question.follows_paths or end not in self._paths:
            return []
        spaces = [end]
        while spaces[-1] != self.piece.space:
            spaces.append(self._paths[spaces[-1]][1])
        return spaces[::-1]

    def blockers(self, end: int) -> list[int]:
        """The spaces that `between` counts."""
        lines = (line for line in self.surface.lines_from(self.piece.space) if end in line)
        return [n for line in lines for n in line[: line.index(end)] if self._blocks(n)]

    def _names(self, players: int) -> Mapping[str, Callable[[int], Any]]:
        surface, piece, spaces = self.surface, self.piece, self.surface.spaces
        start, is_down = spaces[piece.space], self.rules.sides[1:2] == [piece.side]

        def there(space: int) -> list[Piece]:
            return self._standing.get(space, [])

        def beside(space: int) -> list[Piece]:
            near = (n for n in surface.touching(space) if n in self._standing)
            return [other for n in sorted(near) for other in self._others(n)]

        def distance(space: int) -> int:
            is_map = surface.shape == "map"
            return self._by_links[space][0] if is_map else surface.distance(piece.space, space)

        def faces_here(other: Piece) -> bool:
            way = compass(surface.shape).get(other.facing)
            return way is not None and piece.space in surface.line(other.space, way.step)

        return {
            "empty": lambda n: not there(n),
            "friend": lambda n: any(other.side == piece.side for other in there(n)),
            "enemy": lambda n: any(_are_enemies(other, piece) for other in there(n)),
            "there": lambda n: [other.kind for other in there(n)],
            "beside": lambda n: [other.kind for other in beside(n)],
            "engaged": lambda n: any(_are_enemies(other, piece) for other in beside(n)),
            "space": lambda n: spaces[n].terrain,
            "piece": lambda _: piece.kind,
            "here": lambda _: start.terrain,
            "anywhere": lambda _: [p.kind for n in sorted(self._standing) for p in self._others(n)],
            "watched": lambda n: any(map(faces_here, there(n))),
            "distance": distance,
            "across": lambda n: int(abs(spaces[n].x - start.x)),
            "ahead": lambda n: int(start.y - spaces[n].y if is_down else spaces[n].y - start.y),
            "row": lambda _: int(surface.rows - start.y if is_down else start.y + 1),
            "straight": lambda n: surface.is_straight(piece.space, n),
            "diagonal": lambda n: surface.is_diagonal(piece.space, n),
            "between": lambda n: self._between.get(n, 0),
            "steps": lambda n: self._paths[n][0],
            "reachable": lambda n: n in self._paths,
            "faced": lambda n: n in self._faced,
            PLAYERS: lambda _: players,
        }

    def _value(self, key: str, space: int, otherwise: object = True) -> Any:
        if key not in self._readers:
            return otherwise
        names = {name: read(space) for name, read in self._readers[key]}
        try:
            return evaluate(self.question.formulas[key], Scope([names]))
        except Problem as problem:
            found = problem.diagnostic
            message = f"{found.message}, {self._when(space)}"
            raise Problem(found.place, found.code, message, found.hint) from None

    def _when(self, space: int) -> str:
        start, end = (self.surface.spaces[n].name for n in (self.piece.space, space))
        return f"when `{self.piece.notation}` on {start} asks about {end}"

    def _others(self, space: int) -> list[Piece]:
        """Those on it, but for the piece that is asking."""
        pieces = list(self._standing[space])
        if self.piece in pieces and self.question.does != PLACE:
            pieces.remove(self.piece)
        return pieces

    def _blocks(self, space: int) -> bool:
        return bool(self._value("blocked_by", space, space in self._standing))

    @cached_property
    def _within(self) -> Container[int]:
        """A space with no path is at no number of steps, nor at any distance on a map."""
        if "steps" in self.question.reads:
            return self._paths
        is_by_links = self.surface.shape == "map" and "distance" in self.question.reads
        return self._by_links if is_by_links else range(len(self.surface.spaces))

    @cached_property
    def _faced(self) -> set[int]:
        step = compass(self.surface.shape)[self.piece.facing].step
        return set(self.surface.line(self.piece.space, step))

    @cached_property
    def _between(self) -> dict[int, int]:
        found = {}
        for line in self.surface.lines_from(self.piece.space):
            blockers = 0
            for space in line:
                found[space] = blockers
                blockers += self._blocks(space)
        return found

    @cached_property
    def _by_links(self) -> _Paths:
        return _cheapest(self.piece.space, lambda n: self.surface.linked.get(n, ()), lambda _: 1)

    @cached_property
    def _paths(self) -> _Paths:
        def onward(space: int) -> list[int]:
            if space != self.piece.space and self._value("stop_at", space, False):
                return []
            ends = self.surface.linked.get(space, [])
            if ends and not self._value("by_link", space):
                ends = []
            return self.surface.beside(space) + [n for n in ends if self._value("by_link", n)]

        return _cheapest(self.piece.space, onward, self._cost)

    def _cost(self, space: int) -> int | None:
        if not self._value("through", space):
            return None
        cost = int(self._value("cost", space, 1))
        if cost < 0:
            game = self.rules.game
            formula = abilities_of(game.entries[self.piece.kind], game)[self.question.id].cost
            assert formula is not None
            message = f"the cost is {cost}, {self._when(space)}"
            raise Problem(formula.place, "formula-failed", message, "keep every cost at 0 or more")
        return cost


def _are_enemies(one: Piece, other: Piece) -> bool:
    return bool(one.side and other.side) and one.side != other.side


def _cheapest(
    start: int, onward: Callable[[int], Iterable[int]], cost: Callable[[int], int | None]
) -> _Paths:
    """A space costs the same from every side, so the first path to meet it is a cheapest."""
    paths, met, waiting = {start: (0, start)}, {start}, [(0, 0, start)]
    while waiting:
        spent, _, space = heappop(waiting)
        for beyond in onward(space):
            if beyond not in met:
                met.add(beyond)
                if (price := cost(beyond)) is not None:
                    paths[beyond] = spent + price, space
                    heappush(waiting, (spent + price, len(met), beyond))
    return paths


@dataclass(frozen=True)
class Finding:
    """A question that an example puts: to one piece, or to all of some kind together.

    `among` is the side and the kind that `all` was narrowed to, each of which may be blank.
    """

    askings: tuple[Asking, ...]
    among: tuple[str, str] | None = None

    @property
    def question(self) -> Question:
        return self.askings[0].question

    @property
    def alone(self) -> Asking | None:
        return self.askings[0] if self.among is None else None

    @cached_property
    def answers(self) -> list[int]:
        if self.among and self.question.is_about_the_piece:
            return sorted({asking.piece.space for asking in self.askings if asking.answers})
        return sorted({space for asking in self.askings for space in asking.answers})

    @cached_property
    def route(self) -> list[int]:
        """The way to a piece's only answer, if a path leads there."""
        alone = self.alone
        return alone.path(self.answers[0]) if alone and len(self.answers) == 1 else []
