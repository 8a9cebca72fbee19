"""An edition in, HTML out: leaflet pages, the reference, the shelf, printing instructions."""
