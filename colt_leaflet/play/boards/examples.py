"""Plays an example on a board. A mistake in it is an error at its line."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from colt_leaflet.diagnostics import AlreadyReported, Problem, Report, quoted
from colt_leaflet.model import values
from colt_leaflet.model.game import Game
from colt_leaflet.model.schema import Example
from colt_leaflet.play.boards.answers import Piece, Position
from colt_leaflet.play.boards.moves import Step, step_of
from colt_leaflet.play.boards.naming import space_called, spaces_along
from colt_leaflet.play.boards.narration import narration
from colt_leaflet.play.boards.notation import items_of, read_move, read_position
from colt_leaflet.play.boards.picture.scene import scene_of
from colt_leaflet.play.boards.results import Results, check_result
from colt_leaflet.play.boards.rules import BoardRules
from colt_leaflet.play.boards.story import Story
from colt_leaflet.play.expectations import each_expectation
from colt_leaflet.play.protocol import Played, View
from colt_leaflet.source import limits
from colt_leaflet.source.nodes import Text

_MOST_OFFERED = 40


def play_on_a_board(
    example: Example, boards: Mapping[str, BoardRules], game: Game, report: Report
) -> Played:
    name = example.board
    assert name is not None
    if name not in game.book.boards:
        message = f"there is no board `{name}`"
        raise game.unknown(name, name.place, "unknown-id", message, game.book.boards)
    for key in filter(None, map(example.node.key, ("procedure", "cards"))):
        message, hint = f"an example on a board has no `{key}`", "make it two examples"
        raise Problem(key.place, "unknown-key", message, hint)
    if name not in boards:
        raise AlreadyReported
    story = _tell(example, boards[name], report)
    views = tuple(
        View(Results(story, position), narration(story, frame), frozenset())
        for frame, position in enumerate(story.positions)
    )
    return Played(views, partial(scene_of, story, f"board_{example.id}"), story.trial())


def _tell(example: Example, rules: BoardRules, report: Report) -> Story:
    positions, steps = [read_position(example.given, rules)], []
    for typed in example.play[limits.LIST_ITEMS :]:
        raise limits.exceeded(typed.place, "moves", limits.LIST_ITEMS, "split the example")
    for typed in example.play:
        steps.append(_step(typed, positions[-1], rules))
        positions.append(steps[-1].made_in(positions[-1]))
    story = Story(rules, tuple(positions), tuple(steps), legend=example.legend)
    findings, refused = {}, []
    for name, wanted in report.until_full(each_expectation(example.expect.items())):
        with report.catching():
            if found := check_result(example, name, wanted, story):
                findings[found.among or found.askings[0].piece, found.question.id] = found
    for typed in report.until_full(example.refused):
        with report.catching():
            refused.append(_refused(typed, positions[-1], rules))
    story = replace(story, findings=tuple(findings.values()), refused=tuple(refused))
    return _annotated(story, example, report)


def _annotated(story: Story, example: Example, report: Report) -> Story:
    """With what is only drawn."""
    surface, game = story.rules.surface, story.rules.game
    arrows, marks, labels, crop = [], [], {}, None
    for text in report.until_full(example.arrows):
        with report.catching():
            arrows.append(spaces_along(text, surface, game))
    for text in report.until_full(item for line in example.mark for item in items_of(line)):
        with report.catching():
            marks.append(space_called(text, text, surface, game))
    for text, words in report.until_full(example.labels.items()):
        with report.catching():
            labels[space_called(text, text, surface, game)] = str(words)
    with report.catching():
        crop = _crop(example.crop, story)
    return replace(story, arrows=tuple(arrows), marks=tuple(marks), labels=labels, crop=crop)


def _step(typed: Text, position: Position, rules: BoardRules) -> Step:
    asking, end, _ = move = read_move(typed, position, rules)
    if not asking.allows(end):
        names = [rules.surface.spaces[n].name for n in (asking.piece.space, *asking.answers)]
        legal = quoted((f"{names[0]} to {name}" for name in names[1:]), _MOST_OFFERED)
        hint = f"the legal moves are {legal}" if legal else f"`{asking.piece.notation}` has none"
        raise Problem(typed.place, "illegal-move", f"`{typed}` is not a legal move here", hint)
    return step_of(move, position)


def _refused(typed: Text, position: Position, rules: BoardRules) -> tuple[Piece, int]:
    asking, end, _ = read_move(typed, position, rules)
    if asking.allows(end):
        hint = "take it out of `refused`, or change the position"
        raise Problem(typed.place, "not-refused", f"`{typed}` is legal here", hint)
    return asking.piece, end


def _crop(typed: Text | None, story: Story) -> list[int] | None:
    surface = story.rules.surface
    if not typed or values.parse_boolean(typed):
        return None
    if values.parse_boolean(typed) is False:
        return list(range(len(surface.spaces)))
    return spaces_along(typed, surface, story.rules.game)
