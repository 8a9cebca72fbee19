"""Which of a Word file's paragraphs are headings: by their style, or else by how they look."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from colt_leaflet.source.readers.word.runs import BREAK, Line

_LONGEST = 80  # characters, in one that is known only by its look
_LARGER = 1.15
_DEEPEST = 6


class _Look(NamedTuple):
    size: float
    is_bold: bool
    is_capitals: bool = False


def heading_levels(lines: Sequence[Line | None]) -> dict[int, int]:
    """By position, where `None` is a table. Only the first can have level 1, as the title."""
    styled = {
        n: one.format.level for n, one in enumerate(lines) if one and one.name and one.format.level
    }
    looks = _standing_out(lines, styled)
    levels, above = {}, 0
    titles = _title(lines, styled, looks)
    ranks = sorted({look for n, look in looks.items() if n not in titles}, reverse=True)
    for number in sorted({*styled, *looks} - titles):
        if number in styled:
            levels[number] = above = styled[number]
        else:
            levels[number] = above + 1 + ranks.index(looks[number])
    depths = sorted(set(levels.values()))
    nested = {number: min(depths.index(level) + 2, _DEEPEST) for number, level in levels.items()}
    return dict.fromkeys(titles, 1) | nested


def _title(
    lines: Sequence[Line | None], styled: dict[int, int], looks: dict[int, _Look]
) -> set[int]:
    """The first paragraph with words, if it is so styled, or outranks all the rest."""
    number, line = next(
        ((n, one) for n, one in enumerate(lines) if not one or one.words), (0, None)
    )
    if line is None or len(lines) == number + 1:
        return set()
    if number in styled:
        is_top = all(level > styled[number] for n, level in styled.items() if n != number)
        return (
            {number}
            if line.format.style == "title" or (is_top and len(styled) + len(looks) > 1)
            else set()
        )
    if number in looks:
        is_top = all(look < looks[number] for n, look in looks.items() if n != number)
        return {number} if is_top or number + 1 in looks or number + 1 in styled else set()
    return set()


def _standing_out(lines: Sequence[Line | None], styled: dict[int, int]) -> dict[int, _Look]:
    plain = {n: line for n, line in enumerate(lines) if line and line.name and n not in styled}
    usual = Counter[_Look]()
    for line in plain.values():
        weight = 100 if _is_a_sentence(line) else 1
        for look, letters in _looks(line):
            usual[look] += letters * weight
    body = max(usual, key=usual.__getitem__, default=_Look(0, False))
    found = {}
    for number, line in plain.items():
        below = lines[number + 1] if number + 1 < len(lines) else line
        is_listed = line.format.label == "-" or (
            line.format.label
            and below
            and below.format.label
            and below.format.indent == line.format.indent
        )
        if (
            _is_a_sentence(line)
            or is_listed
            or below is line
            or line.format.style in ("subtitle", "caption")
        ):
            continue
        looks = [look for look, _ in _looks(line)]
        size, is_bold = min(look.size for look in looks), all(look.is_bold for look in looks)
        if size >= body.size * _LARGER or (is_bold and not body.is_bold and size >= body.size):
            found[number] = _Look(size, is_bold, line.words.isupper())
    return found


def _is_a_sentence(line: Line) -> bool:
    has_columns = "\t" in "".join(s.words for s in line.stretches).strip().lstrip("0123456789.\t")
    has_lines = BREAK in "".join(s.words for s in line.stretches).strip().removesuffix(BREAK)
    return (
        len(line.words) > _LONGEST
        or line.words.endswith((".", ",", ";", "。"))
        or has_columns
        or has_lines
    )


def _looks(line: Line) -> list[tuple[_Look, int]]:
    """Each stretch's, with its length."""
    return [
        (_Look(s.size, "b" in s.tags), len(s.words))
        for s in line.stretches
        if s.words.strip() and not s.is_markup
    ]
