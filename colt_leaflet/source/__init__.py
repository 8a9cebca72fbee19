"""Files in, nodes that remember their place out; variants and translations laid over them."""
