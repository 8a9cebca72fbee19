"""Draws an example as a side view of the train."""
