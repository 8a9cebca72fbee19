"""A game's pictures, each loaded once for each kind of use, however many entries share it."""

from colt_leaflet.diagnostics import Place, Report
from colt_leaflet.document.assets.pictures import Picture, Use, load_picture
from colt_leaflet.source.folder import GameFiles
from colt_leaflet.source.nodes import Text


class Gallery:
    def __init__(self, files: GameFiles, report: Report) -> None:
        self._files, self._report = files, report
        self._loaded: dict[tuple[str, Use], Picture] = {}

    def picture(self, name: str, place: Place, use: Use) -> Picture:
        if (name, use) not in self._loaded:
            self._loaded[name, use] = load_picture(self._files, name, place, use, self._report)
        return self._loaded[name, use]

    def icon(self, name: Text) -> Picture:
        inside = name if name.startswith(("icons/", "/")) or ":" in name else f"icons/{name}"
        return self.picture(inside, name.place, "icon")
