"""Copies a tree, with what each file holds in place of the `from` that names it."""

from collections.abc import Callable
from pathlib import Path

from colt_leaflet.diagnostics import Problem, Report
from colt_leaflet.source.files import find_file, is_markdown
from colt_leaflet.source.folder import SHEET_SUFFIXES, WORD_SUFFIXES, GameFiles
from colt_leaflet.source.limits import Budget
from colt_leaflet.source.nodes import Node, Pairs, Text, canonical, duplicate, is_blank
from colt_leaflet.source.numerals import notation_in
from colt_leaflet.source.origins import (
    CHAPTERS,
    Origin,
    entries_in,
    entries_under,
    is_origin,
    origin_of,
)
from colt_leaflet.source.readers.tables.grid import bad_spreadsheet
from colt_leaflet.source.readers.tables.labels import labelled
from colt_leaflet.source.readers.tables.layout import laid_out
from colt_leaflet.source.readers.tables.lists import FactColumn, make_lists
from colt_leaflet.source.readers.tables.opening import SAVE_AGAIN, Spreadsheets
from colt_leaflet.source.readers.tables.rows import Rows

# A page plan or a variant means something else by each of these, so no row may have it as its id.
_RESERVED = ("cover", "contents", "index", "notes", "examples", "facts", "procedures", *CHAPTERS)
_OTHER_SPREADSHEETS = (".xls", ".xlsb", ".xlsm", ".numbers", ".fods", ".gsheet")


def expanded(files: GameFiles, tree: Pairs, report: Report) -> Pairs:
    """Raises `AlreadyReported` if a file cannot be read: whatever seems missing may be in it."""
    with report.stage() as reading:
        expansion = _Expansion(files, tree, reading)
        # A heading may be given its id, while a row's can always give way.
        return expansion.with_rows(_each_entry(tree, expansion.with_document))


def _each_entry(tree: Pairs, change: Callable[[Text, Pairs], Pairs]) -> Pairs:
    """A copy, with each entry changed before its children are."""

    def changed(key: Text, entry: Node) -> Node:
        if not isinstance(entry, Pairs) or is_origin(key, entry):
            return entry
        return within(change(key, entry), "entries")

    def within(holder: Pairs, name: str) -> Pairs:
        key, table = holder.key(name), holder.pairs(name)
        if key is None or not table:
            return holder
        children = Pairs(table.span, ((own, changed(own, child)) for own, child in table.items()))
        return Pairs(holder.span, [*holder.items(), (key, children)])

    for chapter in CHAPTERS:
        tree = within(tree, chapter)
    return tree


