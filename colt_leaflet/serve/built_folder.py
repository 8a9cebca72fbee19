"""A built folder, as `share` may hand it out: what builds wrote there, and nothing else."""

from contextlib import suppress
from pathlib import Path

from colt_leaflet.diagnostics import Place, Problem
from colt_leaflet.diagnostics.system import as_argument
from colt_leaflet.output.folder import Folder
from colt_leaflet.output.names import SHELF
from colt_leaflet.output.shelf.offers import ShelvedEdition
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
        records = (folder.record for folder in self._folders())
        return [next(iter(one.editions.values())).title for one in records if one.editions]

    @property
    def editions(self) -> dict[str, ShelvedEdition]:
        """By their web pages' paths from the folder."""
        return {
            (folder.path / edition.page).relative_to(self.path).as_posix(): edition
            for folder in self._folders()
            for edition in folder.on_offer.editions
        }

    @property
    def front_page(self) -> str | None:
        pages = [SHELF, *(edition.page for edition in Folder(self.path).record.editions.values())]
        return next((page for page in pages if self.file(page)), None)

    def names(self) -> list[str]:
        paths = (folder.path / name for folder in self._folders() for name in folder.present)
        names = (path.relative_to(self.path).as_posix() for path in paths)
        return sorted(filter(self._is_plain_file, names))

    def file(self, name: str) -> bytes | None:
        """By its path from the folder, with `/`."""
        path = self.path / name
        found = Folder(path.parent).own_file(path.name) if self._is_plain_file(name) else None
        return found.data if found else None

    def _folders(self) -> list[Folder]:
        top = Folder(self.path)
        games = (game for game in top.games() if not game.path.is_symlink())
        return [top, *(game for game in games if not game.path.name.startswith("."))]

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
