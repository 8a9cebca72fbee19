"""Reads a Markdown file: an entry for each heading, with its text restated as prose."""
