"""The `data:` pictures in a Markdown file. Each is named as if that file were its folder."""

import binascii
import hashlib
import re
from pathlib import Path
from urllib.parse import quote

from colt_leaflet.source.workspace import File

_DATA = re.compile(
    rb"(?:(?<=[(<\"'=])|(?<=\]: ))data:image/(png|jpe?g|gif|webp|svg)(?:\+xml)?"
    rb"(?:;[\w=-]+){0,3};base64, ?([A-Za-z0-9+/]++)=*"
)


def without_pictures(data: bytes, path: Path) -> bytes:
    folder = quote(path.name, errors="replace")
    return _DATA.sub(lambda picture: f"{folder}/{_name(picture)}".encode(), data)


def pictures_in(file: File) -> dict[str, File]:
    found = {}
    for picture in _DATA.finditer(file.data):
        # One that was cut short is left for the picture's reader to refuse.
        digits = picture[2][: -1 if len(picture[2]) % 4 == 1 else None]
        name = _name(picture)
        found[name] = File(file.path / name, binascii.a2b_base64(digits + b"=="), name)
    return found


def _name(picture: re.Match[bytes]) -> str:
    return f"{hashlib.sha256(picture[2]).hexdigest()[:12]}.{picture[1].decode()}"
