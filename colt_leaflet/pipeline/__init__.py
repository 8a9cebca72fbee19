"""A `builder` takes a game through `stages` and `printing`; `publishing` writes the result."""
