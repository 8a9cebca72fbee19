"""A Markdown file in, nodes out: an entry for each heading, with its text restated as prose."""
