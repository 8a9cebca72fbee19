"""Did every word reach the paper?

A stretch is what a page must show unbroken: a name, a paragraph, an item with its number, a cell.
Each must be on its owner's pages letter for letter, and as often as it was written. Stretches may
come in any order, since a layout may turn a table or float a badge.
"""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from colt_leaflet.paper.proof.glyphs import printed_text
from colt_leaflet.paper.proof.letters import PrintedLetters, Spelling
from colt_leaflet.source.pasted import RIGHT_TO_LEFT_LETTER

_RIGHT_TO_LEFT = re.compile(f"{RIGHT_TO_LEFT_LETTER}|[\u061c\u200f\u202b\u202e\u2067]")


class Loss(NamedTuple):
    owner: str
    word: str


class _Stretch(NamedTuple):
    owner: str
    pages: range
    text: str
    words: list[str]


def losses(
    reading_copy: bytes, wording: Sequence[tuple[str, range, str]], right_to_left: bool = False
) -> list[Loss]:
    """The first word that each entry or example lacks, if it lacks any."""
    runs, homographs = printed_text(reading_copy)
    spelling = Spelling(homographs)
    paper = PrintedLetters(runs, spelling)
    stretches = list(_stretches(wording, spelling, right_to_left))
    lost: dict[str, str] = {}
    for stretch in stretches:
        if stretch.owner not in lost and not paper.holds(stretch.words, stretch.pages):
            lost[stretch.owner] = _missing_word(stretch, paper, spelling)
    # Only now, as what is plainly missing makes its words scarce for everyone on the page.
    for stretch in () if lost else _too_seldom(stretches, paper):
        lost.setdefault(stretch.owner, stretch.text.strip())
    return [Loss(*pair) for pair in lost.items()]


def _stretches(
    wording: Sequence[tuple[str, range, str]], spelling: Spelling, right_to_left: bool
) -> Iterator[_Stretch]:
    for owner, pages, text in wording:
        # Where the directions mix, a line's glyphs are in order only within each word.
        is_reordered = right_to_left or _RIGHT_TO_LEFT.search(text)
        for part in spelling.words(text) if is_reordered else [text]:
            if words := spelling.words(part):
                yield _Stretch(owner, pages, part, words)


def _too_seldom(stretches: Sequence[_Stretch], paper: PrintedLetters) -> Iterator[_Stretch]:
    """A lost cell or name is easily found elsewhere, so count how often it should be there."""
    by_first_page = defaultdict(list)
    by_pages: dict[range, dict[str, _Stretch]] = defaultdict(dict)
    for stretch in stretches:
        by_first_page[stretch.pages[0]].append(stretch)
        by_pages[stretch.pages].setdefault(f" {' '.join(stretch.words)} ", stretch)
    for pages, distinct in by_pages.items():
        within = (one for page in pages for one in by_first_page[page] if one.pages[-1] in pages)
        written = "|".join(f" {' '.join(one.words)} " for one in within)
        for words, stretch in distinct.items():
            times = written.count(words)
            if times > 1 and not paper.holds(stretch.words, pages, times):
                yield stretch


def _missing_word(stretch: _Stretch, paper: PrintedLetters, spelling: Spelling) -> str:
    """As it was written. The first word is often a list's number, and so is found elsewhere too."""
    rest = stretch.words[1:]
    lacks_first = not rest or paper.holds(rest, stretch.pages)
    reached = 0 if lacks_first else paper.furthest(stretch.words, stretch.pages)
    words = stretch.text.split()
    ends = list(accumulate(len("".join(spelling.words(word))) for word in words))
    return words[bisect_right(ends, min(reached, ends[-1] - 1))]
