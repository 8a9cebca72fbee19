"""A text file as an editor holds it, and its way back to the disk."""

import codecs
import hashlib
import os
import re
import shutil
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from colt_leaflet.diagnostics import Place, Problem
from colt_leaflet.diagnostics.system import cannot_write
from colt_leaflet.source import limits
from colt_leaflet.source.files import LINE_END, encoding_of, most_bytes, shown
from colt_leaflet.source.workspace import Workspace

_MARK = "\ufeff"


class ChangedMeanwhile(Exception):
    """The file is no longer the version that was edited."""


@dataclass(frozen=True)
class Saved:
    """A file that is not there is empty, and so is its `version`."""

    version: str = ""
    encoding: str = "utf-8"
    typed: str = ""  # with its own line ends, and any byte-order mark

    @property
    def text(self) -> str:
        return LINE_END.sub("\n", self.typed.removeprefix(_MARK))

    def encoded(self, text: str) -> bytes:
        """Lines that stay keep their ends. A letter that its encoding lacks makes it UTF-8."""
        ends = LINE_END.findall(self.typed)
        usual = Counter(ends or ["\n"]).most_common(1)[0][0]
        unusual: dict[str, list[str]] = {}
        if len(set(ends)) > 1:
            for line, end in zip(self.text.split("\n"), ends, strict=False):
                unusual.setdefault(line, []).append(end)
        *lines, last = text.split("\n")
        whole = "".join(line + (unusual.get(line) or [usual]).pop(0) for line in lines) + last
        whole = _MARK * self.typed.startswith(_MARK) + re.sub("[\ud800-\udfff]", "\ufffd", whole)
        with suppress(UnicodeError):
            return whole.encode(self.encoding)
        return whole.encode()


def as_saved(path: Path) -> Saved:
    if not path.exists():
        return Saved()
    place = Place(shown(path))
    _, data, digest = Workspace().read(path, most_bytes(path), place)
    encoding = encoding_of(data).lower().removesuffix("-sig")
    if encoding in ("utf-16", "utf-32"):  # these would drop the mark, and pick their own order
        encoding += "-le" if data.startswith(codecs.BOM_LE) else "-be"
    with suppress(UnicodeError):
        if (typed := data.decode(encoding)).encode(encoding) == data:
            return Saved(digest, encoding, typed)
    message = "this file has characters that an edit would damage"
    raise Problem(place, "bad-character", message, "save it as UTF-8 in another editor")


def save(path: Path, text: str, version: str) -> str:
    """Gives the new version. The file is whole at every moment, and keeps its permissions.

    Raises `ChangedMeanwhile`, unless the file is still `version` or has this text already.
    """
    was, place = as_saved(path), Place(shown(path))
    if was.version and was.text == text:
        return was.version
    if was.version != version:
        raise ChangedMeanwhile
    if len(data := was.encoded(text)) > most_bytes(path):
        raise limits.exceeded(place, f"bytes in `{path.name}`", most_bytes(path), "split it")
    path = Path(os.path.realpath(path))
    partial = path.with_name(f".{os.getpid()}.colt-leaflet~")  # a watch passes over this name
    try:
        if was.version and not os.access(path, os.W_OK):
            raise PermissionError(0, "it is read-only")
        partial.unlink(missing_ok=True)
        with partial.open("xb") as opened:
            opened.write(data)
            opened.flush()
            os.fsync(opened.fileno())
        if as_saved(path).version != version:
            raise ChangedMeanwhile
        with suppress(OSError):  # it may be new, or on a disk that has no permissions
            shutil.copymode(path, partial)
        partial.replace(path)
    except OSError as error:
        raise cannot_write(place, error) from None
    finally:
        with suppress(OSError):
            partial.unlink()
    return hashlib.sha256(data).hexdigest()
