"""An SVG file in; out, a safe copy for browsers, and what paper needs to show the same."""
