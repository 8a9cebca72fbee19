"""`new`."""

import os
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from colt_leaflet.cli.schema import schema_text
from colt_leaflet.cli.terminal import reporting
from colt_leaflet.diagnostics import Place, Problem

_FROM = "Start from a Word file, a Markdown file or a spreadsheet."


def new(
    folder: Annotated[Path, Argument(metavar="DIR", help="The folder to make.")],
    original: Annotated[Path | None, Option("--from", metavar="FILE", help=_FROM)] = None,
) -> None:
    """Start a small working game to edit, or make one from a file that you have."""
    from colt_leaflet.diagnostics.system import as_argument
    from colt_leaflet.pipeline.writing import write_whole
    from colt_leaflet.source.bringing import bring
    from colt_leaflet.source.files import shown
    from colt_leaflet.source.folder import GameFiles
    from colt_leaflet.source.workspace import Workspace

    with reporting() as report:
        named, remarks = bring(original, report) if original else (_starter(), [])
        files = {folder / name: data for name, data in named.items()}
        first = next(iter(files))
        if original and os.path.realpath(folder) == os.path.realpath(original.parent):
            # What was only to be copied is in its place already.
            files = {p: data for p, data in files.items() if p == first or not _holds(p, data)}
        taken = [path for path in files if os.path.lexists(path)]
        if (game := GameFiles(folder, Workspace())).is_folder:
            taken += game.rule_files()
        if taken:
            message = "this is already here, and nothing was written"
            raise Problem(Place(shown(taken[0])), "cannot-write", message, "choose a new folder")
        write_whole(files.items())
    for remark in remarks:
        print(remark)
    print(f"Started a game in {folder}. Edit {first}, and watch it with:")
    print(f"  colt-leaflet serve {as_argument(folder)}")


def _starter() -> dict[str, bytes]:
    from colt_leaflet.resources import TEMPLATES

    starter = TEMPLATES / "new-game"
    paths = sorted(starter.rglob("*.*"), key=lambda path: path.name != "game.yaml")
    files = {path.relative_to(starter).as_posix(): path.read_bytes() for path in paths}
    return files | {"game.schema.json": schema_text().encode()}


def _holds(path: Path, data: bytes) -> bool:
    return os.access(path, os.R_OK) and path.is_file() and path.read_bytes() == data
