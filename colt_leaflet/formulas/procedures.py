"""Compiles a procedure to a `Calculation`, with every mistake at its line."""

from collections.abc import Mapping
from dataclasses import replace

from colt_leaflet.diagnostics import AlreadyReported, Problem, Report, counted
from colt_leaflet.formulas.calculation import Calculation, player_counts
from colt_leaflet.formulas.checks import condition
from colt_leaflet.formulas.compiler import compile_formula
from colt_leaflet.formulas.evaluate import Scope, evaluate
from colt_leaflet.formulas.inputs import Input, declare, known_number
from colt_leaflet.formulas.operands import NUMBER, PLAYERS, Facts, Kind, Typed
from colt_leaflet.formulas.scoring import (
    ROUND,
    Scoring,
    Total,
    Winner,
    compile_number,
    compile_winner,
)
from colt_leaflet.formulas.tree import Op
from colt_leaflet.model.game import Game
from colt_leaflet.model.schema import Procedure
from colt_leaflet.source import limits
from colt_leaflet.source.nodes import Text, is_blank, is_explained


def compile_procedure(procedure: Procedure, game: Game, report: Report) -> Calculation:
    """Reports every mistake that it finds, then raises `AlreadyReported` if there were any."""
    if report.is_full:
        raise AlreadyReported
    if len(procedure.inputs) + len(procedure.steps) + len(procedure.totals) > limits.STEPS:
        what, hint = "inputs and steps in one procedure", "split it"
        raise limits.exceeded(procedure.id.place, what, limits.STEPS, hint)
    with report.stage() as own:
        return _ProcedureCompiler(procedure, game, own).compile()


def kinds_in_currencies(calculation: Calculation, symbols: Mapping[str, str]) -> dict[str, Kind]:
    """Its inputs' and steps' kinds, if these inputs and `unknown` facts are in these currencies.

    Raises `Problem` at the first formula that would then mix two.
    """
    facts = Facts(calculation.game, symbols)
    kinds = dict.fromkeys(calculation.carried, NUMBER) | {
        name: replace(declared.kind, currencies=(symbols[name],))
        if name in symbols
        else declared.kind
        for name, declared in calculation.inputs.items()
    }
    for _, check in calculation.requires:
        condition(check.rule, facts, kinds)
    for name, formula in calculation.procedure.steps.items():
        kinds[name] = compile_formula(formula, facts, kinds).kind
    totals = calculation.procedure.totals.items()
    kinds |= {name: compile_number(formula, facts, kinds).kind for name, formula in totals}
    for _, outcome in calculation.outcomes:
        condition(outcome.when, facts, kinds)
    return kinds


