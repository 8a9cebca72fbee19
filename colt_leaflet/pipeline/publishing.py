"""Files in memory in, files on disk out. No file is replaced until every new one is written."""

from contextlib import suppress
from pathlib import Path

from colt_leaflet.pipeline.building import Built
from colt_leaflet.pipeline.writing import write_whole
from colt_leaflet.web.shelf import ShelfRecord, shelf_page, with_edition_links

# What earlier builds left in a game's folder, for the shelf and the links between editions.
_RECORD = ".shelf.json"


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


def _shelved(folder: Path) -> ShelfRecord:
    """Less whatever has since been deleted."""
    try:
        shelved = ShelfRecord.model_validate_json((folder / _RECORD).read_bytes())
        present = {path.name for path in folder.iterdir()}
    except (OSError, ValueError):
        return ShelfRecord()
    shelved.editions = {key: one for key, one in shelved.editions.items() if one.page in present}
    for edition in shelved.editions.values():
        edition.runs = {key: run for key, run in edition.runs.items() if present >= set(run.files)}
    return shelved
