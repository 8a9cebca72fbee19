"""What Try it needs of a board and its rules, as scripts/boards/types.js has it."""

from collections.abc import Iterator
from math import inf
from typing import Any

from colt_leaflet.diagrams import painter
from colt_leaflet.diagrams.lettering import Lettering, Room
from colt_leaflet.diagrams.scene import Group, Point, Scene
from colt_leaflet.document.figures import artwork_of
from colt_leaflet.document.manuscript import Manuscript
from colt_leaflet.formulas.tree import Op, names_in, walk
from colt_leaflet.model.values import EntryId
from colt_leaflet.play.boards.answers import Piece
from colt_leaflet.play.boards.compass import compass
from colt_leaflet.play.boards.picture.layout import Layout
from colt_leaflet.play.boards.picture.marks import glow, only_answer
from colt_leaflet.play.boards.picture.scene import layout_of
from colt_leaflet.play.boards.picture.shapes import ORIGIN
from colt_leaflet.play.boards.picture.tokens import (
    FACING_SCALE,
    MOST_IN_A_STACK,
    Tokens,
    huddle,
    pointer,
)
from colt_leaflet.play.boards.questions import Question
from colt_leaflet.play.boards.rules import BoardRules

_ROOMY = Room(width=inf, widest=inf)
_WIDEST_MAP = 3000
# The reason that the page can give by itself, when a test that reads only these names fails.
_REASONS = {
    "path": {"steps", "reachable"},
    "distance": {"distance"},
    "between": {"between"},
    "line": {"straight", "diagonal", "faced"},
    "pieces": {"empty", "friend", "enemy", "there"},
    "terrain": {"space"},
}


def boards_as_data(manuscript: Manuscript) -> dict[str, Any]:
    """Those that an example on the page is played on."""
    game = manuscript.edition.game
    shown = {example.board for example in game.examples.values() if game.shows(example, "web")}
    boards = manuscript.edition.boards.items()
    return {name: _as_data(rules, manuscript) for name, rules in boards if name in shown}


def _as_data(rules: BoardRules, manuscript: Manuscript) -> dict[str, Any]:
    surface, text = rules.surface, manuscript.edition.language.text
    room = Room(widest=_WIDEST_MAP) if surface.shape == "map" else _ROOMY
    lettering = Lettering(text, manuscript.fonts.width, room)
    # What a tap did is told by the names of spaces.
    layout = layout_of(rules.with_coordinates, range(len(surface.spaces)), lettering)
    terrain = (space.terrain for space in surface.spaces if space.terrain)
    picture = _with_every_part(layout, Tokens(rules, lettering))
    asked = {
        kind: [*rules.questions(kind).values(), *rules.placings[kind]] for kind in rules.pieces
    }
    questions: list[dict[str, Any]] = []

    def number(question: Question) -> int:
        """Many pieces inherit one question, and the page holds it once."""
        if (told := _question(question)) not in questions:
            questions.append(told)
        return questions.index(told)

    return {
        "shape": surface.shape,
        "columns": surface.columns,
        "rows": surface.rows,
        "hasEightNeighbours": surface.has_eight_neighbours,
        "fewestPlayers": (rules.game.book.players or [2])[0],
        "stacks": rules.board.stacks,
        "spaces": [
            [space.name, space.x, space.y, space.terrain, *_rounded(layout.centres[n])]
            for n, space in enumerate(surface.spaces)
        ],
        "compass": [
            [name, *step, degrees] for name, (step, degrees) in compass(surface.shape).items()
        ],
        "facingScale": FACING_SCALE,
        "linked": {str(space): ends for space, ends in surface.linked.items()},
        "roads": {f"{a} {b}": road.outline for (a, b), road in layout.roads.items() if a < b},
        "sides": [[side, text(rules.side_name(side))] for side in rules.sides],
        "pieces": [[kind, list(map(number, some))] for kind, some in asked.items()],
        "questions": questions,
        "names": {name: text(EntryId(name)) for name in dict.fromkeys((*terrain, *rules.pieces))},
        "picture": painter.for_web(picture, "", artwork_of(manuscript.icons, None)),
        "size": _rounded(Point(picture.width, picture.height)),
        "cell": _rounded(layout.cell),
        "huddles": [
            [
                [*_rounded(Point(x, y + layout.seat)), scale]
                for (x, y), scale in huddle(count, layout)
            ]
            for count in range(1, MOST_IN_A_STACK + 1)
        ],
    }


def _question(question: Question) -> dict[str, Any]:
    conditions = (op for some in question.sentences.values() for op, _ in some if op)
    return {
        "id": question.id,
        "name": question.name,
        "does": question.does,
        "most": question.most,
        "isAboutThePiece": question.is_about_the_piece,
        "reads": sorted(question.reads),
        "alsoReads": sorted(set[str]().union(*map(names_in, conditions)) - question.reads),
        "formulas": {key: op.as_json() for key, op in question.formulas.items()},
        "tests": list(_tests(question.formulas["to"])),
        "sentences": {
            key: [[op and op.as_json(), words] for op, words in some]
            for key, some in question.sentences.items()
        },
    }


def _tests(op: Op) -> Iterator[list[Any]]:
    """The parts that `and` joins, each with the reason that its failing gives."""
    if op.name == "and":
        yield from (test for part in op.arguments for test in _tests(part))
    elif read := names_in(op) - {"piece"}:
        for reason in (reason for reason, names in _REASONS.items() if read <= names):
            # `not straight` fails for a space that is in line.
            if reason != "line" or all(part.name in ("var", "or") for part in walk(op)):
                yield [op.as_json(), reason]


def _rounded(point: Point) -> list[float]:
    return [round(point.x, 1), round(point.y, 1)]


def _with_every_part(layout: Layout, tokens: Tokens) -> Scene:
    """Hidden at the origin, each in a frame of its own, for the script to copy into place.

    They are the marks for an empty space and a taken one, the glow, the pointer,
    and each piece for each side.
    """
    marks = only_answer(layout, ORIGIN, False, (0,)), only_answer(layout, ORIGIN, True, (1,))
    kinds = (
        Piece(side, kind, 0) for kind in tokens.rules.pieces for side in (*tokens.rules.sides, "")
    )
    pieces = (tokens.drawn(piece, ORIGIN, layout.radius, (n,)) for n, piece in enumerate(kinds, 4))
    facing = Group(ORIGIN, (pointer(layout.radius, 0),), (), (3,))
    return layout.ground._replace(
        marks=marks, pieces=(glow(layout, ORIGIN, (2,)), facing, *pieces), plate="try"
    )
