"""`new`."""

import os
from pathlib import Path
from typing import Annotated

from typer import Argument

from colt_leaflet.cli.schema import schema_text
from colt_leaflet.cli.terminal import reporting
from colt_leaflet.diagnostics import Place, Problem


def new(folder: Annotated[Path, Argument(metavar="DIR", help="The folder to make.")]) -> None:
    """Start a small working game to edit."""
    from colt_leaflet.diagnostics.system import as_argument
    from colt_leaflet.pipeline.writing import write_whole
    from colt_leaflet.resources import TEMPLATES
    from colt_leaflet.source.files import shown
    from colt_leaflet.source.folder import GameFiles
    from colt_leaflet.source.workspace import Workspace

    starter = TEMPLATES / "new-game"
    files = {folder / p.relative_to(starter): p.read_bytes() for p in starter.rglob("*.*")}
    files[folder / "game.schema.json"] = schema_text().encode()
    with reporting():
        taken = [path for path in files if os.path.lexists(path)]
        if (game := GameFiles(folder, Workspace())).is_folder:
            taken += game.rule_files()
        if taken:
            message = "this is already here, and nothing was written"
            raise Problem(Place(shown(taken[0])), "cannot-write", message, "choose a new folder")
        write_whole(files.items())
    print(f"Started a game in {folder}. Edit {folder / 'game.yaml'}, and watch it with:")
    print(f"  colt-leaflet serve {as_argument(folder)}")
