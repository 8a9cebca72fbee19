"""The letters of a whole leaflet, to be searched. Line ends, hyphens and spaces come and go."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, islice

from colt_leaflet.paper.proof.glyphs import Run
from colt_leaflet.paper.proof.spelling import Spelling

_HYPHENS = ("-", "\u2010", "\xad")
_RESPELT = 2  # letters that hyphenation may change, as in Dutch and Hungarian


class PrintedLetters:
    def __init__(self, runs: Sequence[Run], spelling: Spelling) -> None:
        spelt = [(run, words) for run in runs if (words := spelling.words(run.text))]
        self._runs = [run for run, _ in spelt]
        self._letters = "".join(word for _, words in spelt for word in words)
        self._word_edges = {0, *accumulate(len(word) for _, words in spelt for word in words)}
        self._run_edges = [0, *accumulate(sum(map(len, words)) for _, words in spelt)]
        self._first: dict[int, int] = {}
        self._last: dict[int, int] = {}
        for number, run in enumerate(self._runs):
            self._first.setdefault(run.page, self._run_edges[number])
            self._last[run.page] = self._run_edges[number + 1]
        self._spans: dict[range, tuple[int, int]] = {}
        self._bookmark = 0  # the next stretch usually follows the last

    def holds(self, words: Sequence[str], pages: range, times: int = 1) -> bool:
        """Are these words on these pages so many times?"""
        letters = "".join(words)
        whole = len(letters)
        plain = (at for at in self._places(letters, pages) if at + whole in self._word_edges)
        broken = (at for at in self._places(letters[0], pages) if self._reach(letters, at) > whole)
        for places in (plain, broken):
            # A list's number may be a block of its own, but the cells 5 and 3 do not make 53.
            sound = (at for at in places if words[1:] or self._is_one_block(at, at + whole - 1))
            if len(found := list(islice(sound, times))) == times:
                self._bookmark = found[0]
                return True
        return False

    def furthest(self, words: Sequence[str], pages: range) -> int:
        """How many of these words' letters can be followed."""
        letters = "".join(words)
        return max((self._reach(letters, at) for at in self._places(letters[0], pages)), default=0)

    def _run_at(self, letter: int) -> int:
        return min(bisect_right(self._run_edges, letter), len(self._runs)) - 1

    def _is_one_block(self, first: int, last: int) -> bool:
        return self._runs[self._run_at(first)].block == self._runs[self._run_at(last)].block

    def _places(self, letters: str, pages: range) -> Iterator[int]:
        """Where a word begins with these letters, from the bookmark on and round again."""
        first, last = self._span(pages)
        middle = min(max(self._bookmark, first), last)
        for start, stop in ((middle, last), (first, middle)):
            end = min(stop + len(letters) - 1, last)
            while (at := self._letters.find(letters, start, end)) >= 0:
                if at in self._word_edges:
                    yield at
                start = at + 1

    def _span(self, pages: range) -> tuple[int, int]:
        if pages not in self._spans:
            used = [page for page in pages if page in self._first]
            first = min((self._first[page] for page in used), default=0)
            self._spans[pages] = first, max((self._last[page] for page in used), default=0)
        return self._spans[pages]

    def _reach(self, letters: str, start: int) -> int:
        """How many letters follow from `start`; one more than all, if a word ends with them."""
        furthest, waiting, tried = 0, [(0, start)], set()
        while waiting:
            done, at = state = waiting.pop()
            if state in tried:
                continue
            tried.add(state)
            number = self._run_at(at)
            piece = self._letters[at : self._run_edges[number + 1]]
            same = _in_common(piece, letters[done : done + len(piece)])
            if done + same == len(letters) and at + same in self._word_edges:
                return len(letters) + 1
            furthest = max(furthest, done + same)
            if same == len(piece):
                waiting += [(done + same, resumed) for resumed in self._resumptions(number)]
            elif self._is_respelt(number, piece, same):
                after = self._run_edges[number + 1]
                waiting += [(done + len(piece) + extra, after) for extra in (0, 1)]
        return furthest

    def _resumptions(self, number: int) -> list[int]:
        """Where to read on, the likeliest last. A page reference, or whatever style.css adds,
        is a run of its own within the block, and may be passed over."""
        block, last = self._runs[number].block, min(number + 2, len(self._runs))
        while last < len(self._runs) and self._runs[last].block == block:
            last += 1
        return self._run_edges[number + 1 : last][::-1]

    def _is_respelt(self, number: int, piece: str, same: int) -> bool:
        is_hyphenated = self._runs[number].text.endswith(_HYPHENS) and number + 1 < len(self._runs)
        return is_hyphenated and same >= max(len(piece) - _RESPELT, 1) and piece[same:].isalpha()


def _in_common(a: str, b: str) -> int:
    if a.startswith(b):
        return len(b)
    return next(at for at, (one, other) in enumerate(zip(a, b, strict=False)) if one != other)
