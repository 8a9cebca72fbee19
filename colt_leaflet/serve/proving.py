"""Runs `check` behind the preview, in a process of its own, so that no save waits for a proof."""

import os
import time
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from colt_leaflet.diagnostics import Diagnostic, Problem, Report
from colt_leaflet.paper.job import PrintJob
from colt_leaflet.pipeline.builder import Builder
from colt_leaflet.pipeline.stages import EditionChoice
from colt_leaflet.pipeline.workers import run_task, worker_pool
from colt_leaflet.serve.faults import surviving
from colt_leaflet.source.folder import GameFiles

_HEAD_START = 0.3  # seconds, for the browser to fetch the pages that changed


@dataclass
class _Proof:
    """The worker's one task."""

    files: GameFiles
    choice: EditionChoice
    job: PrintJob
    here: Path = field(default_factory=Path.cwd)

    def __call__(self) -> list[Diagnostic]:
        report = Report()
        with surviving(self.files, report):
            os.chdir(self.here)  # which may have been replaced
            report.extend(self._builder.check([self.choice], [self.job]))
        return list(report)

    @cached_property
    def _builder(self) -> Builder:
        return Builder(self.files, stays_warm=True)


class Prover:
    """One proof runs at a time, and one that a save has overtaken is thrown away."""

    def __init__(self, files: GameFiles, choice: EditionChoice, job: PrintJob) -> None:
        self._proof, self._worker = _Proof(files, choice, job), ExitStack()
        self._pool: Executor | None = None
        self._running: Future[list[Diagnostic]] | None = None
        self._is_overtaken = False
        self._due: float | None = None
        with suppress(Problem):  # it is tried again, and reported, when a proof is due
            self._started()

    def start_again(self, *, is_wanted: bool) -> None:
        self._is_overtaken = True
        self._due = time.monotonic() + _HEAD_START if is_wanted else None

    def findings(self) -> list[Diagnostic] | None:
        """To be asked often. It never waits, and answers once for the latest save."""
        report = Report()
        with report.catching():
            try:
                return self._advance()
            except BrokenExecutor:
                self.close()
                message, hint = "the proof was killed or crashed", "save again to try once more"
                report.error(self._proof.files.place, "worker-died", message, hint)
        return list(report)

    def close(self) -> None:
        self._worker.close()
        self._pool = self._running = None

    def _advance(self) -> list[Diagnostic] | None:
        if self._running and self._running.done():
            done, self._running = self._running, None
            if not self._is_overtaken:
                return done.result()
        if not self._running and self._due is not None and time.monotonic() >= self._due:
            self._due, self._is_overtaken = None, False
            self._running = self._started().submit(run_task, 0)
        return None

    def _started(self) -> Executor:
        if not self._pool:
            self._pool = self._worker.enter_context(worker_pool([self._proof], 1))
            self._pool.submit(_give_way)
        return self._pool


def _give_way() -> None:
    """With too few cores, the preview and the browser go first."""
    if hasattr(os, "nice"):
        os.nice(5)
