"""Tells a story in a sentence for each frame. Together they are its text alternative."""

from collections.abc import Iterator

from colt_leaflet.model.values import EntryId, Phrase, Value
from colt_leaflet.play.boards.answers import Piece
from colt_leaflet.play.boards.moves import Step
from colt_leaflet.play.boards.story import Story
from colt_leaflet.play.boards.surface import PLAIN

_MOST_SAID = 40  # spaces of one terrain


def narration(story: Story, frame: int) -> tuple[Phrase, ...]:
    said = _step(story, story.steps[frame - 1]) if frame else _start(story)
    return (*said, *(_findings(story) if frame == len(story.steps) else ()))


def _start(story: Story) -> Iterator[Phrase]:
    surface = story.rules.surface
    if len(story.shown) == len(surface.spaces):
        yield Phrase("board-shown", {"n": len(story.shown)})
    else:
        # Rows of hexes differ in length, so the last space need not be a corner.
        slant = sorted((s.x + s.y, s.y, n) for n in story.shown for s in [surface.spaces[n]])
        start, end = surface.said(slant[0][-1]), surface.said(slant[-1][-1])
        yield Phrase("board-part", {"start": start, "end": end})
    terrain: dict[str, list[int]] = {}
    for space in story.shown:
        if surface.spaces[space].sign != PLAIN:
            terrain.setdefault(surface.spaces[space].terrain, []).append(space)
    for name, spaces in terrain.items():
        if len(spaces) <= _MOST_SAID:
            yield _listing(story, EntryId(name), spaces)
    alike: dict[Piece, list[int]] = {}
    for piece in story.positions[0].pieces:
        alike.setdefault(piece._replace(space=0), []).append(piece.space)
    yield from (_listing(story, _faces(story, piece), spaces) for piece, spaces in alike.items())


def _faces(story: Story, piece: Piece) -> Value:
    if not piece.facing:
        return story.called(piece)
    way = Phrase(f"board-{piece.facing}")
    return Phrase("board-facing", {"piece": story.called(piece), "way": way})


def _step(story: Story, step: Step) -> Iterator[Phrase]:
    parts: dict[str, Value] = {
        "piece": story.located(step.piece),
        "space": story.rules.surface.said(step.route[-1]),
    }
    if step.captured:
        yield Phrase("board-captures", parts | {"other": tuple(map(story.called, step.captured))})
    elif step.swapped:
        yield Phrase("board-swaps", parts | {"other": story.located(step.swapped)})
    else:
        yield Phrase("board-moves", parts)
    yield from _way(story, step.route)
    if step.arrival.facing != step.piece.facing:
        yield _listing(story, _faces(story, step.arrival), [step.arrival.space])


def _way(story: Story, route: list[int]) -> Iterator[Phrase]:
    if route[2:]:
        yield _listing(story, Phrase("board-by-way-of"), route[1:-1])


def _findings(story: Story) -> Iterator[Phrase]:
    said = story.rules.surface.said
    for finding in story.findings:
        yield _listing(story, story.asked(finding), finding.answers)
        yield from _way(story, finding.route)
    for piece, end in story.refused:
        yield Phrase("board-refuses", {"piece": story.located(piece), "space": said(end)})
    for arrow in story.arrows:
        yield Phrase("board-arrow", {"start": said(arrow[0]), "end": said(arrow[-1])})
    if story.marks:
        yield _listing(story, Phrase("board-marked"), list(story.marks))
    yield from (_listing(story, words, [n]) for n, words in story.labels.items())


def _listing(story: Story, what: Value, spaces: list[int]) -> Phrase:
    said = tuple(map(story.rules.surface.said, spaces))
    return Phrase("board-listing", {"what": what, "spaces": said})
