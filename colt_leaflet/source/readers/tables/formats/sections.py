"""Chooses the section of a format that a value falls in, and shows the value by it."""

import operator
import re
from datetime import datetime
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from colt_leaflet.source.numerals import Notation
from colt_leaflet.source.readers.tables.formats.dates import is_a_date, shown_as_date
from colt_leaflet.source.readers.tables.formats.digits import shown_in_digits
from colt_leaflet.source.readers.tables.formats.parts import Parts, literal, sections_of

_CONDITION = re.compile(r"\[(<=|>=|<>|[<>=]) *(-?\d*\.?\d+) *\]")
_TESTS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}
_GENERAL = ("General",)


class _Section(NamedTuple):
    parts: Parts
    is_date: bool = False
    test: str = ""
    limit: Decimal = Decimal(0)


def number_as_shown(
    value: float, code: str, notation: Notation, epoch: datetime
) -> tuple[str, bool]:
    """And whether it is shown as a date or a time."""
    number = Decimal(f"{value:.15g}")  # a spreadsheet keeps 15 figures
    fitting = (one for one in _numeric(code) if not one.test or _TESTS[one.test](number, one.limit))
    parts, is_date, test, limit = next(fitting, _Section(_GENERAL))
    if test in ("<", "<=") and limit <= 0:
        number = abs(number)  # a section for negatives gives its own sign
    if is_date:
        return " ".join(shown_as_date(number, parts, notation, epoch).split()), True
    return re.sub(" +", " ", shown_in_digits(number, parts, notation)).strip(), False


def round_text(code: str) -> list[str]:
    """What a format shows before, between and after the places where it puts a cell's text."""
    sections = sections_of(code)
    if len(sections) < 4 and "@" not in sections[-1]:
        return ["", ""]
    pieces = [""]
    for part in sections[-1]:
        if part.lower() in ("@", "general"):
            pieces.append("")
        else:
            pieces[-1] += literal(part)
    return pieces


@lru_cache(maxsize=1024)
def _numeric(code: str) -> list[_Section]:
    """Those with no condition of their own are for numbers above, below and at zero."""
    sections = [parts for parts in sections_of(code)[:3] if "@" not in parts]
    found = []
    implied = {2: (">=", "<"), 3: (">", "<", "")}.get(len(sections), ("",))
    for parts, test in zip(sections, implied, strict=False):
        own = next(filter(None, map(_CONDITION.fullmatch, parts)), None)
        found.append(
            _Section(
                parts, is_a_date(parts), own[1] if own else test, Decimal(own[2] if own else 0)
            )
        )
    if len(found) == 2 and not any(map(_CONDITION.fullmatch, sections[1])):
        # It takes all the rest, which may not be only negatives.
        is_for_negatives = found[0].test in (">", ">=") and not found[0].limit
        found[1] = found[1]._replace(test="<=" if is_for_negatives else "")
    return found
