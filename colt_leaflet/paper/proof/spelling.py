"""Spells words so that the same letters compare equal, however they were set."""

import re
import unicodedata
from collections.abc import Iterable

# Other scripts are shaped or reordered, so their glyphs cannot be read back letter for letter.
_ALPHABETIC = re.compile("[0-9a-z\u00df-\u058f\u1100-\u11ff\u1e00-\u1fff]")
_UNSPACED = re.compile("[\u3040-\u9fff\U00020000-\U0003ffff]")  # each counts as a word
_UNSEEN = ("Mn", "Me", "Cf")  # accents, and such as soft hyphens


class Spelling(dict[int, str]):
    """A table for `str.translate`, filled as characters are met. It ignores case and accents."""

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
