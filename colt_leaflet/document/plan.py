"""Reads the page plan: the rules' order and numbers, and what stands on each page."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal

from colt_leaflet.diagnostics import Place, Problem, Report
from colt_leaflet.model.deck import dealt
from colt_leaflet.model.game import Game
from colt_leaflet.model.leaflet import FlatSheet
from colt_leaflet.model.schema import Entry, Example, Procedure
from colt_leaflet.source.nodes import Text, duplicate

Medium = Literal["paper", "web"]
COVER, CONTENTS, INDEX, NOTES, GRID = "cover", "contents", "index", "notes", ".grid"
GLANCE, ICONS = "glance", "icons"
_ANYWHERE = (COVER, GLANCE, ICONS, NOTES)  # the others need numbered pages
USUAL_COLUMNS = 3
_PANELS = {"trifold": 6, "zine": 8}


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
    named = [name for page in booklet_pages(game) for name in page if name in game.entries]
    first = dict.fromkeys(game.lineage(game.entries[name])[0].id for name in named)
    order = {name: number for number, name in enumerate(first)}
    return sorted(game.chapters, key=lambda chapter: order.get(chapter.id, len(order)))


def rule_numbers(game: Game) -> dict[str, str]:
    """By id. They count what is only in one medium too, so that paper and phone agree."""
    leaflet = game.book.leaflet
    return dict(_numbered(in_planned_order(game), "")) if leaflet and leaflet.numbered else {}


def _numbered(entries: Iterable[Entry], prefix: str) -> Iterator[tuple[str, str]]:
    for number, entry in enumerate(entries, 1):
        yield str(entry.id), f"{prefix}{number}"
        if entry.show not in ("table", "legend"):  # these list things, not rules
            yield from _numbered(entry.entries.values(), f"{prefix}{number}.")


def plans(game: Game, report: Report) -> dict[str, list[PlannedPage]]:
    """By layout. The cards' plan is only checked here, as each card stands by itself."""
    leaflet, pages = game.book.leaflet, _planned(game, booklet_pages(game), report)
    _report_unplaced(game, pages, "leaflet.pages", report)
    found = {"booklet": pages, "pocket": pages}
    if leaflet and leaflet.pocket:
        found["pocket"] = _planned(game, still_named(game, leaflet.pocket.pages), report)
    for layout, most in _PANELS.items():
        panels = getattr(leaflet, layout, None)
        named = still_named(game, panels.pages if panels else ())
        if named[most:]:
            message = f"a {layout} has {most} pages, and this plan has {len(named)}"
            report.error(named[most][0].place, "overflow", message, "join some, as `[a, b]`")
        found[layout] = _planned(game, named, report)
    if leaflet and leaflet.sheet:
        found["sheet"] = _sheet(game, leaflet.sheet, leaflet.layout == "sheet", report)
    if leaflet and leaflet.cards:
        with report.catching():
            named = [*card_pages(game), *still_named(game, [leaflet.cards.back])]
            for name in report.until_full(name for card in named for name in card):
                with report.catching():
                    thing_called(name, name.place, game)
    return found


def _sheet(game: Game, sheet: FlatSheet, is_own_form: bool, report: Report) -> list[PlannedPage]:
    for name in report.until_full(sheet_breaks(game)):
        with report.catching():
            thing_called(game.entry(name, name.place).id, name.place, game)
    columns = sheet.columns or USUAL_COLUMNS
    for name, span in sheet_spans(game).items():
        with report.catching():
            thing_called(name, name.place, game)
            if span > columns:
                message = f"`{name}` cannot span {span} columns: the sheet has {columns}"
                hint = "write `all`, or a smaller number; or give the sheet more `columns`"
                raise Problem(name.place, "overflow", message, hint)
    named = still_named(game, sheet.pages)
    if sheet.sides and named[sheet.sides :]:
        message = f"this plan has {len(named)} sides, and `sides` allows {sheet.sides}"
        hint = "join some, as `[a, b]`, or take `sides` out"
        report.error(named[sheet.sides][0].place, "overflow", message, hint)
    for name in (name for side in named for name in side if name not in game.entries):
        if name in (COVER, CONTENTS, INDEX):
            hint = "take it out: a sheet has its title at the top, and no page numbers"
            report.error(name.place, "not-on-paper", f"a sheet has no `{name}`", hint)
    pages = _planned(game, named, report)
    _report_unplaced(game, pages if is_own_form else [], "leaflet.sheet.pages", report)
    return pages


