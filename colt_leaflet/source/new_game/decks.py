"""Finds what a card list's columns are for, so that a new game prints its cards as they stand."""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from colt_leaflet.diagnostics import Diagnostic, quoted
from colt_leaflet.source import limits
from colt_leaflet.source.files import Neighbours
from colt_leaflet.source.folder import GameFiles
from colt_leaflet.source.ids import slug
from colt_leaflet.source.literals import names_a_picture
from colt_leaflet.source.nodes import canonical
from colt_leaflet.source.readers.tables.columns import Columns
from colt_leaflet.source.readers.tables.table import Table
from colt_leaflet.source.workspace import Workspace

# Headings, as the names of their facts.
_COPIES = re.compile(
    r"(?:(?:card|deck|print|num|number|no|n)-?(?:of-?)?)?(?:qty|quantity|count|copies|frequency)"
    r"(?:-in-deck)?|(?:num|number|no)-?(?:of-?cards|cards|in-deck)|in-deck|how-many|qnt|qte|qté|quantité"
    r"|exemplaires|anzahl|cantidad|copias|cópias|quantidade|quantità|copie|aantal"
)
_BACK = re.compile(
    r"(?:card-?)?(?:back|reverse)(?:-?(?:side|text|face|image|art|picture))?"
    r"|dos|verso|rückseite|reverso|dorso|retro"
)
_MARKUP = re.compile(r"(?i)\*\*\w.*?\*\*|</(?:b|i|u|em|strong)>|<br ?/?>|\\n(?![a-z]+[\\{])")
_NAMED = re.compile(r"(?:\{\{|\[\[) *([^.|{}\[\]]*)|\]\(|<img\b")
_ICON = re.compile(r":([\w-]+):")
_USES = {"copies": "its copies", "picture": "its picture", "own_back": "its back"}


@dataclass(frozen=True)
class CardList:
    path: Path
    table: Table
    columns: Columns

    @cached_property
    def keys(self) -> dict[str, int]:
        """Those of `leaflet.cards` that name a column."""
        facts, filled = self.columns.facts, self.table.filled

        def first(is_wanted: Callable[[int], object]) -> int | None:
            return next((column for column in facts if filled(column) and is_wanted(column)), None)

        def are_here(column: int) -> bool:
            return all(map(self._file, filter(names_a_picture, filled(column))))

        def are_pictures(column: int) -> bool:
            return all(map(names_a_picture, filled(column))) and are_here(column)

        found = {
            "copies": first(lambda n: _COPIES.fullmatch(facts[n]) and _are_counts(filled(n))),
            "picture": first(lambda n: not _BACK.fullmatch(facts[n]) and are_pictures(n)),
            "own_back": first(
                lambda n: _BACK.fullmatch(facts[n]) and _are_backs(filled(n)) and are_here(n)
            ),
        }
        return {key: column for key, column in found.items() if column is not None}

    @property
    def has_sentences(self) -> bool:
        return any(text.count(" ") > 3 for text in self._cells())

    def has_markup(self, ids: Collection[str]) -> bool:
        """Only if it can be read as that: `[[Fire]]` may be another program's, and name nothing."""
        names = self.table.filled(self.columns.keys["name"])
        known, cells = {*ids, *map(slug, names)}, list(self._cells())
        named = [slug(found[1] or "") for text in cells for found in _NAMED.finditer(text)]
        icons = (canonical(name) for text in cells for name in _ICON.findall(text))
        is_seen = named or any(map(_MARKUP.search, cells)) or any(name in ids for name in icons)
        return bool(is_seen) and all(name and name in known for name in named)

    def pictures(self) -> Iterator[tuple[str, Path]]:
        """Each that is here, and where the new game will look for it."""
        cells = dict.fromkeys(filter(names_a_picture, self._cells()))
        return ((name.replace("\\", "/"), file) for name in cells if (file := self._file(name)))

    def note(self, is_the_deck: bool, has_markup: bool) -> Diagnostic:
        table = self.table
        uses = [f"{_USES[key]} from `{table.headings[n].whole}`" for key, n in self.keys.items()]
        dealt = "`--layout cards` prints a card for each row here"
        said = (
            {"leaflet.cards": dealt + f", with {', '.join(uses)}" * bool(uses)}
            if is_the_deck
            else {}
        )
        said |= {"markup": "the cells are read as Markdown"} if has_markup else {}
        lost = [name for name in self._cells() if names_a_picture(name) and not self._file(name)]
        if lost and is_the_deck:
            said["leaflet.cards"] += f"; some pictures are not beside it, such as `{lost[0][:40]}`"
        message, hint = "; ".join(said.values()), f"if that is wrong, change {quoted(said)}"
        place = table.grid.sheet.place(table.heading_row, self.columns.keys["name"])
        return Diagnostic(place, "note", "read-as", message, hint)

    def _cells(self) -> Iterator[str]:
        names = self.columns.keys["name"]
        return (text for row in self.table.rows.values() for n, text in row.items() if n != names)

    def _file(self, name: str) -> Path | None:
        """Beside the list, or one folder down. A name that leaves the folder is not followed."""
        is_inside = not re.search(r"^[/\\]|:|(?:^|[/\\])\.\.[/\\]", name)
        found = is_inside and self._neighbours.search(name.replace("\\", "/"))
        return self.path.parent / found if found else None

    @cached_property
    def _neighbours(self) -> Neighbours:
        return GameFiles(self.path, Workspace()).neighbours()


def _are_counts(cells: Collection[str]) -> bool:
    counts = [int(one[1]) for cell in cells if (one := re.fullmatch(r"(\d{1,4})(?:\.0)?", cell))]
    is_printable = 0 < sum(counts) <= limits.PRINTED_CARDS and max(counts) <= limits.COPIES
    return len(counts) == len(cells) and is_printable


def _are_backs(cells: Collection[str]) -> bool:
    """Not ticks, nor how far back a piece moves."""
    return not all(re.fullmatch(r"(?i)[-+\d.x]+|yes|no|true|false", cell) for cell in cells)
