"""The one object that reads the disk for a build, and so knows what the build depends on."""

import hashlib
import stat
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast

from colt_leaflet.diagnostics import Place, Problem
from colt_leaflet.source import limits

Made = TypeVar("Made")


class File(NamedTuple):
    path: Path
    data: bytes
    digest: str


class Workspace:
    def __init__(self) -> None:
        self._files: dict[Path, File] = {}
        self._listings: dict[Path, tuple[Path, ...]] = {}
        self._modes: dict[Path, int] = {}
        self._made: dict[tuple[Path, str], tuple[str, Any]] = {}

    @property
    def digests(self) -> Mapping[Path, str]:
        """Of each file read since the last `forget`."""
        return {path: file.digest for path, file in self._files.items()}

    def forget(self) -> None:
        """Until this, a file or folder is read only once, so one build sees one state of it."""
        self._files.clear()
        self._listings.clear()
        self._modes.clear()

    def read(self, path: Path, limit: int, place: Place) -> File:
        if path not in self._files:
            try:
                with path.open("rb") as opened:
                    data = opened.read(limit + 1)
            except OSError as error:
                message = f"`{path.name}` cannot be read: {error.strerror}"
                hint = "check its name and permissions"
                raise Problem(place, "missing-file", message, hint) from None
            if len(data) <= limit:
                self._files[path] = File(path, data, hashlib.sha256(data).hexdigest())
        if path not in self._files or len(self._files[path].data) > limit:
            raise limits.exceeded(place, f"bytes in `{path.name}`", limit, "split it or shrink it")
        return self._files[path]

    def made_from(self, file: File, purpose: str, make: Callable[[], Made]) -> Made:
        """What `make` gives, kept past `forget` for as long as the file holds the same bytes."""
        digest, made = self._made.get((file.path, purpose), ("", None))
        if digest != file.digest:
            made = make()
            self._made[file.path, purpose] = file.digest, made
        return cast(Made, made)

    def contents(self, folder: Path) -> tuple[Path, ...]:
        """In order of name. What is not a folder has none."""
        if folder not in self._listings:
            try:
                paths = sorted(folder.iterdir(), key=lambda path: (path.name.lower(), path.name))
            except (OSError, ValueError):
                paths = []
            self._listings[folder] = tuple(paths)
        return self._listings[folder]

    def has_file(self, path: Path) -> bool:
        """Under exactly this name, on every system."""
        return path in self.contents(path.parent) and self.is_file(path)

    def is_file(self, path: Path) -> bool:
        return stat.S_ISREG(self._mode(path))

    def is_folder(self, path: Path) -> bool:
        return stat.S_ISDIR(self._mode(path))

    def _mode(self, path: Path) -> int:
        if path not in self._modes:
            try:
                self._modes[path] = path.stat().st_mode
            except (OSError, ValueError):
                self._modes[path] = 0
        return self._modes[path]
