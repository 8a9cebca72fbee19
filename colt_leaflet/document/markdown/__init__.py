"""Reads prose as blocks and inlines, by way of markdown-it's tokens."""
