"""Writes the HTML of a leaflet's pages. Start at `writer`."""
