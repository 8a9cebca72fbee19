"""Examples in, their runs out; a wrong expectation or an illegal move is an error at its line."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from colt_leaflet.diagnostics import AlreadyReported, Problem, Report, nearest, quoted
from colt_leaflet.model import values
from colt_leaflet.model.game import Game
from colt_leaflet.model.lookups import Run
from colt_leaflet.model.schema import Example
from colt_leaflet.model.values import Amount, Phrase, Value
from colt_leaflet.play.procedures import Calculation
from colt_leaflet.play.protocol import Engine, GameEngine, View
from colt_leaflet.source.nodes import Node, Pairs, Text, canonical


@dataclass(frozen=True)
class Played:
    """`views` holds the start, and then the state after each move."""

    engine: Engine[Any, Any]
    views: tuple[View, ...]

    @property
    def run(self) -> Run:
        return Run(self.views[0].values, self.views[-1].values)


def play_examples(
    game: Game,
    engine: GameEngine[Any, Any] | None,
    calculations: Mapping[str, Calculation],
    report: Report,
) -> dict[str, Played]:
    played = {}
    for example in report.until_full(game.examples.values()):
        with report.catching():
            if example.broken:
                continue
            if example.procedure is not None:
                played[str(example.id)] = _work_out(example, game, calculations)
            else:
                played[str(example.id)] = _play(example, game, engine, report)
            _check_expectations(example, played[example.id], game, report)
    if engine and len(played) == len(game.examples):
        used = {name for run in played.values() for view in run.views for name in view.exercised}
        for name in engine.to_exercise:
            if name not in used:
                hint = "add an example in which it makes a difference, or `allow: no-example`"
                place = game.entries[name].id.place
                report.warning(place, "no-example", f"no example exercises `{name}`", hint)
    return played


def _work_out(example: Example, game: Game, calculations: Mapping[str, Calculation]) -> Played:
    name = example.procedure
    assert name is not None
    if name not in game.book.procedures:
        message = f"there is no procedure `{name}`"
        raise game.unknown(name, name.place, "unknown-id", message, game.book.procedures)
    if moves := example.play + example.refused:
        hint = "take out either the moves or `procedure`"
        raise Problem(moves[0].place, "unknown-key", "a procedure has no moves to play", hint)
    if name not in calculations:
        raise AlreadyReported
    calculation = calculations[name]
    state = calculation.start(example.given)
    views = [calculation.view(state)]
    while steps := calculation.moves(state):
        state = calculation.apply(state, steps[0])
        view = calculation.view(state)
        # A step that the reader never sees is no stop on the way.
        views += [view] if view.narration else []
    views[-1] = View(calculation.view(state).values, views[-1].narration, frozenset(), state)
    return Played(calculation, tuple(views))


def _play(
    example: Example, game: Game, engine: GameEngine[Any, Any] | None, report: Report
) -> Played:
    if game.book.engine is None and "engine" not in game.lost:
        message = f"`{example.id}` names no `procedure`, and the game has no `engine` to play it"
        raise Problem(example.id.place, "missing-key", message, "add `procedure:`")
    if engine is None:
        raise AlreadyReported
    state = engine.start(example.given)
    views = [engine.view(state)]
    for typed in example.play:
        legal = {str(move): move for move in engine.moves(state)}
        if _notation(typed) not in legal:
            message = f"`{typed}` is not a legal move here"
            raise Problem(typed.place, "illegal-move", message, _legal_moves(typed, list(legal)))
        state = engine.apply(state, legal[_notation(typed)])
        views.append(engine.view(state))
    for typed in example.refused:
        with report.catching():
            engine.check_notation(state, typed.rewritten(_notation(typed)))
            if _notation(typed) in map(str, engine.moves(state)):
                hint = "take it out of `refused`, or change the position"
                raise Problem(typed.place, "not-refused", f"`{typed}` is legal here", hint)
    return Played(engine, tuple(views))


def _notation(typed: str) -> str:
    return " ".join(re.sub(f"[{values.SYMBOLS},]", "", canonical(typed)).split())


def _legal_moves(typed: Text, legal: Sequence[str]) -> str:
    """Those by the same player, where there are any."""
    own = [move for move in legal if move.split()[:1] == _notation(typed).split()[:1]]
    mover = _notation(typed).partition(" ")[0]
    if not own and (meant := nearest(mover, sorted({move.split()[0] for move in legal}), 0.75)):
        return f"did you mean `{meant}`?"
    return f"the legal moves are {quoted(own or legal, 40)}" if legal else "the game is over"


def _check_expectations(example: Example, played: Played, game: Game, report: Report) -> None:
    results, in_order = played.views[-1].values, example.procedure is not None
    for name, wanted in report.until_full(_expectations(example.expect.items())):
        with report.catching():
            if name not in results:
                message = f"there is no result `{name}` to expect"
                raise game.unknown(name, name.place, "unknown-result", message, results)
            if not _agrees(wanted, results[name], in_order):
                message = f"`{name}`: expected {_typed(wanted)}, got {notation(results[name])}"
                hint = "work it out again by hand; if you were right, a rule or a fact is wrong"
                if game.variants and not wanted.span.source.variant:
                    address = f"{example.id}.expect.{name}"
                    hint = f"if the variant is meant to alter this, put `{address}` under `change`"
                raise Problem(wanted.place, "wrong-result", message, hint)
    if not example.expect and not report.failed():
        hint = "add a result that you worked out by hand"
        report.error(example.id.place, "missing-key", f"`{example.id}` expects nothing", hint)


def _expectations(pairs: Iterable[tuple[Text, Node]], prefix: str = "") -> list[tuple[Text, Node]]:
    """`doc.at: …` may also be written as `at: …` under `doc:`."""
    found = []
    for key, node in pairs:
        name = prefix + " ".join(canonical(key).split())
        nested = isinstance(node, Pairs) and node
        found += (
            _expectations(nested.items(), f"{name}.") if nested else [(key.rewritten(name), node)]
        )
    return found


def notation(value: Value) -> str:
    """A result as an author would write it."""
    if isinstance(value, tuple):
        return f"[{', '.join(map(notation, value))}]"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value.notation if isinstance(value, Phrase) else str(value)


def _typed(node: Node) -> str:
    return (node or "nothing") if isinstance(node, Text) else f"[{', '.join(map(_typed, node))}]"


def _agrees(wanted: Node, got: Value, in_order: bool) -> bool:
    if isinstance(got, tuple):
        items = values.repeated(wanted)
        if not in_order:
            return sorted(_notation(_typed(item)) for item in items) == sorted(map(notation, got))
        return len(items) == len(got) and all(map(_agrees, items, got, [True] * len(got)))
    if not isinstance(wanted, Text):
        return False
    if isinstance(got, bool):
        return values.parse_boolean(wanted) is got
    if isinstance(got, int | Amount):
        number = values.parse_number(wanted)
        return number is not None and values.magnitude(number) == values.magnitude(got)
    return _notation(wanted) == _notation(notation(got))
