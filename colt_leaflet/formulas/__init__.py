"""A formula's text in, its value out, with every mistake at its column."""
