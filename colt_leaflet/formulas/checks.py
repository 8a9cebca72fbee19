"""Formulas that must come out as yes or no, and the author's own `checks` of a game's data."""

from collections.abc import Mapping

from colt_leaflet.diagnostics import Problem, Report
from colt_leaflet.formulas.compiler import compile_formula
from colt_leaflet.formulas.evaluate import NeedsValue, Scope, evaluate
from colt_leaflet.formulas.operands import PLAYERS, Facts, Kind
from colt_leaflet.formulas.tree import Op, names_in
from colt_leaflet.model.game import Game
from colt_leaflet.model.lookups import in_a_message
from colt_leaflet.model.schema import Check
from colt_leaflet.source.nodes import Text, scalars

_COMPARE = "compare it, as in `total == 10`"


def complaint(check: Check, game: Game) -> str:
    return in_a_message(check.message, game) if check.message else f"`{check.rule}` is not true"


def condition(
    text: Text, facts: Facts, names: Mapping[str, Kind | None], hint: str = _COMPARE
) -> Op:
    typed = compile_formula(text, facts, names)
    if typed.kind.base != "boolean" or typed.kind.is_list:
        message = f"this gives {typed.kind}, not yes or no"
        raise Problem(text.place, "formula-type", message, hint)
    return typed.op


def run_checks(game: Game, report: Report) -> None:
    facts = Facts(game, report=report)
    for check in report.until_full(game.book.checks):
        with report.catching():
            # Now, and not on the day that the check first fails.
            if check.message:
                in_a_message(check.message, game, report)
        with report.catching():
            _run(check, game, facts)


def _run(check: Check, game: Game, facts: Facts) -> None:
    facts.used.clear()
    op = condition(check.rule, facts, {})
    by_count = PLAYERS in names_in(op)
    if by_count and not game.book.players:
        message = "this depends on the number of players, which the game does not state"
        raise Problem(check.rule.place, "player-counts", message, "add `players: 2-4` to the game")
    for players in (by_count and game.book.players) or [0]:
        scope = Scope([{PLAYERS: players}])
        try:
            if evaluate(op, scope):
                continue
        except NeedsValue as need:
            message = f"`{need.address}` is `unknown`, so this cannot be checked"
            raise Problem(check.rule.place, "needs-value", message, "fill that fact in") from None
        message = complaint(check, game)
        message += f" (with {players} players)" if by_count else ""
        hint = "it reads " + _sources(facts) if facts.used else "mend the rule"
        if op.name in ("==", "<", "<=", ">", ">="):
            left, right = (evaluate(side, scope) for side in op.arguments)
            hint = f"the left side is {left} and the right is {right}; {hint}"
        texts = (text for node in facts.used.values() for text in scalars(node))
        changed = next((text for text in texts if text.span.source.variant), check.rule)
        raise Problem(changed.place, "check-failed", message, hint)


def _sources(facts: Facts) -> str:
    named = [f"`{address}` ({node.place})" for address, node in reversed(facts.used.items())]
    return ", ".join(named[:3]) + (f" and {len(named) - 3} more" if named[3:] else "")
