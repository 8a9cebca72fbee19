"""Gettext PO files: read with their places, laid over a tree, and brought up to date."""

import io
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from colt_leaflet.diagnostics import Place, Problem
from colt_leaflet.source.files import UNPRINTABLE, unprintable
from colt_leaflet.source.nodes import Items, Node, Pairs, Source, Span, Text

if TYPE_CHECKING:
    from babel.messages import Catalog, Message


@dataclass(frozen=True)
class Original:
    """A string to translate. Its `context` is its address, which outlives a rewording."""

    context: str
    text: str
    plural: str | None = None
    note: str = ""


@dataclass(frozen=True)
class Translated:
    original: str
    forms: tuple[Text, ...]
    fuzzy: bool

    @property
    def is_filled(self) -> bool:
        return all(form.strip() for form in self.forms)


def read_catalogue(source: Source) -> dict[str, Translated]:
    """Each context's translation."""
    found = {}
    for message in _parse(source):
        if message.id and message.context:
            forms = tuple(_located(source, message.lineno or 1, s) for s in _forms(message.string))
            found[message.context] = Translated(_forms(message.id)[0], forms, message.fuzzy)
    return found


def translated(node: Node, replacements: Mapping[int, Text]) -> Node:
    """A copy of the tree with each text replaced whose span's `id()` is in `replacements`."""
    if id(node.span) in replacements:
        return replacements[id(node.span)]
    if isinstance(node, Pairs):
        return Pairs(node.span, [(k, translated(v, replacements)) for k, v in node.items()])
    if isinstance(node, Items):
        return Items(node.span, [translated(item, replacements) for item in node])
    return node


def same_words(one: str, other: str) -> bool:
    """Wrapping lines differently does not make a translation stale."""
    return one.split() == other.split()


def updated_catalogue(
    old: Source | None,
    originals: Iterable[Original],
    ready_made: Mapping[str, Translated],
    language: str,
    title: str,
) -> bytes:
    """The PO file for these strings. Nothing that a translator wrote in `old` is dropped."""
    from babel.messages import Catalog, Message
    from babel.messages.pofile import write_po

    locale = language.replace("-", "_")
    catalog = _parse(old) if old else Catalog(locale=locale, header_comment=f"# {title}")
    catalog.locale, catalog.charset, catalog.fuzzy = locale, "utf-8", False
    earlier = [message for message in (*catalog, *catalog.obsolete.values()) if message.id]
    for message in list(catalog):
        catalog.delete(message.id, message.context)
    for message in earlier:
        _recover_previous(message)
    written = [message for message in earlier if any(_forms(message.string))]
    by_context = {message.context: message for message in reversed(earlier)}
    by_text = {_forms(message.id)[0]: message for message in reversed(written)}
    exact = {(message.context, _forms(message.id)[0]): message for message in reversed(written)}
    kept = set()
    for original in originals:
        context, text, plural = original.context, original.text, original.plural
        message = Message((text, plural) if plural else text, context=context)
        message.flags.clear()
        message.auto_comments = [original.note] if original.note else []
        match = exact.get((context, text)) or by_text.get(text) or by_context.get(context)
        if match and match.pluralizable == message.pluralizable:
            kept.add(id(match))
            message.string, message.user_comments = match.string, match.user_comments
            reworded = not same_words(_forms(match.id)[0], text)
            if any(_forms(match.string)) and (match.fuzzy or reworded):
                message.flags.add("fuzzy")
                message.previous_id = match.previous_id or list(_forms(match.id))
        if not any(_forms(message.string)) and (ready := ready_made.get(context)):
            message.string = tuple(map(str, ready.forms)) if plural else str(ready.forms[0])
        catalog[message.id] = message
    catalog.obsolete = {(m.id, m.context): m for m in written if id(m) not in kept}  # type: ignore[misc]
    out = io.BytesIO()
    write_po(out, catalog, width=100, include_previous=True, omit_header=True)
    return _header(old, catalog, title).encode() + out.getvalue()


def _recover_previous(message: "Message") -> None:
    """Babel writes the `#|` lines that hold the old source text, but reads them as comments."""
    from babel.messages.pofile import unescape

    previous = " ".join(line for line in message.user_comments if line.startswith("|"))
    message.user_comments = [line for line in message.user_comments if not line.startswith("|")]
    strings = re.findall(
        r'"(?:[^"\\]|\\.)*"', re.split(r"\| msgid(?:_plural)? ", f"{previous}| msgid ")[1]
    )
    message.previous_id = ["".join(map(unescape, strings))] if strings else message.previous_id


def _header(old: Source | None, catalog: "Catalog", title: str) -> str:
    """The translator's own header, untouched; Babel's would add dates and made-up names."""
    first = "\n".join(old.lines).strip("\n").split("\n\n")[0] if old else ""
    if re.search(r'^msgid ""\nmsgstr "', first, re.MULTILINE) and first.count("\nmsgstr") == 1:
        return re.sub(r"charset=[\w-]+", "charset=UTF-8", first) + "\n\n"
    fields = {
        "Project-Id-Version": re.sub(r'["\\\s]+', " ", title),
        "Language": catalog.locale_identifier,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": catalog.plural_forms,
    }
    lines = "".join(f'"{name}: {value}\\n"\n' for name, value in fields.items())
    return f'msgid ""\nmsgstr ""\n{lines}\n'


def _forms(value: str | Iterable[str] | None) -> tuple[str, ...]:
    return (value or "",) if value is None or isinstance(value, str) else tuple(value)


def _parse(source: Source) -> "Catalog":
    from babel.messages.pofile import PoFileError, read_po

    hint = "open it in a PO editor, or mend the line: each string is in double quotes"
    for number, line in enumerate(source.lines):
        # Babel lets an unclosed quote pass, and drops the string's last letter.
        if not re.fullmatch(r'\s*(#.*|(msg\w+(\[\d\])?\s*)?"([^"\\]|\\.)*")?', line):
            raise Problem(source.place(number, 0), "bad-translation", "this is not PO", hint)
    try:
        return read_po(io.StringIO("\n".join(source.lines)), abort_invalid=True)
    except (PoFileError, ValueError, LookupError) as error:
        place = source.place(error.lineno, 0) if isinstance(error, PoFileError) else None
        message = "this is not a PO file that gettext can read"
        raise Problem(place or Place(source.name), "bad-translation", message, hint) from None


def _located(source: Source, line: int, string: str) -> Text:
    lines = source.lines
    rest = range(max(line - 1, 0), len(lines))
    first = next((n for n in rest if lines[n].lstrip().startswith("msgstr")), rest.start)
    last = next((n for n in range(first, len(lines)) if not lines[n]), len(lines))
    text = Text(string.strip(" \n"), Span(source, first, lines[first].find('"'), last), '"')
    if match := UNPRINTABLE.search(text):
        raise unprintable(text.place, match[0])
    return text
