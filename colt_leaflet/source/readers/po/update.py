"""Brings a translator's file up to date with the strings to translate."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from colt_leaflet.source.nodes import Source
from colt_leaflet.source.pasted import bare
from colt_leaflet.source.readers.po.catalogue import (
    Translated,
    forms_of,
    parse,
    read_catalogue,
    same_words,
)
from colt_leaflet.source.readers.po.plurals import PluralRule, reordered, standard_rule, stated_rule

if TYPE_CHECKING:
    from polib import POEntry, POFile


@dataclass(frozen=True)
class Original:
    """A string to translate. Its `context` is its address, which outlives a rewording."""

    context: str
    text: str
    plural: str | None = None
    note: str = ""


def updated_catalogue(
    old: Source | None,
    originals: Iterable[Original],
    ready_made: Mapping[str, Translated],
    language: str,
    title: str,
) -> bytes:
    """The PO file for these strings. Nothing that a translator wrote in `old` is dropped."""
    old = old or Source("", ("",))
    read_catalogue(old)  # what `check` would refuse is left as it is
    file = parse(old)
    stated, standard = stated_rule(file.metadata.get("Plural-Forms", "")), standard_rule(language)
    rule = stated or standard
    _complete_header(file, language, title, rule)
    earlier = _Earlier([entry for entry in file if entry.msgid])
    file.clear()
    for original in originals:
        entry, forms = earlier.carried_over(original)
        if original.plural and stated is None:
            forms += forms[-1:] * rule.forms  # as they were read, with no rule to follow
        if not any(forms) and (ready := ready_made.get(original.context)):
            forms = list(ready.forms)
            forms = reordered(forms, standard, rule) if original.plural else forms
        _fill(entry, forms, rule)
        file.append(entry)
    _add_obsolete(file, earlier.unused())
    before, after = "\n".join(old.lines), str(file).removeprefix("#\n")
    # Every editor wraps long strings in its own way, and that alone is no reason for a change.
    return (before if _unwrapped(before) == _unwrapped(after) else after).encode()


class _Earlier:
    """What the file held before, each entry by its position."""

    def __init__(self, entries: list["POEntry"]) -> None:
        self.entries, self.used = entries, set[int]()
        # Of two alike, one that is in use counts before an obsolete one, and then the first.
        ranked = sorted(enumerate(entries), key=lambda at: (at[1].obsolete, at[0]), reverse=True)
        keys = [(n, bare(entry.msgctxt or ""), bare(entry.msgid)) for n, entry in ranked]
        written = [key for key in keys if any(forms_of(entries[key[0]]))]
        self.exact = {(context, text): n for n, context, text in written}
        self.by_text = {text: n for n, _, text in written}
        self.by_context = {context: n for n, context, _ in keys}

    def carried_over(self, original: Original) -> tuple["POEntry", list[str]]:
        """A new entry, with the comments and the forms of the one that it best matches."""
        from polib import POEntry

        entry = POEntry(
            msgctxt=original.context,
            msgid=original.text,
            msgid_plural=original.plural or "",
            comment=original.note,
        )
        context, text = bare(original.context), bare(original.text)
        matches = (
            self.exact.get((context, text)),
            self.by_text.get(text),
            self.by_context.get(context),
        )
        number = next((n for n in matches if n is not None), None)
        if number is None or bool(self.entries[number].msgid_plural) != bool(original.plural):
            return entry, [""]
        self.used.add(number)
        match = self.entries[number]
        forms, is_reworded = forms_of(match), not same_words(match.msgid, text)
        entry.tcomment = match.tcomment
        # gettext would read the `{{ … }}` and `%` of prose as a program's format.
        entry.flags = [flag for flag in match.flags if not flag.endswith(("-format", "fuzzy"))]
        if any(forms) and (match.fuzzy or is_reworded):
            entry.flags.insert(0, "fuzzy")
            entry.previous_msgid = match.previous_msgid or (match.msgid if is_reworded else None)
        return entry, forms

    def unused(self) -> list["POEntry"]:
        rest = (entry for n, entry in enumerate(self.entries) if n not in self.used)
        return [entry for entry in rest if any(forms_of(entry)) or entry.tcomment]


def _complete_header(file: "POFile", language: str, title: str, rule: PluralRule) -> None:
    """The translator's own fields stay, and no date or name is made up."""
    for name, value in {
        "Project-Id-Version": " ".join(title.split()),
        "Language": language.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Transfer-Encoding": "8bit",
    }.items():
        file.metadata[name] = file.metadata.get(name) or value
    file.metadata |= {"Content-Type": "text/plain; charset=UTF-8", "Plural-Forms": str(rule)}


def _fill(entry: "POEntry", forms: list[str], rule: PluralRule) -> None:
    """gettext wants as many forms as the rule has, and no newline at an end, as in the original."""
    forms = [form.strip("\n") for form in forms]
    if entry.msgid_plural:
        entry.msgstr_plural = dict(enumerate((forms + [""] * rule.forms)[: rule.forms]))
    else:
        entry.msgstr = forms[0]


def _add_obsolete(file: "POFile", entries: list["POEntry"]) -> None:
    """gettext refuses a string twice, so a second translation of one becomes a comment on it."""
    present = {(entry.msgctxt, entry.msgid): entry for entry in file}
    for entry in entries:
        twin = present.setdefault((entry.msgctxt, entry.msgid), entry)
        if twin is entry:
            entry.obsolete = True
            if entry.msgid_plural or entry.msgstr_plural:  # gettext refuses one without the other
                entry.msgstr_plural = dict(enumerate(forms_of(entry)))
                entry.msgid_plural = entry.msgid_plural or entry.msgid
            file.append(entry)
        else:
            others = [form for form in forms_of(entry) if form not in forms_of(twin)]
            twin.tcomment = "\n".join(filter(None, (twin.tcomment, entry.tcomment, *others)))


def _unwrapped(text: str) -> str:
    return re.sub(r'(?m)^((?:#~?\|? )?)(msg.*)"((?:\n\1".*")+)$', _joined, text.strip())


def _joined(match: re.Match[str]) -> str:
    pieces = (line[len(match[1]) + 1 : -1] for line in match[3].split("\n")[1:])
    return f'{match[1]}{match[2]}{"".join(pieces)}"'