class _Expansion:
    def __init__(self, files: GameFiles, tree: Pairs, report: Report) -> None:
        self._files, self._report, self._budget = files, report, Budget()
        self._spreadsheets = Spreadsheets(files.workspace, report, self._budget, notation_in(tree))
        others = (*tree, *tree.pairs("examples"), *tree.pairs("procedures"))
        self._taken = {*_RESERVED, *map(canonical, others), *_ids(tree)}
        self._columns: list[FactColumn] = []

    def with_document(self, _: Text, entry: Pairs) -> Pairs:
        key = entry.key("from")
        if key is None:
            return entry
        with self._report.catching():
            if not is_blank(entry[key]):
                origin = origin_of(entry[key])
                if not is_markdown(Path(origin.file)):
                    return entry
                return _joined(entry, self._document(origin))
        return _joined(entry, Pairs(entry.span))

    def with_rows(self, tree: Pairs) -> Pairs:
        for chapter in CHAPTERS:
            tree = self._with_rows_among(tree, chapter, chapter)
        tree = _each_entry(tree, self._with_own_rows)
        if not self._report.failed():
            self._spreadsheets.note_other_sheets()
        ids = _ids(tree)
        for column in self._columns:
            make_lists(column, ids)
        members = {name: tree.pairs(name).values() for name in CHAPTERS[1:]}
        return _each_entry(
            tree, lambda key, entry: labelled(entry, members.get(canonical(key), ()))
        )

    def _with_own_rows(self, own_id: Text, entry: Pairs) -> Pairs:
        entry = self._with_rows_among(entry, "entries", own_id)
        if key := entry.key("from"):
            with self._report.catching():
                rows = self._rows(origin_of(entry[key]), own_id)
                return _joined(entry, Pairs(entry.span, [(key.rewritten("entries"), rows)]))
        return entry

    def _with_rows_among(self, holder: Pairs, name: str, parent: str) -> Pairs:
        """For a `from` that stands among entries, in place of an id."""
        table, found = holder.pairs(name), holder.pairs(name).key("from")
        if found is None or not is_origin(found, table[found]):
            return holder
        pairs: list[tuple[Text, Node]] = []
        for key, child in table.items():
            if key is not found:
                pairs.append((key, child))
                continue
            with self._report.catching():
                origin = origin_of(child)
                if name == "characters" and (heading := origin.headings.get("group-by")):
                    message, hint = "characters cannot be grouped", "delete `group_by:`"
                    raise bad_spreadsheet(heading.place, message, hint)
                pairs += self._rows(origin, parent).items()
        return Pairs(
            holder.span, [*holder.items(), (found.rewritten(name), Pairs(table.span, pairs))]
        )

    def _document(self, origin: Origin) -> Pairs:
        from colt_leaflet.source.readers.markdown.game import read_entry
        from colt_leaflet.source.readers.markdown.traced import Page

        if (
            other := origin.sheet
            or origin.heading_row
            or next(iter(origin.headings.values()), None)
        ):
            message = "a Markdown file has no sheets or columns"
            raise Problem(other.place, "unknown-key", message, "keep only `file:`")
        source = self._files.read(self._path(origin), self._report, origin.file.span.source.variant)
        page = Page(source, self._files.neighbours(source.variant), self._report)
        entry = read_entry(page, self._budget, self._taken)
        self._taken.update(canonical(key) for key, _ in entries_under(entry.pairs("entries")))
        return entry

    def _rows(self, origin: Origin, parent: str) -> Pairs:
        files, name = self._files, origin.file
        if not name.lower().endswith(SHEET_SUFFIXES):
            raise _unreadable(name)
        grid = self._spreadsheets.grid(self._path(origin), origin.sheet, name.span.source.variant)
        icons = {path.name.lower() for path in files.workspace.contents(files.folder / "icons")}
        table, columns = laid_out(grid, origin, icons)
        rows = Rows(table, columns, parent, self._taken, origin.has_markup)
        self._columns += rows.fact_columns
        entries = rows.entries()
        grid.ledger.close(self._report)
        return entries

    def _path(self, origin: Origin) -> Path:
        return find_file(self._files.workspace, self._files.folder, origin.file, origin.file.place)


def _ids(tree: Pairs) -> set[str]:
    return {canonical(key) for key, entry in entries_in(tree) if not is_origin(key, entry)}


def _joined(entry: Pairs, brought: Pairs) -> Pairs:
    """The entry, with these keys in place of `from`. Children keep the order of the two keys."""
    joined = Pairs(entry.span)
    for own_key, own in entry.items():
        for key, value in brought.items() if canonical(own_key) == "from" else [(own_key, own)]:
            first, earlier = joined.key(key), joined.find(key)
            if first is None or not earlier:
                joined.put(key, value)
            elif isinstance(earlier, Pairs) and isinstance(value, Pairs):
                for child in value:
                    if twin := earlier.key(child):
                        raise duplicate(child, twin)
                joined.put(key, Pairs(earlier.span, [*earlier.items(), *value.items()]))
            elif value:
                raise _given_twice(entry, canonical(key))
    return joined


def _given_twice(entry: Pairs, name: str) -> Problem:
    place = (entry.key(name) or entry).place
    if name == "entries":
        hint = "write one `key: value` per line, indented, with no `-`"
        return Problem(place, "wrong-type", "expected keys and values here", hint)
    message = f"this entry has a `{name}`, and its `from` gives another"
    return Problem(place, "duplicate", message, "move it into the file, or make it the `summary`")


def _unreadable(name: Text) -> Problem:
    suffix = Path(name).suffix.lower()
    if "://" in name:
        hint = "download it as .xlsx or .csv into the game's folder, and name that file"
        return Problem(name.place, "outside-folder", "`from` cannot read a web address", hint)
    if suffix in _OTHER_SPREADSHEETS:
        return bad_spreadsheet(name.place, f"a {suffix} workbook cannot be read", SAVE_AGAIN)
    hint = "name a .csv, .tsv, .xlsx, .ods or .md file; for a fact, put `from` under `facts:`"
    if is_markdown(Path(name)):
        hint = "a Markdown file fills one entry: put `from` beside that entry's `name`"
    elif suffix in WORD_SUFFIXES:
        hint = "turn it into Markdown with `colt-leaflet new DIR --from` and its name"
    return Problem(name.place, "unknown-value", f"`from` cannot read `{name[:60]}` here", hint)
