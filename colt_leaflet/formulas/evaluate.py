"""A compiled formula and its inputs in, its value out.

templates/web/scripts/formulas.js does the same for calculators, from `Op.as_json`.
"""

import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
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
class Scope:
    """One seat's names, out of every seat's."""

    seats: list[dict[str, Any]]
    seat: int = 0
    supplied: Mapping[str, int] = field(default_factory=dict)
    reads: list[Read] = field(default_factory=list)


def evaluate(op: Op, scope: Scope) -> Any:
    name, arguments = op.name, op.arguments
    if name in ("const", "table"):
        return arguments[0]
    if name == "var":
        return scope.seats[scope.seat][arguments[0]]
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
        raise Problem(op.place, "limit", "this number is too large", "keep it under 16 digits")
    return result


def _apply(op: Op, values: list[Any]) -> Any:
    name = op.name
    if name in ("//", "%") and not values[1]:
        hint = "guard it: `a // b if b else 0`"
        raise Problem(op.place, "formula-failed", "this divides by zero", hint)
    if name in _BINARY:
        return _BINARY[name](*values)
    if name == "not":
        return not values[0]
    if name == "abs":
        return abs(values[0])
    if name == "count":
        return values[0].count(values[1]) if values[1:] else len(values[0])
    items = _flat(values, op)
    if name == "list":
        return items
    if name == "sum":
        return sum(items)
    if not items:
        hint = f"give it a floor: `{name}(the_list, 0)`"
        raise Problem(op.place, "formula-failed", f"an empty list has no `{name}`", hint)
    return int((min if name == "min" else max)(items))


def _flat(values: list[Any], op: Op) -> list[Any]:
    items = [item for value in values for item in (value if isinstance(value, list) else [value])]
    if len(items) > limits.ENTRIES:
        raise limits.exceeded(op.place, "items in a formula's list", limits.ENTRIES, "use fewer")
    return items


def key_of(value: object) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def _get(op: Op, scope: Scope) -> Any:
    table, keys, fact = *(evaluate(item, scope) for item in op.arguments[:2]), op.arguments[2]

    def cell(key: str) -> Any:
        if key not in table:
            message = f"this table has nothing for `{key}`"
            raise Problem(op.place, "formula-failed", message, f"it has {quoted(table)}")
        value = evaluate(table[key], scope)
        if fact:
            scope.reads.append(Read(key, fact, value))
        return value

    if isinstance(keys, list):
        return _flat([cell(key_of(key)) for key in keys], op)
    return cell(key_of(keys))
