"""`diff`."""

from typing import TYPE_CHECKING, Annotated

from typer import Argument, BadParameter

from colt_leaflet.cli import options as o
from colt_leaflet.cli.terminal import reporting
from colt_leaflet.diagnostics import counted
from colt_leaflet.paper.job import PrintJob

if TYPE_CHECKING:
    from colt_leaflet.pipeline.comparing import Change, Comparison


def diff(
    old: Annotated[str, Argument(metavar="OLD", help="A game.")],
    new: Annotated[
        str | None, Argument(metavar="[NEW]", help="Default: OLD, with --variant.")
    ] = None,
    variants: o.Variants = None,
    marked: o.Marked = False,
    lang: o.Lang = None,
    layout: o.Layout = None,
    paper: o.Paper = None,
    card: o.Card = None,
    only: o.Only = None,
    detail: o.Detail = None,
    margin: o.Margin = None,
) -> None:
    """Say what changed, and which sheets to reprint."""
    if new is None and not variants and not marked:
        raise BadParameter("give a second game, or --variant")
    from colt_leaflet.paper.game_defaults import for_game
    from colt_leaflet.pipeline.builder import Builder
    from colt_leaflet.pipeline.choice import EditionChoice
    from colt_leaflet.pipeline.comparing import compare
    from colt_leaflet.source.folder import locate

    job = o.make_job(layout=layout, paper=paper, card=card, only=only, detail=detail, margin=margin)
    with reporting() as report, o.as_usage_errors():
        earlier, later = Builder(locate(old)), Builder(locate(new or old))
        choice = EditionChoice(tuple(variants or ()), lang, marked)
        before = earlier.leaflet(choice if marked and new else EditionChoice((), lang), job, report)
        after = later.leaflet(choice, job, report)
        _show(compare(before, after, job), for_game(job, after[0]))


def _show(found: "Comparison", job: PrintJob) -> None:
    for heading, lines in (
        ("Facts", [_fact(change) for change in found.facts]),
        ("Entries", [_wording(change) for change in found.entries]),
        (
            "Unchanged, though their rule changed: are they still true?",
            [f"{change.address}: {change.new}" for change in found.unrevised],
        ),
    ):
        if lines:
            print(heading, *(f"  {line}" for line in lines), "", sep="\n")
    if not found.facts and not found.entries:
        print("No fact or entry changed.")
    if not found.reprint:
        print("Nothing needs reprinting.")
        return
    sheets = f"{len(found.reprint)} of {counted(found.sheet_count, 'sheet')}"
    print(f"Reprint {sheets} ({job.layout}, {job.paper_name})")
    if len(set(found.page_counts)) > 1:
        before, after = found.page_counts
        print(f"  The leaflet went from {before} pages to {after}, so every page has moved.")
    for number, pages in found.reprint.items():
        noun = "pages" if len(pages) > 1 else "page"
        print(f"  sheet {number}, for {noun} {', '.join(map(str, pages))}")


def _fact(change: "Change") -> str:
    if change.old is None:
        return f"{change.address} is new: {change.new}"
    now = "gone" if change.new is None else f"now {change.new}"
    return f"{change.address} was {change.old}, and is {now}"


def _wording(change: "Change") -> str:
    if change.old is None or change.new is None:
        what = "added" if change.old is None else "removed"
        return f"{change.address.parent} is {what}: {change.old or change.new}"
    return f"{change.address}\n    was: {change.old}\n    now: {change.new}"
