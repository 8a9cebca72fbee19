"""The letters of a whole leaflet, to be searched. Line ends, hyphens and spaces come and go."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, islice

from colt_leaflet.paper.proof.glyphs import Run

_HYPHENS = ("-", "\u2010", "\xad")
_RESPELT = 2  # letters that hyphenation may change, as in Dutch and Hungarian
# Other scripts are shaped or reordered, so their glyphs cannot be read back letter for letter.
_ALPHABETIC = re.compile("[0-9a-z\u00df-\u058f\u1100-\u11ff\u1e00-\u1fff]")
_UNSPACED = re.compile("[\u3040-\u9fff\U00020000-\U0003ffff]")  # each counts as a word
_UNSEEN = ("Mn", "Me", "Cf")  # accents, and such as soft hyphens


class Spelling(dict[int, str]):
    """Spells words so that the same letters compare equal, whatever their case and accents.

    It is a table for `str.translate`, filled as characters are met.
    """

    def __init__(self, homographs: Iterable[set[str]]) -> None:
        self._read_as = {"\u0131": "i"}  # Turkish capitals lose the difference
        for characters in homographs:
            alike = {self._read_as.get(one, one) for one in map(_bare, characters)}
            alike = {one for one in alike if len(one) == 1 and not one.isspace()}
            if letters := sorted(filter(_is_checked, alike)):
                alike |= {one for one, read in self._read_as.items() if read in alike}
                self._read_as |= dict.fromkeys(alike, letters[0])

    def words(self, text: str) -> list[str]:
        return text.translate(self).split()

    def __missing__(self, code: int) -> str:
        letters = (self._read_as.get(one, one) for one in _bare(chr(code)))
        self[code] = "".join(map(_spaced, letters))
        return self[code]


def _bare(text: str) -> str:
    parts = unicodedata.normalize("NFKD", text)
    return "".join(one for one in parts if unicodedata.category(one) not in _UNSEEN).casefold()


def _is_checked(character: str) -> bool:
    return character.isalnum() and bool(_ALPHABETIC.match(character) or _UNSPACED.match(character))


def _spaced(character: str) -> str:
    if not _is_checked(character):
        return " "
    return f" {character} " if _UNSPACED.match(character) else character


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
