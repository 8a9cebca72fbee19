"""The stages in order (`stages`), and the work built on them."""
