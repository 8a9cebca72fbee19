"""What a build was made from, in short; and whether the game still says the same."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

from colt_leaflet.diagnostics import AlreadyReported, Problem, Report
from colt_leaflet.output.names import has_edition
from colt_leaflet.output.record import Record, digest
from colt_leaflet.source import limits
from colt_leaflet.source.budget import Budget
from colt_leaflet.source.files import is_markdown
from colt_leaflet.source.folder import SHEET_SUFFIXES, GameFiles
from colt_leaflet.source.workspace import Workspace

_RULE_FILES = "."  # they count as one, so that another beside them is a change too


def sources_read(game: GameFiles) -> dict[str, str]:
    """A digest of each of the game's files that its workspace holds, by name within the game."""
    read = set(game.workspace.digests).difference(game.rule_files())
    names = [p.relative_to(game.folder).as_posix() for p in read if p.is_relative_to(game.folder)]
    return {name: _digest_of(game, name) for name in (_RULE_FILES, *sorted(names))}


def sources_printed(game: GameFiles, variants: Iterable[str]) -> dict[str, str]:
    """Less the other variants, which were read only for the web page's tick-boxes."""
    used, sources = set(variants), sources_read(game)
    others = {path for name, path in game.variants().items() if name not in used}
    return {name: found for name, found in sources.items() if game.folder / name not in others}


def review(record: Record, game: GameFiles) -> None:
    """Holds the record against the game as it is now, which a slow build may itself be behind."""
    game = GameFiles(game.path, Workspace())

    @cache
    def digest_now(name: str) -> str | None:
        game.workspace.forget()  # one big picture at a time
        try:
            is_there = name == _RULE_FILES or game.workspace.has_file(game.folder / name)
            return _digest_of(game, name) if is_there else None
        except Problem:
            return None

    record.outdated = [
        rules
        for rules, sources in record.rules.items()
        if any(digest_now(name) != sources[name] for name in sources)
    ]
    record.withdrawn = [suffix for suffix in record.editions if not has_edition(game, suffix)]


def watch_every_edition(record: Record, game: GameFiles) -> None:
    """Makes the game's workspace see all that `review` goes by, so a change there is a change."""
    game.variants()
    game.translations()
    for name in {name for sources in record.rules.values() for name in sources}:
        with suppress(Problem):
            if game.workspace.has_file(path := game.folder / name):
                game.workspace.read(path, limits.ASSET_BYTES, game.place)


def _digest_of(game: GameFiles, name: str) -> str:
    path = game.folder / name
    if name == _RULE_FILES:
        return _digest_of_words(game, game.rule_files())
    if is_markdown(path) or path in (*game.variants().values(), *game.translations().values()):
        return _digest_of_words(game, [path])
    if path.suffix.lower() in SHEET_SUFFIXES:
        with suppress(Problem, AlreadyReported):  # in a sheet that the game may never read
            return _digest_of_cells(game, path)
    return game.workspace.read(path, limits.ASSET_BYTES, game.place).digest


def _digest_of_cells(game: GameFiles, path: Path) -> str:
    """A workbook's bytes change each time that it is saved."""
    from colt_leaflet.source.readers.tables.opening import Spreadsheets

    grids = Spreadsheets(game.workspace, Report(), Budget()).every_grid(path)
    cells = [(grid.sheet.tab, list(grid.rows.values()), grid.merges) for grid in grids]
    return digest(repr(cells).casefold().encode())


def _digest_of_words(game: GameFiles, paths: Iterable[Path]) -> str:
    """No rule is changed by how a file is saved, by capitals or by blank lines."""
    lines = (line for path in paths for line in game.read(path, Report()).lines if line)
    return digest("\n".join(lines).casefold().encode())
