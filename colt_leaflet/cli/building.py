"""One game's turn in `build`: made or found to be up to date, and what is said of it."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from colt_leaflet.cli.games import builder_for
from colt_leaflet.cli.options import as_usage_errors
from colt_leaflet.cli.terminal import show
from colt_leaflet.diagnostics import Report
from colt_leaflet.output.receipts import Order, Said
from colt_leaflet.paper.job import PrintJob
from colt_leaflet.pipeline.choice import EditionChoice
from colt_leaflet.source.folder import GameFiles

if TYPE_CHECKING:
    from colt_leaflet.output.files import Outputs


def build_game(
    game: GameFiles,
    choice: EditionChoice,
    job: PrintJob,
    out: Path,
    *,
    keep_html: bool,
    strict: bool,
) -> bool:
    """Are its files now there?"""
    order, report = Order(game, out, (choice, job, keep_html, strict)), Report()
    if said := order.already_done():
        report.extend(said.warnings)
        show(report)
        print(f"Nothing has changed since {game.slug} was last built.", file=sys.stderr)
        print(*said.lines, sep="\n")
        return True
    builder, lines = builder_for(game), []
    with report.catching(), as_usage_errors():
        outputs = builder.build(choice, job, report, keep_html=keep_html)
        if not report.failed(strict):
            from colt_leaflet.output.folder import publish

            lines = list(_how_to_print(outputs, out / game.slug))
            lines += [f"  Not offered on the phone: {note}." for note in builder.notes]
            publish(outputs, out, order.receipted(Said(list(report), lines), outputs.font_files))
    show(report)
    if not report.failed(strict):
        print(*lines, sep="\n")
    return not report.failed(strict)


def _how_to_print(outputs: "Outputs", folder: Path) -> Iterator[str]:
    from colt_leaflet.pipeline.languages import english

    run, job = outputs.run, outputs.job
    yield outputs.edition.title
    yield f"  On a phone:  {folder / outputs.edition.page}"
    more = f" and {len(run.reading_copies) - 1} more" if run.reading_copies[1:] else ""
    yield f"  On a screen: {folder / run.reading_copies[0]}{more}"
    if dropped := ", ".join(outputs.dropped):
        yield f"  For want of room, left off {job.page_size.name} pages: {dropped}"
    if left_out := ", ".join(outputs.left_out):
        yield f"  Not in the game's plan for this layout: {left_out}"
    if outputs.would_fit_a_side:
        yield "  One side of a sheet would hold all of this: try --layout sheet"
    if fonts := ", ".join(outputs.borrowed_fonts):
        yield f"  Fonts taken from this computer: {fonts}"
    yield f"  On paper ({folder / run.instructions} has pictures):"
    for number, step in enumerate(map(english().text, outputs.steps), 1):
        for name in run.files:
            step = step.replace(name, str(folder / name))
        yield f"    {number}. {step}"
