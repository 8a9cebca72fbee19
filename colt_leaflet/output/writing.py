"""Writes files whole: none is replaced until every new one is written."""

import os
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from colt_leaflet.diagnostics import Place
from colt_leaflet.diagnostics.system import cannot_write
from colt_leaflet.source.files import shown

_PARTIAL = ".colt-leaflet-partial"
_LONGEST_WRITE = 60  # seconds


def write_whole(files: Iterable[tuple[Path, bytes]], *, is_locked: bool = False) -> None:
    """They take their places in order, so a path may come twice."""
    staged = [
        (path, path.with_name(f".{number}-{os.getpid()}{_PARTIAL}"), data)
        for number, (path, data) in enumerate(files)
    ]
    path = Path()
    try:
        for folder in {path.parent for path, _, _ in staged}:
            _sweep(folder, is_locked)
        for path, partial, data in staged:
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.is_dir():
                raise IsADirectoryError(0, "it is a folder")
            partial.write_bytes(data)
        for path, partial, _ in staged:
            partial.replace(path)
    except OSError as error:
        raise cannot_write(Place(shown(path)), error) from None
    finally:
        for _, partial, _ in staged:
            with suppress(OSError):
                partial.unlink()


@contextmanager
def locked(lock: Path) -> Iterator[None]:
    """Waits until no other build holds this lock, and leaves no file behind."""
    from filelock import FileLock

    with ExitStack() as held:
        try:
            lock.parent.mkdir(parents=True, exist_ok=True)
            held.enter_context(FileLock(lock))
        except OSError as error:
            raise cannot_write(Place(shown(lock.parent)), error) from None
        try:
            yield
        finally:
            # Removed while it is held, so that filelock sends whoever was waiting to a new one.
            # Windows refuses, and there filelock removes it.
            with suppress(OSError):
                lock.unlink()


def _sweep(folder: Path, is_locked: bool) -> None:
    """Remove what a killed run left, unless another run may still be at work on it."""
    with suppress(OSError):
        for partial in folder.glob(f".*{_PARTIAL}"):
            if is_locked or time.time() - partial.stat().st_mtime > _LONGEST_WRITE:
                partial.unlink()
