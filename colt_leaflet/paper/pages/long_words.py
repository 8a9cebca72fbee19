"""Soft hyphens for a word that may be longer than its line, which WeasyPrint would just cut."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

LONGEST_WORD = 11.0  # in ems: anywhere that text is set has room for this
_WORD = re.compile("[A-Za-zÀ-ÖØ-öø-\u052f\u1e00-\u1fff]{12,}")
_UNBROKEN = re.compile("[^\xad]{9}(?=[^\xad]{3})")


def breakable(text: str, language: str, width: Callable[[str], float]) -> str:
    def hyphenated(match: re.Match[str]) -> str:
        if width(match[0]) <= LONGEST_WORD:
            return match[0]
        dictionary = _dictionary(language)
        word = dictionary.inserted(match[0], "\xad") if dictionary else match[0]
        return _UNBROKEN.sub("\\g<0>\xad", word)

    return _WORD.sub(hyphenated, text)


@cache
def _dictionary(language: str) -> Any:
    import pyphen

    known = pyphen.language_fallback(language)
    return pyphen.Pyphen(lang=known, left=4, right=4) if known else None
