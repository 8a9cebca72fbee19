"""Short strings that change when something does: by content, or by sizes and times."""

import hashlib
import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from colt_leaflet.document.assets.fontconfig import ask_fontconfig
from colt_leaflet.resources import PACKAGE, TEMPLATES

NO_STAMP = 'data-stamp=""'
_STAMP = re.compile(rb'data-stamp="[0-9a-f]{16}"')


def digest(data: bytes) -> str:
    """Git on Windows changes line endings, which is nobody's edit."""
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()


def short_digest(text: str, length: int = 16) -> str:
    return digest(text.encode(errors="backslashreplace"))[:length]


def stamped(text: str) -> bytes:
    """Puts a text's own digest in its first `NO_STAMP`. An open page tells a newer one by that."""
    return str(text).replace(NO_STAMP, f'data-stamp="{short_digest(text)}"', 1).encode()


def is_as_stamped(data: bytes) -> bool:
    blank, count = _STAMP.subn(NO_STAMP.encode(), data, count=1)
    return bool(count) and stamped(blank.decode(errors="replace")) == data


def of_installed(paths: Iterable[str | Path]) -> str:
    """By sizes and times, since reading so many files would take as long as a build."""
    found = []
    for path in map(str, paths):
        with suppress(OSError, ValueError):
            status = os.stat(path)  # noqa: PTH116 (a Path takes longer to make than this to run)
            found.append((path, status.st_size, status.st_mtime_ns, status.st_ctime_ns))
    return short_digest(repr(found))


@cache
def of_the_tool() -> str:
    """With the Python that runs it, every package beside it, and the computer's fonts in order."""
    packages = (str(found) for folder in sys.path for found in Path(folder).glob("*.*-info"))
    files = sorted([*_files_under(PACKAGE), *_files_under(TEMPLATES), sys.executable, *packages])
    fonts = ask_fontconfig("fc-match", "--all", "--format", "%{file}\n", "sans-serif")
    return of_installed([*files, *fonts])


def _files_under(folder: Path) -> Iterator[str]:
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name != "__pycache__"]
        yield from (f"{parent}{os.sep}{name}" for name in names)
