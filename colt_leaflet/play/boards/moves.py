"""What a legal move does to a position. scripts/boards/moves.js does the same."""

from typing import NamedTuple

from colt_leaflet.play.boards.answers import Asking, Piece, Position
from colt_leaflet.play.boards.questions import MOVE


class Move(NamedTuple):
    """Legal or not. With no `facing`, the piece keeps its own."""

    asking: Asking
    end: int
    facing: str = ""


class Step(NamedTuple):
    piece: Piece
    route: list[int]
    arrival: Piece
    captured: list[Piece]
    swapped: Piece | None

    def made_in(self, position: Position) -> Position:
        pieces = [piece for piece in position.pieces if piece not in self.captured]
        mover = pieces.index(self.piece)
        if self.swapped:
            pieces[pieces.index(self.swapped)] = self.swapped._replace(space=self.piece.space)
        pieces[mover] = self.arrival
        return position._replace(pieces=tuple(pieces))


def step_of(move: Move, position: Position) -> Step:
    asking, end, facing = move
    piece, rules, does = asking.piece, asking.rules, asking.question.does
    there, swapped = position.on(end), None
    captured = [] if rules.board.stacks or does == "swap" else there
    if does == "jump":
        captured = [*(p for n in asking.blockers(end) for p in position.on(n)), *captured]
    if does == "swap" and there:
        # Of a stack, a marker stays where it lies.
        meant = [p for p in there if _would_answer_alone(p, asking, position)] or there
        swapped = next((p for p in meant if MOVE in (rules.pieces[p.kind] or ())), meant[0])
    arrival = piece._replace(space=end, facing=facing or piece.facing)
    return Step(piece, asking.path(end) or [piece.space, end], arrival, captured, swapped)


def _would_answer_alone(piece: Piece, asking: Asking, position: Position) -> bool:
    rest = tuple(p for p in position.pieces if p.space != piece.space or p is piece)
    alone = Asking(asking.rules, position._replace(pieces=rest), asking.piece, asking.question)
    return alone.allows(piece.space)
