"""Writes the quick reference."""