def booklet_pages(game: Game) -> list[tuple[Text, ...]]:
    return still_named(game, game.book.leaflet.pages if game.book.leaflet else ())


def sheet_breaks(game: Game) -> list[Text]:
    """The entries that begin a sheet's columns."""
    sheet = game.book.leaflet and game.book.leaflet.sheet
    return [name for name in sheet.breaks if name not in game.edits.removed] if sheet else []


def sheet_spans(game: Game) -> dict[Text, int]:
    """How many columns each wide thing takes, or 0 for all."""
    sheet = game.book.leaflet and game.book.leaflet.sheet
    spans = sheet.spans.items() if sheet else ()
    return {name: span for name, span in spans if name not in game.edits.removed and span != 1}


def card_pages(game: Game) -> list[tuple[Text, ...]]:
    """What is on the front of each card."""
    deck = game.book.leaflet and game.book.leaflet.cards
    if not deck:
        return []
    cards = still_named(game, deck.pages)
    if deck.each and deck.each not in game.edits.removed:
        children = dealt(game.entry(deck.each, deck.each.place))
        if not (shown := [(child.id,) for child in children if game.shows(child, "paper")]):
            message = f"`{deck.each}` has no entries under it to give cards to"
            hint = "give each its own heading or entry under it; for one card, use `pages` instead"
            raise Problem(deck.each.place, "not-on-paper", message, hint)
        cards += shown
    return cards


def still_named(game: Game, pages: Iterable[tuple[Text, ...]]) -> list[tuple[Text, ...]]:
    """Less whatever a variant took out."""
    kept = [tuple(name for name in page if name not in game.edits.removed) for page in pages]
    return [page for page in kept if page]


def thing_called(
    name: str, place: Place, game: Game, *, on_a_page: bool = False
) -> Entry | Example | Procedure | str:
    """What a plan, or `--only`, means by a name. Examples and indexes can only be `on_a_page`."""
    own = (*_ANYWHERE, CONTENTS, INDEX) if on_a_page else _ANYWHERE
    item = game.entries.get(name) or (game.examples.get(name) if on_a_page else None)
    if name in own and name not in game.entries and not (item and name in (GLANCE, ICONS)):
        return str(name)
    if name.endswith(GRID) and name.removesuffix(GRID) in game.book.procedures:
        return game.book.procedures[name.removesuffix(GRID)]
    if item is None:
        choices = [*game.entries, *own, *(key + GRID for key in game.book.procedures)]
        kind = "no entry" if name in game.examples else "nothing"
        raise game.unknown(name, place, "unknown-id", f"{kind} has the id `{name}`", choices)
    if not game.shows(item, "paper"):
        hint = "take it out of the plan, or take `only: web` away; an example needs an `about`"
        raise Problem(place, "not-on-paper", f"`{name}` is not shown on paper", hint)
    return item


def _planned(game: Game, plan: list[tuple[Text, ...]], report: Report) -> list[PlannedPage]:
    named: dict[str, Text] = {}
    opened: set[str] = set()
    pages = [PlannedPage([], page) for page in plan]
    for name in (name for page in pages for name in page.named):
        if name != NOTES and named.setdefault(name, name) is not name:
            report.extend([duplicate(name, named[name]).diagnostic])
    elsewhere = set(named)
    for page in pages:
        for name in report.until_full(page.named):
            if name == NOTES or named[name] is name:
                with report.catching():
                    _place(name, page, game, elsewhere, opened)
    return pages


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
    item = thing_called(name, name.place, game, on_a_page=True)
    if isinstance(item, Procedure | str):
        page.items.append(item)
        return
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


def _report_unplaced(game: Game, pages: list[PlannedPage], key: str, report: Report) -> None:
    placed = (item for page in pages for item in page.items if isinstance(item, Placement))
    opened = {one.entry.id for item in placed for one in item.walk()}
    for entry in game.entries.values() if pages and not report.failed() else ():
        parent = game.parents.get(entry.id)
        outermost = parent is None or parent.id in opened
        if entry.id not in opened and outermost and game.shows(entry, "paper"):
            hint = f"name it under `{key}`, or give it `only: web`"
            report.warning(entry.id.place, "not-on-a-page", f"`{entry.id}` is on no page", hint)
