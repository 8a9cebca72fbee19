"""Colt Express, base game. Every number in it comes from the YAML, by way of `rules`."""
