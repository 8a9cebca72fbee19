"""Completes a job with whatever its game decides."""

from dataclasses import replace
from typing import cast

from colt_leaflet.document.manuscript import Manuscript
from colt_leaflet.paper.job import Layout, PrintJob


def for_game(job: PrintJob, manuscript: Manuscript) -> PrintJob:
    """Raises `BadOption` if the flags do not go with the game's own layout."""
    leaflet, layout = manuscript.edition.game.book.leaflet, job.layout
    if leaflet and leaflet.layout and job.layout_gives_way and job.paper != "a5":
        layout = cast(Layout, leaflet.layout)
    usual = "right" if manuscript.edition.language.direction == "rtl" else "left"
    binding, sheet = (leaflet.binding or usual, leaflet.sheet) if leaflet else (usual, None)
    job = replace(job, layout=layout, layout_gives_way=False)
    job = replace(
        job,
        is_landscape=sheet is not None and sheet.orientation == "landscape",
        is_right_bound=binding == "right" and not job.form.is_loose,
    )
    if job.form.filling == "columns" and not (sheet and sheet.orientation):
        from colt_leaflet.paper.fitting.columns import suits_landscape  # not for a quick check

        return replace(job, is_landscape=suits_landscape(manuscript, job))
    return job


def is_offered(layout: Layout, manuscript: Manuscript) -> bool:
    """Any game makes a booklet, but only some fit the other forms: those whose `leaflet` says."""
    leaflet = manuscript.edition.game.book.leaflet
    own = leaflet and (leaflet.layout == layout or getattr(leaflet, layout, None))
    return PrintJob(layout).form.is_book or bool(own)
