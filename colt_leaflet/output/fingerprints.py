"""Short strings that change whenever the tool, some fonts or an output folder does.

They are made from sizes and times, since reading so many files would take as long as a build.
"""

import hashlib
import json
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from colt_leaflet.document.assets.fontconfig import ask_fontconfig
from colt_leaflet.output.names import RECORD
from colt_leaflet.resources import PACKAGE, TEMPLATES


def of_files(paths: Iterable[str | Path]) -> str:
    found = []
    for path in map(str, paths):
        with suppress(OSError, ValueError):
            status = os.stat(path)  # noqa: PTH116 (a Path takes longer to make than this to run)
            found.append((path, status.st_size, status.st_mtime_ns, status.st_ctime_ns))
    return hashlib.sha256(ascii(sorted(found)).encode()).hexdigest()


@cache
def of_the_tool() -> str:
    """With the Python that runs it, every package beside it, and the computer's fonts."""
    packages = (str(found) for folder in sys.path for found in Path(folder).glob("*.*-info"))
    fonts = ask_fontconfig("fc-match", "--all", "--format", "%{file}\n", "sans-serif")
    files = [*_files_under(PACKAGE), *_files_under(TEMPLATES), sys.executable, *packages, *fonts]
    return of_files(files) + hashlib.sha256(ascii(fonts).encode()).hexdigest()  # and their order


def of_output(out: Path) -> str:
    """Of the records in this folder and its games' folders, and of each file that they name."""
    paths = []
    for record in (out / RECORD, *out.glob(f"*/{RECORD}")):
        paths.append(record)
        with suppress(OSError, ValueError, LookupError, TypeError):  # damage shows in the record
            paths += [record.parent / name for name in json.loads(record.read_bytes())["written"]]
    return of_files(paths)


def _files_under(folder: Path) -> Iterator[str]:
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name != "__pycache__"]
        yield from (f"{parent}{os.sep}{name}" for name in names)
