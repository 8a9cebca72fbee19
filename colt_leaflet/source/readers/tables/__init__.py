"""Spreadsheets: a file gives a grid, a grid a table, and a table's rows entries."""
