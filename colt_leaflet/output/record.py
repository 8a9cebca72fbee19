"""What builds have written in one folder, and from which rules. It is kept in that folder."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

from pydantic import BaseModel

from colt_leaflet.output.names import RECORD
from colt_leaflet.web.offers import ShelvedEdition

UNKNOWN_RULES = ""


class Owner(BaseModel):
    """Tells one game from another of the same name. It holds digests, as it may be published."""

    path: str  # from the output folder
    lines: list[str]  # the longest of its rules


class Record(BaseModel):
    """Version 1.0.0 kept only `editions`. Nothing here depends on the computer, or the time."""

    owner: Owner | None = None
    # By the suffix of their names.
    editions: dict[str, ShelvedEdition] = {}
    # By file name: the digest of what was written there, and the id of the rules behind it.
    # While a file is being replaced it has two, since the build may be killed at any moment.
    written: dict[str, dict[str, str]] = {}
    # By id: a digest of each of the game's files that was read.
    rules: dict[str, dict[str, str]] = {}
    # What the game's latest build found: the rules that have changed since they were read, and
    # the editions whose variant or translation has gone.
    outdated: list[str] = []
    withdrawn: list[str] = []

    def add_rules(self, sources: Mapping[str, str]) -> str:
        name = digest(json.dumps(sources, sort_keys=True).encode())[:16]
        self.rules[name] = dict(sources)
        return name

    def add_edition(self, suffix: str, edition: ShelvedEdition) -> None:
        """Its earlier print runs stay beside the new one."""
        runs = (self.editions[suffix].runs if suffix in self.editions else {}) | edition.runs
        in_order = dict(sorted(runs.items(), key=lambda run: Path(run[0]).stem))
        self.editions[suffix] = edition.model_copy(update={"runs": in_order})
        self.editions = dict(sorted(self.editions.items()))

    def add_file(self, name: str, data: bytes, rules: str) -> None:
        self.written[name] = {digest(data): rules}

    def rules_behind(self, name: str) -> set[str]:
        return set(self.written.get(name, {}).values()) or {UNKNOWN_RULES}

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
        return Record()


def digest(data: bytes) -> str:
    """Git on Windows changes line endings, which is nobody's edit."""
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()
