"""What makes a procedure a whole game's score: totals over rounds, the end, and who wins.

templates/web/scripts/calculators/scoring.js settles a round in the same way.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from colt_leaflet.diagnostics import Problem, suggest
from colt_leaflet.formulas.checks import condition
from colt_leaflet.formulas.compiler import compile_formula
from colt_leaflet.formulas.inputs import part_of
from colt_leaflet.formulas.operands import Facts, Kind, Typed
from colt_leaflet.formulas.tree import Op, Stretch
from colt_leaflet.source.nodes import Text, canonical

ROUND, OVER, WINNER = "round", "over", "winner"
_WAYS = ("highest", "lowest")
_CRITERION = re.compile(r"(?:^|\bthen\b)\s*(\w*)\s*(.*?)[\s,]*(?=\bthen\b|$)", re.IGNORECASE)


class Total(NamedTuple):
    adds: Typed  # in each round
    start: Op


class Winner(NamedTuple):
    """Of the seats that pass `test`, those with the highest of each of `ranks` in turn."""

    test: Op
    ranks: tuple[Op, ...] = ()

    def seats(self, for_each_seat: Callable[[Op], list[Any]]) -> list[int]:
        """From 0. Those that are still level share the win."""
        left = [seat for seat, passes in enumerate(for_each_seat(self.test)) if passes]
        for scores in map(for_each_seat, self.ranks):
            best = max(scores[seat] for seat in left)
            left = [seat for seat in left if scores[seat] == best]
        return left


@dataclass(frozen=True)
class Scoring:
    totals: Mapping[str, Total] = field(default_factory=dict)
    until: Op | None = None
    winner: Winner | None = None
    teams: Op | None = None  # how many there are

    @property
    def formulas(self) -> list[Op]:
        of_totals = (op for total in self.totals.values() for op in (total.adds.op, total.start))
        of_winner = (self.winner.test, *self.winner.ranks) if self.winner else ()
        return [*of_totals, *of_winner, *filter(None, (self.until, self.teams))]


def compile_number(text: Text, facts: Facts, names: Mapping[str, Kind | None]) -> Typed:
    typed = compile_formula(text, facts, names)
    if typed.kind.is_list or not typed.kind.is_numeric:
        hint = "total it with `sum(…)`" if typed.kind.is_numeric else "use a number here"
        message = f"this gives {typed.kind}, not a number"
        raise Problem(text.place_of(0, len(text)), "formula-type", message, hint)
    return typed._replace(kind=Kind("number", currencies=typed.kind.currencies))


def compile_winner(text: Text, facts: Facts, names: Mapping[str, Kind | None]) -> Winner:
    """`highest total, then lowest wounds`, or a formula that is yes for whoever wins."""
    first, second, *_ = (*text.lower().split(), "", "")
    starts_with_two_names = first != "not" and re.fullmatch(r"\w+ \w.*", f"{first} {second}")
    is_ranking = first in _WAYS or (starts_with_two_names and first not in facts.game.book.facts)
    if is_ranking and canonical(first) not in names:
        ranks = (_rank(text, match, facts, names) for match in _CRITERION.finditer(text))
        return Winner(Op("const", (True,)), tuple(ranks))
    hint = f"say which is best: `highest {text}` or `lowest {text}`"
    return Winner(condition(text, facts, names, hint))


def _rank(text: Text, match: re.Match[str], facts: Facts, names: Mapping[str, Kind | None]) -> Op:
    way = match[1].lower()
    if way not in _WAYS or not match[2]:
        message = "expected `highest` or `lowest` here, and then a number to compare"
        hint = "write it like this: `highest total, then lowest wounds`"
        hint = hint if way in _WAYS else suggest(way, _WAYS, otherwise=hint)
        raise Problem(text.place_of(*match.span(1 if way else 0)), "bad-formula", message, hint)
    op = compile_number(part_of(text, *match.span(2)), facts, names).op
    negated = Op("-", (Op("const", (0,)), op), Stretch(text, *match.span(2)))
    return op if way == "highest" else negated
