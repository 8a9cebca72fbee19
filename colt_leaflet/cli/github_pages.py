"""The files that make a game's repository publish itself: a workflow, and this tool for it to run.

The tool is in no registry, and may have been installed from a place that GitHub cannot reach. So
the repository gets a wheel of it, and builds with the very version that its author has.
What that needs is installed by hash, as some of it is fonts that strangers have repackaged.
"""

import hashlib
import io
import re
from base64 import urlsafe_b64encode
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from colt_leaflet.resources import CONTENT, LOCK, PACKAGE, TEMPLATES
from colt_leaflet.source.nodes import id_from

WORKFLOW = ".github/workflows/pages.yml"
_FOR_DEVELOPERS = b"# Only for working on colt-leaflet"  # begins the lock's second part
_WHEEL = "Wheel-Version: 1.0\nGenerator: colt-leaflet\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def publishing_files(slug: str) -> dict[str, bytes]:
    """By their paths in the game's folder."""
    # Only plain letters go into what YAML and a shell will read.
    name = slug if re.fullmatch(r"\w[\w.-]*", slug) else id_from(slug) or "game"
    workflow = (TEMPLATES / "github-pages/pages.yml").read_text("utf-8").replace("@GAME@", name)
    installed = distribution("colt-leaflet")
    stem = f"colt_leaflet-{installed.version}"
    wheel = _wheel_of(installed, f"{stem}.dist-info")
    return {
        WORKFLOW: workflow.encode(),
        f".github/{stem}-py3-none-any.whl": wheel,
        ".github/colt_leaflet.lock": LOCK.read_bytes().partition(_FOR_DEVELOPERS)[0],
    }


def _wheel_of(installed: Distribution, info: str) -> bytes:
    """Packed here, since an installed copy has no pyproject.toml to build one from."""
    files = {
        **dict(_files_in(PACKAGE, "colt_leaflet")),
        **dict(_files_in(CONTENT, "colt_leaflet/bundled/content")),
        **dict(_files_in(TEMPLATES, "colt_leaflet/bundled/templates")),
        "colt_leaflet/bundled/requirements.lock": LOCK.read_bytes(),
        f"{info}/WHEEL": _WHEEL.encode(),
    }
    for name in ("METADATA", "entry_points.txt", "licenses/LICENSE"):
        files[f"{info}/{name}"] = (installed.read_text(name) or "").encode()
    record = [f'"{name}",sha256={_hash(data)},{len(data)}\n' for name, data in files.items()]
    files[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()
    packed = io.BytesIO()
    with ZipFile(packed, "w") as wheel:
        for name, data in files.items():
            wheel.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return packed.getvalue()


def _files_in(folder: Path, home: str) -> Iterator[tuple[str, bytes]]:
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder)
        if path.is_file() and not any(part.startswith((".", "__pycache__")) for part in name.parts):
            yield f"{home}/{name.as_posix()}", path.read_bytes()


def _hash(data: bytes) -> str:
    return urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
