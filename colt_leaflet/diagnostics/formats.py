"""A diagnostic as a person, a program or GitHub reads it."""

import re

import typer

from colt_leaflet.diagnostics.report import Diagnostic

_WIDEST = 110
_TINTS = {"error": "red", "warning": "yellow", "note": "cyan"}


def as_data(found: Diagnostic) -> dict[str, str | int]:
    return {
        "file": found.file,
        "line": found.line,
        "column": found.column,
        "severity": found.severity,
        "code": found.code,
        "message": found.full_message,
        "hint": found.hint,
    }


def as_text(found: Diagnostic, colour: bool = False) -> str:
    def painted(text: str) -> str:
        return typer.style(text, fg=_TINTS[found.severity], bold=True) if colour else text

    place = found.place
    head = f"{place}: {painted(f'{found.severity}[{found.code}]')}: {_visible(found.full_message)}"
    if place.excerpt is None:
        return f"{head}; {_visible(found.hint)}"
    column = place.excerpt_column or place.column
    start = max(column - 1 - _WIDEST // 2, 0) if len(place.excerpt) > _WIDEST else 0
    indent, margin = column - 1 - start, " " * len(str(place.line))
    marks = " " * indent + painted("^" * min(place.width, _WIDEST - indent))
    excerpt = _visible(place.excerpt[start : start + _WIDEST])
    hint = f"{margin} hint: {_visible(found.hint)}"
    return f"{head}\n{place.line} | {excerpt}\n{margin} | {marks}\n{hint}\n"


def _visible(text: str) -> str:
    """An author's text must not drive the terminal."""
    return re.sub("[\x00-\x1f\x7f-\x9f]", " ", text)


def as_annotation(found: Diagnostic) -> str:
    def escaped(text: str, special: str) -> str:
        return re.sub(f"[%\r\n{special}]", lambda match: f"%{ord(match[0]):02X}", text)

    where = (
        f"file={escaped(found.file, ':,')},line={found.line},col={found.column},title={found.code}"
    )
    level = "notice" if found.severity == "note" else found.severity
    return f"::{level} {where}::" + escaped(f"{found.full_message}\n{found.hint}", "")
