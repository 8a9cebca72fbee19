"""Adds a key to a train's signs: beside it, if there is room."""

from math import ceil

from colt_leaflet.diagrams.lettering import Lettering
from colt_leaflet.diagrams.scene import (
    WHOLE_STORY,
    Arrow,
    ArrowKind,
    Frames,
    Group,
    Label,
    Mark,
    Point,
    Scene,
    Token,
)
from colt_leaflet.games.colt_express.diagram import artwork
from colt_leaflet.model.values import Phrase

_SIGNS = ("key-was", "key-move", "key-shot", "key-punch", "key-bullet")
_SIGN, _LINE, _APART = 25, 19, 12
_STILL: Frames = (WHOLE_STORY,)


def with_key(scene: Scene, lettering: Lettering) -> Scene:
    room = lettering.room
    size = room.label * max(scene.width / room.widest, 1)
    words = [lettering.text(Phrase(sign)) for sign in _SIGNS]
    column = _SIGN + max(map(lettering.width, words)) * size + 5
    beside = room.width - scene.width - _APART
    is_beside = beside >= 2 * column
    across = 2 if is_beside else max(int(scene.width / column), 1)
    height = _LINE * ceil(len(words) / across)
    left = scene.width + _APART if is_beside else 1
    top = max(scene.height - height, 0) / 2 if is_beside else scene.height + 3
    places = [
        Point(round(left + n % across * column, 1), top + (n // across + 0.5) * _LINE)
        for n in range(len(words))
    ]
    was, move, shot, punch, bullet = (Point(x + 10, y) for x, y in places)
    shadow = Token(artwork.SILHOUETTE, artwork.SHADOW, has_edge=False)
    labels = tuple(
        Label(text, Point(x + _SIGN, y + size / 3), size)
        for text, (x, y) in zip(words, places, strict=True)
    )

    def arrow(kind: ArrowKind, at: Point) -> Arrow:
        return Arrow(kind, Point(at.x - 9, at.y), Point(at.x + 10, at.y), _STILL)

    return scene._replace(
        width=round(max(scene.width, left + across * column - 5), 1),
        height=max(scene.height, top + height),
        pieces=(*scene.pieces, Group(Point(was.x - 6.5, was.y + 8.5), (shadow,), (), _STILL)),
        arrows=(*scene.arrows, arrow("move", move), arrow("attack", shot)),
        marks=(
            *scene.marks,
            Mark(punch, _STILL, artwork.BURST),
            Mark(bullet, _STILL, artwork.BULLET),
        ),
        tags=(*scene.tags, Group(Point(0, 0), (), labels, _STILL)),
    )
