"""Which files a build may replace: those that a build wrote, and that nobody has changed since."""

import os
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from colt_leaflet.diagnostics import Place, Problem, Report
from colt_leaflet.diagnostics.system import cannot_write
from colt_leaflet.output.names import SHELF, kept_html
from colt_leaflet.output.record import Owner, Record, digest
from colt_leaflet.source.files import is_markdown, shown
from colt_leaflet.source.folder import GameFiles
from colt_leaflet.web.stamps import is_as_stamped

_LINES_KEPT = 24
# What version 1.0.0 put in its files, which it did not record the digests of.
_FIRST_PAGES = (
    b'<link rel="icon" href="data:,">',
    b'<meta name="generator" content="colt-leaflet">',
)
_FIRST_SHELF = b"<p>A quick reference for your phone, and a leaflet to print and fold.</p>"
_FIRST_PRODUCERS = re.compile(r"(WeasyPrint .*)?")  # a print file names none
_FIRST_TEST_SHEET = "Printer test sheet"
_FIRST_COVER_WIDTH = (480).to_bytes(4)


def claim(folder: Path, record: Record, game: GameFiles) -> Owner:
    """Raises `Problem` if the folder holds the outputs of another game.

    It is the same game if it is in the same place, or still has most of the same lines.
    """
    lines = _lines_of(game)
    path = game.path.resolve()
    with suppress(ValueError):  # on another drive
        path = Path(os.path.relpath(path, folder.resolve()))
    new, old = Owner(path=_short(path.as_posix()), lines=lines[:_LINES_KEPT]), record.owner
    is_another = old and old.path != new.path and len({*old.lines} & {*lines}) * 2 <= len(old.lines)
    if is_another and any((folder / name).exists() for name in record.written):
        title = next((f", `{edition.title}`" for edition in record.editions.values()), "")
        message = f"this folder holds the outputs of another game{title}, so nothing was written"
        hint = f"rename {shown(game.path)}, choose another --out, or delete the folder"
        raise Problem(Place(shown(folder)), "cannot-write", message, hint)
    return new


def _lines_of(game: GameFiles) -> list[str]:
    """Digests, the longest line first. A bare key, such as `rules:`, is in every game."""
    read = (path for path in game.workspace.digests if path.is_relative_to(game.folder))
    paths = {*game.rule_files(), *filter(is_markdown, read)}
    lines = {
        " ".join(line.casefold().split())
        for path in paths
        for line in game.read(path, Report()).lines
    }
    telling = (line for line in lines if any(map(str.isalpha, line)) and line[-1] not in ":|>")
    return [_short(line) for line in sorted(telling, key=lambda line: (-len(line), line))]


def _short(text: str) -> str:
    return digest(text.encode(errors="backslashreplace"))[:12]


def objections(
    folder: Path, record: Record, files: Mapping[str, bytes], paths_read: Collection[Path]
) -> Iterator[Problem]:
    """One for each of these files whose name is taken."""
    for name, data in files.items():
        path = folder / name
        if not os.path.lexists(path):
            continue
        hint = "move it or delete it, or choose another folder with --out"
        if any(_is_same_file(path, read) for read in paths_read):
            what = "the game reads this file"
            hint = "choose another folder with --out, or give the game's file another name"
        elif path.is_symlink() or not path.is_file():
            what = "this is a folder" if path.is_dir() else "this is a link"
        elif (found := contents(path)) == data or is_untouched(record, name, found):
            continue
        elif name in record.written:
            what = "this file has been changed since it was built"
        else:
            what = "there is no record that a build wrote this file"
        message = f"{what}, and an output has its name, so nothing was written"
        yield Problem(Place(shown(path)), "cannot-write", message, hint)


def is_untouched(record: Record, name: str, data: bytes) -> bool:
    if name in record.written:
        return digest(data) in record.written[name]
    if is_as_stamped(data):  # the shelf and its worker, whose record was lost
        return True
    if name in _listed(record):
        return _looks_built(name, data)
    if name.startswith("calibrate-"):
        return _looks_built(name, data) and _pdf_info(data).get("Title") == _FIRST_TEST_SHEET
    return name == SHELF and _FIRST_SHELF in data and _FIRST_PAGES[0] in data


def contents(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise cannot_write(Place(shown(path)), error) from None


def _is_same_file(one: Path, other: Path) -> bool:
    with suppress(OSError):
        return one.samefile(other)
    return False


def recorded(record: Record) -> set[str]:
    """The names of all that builds have written in a folder."""
    return {*record.written, *_listed(record)}


def _listed(record: Record) -> Iterator[str]:
    for edition in record.editions.values():
        yield from (edition.page, edition.cover)
        for run in edition.runs.values():
            yield from (*run.files, *run.reading_copies, run.instructions)
            yield from map(kept_html, run.reading_copies)


def _looks_built(name: str, data: bytes) -> bool:
    if name.endswith(".html"):
        return any(mark in data for mark in _FIRST_PAGES)
    if name.endswith(".png"):
        return data[16:20] == _FIRST_COVER_WIDTH
    # A program that annotates a PDF either adds to its end, or saves it under its own name.
    producer = _pdf_info(data).get("Producer", "not a PDF")
    return data.count(b"%%EOF") == 1 and bool(_FIRST_PRODUCERS.fullmatch(producer))


def _pdf_info(data: bytes) -> dict[str, str]:
    from colt_leaflet.paper.pdf_info import pdf_info

    return pdf_info(data)
