"""A document's language: the one in which Word checks the spelling of most of it."""

import re
from collections import Counter

from colt_leaflet.source.pasted import RIGHT_TO_LEFT_LETTER
from colt_leaflet.source.readers.word.styles import Look

# A run has three languages, and its letters' script says which applies.
_SCRIPTS = {
    "lang.eastAsia": re.compile("[\u3040-\u9fff\uac00-\ud7af]"),
    "lang.bidi": re.compile(f"{RIGHT_TO_LEFT_LETTER}|[\u0900-\u0fff]"),
    "lang.val": re.compile(r"[^\W\d\u0590-\u0fff\u3040-\ud7af]"),
}


class Languages:
    def __init__(self) -> None:
        self._letters = Counter[str]()

    def count(self, text: str, look: Look) -> None:
        for setting, letter in _SCRIPTS.items():
            self._letters[look.get(setting, "")] += len(letter.findall(text))

    def commonest(self) -> str:
        """Nothing, if it is none that a game can have."""
        from babel import Locale, UnknownLocaleError

        for code, _ in (+self._letters).most_common(1):
            for tried in (code, code.partition("-")[0]):
                try:
                    Locale.parse(tried, sep="-")
                except (ValueError, UnknownLocaleError):
                    continue
                return tried if re.fullmatch(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})*", tried) else ""
        return ""
