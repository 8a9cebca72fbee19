"""A file that an author already has in, the files of a new game out."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from colt_leaflet.diagnostics import Place, Problem, Report
from colt_leaflet.source import limits
from colt_leaflet.source.budget import Budget
from colt_leaflet.source.files import find_file, is_markdown, shown
from colt_leaflet.source.folder import MARKDOWN_GAME, SHEET_SUFFIXES, WORD_SUFFIXES, GameFiles
from colt_leaflet.source.nodes import Pairs, Text, texts_in, title_from
from colt_leaflet.source.workspace import Workspace

_MOST_BYTES = 100_000_000
_CODE = re.compile(r"(?s)(`+|~~~+).*?\1")
_PICTURE = re.compile(
    r"""!\[(?:\\.|[^\]\\]){0,999}\]\(((?:[^\s()]|\([^\s()]*\))+)"""
    r"""|(?i:<img\b[^<>]*?\ssrc\s*=\s*["']?)([^\s"'>]+)"""
)
_TABLE_GAME = """\
title: {title}
rules:
  cards:
    name: {title}
    show: table
    from: {file}
"""


class Brought(NamedTuple):
    """The first of its `files` is the one to edit."""

    files: dict[str, bytes]
    remarks: list[str]


def bring(path: Path, report: Report) -> Brought:
    workspace, place, suffix = Workspace(), Place(shown(path)), path.suffix.lower()
    if not workspace.is_file(path):
        raise Problem(place, "missing-file", "there is no such file", "check its name and folder")
    if is_markdown(path):
        return Brought(_with_its_files(GameFiles(path, workspace), report), [])
    if suffix not in (*WORD_SUFFIXES, *SHEET_SUFFIXES):
        hint = "save it as .docx, .md, .csv, .tsv, .xlsx or .ods"
        raise Problem(place, "bad-document", "a game cannot be made from this kind of file", hint)
    data, title = workspace.read(path, _MOST_BYTES, place).data, title_from(path.stem)
    if suffix in SHEET_SUFFIXES:
        game = _TABLE_GAME.format(title=_in_yaml(title), file=_in_yaml(path.name))
        return Brought({"game.yaml": game.encode(), path.name: data}, [])
    from colt_leaflet.source.readers.word.convert import convert

    markdown, pictures, remarks = convert(data, title, place)
    return Brought({MARKDOWN_GAME: markdown.encode(), **pictures}, remarks)


def _in_yaml(words: str) -> str:
    is_plain = re.fullmatch(r"\w[\w .-]*\w", words)
    return words if is_plain else json.dumps(words, ensure_ascii=False)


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
