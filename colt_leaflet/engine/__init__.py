"""A `Game` in, its checks and examples run out."""
