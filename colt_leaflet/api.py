"""The public functions. What they take and give is promised for good: see docs/commands.md."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from types import MappingProxyType
from typing import Any, TypeAlias

from colt_leaflet.diagnostics import Diagnostic, Report
from colt_leaflet.output.names import SHELF
from colt_leaflet.output.publishing import publish
from colt_leaflet.paper.forms import USUAL
from colt_leaflet.paper.job import Detail, Duplex, Ink, Layout, Paper, PrintJob, every_page_size
from colt_leaflet.pipeline.builder import Builder
from colt_leaflet.pipeline.choice import EditionChoice
from colt_leaflet.pipeline.stages import editions_to_check
from colt_leaflet.source.folder import locate
from colt_leaflet.source.nodes import Node, Pairs, Text

_Game: TypeAlias = str | os.PathLike[str]


class GameError(Exception):
    """The game has errors, or the work could not be done."""

    def __init__(self, diagnostics: list[Diagnostic]) -> None:
        super().__init__(diagnostics)
        self.diagnostics = [one for one in diagnostics if one.severity != "note"]

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


@dataclass(frozen=True)
class LoadedEntry:
    """Its prose is plain text, with references filled in. Facts are as typed."""

    id: str
    name: str
    summary: str
    text: str
    facts: Mapping[str, Any]
    children: tuple[str, ...]


@dataclass(frozen=True)
class LoadedGame:
    title: str
    language: str
    facts: Mapping[str, Any]
    entries: Mapping[str, LoadedEntry]


def load(game: _Game, *, variants: Iterable[str] = (), lang: str | None = None) -> LoadedGame:
    """Read a game and run its checks and examples. Raises `GameError`."""
    report = Report()
    with report.catching():
        manuscript = Builder(locate(game)).open(EditionChoice(_names(variants), lang), report)
        loaded, language = manuscript.edition.game, manuscript.edition.language
        entries = {
            str(name): LoadedEntry(
                str(name),
                str(language.name(entry)),
                manuscript.plain(f"{name}.summary"),
                manuscript.plain(f"{name}.text"),
                _facts(entry.facts),
                tuple(map(str, entry.entries)),
            )
            for name, entry in loaded.entries.items()
        }
        facts = _facts(loaded.book.facts)
        return LoadedGame(str(loaded.book.title), language.code, facts, MappingProxyType(entries))
    raise GameError(report.in_order())


def check(
    game: _Game,
    *,
    variants: Iterable[str] = (),
    marked: bool = False,
    lang: str | None = None,
    layout: Layout | None = None,
    paper: Paper = "a4",
    quick: bool = False,
    all_layouts: bool = False,
    notes: bool = False,
) -> list[Diagnostic]:
    """Every error and warning, and the `notes` if asked; an empty list for a sound game."""
    report, gives_way = Report(), not layout
    jobs = (
        every_page_size()
        if all_layouts
        else [PrintJob(layout or USUAL, paper, layout_gives_way=gives_way)]
    )
    with report.catching():
        files = locate(game)
        editions = editions_to_check(files, EditionChoice(_names(variants), lang, marked))
        report = Builder(files).check(editions, [] if quick else jobs)
    return [found for found in report.in_order() if notes or found.severity != "note"]


def build(
    game: _Game,
    out: _Game = "build",
    *,
    variants: Iterable[str] = (),
    marked: bool = False,
    lang: str | None = None,
    layout: Layout | None = None,
    paper: Paper = "a4",
    duplex: Duplex = "short-edge",
    ink: Ink = "colour",
    characters: Iterable[str] = (),
    copies: int = 1,
    card: str = "",
    only: Iterable[str] = (),
    detail: Detail | None = None,
    margin: float = 0,
    back_shift: tuple[float, float] = (0, 0),
    bleed: float | None = None,
    png: bool = False,
    strict: bool = False,
) -> list[Path]:
    """Write the PDFs and web pages, and list them. Raises `GameError`, having written nothing."""
    report = Report()
    job = PrintJob(
        layout or USUAL,
        paper,
        duplex,
        ink,
        copies=copies,
        characters=_names(characters),
        card=card,
        only=_names(only),
        detail=detail,
        margin=margin,
        back_shift=back_shift,
        bleed=bleed,
        png=png,
        layout_gives_way=not layout,
    )
    with report.catching():
        outputs = Builder(locate(game)).build(
            EditionChoice(_names(variants), lang, marked), job, report
        )
        if not report.failed(strict):
            folder = publish(outputs, Path(out)).path
            return [*(folder / name for name in outputs.files), Path(out, SHELF)]
    raise GameError(report.in_order())


def _names(names: Iterable[str]) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(names)


def _facts(facts: Mapping[str, Node]) -> Mapping[str, Any]:
    return MappingProxyType({name.replace("-", "_"): _plain(fact) for name, fact in facts.items()})


def _plain(node: Node) -> Any:
    if isinstance(node, Pairs):
        return MappingProxyType({str(key): _plain(value) for key, value in node.items()})
    return str(node) if isinstance(node, Text) else tuple(map(_plain, node))
