"""Imported once, by the process that `forked.py` copies for each command."""

import gc

import chardet
import pyphen

import colt_leaflet.cli.app
import colt_leaflet.document.markdown.tree
import colt_leaflet.output.publishing
import colt_leaflet.output.skipping
import colt_leaflet.paper.impose
import colt_leaflet.paper.instructions
import colt_leaflet.paper.proof.fold
import colt_leaflet.paper.proof.words
import colt_leaflet.paper.raster
import colt_leaflet.pipeline.printing
import colt_leaflet.pipeline.web_page
from colt_leaflet.paper.weasy.typesetter import weasyprint

import helpers  # noqa: F401

weasyprint()
pyphen.Pyphen(lang="en")
chardet.detect(b"", include_encodings=["utf-8"])
colt_leaflet.check("hearts", quick=True)
gc.freeze()
