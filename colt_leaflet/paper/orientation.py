"""Which way up a flat sheet goes, when the game does not say."""

from dataclasses import replace

from colt_leaflet.document.manuscript import Manuscript
from colt_leaflet.paper.fitting.columns import table_count
from colt_leaflet.paper.fitting.desk import Desk
from colt_leaflet.paper.fitting.layouts import LayoutCache
from colt_leaflet.paper.job import PrintJob
from colt_leaflet.paper.pages.writer import LeafletWriter


def suits_landscape(manuscript: Manuscript, job: PrintJob) -> bool:
    """Would its wider columns keep whole a table that must otherwise be split?"""
    upright, on_its_side = (
        table_count(
            Desk(LeafletWriter(manuscript, replace(job, is_landscape=turned)), LayoutCache(), None)
        )
        for turned in (False, True)
    )
    return on_its_side < upright
