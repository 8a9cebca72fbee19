"""A game's name or path in, its files found, read and merged into one tree out."""

import os
from dataclasses import dataclass
from pathlib import Path

from colt_leaflet.diagnostics import Place, Problem, Report, suggest
from colt_leaflet.resources import CONTENT
from colt_leaflet.source.files import confined, read_source, shown
from colt_leaflet.source.nodes import Items, Pairs, Source, Span, duplicate, is_blank, listed
from colt_leaflet.source.readers.yaml.parse import Budget, parse

YAML_SUFFIXES = (".yaml", ".yml")


@dataclass(frozen=True)
class GameFiles:
    """A game that is one YAML file, or a folder of them."""

    path: Path

    @property
    def folder(self) -> Path:
        return self.path if self.path.is_dir() else self.path.parent

    @property
    def slug(self) -> str:
        """The name of its folder in the output."""
        path = Path(os.path.abspath(self.path))  # noqa: PTH100 (a link keeps its own name)
        return path.name if path.is_dir() else path.stem

    @property
    def place(self) -> Place:
        return Place(shown(self.path))

    def rule_files(self) -> list[Path]:
        if not self.path.is_dir():
            return [self.path]
        files = _files_in(self.path, YAML_SUFFIXES)
        return sorted(files, key=lambda file: file.stem.lower() != "game")

    def variants(self) -> dict[str, Path]:
        files = _files_in(self.folder / "variants", YAML_SUFFIXES)
        return {file.stem.lower(): file for file in files}

    def translations(self) -> dict[str, Path]:
        files = _files_in(self.folder / "translations", (".po",))
        return {language_code(file.stem): file for file in files}

    def read(self, path: Path, report: Report, variant: str = "") -> Source:
        if path != self.path:
            confined(self.folder, str(path.relative_to(self.folder)), Place(shown(path)))
        return read_source(path, report, variant)


def language_code(typed: str) -> str:
    """`pt_br`, `PT-BR` and `pt-BR` are all `pt-BR`."""
    first, *rest = typed.strip().replace("_", "-").split("-")
    return "-".join([first.lower(), *(p.title() if len(p) == 4 else p.upper() for p in rest)])


def locate(game: str | os.PathLike[str]) -> GameFiles:
    """A folder, one file, or the name of a bundled game."""
    path = Path(game)
    if os.path.isfile(path) or _files_in(path, YAML_SUFFIXES):  # noqa: PTH113 (never raises)
        return GameFiles(path)
    for games in (games_in(Path("content")), games_in(CONTENT)):
        for known in games:
            if known.slug == os.fspath(game):
                return known
    if os.path.isdir(path):  # noqa: PTH112
        hint = f"add a game.yaml, or start one with `colt-leaflet new {path}`"
        raise Problem(Place(shown(path)), "no-game", "this folder holds no .yaml file", hint)
    bundled = [known.slug for known in games_in(CONTENT)]
    hint = suggest(path.name, bundled, otherwise=f"give a path, or one of {', '.join(bundled)}")
    raise Problem(Place(shown(path)), "no-game", "there is no such file, folder or game", hint)


def games_in(folder: Path) -> list[GameFiles]:
    folders = [path for path in _visible(folder) if _files_in(path, YAML_SUFFIXES)]
    return [GameFiles(path) for path in sorted(folders + _files_in(folder, YAML_SUFFIXES))]


def default_games() -> list[GameFiles]:
    if not Path("content").is_dir():
        return games_in(CONTENT)
    return games_in(Path("content")) or [locate("content")]


def read_tree(files: GameFiles, report: Report) -> tuple[Pairs | None, bool]:
    """The merged tree, and whether every file is in it."""
    budget, trees = Budget(), []
    paths = files.rule_files()
    for path in paths:
        with report.catching():
            if (tree := parse(files.read(path, report), report, budget)) is not None:
                trees.append(tree)
    whole = len(trees) == len(paths)
    if not any(trees):
        if whole:
            hint = "start it with `title: My game`, or run `colt-leaflet new DIR`"
            report.error(Place(shown(paths[0])), "no-game", "this file is empty", hint)
        return None, False
    merged = Pairs(Span(trees[0].span.source, trees[0].span.line, 0, 0))
    for tree in trees:
        _merge(merged, tree, report, top=True)
    return merged, whole


def _merge(merged: Pairs, other: Pairs, report: Report, top: bool) -> None:
    for key, value in other.items():
        first, earlier = merged.key(key), merged.find(key)
        if first is None or earlier is None or (top and is_blank(earlier)):
            merged.put(key, value)
        elif top and is_blank(value):
            continue
        elif top and key.lower() == "checks":
            merged.put(key, Items(earlier.span, listed(earlier) + listed(value)))
        elif top and isinstance(earlier, Pairs) and isinstance(value, Pairs):
            both = Pairs(earlier.span, earlier.items())
            _merge(both, value, report, top=False)
            merged.put(key, both)
        else:
            report.extend([duplicate(key, first).diagnostic])


def _visible(folder: Path) -> list[Path]:
    """A folder's contents, less the dot-files and backups that editors leave."""
    try:
        paths = [path for path in folder.iterdir() if not path.name.startswith((".", "#", "~"))]
    except (OSError, ValueError):
        return []
    return sorted(paths, key=lambda path: path.name.lower())


def _files_in(folder: Path, suffixes: tuple[str, ...]) -> list[Path]:
    return [path for path in _visible(folder) if path.suffix.lower() in suffixes and path.is_file()]
