"""A laid-out page in, an error for whatever sticks out of it out: one for each cause."""

from math import ceil

from colt_leaflet.diagnostics import Place, Report
from colt_leaflet.model.game import Game
from colt_leaflet.paper.pages.page import Page
from colt_leaflet.paper.weasy.measure import Measure


def report_overflow(
    game: Game, page: Page, measures: list[Measure], size: str, report: Report
) -> None:
    def error(name: str, message: str, hint: str) -> None:
        report.error(_place(game, name, page), "overflow", message, hint)

    if not page.flows and measures[1:]:
        error("", f"page {page.number} has split in two", "take page breaks out of style.css")
    too_wide: dict[str, tuple[float, int]] = {}
    for number, found in enumerate(measures, page.number):
        for name, over in found.too_wide.items():
            cause = _table_or_self(game, name)
            worst, first = too_wide.get(cause, (0, number))
            too_wide[cause] = max(worst, over), first
        if found.too_low or (found.spare < -0.3 and not page.flows):
            name = next(iter(found.too_low), "")
            message = f"{_called(name)} does not fit on {size} page {number}: "
            hint = "shorten the page, move an entry, or mark an example `optional: yes`"
            hint = "split it up, or crop its picture" if page.flows else hint
            error(name, f"{message}{ceil(-found.spare)} mm over", hint)
    for name, (over, number) in too_wide.items():
        message = f"{_called(name)} is {ceil(over)} mm too wide for {size} page {number}"
        error(name, message, "use less nesting, or check the widths in style.css")


def _table_or_self(game: Game, name: str) -> str:
    """A row is only as wide as its table."""
    parent = game.parents.get(name)
    return parent.id if parent and parent.show == "table" else name


def _place(game: Game, name: str, page: Page) -> Place:
    item = game.entries.get(name) or game.examples.get(name)
    return (item.id if item else (*page.content.named, game.book.title)[0]).place


def _called(name: str) -> str:
    return f"`{name}`" if name else "the text"
