"""For each kind of form, what goes on which page, and how tightly it is set."""
