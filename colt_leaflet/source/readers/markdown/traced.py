"""Text that can be cut, joined and rewritten, and still knows where each character was typed."""

import posixpath
import re
from array import array
from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import accumulate
from pathlib import PurePath

from colt_leaflet.diagnostics import Diagnostic, Place, Report
from colt_leaflet.source import limits
from colt_leaflet.source.files import Neighbours
from colt_leaflet.source.ledger import Ledger, Note
from colt_leaflet.source.nodes import Source, Span, Text

MOST_WARNINGS = 20  # of markup in one file, and of links in one text


@dataclass(frozen=True, slots=True)
class Traced:
    """`origins` has each character's offset in its file."""

    text: str
    origins: "array[int]"

    def __bool__(self) -> bool:
        return bool(self.text)

    def __getitem__(self, part: slice) -> "Traced":
        return Traced(self.text[part], self.origins[part])

    def __add__(self, more: "Traced | str") -> "Traced":
        return joined([self, self[-1:].saying(more) if isinstance(more, str) else more])

    def saying(self, text: str) -> "Traced":
        """Other words in its place."""
        return Traced(text, (self.origins[:1] or array("l", [0])) * len(text))

    def group(self, match: re.Match[str], name: int | str = 0) -> "Traced":
        return self[slice(*match.span(name))]

    def sub(
        self,
        pattern: re.Pattern[str],
        by: Callable[[re.Match[str]], "Traced | str"] | str,
        seen: str = "",
    ) -> "Traced":
        """The pattern is looked for in `seen`, if given: its text, with some parts masked."""
        pieces, done = [], 0
        for match in pattern.finditer(seen or self.text):
            new = by if isinstance(by, str) else by(match)
            if isinstance(new, str):
                new = self[match.start() : match.start() + 1].saying(new)
            pieces += [self[done : match.start()], new]
            done = match.end()
        return joined([*pieces, self[done:]]) if pieces else self

    def lines(self) -> list["Traced"]:
        """Each with its line end."""
        return [self.group(line) for line in re.finditer(r".*\n|.+", self.text)]

    def stripped(self) -> "Traced":
        start = len(self.text) - len(self.text.lstrip(" \t\n"))
        return self[start : len(self.text.rstrip(" \t\n"))]


def joined(pieces: Iterable[Traced]) -> Traced:
    texts, origins = [], array("l")
    for piece in pieces:
        texts.append(piece.text)
        origins += piece.origins
    return Traced("".join(texts), origins)


class Page:
    """One file: the way from an offset back to a line and column, and the account of its words.

    A word is accounted for once it is in a `text`, is passed over as markup, or is in a note.
    """

    def __init__(self, source: Source, neighbours: Neighbours, report: Report) -> None:
        self.source, self.neighbours, self.report = source, neighbours, report
        self.path = posixpath.join(source.folder, PurePath(source.name).name)
        self._starts = [0, *accumulate(len(line) + 1 for line in source.lines)]
        # The offsets of the line ends that had two spaces before them.
        self.breaks = frozenset(self._starts[line + 1] - 1 for line in source.spaced_ends)
        self.ledger, self._reached = Ledger(), bytearray(self._starts[-1] + 1)
        self._warned, self._spent = set[str](), 0

    def pass_over(self, part: Traced) -> str:
        """Nothing is left of it."""
        for offset in part.origins:
            self._reached[offset] = 1
        return ""

    def note(self, note: Note, part: Traced) -> None:
        self.pass_over(part)
        self.ledger.mention(note, partial(self.place, part), part.text)

    def warn(self, part: Traced, message: str, hint: str = "write what players should see") -> None:
        """Of markup that cannot be read."""
        if message not in self._warned and len(self._warned) < MOST_WARNINGS:
            self._warned.add(message)
            self.report.warning(self.place(part), "unknown-markup", message, hint)

    def spend(self, characters: int, at: Traced) -> None:
        """On text that is repeated, and so could outgrow its file."""
        self._spent += characters
        if self._spent > limits.GAME_CHARACTERS:
            what, hint = "characters in tables", "merge fewer cells"
            raise limits.exceeded(self.place(at), what, limits.GAME_CHARACTERS, hint)

    def close(self, first_line: int) -> None:
        for line, typed in enumerate(self.source.lines[first_line:], first_line):
            start = self._starts[line]
            if 0 in self._reached[start : start + len(typed)]:
                for word in re.finditer(r"[^\W_]+", typed):
                    if 1 not in self._reached[start + word.start() : start + word.end()]:
                        where = partial(self.source.place, line, word.start(), len(word[0]))
                        self.ledger.holds(word[0], where)
        self.ledger.close(self.report)

    def from_line(self, line: int) -> Traced:
        text = "".join(f"{typed}\n" for typed in self.source.lines[line:])
        return Traced(text, array("l", range(self._starts[line], self._starts[-1])))

    def place(self, part: Traced) -> Place:
        first, last = part.origins[0], part.origins[-1]
        return self.source.place(*self._position(first), max(last - first + 1, 1))

    def text(self, part: Traced, warnings: Sequence[Diagnostic] = ()) -> Text:
        self.pass_over(part)
        origins = part.origins or [0]
        (line, column), (last, _) = self._position(origins[0]), self._position(max(origins))
        return Text(part.text, MarkdownSpan(self.source, line, column, last, self, part, warnings))

    def _position(self, offset: int) -> tuple[int, int]:
        line = bisect_right(self._starts, offset) - 1
        return line, offset - self._starts[line]


@dataclass(frozen=True, slots=True)
class MarkdownSpan(Span):
    """Its `warnings` wait until the game is known, since the game may allow them."""

    page: Page = field(compare=False)
    traced: Traced = field(compare=False)
    warnings: Sequence[Diagnostic] = field(compare=False)

    def place_in(self, text: str, start: int, end: int) -> Place | None:
        if start < min(end, len(text)) and text == self.traced.text:
            return self.page.place(self.traced[start:end])
        return Span.place_in(self, text, start, end)

    def check_for_keys(self, text: Text, keys: Sequence[str], report: Report) -> None:
        report.extend(self.warnings)
