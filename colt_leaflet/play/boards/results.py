"""What can be expected or quoted of a position: `c1`, `white rook` and `a1.move`."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial

from colt_leaflet.diagnostics import AlreadyReported, Problem, counted, every, quoted
from colt_leaflet.model import values
from colt_leaflet.model.schema import Example
from colt_leaflet.model.values import Phrase, Value
from colt_leaflet.play.boards.answers import Finding, Position
from colt_leaflet.play.boards.naming import as_id, space_called
from colt_leaflet.play.boards.notation import finding, is_space, items_of, read_kind
from colt_leaflet.play.boards.story import Story
from colt_leaflet.play.expectations import wrong_result
from colt_leaflet.source.nodes import Node, Text, is_blank

_EMPTY = "empty"
_MOST_NAMED = 40


class Results(Mapping[str, Value]):
    """Each is worked out when it is wanted, since a board has far more than prose will quote."""

    def __init__(self, story: Story, position: Position) -> None:
        self._story, self._rules, self._position = story, story.rules, position

    def __getitem__(self, name: str) -> Value:
        rules, position = self._rules, self._position
        text, (who, _, question) = rules.board.id.rewritten(name), name.partition(".")
        with suppress(Problem, AlreadyReported):
            if question:
                answers = finding(who, question, text, position, rules).answers
                return tuple(map(rules.surface.said, answers))
            if name in rules.surface.by_name:
                there = position.on(rules.surface.by_name[name])
                return tuple(map(self._story.called, there)) or Phrase("board-empty")
            if (found := read_kind(name, text, rules))[1] in rules.pieces:
                return tuple(map(rules.surface.said, _spaces_of(*found, position)))
        raise KeyError(name)

    def __iter__(self) -> Iterator[str]:
        spaces = self._rules.surface.spaces
        for piece in self._position.pieces:
            questions = self._rules.pieces[piece.kind] or ()
            yield from (f"{spaces[piece.space].name}.{name}" for name in questions)
        yield from (space.name for space in spaces)

    def __len__(self) -> int:
        return sum(1 for _ in self)


def check_result(example: Example, name: Text, wanted: Node, story: Story) -> Finding | None:
    """Gives the question that was put, if one was."""
    rules, position = story.rules, story.positions[-1]
    if is_blank(wanted):
        hint = "write what you worked out by hand, or `[]` for nowhere"
        raise Problem(name.place, "missing-key", f"nothing is expected of `{name}`", hint)
    who, dot, question = name.partition(".")
    put = finding(who, as_id(question), name, position, rules) if dot else None
    if put:
        fault = _unlike_spaces(wanted, put.answers, story)
    elif is_space(name, rules):
        space = space_called(name, name, rules.surface, rules.game)
        fault = _unlike_pieces(wanted, [piece.notation for piece in position.on(space)], story)
    else:
        fault = _unlike_spaces(wanted, _spaces_of(*read_kind(name, name, rules), position), story)
    if fault:
        raise wrong_result(example, name, wanted, f"`{name}`: {fault}", rules.game)
    return put


def _spaces_of(side: str, kind: str, position: Position) -> list[int]:
    return sorted({p.space for p in position.pieces if p.kind == kind and side in ("", p.side)})


def _unlike_spaces(wanted: Node, got: list[int], story: Story) -> str:
    """How they differ, if they do. A number alone is how many there are."""
    surface, game = story.rules.surface, story.rules.game

    def named(spaces: list[int]) -> str:
        return quoted((surface.spaces[n].name for n in spaces), _MOST_NAMED)

    if isinstance(wanted, Text) and as_id(wanted) not in surface.by_name:
        count = values.parse_number(wanted)
        if isinstance(count, int):
            found = f"{len(got)}: {named(got)}" if got else "none"
            return "" if count == len(got) else f"expected {counted(count, 'space')}, got {found}"
    listed = set(every(partial(space_called, t, t, surface, game) for t in items_of(wanted)))
    missing, extra = sorted(set(got) - listed), sorted(listed - set(got))
    faults = [
        f"your list is missing {named(missing)}" if missing else "",
        f"{named(extra)} {'are' if extra[1:] else 'is'} extra" if extra else "",
    ]
    return ", and ".join(filter(None, faults))


def _unlike_pieces(wanted: Node, got: list[str], story: Story) -> str:
    texts = [text for text in items_of(wanted) if as_id(text) != _EMPTY]
    listed = [" ".join(read_kind(text, text, story.rules)).strip() for text in texts]
    if sorted(listed) == sorted(got):
        return ""
    return f"expected {quoted(listed or [_EMPTY])}, got {quoted(got or [_EMPTY])}"
