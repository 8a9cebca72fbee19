"""One output folder, by its record: which files there are a build's own, and replacing those."""

import os
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from colt_leaflet.diagnostics import Place, Problem
from colt_leaflet.diagnostics.system import cannot_write
from colt_leaflet.output.fingerprints import digest, is_as_stamped, short_digest
from colt_leaflet.output.names import RECORD, TEST_SHEET
from colt_leaflet.output.record import read_record
from colt_leaflet.output.shelf.offers import ShelvedGame
from colt_leaflet.output.writing import write_whole
from colt_leaflet.source.files import shown
from colt_leaflet.source.workspace import Workspace


class OwnFile(NamedTuple):
    data: bytes
    made_from: str


class Folder:
    """It answers as if what has been added were written already."""

    def __init__(self, path: Path) -> None:
        self.path, self.record = path, read_record(path)
        self._added: dict[str, bytes] = {}
        self._dropped: list[str] = []
        self._earlier, disk = dict(self.record.written), Workspace()
        self._found = {name for name in self._earlier if disk.has_file(path / name)}

    def add(self, name: str, data: bytes, made_from: str = "") -> None:
        self._added[name] = data
        self.record.written[name] = {digest(data): made_from}

    def drop(self, name: str) -> None:
        """It is deleted once the rest are written, unless somebody has made it their own."""
        if self.own_file(name):
            self._dropped.append(name)
            self._found.remove(name)
            del self.record.written[name]

    def own_file(self, name: str) -> OwnFile | None:
        """If a build wrote it, and nobody has changed it since."""
        with suppress(OSError, KeyError):
            if name in self._added or (name in self._found and not (self.path / name).is_symlink()):
                data = self._added.get(name) or (self.path / name).read_bytes()
                return OwnFile(data, self.record.written[name][digest(data)])
        return None

    @property
    def present(self) -> set[str]:
        """The names of the files that builds wrote, less those that have gone."""
        return self._found.union(self._added)

    @property
    def on_offer(self) -> ShelvedGame:
        """Less the editions that are withdrawn, and the files that have gone."""
        record, present = self.record, self.present
        editions = [
            edition.as_present(present)
            for suffix, edition in record.editions.items()
            if suffix not in record.withdrawn and edition.page in present
        ]
        return ShelvedGame(editions, present, {n for n in present if not record.is_current(n)})

    @property
    def state(self) -> str:
        """It changes whenever what is on offer does."""
        record = self.record
        files = [(n, record.written[n], record.is_current(n)) for n in sorted(self.present)]
        return short_digest(repr((self.path.name, files, record.withdrawn)))

    def games(self, *changed: "Folder") -> list["Folder"]:
        """The folders within it that have a record, or are about to."""
        known = {folder.path: folder for folder in changed}
        paths = {record.parent for record in self.path.glob(f"*/{RECORD}")}.union(known)
        return [known.get(path) or Folder(path) for path in sorted(paths)]

    def shelf_state(self, games: Iterable["Folder"]) -> str:
        """It changes whenever the shelf that lists these, and its own test sheets, must."""
        sheets = sorted(filter(TEST_SHEET.fullmatch, self.present))
        listed = [game.state for game in games], [(n, self.record.written[n]) for n in sheets]
        return short_digest(repr(listed))

    def objections(self, files: dict[str, bytes], read: Collection[Path] = ()) -> Iterator[Problem]:
        """One for each of these files whose name is taken, perhaps by one that the game `read`."""
        for name, data in files.items():
            path = self.path / name
            if not os.path.lexists(path):
                continue
            hint = "move it or delete it, or choose another folder with --out"
            if any(_is_same_file(path, source) for source in read):
                what = "the game reads this file"
                hint = "choose another folder with --out, or give the game's file another name"
            elif path.is_symlink() or not path.is_file():
                what = "this is a folder" if path.is_dir() else "this is a link"
            elif self._may_replace(name, data):
                continue
            elif name in self._earlier:
                what = "this file has been changed since it was built"
            else:
                what = "there is no record that a build wrote this file"
            message = f"{what}, and an output has its name, so nothing was written"
            yield Problem(Place(shown(path)), "cannot-write", message, hint)

    def _may_replace(self, name: str, data: bytes) -> bool:
        try:
            found = (self.path / name).read_bytes()
        except OSError as error:
            raise cannot_write(Place(shown(self.path / name)), error) from None
        return found == data or digest(found) in self._earlier.get(name, ()) or is_as_stamped(found)

    def _midway(self) -> bytes:
        """A record that is true whichever of the files have been replaced so far."""
        both = {name: self._earlier.get(name, {}) | to for name, to in self.record.written.items()}
        return self.record.model_copy(update={"written": self._earlier | both}).as_bytes()

    @staticmethod
    def write(folders: Sequence["Folder"], read: Collection[Path] = ()) -> None:
        """All that was added to them, under the lock; or else nothing, and raises `Problem`."""
        if taken := [found for one in folders for found in one.objections(one._added, read)]:
            taken[0].others = [other.diagnostic for other in taken[1:]]
            raise taken[0]
        files = [(one.path / RECORD, one._midway()) for one in folders]
        files += [(one.path / name, data) for one in folders for name, data in one._added.items()]
        files += [(one.path / RECORD, one.record.as_bytes()) for one in folders]
        write_whole(files, is_locked=True)
        for path in (one.path / name for one in folders for name in one._dropped):
            if not any(_is_same_file(path, source) for source in read):
                with suppress(OSError):
                    path.unlink()


def _is_same_file(one: Path, other: Path) -> bool:
    with suppress(OSError):
        return one.samefile(other)
    return False
