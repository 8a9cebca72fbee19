"""What goes on which page, and how tightly it is set. Start at `fitter.py`."""
