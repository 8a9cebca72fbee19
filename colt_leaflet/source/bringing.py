"""Makes the files of a new game from those that its author already has."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import unquote

from colt_leaflet.diagnostics import Place, Problem, Report
from colt_leaflet.source import limits
from colt_leaflet.source.budget import Budget
from colt_leaflet.source.files import find_file, is_markdown, read_source, shown
from colt_leaflet.source.folder import MARKDOWN_GAME, SHEET_SUFFIXES, WORD_SUFFIXES, GameFiles
from colt_leaflet.source.nodes import Pairs, Source, Text, texts_in, title_from
from colt_leaflet.source.readers.markdown.traced import Page
from colt_leaflet.source.sheet_entries import game_of_tables, with_tables
from colt_leaflet.source.workspace import Workspace

_MOST_BYTES = 100_000_000
_CODE = re.compile(r"(?s)(`+|~~~+).*?\1")
_PICTURE = re.compile(
    r"""!\[(?:\\.|[^\]\\]){0,999}\]\(((?:[^\s()]|\([^\s()]*\))+)"""
    r"""|(?i:<img\b[^<>]*?\ssrc\s*=\s*["']?)([^\s"'>]+)"""
)


def bring(paths: Sequence[Path], report: Report) -> dict[str, bytes]:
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
    files = _document(path, workspace, report)
    if sheets:
        if is_markdown(path):
            source = read_source(workspace, path, Report())
        else:
            lines = tuple(files[MARKDOWN_GAME].decode().split("\n"))
            source = Source(shown(path), lines, is_markdown=True)
        page = Page(source, GameFiles(path, workspace).neighbours(), Report())
        files[MARKDOWN_GAME] = with_tables(page, sheets).encode()
    return files | copies


def _check_kind(path: Path, workspace: Workspace) -> None:
    place = Place(shown(path))
    if not workspace.is_file(path):
        raise Problem(place, "missing-file", "there is no such file", "check its name and folder")
    if not is_markdown(path) and path.suffix.lower() not in (*WORD_SUFFIXES, *SHEET_SUFFIXES):
        hint = "save it as .docx, .md, .csv, .tsv, .xlsx or .ods"
        raise Problem(place, "bad-document", "a game cannot be made from this kind of file", hint)


def _bytes_of(path: Path, workspace: Workspace) -> bytes:
    return workspace.read(path, _MOST_BYTES, Place(shown(path))).data


def _document(path: Path, workspace: Workspace, report: Report) -> dict[str, bytes]:
    if is_markdown(path):
        return _with_its_files(GameFiles(path, workspace), report)
    from colt_leaflet.source.readers.word.convert import convert

    data, place = _bytes_of(path, workspace), Place(shown(path))
    markdown, pictures = convert(data, title_from(path.stem), place, report)
    return {MARKDOWN_GAME: markdown.encode(), **pictures}


def _with_its_files(game: GameFiles, report: Report) -> dict[str, bytes]:
    workspace = game.workspace
    with report.stage() as reading:
        tree = game.nodes(game.path, reading, Budget())
        paths = [*game.variants().values(), *game.translations().values()]
        for name, place in _files_named(tree, game) if tree else ():
            with reading.catching():
                paths.append(find_file(workspace, game.folder, name, place))
        files = {MARKDOWN_GAME: workspace.read(game.path, limits.FILE_BYTES, game.place).data}
        for path in paths:
            name = path.relative_to(game.folder).as_posix()
            files[name] = game.asset(name, game.place).data
    return files


def _files_named(tree: Pairs, game: GameFiles) -> Iterator[tuple[str, Place]]:
    """The pictures in its prose, and whatever its front matter names, such as a cover."""
    for text in texts_in(tree):
        yield from _pictures_in(text)
        if re.fullmatch(r"[^\n\0]{1,200}\.\w{2,5}", text):
            names = (
                name
                for name in (text, f"icons/{text}")
                if game.workspace.has_file(game.folder / name)
            )
            yield from ((name, text.place) for name in names)


def _pictures_in(text: Text) -> Iterator[tuple[str, Place]]:
    for picture in _PICTURE.finditer(_CODE.sub(lambda code: " " * len(code[0]), text)):
        group = picture.lastindex or 0
        yield unquote(picture[group]), text.place_of(*picture.span(group))
