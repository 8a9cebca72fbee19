"""A file's lines, and the way back from what was read to the place where it was written."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from colt_leaflet.diagnostics import Place


class _Typed(NamedTuple):
    """A line as it stands in the file, and where in it each column of the line as read falls."""

    line: str
    columns: tuple[int, ...]


@dataclass(frozen=True, eq=False)
class Source:
    """One file's lines. `variant` is the id of the variant that the file defines, if any."""

    name: str
    lines: tuple[str, ...]
    variant: str = ""
    folder: str = ""  # where it lies in the game's folder, if not at the top
    is_markdown: bool = False  # was its prose written for a Markdown file?
    spaced_ends: frozenset[int] = frozenset()  # the lines that ended in two spaces
    _typed: Mapping[int, _Typed] = field(default_factory=dict)

    def place(self, line: int, column: int, width: int | None = None) -> Place:
        """The place at a line and column counted from 0; by default, to the end of the line."""
        line = min(line, len(self.lines) - 1)
        excerpt = self.lines[line]
        end = min(column + width, len(excerpt)) if width else len(excerpt)
        if typed := self._typed.get(line):
            excerpt, column, end = typed.line, typed.columns[min(column, end)], typed.columns[end]
        return Place(self.name, line + 1, column + 1, max(1, end - column), excerpt)

    def replaced(self, pattern: re.Pattern[str], by: Callable[[re.Match[str]], str]) -> "Source":
        """With each match in a line replaced. Places still count the columns of the file."""
        lines, typed = list(self.lines), dict(self._typed)
        for number, line in enumerate(self.lines):
            if not pattern.search(line):
                continue
            before = typed.get(number) or _Typed(line, tuple(range(len(line) + 1)))
            pieces, columns, done = [], list[int](), 0
            for match in pattern.finditer(line):
                new, start, end = by(match), match.start(), match.end()
                pieces += [line[done:start], new]
                columns += before.columns[done:start]
                columns += (before.columns[min(start + n, end - 1)] for n in range(len(new)))
                done = end
            lines[number] = "".join(pieces) + line[done:]
            typed[number] = _Typed(before.line, (*columns, *before.columns[done:]))
        return replace(self, lines=tuple(lines), _typed=typed)
