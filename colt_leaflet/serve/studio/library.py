"""The games that the studio offers to open, and the new ones that it starts."""

import json
import os
import re
import shutil
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any

from colt_leaflet.diagnostics import AlreadyReported, Place, Problem, Report
from colt_leaflet.diagnostics.system import cannot_write
from colt_leaflet.output.fingerprints import short_digest
from colt_leaflet.output.writing import write_whole
from colt_leaflet.resources import CONTENT, TEMPLATES
from colt_leaflet.source import limits
from colt_leaflet.source.editing.game import WrittenGame
from colt_leaflet.source.editing.saving import save
from colt_leaflet.source.files import is_markdown
from colt_leaflet.source.folder import YAML_SUFFIXES, GameFiles, games_in
from colt_leaflet.source.ids import free_ids, slug
from colt_leaflet.source.limits import Budget
from colt_leaflet.source.new_game.files import game_files_from
from colt_leaflet.source.new_game.own_words import with_own_words
from colt_leaflet.source.workspace import Workspace
from colt_leaflet.templating import data_url

PICTURES = (".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp")
_COPIED = (*PICTURES, ".ttf", ".otf", ".ttc", ".woff", ".css", ".po")
_MOST_RECENT = 8
_SHORT_RULES = 12_000  # bytes, which two sides can hold


def key_of(game: Path) -> str:
    """Its part of the studio's address."""
    return short_digest(str(game), 10)


def is_bundled(game: Path) -> bool:
    return Path(os.path.realpath(game)).is_relative_to(CONTENT.resolve())


def checked_name(name: str, data: bytes) -> str:
    """Of a file that was dropped, perhaps in a folder. Raises `Problem`."""
    parts = PurePosixPath(name.replace("\\", "/")).parts
    if not parts or any(re.search(r"^[./]|[:\0]", part) for part in parts):
        message, hint = f"a file cannot be kept as `{name}`", "rename it, and drop it again"
        raise Problem(Place(name), "outside-folder", message, hint)
    if len(data) > limits.ASSET_BYTES:
        what, hint = f"bytes in `{name}`", "split it or shrink it"
        raise limits.exceeded(Place(name), what, limits.ASSET_BYTES, hint)
    return "/".join(parts)


class Library:
    """New games go in `home`. The file `recents` lists the paths that were last opened."""

    def __init__(self, home: Path, recents: Path) -> None:
        self.home, self._recents = home, recents

    def bundled(self) -> list[Path]:
        return [game.path for game in games_in(CONTENT, Workspace())]

    def own(self) -> list[Path]:
        """The last opened, and then any others where new games go."""
        workspace = Workspace()
        recent = (path for path in self._remembered() if workspace.mode(path))
        return list(dict.fromkeys([*recent, *(one.path for one in games_in(self.home, workspace))]))

    def remember(self, game: Path) -> None:
        paths = list(dict.fromkeys([game, *self._remembered()]))[:_MOST_RECENT]
        with suppress(Problem):  # the work can go on without
            write_whole([(self._recents, json.dumps(list(map(str, paths))).encode())])

    def _remembered(self) -> list[Path]:
        with suppress(OSError, ValueError, TypeError):
            return list(map(Path, json.loads(self._recents.read_bytes())))
        return []

    def blank(self) -> Path:
        files = _made_from([TEMPLATES / "serve/studio/blank.md"], Report())
        return _in_its_form(self._new("", files))

    def copy(self, game: Path) -> Path:
        paths = (path for path in game.rglob("*") if path.is_file())
        return self._new(game.name, {str(p.relative_to(game)): p.read_bytes() for p in paths})

    def from_dropped(self, dropped: Mapping[str, bytes], report: Report) -> Path:
        """As `new --from` would, with every picture kept. A game in YAML is copied as it is."""
        files = {checked_name(name, data): data for name, data in dropped.items()}
        originals = [name for name in files if not name.lower().endswith(_COPIED)]
        if not originals:
            hint = "drop a Word, Markdown or spreadsheet file, with any pictures"
            raise Problem(Place(""), "no-game", "there are no rules among these files", hint)
        if ready := [one for one in files if "/" not in one and one.endswith(YAML_SUFFIXES)]:
            return self._new(_title_in(*map(files.__getitem__, ready)), files)
        try:
            self.home.mkdir(parents=True, exist_ok=True)
            scratch = tempfile.TemporaryDirectory(prefix=".dropped-", dir=self.home)
        except OSError as error:
            raise cannot_write(Place(str(self.home)), error) from None
        with scratch as folder:
            write_whole((Path(folder, one), data) for one, data in files.items())
            made = _made_from([Path(folder, one) for one in originals], report)
        if report.failed():
            raise AlreadyReported
        kept = {one: data for one, data in files.items() if one not in originals}
        return _in_its_form(self._new(_title_in(next(iter(made.values()))), kept | made))

    def _new(self, name: str, files: Mapping[str, bytes]) -> Path:
        """In a folder that was not there before."""
        for free in free_ids(slug(name) or "my-game", set()):
            try:
                self.home.mkdir(parents=True, exist_ok=True)
                with suppress(FileExistsError):
                    (folder := self.home / free).mkdir()
                    break
            except OSError as error:
                raise cannot_write(Place(str(self.home)), error) from None
        try:
            write_whole((folder / one, data) for one, data in files.items())
        except Problem:
            shutil.rmtree(folder, ignore_errors=True)
            raise
        return folder


def _title_in(*texts: bytes) -> str:
    """Near enough to name a folder by."""
    text = b"\n".join(texts).decode(errors="ignore")
    found = re.search(r"(?m)^title: (.+)", text) or re.search(r"(?m)^# (.+)", text)
    return found[1] if found else ""


def _made_from(originals: list[Path], report: Report) -> dict[str, bytes]:
    files = game_files_from(originals, report)
    first = next(iter(files))
    return files | {first: with_own_words(first, files[first])}


def _in_its_form(game: Path) -> Path:
    """Short rules open as a sheet, and a spreadsheet alone as cards."""
    files = GameFiles(game, Workspace())
    with suppress(Problem):  # it opens all the same, and shows what is wrong
        tree, (rules,) = WrittenGame(files).tree, files.rule_files()
        chapters = list(tree.pairs("rules"))
        if is_markdown(rules):
            keys = {"layout": "sheet"} if rules.stat().st_size < _SHORT_RULES else {}
        else:
            keys = {} if chapters[1:] else {"layout": "cards", "cards.each": str(chapters[0])}
        for key, value in () if tree.pairs("leaflet").key("layout") else keys.items():
            file, version, text = WrittenGame(files).edit("", ["leaflet", *key.split(".")], value)
            save(file, text, version)
    return game


def listing(game: Path) -> dict[str, Any]:
    """For the first screen. One that cannot be read goes by its folder's name."""
    files = GameFiles(game, Workspace())
    found = {"key": key_of(game), "path": game, "title": files.slug, "cover": ""}
    with suppress(Problem, AlreadyReported, IndexError):
        if tree := files.nodes(files.rule_files()[0], Report(), Budget()):
            if isinstance(title := tree.find("title"), str):
                found["title"] = title
            if is_bundled(game) and isinstance(cover := tree.pairs("theme").find("cover"), str):
                found["cover"] = data_url(files.asset(cover, files.place).data, "image/svg+xml")
    return found
