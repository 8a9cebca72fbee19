"""Parses a PO file, and reads each context's translation with its place."""

import re
from dataclasses import dataclass
from itertools import groupby
from typing import TYPE_CHECKING

from colt_leaflet.diagnostics import Place, Problem, counted
from colt_leaflet.source.files import UNPRINTABLE, unprintable
from colt_leaflet.source.nodes import Source, Span, Text
from colt_leaflet.source.pasted import bare
from colt_leaflet.source.readers.po.plurals import PluralRule, reordered, standard_rule, stated_rule
from colt_leaflet.source.shortcodes import with_emoji

if TYPE_CHECKING:
    from polib import POEntry, POFile

_STRING = r'"(?:[^"\\]|\\.)*+"'
_STATEMENT = rf"(?:(?P<keyword>msg\w+(?:\[\d\])?)\s*)?(?P<string>{_STRING})"
_LINE = rf"(?P<obsolete>#~\s*)?{_STATEMENT}|#~?(?P<kind>[.:,|]?)\s?(?P<comment>.*)|"


@dataclass(frozen=True)
class Translated:
    original: str
    forms: tuple[Text, ...]
    fuzzy: bool

    @property
    def is_filled(self) -> bool:
        return all(form.strip() for form in self.forms)


def read_catalogue(source: Source, language: str = "") -> dict[str, Translated]:
    """By `bare` context. Given a language, plural forms come in its standard order."""
    file = parse(source)
    rule = stated_rule(file.metadata.get("Plural-Forms", ""))
    found: dict[str, Translated] = {}
    for entry in file:
        context = bare(entry.msgctxt or "")
        is_repeat = context in found and found[context].original == entry.msgid
        if entry.msgid and context and not entry.obsolete and not is_repeat:
            forms = _located(source, entry)
            if entry.msgid_plural and rule:
                forms = _counted(forms, rule)
                forms = reordered(forms, rule, standard_rule(language)) if language else forms
            found[context] = Translated(entry.msgid, tuple(forms), entry.fuzzy)
    return found


def same_words(one: str, other: str) -> bool:
    """No wrapping of lines, unseen mark, code for an emoji or chart's `mermaid` makes one stale."""
    first, second = (re.sub("(?<=```|~~~)mermaid", "", with_emoji(text)) for text in (one, other))
    return bare(first).split() == bare(second).split()


def _counted(forms: list[Text], rule: PluralRule) -> list[Text]:
    """A form that is left out is one still to translate."""
    if extra := next(filter(None, forms[rule.forms :]), None):
        message = f"the header's `Plural-Forms` allows only {counted(rule.forms, 'form')}"
        raise Problem(extra.place, "bad-translation", message, "mend the header, or delete this")
    return (forms + [forms[-1].rewritten("")] * rule.forms)[: rule.forms]


def _located(source: Source, entry: "POEntry") -> list[Text]:
    lines, texts = source.lines, []
    first = max((entry.linenum or 0) - 1, 0)
    for string in forms_of(entry):
        rest = range(first, len(lines))
        first = next((n for n in rest if lines[n].lstrip().startswith("msgstr")), rest.start)
        first = last = min(first, len(lines) - 1)
        while last + 1 < len(lines) and lines[last + 1].lstrip().startswith('"'):
            last += 1
        text = Text(
            string.strip(" \n"), _Quoted(source, first, max(lines[first].find('"'), 0), last)
        )
        if match := UNPRINTABLE.search(text):
            raise unprintable(text.place, match[0])
        texts.append(text)
        first = last + 1
    return texts


class _Quoted(Span):
    def place(self, length: int | None = None) -> Place:
        return super().place(None if length is None else length + len('""'))


def parse(source: Source) -> "POFile":
    import polib

    lines = _old_texts_mended([_spaced(source, number) for number in range(len(source.lines))])
    while lines and not lines[-1].startswith(("msg", '"', "#~")):
        lines.pop()  # polib loses the last entry if a comment follows it
    try:
        return polib.pofile("\n".join(lines) + "\n", encoding="utf-8", wrapwidth=100)
    except OSError as error:
        line = re.search(r"\(line (\d+)\)", str(error))
        raise _not_po(source.place(int(line[1]) - 1 if line else 0, 0)) from None


def forms_of(entry: "POEntry") -> list[str]:
    """Its translation, or one for each plural form."""
    plurals = entry.msgstr_plural
    return [plurals.get(n, "") for n in range(max(plurals) + 1)] if plurals else [entry.msgstr]


def _spaced(source: Source, number: int) -> str:
    """The line, with the spaces that gettext can do without and polib cannot."""
    match = re.fullmatch(_LINE, source.lines[number].strip())
    if match is None:  # polib would let an unclosed quote pass, and drop the last letter
        raise _not_po(source.place(number, 0))
    if match["string"]:
        parts = ["#~" if match["obsolete"] else "", match["keyword"], match["string"]]
        return " ".join(filter(None, parts))
    if match[0].startswith("#~") and re.match(r'\s*(msg\w+(\[\d\])?\s*)?"', match[0][2:]):
        raise _not_po(source.place(number, 0))
    if match[0].startswith("#~") and match["comment"].startswith("#|"):
        return match["comment"]
    return f"#{match['kind']} {match['comment']}" if match["comment"] or match[0] == "#" else ""


def _old_texts_mended(lines: list[str]) -> list[str]:
    """Some writers wrap `#|` lines in mid-string, as if they were comments."""
    mended = []
    for is_old_text, group in groupby(lines, key=lambda line: line.startswith("#|")):
        block = list(group)
        if is_old_text:
            joined = " ".join(line[2:].strip() for line in block)
            found = re.findall(rf"(msgctxt|msgid|msgid_plural)((?:\s*{_STRING})+)", joined)
            whole = [
                f'#| {keyword} "{"".join(part[1:-1] for part in re.findall(_STRING, strings))}"'
                for keyword, strings in found
            ]
            block = (whole + [""] * len(block))[: len(block)]
        mended += block
    return mended


def _not_po(place: Place) -> Problem:
    hint = "open it in a PO editor, or mend the line: each string is in double quotes"
    return Problem(place, "bad-translation", "this is not PO that gettext can read", hint)
