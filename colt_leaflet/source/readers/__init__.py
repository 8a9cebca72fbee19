"""One reader for each syntax. Each turns a file into nodes."""
