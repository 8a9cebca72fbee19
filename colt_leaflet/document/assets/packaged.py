"""The fonts that are installed with the tool."""

from importlib.util import find_spec
from pathlib import Path

from colt_leaflet.document.assets.faces import STYLES, Face

# Each family's package, then its files for regular, bold, italic and bold italic.
BUILT_IN = {
    "fira-sans": ("fontpkg_fira_sans", "FiraSans-", "Regular SemiBold Italic SemiBoldItalic"),
    "zilla-slab": ("fontpkg_zilla_slab", "ZillaSlab-", "Regular Bold Italic BoldItalic"),
    "alfa-slab": ("fontpkg_alfa_slab_one", "AlfaSlabOne-", "Regular"),
}
_FIXED = ("fontpkg_ibm_plex_mono", "IBMPlexMono-", "Regular")


def built_in(role: str, name: str) -> list[Face]:
    return _family(role, *BUILT_IN[name])


def fixed_face() -> Face:
    return _family("LeafletFixed", *_FIXED)[0]


def folder_of(package: str) -> Path:
    """Without importing it."""
    spec = find_spec(package)
    assert spec and spec.origin
    return Path(spec.origin).parent


def _family(role: str, package: str, stem: str, files: str) -> list[Face]:
    paths = [folder_of(package) / "files" / f"{stem}{file}.ttf" for file in files.split()]
    return [Face(role, path, *style) for path, style in zip(paths, STYLES, strict=False)]
