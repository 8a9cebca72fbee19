"""Whatever one save holds, the next must still be seen."""

from collections.abc import Iterator
from contextlib import contextmanager

from colt_leaflet.diagnostics import Place, Report
from colt_leaflet.diagnostics.system import refusal
from colt_leaflet.source.folder import GameFiles


@contextmanager
def surviving(files: GameFiles | None, report: Report) -> Iterator[None]:
    """As `Report.catching`, for any exception at all."""
    try:
        with report.catching():
            yield
    except OSError as error:
        report.extend([refusal(error).diagnostic])
    except Exception as error:
        hint = "this is a fault in colt-leaflet; undo the last change to carry on"
        place = files.place if files else Place("colt-leaflet")
        report.error(place, "internal", f"{type(error).__name__}: {error}", hint)
