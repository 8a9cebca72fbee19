"""Each save or switch is shown first, and proved after."""

import gc
import time
from collections.abc import Iterator
from threading import Event

from colt_leaflet.diagnostics import Report
from colt_leaflet.serve.preview import Overtaken, Preview
from colt_leaflet.serve.proving import Prover, Worker
from colt_leaflet.serve.watching import saves

_LONGEST_REPORT = 0.1  # seconds from a save until the disk tells of it. A network's may never


def follow(preview: Preview, worker: Worker, stop: Event) -> Iterator[tuple[Report, str]]:
    """What each rebuild and each proof finds, and what to say if that is no error."""
    prover = Prover(preview.files, worker)
    for is_saved in saves(preview.files, stop):
        is_unreported = 0 < preview.saved_at < time.monotonic() - _LONGEST_REPORT
        if is_saved or is_unreported or preview.is_behind:
            prover.start_again(None)
            try:
                report = preview.rebuild()
            except Overtaken:
                continue
            prover.start_again(None if report.failed() else preview.built)
            yield report, "Up to date."
        elif (findings := prover.findings()) is not None:
            yield preview.add_proof(findings), "The fold is proved."
            gc.collect()  # now, while nobody waits, and not in the midst of the next save
