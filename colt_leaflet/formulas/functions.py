"""Checks the types in a function's call, and in a list's index or slice."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from colt_leaflet.diagnostics import Problem, counted, suggest
from colt_leaflet.formulas.operands import BOOLEAN, NUMBER, Facts, Kind, Typed, common, one_currency
from colt_leaflet.formulas.tree import Function, Op, Stretch
from colt_leaflet.model.values import parse_boolean
from colt_leaflet.source import limits

ENDS = "write `list[:3]` for the first three, or `list[-3:]` for the last three"


class Argument(NamedTuple):
    typed: Typed
    at: Stretch

    def wrong(self, wanted: str) -> Problem:
        kind, hint = self.typed.kind, f"use {wanted} here"
        if "number" in wanted:
            kind.refuse_fraction()
        if wanted == "a list":
            hint = "write one as `[a, b]`, or take every player's with `everyone.NAME`"
        elif kind.face == "card":
            hint = "take its `.rank`, or its `.suit`"
        elif kind.entries:
            hint = "name one of its facts, as in `card.value`"
        elif kind.is_list and kind.is_numeric:
            hint = "total it with `sum(…)`, `max(…)` or `count(…)`"
        return Problem(self.at.place, "formula-type", f"this is {kind}, not {wanted}", hint)

    def number(self) -> Typed:
        typed = _as_truth(self.typed)
        if typed.kind.is_list or not typed.kind.is_numeric:
            raise self.wrong("a number")
        return typed

    def numbers(self) -> Typed:
        if not self.typed.kind.is_numeric:
            raise self.wrong("numbers")
        return self.typed

    def items(self, facts: Facts) -> Typed:
        """A list; an entry stands for its children."""
        typed = self.typed
        if typed.op.name == "const" and typed.kind.entries:
            children = facts.game.entries[typed.kind.entries[0]].entries
            return facts.listing([facts.word(str(child)) for child in children], self.at)
        if not typed.kind.is_list or typed.kind.base == "table":
            raise self.wrong("a list")
        return typed


def _as_truth(typed: Typed) -> Typed:
    """Where an id will not do, `yes` is a truth even in a game with an entry of that name."""
    if typed.op.name == "const" and typed.kind.entries:
        truth = parse_boolean(typed.op.arguments[0])
        return typed if truth is None else Typed(Op("const", (truth,)), BOOLEAN)
    return typed


def alike(operands: list[Typed]) -> list[Typed]:
    is_numeric = any(operand.kind.is_numeric for operand in operands)
    return [_as_truth(operand) for operand in operands] if is_numeric else operands


def _total(name: Function, given: Sequence[Argument], _: Facts, at: Stretch) -> Typed:
    typed = [one.number() if name == "abs" else one.numbers() for one in given]
    kind = Kind("number", currencies=one_currency([value.kind for value in typed], at))
    if name == "sorted":
        kind = replace(kind, is_list=True, face=common([v.kind for v in typed], at).face)
    return Typed(Op(name, tuple(value.op for value in typed), at), kind)


def _truth(name: Function, given: Sequence[Argument], _: Facts, at: Stretch) -> Typed:
    return Typed(Op(name, tuple(one.numbers().op for one in given), at), BOOLEAN)


def _count(name: Function, given: Sequence[Argument], facts: Facts, at: Stretch) -> Typed:
    items = given[0].items(facts)
    if not given[1:]:
        return Typed(Op(name, (items.op,), at), NUMBER)
    wanted = alike([items, given[1].typed])[1]
    if wanted.kind.is_list:
        raise given[1].wrong("one thing to look for")
    one_currency([facts.listing([items, wanted], at).kind], at)
    return Typed(Op(name, (items.op, wanted.op), at), NUMBER)


def _distinct(name: Function, given: Sequence[Argument], facts: Facts, at: Stretch) -> Typed:
    lists = [one.typed for one in given] if given[1:] else [given[0].items(facts)]
    items = listed(lists, facts, at)
    return Typed(Op(name, (items.op,), at), items.kind)


def _place(name: Function, given: Sequence[Argument], facts: Facts, at: Stretch) -> Typed:
    if given[0].typed.kind.is_list and not given[1].typed.kind.is_list:
        hint = "write `place(mine, everyone.mine)`"
        raise Problem(at.place, "formula-type", "`place` takes the number first", hint)
    own, field = given[0].number(), Argument(given[1].items(facts), given[1].at).numbers()
    one_currency([common([own.kind, field.kind], at)], at)
    return Typed(Op(name, (own.op, field.op), at), NUMBER)


def listed(items: list[Typed], facts: Facts, at: Stretch) -> Typed:
    """One list of them all, in which any that is a list is spread out."""
    whole = facts.listing(alike(items), at)
    if whole.kind.base == "table":
        message, hint = "a list cannot hold a whole table", "look something up in it: `table[key]`"
        raise Problem(at.place, "formula-type", message, hint)
    one_currency([whole.kind], at)
    return whole


class _Signature(NamedTuple):
    name: Function
    usage: str
    typed: Callable[[Function, Sequence[Argument], Facts, Stretch], Typed]
    takes: range = range(1, limits.FORMULA_CHARACTERS)


_SIGNATURES: dict[str, _Signature] = {
    signature.name: signature
    for signature in (
        _Signature("sum", "`sum(list)` or `sum(a, b, …)`", _total),
        _Signature("min", "`min(list)` or `min(a, b, …)`", _total),
        _Signature("max", "`max(list)` or `max(a, b, …)`", _total),
        _Signature("abs", "`abs(number)`", _total, range(1, 2)),
        _Signature("count", "`count(list)` or `count(list, item)`", _count, range(1, 3)),
        _Signature("sorted", "`sorted(list)`", _total),
        _Signature("distinct", "`distinct(list)`", _distinct),
        _Signature("any", "`any(test for item in list)`", _truth),
        _Signature("all", "`all(test for item in list)`", _truth),
        _Signature("place", "`place(number, list)`", _place, range(2, 3)),
    )
}
_KNOWN_ELSEWHERE = {
    "len": "`count(list)`",
    "set": "`distinct(list)`",
    "unique": "`distinct(list)`",
    "sort": "`sorted(list)`",
    "rank": "`place(number, list)`",
    "pow": "`a ** b`",
    "power": "`a ** b`",
    "range": "the numbers out: `[1, 2, 3]`",
}


def check_call(name: str, count: int, at: Stretch) -> None:
    if name not in _SIGNATURES:
        known = _KNOWN_ELSEWHERE.get(name)
        hint = f"write {known}" if known else suggest(name, _SIGNATURES)
        raise Problem(at.place, "bad-formula", f"there is no function `{name}`", hint)
    if count not in _SIGNATURES[name].takes:
        message = f"`{name}` cannot take {counted(count, 'value')}"
        raise Problem(at.place, "bad-formula", message, f"write {_SIGNATURES[name].usage}")


def call(name: str, given: Sequence[Argument], facts: Facts, at: Stretch) -> Typed:
    signature = _SIGNATURES[name]
    return signature.typed(signature.name, given, facts, at)


def nth(items: Typed, position: Argument, at: Stretch) -> Typed:
    """Items are counted from 1, like seats and places."""
    number = position.number().op
    if number == Op("const", (0,)):
        hint = "the first item is `list[1]`, and the last is `list[-1]`"
        raise Problem(position.at.place, "bad-formula", "a list has no item 0", hint)
    return Typed(Op("nth", (items.op, number), at), replace(items.kind, is_list=False))


def end(which: Literal["first", "last"], items: Typed, size: Argument, at: Stretch) -> Typed:
    if at.formula[size.at.start] == "-":
        raise Problem(size.at.place, "bad-formula", "a number of items cannot be negative", ENDS)
    return Typed(Op(which, (items.op, size.number().op), at), items.kind)
