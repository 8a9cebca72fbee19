"""A manuscript in, the quick reference out; and the shelf of what has been built."""
