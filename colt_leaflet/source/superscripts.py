"""Raised and lowered text where only plain characters will do, as in a name: 2³ is never 23."""

import re

ONE_LINE = re.compile(r"\S(?:[^\r\n]*\S)?")  # its words, without the space round them
_RAISED = dict(zip("0123456789+-−=()n ", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ ", strict=True))
_LOWERED = dict(zip("0123456789+-−=() ", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ ", strict=True))
_READS_ON_THE_LINE = ("st", "nd", "rd", "th", "e", "er", "re", "ème", "o", "a", "tm", "™", "®", "*")


def shifted(text: str, tag: str) -> str:
    """As `sup` or `sub` shows each of its lines. With no tag, it stays as it is."""
    return ONE_LINE.sub(lambda words: _shifted(words[0], tag), text) if tag else text


def _shifted(text: str, tag: str) -> str:
    if tag == "sup" and text.lower() in _READS_ON_THE_LINE:
        return text
    characters, sign = (_RAISED, "^") if tag == "sup" else (_LOWERED, "_")
    if all(map(characters.__contains__, text)):
        return "".join(map(characters.__getitem__, text))
    return f"{sign}({text})" if text[1:] else sign + text
