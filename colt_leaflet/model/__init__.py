"""The game format, and the frozen, valid `Game` that nodes are read into."""
