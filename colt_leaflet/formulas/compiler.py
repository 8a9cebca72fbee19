"""A formula's text in, a typed tree of operations out, with every mistake at its column.

Python's parser reads it, and only what is listed here is let through.
"""

import ast
import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Literal, get_args

from colt_leaflet.diagnostics import AlreadyReported, Problem, suggest
from colt_leaflet.formulas.evaluate import key_of
from colt_leaflet.formulas.operands import (
    BOOLEAN,
    NUMBER,
    PLAYERS,
    Facts,
    Kind,
    Typed,
    common,
    one_currency,
)
from colt_leaflet.formulas.syntax import ALLOWED, parse
from colt_leaflet.formulas.tree import Function, Op, Sign, Stretch
from colt_leaflet.model.values import parse_boolean
from colt_leaflet.source import limits
from colt_leaflet.source.nodes import Text, canonical

_SIGNS: dict[type[ast.AST], Sign] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.FloorDiv: "//",
    ast.Mod: "%",
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
}
_FUNCTIONS: dict[str, Function] = {name: name for name in get_args(Function)}


def compile_formula(text: Text, facts: Facts, names: Mapping[str, Kind | None]) -> Typed:
    """`names` are the inputs and earlier steps; one that is None had a mistake of its own."""
    if not text.strip():
        raise AlreadyReported
    if len(text) > limits.FORMULA_CHARACTERS:
        what, hint = "characters in a formula", "split it into steps"
        raise limits.exceeded(text.place, what, limits.FORMULA_CHARACTERS, hint)
    compiler = _Compiler(text, facts, names)
    compiler.refuse_hyphens()
    typed = compiler.visit(parse(text), 0)
    if typed.kind.base == "number":
        one_currency([typed.kind], Stretch(text, 0, len(text)))
    return typed


