"""Diagrams as data, and the one painter that draws a scene."""
