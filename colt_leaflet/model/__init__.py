"""Nodes in, a frozen and valid `Game` out."""
