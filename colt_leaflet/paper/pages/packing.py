"""Runs a list of short items down two or three columns. Widths are in ems."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

_FEWEST, _MOST_ROWS = 4, 14
_FEW_WORDS = 14  # the widest that an item may be, with its marker
_BETWEEN, _USUAL = 0.8, 10  # columns; and the width of one, given the room


class Stack(NamedTuple):
    items: slice
    width: float


def stacks(widths: Sequence[float], room: float, lines_a_page: float) -> list[Stack]:
    """None, unless every item keeps to one line and the whole is low enough never to be split."""
    if len(widths) < _FEWEST or max(widths) > _FEW_WORDS:
        return []
    for across in (3, 2):
        rows = ceil(len(widths) / across)
        parts = [slice(first, first + rows) for first in range(0, len(widths), rows)]
        needs = [max(widths[part]) + _BETWEEN for part in parts]
        spare = room + _BETWEEN - sum(needs)
        is_even = len(parts) == across and len(widths[parts[-1]]) > 1
        if is_even and spare >= 0 and rows <= min(_MOST_ROWS, lines_a_page / 2):
            equal = min(room / across, max(*needs, _USUAL - 2) + 2)
            needs = [equal] * across if equal >= max(needs) else [n + spare / across for n in needs]
            needs[-1] = min(needs[-1], room - sum(needs[:-1]))
            return list(map(Stack, parts, needs))
    return []
