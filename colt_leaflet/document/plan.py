"""The page plan in, what stands on each page out, nested as it is in the outline."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from colt_leaflet.diagnostics import Problem, Report
from colt_leaflet.model.game import Game
from colt_leaflet.model.schema import Entry, Example, Procedure
from colt_leaflet.source.nodes import Text, duplicate

Medium = Literal["paper", "web"]
COVER, CONTENTS, INDEX, NOTES, GRID = "cover", "contents", "index", "notes", ".grid"


@dataclass
class Placement:
    """An entry on one page. One that is `is_continued` began on an earlier page."""

    entry: Entry
    is_continued: bool = False
    examples: list[Example] = field(default_factory=list)
    children: list["Placement"] = field(default_factory=list)

    def walk(self) -> Iterator["Placement"]:
        yield self
        for child in self.children:
            yield from child.walk()


@dataclass
class PlannedPage:
    """Its items are placements, procedures (as blank score grids), and names such as `COVER`."""

    items: list[Placement | Procedure | str]
    named: tuple[Text, ...] = ()


def flowing(game: Game, medium: Medium) -> list[Placement]:
    """Every chapter, whole."""
    return [_whole(c, game, medium, set()) for c in in_planned_order(game) if game.shows(c, medium)]


def in_planned_order(game: Game) -> list[Entry]:
    """The chapters. A page plan orders the web page too."""
    named = [name for page in _pages(game) for name in page if name in game.entries]
    first = dict.fromkeys(game.lineage(game.entries[name])[0].id for name in named)
    order = {name: number for number, name in enumerate(first)}
    return sorted(game.chapters, key=lambda chapter: order.get(chapter.id, len(order)))


def planned_pages(game: Game, report: Report) -> list[PlannedPage]:
    """Nothing, for a game with no plan."""
    named: dict[str, Text] = {}
    opened: set[str] = set()
    pages = [PlannedPage([], page) for page in _pages(game)]
    for name in (name for page in pages for name in page.named):
        if name != NOTES and named.setdefault(name, name) is not name:
            report.extend([duplicate(name, named[name]).diagnostic])
    elsewhere = set(named)
    for page in pages:
        for name in report.until_full(page.named):
            if name == NOTES or named[name] is name:
                with report.catching():
                    _place(name, page, game, elsewhere, opened)
    if pages and not report.failed():
        _report_unplaced(game, opened, report)
    return pages


def _pages(game: Game) -> list[tuple[Text, ...]]:
    pages = game.book.leaflet.pages if game.book.leaflet else ()
    kept = [tuple(name for name in page if name not in game.edits.removed) for page in pages]
    return [page for page in kept if page]


def _whole(entry: Entry, game: Game, medium: Medium, elsewhere: set[str]) -> Placement:
    def belongs(item: Entry | Example) -> bool:
        return item.only in (None, medium) and item.id not in elsewhere

    children = filter(belongs, entry.entries.values())
    return Placement(
        entry,
        examples=list(filter(belongs, game.examples_about.get(entry.id, []))),
        children=[_whole(child, game, medium, elsewhere) for child in children],
    )


def _place(name: Text, page: PlannedPage, game: Game, named: set[str], opened: set[str]) -> None:
    if name in (COVER, CONTENTS, INDEX, NOTES) and name not in game.entries:
        page.items.append(str(name))
        return
    if name.endswith(GRID) and name.removesuffix(GRID) in game.book.procedures:
        page.items.append(game.book.procedures[name.removesuffix(GRID)])
        return
    item = game.entries.get(name) or game.examples.get(name)
    if item is None:
        choices = [
            *game.entries,
            COVER,
            CONTENTS,
            INDEX,
            NOTES,
            *(key + GRID for key in game.book.procedures),
        ]
        raise game.unknown(name, name.place, "unknown-id", f"nothing has the id `{name}`", choices)
    if not game.shows(item, "paper"):
        hint = "take it out of the plan, or take `only: web` away; an example needs an `about`"
        raise Problem(name.place, "not-on-paper", f"`{name}` is not shown on paper", hint)
    entry = item if isinstance(item, Entry) else game.entries[item.about or ""]
    siblings: list[Placement] | list[Placement | Procedure | str] = page.items
    for ancestor in game.lineage(entry):
        placed = siblings[-1] if siblings else None
        if not isinstance(placed, Placement) or placed.entry is not ancestor:
            placed = Placement(ancestor, is_continued=ancestor.id in opened)
            if not placed.is_continued:
                placed.examples = _whole(ancestor, game, "paper", named).examples
            siblings.append(placed)
        opened.add(ancestor.id)
        siblings = placed.children
    assert isinstance(placed, Placement)
    if isinstance(item, Example):
        placed.examples.append(item)
    else:
        placed.children += _whole(entry, game, "paper", named).children
        opened.update(inner.entry.id for inner in placed.walk())


def _report_unplaced(game: Game, opened: set[str], report: Report) -> None:
    for entry in game.entries.values():
        parent = game.parents.get(entry.id)
        outermost = parent is None or parent.id in opened
        if entry.id not in opened and outermost and game.shows(entry, "paper"):
            hint = "name it under `leaflet.pages`, or give it `only: web`"
            report.warning(entry.id.place, "not-on-a-page", f"`{entry.id}` is on no page", hint)
