"""A built folder, as `share` may hand it out: what builds wrote there, and nothing else."""

from contextlib import suppress
from pathlib import Path

from colt_leaflet.diagnostics import Place, Problem
from colt_leaflet.diagnostics.system import as_argument
from colt_leaflet.output.names import RECORD, SHELF
from colt_leaflet.output.ownership import recorded
from colt_leaflet.output.record import digest, read_record
from colt_leaflet.source.files import shown


class BuiltFolder:
    """A shelf's folder, or one game's. It is read afresh each time, to follow new builds."""

    def __init__(self, folder: Path) -> None:
        self.path = folder.resolve()
        if self.front_page is None:
            is_there = self.path.exists()
            message = "nothing has been built here" if is_there else "there is no such folder"
            out = "" if is_there or folder == Path("build") else f" --out {as_argument(folder)}"
            hint = f"run `colt-leaflet build GAME{out}`, and share the folder that it writes"
            raise Problem(Place(shown(folder)), "cannot-serve", message, hint)

    @property
    def titles(self) -> list[str]:
        records = map(read_record, (self.path, *self._games()))
        return [next(iter(one.editions.values())).title for one in records if one.editions]

    @property
    def front_page(self) -> str | None:
        pages = [SHELF, *(edition.page for edition in read_record(self.path).editions.values())]
        return next((page for page in pages if self.file(page)), None)

    def names(self) -> list[str]:
        names = self._written(self.path)
        names |= {f"{game.name}/{name}" for game in self._games() for name in self._written(game)}
        return sorted(name for name in names if self._is_plain_file(name))

    def file(self, name: str) -> Path | None:
        """By its path from the folder, with `/`."""
        path = self.path / name
        if not self._is_plain_file(name) or path.name not in self._written(path.parent):
            return None
        digests = read_record(path.parent).written.get(path.name)  # 1.0.0 kept none
        with suppress(OSError):
            return path if not digests or digest(path.read_bytes()) in digests else None
        return None

    def _games(self) -> list[Path]:
        folders = (record.parent for record in self.path.glob(f"*/{RECORD}"))
        return sorted(f for f in folders if not f.is_symlink() and not f.name.startswith("."))

    def _written(self, folder: Path) -> set[str]:
        names = recorded(read_record(folder))
        # Version 1.0.0 kept no record of the shelf itself.
        return names | {SHELF} if folder == self.path and not names and self._games() else names

    def _is_plain_file(self, name: str) -> bool:
        """In the folder or one below it, not hidden, and reached through no link."""
        parts = name.split("/")
        if len(parts) > 2 or any(not part or part.startswith(".") for part in parts):
            return False
        path = self.path.joinpath(*parts)
        # On Windows a part may hide a drive, or a `\`.
        if path.parts != (*self.path.parts, *parts):
            return False
        with suppress(OSError, ValueError, RuntimeError):
            return path.resolve() == path and path.is_file()
        return False
