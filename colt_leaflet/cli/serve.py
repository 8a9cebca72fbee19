"""`serve`: each save or switch is shown first, and proved after."""

import gc
from contextlib import closing
from typing import Annotated

from typer import Option

from colt_leaflet.cli import options as o
from colt_leaflet.cli.terminal import reporting, show, when_interrupted
from colt_leaflet.diagnostics import Report


def serve(
    game: o.Game,
    port: Annotated[int, Option(metavar="N", min=0, max=65535, help="0 picks a free one.")] = 8000,
    layout: o.Layout = None,
    paper: o.Paper = None,
    card: o.Card = None,
    only: o.Only = None,
    detail: o.Detail = None,
    margin: o.Margin = None,
    variants: o.Variants = None,
    marked: o.Marked = False,
    lang: o.Lang = None,
) -> None:
    """Preview a game in the browser, as you edit it."""
    from colt_leaflet.pipeline.choice import EditionChoice
    from colt_leaflet.serve.preview import Preview
    from colt_leaflet.serve.proving import Prover
    from colt_leaflet.serve.server import serving
    from colt_leaflet.serve.watching import saves
    from colt_leaflet.source.folder import locate

    job = o.make_job(layout=layout, paper=paper, card=card, only=only, detail=detail, margin=margin)
    choice = EditionChoice(tuple(variants or ()), lang, marked)
    with reporting():
        files = locate(game)
        preview = Preview(files, choice, job)
        # The prover comes first: its worker can be forked only while this process has one thread.
        with closing(Prover(files)) as prover, serving(preview, port) as address:
            stop = when_interrupted()
            print(f"Previewing at {address} (Ctrl-C to stop)", flush=True)
            for is_saved in saves(files, stop):
                if is_saved or preview.is_behind:
                    report = preview.rebuild()
                    prover.start_again(None if report.failed() else preview.built)
                    _tell(report, "Up to date.")
                elif (findings := prover.findings()) is not None:
                    _tell(preview.add_proof(findings), "The fold is proved.")
                    gc.collect()  # now, while nobody waits, and not in the midst of the next save
    print("Stopped.")


def _tell(report: Report, if_sound: str) -> None:
    show(report)
    print("Waiting for a repair." if report.failed() else if_sound, flush=True)