class _ProcedureCompiler:
    def __init__(self, procedure: Procedure, game: Game, report: Report) -> None:
        self.procedure, self.game, self.report = procedure, game, report
        self.facts = Facts(game, report=report)
        self.names: dict[str, Kind | None] = {}  # None for one that has a mistake

    def compile(self) -> Calculation:
        procedure = self.procedure
        carried = self._carried()
        inputs = self._inputs()
        requires = self._conditions([check.rule for check in procedure.requires])
        steps = self._steps()
        totals = self._totals()
        scoring = Scoring(totals, self._until(), self._winner(inputs), self._teams(inputs))
        outcomes = self._conditions([outcome.when for outcome in procedure.outcomes])
        self._check_labels_and_show()
        left_out = len(procedure.requires) + len(procedure.outcomes) - len(requires + outcomes)
        left_out += sum(
            getattr(procedure, key) is not None and getattr(scoring, key) is None
            for key in ("until", "winner", "teams")
        )
        if procedure.broken or None in self.names.values() or left_out:
            raise AlreadyReported
        return Calculation(
            self.game,
            procedure,
            inputs,
            tuple(zip(requires, procedure.requires, strict=True)),
            steps,
            tuple(zip(outcomes, procedure.outcomes, strict=True)),
            scoring,
            carried,
        )

    def _carried(self) -> tuple[str, ...]:
        """A game that has a `round` of its own keeps it."""
        procedure = self.procedure
        taken = (*procedure.inputs, *procedure.steps, *procedure.totals, *self.game.book.facts)
        if procedure.totals and ROUND not in taken:
            self.names[ROUND] = NUMBER
        for name in procedure.totals:
            self._introduce(name)
            self.names[name] = NUMBER
        return tuple(self.names)

    def _inputs(self) -> dict[str, Input]:
        inputs = {}
        known = (
            {ROUND: NUMBER} if ROUND in self.names and ROUND not in self.procedure.totals else {}
        )
        for name, declared in self.procedure.inputs.items():
            self._introduce(name)
            with self.report.catching():
                self._require(declared, name, "inputs", "kind, such as `number`")
                inputs[str(name)] = declare(declared, self.facts, known)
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
        written = procedure.node.find("steps")
        is_missing = is_blank(written) and not procedure.broken and not is_explained(written)
        if (is_missing or written in ({}, [])) and not (procedure.totals or procedure.winner):
            message = f"`{procedure.id}` has no steps"
            self.report.error(procedure.id.place, "missing-key", message, "add `steps:`, with one")
        return steps

    def _totals(self) -> dict[str, Total]:
        procedure, totals = self.procedure, {}
        starts = dict.fromkeys(map(str, procedure.totals), Op("const", (0,)))
        for name, formula in procedure.start.items():
            with self.report.catching():
                if name not in starts:
                    message = f"`{procedure.id}` has nothing called `{name}` under `totals`"
                    raise self.game.unknown(name, name.place, "unknown-name", message, starts)
                self._require(formula, name, "start", "number")
                starts[name] = known_number(formula, self.facts, {}).op
        for name, formula in procedure.totals.items():
            with self.report.catching():
                self._require(formula, name, "totals", "formula for what a round adds")
                totals[str(name)] = Total(
                    compile_number(formula, self.facts, self.names), starts[name]
                )
        self.names |= {name: totals[name].adds.kind if name in totals else None for name in starts}
        return totals

    def _until(self) -> Op | None:
        until = self.procedure.until
        if until and not self.procedure.totals and not self.procedure.broken:
            message = "`until` ends a game of several rounds, but nothing is kept between them"
            hint = "add `totals:`, with what each round adds, as in `total: score`"
            self.report.error(until.place, "missing-key", message, hint)
            return None
        return next(iter(self._conditions([until])), None) if until else None

    def _winner(self, inputs: Mapping[str, Input]) -> Winner | None:
        if text := self.procedure.winner:
            with self.report.catching():
                self._require_seats(text, inputs, "say who wins under `outcomes`")
                return compile_winner(text, self.facts, self.names)
        return None

    def _teams(self, inputs: Mapping[str, Input]) -> Op | None:
        text = self.procedure.teams
        for name, declared in inputs.items():
            if declared.given != "once" and (declared.seat_word == "team") != (text is not None):
                message = f"`{name}` is for a team, but `{self.procedure.id}` has no `teams`"
                hint = "say how many there are, as in `teams: 2`"
                if text is not None:
                    message = f"`{name}` is for a player, but `{self.procedure.id}` scores teams"
                    hint = "write `for each team`, or `one team`"
                self.report.error(self.procedure.inputs[name].place, "wrong-type", message, hint)
        if text:
            with self.report.catching():
                self._require_seats(text, inputs, "take `teams` out")
                op = known_number(text, self.facts, {}).op
                for players in player_counts(self.game):
                    teams = evaluate(op, Scope([{PLAYERS: players}]))
                    if not 1 <= teams <= players:
                        message = (
                            f"{counted(players, 'player')} cannot make {counted(teams, 'team')}"
                        )
                        hint = "change this, or the game's `players`"
                        raise Problem(text.place, "player-counts", message, hint)
                return op
        return None

    def _require_seats(self, text: Text, inputs: Mapping[str, Input], otherwise: str) -> None:
        is_whole = len(inputs) == len(self.procedure.inputs)
        if is_whole and all(declared.given == "once" for declared in inputs.values()):
            message = "no input tells one player or team from another"
            hint = f"add one `for each player` or `for each team`, or {otherwise}"
            raise Problem(text.place, "missing-key", message, hint)

    def _conditions(self, formulas: list[Text]) -> list[Op]:
        compiled = []
        for formula in self.report.until_full(formulas):
            with self.report.catching():
                compiled.append(condition(formula, self.facts, self.names))
        return compiled

    def _check_labels_and_show(self) -> None:
        procedure = self.procedure
        word = "player" if procedure.teams is None else "team"
        seats = [f"{word}-{n + 1}" for n in range(player_counts(self.game)[-1])]
        labelled = (name for name, _ in (*procedure.labels.items(), *procedure.hints.items()))
        for name in [*labelled, *procedure.show]:
            known = (
                [*procedure.steps, *procedure.totals]
                if name in procedure.show
                else [*self.names, *seats]
            )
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
