"""One reader for each syntax: a file's text in, nodes out."""
