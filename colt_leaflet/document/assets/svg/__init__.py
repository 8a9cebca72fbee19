"""Makes an SVG safe for browsers, and prepares it so that paper shows the same."""
