"""Reads a game's files as nodes that remember their place."""
