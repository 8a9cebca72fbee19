"""Folders' records in; what the shelf may offer from each, and with what caution, out."""

from collections.abc import Iterator
from pathlib import Path

from colt_leaflet.pipeline.names import RECORD
from colt_leaflet.pipeline.record import UNKNOWN_RULES, Record, read_record
from colt_leaflet.source.workspace import Workspace
from colt_leaflet.web.shelf import ShelvedEdition, ShelvedGame


def games_in(out: Path) -> Iterator[tuple[str, ShelvedGame]]:
    """By the name of its folder, each as its latest build left it."""
    for record in out.glob(f"*/{RECORD}"):
        folder = record.parent
        yield folder.name, on_offer(read_record(folder), names_in(folder))


def names_in(folder: Path) -> set[str]:
    workspace = Workspace()
    return {path.name for path in workspace.contents(folder) if workspace.has_file(path)}


def on_offer(record: Record, present: set[str]) -> ShelvedGame:
    """Less the editions that are withdrawn, and whatever is no longer among the `present` files."""
    behind = {name: record.rules_behind(name) for name in present}
    return ShelvedGame(
        editions=[
            _as_present(edition, present)
            for suffix, edition in record.editions.items()
            if suffix not in record.withdrawn and edition.page in present
        ],
        present=present,
        older={name for name, rules in behind.items() if rules.intersection(record.outdated)},
        undated={name for name, rules in behind.items() if UNKNOWN_RULES in rules},
    )


def _as_present(edition: ShelvedEdition, present: set[str]) -> ShelvedEdition:
    runs = {name: run for name, run in edition.runs.items() if present.issuperset(run.files)}
    return edition.model_copy(update={"runs": runs})
