"""What builds have read, and what they have written in one folder. It is kept in that folder.

It may be published with it. So it holds no path of the computer and no line of the game's files,
and nothing in it depends on the time.
"""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, BaseModel

from colt_leaflet.output.fingerprints import short_digest
from colt_leaflet.output.names import RECORD
from colt_leaflet.output.shelf.offers import ShelvedEdition


def _inside(name: str) -> str:
    """A record may have come from anywhere, and what it names may be read and replaced."""
    if Path(name).anchor or ".." in Path(name).parts:
        raise ValueError(name)
    return name


class Owner(BaseModel):
    """Tells one game from another of the same name, by digests."""

    path: str  # from the output folder, or among the bundled games
    lines: list[str]  # the longest of its rules


class Record(BaseModel):
    owner: Owner | None = None
    # By the suffix of their names.
    editions: dict[str, ShelvedEdition] = {}
    # By file name: the digest of what was written there, and the id of what it was made from: a
    # game's `rules`, or for the shelf, the state of the folders that it lists.
    # While a file is being replaced it has two, since the build may be killed at any moment.
    written: dict[Annotated[str, AfterValidator(_inside)], dict[str, str]]
    # By id: a digest of each of the game's files that was read.
    rules: dict[str, dict[str, str]] = {}
    # What the game's latest build found: the rules that have changed since they were read, and
    # the editions whose variant or translation has gone.
    outdated: list[str] = []
    withdrawn: list[str] = []

    def add_rules(self, sources: Mapping[str, str]) -> str:
        name = short_digest(json.dumps(sources, sort_keys=True))
        self.rules[name] = dict(sources)
        return name

    def add_edition(self, suffix: str, edition: ShelvedEdition) -> None:
        """Its earlier print runs stay beside the new one."""
        runs = (self.editions[suffix].runs if suffix in self.editions else {}) | edition.runs
        in_order = dict(sorted(runs.items(), key=lambda run: Path(run[0]).stem))
        self.editions[suffix] = edition.model_copy(update={"runs": in_order})
        self.editions = dict(sorted(self.editions.items()))

    def is_current(self, name: str) -> bool:
        """Was this file made from rules that have not changed since?"""
        return all(r in self.rules and r not in self.outdated for r in self.written[name].values())

    def as_bytes(self) -> bytes:
        """In one order, whatever the order of the builds; less the rules of files now replaced."""
        used = {rules for digests in self.written.values() for rules in digests.values()}
        tidied = self.model_dump() | {
            "written": dict(sorted(self.written.items())),
            "rules": {name: self.rules[name] for name in sorted(used.intersection(self.rules))},
            "outdated": sorted(used.intersection(self.outdated)),
        }
        return json.dumps(tidied, indent=1, ensure_ascii=False).encode(errors="backslashreplace")


def read_record(folder: Path) -> Record:
    """One that is missing or damaged vouches for nothing."""
    try:
        return Record.model_validate(json.loads((folder / RECORD).read_bytes()))
    except (OSError, ValueError):
        return Record(written={})
