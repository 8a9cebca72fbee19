"""Files in memory in, files on disk out. No file is replaced until every new one is written."""

import os
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from colt_leaflet.diagnostics import Place, Problem
from colt_leaflet.pipeline.building import Built
from colt_leaflet.render.shelf import Shelved, shelf_page, with_edition_links
from colt_leaflet.source.files import shown

# What earlier builds left in a game's folder, for the shelf and the links between editions.
_RECORD = ".shelf.json"
_PARTIAL = ".colt-leaflet-partial"


def publish(built: Built, out: Path) -> list[Path]:
    folder = out / built.slug
    shelved = _shelved(folder)
    earlier = shelved.editions.get(built.suffix)
    runs = {**(earlier.runs if earlier else {}), **built.edition.runs}
    shelved.editions[built.suffix] = built.edition.model_copy(
        update={"runs": dict(sorted(runs.items(), key=lambda run: Path(run[0]).stem))}
    )
    shelved.editions = dict(sorted(shelved.editions.items()))
    files = {folder / name: data for name, data in built.files.items()}
    for edition in shelved.editions.values():
        with suppress(OSError, ValueError):
            page = files.get(folder / edition.page) or (folder / edition.page).read_bytes()
            files[folder / edition.page] = with_edition_links(
                page.decode(), edition, shelved
            ).encode()
    games = {path.parent.name: _shelved(path.parent) for path in out.glob(f"*/{_RECORD}")}
    games = {
        slug: game
        for slug, game in sorted((games | {built.slug: shelved}).items())
        if game.editions
    }
    files[out / "index.html"] = shelf_page(games).encode()
    write_whole({**files, folder / _RECORD: shelved.model_dump_json(indent=1).encode()})
    return [*(folder / name for name in built.files), out / "index.html"]


def write_whole(files: Mapping[Path, bytes]) -> None:
    staged = {path: path.with_name(f".{n}-{os.getpid()}{_PARTIAL}") for n, path in enumerate(files)}
    path = Path()
    try:
        for path, data in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.is_dir():
                raise IsADirectoryError(0, "it is a folder")
            staged[path].write_bytes(data)
        for path, partial in staged.items():
            partial.replace(path)
        for folder in {path.parent for path in files}:
            _sweep(folder)
    except OSError as error:
        hint = "choose a folder that you can write to, and close any program that has the file open"
        raise Problem(
            Place(shown(path)), "cannot-write", f"cannot write: {error.strerror}", hint
        ) from None
    finally:
        for partial in staged.values():
            with suppress(OSError):
                partial.unlink()


def _sweep(folder: Path) -> None:
    """Remove what a killed run left, unless it is so new that another run may be at work."""
    for partial in folder.glob(f".*{_PARTIAL}"):
        with suppress(OSError):
            if time.time() - partial.stat().st_mtime > 60:
                partial.unlink()


def _shelved(folder: Path) -> Shelved:
    """Less whatever has since been deleted."""
    try:
        shelved = Shelved.model_validate_json((folder / _RECORD).read_bytes())
        present = {path.name for path in folder.iterdir()}
    except (OSError, ValueError):
        return Shelved()
    shelved.editions = {key: one for key, one in shelved.editions.items() if one.page in present}
    for edition in shelved.editions.values():
        edition.runs = {key: run for key, run in edition.runs.items() if present >= set(run.files)}
    return shelved
