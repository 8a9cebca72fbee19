"""Chooses which facts are shown for an entry's children."""

from colt_leaflet.model.schema import Entry
from colt_leaflet.source.cells import HeadingSpan, is_from_a_sheet
from colt_leaflet.source.nodes import Text

_SENTENCE, _PHRASE = 40, 16  # letters, in a column's longest cell and in its average one


def columns_of(entry: Entry) -> list[str]:
    """The facts shown for an entry's children. If it names none, a table or a sheet shows all."""
    if entry.columns:
        return [*entry.columns, *(name for name in entry.pips if name not in entry.columns)]
    names = [name for child in entry.entries.values() for name in child.facts]
    headed = {name: name.span for name in names if isinstance(name.span, HeadingSpan)}
    in_order = sorted(headed, key=lambda name: headed[name].column)
    others = (name for name in names if name not in headed) if entry.show == "table" else ()
    listed = (name for name in in_order if headed[name].is_listed)
    return list(dict.fromkeys([*listed, *others, *entry.pips]))


def column_of_sentences(parent: Entry) -> str:
    """A sheet's one such column, as in "Effect", reads as its rows' summaries and not as a fact."""
    rows, names = parent.entries.values(), columns_of(parent)
    if parent.columns or len(names) < 2 or any(row.summary or row.text for row in rows):
        return ""

    def has_sentences(name: str) -> bool:
        cells = [row.facts[name] for row in rows if name in row.facts]
        if not cells or not all(isinstance(one, Text) and is_from_a_sheet(one) for one in cells):
            return False
        lengths = [len(str(cell)) for cell in cells]
        return max(lengths) >= _SENTENCE and sum(lengths) >= _PHRASE * len(rows)

    found = list(filter(has_sentences, names))
    return found[0] if len(found) == 1 else ""
