"""What a hosted shelf needs to be installed and to work offline: a manifest, icons and a worker."""

import json
from collections.abc import Iterable
from functools import cache

from colt_leaflet.linker import linked
from colt_leaflet.output.fingerprints import NO_STAMP, stamped
from colt_leaflet.output.shelf.offers import ShelvedEdition
from colt_leaflet.resources import TEMPLATES

# Not the usual `manifest.json` and `sw.js`, which a site in the same folder may have already.
MANIFEST = "shelf.webmanifest"
WORKER = "shelf-worker.js"
APPLE_ICON = "shelf-icon-180.png"
_ICONS = {APPLE_ICON: 180, "shelf-icon-192.png": 192, "shelf-icon-512.png": 512}
_PAPER = "#fbf8f3"


@cache
def icons() -> dict[str, bytes]:
    from resvg_py import svg_to_bytes

    drawing = (TEMPLATES / "web/shelf/icon.svg").read_text("utf-8")
    return {
        name: svg_to_bytes(svg_string=drawing, width=side, height=side, skip_system_fonts=True)
        for name, side in _ICONS.items()
    }


def manifest(name: str, voice: ShelvedEdition) -> bytes:
    """Every address is relative, so that the folder can be hosted under any path."""
    fields = {
        "name": name,
        "short_name": name,
        "description": voice.say("shelf-lead"),
        "lang": voice.language,
        "dir": voice.direction,
        "start_url": "./index.html",
        "scope": "./",
        "display": "standalone",
        "background_color": _PAPER,
        "theme_color": _PAPER,
        "icons": [
            {"src": file, "sizes": f"{side}x{side}", "type": "image/png", "purpose": purpose}
            for file, side in _ICONS.items()
            if file != APPLE_ICON
            for purpose in ("any", "maskable")
        ],
    }
    return json.dumps(fields, indent=1, ensure_ascii=False).encode()


def worker(at_once: Iterable[str], once_opened: Iterable[str], build: str) -> bytes:
    """A browser installs it afresh when its bytes change, which `build` sees to."""
    files = json.dumps({"atOnce": sorted(at_once), "onceOpened": sorted(once_opened)})
    code = str(linked(TEMPLATES / "web/scripts/hosting/worker.js"))
    return stamped(f"// colt-leaflet {NO_STAMP} {build}\n{code}.keep({files});\n")
