"""A procedure in, an engine out whose moves are its steps, in order."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

from colt_leaflet.diagnostics import AlreadyReported, Problem, Report, every, suggest
from colt_leaflet.formulas.compiler import compile_formula
from colt_leaflet.formulas.conditions import complaint, condition
from colt_leaflet.formulas.evaluate import NeedsValue, Read, Scope, evaluate
from colt_leaflet.formulas.inputs import Input, declare
from colt_leaflet.formulas.operands import PLAYERS, Facts, Kind, Typed
from colt_leaflet.formulas.tree import Op, names_in, walk
from colt_leaflet.model import values
from colt_leaflet.model.game import Game
from colt_leaflet.model.schema import Check, Outcome, Procedure
from colt_leaflet.model.values import Amount, Phrase, Value
from colt_leaflet.play.protocol import Drawing, Pen, View
from colt_leaflet.source import limits
from colt_leaflet.source.nodes import Node, Pairs, Text, canonical, is_blank
from colt_leaflet.source.readers.yaml.mistakes import is_lost_to_comment


class Worksheet(NamedTuple):
    """Each seat's inputs and the steps worked out so far, with the facts that each step read."""

    given: Pairs
    seats: tuple[Mapping[str, Any], ...]
    supplied: Mapping[str, int]
    reads: Mapping[str, tuple[Read, ...]]


def humanised(name: str) -> str:
    return name.replace("-", " ").capitalize()


@dataclass(frozen=True)
class Calculation:
    game: Game
    procedure: Procedure
    inputs: Mapping[str, Input]
    requires: tuple[tuple[Op, Check], ...]
    steps: Mapping[str, Typed]
    outcomes: tuple[tuple[Op, Outcome], ...]

    @property
    def name(self) -> str:
        return self.procedure.name or humanised(self.procedure.id)

    @property
    def per_player(self) -> bool:
        return any(declared.given != "once" for declared in self.inputs.values())

    @property
    def needs_players(self) -> bool:
        return self.per_player or (
            PLAYERS not in (*self.inputs, *self.steps)
            and any(PLAYERS in names_in(op) for op in self._formulas())
        )

    @property
    def shown_steps(self) -> list[str]:
        return [name for name in self.steps if name in (self.procedure.show or self.steps)]

    @property
    def unknowns(self) -> list[str]:
        """The addresses of the `unknown` facts that it may need."""
        ops = (inner for op in self._formulas() for inner in walk(op))
        return list(dict.fromkeys(op.arguments[0] for op in ops if op.name == "unknown"))

    def label(self, name: str) -> str:
        return self.procedure.labels.get(name) or humanised(name)

    def start(self, given: Node) -> Worksheet:
        table = values.as_pairs(given)
        for key in table:
            if "." not in key and canonical(key) not in (*self.inputs, PLAYERS, *self.unknowns):
                message = f"`{self.procedure.id}` has no input `{key}`"
                raise Problem(key.place, "unknown-key", message, suggest(key, self._typed_inputs()))
        players = self._players(table)
        seats: list[dict[str, Any]] = [{PLAYERS: players} for _ in range(players)]
        seats = seats if self.per_player else seats[:1]
        every(partial(self._read_input, name, table, seats) for name in self.inputs)
        working = Worksheet(table, tuple(seats), self._supplied(table, seats), {})
        for op, check in self.requires:
            if not all(self._for_each_seat(op, working)[0]):
                message = complaint(check, self.game)
                hint = f"change what is given, to meet the rule at {check.rule.place}"
                raise Problem(table.place, "requirement-failed", message, hint)
        return working

    def moves(self, state: Worksheet) -> Sequence[str]:
        return list(self.steps)[len(state.reads) :][:1]

    def apply(self, state: Worksheet, move: str) -> Worksheet:
        results, reads = self._for_each_seat(self.steps[move].op, state)
        seats = tuple({**seat, move: r} for seat, r in zip(state.seats, results, strict=True))
        return state._replace(seats=seats, reads={**state.reads, move: reads})

    def view(self, state: Worksheet) -> View:
        kinds = {name: declared.kind for name, declared in self.inputs.items()}
        kinds |= {name: self.steps[name].kind for name in state.reads}
        found: dict[str, Value] = {}
        for name, kind in kinds.items():
            each = tuple(_shown(seat[name], kind) for seat in state.seats)
            found[name] = each if self.per_player else each[0]
            if self.per_player:
                found |= {f"{name}.{number}": value for number, value in enumerate(each, 1)}
        last = [name for name in list(state.reads)[-1:] if name in self.shown_steps]
        said = tuple(Phrase("step", {"label": self.label(n), "value": found[n]}) for n in last)
        return View(found, said, frozenset(), state)

    def draw(self, views: Sequence[View], pen: Pen) -> Drawing:
        from colt_leaflet.play.tally import draw_tally

        return draw_tally(self, views, pen)

    def _read_input(self, name: str, given: Pairs, seats: list[dict[str, Any]]) -> None:
        if (node := given.find(name)) is None:
            typed = name.replace("-", "_")
            raise Problem(given.place, "missing-key", f"`{typed}` is not given", f"add `{typed}:`")
        for seat, value in zip(
            seats, self.inputs[name].read(node, len(seats), self.game), strict=True
        ):
            seat[name] = value

    def _formulas(self) -> list[Op]:
        conditions = [op for op, _ in (*self.requires, *self.outcomes)]
        return [*conditions, *(step.op for step in self.steps.values())]

    def _typed_inputs(self) -> list[str]:
        return [name.replace("-", "_") for name in self.inputs]

    def _players(self, given: Pairs) -> int:
        if PLAYERS not in self.inputs and (stated := given.find(PLAYERS)) is not None:
            return values.as_number(stated, 1, limits.PLAYERS)
        for name, declared in self.inputs.items():
            if declared.given == "each" and (node := given.find(name)) is not None:
                return min(max(len(values.repeated(node)), 1), limits.PLAYERS)
        if self.needs_players and not any(d.given == "each" for d in self.inputs.values()):
            message = "the number of players is not given"
            raise Problem(given.place, "missing-key", message, "add `players: 4`")
        return 1

    def _supplied(self, given: Pairs, seats: list[dict[str, Any]]) -> dict[str, int]:
        """`battlefield.defence: 2` supplies the fact of whichever battlefield was chosen."""
        supplied: dict[str, int] = {}
        for key, node in given.items():
            if canonical(key) in (*self.inputs, PLAYERS):
                continue
            owner, _, fact = canonical(key).partition(".")
            chosen = [seat[owner] for seat in seats if owner in seat]
            chosen = [item for c in chosen for item in (c if isinstance(c, list) else [c])]
            addresses = {f"{item}.{fact}" for item in chosen} | {canonical(key)}
            if not (wanted := addresses & set(self.unknowns)):
                message = f"`{key}` is not an `unknown` fact that this procedure reads"
                hint = suggest(
                    key, self.unknowns, otherwise="take it out: the game's value is used"
                )
                raise Problem(key.place, "unknown-key", message, hint)
            supplied |= dict.fromkeys(wanted, values.as_number(node))
        return supplied

    def _for_each_seat(self, op: Op, state: Worksheet) -> tuple[list[Any], tuple[Read, ...]]:
        seats = [dict(seat) for seat in state.seats]
        scopes = [Scope(seats, number, state.supplied) for number in range(len(seats))]
        try:
            return [evaluate(op, scope) for scope in scopes], tuple(scopes[0].reads)
        except NeedsValue as need:
            message = f"`{need.address}` is `unknown`, and this example needs it"
            hint = f"add `{need.address}: 2`, with the right number, under `given`"
            raise Problem(state.given.place, "needs-value", message, hint) from None


