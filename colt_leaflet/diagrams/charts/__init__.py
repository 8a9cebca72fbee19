"""Flow charts: boxes go into a grid, arrows find their ways through it, and then it gets sizes."""
