"""What an example looks like, as data, and the one painter that draws it."""