def _shown(value: Any, kind: Kind) -> Value:
    if isinstance(value, list):
        return tuple(_shown(item, replace(kind, is_list=False)) for item in value)
    if kind.base == "number":
        return Amount(int(value), kind.symbol) if kind.symbol else int(value)
    return value  # type: ignore[no-any-return]


def compile_procedure(procedure: Procedure, game: Game, report: Report) -> Calculation:
    """Reports every mistake that it finds, then raises `AlreadyReported` if there were any."""
    if report.is_full:
        raise AlreadyReported
    own, facts = Report(), Facts(game)
    names: dict[str, Kind | None] = {}
    inputs, steps, requires, outcomes = {}, {}, [], []

    if len(procedure.inputs) + len(procedure.steps) > limits.STEPS:
        what, hint = "inputs and steps in one procedure", "split it"
        raise limits.exceeded(procedure.id.place, what, limits.STEPS, hint)

    def require(text: Text, name: Text, key: str, what: str) -> None:
        if is_blank(text):
            typed = procedure.node.pairs(key).find(name)
            if not isinstance(typed, Text | None) or is_lost_to_comment(name):
                raise AlreadyReported
            raise Problem(name.place, "missing-key", f"`{name}` has no {what}", "write one")

    def introduce(name: Text) -> None:
        if name in game.book.facts or name in names or name == "everyone":
            what = "a fact of the game" if name in game.book.facts else "taken"
            own.error(name.place, "name-clash", f"the name `{name}` is {what}", "choose another")
        names[str(name)] = None

    for name, declared in procedure.inputs.items():
        introduce(name)
        with own.catching():
            require(declared, name, "inputs", "kind, such as `number`")
            inputs[str(name)] = declare(declared, game)
            names[name] = inputs[name].kind
    for check in own.until_full(procedure.requires):
        with own.catching():
            requires.append((condition(check.rule, facts, names), check))
    for name, formula in procedure.steps.items():
        typed = None
        with own.catching():
            require(formula, name, "steps", "formula")
            typed = compile_formula(formula, facts, names)
            if typed.kind.base == "table":
                hint = "look something up in it: `table[key]`"
                raise Problem(formula.place, "formula-type", "a step cannot be a whole table", hint)
            steps[str(name)] = typed
        introduce(name)
        names[name] = typed.kind if typed and name in steps else None
    if procedure.node.find("steps") in ({}, []):
        own.error(procedure.id.place, "missing-key", f"`{procedure.id}` has no steps", "add one")
    for outcome in own.until_full(procedure.outcomes):
        with own.catching():
            outcomes.append((condition(outcome.when, facts, names), outcome))
    for name in [*(label for label, _ in procedure.labels.items()), *procedure.show]:
        known = list(procedure.steps if name in procedure.show else names)
        with own.catching():
            if name not in known:
                message = f"`{procedure.id}` has no step `{name}`"
                raise game.unknown(name, name.place, "unknown-name", message, known)
    report.extend(own)
    counts = len(requires) + len(outcomes), len(procedure.requires) + len(procedure.outcomes)
    if own.failed() or procedure.broken or None in names.values() or counts[0] != counts[1]:
        raise AlreadyReported
    return Calculation(game, procedure, inputs, tuple(requires), steps, tuple(outcomes))
