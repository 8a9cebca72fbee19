"""Files in, nodes that remember their place out."""
