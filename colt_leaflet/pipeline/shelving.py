"""A folder's record in; what the shelf may offer from it, and how fresh that is, out."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from colt_leaflet.diagnostics import Problem
from colt_leaflet.pipeline.names import has_edition
from colt_leaflet.pipeline.record import UNKNOWN_RULES, Record
from colt_leaflet.source import limits
from colt_leaflet.source.folder import GameFiles
from colt_leaflet.source.workspace import Workspace
from colt_leaflet.web.shelf import ShelvedEdition, ShelvedGame


def own_sources(game: GameFiles, digests: Mapping[Path, str]) -> dict[str, str]:
    """Those in the game's folder, by their names there."""
    return dict(
        sorted(
            (path.relative_to(game.folder).as_posix(), digest)
            for path, digest in digests.items()
            if path.is_relative_to(game.folder)
        )
    )


def review(record: Record, game: GameFiles) -> None:
    """Holds the record against the game as it is now, which a slow build may itself be behind."""
    game = GameFiles(game.path, Workspace())
    rule_files = {path.name for path in game.rule_files()}

    @cache
    def digest_now(name: str) -> str | None:
        path, workspace = game.folder / name, Workspace()  # its own, so that the bytes can go
        try:
            is_there = game.workspace.has_file(path)
            return workspace.read(path, limits.ASSET_BYTES, game.place).digest if is_there else None
        except Problem:
            return None

    record.outdated = [
        rules
        for rules, sources in record.rules.items()
        if rule_files - sources.keys() or any(digest_now(name) != sources[name] for name in sources)
    ]
    record.withdrawn = [suffix for suffix in record.editions if not has_edition(game, suffix)]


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
