"""Builds the scene of an example's train."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from colt_leaflet.diagrams.lettering import Lettering
from colt_leaflet.diagrams.scene import (
    EM,
    WHOLE_STORY,
    Colour,
    Fill,
    Frame,
    Frames,
    Group,
    Label,
    Mark,
    Point,
    Scene,
    Token,
)
from colt_leaflet.games.colt_express.diagram import artwork
from colt_leaflet.games.colt_express.diagram.cards import cards_in_rows
from colt_leaflet.games.colt_express.diagram.frames import Hit, Journey, Occupant, Slot, sights
from colt_leaflet.games.colt_express.diagram.layout import Layout
from colt_leaflet.games.colt_express.diagram.names import Name, in_lines
from colt_leaflet.games.colt_express.state import MARSHAL, State
from colt_leaflet.model.values import Amount, EntryId, Phrase

_USUAL_WIDTH, _WIDEST = 19 * EM, 36 * EM  # past that, nobody is drawn with their loot
_WORD_SPACE = 0.4  # in ems


def train_scene(
    states: Sequence[State], lettering: Lettering, symbol: str, colours: Mapping[str, str | None]
) -> Scene:
    room, seen = lettering.room, sights(states)
    if not room.has_steps:
        seen = {sight: (WHOLE_STORY,) for sight, frames in seen.items() if WHOLE_STORY in frames}
    occupants = [sight for sight in seen if isinstance(sight, Occupant)]
    journeys = [sight for sight in seen if isinstance(sight, Journey)]
    for shows_held in (True, False):
        style = _Looks(lettering, symbol, colours, shows_held)
        looks = {occupant: style.of(occupant) for occupant in occupants}
        widths: dict[Slot, float] = {}
        for occupant, look in looks.items():
            widths[occupant.slot] = max(widths.get(occupant.slot, 0), look.width)
        train = Layout(states[0].cars, widths, journeys, min(_USUAL_WIDTH, room.width))
        if train.width <= _WIDEST:
            break
    # A train that is too long for its room will be shrunk, and its words must not be.
    size = round(room.label * max(train.width / room.widest, 1), 2)
    lines = _lines(train, looks, seen, size)
    above, below = (
        size * max((len(found) for (_, up), found in lines.items() if up == on_roof), default=0)
        for on_roof in (True, False)
    )
    train.lower(above)
    foot = round(train.rail + 4 + below, 1)
    cards = cards_in_rows(states, lettering, train.width, foot + 2, size)
    shape = train.lefts, train.car, train.roof, train.floor
    return Scene(
        width=max([train.width, *(card.at.x + card.width + 1 for card in cards)]),
        height=cards[-1].at.y + cards[-1].height + 2 if cards else foot,
        spaces=artwork.coachwork(*shape),
        scenery=artwork.rolling_stock(*shape),
        pieces=tuple(
            Group(train.feet(one.slot), look.tokens, (), seen[one]) for one, look in looks.items()
        ),
        arrows=tuple(train.arrow(one, seen[one]) for one in journeys if one.kind != "punch"),
        marks=(
            *(
                Mark(train.between(a), seen[a], artwork.BURST)
                for a in journeys
                if a.kind == "punch"
            ),
            *(
                Mark(train.chest(hit.slot), frames, artwork.BULLET)
                for hit, frames in seen.items()
                if isinstance(hit, Hit)
            ),
        ),
        cards=cards,
        has_bare_pieces=True,
        tags=(*_tags(train, lines, size), *(_car_numbers(train, states) if room.has_steps else ())),
    )


class _Shape(NamedTuple):
    outline: str
    fill: Fill
    width: float
    label: str
    is_bold: bool = False


class _Look(NamedTuple):
    """The names' places are from its left, and their widths in ems."""

    tokens: tuple[Token, ...]
    names: tuple[Name, ...]
    width: float


_Lines = dict[tuple[Frame, bool], list[list[Name]]]  # by frame, and whether they are of the roofs


