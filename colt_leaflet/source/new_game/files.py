"""Makes the files of a new game from those that its author already has."""

from collections.abc import Sequence
from pathlib import Path

from colt_leaflet.diagnostics import Place, Problem, Report
from colt_leaflet.source.files import is_markdown, shown
from colt_leaflet.source.folder import MARKDOWN_GAME, SHEET_SUFFIXES, WORD_SUFFIXES, GameFiles
from colt_leaflet.source.new_game.markdown import copy_of
from colt_leaflet.source.new_game.spreadsheets import game_of_tables, with_tables
from colt_leaflet.source.nodes import Source, title_from
from colt_leaflet.source.readers.markdown.traced import Page
from colt_leaflet.source.workspace import Workspace

_MOST_BYTES = 100_000_000


def game_files_from(paths: Sequence[Path], report: Report) -> dict[str, bytes]:
    """At most one holds the rules; each spreadsheet is a table. The file to edit comes first."""
    workspace = Workspace()
    for path in paths:
        _check_kind(path, workspace)
    sheets = [path for path in paths if path.suffix.lower() in SHEET_SUFFIXES]
    documents = [path for path in paths if path not in sheets]
    if documents[1:]:
        hint = "put all the rules in one of them; only spreadsheets can be added"
        message = f"the rules come from `{documents[0].name}` already"
        raise Problem(Place(shown(documents[1])), "bad-document", message, hint)
    copies: dict[str, bytes] = {}
    for path in sheets:
        if path.name in copies:
            message = "two of the spreadsheets have this name"
            raise Problem(Place(shown(path)), "duplicate", message, "rename one, or give it once")
        copies[path.name] = _bytes_of(path, workspace)
    if not documents:
        return {"game.yaml": game_of_tables(sheets).encode(), **copies}
    (path,) = documents
    game = GameFiles(path, workspace)
    return (copy_of if is_markdown(path) else _from_word)(game, sheets, report) | copies


def _check_kind(path: Path, workspace: Workspace) -> None:
    place = Place(shown(path))
    if not workspace.is_file(path):
        raise Problem(place, "missing-file", "there is no such file", "check its name and folder")
    if not is_markdown(path) and path.suffix.lower() not in (*WORD_SUFFIXES, *SHEET_SUFFIXES):
        hint = "save it as .docx, .md, .csv, .tsv, .xlsx or .ods"
        raise Problem(place, "bad-document", "a game cannot be made from this kind of file", hint)


def _bytes_of(path: Path, workspace: Workspace) -> bytes:
    return workspace.read(path, _MOST_BYTES, Place(shown(path))).data


def _from_word(game: GameFiles, sheets: Sequence[Path], report: Report) -> dict[str, bytes]:
    from colt_leaflet.source.readers.word.convert import convert

    data = _bytes_of(game.path, game.workspace)
    markdown, pictures = convert(data, title_from(game.path.stem), game.place, report)
    if sheets:
        source = Source(game.place.file, tuple(markdown.split("\n")), is_markdown=True)
        markdown = with_tables(Page(source, game.neighbours(), Report()), sheets)
    return {MARKDOWN_GAME: markdown.encode(), **pictures}
