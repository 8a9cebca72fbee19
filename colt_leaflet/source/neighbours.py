"""The files that a Markdown file leads to, within its game's folder."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from colt_leaflet.diagnostics import Place, Problem, Report
from colt_leaflet.source.files import find_file
from colt_leaflet.source.lines import Source
from colt_leaflet.source.workspace import Workspace

_MOST_FOLDERS = 200  # that are searched


@dataclass
class Neighbours:
    """Each is named by its path from the folder."""

    workspace: Workspace
    folder: Path
    reader: Callable[[Path, Report], Source]
    was_asked: bool = False  # then what was read depends on more than its own file

    def find(self, name: str) -> str | None:
        self.was_asked = True
        try:
            path = find_file(self.workspace, self.folder, name, Place(name))
        except Problem:
            return None
        return path.relative_to(self.folder).as_posix()

    def search(self, name: str) -> str | None:
        """By as much of the end of its path as is here; failing that, one folder down."""
        parts = PurePosixPath(name.lstrip("/")).parts
        ends = ["/".join(parts[start:]) for start in range(len(parts))][-10:]
        inside = filter(self.workspace.is_folder, self.workspace.contents(self.folder))
        below = [f"{folder.name}/{end}" for folder in inside for end in ends[-1:]]
        return next(filter(None, map(self.find, ends + below[:_MOST_FOLDERS])), None)

    def read(self, name: str, report: Report) -> Source:
        return self.reader(self.folder / name, report)
