"""The document tree in, the HTML of a leaflet's pages out. Start at `writer`."""
