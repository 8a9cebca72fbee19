"""Reads each context's translation from a PO file, with its place."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from colt_leaflet.diagnostics import Place, Problem, counted
from colt_leaflet.source.files import UNPRINTABLE, unprintable
from colt_leaflet.source.lines import Source
from colt_leaflet.source.nodes import Span, Text
from colt_leaflet.source.pasted import bare
from colt_leaflet.source.readers.po.parse import forms_of, parse
from colt_leaflet.source.readers.po.plurals import PluralRule, reordered, standard_rule, stated_rule

if TYPE_CHECKING:
    from polib import POEntry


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
    """Neither wrapping lines differently nor an unseen mark makes a translation stale."""
    return bare(one).split() == bare(other).split()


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
