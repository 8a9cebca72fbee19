"""Each save or switch is shown first, and proved after."""

import gc
from collections.abc import Iterator
from threading import Event

from colt_leaflet.diagnostics import Report
from colt_leaflet.serve.preview import Preview
from colt_leaflet.serve.proving import Prover, Worker
from colt_leaflet.serve.watching import saves


def follow(preview: Preview, worker: Worker, stop: Event) -> Iterator[tuple[Report, str]]:
    """What each rebuild and each proof finds, and what to say if that is no error."""
    prover = Prover(preview.files, worker)
    for is_saved in saves(preview.files, stop):
        if is_saved or preview.is_behind or preview.is_stale:
            report = preview.rebuild()
            prover.start_again(None if report.failed() else preview.built)
            yield report, "Up to date."
        elif (findings := prover.findings()) is not None:
            yield preview.add_proof(findings), "The fold is proved."
            gc.collect()  # now, while nobody waits, and not in the midst of the next save
