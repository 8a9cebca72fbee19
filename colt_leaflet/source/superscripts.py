"""Raised and lowered text where only plain characters will do, as in a name: 2³ is never 23."""

_RAISED = dict(zip("0123456789+-−=()n ", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ ", strict=True))
_LOWERED = dict(zip("0123456789+-−=() ", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ ", strict=True))
_READS_ON_THE_LINE = ("st", "nd", "rd", "th", "e", "er", "re", "ème", "o", "a", "tm", "™", "®", "*")


def raised(text: str) -> str:
    return text if text.strip().lower() in _READS_ON_THE_LINE else _shifted(text, _RAISED, "^")


def lowered(text: str) -> str:
    return _shifted(text, _LOWERED, "_")


def _shifted(text: str, characters: dict[str, str], sign: str) -> str:
    if all(map(characters.__contains__, text)):
        return "".join(map(characters.__getitem__, text))
    return f"{sign}({text})" if text[1:] else sign + text
