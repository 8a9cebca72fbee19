"""Finds the card that would hold rules which are too short for a sheet."""

from colt_leaflet.diagnostics import Report
from colt_leaflet.document.manuscript import Manuscript
from colt_leaflet.paper.compositor import Compositor
from colt_leaflet.paper.job import PrintJob
from colt_leaflet.paper.pages.page import Fit
from colt_leaflet.paper.pages.writer import LeafletWriter

_WORTH_TRYING = 0.22  # of a side, were every line full; two faces of a tarot card hold less


def card_that_holds(manuscript: Manuscript, job: PrintJob) -> str:
    """The smallest, on its two faces. None, where the game has cards of its own."""
    leaflet = manuscript.edition.game.book.leaflet
    if job.form.filling != "columns" or (leaflet and leaflet.cards):
        return ""
    if LeafletWriter(manuscript, job).fewest_pages(Fit(job.page_size.type_size)) > _WORTH_TRYING:
        return ""
    for card in ("poker", "tarot"):
        report, on_cards = Report(), PrintJob("cards", card=card, only=job.only, detail=job.detail)
        with report.catching():
            pages = Compositor(manuscript, on_cards).compose(None, report).pages
            if len(pages) <= 2 and not report.failed():
                return card
    return ""
