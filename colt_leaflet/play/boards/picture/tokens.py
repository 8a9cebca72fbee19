"""How each piece looks. Sides differ in shape, or as light from dark, so colour is never needed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from colt_leaflet.diagrams.colours import INK, WHITE, contrast, mix, text_on
from colt_leaflet.diagrams.lettering import Lettering, length
from colt_leaflet.diagrams.scene import Colour, Emblem, Frames, Group, Label, Point, Token
from colt_leaflet.model.values import EntryId
from colt_leaflet.play.boards.answers import Piece
from colt_leaflet.play.boards.compass import compass
from colt_leaflet.play.boards.picture import shapes
from colt_leaflet.play.boards.picture.layout import GRID_LINE, Layout
from colt_leaflet.play.boards.rules import BoardRules

_BY_NAME = {
    "white": WHITE, "black": INK, "red": "#c0322b", "blue": "#1f5fa8", "yellow": "#f2c531",
    "green": "#2c7a3f", "orange": "#ee8a2a", "purple": "#71409b", "pink": "#f2a5c0",
    "brown": "#7a4a22", "grey": "#a9a9a9", "gray": "#a9a9a9",
}  # fmt: skip
_NOBODYS = "#f4d98b"  # among pieces that have sides
_STATUES = (*"♚♛♜♝♞♟", "mdi:chess-")  # icons that are a whole piece already
FACING_SCALE = 0.84  # of a piece that leaves room for its pointer
MOST_IN_A_STACK = 7  # of different kinds, that are drawn


@dataclass(frozen=True)
class Tokens:
    rules: BoardRules
    lettering: Lettering

    def drawn(
        self, piece: Piece, at: Point, radius: float, frames: Frames, has_left: bool = False
    ) -> Group:
        if not piece.facing:
            return self._upright(piece, at, radius, frames, has_left)
        body = self._upright(piece, at, radius * FACING_SCALE, frames, has_left)
        degrees = compass(self.rules.surface.shape)[piece.facing].degrees
        return body._replace(tokens=(pointer(radius, degrees), *body.tokens))

    def _upright(
        self, piece: Piece, at: Point, radius: float, frames: Frames, has_left: bool
    ) -> Group:
        colour, entry = self._colour(piece), self.rules.game.entries[piece.kind]
        is_solid = self._are_light_and_dark and bool(piece.side) and text_on(colour) == WHITE
        fill = Colour(colour, INK if is_solid else WHITE)
        on_it = Colour(WHITE if text_on(colour) == WHITE else INK, WHITE if is_solid else INK)
        if self.is_statue(piece):
            edge = GRID_LINE if has_left else on_it if is_solid else Colour(INK)
            statue = Emblem(
                piece.kind,
                shapes.ORIGIN,
                radius * 2.25,
                Colour(WHITE, WHITE) if has_left else fill,
                edge,
            )
            return Group(at, (), (), frames, emblems=(statue,))
        token = Token(shapes.nth_shape(self._shape(piece), radius), fill)
        on_it = GRID_LINE if has_left else on_it
        if entry.icon:
            emblem = Emblem(piece.kind, shapes.ORIGIN, radius * 1.36, on_it)
            return Group(at, (token,), (), frames, has_left, (emblem,))
        letters, least = self._initials[piece.kind], self.lettering.room.label
        size = round(
            max(least, min(radius * 1.15, radius * 1.5 / self.lettering.width(letters))), 2
        )
        label = Label(letters, Point(0, size * 0.35), size, True, "middle", on_it)
        return Group(at, (token,), (label,) if self._has_letters(radius) else (), frames, has_left)

    def stack(self, pieces: Sequence[Piece], layout: Layout, frames: Frames) -> Iterator[Group]:
        """Those on one space. Any that are alike are drawn once, with their number."""
        counts = list(Counter(pieces).items())[:MOST_IN_A_STACK]
        centre = shapes.moved(layout.centres[pieces[0].space], 0, layout.seat)
        for (piece, count), (at, scale) in zip(counts, huddle(len(counts), layout), strict=True):
            place, radius = shapes.moved(centre, *at), layout.radius * scale
            yield self.drawn(piece, place, radius, frames)
            if count > 1 and self._has_letters(layout.radius):
                aside = (radius * 1.6, 0) if layout.is_map else (radius * 0.75, radius * 0.7)
                yield self.tag(f"×{count}", shapes.moved(place, *aside), frames)

    def tag(self, text: str, at: Point, frames: Frames) -> Group:
        """A few characters on a blank ground."""
        size = self.lettering.room.label
        width = max(self.lettering.width(text) * size + 3, size * 1.1)
        token = Token(shapes.box(width, size * 1.1, size * 0.4), "blank")
        return Group(
            at, (token,), (Label(text, Point(0, size * 0.35), size, True, "middle"),), frames
        )

    def width(self, piece: Piece) -> float:
        """That its initials need."""
        return length(self._initials.get(piece.kind, ""), self.lettering)

    def is_statue(self, piece: Piece) -> bool:
        icon = (self.rules.game.entries[piece.kind].icon or "").lower()
        is_clear = (self._are_light_and_dark and bool(piece.side)) or not self.rules.sides
        return is_clear and icon.startswith(_STATUES)

    def _has_letters(self, radius: float) -> bool:
        """Text is never made smaller, so the tiniest pieces go without."""
        return radius * 2 >= self.lettering.room.label * 0.9

    def _shape(self, piece: Piece) -> int:
        sides = self.rules.sides
        if self._are_light_and_dark:
            return 0 if piece.side else 1
        return sides.index(piece.side) if piece.side else len(sides)

    def _colour(self, piece: Piece) -> str:
        if piece.side:
            return self._side_colours[piece.side]
        return self.rules.game.entries[piece.kind].colour or (
            _NOBODYS if self.rules.sides else WHITE
        )

    @cached_property
    def _side_colours(self) -> dict[str, str]:
        """An entry's own, or the one that the side is named for, or else the next that is free."""
        entries = self.rules.game.entries
        own = {
            side: (side in entries and entries[side].colour) or _BY_NAME.get(side)
            for side in self.rules.sides
        }
        free = (colour for colour in _BY_NAME.values() if colour not in own.values())
        return {side: colour or next(free, mix(INK, WHITE, 0.5)) for side, colour in own.items()}

    @cached_property
    def _are_light_and_dark(self) -> bool:
        colours = list(self._side_colours.values())
        return len(colours) == 2 and contrast(*colours) >= 7

    @cached_property
    def _initials(self) -> dict[str, str]:
        """One letter, or two where one would be shared."""
        entries = self.rules.game.entries
        kinds = [kind for kind in self.rules.pieces if not entries[kind].icon]
        names = {
            kind: "".join(filter(str.isalnum, self.lettering.text(EntryId(kind)))) or kind
            for kind in kinds
        }
        firsts, found = Counter(name[0].upper() for name in names.values()), dict[str, str]()
        for kind, name in names.items():
            first = name[0].upper()
            seconds = (*filter(str.isupper, name[1:]), *name[1:], *map(str, range(len(kinds))))
            pairs = (first + second for second in seconds if first + second not in found.values())
            found[kind] = first if firsts[first] == 1 else next(pairs)
        return found


def pointer(radius: float, degrees: float) -> Token:
    """Under a piece, to show the way that it faces."""
    points = ((FACING_SCALE, -36), (1.58, 0), (FACING_SCALE, 36))
    corners = (shapes.corners(1, radius * far, degrees + turn)[0] for far, turn in points)
    return Token(shapes.polygon(corners), Colour(INK, INK))


def huddle(count: int, layout: Layout) -> list[tuple[Point, float]]:
    """Where each of several pieces stands in one space, and its scale."""
    if count == 1:
        return [(shapes.ORIGIN, 1)]
    if layout.is_map:
        step = min(2.1 * layout.radius, (layout.cell.x - 1.6 * layout.radius) / (count - 1))
        return [(Point((n - (count - 1) / 2) * step, 0), 0.95) for n in range(count)]
    scale = 0.7 if count == 2 else 0.6 if count < 5 else 0.48
    return [(at, scale) for at in shapes.corners(count, layout.radius * (1.24 - scale), 225)]
