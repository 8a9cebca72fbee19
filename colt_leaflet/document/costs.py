"""Finds what belongs on one line: a number with its icon, and a cost such as `a + b → c`."""

import re
from collections.abc import Callable

from colt_leaflet.document.inlines import (
    Coloured,
    Icons,
    Inline,
    Inlines,
    NumberedIcon,
    Styled,
    merged,
)

# The patterns read a line's shape, in which each inline that is not plain words is one character.
_ICON_MARK, _NUMBER_MARK, _OTHER_MARK = "\ue000", "\ue001", "\ue002"
_SIGNS = f"{_ICON_MARK}\u25a0-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff"
_ICON = rf"(?<![{_SIGNS}\u200d])[{_SIGNS}][{_SIGNS}\u200d\ufe0e\ufe0f]{{0,4}}+(?![{_SIGNS}\u200d])"
_GAP = "[ \xa0]?"
_NUMBER = r"[+\u2212-]?\d{1,4}(?:[.,/–-]\d{1,2})?[x×]?"
_COUNT = rf"(?<![\w.,])(?:{_NUMBER}|{_NUMBER_MARK})"
_AMOUNT = rf"(?:{_COUNT}{_GAP})?{_ICON}(?:{_GAP}[x×]\d{{1,3}}\b)?"
_WORD = r"(?<![\w'’-])[^\W\d][\w'’-]{0,20}+(?!\w)"
_TERM = rf"(?:{_AMOUNT}(?:{_GAP}{_AMOUNT}){{0,3}}|(?:{_COUNT}{_GAP})?{_WORD}|{_COUNT}(?!\w))"
_CLOSING = r"(?:[.,;:!?)]{1,2}(?!\S))?"
_TIED = re.compile(rf"\(?{_AMOUNT}{_CLOSING}")
_COST = re.compile(rf"\(?{_TERM}(?:{_GAP}[+=/→←\u2212]{_GAP}{_TERM}){{1,12}}{_CLOSING}")
_MARKS_A_COST = re.compile(f"[{_SIGNS}→←]")
_MOST_ICONS = 4  # in a row that is never broken


def tied(inlines: Inlines) -> Inlines:
    """Each amount is `unbroken`, with the mark after it, since a line may end at any picture."""

    def cost(parts: Inlines) -> Inlines:
        is_a_cost = _MARKS_A_COST.search(_shape(parts))
        return (Styled("cost", _grouped(parts, _TIED, amount)),) if is_a_cost else parts

    def amount(parts: Inlines) -> Inlines:
        return (Styled("unbroken", parts),) if _shape(parts)[1:] else parts

    if not _MARKS_A_COST.search(_shape(inlines)):
        return inlines
    return _grouped(_grouped(inlines, _COST, cost), _TIED, amount)


def _grouped(
    inlines: Inlines, pattern: re.Pattern[str], group: Callable[[Inlines], Inlines]
) -> Inlines:
    atoms = [atom for one in inlines for atom in (one if isinstance(one, str) else (one,))]
    found: list[Inline] = []
    done = 0
    for match in pattern.finditer(_shape(inlines)):
        found += (*atoms[done : match.start()], *group(merged(atoms[slice(*match.span())])))
        done = match.end()
    return merged([*found, *atoms[done:]])


def _shape(inlines: Inlines) -> str:
    return "".join(one if isinstance(one, str) else _mark(one) for one in inlines)


def _mark(inline: Inline) -> str:
    match inline:
        case Icons(entries) if len(entries) <= _MOST_ICONS:
            return _ICON_MARK
        case NumberedIcon():
            return _ICON_MARK
        case Styled(_, (str(words),)) | Coloured(_, (str(words),)) if re.fullmatch(_NUMBER, words):
            return _NUMBER_MARK
    return _OTHER_MARK
