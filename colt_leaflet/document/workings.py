"""Compares how two editions work out a score, and words the difference for a marked aid."""

from colt_leaflet.editions.language import Language
from colt_leaflet.formulas.calculation import Calculation
from colt_leaflet.formulas.tree import Op, names_in

SIGNS = {"+": "+", "-": "\u2212", "*": "\xd7"}
_LONGEST = 32  # characters


def working_of(calculation: Calculation, row: str) -> object:
    """Equal in two editions that work out this row alike, in the steps that have no row too."""
    hidden = calculation.steps.keys() - set(calculation.rows)
    found, waiting = {}, {row}
    while waiting:
        ops = _formulas(calculation, name := waiting.pop())
        found[name] = [op.as_json() for op in ops]
        waiting |= (hidden & {used for op in ops for used in names_in(op)}) - found.keys()
    return found


def whole_working(calculation: Calculation) -> object:
    """Equal in two editions that ask for the same, and come to the same results."""
    asked = {name: (one.given, one.parts) for name, one in calculation.inputs.items()}
    return asked, [op.as_json() for op in calculation.formulas()]


def difference(old: Calculation, new: Calculation, row: str, language: Language) -> str:
    """What is appended to the row's formula, or else the new one; if that is short arithmetic."""

    def spelt(op: Op, is_operand: bool = False) -> str:
        if op.name == "var":
            return new.label(op.arguments[0])
        if op.name == "const" and type(op.arguments[0]) is int:
            return language.text(op.arguments[0])
        if op.name not in SIGNS:
            return ""
        left, right = op.arguments
        parts = [spelt(left, op.name == "*"), spelt(right, op.name == "*" or right.name != "*")]
        words = f" {SIGNS[op.name]}\xa0".join(parts) if all(parts) else ""
        return f"({words})" if words and is_operand else words

    words = ""
    if row in new.steps and row in old.steps:
        before, op = old.steps[row].op.as_json(), new.steps[row].op
        if op.name in SIGNS and op.arguments[0].as_json() == before:
            words = (more := spelt(op.arguments[1], True)) and f"{SIGNS[op.name]}\xa0{more}"
        elif op.as_json() != before:
            words = spelt(op)
    return words if 0 < len(words) <= _LONGEST else language.say("changed")


def _formulas(calculation: Calculation, name: str) -> list[Op]:
    if total := calculation.scoring.totals.get(name):
        return [total.adds.op, total.start]
    step = calculation.steps.get(name)
    return [step.op] if step else []
