"""Chooses which facts are shown for an entry's children."""

import re
from collections.abc import Container

from colt_leaflet.model.schema import Entry
from colt_leaflet.source.cells import HeadingSpan, is_from_a_sheet
from colt_leaflet.source.literals import names_a_picture
from colt_leaflet.source.nodes import Text

_SENTENCE, _PHRASE = 40, 16  # letters, in a column's longest cell and in its average one
WORDY = re.compile(rf"(?s)^.{{{_SENTENCE}}}|(?:\s[^\W\d]\S*){{3}}|\s\w+[.!?]$|。")


def columns_of(entry: Entry) -> list[str]:
    """The facts shown for an entry's children. If it names none, a table or a sheet shows all."""
    if entry.columns:
        return [*entry.columns, *(name for name in entry.pips if name not in entry.columns)]
    names = [name for child in entry.entries.values() for name in child.facts]
    headed = {name: name.span for name in names if isinstance(name.span, HeadingSpan)}
    in_order = sorted(headed, key=lambda name: headed[name].column)
    others = (name for name in names if name not in headed) if entry.show == "table" else ()
    pictures = picture_columns(entry)
    listed = (name for name in in_order if headed[name].is_listed and name not in pictures)
    return list(dict.fromkeys([*listed, *others, *entry.pips]))


def picture_columns(entry: Entry) -> list[Text]:
    """A sheet's columns that hold only the names of files, which would tell a player nothing."""
    found: dict[Text, bool] = {}
    for child in entry.entries.values():
        for name, cell in child.facts.items():
            if found.get(name, isinstance(name.span, HeadingSpan)):
                found[name] = names_a_picture(str(cell))
    return [name for name, are_pictures in found.items() if are_pictures]


def column_of_sentences(parent: Entry, apart: Container[str] = ()) -> str:
    """A sheet's one such column, as in "Effect", reads as its rows' summaries and not as a fact.

    Those that are set `apart` are never it.
    """
    rows, names = parent.entries.values(), columns_of(parent)
    if parent.columns or len(names) < 2 or any(row.summary or row.text for row in rows):
        return ""

    def texts(name: str) -> list[str]:
        cells = [row.facts[name] for row in rows if name in row.facts]
        return [one for one in cells if isinstance(one, Text) and is_from_a_sheet(one)]

    # Beside another column of sentences, however short, it would seem to be part of that one.
    wordy = [name for name in names if any(map(WORDY.search, texts(name)))]
    if len(wordy) != 1 or wordy[0] in apart:
        return ""
    lengths = list(map(len, texts(wordy[0])))
    is_whole = len(lengths) == sum(wordy[0] in row.facts for row in rows)
    is_long = max(lengths) >= _SENTENCE and sum(lengths) >= _PHRASE * len(rows)
    return wordy[0] if is_whole and is_long else ""
