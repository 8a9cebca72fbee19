"""Runs `check` behind the preview, in a process of its own, so that no save waits for a proof."""

import os
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future
from contextlib import ExitStack, suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

from colt_leaflet.diagnostics import Diagnostic, Problem, Report
from colt_leaflet.paper.job import PrintJob
from colt_leaflet.pipeline.builder import Builder
from colt_leaflet.pipeline.choice import EditionChoice
from colt_leaflet.pipeline.workers import worker_pool
from colt_leaflet.serve.faults import surviving
from colt_leaflet.source.folder import GameFiles
from colt_leaflet.source.workspace import Workspace

_HEAD_START = 0.3  # seconds, for the browser to fetch the pages that changed
_T = TypeVar("_T")


class Worker:
    """The other process. Make it first: it can be forked only while this one has one thread."""

    def __init__(self) -> None:
        self._held, self._lock = ExitStack(), threading.Lock()
        self._pool: Executor | None = None
        with suppress(Problem):  # it is tried again, and reported, when there is work
            self.submit(int)

    def submit(self, task: Callable[..., _T], *arguments: Any) -> Future[_T]:
        """One that has died is replaced."""
        with self._lock:
            if self._pool:
                with suppress(BrokenExecutor):
                    return self._pool.submit(task, *arguments)
                self._held.close()
            self._pool = self._held.enter_context(worker_pool([], 1))
            self._pool.submit(_give_way)
            return self._pool.submit(task, *arguments)

    def close(self) -> None:
        """Work that comes too late waits for the exit."""
        self._lock.acquire()
        self._held.close()


def result_of(work: Future[_T], files: GameFiles) -> _T:
    try:
        return work.result()
    except (BrokenExecutor, CancelledError):
        message, hint = "the proof was killed or crashed", "save again to try once more"
        raise Problem(files.place, "worker-died", message, hint) from None


class Prover:
    """One proof runs at a time, and one that a save or a switch has overtaken is thrown away."""

    def __init__(self, files: GameFiles, worker: Worker) -> None:
        self._files, self._here, self._worker = files, Path.cwd(), worker
        self._running: Future[list[Diagnostic]] | None = None
        self._is_overtaken = False
        self._wanted: tuple[EditionChoice, PrintJob] | None = None
        self._due = 0.0

    def start_again(self, wanted: tuple[EditionChoice, PrintJob] | None) -> None:
        self._is_overtaken, self._wanted = True, wanted
        self._due = time.monotonic() + _HEAD_START

    def findings(self) -> list[Diagnostic] | None:
        """To be asked often. It never waits, and answers once for the latest save."""
        report = Report()
        with report.catching():
            return self._advance()
        return list(report)

    def _advance(self) -> list[Diagnostic] | None:
        if self._running and self._running.done():
            done, self._running = self._running, None
            if not self._is_overtaken:
                return result_of(done, self._files)
        if not self._running and self._wanted and time.monotonic() >= self._due:
            wanted, self._wanted, self._is_overtaken = self._wanted, None, False
            self._running = self._worker.submit(_prove, self._here, self._files.path, *wanted)
        return None


def _prove(here: Path, game: Path, choice: EditionChoice, job: PrintJob) -> list[Diagnostic]:
    builder, report = _warm_builder(game), Report()
    with surviving(builder.files, report):
        os.chdir(here)  # which may have been replaced
        report.extend(builder.check([choice], [job]))
    return list(report)


@lru_cache(2)
def _warm_builder(game: Path) -> Builder:
    return Builder(GameFiles(game, Workspace()), stays_warm=True)


def _give_way() -> None:
    """With too few cores, the preview and the browser go first."""
    if hasattr(os, "nice"):
        os.nice(5)