def _lines(
    train: Layout,
    looks: Mapping[Occupant, _Look],
    seen: Mapping[Occupant | Journey | Hit, Frames],
    size: float,
) -> _Lines:
    wanted: dict[tuple[Frame, bool], list[Name]] = {}
    for one, look in looks.items():
        for frame in seen[one]:
            wanted.setdefault((frame, one.slot.space.on_roof), []).extend(
                name._replace(middle=train.x[one.slot] + name.middle, width=name.width * size)
                for name in look.names
            )
    return {level: in_lines(names, train.width) for level, names in wanted.items()}


def _tags(train: Layout, lines: _Lines, size: float) -> tuple[Group, ...]:
    """Over those on the roofs, and under the rail for those inside."""
    found: dict[Label, Frames] = {}
    for (frame, on_roof), level in lines.items():
        for number, line in enumerate(level):
            over = train.roof - artwork.PAWN_HEIGHT - 2 - number * size
            y = over if on_roof else train.rail + 2.5 + (number + 0.8) * size
            for name in line:
                x = name.middle - (name.width - _WORD_SPACE * size) / 2
                label = Label(name.text, Point(round(x), round(y)), size, name.is_bold)
                found[label] = (*found.get(label, ()), frame)
    together: dict[Frames, tuple[Label, ...]] = {}
    for label, frames in found.items():
        together[frames] = (*together.get(frames, ()), label)
    return tuple(Group(Point(0, 0), (), labels, frames) for frames, labels in together.items())


def _car_numbers(train: Layout, states: Sequence[State]) -> tuple[Group]:
    """Between the wheels, for the sentences that tell each step."""
    labels = tuple(
        Label(str(number), Point(left + train.car // 2 - 3, train.rail), is_bold=True)
        for number, left in enumerate(train.lefts[1:], 1)
    )
    return (Group(Point(0, 0), (), labels, tuple(range(len(states)))),)


@dataclass(frozen=True)
class _Looks:
    """How pawns and loot are drawn. What has gone leaves a shadow, which has no name."""

    lettering: Lettering
    symbol: str
    colours: Mapping[str, str | None]
    shows_held: bool

    def of(self, occupant: Occupant) -> _Look:
        tokens, names, x = [], [], 0.0
        for outline, fill, width, label, is_bold in self._shapes(occupant):
            if occupant.gone:
                shadow = artwork.SILHOUETTE if outline == artwork.PAWN else outline
                tokens.append(Token(shadow, artwork.SHADOW, x, has_edge=False))
            else:
                tokens.append(Token(outline, fill, x))
                length = self.lettering.width(label) + _WORD_SPACE
                names += [Name(x + width / 2, length, label, is_bold)] if label else []
            x += width
        return _Look(tuple(tokens), tuple(names), x)

    def _shapes(self, occupant: Occupant) -> Iterator[_Shape]:
        thing = occupant.slot.thing
        if isinstance(thing, str):
            yield self._pawn(thing)
            heaps = Counter(occupant.held if self.shows_held else ())
        else:
            heaps = Counter({thing: occupant.number})
        for loot, number in heaps.items():
            is_priced = loot.kind == "purse"
            label = self.lettering.text(Amount(loot.value, self.symbol)) if is_priced else ""
            label += f"×{number}" if number > 1 else ""
            fill = artwork.ICE if loot.kind == "gem" else artwork.LEATHER
            yield _Shape(artwork.LOOT[loot.kind], fill, artwork.LOOT_SIZE, label)

    def _pawn(self, who: str) -> _Shape:
        if who == MARSHAL:
            name = self.lettering.text(Phrase("the-marshal"))
            return _Shape(artwork.STAR, artwork.GOLD, artwork.STAR_WIDTH, name, True)
        fill: Fill = Colour(own) if (own := self.colours[who]) else "blank"
        name = self.lettering.text(EntryId(who))
        return _Shape(artwork.PAWN, fill, artwork.PAWN_WIDTH, name, True)
