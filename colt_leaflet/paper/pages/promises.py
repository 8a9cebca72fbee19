"""What the proof must find of a section on the paper. It comes from the tree, not the HTML."""

from collections.abc import Iterator
from functools import partial

from colt_leaflet.document.sections import Section
from colt_leaflet.document.wording import printed, words_of
from colt_leaflet.editions.language import Language
from colt_leaflet.model.schema import Entry, Example
from colt_leaflet.paper.pages.page import Fit, Page


def promised(
    section: Section, page: Page, fit: Fit, language: Language
) -> Iterator[tuple[Entry | Example, str]]:
    """Each stretch of words, with whose it is."""
    entry, runs = section.entry, partial(printed, language=language)
    if not section.is_continued:
        yield entry, f"{section.number} {section.name}"
    for cell in section.cells:
        yield entry, words_of(cell.content, language, name_pictures=False)
    for text in page.texts(section):
        yield from ((entry, run) for run in runs(text))
    for example, _, caption in fit.examples(section):
        yield from ((example, run) for run in (example.name or "", *runs(caption)))
