"""Variants and translations laid over a game, and the reader's language."""
