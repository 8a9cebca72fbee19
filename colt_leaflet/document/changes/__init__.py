"""What changed between two editions, as a reader would want it told."""
