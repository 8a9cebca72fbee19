"""Takes inlines apart into words, and sets two wordings as one, with `del` and `ins`."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby
from typing import NamedTuple, TypeAlias

from colt_leaflet.document.inlines import (
    Badge,
    Coloured,
    FootnoteMark,
    Icons,
    Illustration,
    Inline,
    Inlines,
    NumberedIcon,
    Style,
    Styled,
    WebLink,
    merged,
)
from colt_leaflet.document.wording import words_of
from colt_leaflet.editions.language import Language

_UNSPACED = "\u3000-\u9fff\uff00-\uffef"  # each of these is a word
_LETTERS = rf"""[^\s.,;:!?()\[\]"'“”‘’«»„…—/{_UNSPACED}]+"""
_WORD = re.compile(rf"(\s*)({_LETTERS}(?:(?:['’]|[.,:](?=\d)){_LETTERS})*|\S|$)")
_SHORT_GAP = 4  # letters between two changes, which then read better as one
_LEAST_KEPT = 0.4  # of the words, for marking the rest to help


class Word(NamedTuple):
    text: str
    space: str = ""  # before it
    styles: tuple[Style, ...] = ()
    picture: Inline | None = None  # which `text` names

    @property
    def key(self) -> str:
        """Equal for two that say the same. Emphasis says nothing."""
        return f"~{self.text}" if "s" in self.styles else self.text


Words: TypeAlias = tuple[Word, ...]


def split(inlines: Inlines, language: Language) -> Words:
    found, space = list[Word](), ""
    for word in _words(inlines, (), language):
        space = space or word.space[:1].replace("\n", " ")
        if word.text:
            found.append(word._replace(space=space))
            space = ""
    return tuple(found)


def _words(inlines: Inlines, styles: tuple[Style, ...], language: Language) -> Iterator[Word]:
    for inline in inlines:
        match inline:
            case Styled("span" | "unbroken" | "cost", content) | WebLink(_, content):
                yield from _words(content, styles, language)
            case Styled(style, content):
                yield from _words(content, (*styles, style), language)
            case Coloured(_, content):
                yield from _words(content, (*styles, "strong"), language)
            case Icons(entries):
                yield from (Word(language.name(e), "", styles, Icons((e,))) for e in entries)
            case NumberedIcon() | Illustration():
                yield Word(words_of((inline,), language), "", styles, inline)
            case Badge(entry):
                yield Word(entry.name, "", styles, inline)
            case FootnoteMark():
                pass  # its number moves whenever a note is added before it
            case _:
                parts = _WORD.findall(words_of((inline,), language))
                yield from (Word(text, space, styles) for space, text in parts)


def keys(words: Sequence[Word]) -> tuple[str, ...]:
    return tuple(word.key for word in words)


def bag(words: Sequence[Word]) -> Counter[str]:
    return Counter(word.text.casefold() for word in words if _says_something(word))


def likeness(one: Counter[str], other: Counter[str]) -> float:
    """The share of their words that they have in common."""
    return 2 * (one & other).total() / (one.total() + other.total() or 1)


def marked(old: Words, new: Words) -> Inlines:
    """Word by word; or, if little is left as it was, the one whole and then the other."""
    found, stretches = list[Inline](), _stretches(old, new)
    kept = sum(len(words) for is_changed, words, _ in stretches if not is_changed)
    is_rewritten = 2 * kept < _LEAST_KEPT * (len(old) + len(new))
    for is_changed, before, after in [(True, old, new)] if is_rewritten else stretches:
        if not is_changed:
            found += as_inlines(after)
            continue
        # A line does not cross a picture, so one that has gone is named.
        named = [w._replace(picture=None, space=w.space or " ") if w.picture else w for w in before]
        is_figure = len(after) == 1 and any(map(str.isdigit, after[0].text))  # and so easily missed
        bold = [word._replace(styles=("strong",)) for word in after] if is_figure else after
        marks: dict[Style, Sequence[Word]] = {"del": named, "ins": bold}
        for style, words in marks.items():
            if words:
                space = " " if style == "ins" and before else words[0].space
                found += filter(None, (space, Styled(style, as_line(as_inlines(words)))))
    return as_line(found)


def as_inlines(words: Sequence[Word]) -> Inlines:
    found = list[Inline]()
    for styles, group in groupby(words, lambda word: word.styles):
        first, *rest = group
        spaced = (part for word in rest for part in (word.space, word.picture or word.text))
        parts = merged((first.picture or first.text, *spaced))
        for style in reversed(styles):
            parts = (Styled(style, parts),)
        found += filter(None, (first.space, *parts))
    return tuple(found)


def as_line(inlines: Iterable[Inline]) -> Inlines:
    """With no space before it. Paper breaks a line badly where its strings are left apart."""
    match merged(inlines):
        case (str(first), *rest):
            return tuple(filter(None, (first.lstrip(), *rest)))
        case whole:
            return whole


def _stretches(old: Words, new: Words) -> list[tuple[bool, Words, Words]]:
    """Each is changed or not, with its old words and its new."""
    found: list[tuple[bool, Words, Words]] = []
    steps = SequenceMatcher(None, keys(old), keys(new)).get_opcodes()
    for number, (kind, a, b, c, d) in enumerate(steps):
        before, after = old[a:b], new[c:d]
        is_between = 0 < number < len(steps) - 1
        is_changed = kind != "equal" or (is_between and len("".join(keys(after))) <= _SHORT_GAP)
        if is_changed and found and found[-1][0]:
            _, earlier, later = found.pop()
            before, after = earlier + before, later + after
        elif is_changed and found and _hangs_on(before, after):
            # A comma alone would be missed, so its word goes with it.
            _, earlier, later = found.pop()
            found.append((False, earlier[:-1], later[:-1]))
            before, after = earlier[-1:] + before, later[-1:] + after
        found.append((is_changed, before, after))
    return found


def _hangs_on(before: Words, after: Words) -> bool:
    """Is it only marks, or a replacement that starts with one?"""
    is_joined = before and after and not (after[0].space or _says_something(after[0]))
    return bool(is_joined) or not any(map(_says_something, before + after))


def _says_something(word: Word) -> bool:
    return any(map(str.isalnum, word.text))
