"""Prose in, blocks and inlines out, by way of markdown-it's tokens."""
