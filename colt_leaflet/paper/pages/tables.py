"""Sets a table so that it fits its room and can be read.

A table gives way in this order: its cells wrap, its descriptions take lines of their own, its
type and padding tighten, and it splits into several that each repeat the first column.
Widths are in ems of the text round it.
"""

from collections.abc import Collection, Sequence
from math import sqrt
from typing import NamedTuple

from colt_leaflet.paper.pages.line_breaks import LONGEST_WORD

_PADDING, _TIGHT_PADDING = 1.0, 0.5  # of a cell, both sides together
_COMFORTABLE = 8.0  # a cell of several words needs this, not to be read a word at a time
_DESCRIPTION = 15.0  # beside other columns
_SHORT_NAME = 10.0  # stays on one line, if its description can wrap instead


class Extent(NamedTuple):
    """Of a cell's content."""

    least: float = 0  # its longest word
    most: float = 0  # its longest line, unwrapped


class Part(NamedTuple):
    """One table on the page. With no `shares` of its width, no cell needs to wrap."""

    columns: Sequence[int]
    shares: Sequence[float] = ()
    wrapping: Collection[int] = ()  # the columns of prose, which read badly when centred


class TableSetting(NamedTuple):
    parts: Sequence[Part]
    is_tight: bool = False
    description: float = 0  # the width of a last column for each row's text, if there is one


class _Column(NamedTuple):
    wanted: float  # to be read in comfort
    most: float
    weight: float  # its claim on spare room
    is_prose: bool = False


def set_table(
    heading: Sequence[Extent],
    rows: Sequence[Sequence[Extent]],
    room: float,
    tight_scale: float,
    description: float = 0,
) -> TableSetting:
    """`description` is the length of the longest text that a row has, if one may go beside it."""
    cells = [[row[n] for row in rows] for n in range(len(heading))]
    everything = range(len(heading))
    usual = [_column(*pair, 1, _PADDING) for pair in zip(heading, cells, strict=True)]
    if description:
        least = min(description, _DESCRIPTION) + _PADDING
        beside = [*usual, _Column(least, room, sqrt(description))]
        if (spare := room - sum(column.wanted for column in beside)) >= 0:
            if (names := usual[0]).most - names.wanted <= spare and names.most <= _SHORT_NAME:
                beside[0] = names._replace(wanted=names.most)
            part = _part(beside, range(len(beside)), room)
            width = part.shares[-1] * room - _PADDING
            return TableSetting([part._replace(columns=everything)], description=width)
    if sum(column.most for column in usual) <= room:
        return TableSetting([Part(everything)])
    if sum(column.wanted for column in usual) <= room:
        return TableSetting([_part(usual, everything, room)])
    tight = [
        _column(*pair, tight_scale, _TIGHT_PADDING) for pair in zip(heading, cells, strict=True)
    ]
    groups = _groups(tight, room)
    if groups[1:] and len(roomy := _groups(usual, room)) == len(groups):
        return TableSetting([_part(usual, group, room) for group in roomy])
    return TableSetting([_part(tight, group, room) for group in groups], is_tight=True)


def _column(heading: Extent, cells: list[Extent], scale: float, padding: float) -> _Column:
    least = min(max(cell.least for cell in (heading, *cells)), LONGEST_WORD)
    longest = max((cell.most for cell in cells), default=0)
    mean = sum(cell.most for cell in cells) / max(len(cells), 1)
    # Three lines or so will do for a short phrase.
    wanted = max(least, min(longest / 2.5, _COMFORTABLE))
    most = max(longest, heading.most)
    return _Column(
        wanted * scale + padding, most * scale + padding, sqrt(mean + 0.5), mean > _COMFORTABLE
    )


def _groups(columns: list[_Column], room: float) -> list[list[int]]:
    """As few tables as will hold the columns, about equally full."""

    def packed(limit: float) -> list[list[int]]:
        groups = [[0]]
        for number, column in enumerate(columns[1:], 1):
            if (
                groups[-1][1:]
                and sum(columns[n].wanted for n in groups[-1]) + column.wanted > limit
            ):
                groups.append([0])
            groups[-1].append(number)
        return groups

    fewest = len(packed(room))
    attempts = (packed(room * tenths / 10) for tenths in range(5, 11))
    return next(groups for groups in attempts if len(groups) <= fewest)


def _part(columns: list[_Column], group: Sequence[int], room: float) -> Part:
    widths = _widths([columns[number] for number in group], room)
    wrapping = {
        n
        for n, width in zip(group, widths, strict=True)
        if columns[n].most > 1.2 * width and columns[n].is_prose
    }
    return Part(group, [width / sum(widths) for width in widths], wrapping)


def _widths(columns: Sequence[_Column], room: float) -> list[float]:
    """Each has what it wants. The rest goes by weight, which makes the rows as low as can be."""

    def at(level: float) -> list[float]:
        return [min(max(level * c.weight, c.wanted), max(c.most, c.wanted)) for c in columns]

    low, high = 0.0, 2 * room
    for _ in range(20):
        middle = (low + high) / 2
        low, high = (middle, high) if sum(at(middle)) < room else (low, middle)
    return at(low)
