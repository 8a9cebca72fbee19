"""Compiles and runs formulas, checks and procedures."""
