"""Folders' records in; what the shelf may offer from each, and with what caution, out."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from colt_leaflet.output.names import RECORD
from colt_leaflet.output.record import UNKNOWN_RULES, Record, read_record
from colt_leaflet.source.workspace import Workspace
from colt_leaflet.web.offers import ShelvedGame, TestSheet
from colt_leaflet.web.shelf import shelf_files

_TEST_SHEET = re.compile(r"(calibrate-([a-z]+)-([a-z0-9]+).*?)(?:-fronts|-backs)?\.pdf")


def shelf_in(out: Path, pending: Mapping[Path, tuple[Record, set[str]]]) -> dict[str, bytes]:
    """The shelf's own files, if it has a game. `pending` is how some folders are about to be."""
    folders = {record.parent for record in out.glob(f"*/{RECORD}")}.union(pending) - {out}
    records, games = [], {}
    for folder in sorted(folders):
        record, present = pending.get(folder) or (read_record(folder), names_in(folder))
        if (game := on_offer(record, present)).editions:
            games[folder.name] = game
            records.append(sorted(record.written.items()))
    top, present = pending[out]
    sheets = _test_sheets(present.intersection(top.written))
    written = [top.written[name] for sheet in sheets for name in sheet.files]
    return shelf_files(games, sheets, repr((records, written))) if games else {}


def is_test_sheet(name: str) -> bool:
    return bool(_TEST_SHEET.fullmatch(name))


def _test_sheets(names: Iterable[str]) -> list[TestSheet]:
    sheets: dict[str, TestSheet] = {}
    for found in filter(None, map(_TEST_SHEET.fullmatch, sorted(names, reverse=True))):
        name, (stem, layout, paper) = found[0], found.groups()
        sheets.setdefault(stem, TestSheet(layout, paper.capitalize(), [])).files.append(name)
    return [sheets[stem] for stem in sorted(sheets)]


def names_in(folder: Path) -> set[str]:
    workspace = Workspace()
    return {path.name for path in workspace.contents(folder) if workspace.has_file(path)}


def on_offer(record: Record, present: set[str]) -> ShelvedGame:
    """Less the editions that are withdrawn, and whatever is no longer among the `present` files."""
    behind = {name: record.rules_behind(name) for name in present}
    return ShelvedGame(
        editions=[
            edition.as_present(present)
            for suffix, edition in record.editions.items()
            if suffix not in record.withdrawn and edition.page in present
        ],
        present=present,
        older={name for name, rules in behind.items() if rules.intersection(record.outdated)},
        undated={name for name, rules in behind.items() if UNKNOWN_RULES in rules},
    )
