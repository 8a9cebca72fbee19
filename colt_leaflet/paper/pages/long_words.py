"""Soft hyphens for a word that may be longer than its line, which WeasyPrint would just cut."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

from colt_leaflet.editions.language import Language

LONGEST_WORD = 11.0  # in ems: anywhere that text is set has room for this
_BOLD = 1.1  # times as wide
_WORD = re.compile("[A-Za-zÀ-ÖØ-öø-\u052f\u1e00-\u1fff]{12,}")
_UNBROKEN = re.compile("[^\xad]{9}(?=[^\xad]{3})")


def breakable(text: str, language: Language, width: Callable[[str], float], room: float) -> str:
    """With no rules to go by, it spares any word that fits the `room` of its line, even in bold."""
    longest = max(LONGEST_WORD, room / _BOLD if language.is_assumed else 0)

    def hyphenated(match: re.Match[str]) -> str:
        if width(match[0]) <= longest:
            return match[0]
        dictionary = None if language.is_assumed else _dictionary(language.code)
        word = dictionary.inserted(match[0], "\xad") if dictionary else match[0]
        return _UNBROKEN.sub("\\g<0>\xad", word)

    return _WORD.sub(hyphenated, text)


@cache
def _dictionary(language: str) -> Any:
    import pyphen

    known = pyphen.language_fallback(language)
    return pyphen.Pyphen(lang=known, left=4, right=4) if known else None
