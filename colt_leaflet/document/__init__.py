"""Makes the tree that paper, the web page, search and the proof all read."""
