"""A procedure in, its `Calculation` out, with every mistake at its line."""

from collections.abc import Mapping
from dataclasses import replace

from colt_leaflet.diagnostics import AlreadyReported, Problem, Report
from colt_leaflet.formulas.calculation import Calculation
from colt_leaflet.formulas.compiler import compile_formula
from colt_leaflet.formulas.conditions import condition
from colt_leaflet.formulas.inputs import Input, declare
from colt_leaflet.formulas.operands import Facts, Kind, Typed
from colt_leaflet.formulas.tree import Op
from colt_leaflet.model.game import Game
from colt_leaflet.model.schema import Procedure
from colt_leaflet.source import limits
from colt_leaflet.source.nodes import Text, is_blank, is_explained


def compile_procedure(procedure: Procedure, game: Game, report: Report) -> Calculation:
    """Reports every mistake that it finds, then raises `AlreadyReported` if there were any."""
    if report.is_full:
        raise AlreadyReported
    if len(procedure.inputs) + len(procedure.steps) > limits.STEPS:
        what, hint = "inputs and steps in one procedure", "split it"
        raise limits.exceeded(procedure.id.place, what, limits.STEPS, hint)
    with report.stage() as own:
        return _ProcedureCompiler(procedure, game, own).compile()


def kinds_in_currencies(calculation: Calculation, symbols: Mapping[str, str]) -> dict[str, Kind]:
    """Its inputs' and steps' kinds, if these inputs and `unknown` facts are in these currencies.

    Raises `Problem` at the first formula that would then mix two.
    """
    facts = Facts(calculation.game, symbols)
    kinds = {
        name: replace(declared.kind, currencies=tuple(symbols.get(name, "")))
        for name, declared in calculation.inputs.items()
    }
    for _, check in calculation.requires:
        condition(check.rule, facts, kinds)
    for name, formula in calculation.procedure.steps.items():
        kinds[name] = compile_formula(formula, facts, kinds).kind
    for _, outcome in calculation.outcomes:
        condition(outcome.when, facts, kinds)
    return kinds


class _ProcedureCompiler:
    def __init__(self, procedure: Procedure, game: Game, report: Report) -> None:
        self.procedure, self.game, self.report = procedure, game, report
        self.facts = Facts(game)
        self.names: dict[str, Kind | None] = {}  # None for one that has a mistake

    def compile(self) -> Calculation:
        procedure = self.procedure
        inputs = self._inputs()
        requires = self._conditions([check.rule for check in procedure.requires])
        steps = self._steps()
        outcomes = self._conditions([outcome.when for outcome in procedure.outcomes])
        self._check_labels_and_show()
        left_out = len(procedure.requires) + len(procedure.outcomes) - len(requires + outcomes)
        if procedure.broken or None in self.names.values() or left_out:
            raise AlreadyReported
        return Calculation(
            self.game,
            procedure,
            inputs,
            tuple(zip(requires, procedure.requires, strict=True)),
            steps,
            tuple(zip(outcomes, procedure.outcomes, strict=True)),
        )

    def _inputs(self) -> dict[str, Input]:
        inputs = {}
        for name, declared in self.procedure.inputs.items():
            self._introduce(name)
            with self.report.catching():
                self._require(declared, name, "inputs", "kind, such as `number`")
                inputs[str(name)] = declare(declared, self.game)
                self.names[name] = inputs[name].kind
        return inputs

    def _steps(self) -> dict[str, Typed]:
        procedure, steps = self.procedure, {}
        for name, formula in procedure.steps.items():
            with self.report.catching():
                self._require(formula, name, "steps", "formula")
                typed = compile_formula(formula, self.facts, self.names)
                if typed.kind.base == "table":
                    message = "a step cannot be a whole table"
                    hint = "look something up in it: `table[key]`"
                    raise Problem(formula.place, "formula-type", message, hint)
                steps[str(name)] = typed
            self._introduce(name)
            self.names[name] = steps[name].kind if name in steps else None
        if procedure.node.find("steps") in ({}, []):
            message = f"`{procedure.id}` has no steps"
            self.report.error(procedure.id.place, "missing-key", message, "add one")
        return steps

    def _conditions(self, formulas: list[Text]) -> list[Op]:
        compiled = []
        for formula in self.report.until_full(formulas):
            with self.report.catching():
                compiled.append(condition(formula, self.facts, self.names))
        return compiled

    def _check_labels_and_show(self) -> None:
        procedure = self.procedure
        for name in [*(label for label, _ in procedure.labels.items()), *procedure.show]:
            known = list(procedure.steps if name in procedure.show else self.names)
            with self.report.catching():
                if name not in known:
                    message = f"`{procedure.id}` has no step `{name}`"
                    raise self.game.unknown(name, name.place, "unknown-name", message, known)

    def _require(self, text: Text, name: Text, key: str, what: str) -> None:
        if is_blank(text):
            typed = self.procedure.node.pairs(key).find(name)
            if not isinstance(typed, Text | None) or is_explained(typed):
                raise AlreadyReported
            raise Problem(name.place, "missing-key", f"`{name}` has no {what}", "write one")

    def _introduce(self, name: Text) -> None:
        is_fact = name in self.game.book.facts
        if is_fact or name in self.names or name == "everyone":
            message = f"the name `{name}` is {'a fact of the game' if is_fact else 'taken'}"
            self.report.error(name.place, "name-clash", message, "choose another")
        self.names[str(name)] = None
