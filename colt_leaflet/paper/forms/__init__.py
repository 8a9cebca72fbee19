"""Each way of cutting and folding paper, as plain data."""
