"""What Try it needs of a board and its rules, as scripts/boards/types.js has it."""

from collections.abc import Mapping
from dataclasses import replace
from math import inf
from typing import Any

from colt_leaflet.diagrams import painter
from colt_leaflet.diagrams.lettering import Lettering, Room
from colt_leaflet.diagrams.scene import Group, Point, Scene
from colt_leaflet.document.figures import artwork_of
from colt_leaflet.document.manuscript import Manuscript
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
    named = replace(rules, board=rules.board.model_copy(update={"coordinates": True}))
    layout = layout_of(named, range(len(surface.spaces)), lettering)
    terrain = (space.terrain for space in surface.spaces if space.terrain)
    picture = _with_every_part(layout, Tokens(rules, lettering))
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
        "pieces": [[kind, _questions(rules.questions(kind))] for kind in rules.pieces],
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


def _questions(questions: Mapping[str, Question]) -> list[dict[str, Any]]:
    return [
        {
            "id": question.id,
            "name": question.name,
            "does": question.does,
            "reads": sorted(question.reads),
            "formulas": {key: op.as_json() for key, op in question.formulas.items()},
        }
        for question in questions.values()
    ]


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
