"""Writes the keys of a new game that shows each spreadsheet as a table, with every choice made."""

import json
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from colt_leaflet.diagnostics import AlreadyReported, Problem, Report
from colt_leaflet.source.ids import free_ids, slug
from colt_leaflet.source.limits import Budget
from colt_leaflet.source.nodes import canonical, id_from, title_from
from colt_leaflet.source.readers.markdown.document import Document
from colt_leaflet.source.readers.markdown.front_matter import body_start, read_front_matter
from colt_leaflet.source.readers.markdown.traced import Page
from colt_leaflet.source.readers.tables.layout import choices_for
from colt_leaflet.source.readers.tables.opening import Spreadsheets
from colt_leaflet.source.workspace import Workspace

_UNNAMED = re.compile(r"Sheet ?1?")


def game_of_tables(sheets: Sequence[Path]) -> str:
    title = f"title: {_in_yaml(title_from(sheets[0].stem))}"
    return "\n".join([title, "language: en", "rules:", *_tables(sheets, (), set(), "  "), ""])


def with_tables(page: Page, sheets: Sequence[Path]) -> str:
    """A Markdown game that can be read, with the tables added to its front matter."""
    source, start, document = page.source, body_start(page.source), Document(page, Budget())
    if document.top_heading:
        document.drop_top_heading()
    document.give_ids((), None)
    keys = read_front_matter(page, Budget())
    taken = {canonical(key) for key in keys.pairs("rules")} if keys else set()
    headings = [heading.id for heading in document.headings if heading.id not in taken]
    lines = [line + "  " * (n in source.spaced_ends) for n, line in enumerate(source.lines)]
    if not start:
        lines, start = ["---", "---", *lines], 2
    rules = next((n for n in range(start) if re.match(r"(?i)rules *:", lines[n])), None)
    if lines[start - 1].startswith("+++") or re.match(r"[^:]*: *[^ #]", lines[rules or 0]):
        message = "a spreadsheet cannot be added to front matter that is written this way"
        hint = "write it between `---` lines, with any `rules:` on a line of its own"
        raise Problem(source.place(rules or 0, 0), "bad-document", message, hint)
    if rules is None:
        lines.insert(rules := start - 1, "rules:")
    below = re.search(r"(?m)^ +(?=[^ #\n])", "\n".join(lines[rules + 1 : start]))
    tables = _tables(sheets, headings, taken, below[0] if below else "  ")
    return "\n".join([*lines[: rules + 1], *tables, *lines[rules + 1 :]])


def _tables(
    sheets: Sequence[Path], headings: Collection[str], taken: set[str], indent: str
) -> Iterator[str]:
    """`Base cards.xlsx` goes under a heading "Cards", if there is one that is free."""
    tables = [table for path in sheets for table in _tables_in(path)]
    for title, keys in tables:
        own = id_from(title)
        fitting = (one for one in headings if f"-{one}-" in f"-{own}-" and one not in taken)
        if heading := max(fitting, key=len, default=None):
            taken.add(heading)
            yield f"{indent}{heading}:"
        else:
            wanted = f"{slug(own)}-table" if tables[1:] and own else "cards"
            taken.add(name := next(free_ids(wanted, {*taken, *headings})))
            yield f"{indent}{name}:"
            yield f"{indent * 2}name: {_in_yaml(title)}"
        yield f"{indent * 2}show: table"
        yield f"{indent * 2}from:"
        for key, value in keys.items():
            is_unseen = key == "id" and value != keys["name"]
            yield f"{indent * 3}{key}: {_in_yaml(value)}" + "  # is not printed" * is_unseen


def _tables_in(path: Path) -> list[tuple[str, dict[str, str]]]:
    """The title of each, and its `from`. What is wrong in a sheet is said when the game is read."""
    files, title = Spreadsheets(Workspace(), Report(), Budget()), title_from(path.stem)
    book, found = files.workbook(path), {}
    if book is None:
        with suppress(Problem, AlreadyReported):
            return [(title, {"file": path.name, **choices_for(files.grid(path, None, ""))})]
        return [(title, {"file": path.name})]
    for tab in book.visible_tabs:
        found[tab] = {"file": path.name, "sheet": tab}
        with suppress(Problem):
            if (grid := book.grid(tab, "", Budget())).is_a_table:
                found[tab] |= choices_for(grid)
            else:
                del found[tab]
    if not found:
        grid = book.first_table("", Budget())
        found[""] = {"file": path.name, "sheet": grid.sheet.tab, **choices_for(grid)}
    is_titled = len(found) > 1
    return [
        (tab if is_titled and not _UNNAMED.fullmatch(tab) else title, found[tab]) for tab in found
    ]


def _in_yaml(words: str) -> str:
    is_plain = re.fullmatch(r"\w(?:[\w .-]*\w)?", words)
    return words if is_plain else json.dumps(words, ensure_ascii=False)
