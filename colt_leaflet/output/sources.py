"""What a record says of a game's files: whose they are, and whether they still say the same."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

from colt_leaflet.diagnostics import AlreadyReported, Place, Problem, Report
from colt_leaflet.model.game import Game
from colt_leaflet.output.fingerprints import digest, short_digest
from colt_leaflet.output.folder import Folder
from colt_leaflet.output.names import has_edition
from colt_leaflet.output.record import Owner, Record
from colt_leaflet.resources import CONTENT
from colt_leaflet.source import limits
from colt_leaflet.source.files import is_markdown, shown
from colt_leaflet.source.folder import SHEET_SUFFIXES, GameFiles
from colt_leaflet.source.limits import Budget
from colt_leaflet.source.workspace import Workspace

_RULE_FILES = "."  # they count as one, so that another beside them is a change too
_LINES_KEPT = 24


def sources_read(game: GameFiles) -> dict[str, str]:
    """A digest of each of the game's files that its workspace holds, by name within the game."""
    read = set(game.workspace.digests).difference(game.rule_files())
    names = [p.relative_to(game.folder).as_posix() for p in read if p.is_relative_to(game.folder)]
    return {name: _digest_of(game, name) for name in (_RULE_FILES, *sorted(names))}


def sources_printed(game: Game, read: Mapping[str, str]) -> dict[str, str]:
    """Less the other variants, which were read only for the web page's tick-boxes."""
    files, used = game.files, {variant.id for variant in game.variants}
    others = {path for name, path in files.variants().items() if name not in used}
    return {name: found for name, found in read.items() if files.folder / name not in others}


def claim(folder: Folder, game: GameFiles, title: str, read: Mapping[str, str]) -> None:
    """Raises `Problem` if the folder holds the outputs of another game.

    It is the same game if it is in the same place, or still has most of the same lines. Where the
    record names no owner, it must have the same title or the very same rules.
    """
    record, lines, path = folder.record, _telling_lines(game), game.path.resolve()
    start = CONTENT if path.is_relative_to(CONTENT) else folder.path.resolve()
    with suppress(ValueError):  # on another drive
        path = Path(os.path.relpath(path, start))
    new = Owner(path=short_digest(path.as_posix(), 12), lines=lines[:_LINES_KEPT])
    titles = [edition.title for edition in record.editions.values()]
    if old := record.owner:
        is_same = old.path == new.path or len({*old.lines} & {*lines}) * 2 > len(old.lines)
    else:
        earlier = [sources.get(_RULE_FILES) for sources in record.rules.values()]
        is_same = not titles or title in titles or read[_RULE_FILES] in earlier
    if folder.present and not is_same:
        called = f", `{titles[0]}`" if titles else ""
        message = f"this folder holds the outputs of another game{called}, so nothing was written"
        hint = f"rename {shown(game.path)}, choose another --out, or delete the folder"
        raise Problem(Place(shown(folder.path)), "cannot-write", message, hint)
    record.owner = new


def review(record: Record, game: GameFiles) -> None:
    """Holds the record against the game as it is now, which a slow build may itself be behind."""
    _watch(record, game)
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


def _watch(record: Record, game: GameFiles) -> None:
    """Makes the game's workspace see all that `review` goes by, so a change there is built."""
    game.variants()
    game.translations()
    for name in {name for sources in record.rules.values() for name in sources} - {_RULE_FILES}:
        with suppress(Problem):
            if game.workspace.has_file(path := game.folder / name):
                game.workspace.read(path, limits.ASSET_BYTES, game.place)


def _telling_lines(game: GameFiles) -> list[str]:
    """Digests, the longest line first. A bare key, such as `rules:`, is in every game."""
    read = (path for path in game.workspace.digests if path.is_relative_to(game.folder))
    paths = {*game.rule_files(), *filter(is_markdown, read)}
    lines = {
        " ".join(line.casefold().split())
        for path in paths
        for line in game.read(path, Report()).lines
    }
    telling = (line for line in lines if any(map(str.isalpha, line)) and line[-1] not in ":|>")
    return [short_digest(line, 12) for line in sorted(telling, key=lambda one: (-len(one), one))]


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
