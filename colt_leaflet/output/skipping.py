"""Skips a build that would write nothing new. Any doubt means a build.

The folders' records say whether the outputs and the shelf are as a build left them. What may not
be published is in a receipt, in the computer's cache: paths, and the build's warnings.
This runs before the heavy imports.
"""

import json
import os
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from platformdirs import user_cache_path

from colt_leaflet.diagnostics import Diagnostic, Place, Problem
from colt_leaflet.output.fingerprints import of_installed, of_the_tool, short_digest
from colt_leaflet.output.folder import Folder
from colt_leaflet.output.names import SHELF
from colt_leaflet.output.writing import write_whole
from colt_leaflet.source.folder import GameFiles
from colt_leaflet.source.workspace import Seen

if TYPE_CHECKING:
    from colt_leaflet.output.files import Outputs

_MOST_KEPT = 500


class Said(NamedTuple):
    warnings: list[Diagnostic]
    lines: list[str]


@dataclass(frozen=True)
class Order:
    """One build. The `repr` of `flags` holds all that was chosen for it."""

    game: GameFiles
    out: Path
    flags: object

    def already_done(self) -> Said | None:
        """What that build said, if it would write nothing new."""
        terms = self._terms()  # which takes the tool's fingerprint, before any build uses the tool
        with suppress(OSError, ValueError, LookupError, TypeError):
            receipt = json.loads(self._receipt.read_bytes())
            if (
                receipt["terms"] == terms
                and receipt["fonts"] == of_installed(receipt["font_files"])
                and Seen(*receipt["seen"]).still_holds(but_for=self.out.absolute())
                and self._is_as_left(receipt["state"], receipt["files"])
            ):
                found = (one | {"place": Place(**one["place"])} for one in receipt["warnings"])
                return Said([Diagnostic(**one) for one in found], list(receipt["lines"]))
        return None

    def keep_receipt(self, outputs: "Outputs", written: Folder, said: Said) -> None:
        fonts = outputs.manuscript.fonts
        font_files = [str(face.path) for face in (*fonts.faces, *fonts.emphasis) if not face.file]
        receipt = {
            "terms": self._terms(),
            "font_files": font_files,
            "fonts": of_installed(font_files),
            "seen": self.game.workspace.seen,
            "state": written.state,
            "files": list(outputs.files),
            "warnings": list(map(asdict, said.warnings)),
            "lines": said.lines,
        }
        with suppress(Problem, OSError):  # with no cache, every build is done afresh
            write_whole([(self._receipt, json.dumps(receipt).encode())])
            kept = sorted(self._receipt.parent.glob("*.json"), key=os.path.getmtime)
            for old in kept[:-_MOST_KEPT]:
                old.unlink()

    def _is_as_left(self, state: str, files: list[str]) -> bool:
        own, top = Folder(self.out / self.game.slug), Folder(self.out)
        now = top.shelf_state(top.games(own))
        shelf = {SHELF, *(name for name, ids in top.record.written.items() if now in ids.values())}
        return (
            own.state == state
            and all(map(own.own_file, files))
            and all(file and file.made_from == now for file in map(top.own_file, shelf))
        )

    def _terms(self) -> list[str]:
        paths = (Path.cwd(), self.game.path, self.out)
        return [of_the_tool(), repr(self.flags), *map(str, paths)]

    @property
    def _receipt(self) -> Path:
        name = short_digest(str(self.out.absolute() / self.game.slug))
        return user_cache_path("colt-leaflet", appauthor=False) / "builds" / f"{name}.json"
