"""What each game's latest build depended on and said, so that it need not be done again.

This runs before the heavy imports. Receipts name this computer's paths, so they are kept in its
cache and not in the output folder, which may be published. Any doubt means a build.
"""

import hashlib
import json
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, NamedTuple

from platformdirs import user_cache_path

from colt_leaflet.diagnostics import Diagnostic, Place, Problem
from colt_leaflet.output import fingerprints
from colt_leaflet.output.writing import write_whole
from colt_leaflet.source.folder import GameFiles
from colt_leaflet.source.workspace import Seen

_MOST_KEPT = 100  # output folders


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
        with suppress(ValueError, LookupError, TypeError):
            receipt = self._receipts()[self.game.slug]
            if (
                receipt["terms"] == terms
                and receipt["fonts"] == fingerprints.of_files(receipt["font_files"])
                and Seen(*receipt["seen"]).still_holds(but_for=self.out.absolute())
            ):
                warnings = [
                    Diagnostic(**one | {"place": Place(**one["place"])})
                    for one in receipt["warnings"]
                ]
                return Said(warnings, list(receipt["lines"]))
        return None

    @contextmanager
    def receipted(self, said: Said, font_files: Sequence[Path]) -> Iterator[None]:
        """To go round the writing of its files, with the output folder locked."""
        receipts = self._receipts()
        yield
        receipts[self.game.slug] = {
            "terms": self._terms(),
            "font_files": list(map(str, font_files)),
            "fonts": fingerprints.of_files(font_files),
            "seen": self.game.workspace.seen,
            "warnings": list(map(asdict, said.warnings)),
            "lines": said.lines,
        }
        ledger = {"output": fingerprints.of_output(self.out), "receipts": receipts}
        with suppress(Problem, OSError):  # with no cache, every build is done afresh
            write_whole([(self._ledger, json.dumps(ledger).encode())])
            kept = sorted(self._ledger.parent.glob("*.json"), key=os.path.getmtime)
            for old in kept[:-_MOST_KEPT]:
                old.unlink()

    def _terms(self) -> list[str]:
        paths = (Path.cwd(), self.game.path, self.out)
        return [fingerprints.of_the_tool(), repr(self.flags), *map(str, paths)]

    def _receipts(self) -> dict[str, Any]:
        """By game. They are all void once anything else has changed the output folder."""
        with suppress(OSError, ValueError, LookupError, TypeError):
            ledger = json.loads(self._ledger.read_bytes())
            if ledger["output"] == fingerprints.of_output(self.out):
                return dict(ledger["receipts"])
        return {}

    @property
    def _ledger(self) -> Path:
        name = hashlib.sha256(os.fsencode(self.out.absolute())).hexdigest()[:32]
        return user_cache_path("colt-leaflet", appauthor=False) / "builds" / f"{name}.json"
