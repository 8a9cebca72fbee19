"""Rules that run: the engine protocol, worked examples and simulation."""
