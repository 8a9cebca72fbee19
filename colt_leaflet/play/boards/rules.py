"""Reads each of a game's boards, with the pieces for it and what they can do."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from colt_leaflet.diagnostics import AlreadyReported, Problem, Report, suggest
from colt_leaflet.formulas.operands import PLAYERS
from colt_leaflet.model.boards import Board
from colt_leaflet.model.game import Game
from colt_leaflet.model.schema import Entry
from colt_leaflet.model.values import EntryId
from colt_leaflet.play.boards.naming import as_id
from colt_leaflet.play.boards.questions import (
    PLACE,
    Question,
    abilities_of,
    asked_on,
    compile_questions,
)
from colt_leaflet.play.boards.reading import read_surface
from colt_leaflet.play.boards.surface import Surface
from colt_leaflet.source.nodes import Pairs, canonical, duplicate, id_from


@dataclass(frozen=True)
class BoardRules:
    """`pieces` has each piece's questions; None for one with a mistake in them.

    Those that say where a piece can be at all are apart, in `placings`.
    """

    game: Game
    board: Board
    surface: Surface
    pieces: Mapping[str, Mapping[str, Question] | None]
    placings: Mapping[str, list[Question]]

    @property
    def sides(self) -> list[str]:
        return sides_of(self.board)

    def side_name(self, side: str) -> str:
        return EntryId(side) if side in self.game.entries else str(self.board.labels[side])

    @property
    def with_coordinates(self) -> "BoardRules":
        return replace(self, board=self.board.model_copy(update={"coordinates": True}))

    def must_face(self, kind: str) -> bool:
        return any("faced" in question.reads for question in (self.pieces[kind] or {}).values())

    def questions(self, kind: str) -> Mapping[str, Question]:
        if (found := self.pieces[kind]) is None:
            raise AlreadyReported
        return found


def sides_of(board: Board) -> list[str]:
    return [id_from(side) for side in board.sides]


def side_and_kind(words: str, sides: list[str], game: Game) -> tuple[str, str]:
    """`white rook` is white's `rook`, unless only the whole of it is an id."""
    name = as_id(words)
    splits = [(s, name[len(s) + 1 :]) for s in sides if name.startswith(f"{s}-")]
    known = (split for split in (*splits, ("", name)) if split[1] in game.entries)
    return next(known, max(splits, default=("", name)))


def read_boards(game: Game, report: Report) -> dict[str, BoardRules]:
    """A board gets the pieces that its examples place, and any other that can be asked on it."""
    able = [e for e in game.entries.values() if _is_piece(e, game)]
    if able and not game.book.boards and "boards" not in game.lost:
        owner = next(entry for entry in game.lineage(able[0]) if entry.can)
        hint = "add `boards:`, and under it one with a `size`"
        place = (owner.node.key("can") or owner.id).place
        report.error(place, "missing-key", "the game has no board for `can` to be asked on", hint)
    placed = {
        name: dict.fromkeys(_placed_on(board, game)) for name, board in game.book.boards.items()
    }
    for entry in able:
        for typed in (name for one in abilities_of(entry, game).values() for name in one.board):
            with report.catching():
                if typed not in placed:
                    message = f"there is no board `{typed}`"
                    raise game.unknown(typed, typed.place, "unknown-id", message, placed)
                placed[typed][str(entry.id)] = None
    spare = [str(e.id) for e in able if all(e.id not in kinds for kinds in placed.values())]
    found: dict[str, BoardRules] = {}
    misfits: dict[str, list[Report]] = {}
    for name, board in report.until_full(game.book.boards.items()):
        with report.catching():
            _check_sides(board)
            surface = read_surface(board, game)
            pieces: dict[str, Mapping[str, Question] | None] = dict.fromkeys(placed[name])
            met = (*placed[name], *spare)
            here = (str(entry.id) for entry in able if asked_on(name, entry, game))
            placings = {}
            for kind in dict.fromkeys((*here, *placed[name])):
                own = Report()
                with own.catching():
                    asked = compile_questions(game.entries[kind], met, surface, game, own)
                    pieces[kind] = {key: one for key, one in asked.items() if one.does != PLACE}
                    placings[kind] = [one for one in asked.values() if one.does == PLACE]
                if kind in placed[name] or not own.failed():
                    report.extend(own)
                else:
                    misfits.setdefault(kind, []).append(own)
            in_order = {kind: pieces[kind] for kind in map(str, game.entries) if kind in pieces}
            found[name] = BoardRules(game, board, surface, in_order, placings)
    for kind in spare:
        if kind in misfits and len(misfits[kind]) == len(game.book.boards):
            report.extend(misfits[kind][0])
    return found


def _is_piece(entry: Entry, game: Game) -> bool:
    """A parent with `can` only lends it to its children."""
    return not entry.entries and bool(abilities_of(entry, game))


def _placed_on(board: Board, game: Game) -> Iterator[str]:
    sides = sides_of(board)
    for example in game.examples.values():
        if example.board == board.id and isinstance(example.given, Pairs):
            keys = (key for key in example.given if canonical(key) != PLAYERS)
            kinds = (side_and_kind(key, sides, game)[1] for key in keys)
            yield from (kind for kind in kinds if kind in game.entries)


def _check_sides(board: Board) -> None:
    sides = sides_of(board)
    for number, side in enumerate(board.sides):
        if not sides[number]:
            raise Problem(side.place, "bad-id", f"`{side}` cannot be a side", "use a word")
        if (first := sides.index(sides[number])) != number:
            raise duplicate(side, board.sides[first])
    for side in board.labels:
        if side not in sides:
            message = f"`{board.id}` has no side `{side}`"
            raise Problem(side.place, "unknown-value", message, suggest(side, sides))
