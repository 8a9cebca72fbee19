"""Sets names along the train, in lines in which none touches another."""

from collections.abc import Sequence
from typing import NamedTuple


class Name(NamedTuple):
    middle: float
    width: float  # with the space that parts it from the next
    text: str
    is_bold: bool


def in_lines(names: Sequence[Name], width: float) -> list[list[Name]]:
    """As few lines as hold them. Neighbours take turns, and so stay near their places."""
    ordered = sorted(names)
    for count in range(1, len(ordered) + 1):
        lines = [ordered[first::count] for first in range(count)]
        if all(sum(name.width for name in line) <= width for line in lines):
            return [_spread(line, width) for line in lines]
    return [[name._replace(middle=width / 2)] for name in ordered]


def _spread(line: Sequence[Name], width: float) -> list[Name]:
    """Names that would touch are set as one run, in the middle of what they name."""

    def length(run: Sequence[Name]) -> float:
        return sum(name.width for name in run)

    def left(run: Sequence[Name]) -> float:
        starts = (name.middle - name.width / 2 - length(run[:n]) for n, name in enumerate(run))
        return min(max(sum(starts) / len(run), 0), width - length(run))

    runs: list[list[Name]] = []
    for name in line:
        runs.append([name])
        while runs[1:] and left(runs[-2]) + length(runs[-2]) > left(runs[-1]):
            runs[-2:] = [runs[-2] + runs[-1]]
    return [
        name._replace(middle=round(left(run) + length(run[:n]) + name.width / 2, 1))
        for run in runs
        for n, name in enumerate(run)
    ]
