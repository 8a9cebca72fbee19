"""Which of a translation's forms goes with which count."""

import gettext
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import TypeVar

_T = TypeVar("_T")
# 1 comes first, since rules differ most over 0; some languages have a form for millions.
_COUNTS = (*range(1, 1001), 0, 1_000_000)


@dataclass(frozen=True)
class PluralRule:
    forms: int
    expression: str

    def __str__(self) -> str:
        return f"nplurals={self.forms}; plural={self.expression};"


def standard_rule(language: str) -> PluralRule:
    """The order in which `Language` takes its forms."""
    from babel.messages.plurals import get_plural

    rule = get_plural(language.replace("-", "_"))
    return PluralRule(rule.num_plurals, rule.plural_expr)


def stated_rule(header: str) -> PluralRule | None:
    """Nothing for a template's placeholder, or a rule that cannot be followed."""
    match = re.match(r"nplurals\s*=\s*([1-9])\s*;\s*plural\s*=\s*([^;]+)", header)
    if match is None:
        return None
    rule = PluralRule(int(match[1]), " ".join(match[2].split()))
    try:
        return rule if all(0 <= form < rule.forms for form in _choices(rule)) else None
    except (ValueError, ArithmeticError, SyntaxError):
        return None


def reordered(forms: Sequence[_T], old: PluralRule, new: PluralRule) -> list[_T]:
    """Forms that follow one rule, as the other rule wants them."""
    return [forms[min(form, len(forms) - 1)] for form in _order(old, new)]


@cache
def _order(old: PluralRule, new: PluralRule) -> tuple[int, ...]:
    """For each form of the new rule, the form that the old rule gives the same count."""
    if old == new:
        return tuple(range(new.forms))
    first = dict(zip(reversed(_choices(new)), reversed(_choices(old)), strict=True))
    return tuple(first.get(form, old.forms - 1) for form in range(new.forms))


@cache
def _choices(rule: PluralRule) -> tuple[int, ...]:
    return tuple(map(gettext.c2py(rule.expression), _COUNTS))
