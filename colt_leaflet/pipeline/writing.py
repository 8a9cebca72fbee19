"""Files in memory in, files on disk out. No file is replaced until every new one is written."""

import os
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from colt_leaflet.diagnostics import Place, Problem
from colt_leaflet.source.files import shown

_PARTIAL = ".colt-leaflet-partial"


def write_whole(files: Mapping[Path, bytes]) -> None:
    staged = {path: path.with_name(f".{n}-{os.getpid()}{_PARTIAL}") for n, path in enumerate(files)}
    path = Path()
    try:
        for path, data in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.is_dir():
                raise IsADirectoryError(0, "it is a folder")
            staged[path].write_bytes(data)
        for path, partial in staged.items():
            partial.replace(path)
        for folder in {path.parent for path in files}:
            _sweep(folder)
    except OSError as error:
        hint = "choose a folder that you can write to, and close any program that has the file open"
        raise Problem(
            Place(shown(path)), "cannot-write", f"cannot write: {error.strerror}", hint
        ) from None
    finally:
        for partial in staged.values():
            with suppress(OSError):
                partial.unlink()


def _sweep(folder: Path) -> None:
    """Remove what a killed run left, unless it is so new that another run may be at work."""
    for partial in folder.glob(f".*{_PARTIAL}"):
        with suppress(OSError):
            if time.time() - partial.stat().st_mtime > 60:
                partial.unlink()
