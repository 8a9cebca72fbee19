"""Parses a PO file's lines as polib's entries."""

import re
from itertools import groupby
from typing import TYPE_CHECKING

from colt_leaflet.diagnostics import Place, Problem
from colt_leaflet.source.lines import Source

if TYPE_CHECKING:
    from polib import POEntry, POFile

_STRING = r'"(?:[^"\\]|\\.)*+"'
_STATEMENT = rf"(?:(?P<keyword>msg\w+(?:\[\d\])?)\s*)?(?P<string>{_STRING})"
_LINE = rf"(?P<obsolete>#~\s*)?{_STATEMENT}|#~?(?P<kind>[.:,|]?)\s?(?P<comment>.*)|"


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
