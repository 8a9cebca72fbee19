"""Works out the value of a compiled formula.

templates/web/scripts/formulas.js does the same for calculators, from `Op.as_json`.
"""

import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from colt_leaflet.diagnostics import Problem, quoted
from colt_leaflet.formulas.tree import Op, OpName
from colt_leaflet.source import limits

_BINARY: dict[OpName, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": operator.floordiv,
    "%": operator.mod,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_OF_ITEMS: dict[OpName, Callable[[list[Any]], Any]] = {
    "list": list,
    "sum": sum,
    "any": any,
    "all": all,
    "sorted": lambda items: sorted(map(int, items)),
    "distinct": lambda items: list(dict.fromkeys(items)),
}
_OTHERS: dict[OpName, Callable[..., Any]] = {
    "not": operator.not_,
    "abs": abs,
    "count": lambda items, *wanted: items.count(*wanted) if wanted else len(items),
    "place": lambda own, field: 1 + sum(other > own for other in field),
    "first": lambda items, size: items[: max(size, 0)],
    "last": lambda items, size: items[max(len(items) - size, 0) :],
}


class NeedsValue(Exception):
    """A fact is `unknown`, and nobody has supplied it."""

    def __init__(self, address: str) -> None:
        self.address = address


class Read(NamedTuple):
    """A fact that was read from a chosen entry, such as a card's firepower."""

    entry: str
    fact: str
    value: Any


@dataclass
class _Effort:
    """What a loop has cost so far, with those inside it."""

    loop: Op
    spent: int = 0

    def spend(self, result: object) -> None:
        self.spent += 1 + (len(result) if isinstance(result, list) else 0)
        if self.spent > limits.LOOP_VALUES:
            what, hint = "values handled by this `for`", "work out what repeats in a step before it"
            raise limits.exceeded(self.loop.place, what, limits.LOOP_VALUES, hint)


@dataclass
class Scope:
    """One seat's names, out of every seat's."""

    seats: list[dict[str, Any]]
    seat: int = 0
    supplied: Mapping[str, int] = field(default_factory=dict)
    reads: list[Read] = field(default_factory=list)
    items: Mapping[str, Any] = field(default_factory=dict)  # that the loops have reached
    effort: _Effort | None = None


def evaluate(op: Op, scope: Scope) -> Any:
    result = _value(op, scope)
    if scope.effort:
        scope.effort.spend(result)
    return result


def _value(op: Op, scope: Scope) -> Any:
    name, arguments = op.name, op.arguments
    if name in ("const", "table"):
        return arguments[0]
    if name == "var":
        return scope.seats[scope.seat][arguments[0]]
    if name == "item":
        return scope.items[arguments[0]]
    if name == "for":
        return _loop(op, scope)
    if name == "everyone":
        return _flat([seat[arguments[0]] for seat in scope.seats], op)
    if name == "unknown":
        if arguments[0] not in scope.supplied:
            raise NeedsValue(arguments[0])
        return scope.supplied[arguments[0]]
    if name == "get":
        return _get(op, scope)
    if name == "if":
        return evaluate(arguments[1 if evaluate(arguments[0], scope) else 2], scope)
    if name in ("and", "or"):
        return (all if name == "and" else any)(evaluate(item, scope) for item in arguments)
    result = _apply(op, [evaluate(item, scope) for item in arguments])
    if isinstance(result, int) and abs(result) > limits.NUMBER:
        raise _too_large(op)
    return result


def _too_large(op: Op) -> Problem:
    return Problem(op.place, "limit", "this number is too large", "keep it under 16 digits")


def _apply(op: Op, values: list[Any]) -> Any:
    name = op.name
    if name in ("//", "%") and not values[1]:
        hint = "guard it: `a // b if b else 0`"
        raise Problem(op.place, "formula-failed", "this divides by zero", hint)
    if name in _BINARY:
        return _BINARY[name](*values)
    if name in _OF_ITEMS:
        return _OF_ITEMS[name](_flat(values, op))
    if name in _OTHERS:
        return _OTHERS[name](*values)
    if name == "**":
        return _power(op, *values)
    if name == "nth":
        return _nth(op, *values)
    if not (items := _flat(values, op)):
        hint = f"give it a floor: `{name}(the_list, 0)`"
        raise Problem(op.place, "formula-failed", f"an empty list has no `{name}`", hint)
    return int((min if name == "min" else max)(items))


def _power(op: Op, base: int, exponent: int) -> int:
    if exponent < 0:
        message = f"the power is {exponent}, which gives no whole number"
        raise Problem(op.place, "formula-failed", message, "guard it: `a ** b if b >= 0 else 0`")
    if abs(base) > 1 and exponent > limits.NUMBER.bit_length():
        raise _too_large(op)
    return int(base**exponent)


def _nth(op: Op, items: list[Any], position: int) -> Any:
    if not 1 <= abs(position) <= len(items):
        message = f"there is no item {int(position)} in this list of {len(items)}"
        hint = "count from 1, and guard a list that may be short: `a[2] if count(a) >= 2 else 0`"
        raise Problem(op.place, "formula-failed", message, hint)
    return items[position - 1 if position > 0 else position]


def _loop(op: Op, scope: Scope) -> list[Any]:
    name, source, test, each = op.arguments
    reached, made = dict(scope.items), []
    inside = replace(scope, items=reached, effort=scope.effort or _Effort(op))
    # A fact that only chooses the items is no part of the working that the reader sees.
    choosing = replace(inside, reads=[])
    for reached[name] in evaluate(source, choosing):
        if evaluate(test, choosing):
            made.append(evaluate(each, inside))
    return _flat(made, op)


def _flat(values: list[Any], op: Op) -> list[Any]:
    items = [item for value in values for item in (value if isinstance(value, list) else [value])]
    if len(items) > limits.ENTRIES:
        raise limits.exceeded(op.place, "items in a formula's list", limits.ENTRIES, "use fewer")
    return items


def key_of(value: object) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def _get(op: Op, scope: Scope) -> Any:
    table, keys = (evaluate(item, scope) for item in op.arguments[:2])
    fact, *ranges = op.arguments[2:]

    def cell(wanted: Any) -> Any:
        key = key_of(wanted)
        if key not in table:
            covering = (k for least, most, k in ranges if least <= wanted <= most and k in table)
            key = next(covering, key)
        if key not in table:
            message = f"this table has nothing for `{key}`"
            raise Problem(op.place, "formula-failed", message, f"it has {quoted(table)}")
        value = evaluate(table[key], scope)
        if fact and not isinstance(value, dict):
            scope.reads.append(Read(key, fact, value))
        return value

    return _flat(list(map(cell, keys)), op) if isinstance(keys, list) else cell(keys)
