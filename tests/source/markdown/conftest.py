from typing import NamedTuple

import pytest

from colt_leaflet.diagnostics import Report
from colt_leaflet.document.manuscript import Manuscript
from colt_leaflet.pipeline.choice import EditionChoice
from colt_leaflet.pipeline.stages import open_edition
from colt_leaflet.source.folder import locate


class Read(NamedTuple):
    book: Manuscript
    found: list

    @property
    def blocks(self):
        return self.book.text("a.text")

    @property
    def words(self):
        return self.book.plain("a.text")

    @property
    def said(self):
        """Each diagnostic's code, and its line in the section."""
        return [(one.code, one.line - 2) for one in self.found]


@pytest.fixture
def section(tmp_path):
    """Reads a text under the heading `A`."""

    def read(text):
        game, report = tmp_path / "game.md", Report()
        game.write_text(f"# G\n## A\n{text}\n", encoding="utf-8")
        return Read(open_edition(locate(game), EditionChoice(), report), report.in_order())

    return read
