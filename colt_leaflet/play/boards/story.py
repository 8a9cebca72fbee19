"""All that happens in an example on a board, for its words and its picture to tell."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from colt_leaflet.model.values import EntryId, Phrase, Value
from colt_leaflet.play.boards.answers import Finding, Piece, Position
from colt_leaflet.play.boards.moves import Step
from colt_leaflet.play.boards.rules import BoardRules
from colt_leaflet.play.protocol import Trial

_WHOLE_MAP = 24  # spaces: a map of no more is never cropped


@dataclass(frozen=True)
class Story:
    """`positions` has the start, and one after each step. Questions are put to the last."""

    rules: BoardRules
    positions: tuple[Position, ...]
    steps: tuple[Step, ...] = ()
    findings: tuple[Finding, ...] = ()
    refused: tuple[tuple[Piece, int], ...] = ()
    arrows: tuple[list[int], ...] = ()
    marks: tuple[int, ...] = ()
    labels: Mapping[int, str] = field(default_factory=dict)
    crop: list[int] | None = None  # spaces that the author wants the picture to span
    legend: str = "whole"  # or "pieces", or empty for none

    @property
    def shows_the_end(self) -> bool:
        """Its picture stands as it began, under arrows, unless it asks about how it ends."""
        return bool(self.findings or self.refused)

    @property
    def pictured(self) -> Position:
        return self.positions[-1 if self.shows_the_end else 0]

    @property
    def routes(self) -> list[list[int]]:
        return [finding.route for finding in self.findings if finding.route]

    @cached_property
    def shown(self) -> list[int]:
        """The spaces in its picture."""
        surface = self.rules.surface
        spaces, wanted = surface.spaces, self.crop or list(self.what_matters())
        if not wanted or (surface.shape == "map" and not self.crop and len(spaces) <= _WHOLE_MAP):
            return list(range(len(spaces)))
        if surface.shape == "map" and not self.crop:
            return sorted({*wanted, *(end for n in wanted for end in surface.linked.get(n, ()))})
        xs, ys = [spaces[n].x for n in wanted], [spaces[n].y for n in wanted]
        (left, right), (bottom, top) = (min(xs), max(xs)), (min(ys), max(ys))
        if not self.crop:
            left, right = _with_margin(left, right, surface.columns)
            bottom, top = _with_margin(bottom, top, surface.rows)
        return [n for n, s in enumerate(spaces) if left <= s.x <= right and bottom <= s.y <= top]

    def trial(self) -> Trial | None:
        """As scripts/boards/positions.js reads it. It starts where the picture stands."""
        surface, position = self.rules.surface, self.pictured
        pieces = (
            f"{p.side}.{p.kind}.{surface.spaces[p.space].name}~{p.facing}".strip(".~")
            for p in position.pieces
        )
        start = ",".join([str(position.players), *pieces] if position.players else pieces)
        asks = map(self._address, self.findings[:1])
        return Trial("boards", start, surface.id, *asks) if self.rules.pieces else None

    def _address(self, finding: Finding) -> str:
        """`2.move` is put to the third piece, and `all.move.white.` to all of white's."""
        if finding.among:
            return ".".join(("all", finding.question.id, *finding.among))
        return f"{self.pictured.pieces.index(finding.askings[0].piece)}.{finding.question.id}"

    def called(self, piece: Piece) -> Value:
        if not piece.side:
            return EntryId(piece.kind)
        parts = {"side": self.rules.side_name(piece.side), "piece": EntryId(piece.kind)}
        return Phrase("board-piece", parts, piece.notation)

    def located(self, piece: Piece) -> Phrase:
        space = self.rules.surface.said(piece.space)
        return Phrase("board-on", {"piece": self.called(piece), "space": space})

    def asked(self, finding: Finding, is_brief: bool = False) -> Value:
        """The question, and who puts it. `is_brief` says no more than the picture needs."""
        question, piece, pieces = (
            finding.question.name,
            finding.askings[0].piece,
            self.pictured.pieces,
        )
        who: Value = self.located(piece)
        if finding.among:
            side, kind = finding.among
            if not side and not kind:
                return question
            who = self.called(Piece(side, kind, 0)) if kind else self.rules.side_name(side)
        elif is_brief and sum(bool(self.rules.pieces[p.kind]) for p in pieces) == 1:
            return question
        elif is_brief and sum(other.sort == piece.sort for other in pieces) == 1:
            who = self.called(piece)
        return Phrase("board-asks", {"piece": who, "question": question})

    def what_matters(self) -> Iterator[int]:
        yield from (piece.space for position in self.positions for piece in position.pieces)
        paths = (*(step.route for step in self.steps), *self.routes, *self.arrows)
        yield from (space for path in paths for space in path)
        yield from (space for finding in self.findings for space in finding.answers)
        yield from (*(end for _, end in self.refused), *self.marks, *self.labels)


def _with_margin(first: float, last: float, size: int) -> tuple[float, float]:
    """A space to spare on each side, and the board's own edge where that is only one more."""
    return 0 if first <= 2 else first - 1, size - 1 if last >= size - 3 else last + 1
