"""Text as a read-back finds it: runs, each on one line, and their words, numbers and marks."""

import re
from typing import NamedTuple

_TOKEN = re.compile(r"(\s*)(\d+|[^\W\d_]+|\S)")
_UNSEEN = dict.fromkeys(map(ord, "\xad\u200b\u2060"))


class Run(NamedTuple):
    """`middle` is measured down the page. `size` is the height of its letters."""

    text: str
    page: int
    left: float
    right: float
    middle: float
    size: float

    def is_level_with(self, other):
        apart = abs(self.middle - other.middle)
        return self.page == other.page and apart < 0.5 * max(self.size, other.size)

    def follows(self, other):
        """Further down, or to the right, as the next cell of a row is."""
        if self.page != other.page:
            return self.page > other.page
        is_lower = self.middle > other.middle and not self.is_level_with(other)
        return is_lower or self.left > other.right - 0.2 * self.size


class Token(NamedTuple):
    text: str
    run: Run
    is_spaced: bool  # from the token before it
    starts_line: bool


def split(text):
    """Each word, number or mark, and whether a space comes before it."""
    return [(found, bool(gap)) for gap, found in _TOKEN.findall(text.translate(_UNSEEN))]


def tokens_in(runs):
    tokens, last = [], None
    for run in runs:
        for place, (text, is_spaced) in enumerate(split(run.text)):
            starts_line = not place and not (last and run.is_level_with(last))
            if not place and not is_spaced:
                is_spaced = starts_line or last.text[-1].isspace()
                # A sloping letter may reach over the one after it.
                is_spaced = is_spaced or not -0.5 < (run.left - last.right) / run.size < 0.1
            tokens.append(Token(text, run, is_spaced, starts_line))
            last = run
    return tokens


def overprinted(runs):
    """Pairs of runs that lie one on the other."""
    runs = sorted((run for run in runs if run.text.strip()), key=lambda r: (r.page, r.middle))
    for place, run in enumerate(runs):
        for other in runs[place + 1 : place + 40]:
            shared = min(run.right, other.right) - max(run.left, other.left)
            if shared > 0.3 * run.size and run.is_level_with(other):
                yield run, other
