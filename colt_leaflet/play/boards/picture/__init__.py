"""Draws an example on a board as a scene."""
