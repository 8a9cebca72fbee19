"""Bytes on disk in, clean text out, however the file was saved; and nothing outside the folder."""

import codecs
import os
import re
import unicodedata
from pathlib import Path

from colt_leaflet.diagnostics import Place, Problem, Report, suggest
from colt_leaflet.source import limits
from colt_leaflet.source.nodes import Source
from colt_leaflet.source.workspace import Workspace

UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufdd0-\ufdef\ufffe\uffff]")
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def shown(path: Path) -> str:
    """A path as its owner would type it."""
    here = Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)


def confined(folder: Path, name: str, place: Place) -> Path:
    """The file `name` in `folder`, which neither `..`, a full path nor a link may leave."""
    path = folder / name.replace("\\", "/").replace("\0", "\ufffd")
    if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)):
        raise Problem(
            place,
            "outside-folder",
            f"`{name}` is outside the game's folder",
            "copy the file into the game's folder, and name it from there",
        )
    return path


def find_file(workspace: Workspace, folder: Path, name: str, place: Place) -> Path:
    """As `confined`, for a file that must exist. Case and accents are as lax on every system."""
    path = confined(folder, name, place)
    if workspace.has_file(path):
        return path
    siblings = [sibling.name for sibling in workspace.contents(path.parent)]
    for sibling in siblings:
        alike = unicodedata.normalize("NFC", sibling).lower() == path.name.lower()
        if alike and workspace.has_file(path.with_name(sibling)):
            return confined(folder, str(Path(name).with_name(sibling)), place)
    hint = suggest(path.name, siblings, otherwise=f"put the file at {shown(path)}")
    raise Problem(place, "missing-file", f"there is no file `{name}`", hint)


def read_source(workspace: Workspace, path: Path, report: Report, variant: str = "") -> Source:
    name = shown(path)
    text, suspect = _decode(workspace.read(path, limits.FILE_BYTES, Place(name)).data)
    text = unicodedata.normalize("NFC", text.replace("\ufeff", "").rstrip("\x1a"))
    text = re.sub("[\x85\u2028\u2029]", " ", re.sub(r"\r+\n|\r", "\n", text))
    source = Source(name, tuple(line.rstrip(" \t\xa0") for line in text.split("\n")), variant)
    if place := _first(UNPRINTABLE, source):
        character = (place.excerpt or "")[place.column - 1]
        raise unprintable(place, character)
    if suspect and (place := _first(re.compile(r"[^\x00-\x7f]"), source)):
        message = "this file is not UTF-8, so it was read as Windows-1252"
        report.warning(place, "encoding", message, "check this character, and save as UTF-8")
    return source


def unprintable(place: Place, character: str) -> Problem:
    message = f"the invisible character U+{ord(character):04X} cannot be printed"
    return Problem(place, "bad-character", message, "delete it, and save the file as plain text")


def _first(pattern: re.Pattern[str], source: Source) -> Place | None:
    for number, line in enumerate(source.lines):
        if match := pattern.search(line):
            return source.place(number, match.start(), 1)
    return None


def _decode(data: bytes) -> tuple[str, bool]:
    """The text, and whether its encoding was a guess."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        return data.decode(encoding), False
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace"), True
