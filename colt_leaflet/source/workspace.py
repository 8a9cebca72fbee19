"""The one object that reads the disk for a build, and so knows what the build depends on."""

import hashlib
import stat
from collections import ChainMap
from collections.abc import Callable, Hashable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast

from colt_leaflet.diagnostics import Place, Problem, Report
from colt_leaflet.source import limits

Made = TypeVar("Made")


class File(NamedTuple):
    path: Path
    data: bytes
    digest: str


class Seen(NamedTuple):
    """All that a workspace has learnt from the disk, by path."""

    digests: dict[str, str]  # empty for a file that could not be read
    listings: dict[str, list[str]]
    modes: dict[str, int]

    def still_holds(self, but_for: Path) -> bool:
        """Is the disk the same now? The folder `but_for` may have been made since."""
        now, here = Workspace(), Path.cwd()

        def others(folder: str, names: Iterable[str]) -> list[str]:
            return [name for name in names if not but_for.is_relative_to(here / folder / name)]

        def digest(path: Path) -> str | None:
            with suppress(OSError), path.open("rb") as opened:
                return hashlib.file_digest(opened, "sha256").hexdigest()
            return None

        return (
            all(now.mode(Path(path)) == mode for path, mode in self.modes.items())
            and all(
                others(path, names) == others(path, (p.name for p in now.contents(Path(path))))
                for path, names in self.listings.items()
            )
            and all(digest(Path(path)) == was for path, was in self.digests.items())
        )


class Workspace:
    def __init__(self) -> None:
        self._files: dict[Path, File] = {}
        self._asked_for: set[Path] = set()
        self._listings: dict[Path, tuple[Path, ...]] = {}
        self._modes: dict[Path, int] = {}
        self._compiled: ChainMap[Hashable, Any] = ChainMap({}, {})  # by this build, and the last

    @property
    def digests(self) -> Mapping[Path, str]:
        """Of each file read since the last `forget`."""
        return {path: file.digest for path, file in self._files.items()}

    @property
    def seen(self) -> Seen:
        """Since the last `forget`."""
        digests = dict.fromkeys(self._asked_for, "") | dict(self.digests)
        return Seen(
            {str(path): digest for path, digest in digests.items()},
            {str(path): [one.name for one in found] for path, found in self._listings.items()},
            {str(path): mode for path, mode in self._modes.items()},
        )

    def forget(self) -> None:
        """Until this, a file or folder is read only once, so one build sees one state of it."""
        self._files.clear()
        self._asked_for.clear()
        self._listings.clear()
        self._modes.clear()
        self._compiled = ChainMap({}, self._compiled.maps[0])

    def read(self, path: Path, limit: int, place: Place) -> File:
        if path not in self._files:
            self._asked_for.add(path)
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

    def unmake(self, file: File, purpose: str) -> None:
        """For what turned out to be made from other files too."""
        del self._compiled[file.path, file.digest, purpose]

    def made_from(self, file: File, purpose: str, make: Callable[[], Made]) -> Made:
        """What `make` gives, kept as `compiled` is, for as long as the file has the same bytes."""
        return self.compiled((file.path, file.digest, purpose), lambda _: make(), Report())

    def compiled(self, reads: Hashable, make: Callable[[Report], Made], report: Report) -> Made:
        """What `make` gives, shared by every edition in which it `reads` the same.

        It is kept until a build does without it. What has problems is never kept, as they have
        places. A result must hold on to any node whose `id` is among its `reads`.
        """
        own = Report()
        try:
            made = self._compiled[reads] if reads in self._compiled else make(own)
        finally:
            report.extend(own)
        if not any(own):
            self._compiled[reads] = made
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
        return stat.S_ISREG(self.mode(path))

    def is_folder(self, path: Path) -> bool:
        return stat.S_ISDIR(self.mode(path))

    def mode(self, path: Path) -> int:
        if path not in self._modes:
            try:
                self._modes[path] = path.stat().st_mode
            except (OSError, ValueError):
                self._modes[path] = 0
        return self._modes[path]
