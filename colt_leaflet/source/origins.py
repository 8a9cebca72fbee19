"""The key `from`: where it may stand in a tree, and what it asks for."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from colt_leaflet.diagnostics import Problem, suggest
from colt_leaflet.source.nodes import Node, Pairs, Text, canonical, is_blank

CHAPTERS = ("rules", "characters", "actions")
FROM_KEYS = {
    "file": "A .csv, .tsv, .xlsx, .ods or .md file in the game's folder.",
    "sheet": "Which sheet of a workbook; by default, the first with a table.",
    "heading_row": "The row that holds the headings, such as 3; two rows, as in 2-3; or none.",
    "id": "The heading of the column that gives each row's id.",
    "name": "The heading of the column that gives each row's name.",
    "summary": "The heading of the column that gives each row's summary.",
    "text": "The heading of the column that gives each row's text.",
    "icon": "The heading of the column that gives each row's icon.",
    "colour": "The heading of the column that gives each row's colour.",
    "group_by": "The heading of a column whose values sort the rows into groups.",
    "markup": "With yes, cells are prose: **bold**, lists, <br>, :icons:, {{ facts }}, [[links]].",
}


@dataclass(frozen=True)
class Origin:
    file: Text
    sheet: Text | None
    heading_row: Text | None
    headings: Mapping[str, Text]  # by the key that each column fills
    markup: Text | None = None

    @property
    def has_markup(self) -> bool:
        word = (self.markup or "no").strip().lower()
        if self.markup and word not in ("yes", "true", "no", "false"):
            message = f"expected `yes` or `no`, but found `{word[:40]}`"
            raise Problem(self.markup.place, "wrong-type", message, "write `yes` or `no`")
        return word in ("yes", "true")


def origin_of(node: Node) -> Origin:
    if isinstance(node, Text):
        return Origin(node, None, None, {})
    if not isinstance(node, Pairs):
        hint = "name one file; for another, add an entry with a `from` of its own"
        raise Problem(node.place, "wrong-type", "expected a file, but found a list", hint)
    given = {}
    for key, value in node.items():
        name = canonical(key).replace("color", "colour")
        if name.replace("-", "_") not in FROM_KEYS:
            hint = suggest(name, FROM_KEYS)
            raise Problem(key.place, "unknown-key", f"`from` has no key `{key}`", hint)
        if not isinstance(value, Text):
            hint = "write it on one line, in quotes if it has `:` or `[`"
            raise Problem(value.place, "wrong-type", f"`{key}` takes one value", hint)
        if not is_blank(value):
            given[name] = value
    if "file" not in given:
        raise Problem(node.place, "missing-key", "`from` has no `file`", "add `file:`")
    sheet, heading_row, markup = (given.pop(k, None) for k in ("sheet", "heading-row", "markup"))
    return Origin(given.pop("file"), sheet, heading_row, given, markup)


def is_origin(key: str, node: Node) -> bool:
    """Among entries, where one may have the id `from`. No entry is a file's name, or has one."""
    names_a_file = node.key("file") if isinstance(node, Pairs) else isinstance(node, Text) and node
    return canonical(key) == "from" and bool(names_a_file)


def entries_in(tree: Pairs) -> Iterator[tuple[Text, Node]]:
    for chapter in CHAPTERS:
        yield from entries_under(tree.pairs(chapter))


def entries_under(table: Pairs) -> Iterator[tuple[Text, Node]]:
    for key, entry in table.items():
        yield key, entry
        if isinstance(entry, Pairs) and isinstance(inner := entry.find("entries"), Pairs):
            yield from entries_under(inner)


def has_origins(tree: Pairs) -> bool:
    return any(
        is_origin(key, entry) or (isinstance(entry, Pairs) and entry.key("from"))
        for key, entry in entries_in(tree)
    )
