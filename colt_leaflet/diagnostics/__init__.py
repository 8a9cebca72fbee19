"""Problems as data. Every stage needs these, so they are gathered here."""

from colt_leaflet.diagnostics.codes import Code
from colt_leaflet.diagnostics.report import (
    AlreadyReported,
    Diagnostic,
    Place,
    Problem,
    Report,
    every,
)
from colt_leaflet.diagnostics.suggestions import counted, nearest, quoted, suggest

__all__ = [
    "AlreadyReported",
    "Code",
    "Diagnostic",
    "Place",
    "Problem",
    "Report",
    "counted",
    "every",
    "nearest",
    "quoted",
    "suggest",
]
