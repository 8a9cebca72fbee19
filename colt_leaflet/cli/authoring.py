"""`new`, `schema` and `translate`."""

import json
import shlex
from pathlib import Path

from colt_leaflet.diagnostics import Place, Problem, Report, counted
from colt_leaflet.model.schema import json_schema
from colt_leaflet.pipeline import stages
from colt_leaflet.pipeline.languages import updated_po
from colt_leaflet.pipeline.writing import write_whole
from colt_leaflet.resources import TEMPLATES
from colt_leaflet.source.files import confined, shown
from colt_leaflet.source.folder import GameFiles, locate
from colt_leaflet.source.readers.po import read_catalogue
from colt_leaflet.source.workspace import Workspace


def schema_text() -> str:
    return json.dumps(json_schema(), indent=1) + "\n"


def start_game(folder: Path) -> None:
    starter = TEMPLATES / "new-game"
    files = {folder / p.relative_to(starter): p.read_bytes() for p in starter.rglob("*.*")}
    files[folder / "game.schema.json"] = schema_text().encode()
    taken = [path for path in files if path.exists() or path.is_symlink()]
    if taken := taken or (GameFiles(folder, Workspace()).rule_files() if folder.exists() else []):
        message = "this is already here, and nothing was written"
        raise Problem(Place(shown(taken[0])), "cannot-write", message, "choose a new folder")
    write_whole(files)
    print(f"Started a game in {folder}. Edit {folder / 'game.yaml'}, and watch it with:")
    print(f"  colt-leaflet serve {shlex.quote(str(folder))}")


def update_translation(game: str, lang: str, report: Report) -> None:
    files = locate(game)
    tree = stages.read(files, report)
    choices = [(), *((name,) for name in files.variants())]
    editions = [stages.validate(files, tree, names, report) for names in choices]
    if report.failed():
        return
    path, data = updated_po(editions, lang, report)
    confined(files.folder, str(path.relative_to(files.folder)), Place(shown(path)))
    write_whole({path: data})
    files.workspace.forget()
    strings = read_catalogue(files.read(path, report)).values()
    empty, fuzzy = sum(not one.is_filled for one in strings), sum(one.fuzzy for one in strings)
    print(
        f"{shown(path)}: {counted(len(strings), 'string')}, "
        f"{empty} to translate, {fuzzy} to revise."
    )
