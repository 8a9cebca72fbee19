"""Diagnostics and progress, as a person or a program reads them."""

import json
import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

import typer

from colt_leaflet.diagnostics import Diagnostic, Report

Format = Literal["text", "json", "github"]
_MOST_SHOWN, _WIDEST = 100, 110


class Progress:
    """On a terminal, one line that is rewritten. Elsewhere, a line now and then in long work."""

    def __init__(self) -> None:
        self._is_live = sys.stderr.isatty()
        self._due = time.monotonic() + (0.3 if self._is_live else 3)

    def __call__(self, doing: str) -> None:
        if time.monotonic() >= self._due:
            self._due = time.monotonic() + (0.1 if self._is_live else 3)
            sys.stderr.write(f"\r{doing[:70] + '…':72}\r" if self._is_live else f"{doing}…\n")
            sys.stderr.flush()

    def clear(self) -> None:
        if self._is_live:
            sys.stderr.write(f"\r{'':72}\r")


@contextmanager
def reporting(strict: bool = False, style: Format = "text") -> Iterator[Report]:
    """Shows what was found when the block ends, and exits with 1 if that is a failure."""
    report = Report()
    with report.catching():
        yield report
    show(report, style)
    if report.failed(strict):
        raise typer.Exit(1)


def show(report: Report, style: Format = "text") -> None:
    found = report.in_order()
    Progress().clear()
    if style == "json":
        print(json.dumps([as_data(one) for one in found], indent=2))
    elif style == "github":
        for one in found:
            print(_annotation(one))
    elif found:
        colour = sys.stderr.isatty() and not os.environ.get("NO_COLOR")
        for one in found[:_MOST_SHOWN]:
            typer.echo(as_text(one, colour), err=True)
        if found[1:]:
            errors = sum(one.severity == "error" for one in found)
            counts = [counted(errors, "error"), counted(len(found) - errors, "warning")]
            rest = f" (the first {_MOST_SHOWN} are shown)" if found[_MOST_SHOWN:] else ""
            typer.echo(" and ".join(counts) + rest, err=True)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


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
        tint = "red" if found.severity == "error" else "yellow"
        return typer.style(text, fg=tint, bold=True) if colour else text

    place = found.place
    head = f"{place}: {painted(f'{found.severity}[{found.code}]')}: {_visible(found.full_message)}"
    if place.excerpt is None:
        return f"{head}; {_visible(found.hint)}"
    start = max(place.column - 1 - _WIDEST // 2, 0) if len(place.excerpt) > _WIDEST else 0
    indent, margin = place.column - 1 - start, " " * len(str(place.line))
    marks = " " * indent + painted("^" * min(place.width, _WIDEST - indent))
    excerpt = _visible(place.excerpt[start : start + _WIDEST])
    hint = f"{margin} hint: {_visible(found.hint)}"
    return f"{head}\n{place.line} | {excerpt}\n{margin} | {marks}\n{hint}\n"


def _visible(text: str) -> str:
    """An author's text must not drive the terminal."""
    return re.sub("[\x00-\x1f\x7f-\x9f]", " ", text)


def _annotation(found: Diagnostic) -> str:
    def escaped(text: str, special: str) -> str:
        return re.sub(f"[%\r\n{special}]", lambda match: f"%{ord(match[0]):02X}", text)

    where = (
        f"file={escaped(found.file, ':,')},line={found.line},col={found.column},title={found.code}"
    )
    return f"::{found.severity} {where}::" + escaped(f"{found.full_message}\n{found.hint}", "")