class _Compiler:
    def __init__(self, text: Text, facts: Facts, names: Mapping[str, Kind | None]) -> None:
        self.text, self.facts, self.names, self.game = text, facts, names, facts.game

    def refuse_hyphens(self) -> None:
        game = self.game
        for match in re.finditer(r"[A-Za-z]\w*(?:-\w+)+", self.text):
            name = canonical(match[0])
            if name in game.fact_names or name in game.entries or name in self.names:
                message = f"in a formula, the hyphen in `{match[0]}` means minus"
                hint = f"did you mean `{match[0].replace('-', '_')}`?"
                raise Problem(self.text.place_of(*match.span()), "bad-formula", message, hint)

    def visit(self, node: ast.expr, depth: int) -> Typed:
        at = self._at(node)
        if depth > limits.FORMULA_NESTING:
            what, hint = "levels in a formula", "split it into steps"
            raise limits.exceeded(at.place, what, limits.FORMULA_NESTING, hint)
        depth += 1
        match node:
            case ast.Constant(value=int(number)) if number <= limits.NUMBER:
                return Typed(Op("const", (number,)), NUMBER)
            case ast.Constant(value=int()):
                raise Problem(at.place, "limit", "this number is too large", "use under 16 digits")
            case ast.Name(id=name):
                return self._name(canonical(name), at)
            case ast.Attribute():
                return self._attribute(node, at, depth)
            case ast.Subscript(value=table, slice=key):
                return self._get(self.visit(table, depth), self.visit(key, depth), None, at)
            case ast.Call(func=ast.Name(id=name), keywords=[]):
                return self._call(name, node.args, at, depth)
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                return Typed(Op("not", (self._number(operand, depth).op,)), BOOLEAN)
            case ast.UnaryOp(op=ast.USub() | ast.UAdd() as sign, operand=operand):
                value = self._number(operand, depth)
                operands = (Op("const", (0,)), value.op)
                op = Op("-" if isinstance(sign, ast.USub) else "+", operands, at)
                return Typed(op, Kind("number", currencies=value.kind.currencies))
            case ast.BinOp(left=left, op=sign, right=right) if type(sign) in _SIGNS:
                one, other = self._number(left, depth), self._number(right, depth)
                currencies = one_currency([one.kind, other.kind], at)
                is_ratio = isinstance(sign, ast.FloorDiv) and other.kind.currencies
                op = Op(_SIGNS[type(sign)], (one.op, other.op), at)
                return Typed(op, Kind("number", currencies=() if is_ratio else currencies))
            case ast.BoolOp(op=sign, values=tests):
                ops = tuple(self._number(test, depth).op for test in tests)
                return Typed(Op("and" if isinstance(sign, ast.And) else "or", ops), BOOLEAN)
            case ast.Compare(ops=signs) if all(type(sign) in _SIGNS for sign in signs):
                return self._compare(node, at, depth)
            case ast.IfExp(test=test, body=body, orelse=orelse):
                cases = _alike([self.visit(body, depth), self.visit(orelse, depth)])
                kind = common([case.kind for case in cases], at)
                if kind.is_list:
                    cases = [self.facts.listing([case], at) for case in cases]
                return Typed(Op("if", (self._number(test, depth).op, *(c.op for c in cases))), kind)
        raise Problem(at.place, "bad-formula", "a formula cannot do this", ALLOWED)

    def _at(self, node: ast.expr) -> Stretch:
        offsets = max(node.col_offset - 1, 0), (node.end_col_offset or 1) - 1  # in bytes
        start, end = (len(self.text.encode()[:offset].decode()) for offset in offsets)
        return Stretch(self.text, start, end)

    def _number(self, node: ast.expr, depth: int) -> Typed:
        typed = _as_truth(self.visit(node, depth))
        if typed.kind.is_list or not typed.kind.is_numeric:
            raise self._wrong_kind(typed, self._at(node), "a number")
        return typed

    def _wrong_kind(self, typed: Typed, at: Stretch, wanted: str) -> Problem:
        hint = f"use {wanted} here"
        if typed.kind.entries:
            hint = "name one of its facts, as in `card.value`"
        elif typed.kind.is_list and typed.kind.is_numeric:
            hint = "total it with `sum(…)`, `max(…)` or `count(…)`"
        return Problem(at.place, "formula-type", f"this is {typed.kind}, not {wanted}", hint)

    def _variable(self, how: Literal["var", "everyone"], name: str) -> Typed:
        if (kind := self.names[name]) is None:
            raise AlreadyReported
        return Typed(Op(how, (name,)), kind)

    def _name(self, name: str, at: Stretch) -> Typed:
        game = self.game
        if name in self.names:
            return self._variable("var", name)
        if name in game.book.facts:
            return self.facts.of_game(name, at)
        if name == PLAYERS:
            return Typed(Op("var", (PLAYERS,)), NUMBER)
        if name in game.entries:
            return self.facts.word(name)
        if (boolean := parse_boolean(name)) is not None:
            return Typed(Op("const", (boolean,)), BOOLEAN)
        known = [
            known.replace("-", "_") for known in (*self.names, *game.book.facts, *game.entries)
        ]
        message = f"`{name.replace('-', '_')}` is not an input, an earlier step, a fact or an id"
        raise game.unknown(name, at.place, "unknown-name", message, known)

    def _attribute(self, node: ast.Attribute, at: Stretch, depth: int) -> Typed:
        name, base = canonical(node.attr), node.value
        owner = canonical(base.id) if isinstance(base, ast.Name) else ""
        if owner == "everyone" and owner not in self.names:
            if name not in self.names:
                message = f"`{node.attr}` is not an input or an earlier step"
                known = [known.replace("-", "_") for known in self.names]
                raise self.game.unknown(name, at.place, "unknown-name", message, known, "everyone.")
            typed = self._variable("everyone", name)
            return Typed(typed.op._replace(at=at), replace(typed.kind, is_list=True))
        if owner in self.game.entries and owner not in self.names:
            return self.facts.of_entry(self.game.entries[owner], name, at)
        chosen = self.visit(base, depth)
        if chosen.kind.base == "table":
            return self._get(chosen, self.facts.word(name), None, at)
        if not chosen.kind.entries:
            raise self._wrong_kind(chosen, self._at(base), "something with facts")
        entries = [self.game.entries[key] for key in chosen.kind.entries]
        cells = {str(entry.id): self.facts.of_entry(entry, name, at) for entry in entries}
        return self._get(self.facts.table(cells, at), chosen, name, at)

    def _get(self, table: Typed, key: Typed, fact: str | None, at: Stretch) -> Typed:
        cell = table.kind.cell
        if cell is None or table.kind.is_list:
            raise self._wrong_kind(table, at, "a table of keys and values")
        if key.kind.base == "table":
            raise self._wrong_kind(key, at, "a key")
        if len(cell.currencies) > 1 and key.op.name == "const":
            # A table may hold several currencies, so long as a formula says which cell it means.
            own = table.kind.cells.get(key_of(key.op.arguments[0]), cell)
            cell = replace(cell, currencies=own.currencies, cell=own.cell, cells=own.cells)
        kind = replace(cell, is_list=cell.is_list or key.kind.is_list)
        return Typed(Op("get", (table.op, key.op, fact), at), kind)

    def _compare(self, node: ast.Compare, at: Stretch, depth: int) -> Typed:
        operands, tests = [node.left, *node.comparators], []
        typed = _alike([self.visit(operand, depth) for operand in operands])
        for index, sign in enumerate(node.ops):
            pair = typed[index : index + 2]
            for operand, value in zip(operands[index:], pair, strict=False):
                words = value.kind.base == "text" and isinstance(sign, ast.Eq | ast.NotEq)
                if value.kind.is_list or not (value.kind.is_numeric or words):
                    raise self._wrong_kind(value, self._at(operand), "a number")
            one_currency([common([value.kind for value in pair], at)], at)
            tests.append(Op(_SIGNS[type(sign)], tuple(value.op for value in pair), at))
        if len(tests) > 2:
            raise Problem(at.place, "bad-formula", "this compares too much at once", "use `and`")
        return Typed(Op("and", tuple(tests)) if tests[1:] else tests[0], BOOLEAN)

    def _call(self, name: str, nodes: list[ast.expr], at: Stretch, depth: int) -> Typed:
        if name not in _FUNCTIONS:
            message = f"there is no function `{name}`"
            raise Problem(at.place, "bad-formula", message, suggest(name, _FUNCTIONS))
        if not nodes or len(nodes) > {"abs": 1, "count": 2}.get(name, len(nodes)):
            hint = "write `abs(number)`, `count(list)`, `count(list, id)` or `max(a, b, …)`"
            raise Problem(
                at.place, "bad-formula", f"`{name}` cannot take {len(nodes)} values", hint
            )
        if name == "count":
            return self._count(nodes, at, depth)
        typed = [self._number(nodes[0], depth)] if name == "abs" else []
        typed = typed or [self.visit(node, depth) for node in nodes]
        for node, value in zip(nodes, typed, strict=True):
            if not value.kind.is_numeric:
                raise self._wrong_kind(value, self._at(node), "numbers")
        kind = Kind("number", currencies=one_currency([value.kind for value in typed], at))
        return Typed(Op(_FUNCTIONS[name], tuple(value.op for value in typed), at), kind)

    def _count(self, nodes: list[ast.expr], at: Stretch, depth: int) -> Typed:
        items, *wanted = (self.visit(node, depth) for node in nodes)
        if items.op.name == "const" and items.kind.entries:
            children = self.game.entries[items.kind.entries[0]].entries
            items = self.facts.listing([self.facts.word(str(child)) for child in children], at)
        if not items.kind.is_list or items.kind.base == "table":
            raise self._wrong_kind(items, self._at(nodes[0]), "a list")
        if wanted:
            wanted = _alike([items, *wanted])[1:]
            both = common([replace(items.kind, is_list=False), wanted[0].kind], at)
            if both.is_list:
                raise self._wrong_kind(wanted[0], self._at(nodes[1]), "one thing to count")
            one_currency([both], at)
        return Typed(Op("count", (items.op, *(value.op for value in wanted)), at), NUMBER)


def _as_truth(typed: Typed) -> Typed:
    """Where an id will not do, `yes` is a truth even in a game with an entry of that name."""
    if typed.op.name == "const" and typed.kind.entries:
        truth = parse_boolean(typed.op.arguments[0])
        return typed if truth is None else Typed(Op("const", (truth,)), BOOLEAN)
    return typed


def _alike(operands: list[Typed]) -> list[Typed]:
    is_numeric = any(operand.kind.is_numeric for operand in operands)
    return [_as_truth(operand) for operand in operands] if is_numeric else operands
