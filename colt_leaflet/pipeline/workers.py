"""Runs tasks in forked copies of this process, where that is safe; otherwise in turn.

A fork inherits the loaded game for nothing. Results never depend on where a task ran.
"""

import gc
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from colt_leaflet.diagnostics import Place, Problem

_T = TypeVar("_T")


def usable(workers: int) -> int:
    """A fork copies only its own thread, and Pango starts others once it has set text."""
    is_safe = sys.platform == "linux" and len(list(Path("/proc/self/task").iterdir())) == 1
    return workers if is_safe else 1


@contextmanager
def in_background(
    tasks: Sequence[Callable[[], _T]], workers: int
) -> Iterator[Callable[[], list[_T]]]:
    """Gives a function that waits for the results, in the tasks' order."""
    if usable(workers) == 1:
        yield lambda: [task() for task in tasks]
        return
    import multiprocessing

    context, count = multiprocessing.get_context("fork"), min(workers, len(tasks))
    running: list[tuple[Any, Any]] = []

    def work(share: Sequence[Callable[[], _T]], pipe: Any, scratch: str) -> None:
        # A worker ends without tidying up, so its temporary files go where we will remove them.
        tempfile.tempdir = scratch
        for _, other in running:
            other.close()
        with suppress(KeyboardInterrupt, BrokenPipeError):
            pipe.send([task() for task in share])

    def results() -> list[_T]:
        try:
            shares = [pipe.recv() for _, pipe in running]
        except EOFError:
            hint = "it may have run out of memory; try again with COLT_LEAFLET_WORKERS=1"
            raise Problem(Place("colt-leaflet"), "worker-died", "a worker stopped", hint) from None
        return [shares[number % count][number // count] for number in range(len(tasks))]

    with tempfile.TemporaryDirectory(prefix="colt-leaflet-") as scratch:
        gc.freeze()  # so that a worker's collector does not copy the memory that it shares
        try:
            for number in range(count):
                ours, theirs = context.Pipe(duplex=False)
                process = context.Process(target=work, args=(tasks[number::count], theirs, scratch))
                running.append((process, ours))
                process.start()
                theirs.close()
            yield results
        finally:
            gc.unfreeze()
            for process, pipe in running:
                pipe.close()
                if process.pid:
                    process.kill()
                    process.join()
